//! Tile maps: obstacles as blocks, costs as shades.

use std::iter::repeat;

use ratatui::style::Style;

use super::canvas::Canvas;
use super::cells::VisibleCells;
use super::{Role, Tone, Zoom, any_angle, lines};
use crate::words;
use crate::world::{Node, Tiles};

/// How a tile looks before anything has reached it.
pub(super) fn terrain(tiles: &Tiles, tile: Node) -> Role {
    let (cheapest, dearest) = tiles.cost_range();
    match tiles.units(tile) {
        Tiles::BLOCKED => Role::Wall,
        units if units <= cheapest || dearest <= cheapest => Role::Plain,
        units => Role::Cost(((units - cheapest) * u32::from(Role::COSTS)).div_ceil(dearest - cheapest).min(3) as u8),
    }
}

/// The shades that a map's tiles may have, each with the costs that it stands for. None where all cost the same.
pub(crate) fn cost_legend(tiles: &Tiles) -> Vec<(Role, String)> {
    let (cheapest, dearest) = tiles.cost_range();
    let highest = |level: u8| cheapest + dearest.saturating_sub(cheapest) * u32::from(level) / u32::from(Role::COSTS);
    let cost = |units: u32| words::brief(f64::from(units) / tiles.units_in_one());
    let shades = (1..=Role::COSTS).filter(|&level| highest(level) > highest(level - 1)).map(|level| {
        let (low, high) = (cost(highest(level - 1) + 1), cost(highest(level)));
        (Role::Cost(level), if low == high { high } else { format!("{low}–{high}") })
    });
    (cheapest < dearest).then(|| (Role::Plain, cost(cheapest))).into_iter().chain(shades).collect()
}

pub(super) fn draw(tiles: &Tiles, cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let theme = cells.theme;
    let shows_costs = tiles.cost_range().0 < tiles.cost_range().1 && cells.zoom != Zoom::Compact;
    // A gap keeps one tile's figures apart from the next's.
    let gap = i64::from(cells.zoom == Zoom::Close);
    for (x, y) in cells.each() {
        let (node, corner) = (cells.size.at(x, y), cells.inside(x, y));
        let (ground, role, middle) = (terrain(tiles, node), cells.role(x, y), cells.middle(node));
        let face = (cells.pitch.0 - gap, cells.pitch.1 - gap);
        let is_unseen =
            cells.view.overlay.walk().is_some_and(|walk| walk.known().belief(node).value != tiles.units(node));
        match (ground, role) {
            (Role::Wall, _) if is_unseen => canvas.fill(corner, cells.pitch, '░', theme.ink(Role::SideStreet)),
            (_, Role::Plain) if is_unseen => {
                canvas.fill(corner, face, if ground == Role::Plain { ' ' } else { '.' }, theme.ink(ground))
            }
            (_, Role::Hidden) => canvas.fill(corner, cells.pitch, role.glyph(), theme.fill(role)),
            (Role::Wall, _) if role < Role::Waiting(0) => {
                canvas.fill(corner, cells.pitch, ground.glyph(), theme.fill(ground))
            }
            (Role::Plain, Role::Plain) if cells.zoom == Zoom::Compact => {}
            (_, Role::Plain) => canvas.fill(corner, face, ground.glyph(), theme.fill(ground)),
            _ => {
                canvas.fill(corner, face, ' ', theme.fill(role));
                if ground != Role::Plain && role.is_region() && role >= Role::Reached && cells.zoom != Zoom::Close {
                    // Thinner than on bare ground, so that the search's colour still leads.
                    let shade = Role::Cost(if ground == Role::Cost(Role::COSTS) { 2 } else { 1 });
                    canvas.fill(corner, face, shade.glyph(), theme.ink(ground));
                }
                if theme.sign(role) != ' ' && (ground == Role::Plain || !role.is_region() || !theme.has_colour()) {
                    canvas.put(middle, theme.sign(role), Style::new());
                }
            }
        }
        let cost = tiles.cost(node).filter(|_| shows_costs && role != Role::Hidden && !is_unseen).map(words::brief);
        if let Some(cost) = cost.filter(|cost| cost.len() <= 3) {
            let style = if role == Role::Plain { theme.tone(Tone::Quiet) } else { theme.fill(role) };
            canvas.text((corner.0 + face.0 - cost.len() as i64, corner.1 + 1), &cost, style);
        }
    }
    draw_edge(cells, canvas);
    if cells.view.traces.iter().any(|line| cells.size.has_leaps(line.route.nodes())) {
        cells.view.traces.iter().for_each(|line| any_angle::draw(line, cells, canvas));
    } else if cells.zoom == Zoom::Compact && theme.has_colour() {
        // A diagonal has no room for a line here, so a band of whole tiles shows the way.
        for (trace, (node, _)) in cells.view.traces.iter().flat_map(|trace| repeat(trace).zip(cells.visits(trace))) {
            canvas.text(cells.middle(node), &format!("{} ", trace.role.glyph()), theme.fill(trace.role));
        }
    } else {
        lines::draw(cells, canvas);
    }
    cells.finish(canvas);
}

/// Open floor is blank, so the map's edge needs showing where there is room for it.
fn draw_edge(cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let (right, bottom) = cells.inside(cells.size.width(), cells.size.height());
    let (left, top) = cells.inside(cells.columns.start, cells.rows.start);
    let (width, height) = (cells.columns.len() as i64 * cells.pitch.0, cells.rows.len() as i64 * cells.pitch.1);
    let style = cells.theme.tone(Tone::Quiet);
    for (x, y, corner) in [(-1, -1, '┌'), (right, -1, '┐'), (-1, bottom, '└'), (right, bottom, '┘')] {
        canvas.fill((left, y), (width, 1), '─', style);
        canvas.fill((x, top), (1, height), '│', style);
        canvas.put((x, y), corner, style);
    }
}
