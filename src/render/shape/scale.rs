//! How many characters a cell of each shape takes.

use crate::world::{Cells, Shape, Size};

/// Columns and rows to a unit of the drawing, at the Close, Normal and Compact zooms. The corners of hexagons and
/// triangles fall where a slanting wall moves one column a row.
pub(crate) fn scales(cells: Cells) -> [(f64, f64); 3] {
    let steps = match cells {
        Cells::Square => [(8.0, 4.0), (4.0, 2.0), (2.0, 1.0)],
        Cells::Hex => [(7.0, 4.0), (4.0, 2.0), (2.0, 2.0)],
        Cells::Triangle => [(4.0, 4.0), (3.0, 3.0), (2.0, 2.0)],
        Cells::Polar => [(8.0, 4.0), (4.0, 2.0), (3.0, 1.5)],
    };
    steps.map(|(columns, rows)| (columns / cells.pitch().0, rows / cells.pitch().1))
}

/// The size of a new maze that fills so many columns and rows, or more if its mask needs that. Without Braille, rings
/// are drawn larger where there is room.
pub(crate) fn size_to_fill(shape: &Shape, (columns, rows): (u16, u16), has_braille: bool) -> Size {
    let [close, normal, compact] = scales(shape.cells);
    let scale = match shape.cells {
        Cells::Triangle => compact,
        Cells::Polar if !has_braille && rows > 36 && columns > 72 => close,
        _ => normal,
    };
    // The last column and row of hexagons jut out, as does the last column of triangles.
    let (right, bottom) = match shape.cells {
        Cells::Hex => (3.0, 2.0),
        Cells::Triangle => (3.0, 1.0),
        _ => (1.0, 1.0),
    };
    let room = ((f64::from(columns) - right + 0.01) / scale.0, (f64::from(rows) - bottom + 0.01) / scale.1);
    shape.roomy(shape.cells.size_within(room))
}
