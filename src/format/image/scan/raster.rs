//! Rectangles of values that keep their place on the picture, and the filters of `imageproc` on them.

use std::ops::{Index, IndexMut};

use image::{GrayImage, Luma};
use imageproc::distance_transform::euclidean_squared_distance_transform;
use imageproc::region_labelling::{Connectivity, connected_components};

pub(super) type Pixel = imageproc::point::Point<i32>;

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
        Self { bounds, values: vec![T::default(); bounds.width() as usize * bounds.height() as usize] }
    }

    pub(super) fn from_fn(bounds: PixelBox, mut value: impl FnMut(Pixel) -> T) -> Self {
        let mut values = Vec::with_capacity(bounds.width() as usize * bounds.height() as usize);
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

impl<T: Copy + Default + Into<u8>> Raster<T> {
    pub(super) fn to_image(&self) -> GrayImage {
        let (width, height) = (self.bounds.width() as u32, self.bounds.height() as u32);
        GrayImage::from_vec(width, height, self.map(Into::into).values).expect("there is a value for each pixel")
    }

    /// How far each pixel is from the nearest that is not zero.
    pub(super) fn distances(&self) -> Raster<f32> {
        let squares = euclidean_squared_distance_transform(&self.to_image());
        Raster { bounds: self.bounds, values: squares.iter().map(|&square| (square as f32).sqrt()).collect() }
    }

    /// The connected patches of each value but zero.
    pub(super) fn blobs(&self, connectivity: Connectivity) -> Blobs {
        // The labeller needs at least one pixel of background.
        let padded = Raster::from_fn(self.bounds.grown(1), |pixel| self.get(pixel));
        let values = connected_components(&padded.to_image(), connectivity, Luma([0])).into_raw();
        let (labels, mut list) = (Raster { bounds: padded.bounds, values }, Vec::<Blob>::new());
        self.bounds.pixels().filter(|&pixel| labels[pixel] > 0).for_each(|pixel| {
            let label = labels[pixel];
            if label as usize > list.len() {
                list.push(Blob { label, bounds: PixelBox::at(pixel), area: 0, perimeter: 0, edge: Vec::new() });
            }
            let blob = &mut list[label as usize - 1];
            let sides = beside(pixel).into_iter().filter(|&next| labels[next] != label).count() as u32;
            blob.area += 1;
            if sides > 0 {
                blob.perimeter += sides;
                blob.bounds = blob.bounds.union(PixelBox::at(pixel));
                blob.edge.push(pixel);
            }
        });
        Blobs { labels, list }
    }
}

impl Raster<bool> {
    /// All that can be reached from `start` by steps up, down, left and right onto passable pixels.
    pub(super) fn flood(bounds: PixelBox, start: Pixel, is_passable: impl Fn(Pixel) -> bool) -> Self {
        let (mut reached, mut waiting) = (Self::blank(bounds), vec![start]);
        reached[start] = true;
        while let Some(pixel) = waiting.pop() {
            for next in beside(pixel) {
                if bounds.contains(next) && !reached[next] && is_passable(next) {
                    reached[next] = true;
                    waiting.push(next);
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

/// A connected patch of pixels.
pub(super) struct Blob {
    /// From 1, in reading order.
    pub(super) label: u32,
    pub(super) bounds: PixelBox,
    pub(super) area: u32,
    /// In sides of pixels, so that it is twice the length of a line, however thick.
    pub(super) perimeter: u32,
    pub(super) edge: Vec<Pixel>,
}

pub(super) struct Blobs {
    /// 0 where there is no blob.
    pub(super) labels: Raster<u32>,
    pub(super) list: Vec<Blob>,
}

impl Blobs {
    pub(super) fn pixels<'a>(&'a self, blob: &'a Blob) -> impl Iterator<Item = Pixel> + Clone + 'a {
        blob.bounds.pixels().filter(|&pixel| self.labels[pixel] == blob.label)
    }

    /// The pixels of `bounds` that belong to the blobs wanted.
    pub(super) fn mask(&self, bounds: PixelBox, is_wanted: impl Fn(&Blob) -> bool) -> Raster<bool> {
        let wanted: Vec<bool> = [false].into_iter().chain(self.list.iter().map(is_wanted)).collect();
        Raster::from_fn(bounds, |pixel| wanted[self.labels.get(pixel) as usize])
    }
}
