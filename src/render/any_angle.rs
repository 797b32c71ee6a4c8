//! Paths of waypoints on a tile map, as straight lines of Braille dots.

use super::canvas::Canvas;
use super::cells::VisibleCells;
use super::dots::Dots;
use super::{Role, RouteLine, place_of};

pub(super) fn draw(line: &RouteLine<'_>, cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let mut dots = Dots::new(&cells.viewport);
    for pair in line.nodes().windows(2) {
        dots.line(place_of(cells.view.world, pair[0]), place_of(cells.view.world, pair[1]), line.role);
    }
    // A thick line that grazes a corner must not bite a piece out of the wall.
    let is_wall = |canvas: &mut Canvas<'_>, spot| {
        canvas.cell(spot).is_some_and(|cell| cell.symbol().contains(Role::Wall.glyph()))
    };
    let walls: Vec<_> = dots.inked().map(|(spot, ..)| spot).filter(|&spot| is_wall(canvas, spot)).collect();
    dots.paint(cells.theme, canvas);
    walls.into_iter().for_each(|spot| canvas.put(spot, Role::Wall.glyph(), cells.theme.fill(Role::Wall).not_bold()));
    for (node, _) in cells.visits(line) {
        canvas.put(cells.middle(node), line.role.glyph(), cells.theme.fill(line.role));
    }
}
