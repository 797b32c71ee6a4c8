//! A sketch as lines of plain text.

use super::scale::scales;
use super::sketch::{Character, Ink, Pen, Sketch, Subject, braille};
use crate::render::{Role, RouteLine};
use crate::replay::Route;
use crate::world::{Cells, Node, Shaped, junction};

/// So many rows are sketched at a time.
const STRIP: usize = 64;

/// The maze with a path on it. `sign` gives the one character for the middle of a cell, which may have escape
/// sequences round it, and `on_path` is the same for the path between cells.
pub(crate) fn in_text(
    shaped: &Shaped,
    path: &[Node],
    sign: &dyn Fn(Node) -> Option<String>,
    on_path: &str,
    ascii: bool,
) -> String {
    let (pen, extent) = (Pen::for_cells(shaped.cells(), !ascii), shaped.extent());
    let mut scale = scales(shaped.cells())[1];
    if pen == Pen::Boxes && shaped.is_masked() {
        // Words are wide, and read as well with narrower cells.
        scale.0 = [4.0, 3.0, 2.0].into_iter().find(|columns| columns * extent.0 < 80.0).unwrap_or(4.0);
    } else if shaped.cells() == Cells::Triangle {
        scale = scales(Cells::Triangle)[2];
    }
    let route = Route::new(path.to_vec());
    let routes = [RouteLine::whole(&route, Role::Path)];
    let subject = Subject { shaped, role: &|_| Role::Plain, has_fog: false, routes: &routes };
    let [width, height] = [extent.0 * scale.0, extent.1 * scale.1].map(|length| length.round() as usize + 1);
    let mut text = String::new();
    for top in (0..height).step_by(STRIP) {
        let size = (width, STRIP.min(height - top));
        let sketch = Sketch::new(&subject, pen, scale, (0, top as i64), size).with_walls(&subject);
        let signs = sketch.cells.iter().filter(|&&cell| !shaped.is_under(cell));
        let signs: std::collections::HashMap<_, _> =
            signs.filter_map(|&cell| Some((sketch.middle(shaped, cell), sign(cell)?))).collect();
        for (spot, character) in sketch.each() {
            match (signs.get(&spot), wall_glyph(character, ascii)) {
                (Some(sign), _) => text += sign,
                (_, Some(glyph)) => text.push(glyph),
                _ if character.route.0 == Role::Path && (pen != Pen::Boxes || spot.0 % 2 == 0 || scale.0 < 4.0) => {
                    text += on_path;
                }
                _ => text.push(' '),
            }
            if spot.0 as usize + 1 == width {
                text.truncate(text.trim_end_matches(' ').len());
                text.push('\n');
            }
        }
    }
    text
}

fn wall_glyph(character: Character, ascii: bool) -> Option<char> {
    let glyph = match character.wall {
        Ink::Blank => return None,
        Ink::Arms(arms) => junction(arms),
        Ink::Rail { is_level } => ['║', '═'][usize::from(is_level)],
        Ink::Glyph(glyph) => glyph,
        Ink::Dots(dots) => braille(dots),
    };
    let plain = "─│╱╲║═".chars().zip("-|/\\H=".chars()).find(|pair| pair.0 == glyph).map_or('+', |pair| pair.1);
    Some(if ascii && !glyph.is_ascii() { plain } else { glyph })
}
