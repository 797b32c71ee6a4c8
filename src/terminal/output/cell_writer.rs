//! Writes cells, keeping track of the terminal's cursor and rendition so as to say no more than it must.

use crossterm::cursor::{MoveTo, MoveToColumn};
use ratatui::buffer::Cell;
use ratatui::layout::Position;

use super::rendition::Rendition;

/// Unchanged cells up to this many bytes are written again, which is no dearer than moving past them.
const MAX_BRIDGE: usize = 3;

#[derive(Default)]
pub(super) struct CellWriter {
    text: String,
    rendition: Rendition,
    /// None where terminals differ on it.
    cursor: Option<Position>,
}

impl CellWriter {
    pub(super) fn written(&self) -> usize {
        self.text.len()
    }

    /// What has been written. The cursor is then free for others to move.
    pub(super) fn take(&mut self) -> String {
        self.cursor = None;
        std::mem::take(&mut self.text)
    }

    pub(super) fn is_at(&self, at: Position) -> bool {
        self.cursor == Some(at)
    }

    pub(super) fn clear_screen(&mut self) {
        self.text.push_str("\x1b[m\x1b[2J");
        self.note_style_reset();
    }

    pub(super) fn note_style_reset(&mut self) {
        self.rendition = Rendition::default();
    }

    /// `row` is what the screen shows in the row moved to.
    pub(super) fn move_to(&mut self, to: Position, row: &[Cell]) {
        let absolute = || MoveTo(to.x, to.y).to_string();
        let route = match self.cursor {
            Some(from) if from == to => return,
            Some(from) if from.y == to.y => self.bridge(from.x, to.x, row).unwrap_or_else(|| along_row(from.x, to.x)),
            Some(from) if from.y + 1 == to.y => shorter(format!("\n{}", along_row(from.x, to.x)), absolute()),
            _ => absolute(),
        };
        self.text.push_str(&route);
        self.cursor = Some(to);
    }

    fn bridge(&self, from: u16, to: u16, row: &[Cell]) -> Option<String> {
        let gap = row.get(usize::from(from)..usize::from(to)).filter(|gap| gap.len() <= MAX_BRIDGE)?;
        let is_plain = |cell: &Cell| matches!(cell.symbol().as_bytes(), [b' '..=b'~']);
        let suits = gap.iter().all(|cell| is_plain(cell) && self.rendition.adapted_to(cell) == self.rendition);
        suits.then(|| gap.iter().map(Cell::symbol).collect())
    }

    /// Writes a cell that is `width` wide, in a row of `columns`.
    pub(super) fn put(&mut self, cell: &Cell, width: u16, columns: u16) {
        // Terminals disagree on the width of these. If it comes out narrow, nothing stale must show beside it.
        let is_doubtful = width > 1 || cell.symbol().chars().nth(1).is_some();
        if is_doubtful {
            self.erase(width);
        }
        self.set_rendition_for(cell);
        self.text.push_str(cell.symbol());
        let next = self.cursor.map(|at| Position::new(at.x + width, at.y));
        self.cursor = next.filter(|next| !is_doubtful && next.x < columns);
    }

    /// Only ever to the default background, since not every terminal erases in colour.
    pub(super) fn erase(&mut self, cells: u16) {
        self.set_rendition_for(&Cell::EMPTY);
        self.text.push_str(&counted(cells, 'X'));
    }

    pub(super) fn erase_rest_of_row(&mut self) {
        self.set_rendition_for(&Cell::EMPTY);
        self.text.push_str("\x1b[K");
    }

    fn set_rendition_for(&mut self, cell: &Cell) {
        let rendition = self.rendition.adapted_to(cell);
        if rendition != self.rendition {
            self.text.push_str(&self.rendition.change_to(rendition));
            self.rendition = rendition;
        }
    }
}

fn along_row(from: u16, to: u16) -> String {
    match from.checked_sub(to) {
        None => counted(to - from, 'C'),
        Some(back @ 0..=3) => "\x08".repeat(usize::from(back)),
        Some(_) if to == 0 => "\r".to_owned(),
        Some(back) => shorter(counted(back, 'D'), MoveToColumn(to).to_string()),
    }
}

/// A command whose count goes without saying when it is 1.
fn counted(count: u16, command: char) -> String {
    if count == 1 { format!("\x1b[{command}") } else { format!("\x1b[{count}{command}") }
}

fn shorter(first: String, second: String) -> String {
    if first.len() <= second.len() { first } else { second }
}
