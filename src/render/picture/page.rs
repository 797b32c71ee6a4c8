//! What stands around the map: the margins, the caption above and the legend below.

use color_eyre::Result;

use super::drawing::{Drawing, Label, Piece, Vec2, vec2};
use super::palette::{self, Colour};
use super::scene::{Annotation, Scene};
use super::{font, map};
use crate::replay::{Measure, Zone};
use crate::words;
use crate::world::{Endpoint, Maze, World};

const NARROWEST: f32 = 640.0;

/// What an entry of the legend shows.
#[derive(Clone, Copy)]
enum LegendKey {
    Endpoint(Endpoint),
    Path,
    Current,
    Patch(Colour),
    /// From the cheapest tile to the dearest.
    Shades,
    /// From the first shade of the explored nodes to the last.
    Wave,
    /// A cell with a value in one of its corners.
    Corner(Annotation),
}

pub(super) struct Legend(Vec<(LegendKey, String)>);

/// The whole picture, with its caption and legend.
pub(crate) fn draw(maze: &Maze, scene: &Scene) -> Result<Drawing> {
    let count = |zone| scene.zones.iter().filter(|&&each| each == zone).count() as u64;
    let legend = Legend::new(maze, scene, |zone, name| {
        Some(count(zone)).filter(|&count| count > 0).map(|count| format!("{name} {}", words::grouped(count)))
    });
    Ok(surrounded(map::draw(maze.world(), maze, scene).unless_blank()?, maze, &scene.caption, &legend))
}

pub(super) fn surrounded(mut drawing: Drawing, maze: &Maze, caption: &str, legend: &Legend) -> Drawing {
    let (map, em) = (drawing.size, drawing.lettering());
    let (margin, width) = ((2.0 * em).max(drawing.overhang.x + em).round(), map.x.max(NARROWEST * em / 22.0).round());
    let (title, subject) = (font::clipped(&words::printable(caption), 120), subject(maze));
    let mut top = -0.6 * em - drawing.overhang.y;
    for (line, size, colour) in [(&subject, em, palette::FAINT), (&title, 1.3 * em, palette::INK)] {
        if !line.is_empty() {
            top -= 1.5 * size;
            let centre = vec2(map.x / 2.0, top + 0.6 * size);
            drawing.write(Label::new(line, centre, font::fitted(line, size, width), colour));
        }
    }
    let mut bottom = map.y + 0.6 * em;
    let has_values = !drawing.lacks_values;
    let (corners, keys): (Vec<_>, Vec<_>) =
        legend.0.iter().cloned().partition(|entry| matches!(entry.0, LegendKey::Corner(_)));
    for row in
        [keys, if has_values { corners } else { Vec::new() }].into_iter().flat_map(|group| rows(group, em, width))
    {
        bottom += 1.9 * em;
        draw_row(&mut drawing, &row, vec2(map.x / 2.0, bottom - 0.7 * em), em);
    }
    drawing.corner = vec2(((map.x - width) / 2.0 - margin).round(), (top - em).round());
    drawing.size = vec2(width + 2.0 * margin, (bottom + em - drawing.corner.y).round());
    drawing.title = if title.is_empty() { subject } else { title };
    drawing
}

/// Such as `13×9 wall maze, kruskal, seed 7`.
pub(super) fn subject(maze: &Maze) -> String {
    let world = maze.world();
    let what = match (world, world.size()) {
        (World::Shaped(shaped), _) => {
            let shape = maze.recipe().map_or(shaped.cells().name().to_owned(), |recipe| recipe.shape.to_string());
            format!("{}×{} {shape} maze", shaped.size().width(), shaped.size().height())
        }
        (_, Some(size)) => format!("{}×{} {}", size.width(), size.height(), world.kind().noun()),
        (_, None) => format!("Road map of {}", words::counted(world.node_count() as u64, "place")),
    };
    let origin = maze.recipe().map(|recipe| {
        let loops = if recipe.loops > 0 { format!(", {}% loops", recipe.loops) } else { String::new() };
        format!(", {}{loops}, seed {}", font::clipped(&recipe.generator, 20), recipe.seed)
    });
    what + &origin.unwrap_or_default()
}

impl Legend {
    /// Without counts, so that it is true of every frame that leads to `last`.
    pub(super) fn of_animation(maze: &Maze, last: &Scene) -> Self {
        Self::new(maze, last, |_, name| (!last.zones.is_empty()).then(|| name.to_owned()))
    }

    /// With a name for the colours that a generator gives its cells.
    pub(super) fn with_patches(mut self, patches: impl Iterator<Item = (Colour, &'static str)>) -> Self {
        self.0.extend(patches.map(|(colour, name)| (LegendKey::Patch(colour), name.to_owned())));
        self
    }

    /// `zone_entry` is given each zone and its name.
    fn new(maze: &Maze, scene: &Scene, zone_entry: impl Fn(Zone, &str) -> Option<String>) -> Self {
        let mut entries = vec![
            (LegendKey::Endpoint(Endpoint::Start), "Start".to_owned()),
            (LegendKey::Endpoint(Endpoint::Goal), "Goal".to_owned()),
        ];
        if scene.path.len() > 1 {
            entries.push((LegendKey::Path, if scene.current.is_some() { "Path so far" } else { "Path" }.to_owned()));
        }
        entries.extend(scene.current.map(|_| (LegendKey::Current, "Just expanded".to_owned())));
        for (zone, name) in [(Zone::Explored, "Explored"), (Zone::Frontier, "Frontier")] {
            entries.extend(zone_entry(zone, name).map(|text| (LegendKey::Patch(Colour::of(zone)), text)));
        }
        if let Some(scale) = scene.scale.filter(|_| zone_entry(Zone::Explored, "").is_some())
            && let [first, last] = [scale.ends.0, scale.ends.1].map(|end| maze.world().cost_in_words(end.into()))
            && first != last
        {
            let is_cost = matches!(scale.measure, Measure::G | Measure::F | Measure::H);
            let counts = [scale.ends.0, scale.ends.1].map(|end| words::grouped(end.round() as u64));
            let [first, last] = if is_cost { [first, last] } else { counts };
            entries.push((LegendKey::Wave, format!("By {}, {first} to {last}", scale.measure.name())));
        }
        if let World::Tiles(tiles) = maze.world()
            && let (cheapest, dearest) = tiles.cost_range()
            && cheapest < dearest
        {
            let [low, high] = [cheapest, dearest].map(|units| words::decimal(f64::from(units) / tiles.units_in_one()));
            entries.push((LegendKey::Shades, format!("Cost {low} to {high}")));
        }
        // A road map names each value where it stands.
        let corners = scene.figures().filter(|_| !matches!(maze.world(), World::Graph(_)));
        entries.extend(corners.map(|figure| (LegendKey::Corner(figure), figure.meaning().to_owned())));
        Self(entries)
    }
}

/// The width of an entry's key and the space after it, and of the space between entries, in ems.
const KEY: f32 = 1.8;
const GAP: f32 = 1.3;

fn row_width(row: &[(LegendKey, String)], em: f32) -> f32 {
    row.iter().map(|(_, text)| (KEY + GAP) * em + font::width(text, em)).sum::<f32>() - GAP * em
}

/// As few rows as will fit, of even length.
fn rows(entries: Vec<(LegendKey, String)>, em: f32, width: f32) -> Vec<Vec<(LegendKey, String)>> {
    let fits = |length: &usize| entries.chunks(*length).all(|row| row_width(row, em) <= width);
    let length = (1..=entries.len()).map(|rows| entries.len().div_ceil(rows)).find(fits).unwrap_or(1);
    entries.chunks(length).map(<[_]>::to_vec).collect()
}

fn draw_row(drawing: &mut Drawing, row: &[(LegendKey, String)], centre: Vec2, em: f32) {
    let mut left = centre.x - row_width(row, em) / 2.0;
    for (key, text) in row {
        let width = font::width(text, em);
        draw_key(drawing, *key, vec2(left + 0.7 * em, centre.y), 0.62 * em);
        drawing.write(Label::new(text, vec2(left + KEY * em + width / 2.0, centre.y), em, palette::INK));
        left += (KEY + GAP) * em + width;
    }
}

fn draw_key(drawing: &mut Drawing, key: LegendKey, centre: Vec2, radius: f32) {
    let (square, reach) = (Piece::square(centre, radius * 0.9), vec2(radius, 0.0));
    match key {
        LegendKey::Endpoint(role) => drawing.endpoint(role, centre, radius),
        LegendKey::Path => drawing.trace([centre - reach, centre + reach], radius * 0.5),
        LegendKey::Current => drawing.mark_current(centre, radius * 0.8),
        LegendKey::Corner(figure) => {
            let (corner, colour) = figure.style();
            drawing.fill([Piece::square(centre + corner * (radius * 0.45), radius * 0.45)], colour);
            drawing.stroke([square], palette::FAINT, 1.5);
        }
        LegendKey::Patch(colour) => drawing.fill([square], colour),
        LegendKey::Wave => {
            for fifth in [0.0, 1.0, 2.0, 3.0, 4.0] {
                let (corner, size) = (centre + vec2(-1.25 + 0.5 * fifth, -0.9) * radius, vec2(0.5, 1.8) * radius);
                drawing.fill([Piece::Box { corner, size }], Colour::of_wave(palette::shade(fifth / 4.0), false));
            }
        }
        LegendKey::Shades => {
            for third in [0.0, 1.0, 2.0] {
                let corner = centre + vec2(-0.9 + 0.6 * third, -0.9) * radius;
                drawing
                    .fill([Piece::Box { corner, size: vec2(0.6, 1.8) * radius }], palette::PAPER.shaded(third / 2.0));
            }
            drawing.stroke([square], palette::ROAD, 1.5);
        }
    }
}
