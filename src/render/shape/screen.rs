//! A sketch in the theme's glyphs and colours, with the signs, figures and cursor over it.

use ratatui::style::{Color, Style};

use super::overview;
use super::sketch::{Character, Ink, Pen, Sketch, Subject, braille};
use crate::render::canvas::Canvas;
use crate::render::colour::{darkened, text_on};
use crate::render::pixels::Pixels;
use crate::render::{Role, Spot, Theme, View, Viewport, WallStyle, Zoom};
use crate::search::Ranking;
use crate::words;
use crate::world::{Cells, Node, Shaped, World};

pub(in crate::render) fn draw(
    shaped: &Shaped,
    view: &View<'_>,
    viewport: &Viewport,
    theme: Theme,
    canvas: &mut Canvas<'_>,
) {
    let role = |cell| view.overlay.role(cell);
    let subject = Subject { shaped, role: &role, has_fog: view.overlay.has_fog(), routes: &view.traces };
    let (origin, width, height) = (canvas.origin, canvas.area.width.into(), usize::from(canvas.area.height));
    let pen = match (viewport.zoom, shaped.cells()) {
        (Zoom::Overview(_), _) => return overview::draw(shaped, view, viewport, theme, canvas),
        (Zoom::Compact, Cells::Square) if theme.has_pixels() => {
            // The maze starts half a row down, so that a cell's floor is in the row of its letter.
            let sketch =
                Sketch::new(&subject, Pen::Boxes, (2.0, 2.0), (origin.0, 2 * origin.1 - 1), (width, 2 * height));
            let sketch = sketch.with_walls(&subject);
            paint_pixels(&sketch, theme, canvas);
            let middle = |cell| (sketch.middle(shaped, cell).0, (sketch.middle(shaped, cell).1 + 1) / 2);
            return draw_markers(shaped, &sketch.cells, &middle, &|_| false, view, theme, canvas);
        }
        (Zoom::Compact, Cells::Square) => Pen::Slants,
        (Zoom::Close, _) if shaped.is_woven() => Pen::Corridors,
        (_, cells) => Pen::for_cells(cells, theme.has_braille()),
    };
    let sketch = Sketch::new(&subject, pen, viewport.scale, origin, (width, height)).with_walls(&subject);
    sketch.each().for_each(|(spot, character)| paint(spot, character, pen, theme, canvas));
    for cell in sketch.cells.iter().copied().filter(|&cell| !shaped.is_under(cell)) {
        let (middle, sign) = (sketch.middle(shaped, cell), theme.sign(role(cell)));
        // What happens under a bridge shows through it only while it is the centre of attention.
        let below = shaped.below(cell).map(role).filter(|&below| below >= Role::Choice);
        let is_free =
            sketch.get(middle).is_some_and(|at| at.route.0 == Role::Plain && !matches!(at.wall, Ink::Dots(_)));
        if let Some(below) = below {
            put_sign(middle, below.glyph(), theme.line(below, canvas.background(middle)), canvas);
        } else if role(cell) >= Role::Choice || (is_free && sign != ' ' && role(cell) != Role::Hidden) {
            put_sign(middle, sign, floor_style(role(cell), pen, theme), canvas);
        }
        if viewport.zoom == Zoom::Close && pen != Pen::Corridors {
            write_notes(&sketch, middle, view, cell, canvas);
        }
    }
    let is_clear = |spot| viewport.zoom != Zoom::Compact && sketch.get(spot).is_some_and(|at| at.wall == Ink::Blank);
    draw_markers(shaped, &sketch.cells, &|cell| sketch.middle(shaped, cell), &is_clear, view, theme, canvas);
}

fn paint(spot: Spot, character: Character, pen: Pen, theme: Theme, canvas: &mut Canvas<'_>) {
    let (Character { floor, wall, route: (route, line) }, walls) = (character, theme.0.walls);
    let fill = if floor.is_texture() { Style::new() } else { floor_style(floor, pen, theme) };
    let over = fill.bg.unwrap_or(Color::Reset);
    let inked = if fill.bg.is_some() { theme.emboldened(fill) } else { theme.wall() };
    let (glyph, style) = match (wall, line) {
        (Ink::Arms(arms), _) => (walls.glyph(arms), theme.wall()),
        (Ink::Rail { is_level }, _) => {
            let rails = match walls {
                _ if theme.0.ascii => ['H', '='],
                WallStyle::Double => ['│', '─'],
                _ => ['║', '═'],
            };
            (rails[usize::from(is_level)], theme.wall())
        }
        (Ink::Glyph(glyph), _) => (glyph, inked),
        // Rings have a wall in too many characters for a route to go round them all.
        (Ink::Dots(dots), Ink::Dots(_)) if theme.has_colour() => (braille(dots), theme.fill(route)),
        (Ink::Dots(dots), _) => (braille(dots), inked),
        (_, Ink::Arms(arms)) => (walls.for_route(route).glyph(arms), fill.patch(theme.line(route, over))),
        (_, Ink::Dots(dots)) if theme.has_pixels() => (half_block(dots), fill.fg(theme.colour(route))),
        (_, Ink::Dots(_)) => (route.glyph(), fill.patch(theme.line(route, over))),
        _ if floor == Role::Hidden => (floor.glyph(), theme.fill(floor)),
        _ => (' ', fill),
    };
    canvas.put(spot, glyph, style);
}

/// Walls that lie over the floor, and not between floors, keep one colour only if every floor is dark.
fn floor_style(floor: Role, pen: Pen, theme: Theme) -> Style {
    match theme.fill(floor).bg {
        Some(colour) if !pen.is_boxed() && floor.is_region() && floor != Role::Layer => {
            let dark = darkened(colour, theme.0.colours);
            Style::new().fg(text_on(dark)).bg(dark)
        }
        _ => theme.fill(floor),
    }
}

/// The halves of a character that hold any of these Braille dots.
fn half_block(dots: u8) -> char {
    const UPPER: u8 = 0x1b;
    match (dots & UPPER != 0, dots & !UPPER != 0) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, _) => '▄',
    }
}

fn paint_pixels(sketch: &Sketch, theme: Theme, canvas: &mut Canvas<'_>) {
    let mut pixels = Pixels::new(canvas);
    for ((x, y), Character { floor, wall, route }) in sketch.each() {
        let role = match wall {
            Ink::Blank if route.0 != Role::Plain => route.0,
            Ink::Blank => floor,
            Ink::Rail { .. } => Role::Faint,
            _ => Role::Wall,
        };
        pixels.set((x, y + 1), role);
    }
    pixels.paint(theme, canvas);
}

/// A sign that covers a floor wall is underlined in its place.
fn put_sign(spot: Spot, glyph: char, style: Style, canvas: &mut Canvas<'_>) {
    let is_floor = canvas.cell(spot).is_some_and(|cell| cell.symbol() == "_");
    canvas.put(spot, glyph, if is_floor { style.underlined() } else { style });
}

/// Writes a search's figures above and below the middle of a cell, where they cover no wall.
fn write_notes(sketch: &Sketch, (x, y): Spot, view: &View<'_>, cell: Node, canvas: &mut Canvas<'_>) {
    let Some((visit, ranking)) = view.overlay.notes(cell) else { return };
    let figure = |name: &str, value: f32| format!("{name}{}", words::brief(value.into()));
    let figures = match ranking {
        Ranking::Layer | Ranking::Unranked => vec![figure("", visit.g)],
        Ranking::LowestG => vec![figure("g", visit.g)],
        Ranking::LowestH => vec![figure("h", visit.h)],
        Ranking::LowestF => vec![figure("f", visit.g + visit.h), figure("g", visit.g)],
    };
    let is_triangle = matches!(view.world, World::Shaped(shaped) if shaped.cells() == Cells::Triangle);
    let rows = if is_triangle { vec![y] } else { vec![y + 1, y - 1] };
    for (text, row) in figures.iter().zip(rows) {
        let left = x - text.len() as i64 / 2;
        if (left..left + text.len() as i64).all(|x| sketch.get((x, row)).is_some_and(|at| at.wall == Ink::Blank)) {
            canvas.text((left, row), text, Style::new());
        }
    }
}

fn draw_markers(
    shaped: &Shaped,
    cells: &[Node],
    middle: &dyn Fn(Node) -> Spot,
    is_clear: &dyn Fn(Spot) -> bool,
    view: &View<'_>,
    theme: Theme,
    canvas: &mut Canvas<'_>,
) {
    for (cell, marker) in cells.iter().filter_map(|&cell| Some((cell, view.marker(cell)?))) {
        let spot = middle(cell);
        // One under a bridge has no colour of its own behind it.
        if shaped.is_under(cell) {
            put_sign(spot, marker.glyph(), theme.line(marker, canvas.background(spot)), canvas);
            continue;
        }
        for beside in [-1, 1].map(|dx| (spot.0 + dx, spot.1)).into_iter().filter(|&beside| is_clear(beside)) {
            canvas.put(beside, ' ', theme.fill(marker));
        }
        put_sign(spot, marker.glyph(), theme.fill(marker), canvas);
    }
    view.cursor.into_iter().for_each(|cursor| canvas.invert(middle(cursor), 1));
}
