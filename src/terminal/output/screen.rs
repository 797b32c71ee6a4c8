//! What the terminal shows, and the part of the difference from a picture that fits a budget.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};

use super::cell_writer::CellWriter;
use super::picture::is_covered;
use crate::terminal::Layers;

/// Equal to no cell of a picture.
const UNKNOWN: Cell = Cell::new("\0");
/// The bytes by which a frame may overrun so as not to stop inside a word or a number.
const OVERRUN: usize = 16;
/// Erasing and then moving on costs about as much as this many spaces.
const MIN_ERASE: usize = 9;
const MIN_ERASE_TO_END: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Overlay,
    Surround,
    /// The part of the bulk that still shows an overlay which has gone.
    Uncovered,
    Bulk,
}

impl Layer {
    /// In order, each with the twelfths of the remaining budget that it may take while later ones are waiting. So a
    /// layer that never stops changing cannot starve the next.
    const SHARES: [(Self, usize); 4] =
        [(Self::Overlay, 9), (Self::Surround, 8), (Self::Uncovered, 10), (Self::Bulk, 12)];
}

pub(super) struct Update {
    pub(super) text: String,
    pub(super) is_complete: bool,
    pub(super) is_overlay_complete: bool,
}

pub(super) struct Screen {
    shown: Buffer,
    writer: CellWriter,
    layers: Layers,
    /// For each layer, where the last frame stopped. The next goes on from there, so that every cell has its turn.
    next_cell: [usize; Layer::SHARES.len()],
    /// For each cell, whether it was last true as part of an overlay.
    shows_overlay: Vec<bool>,
}

impl Screen {
    /// The first update clears the terminal.
    pub(super) fn new(area: Rect) -> Self {
        let mut writer = CellWriter::default();
        writer.clear_screen();
        Self {
            shown: Buffer::empty(area),
            writer,
            layers: Layers::default(),
            next_cell: Default::default(),
            shows_overlay: vec![false; area.area() as usize],
        }
    }

    /// The picture must be normalised. However small the budget, every layer makes progress.
    pub(super) fn update(&mut self, picture: &Buffer, layers: Layers, budget: usize) -> Update {
        if std::mem::replace(&mut self.layers, layers).overlay != layers.overlay {
            self.next_cell[Layer::Overlay as usize] = 0;
        }
        let mut unfinished = Vec::new();
        for (layer, twelfths) in Layer::SHARES {
            let written = self.writer.written();
            let share = (budget.saturating_sub(written) / 12 * twelfths).max(1);
            unfinished.extend((!self.sweep(picture, layer, written + share)).then_some(layer));
        }
        for layer in unfinished {
            self.sweep(picture, layer, budget);
        }
        for (index, at) in picture.area.positions().enumerate() {
            if self.shown.content[index] == picture.content[index] {
                self.shows_overlay[index] = layers.overlay.contains(at);
            }
        }
        let is_overlay_complete =
            layers.overlay.intersection(picture.area).positions().all(|at| self.shown[at] == picture[at]);
        Update { text: self.writer.take(), is_complete: self.shown == *picture, is_overlay_complete }
    }

    pub(super) fn note_style_reset(&mut self) {
        self.writer.note_style_reset();
    }

    fn layer_at(&self, at: Position) -> Layer {
        if self.layers.overlay.contains(at) {
            Layer::Overlay
        } else if !self.layers.bulk.contains(at) {
            Layer::Surround
        } else if self.shows_overlay[self.shown.index_of(at.x, at.y)] {
            Layer::Uncovered
        } else {
            Layer::Bulk
        }
    }

    /// Paints a layer until the frame has `limit` bytes. Returns whether it got all the way round.
    fn sweep(&mut self, picture: &Buffer, layer: Layer, limit: usize) -> bool {
        let first = std::mem::take(&mut self.next_cell[layer as usize]);
        for index in (first..picture.content.len()).chain(0..first) {
            if self.shown.content[index] == picture.content[index] || is_covered(&picture.content[index]) {
                continue;
            }
            let at = Position::from(picture.pos_of(index));
            if self.layer_at(at) != layer {
                continue;
            }
            if self.writer.written() >= limit + if self.writer.is_at(at) { OVERRUN } else { 0 } {
                self.next_cell[layer as usize] = index;
                return false;
            }
            self.paint(picture, at);
        }
        true
    }

    /// Makes this cell true, and perhaps some after it.
    fn paint(&mut self, picture: &Buffer, at: Position) {
        let (x, columns) = (usize::from(at.x), picture.area.width);
        let start = picture.index_of(0, at.y);
        let row = start..start + usize::from(columns);
        let (wanted, shown) = (&picture.content[row.clone()][x..], &mut self.shown.content[row]);
        self.writer.move_to(at, shown);

        let blanks = wanted.iter().take_while(|&cell| *cell == Cell::EMPTY).count();
        let to_erase = shown[x..x + blanks].iter().rposition(|cell| *cell != Cell::EMPTY).map_or(0, |last| last + 1);
        let painted = if blanks == wanted.len() && to_erase >= MIN_ERASE_TO_END {
            self.writer.erase_rest_of_row();
            blanks
        } else if to_erase >= MIN_ERASE {
            self.writer.erase(to_erase as u16);
            to_erase
        } else {
            let width = 1 + wanted[1..].iter().take_while(|cell| is_covered(cell)).count();
            self.writer.put(&wanted[0], width as u16, columns);
            width
        };
        overwrite(shown, x, &wanted[..painted]);
    }
}

/// Terminals differ on what is left of a wide character that is partly overwritten.
fn overwrite(row: &mut [Cell], x: usize, cells: &[Cell]) {
    let start = row[..=x].iter().rposition(|cell| !is_covered(cell)).unwrap_or(0);
    let end = x + cells.len();
    let remains = row[end..].iter().take_while(|cell| is_covered(cell)).count();
    row[start..end + remains].fill(UNKNOWN);
    row[x..end].clone_from_slice(cells);
}
