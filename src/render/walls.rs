//! Wall mazes, in box-drawing characters or, when compact, in pixels.

use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::cells::VisibleCells;
use super::pixels::Pixels;
use super::{Background, Colours, Role, Spot, Zoom, lines};
use crate::world::Direction::{East, North, South, West};
use crate::world::{Direction, Walls, World};

pub(super) fn draw(walls: &Walls, cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    match cells.zoom {
        Zoom::Compact if cells.theme.has_pixels() => draw_pixels(walls, cells, canvas),
        Zoom::Compact => draw_underscores(walls, cells, canvas),
        _ => {
            draw_floors(walls, cells, canvas);
            draw_walls(walls, cells, canvas);
            lines::draw(cells, canvas);
        }
    }
    cells.finish(canvas);
}

/// The role of the passage between two cells.
fn between(a: Role, b: Role) -> Role {
    match (a.min(b), a.max(b)) {
        (low, _) if low >= Role::Set(0) => low,
        _ => Role::Plain,
    }
}

/// The walls that meet at a cell's top left corner, but for those in fog.
fn arms(walls: &Walls, cells: &VisibleCells<'_>, x: u32, y: u32) -> u8 {
    if !cells.view.overlay.has_fog() {
        return walls.corner(x, y);
    }
    let seen = |dx: u32, dy: u32| cells.role(x.wrapping_sub(dx), y.wrapping_sub(dy)) != Role::Hidden;
    let beside =
        [seen(1, 1) || seen(0, 1), seen(0, 1) || seen(0, 0), seen(1, 0) || seen(0, 0), seen(1, 1) || seen(1, 0)];
    walls.corner(x, y)
        & Direction::STRAIGHT.iter().zip(beside).map(|(arm, seen)| arm.bit() * u8::from(seen)).sum::<u8>()
}

/// Those of the walls at a corner that an explorer has not seen.
fn unseen_arms(walls: &Walls, cells: &VisibleCells<'_>, x: u32, y: u32) -> u8 {
    match cells.view.overlay.walk().map(|walk| walk.known().world()) {
        Some(World::Walls(known)) => walls.corner(x, y) & !known.corner(x, y),
        _ => 0,
    }
}

/// The corners on screen, with the last row and column of them.
fn corners(cells: &VisibleCells<'_>) -> impl Iterator<Item = (u32, u32)> {
    (cells.rows.start..=cells.rows.end).flat_map(|y| (cells.columns.start..=cells.columns.end).map(move |x| (x, y)))
}

fn draw_floors(walls: &Walls, cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let (theme, (width, height)) = (cells.theme, (cells.pitch.0 - 1, cells.pitch.1 - 1));
    for (x, y) in cells.each().filter(|&(x, y)| cells.role(x, y) != Role::Plain) {
        let (role, node, (left, top)) = (cells.role(x, y), cells.size.at(x, y), cells.inside(x, y));
        if role == Role::Hidden {
            let fog = i64::from(cells.view.overlay.has_fog());
            canvas.fill((left, top), (width + fog, height + fog), role.glyph(), theme.fill(role));
            continue;
        }
        canvas.fill((left, top), (width, height), ' ', theme.fill(role));
        canvas.put(cells.middle(node), theme.sign(role), Style::new());
        // Close up, each cell is a card of its own, or its figures would run into the next one's.
        if cells.zoom == Zoom::Close {
            continue;
        }
        let passage = |other: Role| Style::new().bg(theme.colour(between(role, other)));
        if walls.is_open(node, East) {
            canvas.fill((left + width, top), (1, height), ' ', passage(cells.role(x + 1, y)));
        }
        if walls.is_open(node, South) {
            canvas.fill((left, top + height), (width, 1), ' ', passage(cells.role(x, y + 1)));
        }
        if x + 1 < cells.size.width() && walls.corner(x + 1, y + 1) == 0 {
            canvas.put((left + width, top + height), ' ', passage(cells.role(x + 1, y + 1)));
        }
    }
}

fn draw_walls(walls: &Walls, cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let (across, down) = cells.pitch;
    let (stroke, ink) = (cells.theme.0.walls, Style::reset().patch(cells.theme.wall()));
    let mut put = |(x, y): Spot, arms: u8, unseen_as: Option<char>| {
        let glyph = unseen_as.unwrap_or(stroke.glyph(arms));
        // The floor above reaches down to a wall that is half a row thick.
        let is_half = glyph == '▄' && cells.zoom == Zoom::Normal;
        let style = ink.bg(if is_half { canvas.background((x, y - 1)) } else { Color::Reset });
        canvas.put(
            (x, y),
            glyph,
            if unseen_as.is_some() { style.patch(cells.theme.ink(Role::SideStreet)) } else { style },
        );
    };
    for (x, y) in corners(cells) {
        let (arms, left, top) = (arms(walls, cells, x, y), i64::from(x) * across, i64::from(y) * down);
        let unseen = unseen_arms(walls, cells, x, y);
        let unseen_as = |arm: Direction, glyph: char| (unseen & arm.bit() != 0).then_some(glyph);
        if arms != 0 {
            put((left, top), arms & !unseen, (arms == unseen).then_some('·'));
        }
        if arms & East.bit() != 0 {
            (1..across).for_each(|step| put((left + step, top), East.bit() | West.bit(), unseen_as(East, '╌')));
        }
        if arms & South.bit() != 0 {
            (1..down).for_each(|step| put((left, top + step), North.bit() | South.bit(), unseen_as(South, '╎')));
        }
    }
}

/// A wall is one pixel thick, and a floor one or two. The maze starts half a row down, so that the first row of floors
/// is in the row of its letters.
fn draw_pixels(walls: &Walls, cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let mut pixels = Pixels::new(canvas);
    let (across, down) = (cells.pitch.0, (cells.viewport.scale.1 * 2.0) as i64);
    let (width, height) = (across - 1, down - 1);
    let floor = |(x, y): (u32, u32)| (across * i64::from(x) + 1, down * i64::from(y) + 2);
    // Walls are dark and floors light all over, so that the eye need not switch where the search's colours end.
    let (look, is_walk) = (cells.theme.0, cells.view.overlay.walk().is_some());
    let has_dark_walls = !is_walk && look.colours != Colours::Sixteen;
    let shown = |role: Role| match role {
        _ if !has_dark_walls => role,
        Role::Wall => Role::Seam,
        _ if look.background == Background::Light => role,
        Role::Plain => Role::SideStreet,
        Role::Hidden => Role::Seam,
        _ => role,
    };
    for (x, y) in corners(cells) {
        let (arms, role, (px, py)) = (arms(walls, cells, x, y), cells.role(x, y), floor((x, y)));
        let (inside_x, inside_y) = (x < cells.size.width(), y < cells.size.height());
        let unseen = unseen_arms(walls, cells, x, y);
        let wall_or = |standing: u8, other: Role| match standing != 0 {
            true if standing & !unseen == 0 => Role::Hidden,
            true => shown(Role::Wall),
            false => shown(if role == other { role } else { between(role, other) }),
        };
        let (west, north) = (cells.role(x.wrapping_sub(1), y), cells.role(x, y.wrapping_sub(1)));
        pixels.set((px - 1, py - 1), wall_or(arms, north));
        if inside_x {
            pixels.fill((px, py - 1), (width, 1), wall_or(arms & East.bit(), north));
        }
        if inside_y {
            pixels.fill((px - 1, py), (1, height), wall_or(arms & South.bit(), west));
        }
        if inside_x && inside_y {
            pixels.fill((px, py), (width, height), shown(role));
        }
    }
    for trace in &cells.view.traces {
        for (node, place) in cells.visits(trace) {
            let next = trace.route.nodes()[..trace.shown.end].get(place + 1).unwrap_or(&node);
            let ((px, py), (nx, ny)) = (floor(cells.size.position(node)), floor(cells.size.position(*next)));
            pixels.fill((px.min(nx), py.min(ny)), ((px - nx).abs() + width, (py - ny).abs() + height), trace.role);
        }
    }
    pixels.paint(cells.theme, canvas);
    // A sign hides the wall that shares its character, so it is drawn only for someone who is choosing a cell.
    for (x, y) in cells.each().filter(|&(x, y)| cells.view.cursor.is_some() && cells.role(x, y).is_frontier()) {
        let role = cells.role(x, y);
        canvas.put(cells.middle(cells.size.at(x, y)), role.glyph(), cells.theme.fill(role));
    }
}

/// Without pixels, a cell's floor is an underline, which leaves its character free for a sign.
fn draw_underscores(walls: &Walls, cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let has_floor = |x: u32, y: u32| {
        arms(walls, cells, x, y + 1) & East.bit() != 0 && cells.inside(x, y + 1).1 == cells.inside(x, y).1 + 1
    };
    for (x, y) in corners(cells) {
        let (arms, left, row) = (arms(walls, cells, x, y), cells.pitch.0 * i64::from(x), cells.inside(x, y).1 - 1);
        let unseen = unseen_arms(walls, cells, x, y);
        let floor = if unseen & East.bit() == 0 { '_' } else { '.' };
        if arms & North.bit() != 0 {
            // At a row and a half to a cell, every other cell is two rows high.
            let top = cells.inside(x, y - 1).1;
            canvas.fill(
                (left, top),
                (1, row + 1 - top),
                if unseen & North.bit() == 0 { '│' } else { '╎' },
                Style::new(),
            );
        } else if arms & East.bit() != 0 && arms & West.bit() != 0 {
            canvas.put((left, row), floor, Style::new());
        }
        if arms & East.bit() != 0 {
            canvas.fill((left + 1, row), (cells.pitch.0 - 1, 1), floor, Style::new());
        }
    }
    let signs = cells.each().map(|(x, y)| (cells.size.at(x, y), cells.role(x, y)));
    let routes = cells.view.traces.iter().flat_map(|trace| cells.visits(trace).map(|(node, _)| (node, trace.role)));
    for (node, role) in signs.filter(|sign| sign.1 != Role::Plain).chain(routes).chain(cells.markers()) {
        let ((x, y), style) = (cells.size.position(node), cells.theme.fill(role));
        canvas.put(
            cells.middle(node),
            cells.theme.sign(role),
            if has_floor(x, y) { style.underlined() } else { style },
        );
    }
}
