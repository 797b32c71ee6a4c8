//! The colour that the walls are drawn in, and how much of it each pixel has.

use super::light::Channels;
use crate::format::image::raster::{Pixel, PixelBox, Raster};

/// Less absorption than this is no line at all.
const FAINTEST: u8 = 20;
/// The share of all lines that must have one colour for it to be the walls' colour.
const MAJORITY: f32 = 0.55;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WallColour {
    /// For each channel that the walls absorb, what scales it to the strongest; 0 for the others.
    One([f32; 3]),
    /// No colour prevails, so every line is a wall.
    Any,
}

impl WallColour {
    pub(super) const BLACK: Self = Self::One([1.0; 3]);

    /// The colour of most lines, by length, in the middle of the picture.
    pub(super) fn prevailing(absorption: &Raster<Channels>) -> Self {
        let (bounds, strength) = (absorption.bounds, |pixel| absorption.get(pixel).into_iter().max().unwrap_or(0));
        let quarter = Pixel::new(bounds.width() / 4, bounds.height() / 4);
        let middle = PixelBox { low: bounds.low + quarter, high: bounds.high - quarter };
        let least = middle.pixels().map(strength).max().unwrap_or(0) / 2;
        // For each set of channels, as bits: how many edge pixels absorb them all, and how much of each.
        let mut tallies = [(0.0f32, [0.0f32; 3]); 8];
        for pixel in middle.pixels().filter(|&pixel| strength(pixel) > least.max(2 * FAINTEST)) {
            if [Pixel::new(1, 0), Pixel::new(0, 1)].into_iter().any(|step| strength(pixel - step) <= least) {
                let shares = absorption[pixel].map(|channel| f32::from(channel) / f32::from(strength(pixel)));
                let absorbed: usize = (0..3).map(|c| usize::from(shares[c] >= 0.7) << c).sum();
                for (_, (count, sums)) in tallies.iter_mut().enumerate().filter(|(set, _)| set & !absorbed == 0) {
                    *count += 1.0;
                    (0..3).for_each(|c| sums[c] += shares[c]);
                }
            }
        }
        let all = tallies[0].0;
        let common = (1..8usize).filter(|&set| tallies[set].0 >= all * MAJORITY);
        let Some(set) = common.max_by_key(|&set| (set.count_ones(), tallies[set].0 as u32)) else { return Self::Any };
        let (count, sums) = tallies[set];
        match [0, 1, 2].map(|c| if set >> c & 1 == 1 { count / sums[c] } else { 0.0 }) {
            scales if all == 0.0 || scales.iter().all(|scale| (1.0..1.1).contains(scale)) => Self::BLACK,
            scales => Self::One(scales),
        }
    }

    /// The least and the most that a pixel absorbs of the walls' channels. They are equal on a wall.
    #[inline]
    fn range(self, absorbed: Channels) -> (f32, f32) {
        let Self::One(scales) = self else {
            let most = f32::from(absorbed[0].max(absorbed[1]).max(absorbed[2]));
            return (most, most);
        };
        let scaled = (0..3).filter(|&c| scales[c] > 0.0).map(|c| f32::from(absorbed[c]) * scales[c]);
        scaled.fold((f32::MAX, 0.0), |(least, most), next| (least.min(next), most.max(next)))
    }

    /// Whether a pixel is plainly of some other colour.
    #[inline]
    pub(super) fn is_unlike(self, absorbed: Channels) -> bool {
        self.range(absorbed).0 < 0.62 * f32::from(absorbed[0].max(absorbed[1]).max(absorbed[2]))
    }

    /// How much of the walls' ink a pixel has. Another colour counts against it, beyond what noise explains.
    #[inline]
    pub(super) fn amount(self, absorbed: Channels) -> u8 {
        let (least, most) = self.range(absorbed);
        (least - 0.6 * (most - least - 30.0).max(0.0)) as u8
    }
}

/// The solid blocks alone, if they are much of the ink and the rest may be the lines of a grid.
pub(super) fn without_grid(amounts: &Raster<u8>, threshold: u8) -> Option<Raster<u8>> {
    let paper = amounts.map(|amount| amount <= threshold);
    let from_cores = paper.distances().map(|depth| depth > 2.5).distances();
    let blocks = Raster::from_fn(amounts.bounds, |pixel| if from_cores[pixel] < 3.0 { amounts[pixel] } else { 0 });
    let kept = blocks.values.iter().filter(|&&amount| amount > threshold).count();
    (kept * 2 > paper.values.len() - paper.count()).then_some(blocks)
}

/// The lowest level of the upper class, in the split that leaves the two classes' means farthest apart for their sizes.
fn otsu_split(histogram: &[u64; 256]) -> usize {
    let add = |(count, sum): (f64, f64), level: usize| {
        (count + histogram[level] as f64, sum + (level as u64 * histogram[level]) as f64)
    };
    let (all, mut low, mut best) = ((0..256).fold((0.0, 0.0), add), (0.0, 0.0), (0.0, 1));
    for level in 0..255 {
        low = add(low, level);
        let high = (all.0 - low.0, all.1 - low.1);
        let variance = low.0 * high.0 * (low.1 / low.0 - high.1 / high.0).powi(2);
        if variance > best.0 {
            best = (variance, level + 1);
        }
    }
    best.1
}

/// The amounts of ink above which a pixel is wall.
#[derive(Clone, Copy)]
pub(super) struct Thresholds {
    /// Just clear of the paper's noise, so that grey, thin and blurred walls stay whole.
    pub(super) faint: u8,
    /// About halfway to full ink, which leaves out pencil and ruled lines.
    pub(super) firm: u8,
}

impl Thresholds {
    /// None if the picture has no ink.
    pub(super) fn of(amounts: &Raster<u8>) -> Option<Self> {
        let mut histogram = [0u64; 256];
        amounts.values.iter().for_each(|&amount| histogram[usize::from(amount)] += 1);
        let split = otsu_split(&histogram);
        let quantile = |first: usize, counts: &[u64], share: f32| {
            let (wanted, mut seen) = (counts.iter().sum::<u64>() as f32 * share, 0);
            let is_reached = |count: &u64| {
                seen += count;
                seen as f32 > wanted
            };
            counts.iter().position(is_reached).map(|level| (first + level) as f32)
        };
        let (paper, ink) = (quantile(0, &histogram[..split], 0.5)?, quantile(split, &histogram[split..], 0.5)?);
        // Three quarters of normal noise lie below 0.67 deviations, so this is four deviations.
        let noise = (quantile(0, &histogram[..split], 0.75)? - paper) * 6.0;
        let (contrast, firm) = (ink - paper, paper + 0.45 * (ink - paper));
        let faint = (paper + (0.18 * contrast).max(noise).max(FAINTEST.into())).min(firm);
        (contrast >= FAINTEST.into()).then_some(Self { faint: faint as u8, firm: firm as u8 })
    }
}
