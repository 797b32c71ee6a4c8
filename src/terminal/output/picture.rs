//! Puts a drawn buffer into a form where two cells are equal exactly when they look the same.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use super::rendition::Rendition;

/// Stands behind the rest of a wide character.
const COVERED: Cell = Cell::new("");

pub(super) fn is_covered(cell: &Cell) -> bool {
    cell.symbol().is_empty()
}

pub(super) fn normalise(picture: &mut Buffer) {
    for row in picture.content.chunks_mut(usize::from(picture.area.width.max(1))) {
        let mut x = 0;
        while x < row.len() {
            x += normalise_first(&mut row[x..]);
        }
    }
}

/// Returns how many cells the first one takes.
fn normalise_first(cells: &mut [Cell]) -> usize {
    let has_control = cells[0].symbol().contains(char::is_control);
    let width = if has_control { 0 } else { usize::from(cells[0].cell_width()) };
    // A wide character gives way to the edge of the screen, and to whatever was drawn over its second half.
    match cells.get_mut(1..width).filter(|rest| rest.iter().all(|cell| cell.symbol() == " ")) {
        Some(rest) => rest.fill(COVERED),
        None => _ = cells[0].set_symbol(" "),
    }
    let cell = &mut cells[0];
    if cell.symbol() != " " {
        return width;
    }
    if !Rendition::of(cell).marks_spaces() {
        (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
    }
    1
}
