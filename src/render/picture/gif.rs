//! Drawings as the frames of a GIF file. Each frame holds only the pixels that have changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::Pixmap;

use super::drawing::Drawing;
use super::layers::Layers;

/// A larger sheet is drawn at half size.
const LONGEST_SIDE: f32 = 1400.0;
/// The first of a frame's 256 colours lets the frame before show through.
const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;

/// Neighbouring pixels of one colour that have changed. Pixels are numbered row by row.
struct Span {
    first: usize,
    length: usize,
    colour: [u8; 4],
}

pub(super) struct GifFile {
    encoder: Encoder<Vec<u8>>,
    scale: f32,
    layers: Layers,
    shown: Option<Pixmap>,
}

impl GifFile {
    /// For frames on a sheet like this drawing's.
    pub(super) fn new(drawing: &Drawing, layers: Layers) -> Result<Self, EncodingError> {
        let scale = if drawing.size.x.max(drawing.size.y) > LONGEST_SIDE { 0.5 } else { 1.0 };
        let (width, height) = drawing.dimensions(scale);
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, scale, layers, shown: None })
    }

    /// `delay` is how long the frame stays, in hundredths of a second.
    pub(super) fn add(&mut self, drawing: &Drawing, delay: u16) -> Result<(), EncodingError> {
        let image = self.layers.pixels(drawing, self.scale);
        let (width, spans) = (image.width() as usize, changes(self.shown.as_ref(), &image));
        let (colours, indices) = palette(&spans);

        // Whole rows, from the first that has changed to the last.
        let [top, bottom] = [spans.first(), spans.last()].map(|span| span.map_or(0, |span| span.first / width));
        let mut buffer = vec![UNCHANGED; (bottom + 1 - top) * width];
        for (span, index) in spans.iter().zip(indices) {
            buffer[span.first - top * width..][..span.length].fill(index + 1);
        }
        self.shown = Some(image);
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: width as u16,
            height: (bottom + 1 - top) as u16,
            palette: Some([vec![u8::MAX; 3], colours].concat()),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

fn changes(before: Option<&Pixmap>, after: &Pixmap) -> Vec<Span> {
    let (width, mut spans) = (after.width() as usize, Vec::<Span>::new());
    let (new, old) = (after.data().as_chunks::<4>().0, before.map(|before| before.data().as_chunks::<4>().0));
    // Most of a frame is unchanged, and a piece of a row compares at once.
    const PIECE: usize = 32;
    for (row, left) in
        (0..new.len()).step_by(width).flat_map(|row| (0..width).step_by(PIECE).map(move |left| (row, left)))
    {
        let piece = row + left..row + width.min(left + PIECE);
        if old.is_some_and(|old| old[piece.clone()] == new[piece.clone()]) {
            continue;
        }
        for at in piece.filter(|&at| old.is_none_or(|old| old[at] != new[at])) {
            match spans.last_mut() {
                Some(span) if at > row && span.first + span.length == at && span.colour == new[at] => span.length += 1,
                _ => spans.push(Span { first: at, length: 1, colour: new[at] }),
            }
        }
    }
    spans
}

/// The channels of 255 colours at most, and each span's index among them.
fn palette(spans: &[Span]) -> (Vec<u8>, Vec<u8>) {
    let mut exact = distinct(spans.iter(), MOST_COLOURS + 1);
    let quantiser = (exact.len() > MOST_COLOURS).then(|| {
        // Flat colours stay as they are, and the soft edges of lines and letters share what is left.
        exact = distinct(spans.iter().filter(|span| span.length >= 6), MOST_COLOURS / 2);
        // The quantiser learns by repetition, so it gets this many samples however few spans there are.
        const SAMPLES: usize = 40_000;
        let samples: Vec<u8> = (0..SAMPLES).flat_map(|index| spans[index * spans.len() / SAMPLES].colour).collect();
        NeuQuant::new(1, MOST_COLOURS - exact.len(), &samples)
    });
    let index = |span: &Span| match (exact.binary_search(&span.colour), &quantiser) {
        (Err(_), Some(quantiser)) => exact.len() + quantiser.index_of(&span.colour),
        (Ok(index) | Err(index), _) => index,
    };
    let learnt = quantiser.iter().flat_map(NeuQuant::color_map_rgb);
    let channels = exact.iter().flat_map(|colour| &colour[..3]).copied().chain(learnt);
    (channels.collect(), spans.iter().map(|span| index(span) as u8).collect())
}

/// The first so many different colours, sorted.
fn distinct<'a>(spans: impl Iterator<Item = &'a Span>, most: usize) -> Vec<[u8; 4]> {
    let mut colours = Vec::new();
    for span in spans {
        match colours.binary_search(&span.colour) {
            _ if colours.len() == most => break,
            Ok(_) => {}
            Err(place) => colours.insert(place, span.colour),
        }
    }
    colours
}
