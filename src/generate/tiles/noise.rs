//! Smooth random heights. Only sums, products and quotients are used, which every machine rounds alike.

use crate::generate::rng::Rng;
use crate::world::Size;

/// Gradient noise: a random slope at each point of a lattice, blended in between.
pub(super) struct Noise {
    slopes: Vec<[f32; 2]>,
    /// A power of two, after which the lattice repeats.
    period: u32,
    /// Tiles between lattice points.
    spacing: u32,
    /// How far each of those tiles lies towards the next point. Looking it up is quicker than dividing.
    shares: Vec<f32>,
    /// Keeps the lattices of different layers, on whose points the height is always 0, from lining up.
    shift: [u32; 2],
}

impl Noise {
    const SLOPES: [[f32; 2]; 8] = [
        [0.92, 0.38],
        [0.38, 0.92],
        [-0.38, 0.92],
        [-0.92, 0.38],
        [-0.92, -0.38],
        [-0.38, -0.92],
        [0.38, -0.92],
        [0.92, -0.38],
    ];

    pub(super) fn new(rng: &mut Rng, size: Size, spacing: u32) -> Self {
        let period = (size.width().max(size.height()) / spacing + 3).next_power_of_two().min(256);
        let slopes = (0..period * period).map(|_| Self::SLOPES[rng.below(8) as usize]).collect();
        let shares = (0..spacing).map(|tile| tile as f32 / spacing as f32).collect();
        Self { slopes, period, spacing, shares, shift: [rng.below(spacing), rng.below(spacing)] }
    }

    /// Between -0.71 and 0.71.
    #[inline]
    pub(super) fn height(&self, x: u32, y: u32) -> f32 {
        let split = |at: u32| (at / self.spacing, self.shares[(at % self.spacing) as usize]);
        let ((column, across), (row, down)) = (split(x + self.shift[0]), split(y + self.shift[1]));
        let corner = |dx: u32, dy: u32| {
            let wrap = |at: u32| at & (self.period - 1);
            let [east, south] = self.slopes[(wrap(row + dy) * self.period + wrap(column + dx)) as usize];
            east * (across - dx as f32) + south * (down - dy as f32)
        };
        blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across), down)
    }
}

fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share * share * (3.0 - 2.0 * share)
}
