//! A picture at the size that it is read at, and with its uneven light taken out.

use image::{Rgba, RgbaImage};

use crate::format::image::blobs::Adjacency;
use crate::format::image::raster::{Pixel, PixelBox, Raster, pooled};

pub(super) type Channels = [u8; 3];

/// The paper's shade is measured in blocks, about this many along the picture.
const BLOCKS: i32 = 128;
/// A dark patch up to twice this many blocks wide is ink, and a wider one is shadow.
const INK_RADIUS: i32 = 7;
/// What is darker than this share of the brightest paper is no shadow, but a table or solid ink.
const DEEPEST_SHADOW: f32 = 0.25;

#[inline]
pub(super) fn chroma([red, green, blue]: Channels) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// Whether an eighth or more of a picture's top and bottom edges is light, as no dark page's is.
pub(super) fn has_light_edges(picture: &Raster<Channels>) -> bool {
    let PixelBox { low, high } = picture.bounds;
    let edges = (low.x..=high.x).flat_map(|x| [low.y, high.y].map(|y| picture[Pixel::new(x, y)]));
    edges.filter(|&colour| brightness(colour) > brightness([128; 3])).count() > picture.bounds.width() as usize / 4
}

pub(super) fn brightness([red, green, blue]: Channels) -> u32 {
    u32::from(red) + 2 * u32::from(green) + u32::from(blue)
}

fn mean(colours: impl Iterator<Item = Channels>) -> Channels {
    let add = |(sum, count): ([u32; 3], u32), next: Channels| {
        ([sum[0] + u32::from(next[0]), sum[1] + u32::from(next[1]), sum[2] + u32::from(next[2])], count + 1)
    };
    let (sum, count) = colours.fold(([0; 3], 0), add);
    sum.map(|channel| (channel / count.max(1)) as u8)
}

/// What shows through a transparent picture: white, unless it is drawn in white.
fn backing(picture: &RgbaImage) -> u32 {
    let (mut clear, mut light, mut dark) = (0, 0, 0);
    for &Rgba([red, green, blue, alpha]) in picture.pixels().step_by(7) {
        match (alpha, brightness([red, green, blue]) / 4) {
            (..128, _) => clear += 1,
            (_, 200..) => light += 1,
            _ => dark += 1,
        }
    }
    if clear > light && light > dark * 10 { 0 } else { 255 }
}

/// The picture with each square of `scale` pixels as one.
pub(super) fn shrink(picture: &RgbaImage, scale: u32) -> Raster<Channels> {
    let backing = backing(picture);
    let opaque = |Pixel { x, y }| match picture.get_pixel(x as u32, y as u32).0 {
        [red, green, blue, 255] => [red, green, blue],
        [red, green, blue, alpha] => [red, green, blue]
            .map(|channel| ((u32::from(channel) * u32::from(alpha) + backing * u32::from(255 - alpha)) / 255) as u8),
    };
    let bounds = PixelBox::of_size(picture.width(), picture.height());
    if scale == 1 {
        return Raster::from_fn(bounds, opaque);
    }
    pooled(bounds, scale as i32, |square| {
        // A marker of one pixel would vanish in the mean.
        let mut vivid = None;
        let colours = square.pixels().map(opaque).inspect(|&colour| {
            vivid = Some(colour).filter(|&colour| chroma(colour) >= 200).or(vivid);
        });
        let mean = mean(colours);
        vivid.filter(|_| chroma(mean) < 64).unwrap_or(mean)
    })
}

/// How much of the paper's light each pixel absorbs in each channel, from 0 for paper to 255 for black ink.
pub(super) fn absorption(picture: &Raster<Channels>) -> Raster<Channels> {
    let side = (picture.bounds.long_side() / BLOCKS).max(2);
    let blocks = pooled(picture.bounds, side, |block| {
        let colours = block.pixels().map(|pixel| picture[pixel]);
        let middling = brightness(mean(colours.clone()));
        mean(colours.filter(|&colour| brightness(colour) >= middling))
    });
    let brightest = blocks.values.iter().copied().max_by_key(|&colour| brightness(colour)).unwrap_or_default();
    let darkest_paper = (brightness(brightest) as f32 * DEEPEST_SHADOW) as u32;
    let mut paper = extremes(&blocks, INK_RADIUS, u8::max);
    rub_out_colours(&mut paper, brightest);
    // Eroding further than was dilated keeps the light from spilling over the edge of a shadow, which would be ink.
    let paper = extremes(&paper, INK_RADIUS + 2, u8::min);
    let [columns, rows] = [0, 1].map(|axis| blends(paper.bounds.span(axis).1, picture.bounds.span(axis).1));
    let mix = |a: [f32; 3], b: [f32; 3], share: f32| [0, 1, 2].map(|c| a[c] + (b[c] - a[c]) * share);
    let mut values = Vec::with_capacity(picture.values.len());
    for (colours, &(above, below, share)) in picture.values.chunks(columns.len()).zip(&rows) {
        let shade = |x, y| paper[Pixel::new(x, y)].map(f32::from);
        let row: Vec<_> = (0..paper.bounds.width()).map(|x| mix(shade(x, above), shade(x, below), share)).collect();
        values.extend(colours.iter().zip(&columns).map(|(colour, &(left, right, share))| {
            let paper = mix(row[left as usize], row[right as usize], share).map(|channel| (channel + 0.5) as u8);
            let paper = if brightness(paper) < darkest_paper { brightest } else { paper };
            // Coloured paper may reflect next to nothing in one channel.
            [0, 1, 2]
                .map(|c| (f32::from(paper[c].saturating_sub(colour[c])) * 255.0 / f32::from(paper[c].max(48))) as u8)
        }));
    }
    Raster { bounds: picture.bounds, values }
}

/// A shadow dims all channels alike. A small patch that does not is a marker, however much wider than ink it is.
fn rub_out_colours(paper: &mut Raster<Channels>, brightest: Channels) {
    let is_coloured = |colour: Channels| {
        let [red, green, blue] = [0, 1, 2].map(|c| f32::from(colour[c]) / f32::from(brightest[c].max(1)));
        red.min(green).min(blue) < 0.65 * red.max(green).max(blue)
    };
    let bounds = paper.bounds;
    for patch in paper.map(is_coloured).blobs(Adjacency::Eight).list {
        if patch.bounds.long_side() * 4 <= bounds.long_side() {
            patch.bounds.grown(1).intersection(bounds).pixels().for_each(|block| paper[block] = brightest);
        }
    }
}

/// The most or the least of each channel in the square round each block: a dilation or an erosion.
fn extremes(blocks: &Raster<Channels>, radius: i32, pick: fn(u8, u8) -> u8) -> Raster<Channels> {
    let along = |blocks: &Raster<Channels>, reach: Pixel| {
        Raster::from_fn(blocks.bounds, |at| {
            let near = PixelBox { low: at - reach, high: at + reach }.intersection(blocks.bounds).pixels();
            near.fold(blocks[at], |best, next| [0, 1, 2].map(|c| pick(best[c], blocks[next][c])))
        })
    };
    along(&along(blocks, Pixel::new(radius, 0)), Pixel::new(0, radius))
}

/// For each pixel along one side, the blocks before and after it, and the share of the second in it.
fn blends(blocks: i32, pixels: i32) -> Vec<(i32, i32, f32)> {
    let blend = |pixel: i32| {
        let at = ((pixel as f32 + 0.5) * blocks as f32 / pixels as f32 - 0.5).max(0.0);
        ((at as i32).min(blocks - 1), (at as i32 + 1).min(blocks - 1), at.fract())
    };
    (0..pixels).map(blend).collect()
}
