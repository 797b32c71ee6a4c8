//! Drawings as the frames of a GIF file. Each frame holds only the pixels that have changed.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::{Rgb, RgbImage};

use super::drawing::Drawing;

/// A larger sheet is drawn at half size.
const LONGEST_SIDE: f32 = 1400.0;
/// The first of a frame's 256 colours lets the frame before show through.
const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;

pub(super) struct GifFile {
    encoder: Encoder<Vec<u8>>,
    scale: f32,
    dimensions: (u32, u32),
    shown: Option<RgbImage>,
}

impl GifFile {
    /// For frames on a sheet like this drawing's.
    pub(super) fn new(drawing: &Drawing) -> Result<Self, EncodingError> {
        let scale = if drawing.size.x.max(drawing.size.y) > LONGEST_SIDE { 0.5 } else { 1.0 };
        let dimensions = drawing.dimensions(scale);
        let mut encoder = Encoder::new(Vec::new(), dimensions.0 as u16, dimensions.1 as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, scale, dimensions, shown: None })
    }

    /// `delay` is how long the frame stays, in hundredths of a second.
    pub(super) fn add(&mut self, drawing: &Drawing, delay: u16) -> Result<(), EncodingError> {
        let image = drawing.pixels(self.scale);
        assert_eq!(image.dimensions(), self.dimensions, "every frame has the same sheet");
        let changed: Vec<(usize, Rgb<u8>)> = match &self.shown {
            None => image.pixels().copied().enumerate().collect(),
            Some(shown) => {
                let pairs = image.pixels().zip(shown.pixels()).enumerate();
                pairs.filter(|(_, (new, old))| new != old).map(|(place, (new, _))| (place, *new)).collect()
            }
        };
        let (colours, indices) = exact_palette(&changed).unwrap_or_else(|| reduced_palette(&changed));

        // Whole rows, from the first that has changed to the last.
        let width = image.width() as usize;
        let [top, bottom] = [changed.first(), changed.last()].map(|end| end.map_or(0, |pixel| pixel.0 / width));
        let mut buffer = vec![UNCHANGED; (bottom + 1 - top) * width];
        changed.iter().zip(indices).for_each(|(pixel, index)| buffer[pixel.0 - top * width] = index + 1);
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

/// The colours' channels, and each pixel's index among them; none if there are too many colours.
fn exact_palette(pixels: &[(usize, Rgb<u8>)]) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut known, mut colours, mut indices) = (HashMap::new(), Vec::new(), Vec::with_capacity(pixels.len()));
    for run in pixels.chunk_by(|a, b| a.1 == b.1) {
        let (colour, next) = (run[0].1, known.len());
        let index = *known.entry(colour).or_insert_with(|| {
            colours.extend(colour.0);
            next
        });
        indices.resize(indices.len() + run.len(), (index < MOST_COLOURS).then_some(index as u8)?);
    }
    Some((colours, indices))
}

fn reduced_palette(pixels: &[(usize, Rgb<u8>)]) -> (Vec<u8>, Vec<u8>) {
    let opaque = |&(_, Rgb([red, green, blue])): &(usize, Rgb<u8>)| [red, green, blue, u8::MAX];
    // One pixel of each run, so that wide flat areas leave some colours for the lettering.
    let runs = || pixels.chunk_by(|a, b| a.1 == b.1);
    let samples: Vec<u8> = runs().flat_map(|run| opaque(&run[0])).collect();
    let quantiser = NeuQuant::new((samples.len() / 100_000).clamp(1, 30) as i32, MOST_COLOURS, &samples);
    let indices = runs().flat_map(|run| std::iter::repeat_n(quantiser.index_of(&opaque(&run[0])) as u8, run.len()));
    (quantiser.color_map_rgb(), indices.collect())
}
