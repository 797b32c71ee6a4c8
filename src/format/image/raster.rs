//! Rectangles of values that keep their place on the picture.

use std::collections::VecDeque;
use std::fmt;
use std::ops::{Add, Index, IndexMut, Sub};

use crate::world::Original;

/// Ordered as it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pixel {
    pub(super) y: i32,
    pub(super) x: i32,
}

impl Pixel {
    #[inline]
    pub(super) fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The pixel that is `at` on an axis, 0 for x and 1 for y, and `across` on the other.
    #[inline]
    pub(super) fn on_axis(axis: usize, at: i32, across: i32) -> Self {
        if axis == 0 { Self::new(at, across) } else { Self::new(across, at) }
    }

    pub(super) fn unsigned(self) -> (u32, u32) {
        (self.x.max(0) as u32, self.y.max(0) as u32)
    }
}

impl Add for Pixel {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pixel {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// As `--from` and `--to` take it.
impl fmt::Display for Pixel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}px", self.x, self.y)
    }
}

pub(super) fn distance(a: Pixel, b: Pixel) -> f32 {
    ((a.x - b.x) as f32).hypot((a.y - b.y) as f32)
}

/// The four pixels that share a side with one.
#[inline]
pub(super) fn beside(Pixel { x, y }: Pixel) -> [Pixel; 4] {
    [Pixel::new(x, y - 1), Pixel::new(x + 1, y), Pixel::new(x, y + 1), Pixel::new(x - 1, y)]
}

pub(super) fn centroid(pixels: impl IntoIterator<Item = Pixel>) -> Pixel {
    let add = |(x, y, count): (i64, i64, i64), next: Pixel| (x + i64::from(next.x), y + i64::from(next.y), count + 1);
    let (x, y, count) = pixels.into_iter().fold((0, 0, 0), add);
    let mean = |sum: i64| (sum as f64 / count.max(1) as f64).round() as i32;
    Pixel::new(mean(x), mean(y))
}

/// A box of pixels, with both corners inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PixelBox {
    pub(super) low: Pixel,
    pub(super) high: Pixel,
}

impl PixelBox {
    pub(super) fn of_size(width: u32, height: u32) -> Self {
        Self { low: Pixel::new(0, 0), high: Pixel::new(width as i32 - 1, height as i32 - 1) }
    }

    pub(super) fn at(pixel: Pixel) -> Self {
        Self { low: pixel, high: pixel }
    }

    pub(super) fn width(self) -> i32 {
        (self.high.x - self.low.x + 1).max(0)
    }

    pub(super) fn height(self) -> i32 {
        (self.high.y - self.low.y + 1).max(0)
    }

    pub(super) fn long_side(self) -> i32 {
        self.width().max(self.height())
    }

    pub(super) fn short_side(self) -> i32 {
        self.width().min(self.height())
    }

    pub(super) fn area(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    /// The first place on an axis, and the one after the last.
    pub(super) fn span(self, axis: usize) -> (i32, i32) {
        if axis == 0 { (self.low.x, self.high.x + 1) } else { (self.low.y, self.high.y + 1) }
    }

    /// The pixels of the column or row that is `at` on an axis.
    pub(super) fn line(self, axis: usize, at: i32) -> impl Iterator<Item = Pixel> {
        let (first, end) = self.span(1 - axis);
        (first..end).map(move |across| Pixel::on_axis(axis, at, across))
    }

    #[inline]
    pub(super) fn contains(self, Pixel { x, y }: Pixel) -> bool {
        x >= self.low.x && x <= self.high.x && y >= self.low.y && y <= self.high.y
    }

    pub(super) fn grown(self, margin: i32) -> Self {
        Self { low: self.low - Pixel::new(margin, margin), high: self.high + Pixel::new(margin, margin) }
    }

    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            low: Pixel::new(self.low.x.min(other.low.x), self.low.y.min(other.low.y)),
            high: Pixel::new(self.high.x.max(other.high.x), self.high.y.max(other.high.y)),
        }
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self {
            low: Pixel::new(self.low.x.max(other.low.x), self.low.y.max(other.low.y)),
            high: Pixel::new(self.high.x.min(other.high.x), self.high.y.min(other.high.y)),
        }
    }

    /// In reading order.
    pub(super) fn pixels(self) -> impl Iterator<Item = Pixel> + Clone {
        (self.low.y..self.high.y + 1).flat_map(move |y| (self.low.x..self.high.x + 1).map(move |x| Pixel::new(x, y)))
    }
}

/// A value for each pixel of a box.
#[derive(Clone, PartialEq)]
pub(super) struct Raster<T> {
    pub(super) bounds: PixelBox,
    pub(super) values: Vec<T>,
}

impl<T: Copy + Default> Raster<T> {
    pub(super) fn blank(bounds: PixelBox) -> Self {
        Self { bounds, values: vec![T::default(); bounds.area()] }
    }

    pub(super) fn from_fn(bounds: PixelBox, mut value: impl FnMut(Pixel) -> T) -> Self {
        let mut values = Vec::with_capacity(bounds.area());
        for y in bounds.low.y..=bounds.high.y {
            values.extend((bounds.low.x..bounds.high.x + 1).map(|x| value(Pixel::new(x, y))));
        }
        Self { bounds, values }
    }

    pub(super) fn map<U>(&self, change: impl FnMut(T) -> U) -> Raster<U> {
        Raster { bounds: self.bounds, values: self.values.iter().copied().map(change).collect() }
    }

    /// Beyond the box, every value is zero or false.
    #[inline]
    pub(super) fn get(&self, pixel: Pixel) -> T {
        if self.bounds.contains(pixel) { self[pixel] } else { T::default() }
    }

    #[inline]
    fn offset(&self, pixel: Pixel) -> usize {
        let PixelBox { low, high } = self.bounds;
        (pixel.y - low.y) as usize * (high.x - low.x + 1) as usize + (pixel.x - low.x) as usize
    }
}

impl<T: Copy + Default> Index<Pixel> for Raster<T> {
    type Output = T;

    #[inline]
    fn index(&self, pixel: Pixel) -> &T {
        &self.values[self.offset(pixel)]
    }
}

impl<T: Copy + Default> IndexMut<Pixel> for Raster<T> {
    #[inline]
    fn index_mut(&mut self, pixel: Pixel) -> &mut T {
        let offset = self.offset(pixel);
        &mut self.values[offset]
    }
}

impl Raster<bool> {
    /// Without its blank margin; None if that is all of it.
    pub(super) fn cropped(&self) -> Option<Self> {
        let bounds = self.bounds.pixels().filter(|&pixel| self[pixel]).map(PixelBox::at).reduce(PixelBox::union)?;
        Some(Self::from_fn(bounds, |pixel| self[pixel]))
    }

    pub(super) fn count(&self) -> usize {
        self.values.iter().filter(|&&is_set| is_set).count()
    }

    /// How far each pixel is from the nearest that is set.
    pub(super) fn distances(&self) -> Raster<f32> {
        let mut values = Vec::with_capacity(self.values.len());
        Original::clearances(&self.values, self.bounds.width() as usize, &mut |row| values.extend_from_slice(row));
        Raster { bounds: self.bounds, values }
    }

    /// All that can be reached from `start` by steps up, down, left and right onto passable pixels.
    pub(super) fn flood(bounds: PixelBox, start: Pixel, is_passable: &dyn Fn(Pixel) -> bool) -> Self {
        Self::flood_within(bounds, start, u32::MAX, is_passable)
    }

    /// The same, in at most `steps`.
    pub(super) fn flood_within(
        bounds: PixelBox,
        start: Pixel,
        steps: u32,
        is_passable: &dyn Fn(Pixel) -> bool,
    ) -> Self {
        let (mut reached, mut waiting) = (Self::blank(bounds), VecDeque::from([(start, 0)]));
        reached[start] = true;
        while let Some((pixel, taken)) = waiting.pop_front().filter(|&(_, taken)| taken < steps) {
            for next in beside(pixel) {
                if bounds.contains(next) && !reached[next] && is_passable(next) {
                    reached[next] = true;
                    waiting.push_back((next, taken + 1));
                }
            }
        }
        reached
    }

    /// The nearest pixel that is set, up to `reach` columns and rows away.
    pub(super) fn nearest(&self, pixel: Pixel, reach: i32) -> Option<Pixel> {
        let near = PixelBox::at(pixel).grown(reach).intersection(self.bounds).pixels().filter(|&near| self[near]);
        near.min_by(|&a, &b| distance(a, pixel).total_cmp(&distance(b, pixel)))
    }
}

/// One value for each square of `side` pixels.
pub(super) fn pooled<T: Copy + Default>(bounds: PixelBox, side: i32, pool: impl Fn(PixelBox) -> T) -> Raster<T> {
    let count = |length: i32| (length as u32).div_ceil(side as u32);
    Raster::from_fn(PixelBox::of_size(count(bounds.width()), count(bounds.height())), |Pixel { x, y }| {
        let low = Pixel::new(x * side, y * side);
        pool(PixelBox { low, high: low + Pixel::new(side - 1, side - 1) }.intersection(bounds))
    })
}
