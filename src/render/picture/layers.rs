//! Rasterising the frames of an animation. Shapes that never change are drawn once, onto clear layers.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use tiny_skia::Pixmap;

use super::drawing::{Drawing, Piece, Shape, Vec2};

/// Shapes that cost less than this are as quick to draw again as to copy.
const WORTH_KEEPING: f32 = 2000.0;

/// The pixels that are not clear: each one's index, and its premultiplied colour.
type Layer = Vec<(u32, [u8; 4])>;

pub(super) struct Layers {
    /// The hashes of the shapes that both the first frame and the last have.
    still: HashSet<u64>,
    /// By the hashes of their shapes.
    drawn: HashMap<Vec<u64>, Layer>,
}

impl Layers {
    pub(super) fn between(first: &Drawing, last: &Drawing) -> Self {
        let at_first: HashSet<u64> = first.shapes.iter().filter_map(hash).collect();
        let still = last.shapes.iter().filter_map(hash).filter(|shape| at_first.contains(shape)).collect();
        Self { still, drawn: HashMap::new() }
    }

    /// About how many microseconds a frame like this one takes. No clock is asked, so that a file is always the same.
    pub(super) fn cost(&self, frame: &Drawing) -> f32 {
        frame.cost + frame.shapes.iter().filter(|shape| self.hash_if_still(shape).is_none()).map(cost).sum::<f32>()
    }

    pub(super) fn pixels(&mut self, frame: &Drawing, scale: f32) -> Pixmap {
        let mut sheet = frame.blank(scale);
        let shapes: Vec<_> = frame.shapes.iter().map(|shape| (shape, self.hash_if_still(shape), cost(shape))).collect();
        // A dear shape has a layer to itself, which then does not depend on what lies next to it.
        for run in shapes.chunk_by(|a, b| a.1.is_some() && b.1.is_some() && a.2.max(b.2) < WORTH_KEEPING) {
            let is_dear = run.iter().map(|entry| entry.2).sum::<f32>() >= WORTH_KEEPING;
            let Some(hashes) = run.iter().map(|entry| entry.1).collect::<Option<_>>().filter(|_| is_dear) else {
                run.iter().for_each(|entry| sheet.draw(entry.0));
                continue;
            };
            let layer = self.drawn.entry(hashes).or_insert_with(|| {
                let mut layer = frame.clear(scale);
                run.iter().for_each(|entry| layer.draw(entry.0));
                let pixels = layer.pixmap.data().as_chunks::<4>().0.iter().copied();
                (0..).zip(pixels).filter(|(_, pixel)| pixel[3] > 0).collect()
            });
            let pixels = sheet.pixmap.data_mut().as_chunks_mut::<4>().0;
            for &(index, over) in layer.iter() {
                for (below, channel) in pixels[index as usize].iter_mut().zip(over) {
                    *below = channel.saturating_add((u16::from(*below) * u16::from(!over[3]) / 255) as u8);
                }
            }
        }
        sheet.pixmap
    }

    fn hash_if_still(&self, shape: &Shape) -> Option<u64> {
        hash(shape).filter(|hash| self.still.contains(hash))
    }
}

/// None for pixels, which hold the search itself.
fn hash(shape: &Shape) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    let bits = |point: Vec2| [point.x.to_bits(), point.y.to_bits()];
    let (pieces, colour, size) = match shape {
        Shape::Fill(pieces, colour) => (&pieces[..], colour, 0.0),
        Shape::Stroke(pieces, colour, width) => (&pieces[..], colour, *width),
        Shape::Text(label) => {
            (&label.text, bits(label.centre)).hash(&mut hasher);
            (&[][..], &label.colour, label.size)
        }
        Shape::Pixels(..) => return None,
    };
    (colour.0, size.to_bits()).hash(&mut hasher);
    for piece in pieces {
        let (kind, points) = match *piece {
            Piece::Move(to) => (0u8, [to, to]),
            Piece::Line(to) => (1, [to, to]),
            Piece::Curve { towards, to } => (2, [towards, to]),
            Piece::Box { corner, size } => (3, [corner, size]),
            Piece::Circle { centre, radius } => (4, [centre, Vec2 { x: radius, y: radius }]),
            Piece::Arc { radius, to } => (5, [to, Vec2 { x: radius, y: radius }]),
        };
        (kind, points.map(bits)).hash(&mut hasher);
    }
    Some(hasher.finish())
}

fn cost(shape: &Shape) -> f32 {
    let mut pen = Vec2::default();
    let piece_cost = |piece: &Piece| match *piece {
        Piece::Move(to) => {
            pen = to;
            0.5
        }
        Piece::Line(to) | Piece::Curve { to, .. } | Piece::Arc { to, .. } => {
            1.5 + 0.06 * (std::mem::replace(&mut pen, to) - to).length()
        }
        Piece::Box { .. } => 0.2,
        Piece::Circle { .. } => 12.0,
    };
    match shape {
        Shape::Fill(pieces, _) | Shape::Stroke(pieces, ..) => pieces.iter().map(piece_cost).sum(),
        Shape::Text(label) => 12.0 * label.text.len() as f32,
        Shape::Pixels(..) => 30_000.0,
    }
}
