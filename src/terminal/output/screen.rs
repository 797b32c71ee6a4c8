//! What the terminal shows, and the part of the difference from a picture that fits a budget.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};

use super::brush::Brush;
use super::picture::is_covered;
use crate::terminal::Layers;

/// Equal to no cell of a picture.
const UNKNOWN: Cell = Cell::new("\0");
/// A layer that has been crowded out of this many frames in a row goes first in the next.
const MAX_WAIT: i32 = 3;
/// The further frames that a new overlay may have to itself.
const OVERLAY_HEAD_START: i32 = 8;
/// The bytes by which a frame may overrun so as not to stop inside a word or a number.
const OVERRUN: usize = 16;
/// Erasing and then moving on costs about as much as this many spaces.
const MIN_ERASE: usize = 9;
const MIN_ERASE_TO_END: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Overlay,
    Surround,
    Bulk,
}

impl Layer {
    fn at(position: Position, layers: Layers) -> Self {
        match (layers.overlay.contains(position), layers.bulk.contains(position)) {
            (true, _) => Self::Overlay,
            (false, false) => Self::Surround,
            (false, true) => Self::Bulk,
        }
    }
}

/// A layer is swept round and round, each frame going on from where the last stopped, so that no part starves.
#[derive(Clone, Copy, Default)]
struct Sweep {
    next_cell: usize,
    frames_waited: i32,
}

pub(super) struct Update {
    pub(super) text: String,
    pub(super) is_complete: bool,
}

pub(super) struct Screen {
    shown: Buffer,
    brush: Brush,
    sweeps: [Sweep; 3],
    overlay: Rect,
}

impl Screen {
    /// The first update clears the terminal.
    pub(super) fn new(area: Rect) -> Self {
        let mut brush = Brush::default();
        brush.clear_screen();
        Self { shown: Buffer::empty(area), brush, sweeps: Default::default(), overlay: Rect::ZERO }
    }

    /// The picture must be normalised. Any budget above zero makes progress.
    pub(super) fn update(&mut self, picture: &Buffer, layers: Layers, budget: usize) -> Update {
        if std::mem::replace(&mut self.overlay, layers.overlay) != layers.overlay && !layers.overlay.is_empty() {
            self.sweeps.iter_mut().for_each(|sweep| sweep.frames_waited = -OVERLAY_HEAD_START);
            self.sweeps[Layer::Overlay as usize] = Sweep::default();
        }
        let mut order = [Layer::Overlay, Layer::Surround, Layer::Bulk];
        order.sort_by_key(|&layer| self.sweeps[layer as usize].frames_waited < MAX_WAIT);
        for layer in order {
            let before = self.brush.written();
            let stopped_at = self.sweep(picture, budget, layer, layers);
            let was_crowded_out = stopped_at.is_some() && self.brush.written() - before < budget.div_ceil(4);
            let sweep = &mut self.sweeps[layer as usize];
            sweep.next_cell = stopped_at.unwrap_or(0);
            sweep.frames_waited = if was_crowded_out { sweep.frames_waited + 1 } else { 0 };
        }
        Update { text: self.brush.take(), is_complete: self.shown == *picture }
    }

    /// Returns the cell at which the budget ran out.
    fn sweep(&mut self, picture: &Buffer, budget: usize, layer: Layer, layers: Layers) -> Option<usize> {
        let first = self.sweeps[layer as usize].next_cell;
        for index in (first..picture.content.len()).chain(0..first) {
            if self.shown.content[index] == picture.content[index] || is_covered(&picture.content[index]) {
                continue;
            }
            let at = Position::from(picture.pos_of(index));
            if Layer::at(at, layers) != layer {
                continue;
            }
            if self.brush.written() >= budget + if self.brush.is_at(at) { OVERRUN } else { 0 } {
                return Some(index);
            }
            self.paint(picture, at);
        }
        None
    }

    /// Makes this cell true, and perhaps some after it.
    fn paint(&mut self, picture: &Buffer, at: Position) {
        let (x, columns) = (usize::from(at.x), picture.area.width);
        let start = picture.index_of(0, at.y);
        let row = start..start + usize::from(columns);
        let (wanted, shown) = (&picture.content[row.clone()][x..], &mut self.shown.content[row]);
        self.brush.move_to(at, shown);

        let blanks = wanted.iter().take_while(|&cell| *cell == Cell::EMPTY).count();
        let to_erase = shown[x..x + blanks].iter().rposition(|cell| *cell != Cell::EMPTY).map_or(0, |last| last + 1);
        let painted = if blanks == wanted.len() && to_erase >= MIN_ERASE_TO_END {
            self.brush.erase_rest_of_row();
            blanks
        } else if to_erase >= MIN_ERASE {
            self.brush.erase(to_erase as u16);
            to_erase
        } else {
            let width = 1 + wanted[1..].iter().take_while(|cell| is_covered(cell)).count();
            self.brush.put(&wanted[0], width as u16, columns);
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
