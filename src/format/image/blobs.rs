//! The connected patches of a raster.

use super::raster::{Pixel, PixelBox, Raster};

/// How many neighbours a pixel has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Adjacency {
    Four,
    Eight,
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
    /// `labels` has a blank border, and each label's parent is no greater than itself.
    fn new(mut labels: Raster<u32>, mut parents: Vec<u32>) -> Self {
        let mut count = 0;
        for label in 1..parents.len() {
            let is_root = parents[label] as usize == label;
            count += u32::from(is_root);
            parents[label] = if is_root { count } else { parents[parents[label] as usize] };
        }
        labels.values.iter_mut().for_each(|label| *label = parents[*label as usize]);
        let (mut list, width) = (Vec::<Blob>::new(), labels.bounds.width() as usize);
        for (at, &label) in labels.values.iter().enumerate().filter(|&(_, &label)| label > 0) {
            let pixel = || labels.bounds.low + Pixel::new((at % width) as i32, (at / width) as i32);
            if label as usize > list.len() {
                list.push(Blob { label, bounds: PixelBox::at(pixel()), area: 0, perimeter: 0, edge: Vec::new() });
            }
            let (blob, differs) = (&mut list[label as usize - 1], |at: usize| u32::from(labels.values[at] != label));
            let sides = differs(at - width) + differs(at - 1) + differs(at + 1) + differs(at + width);
            blob.area += 1;
            if sides > 0 {
                blob.perimeter += sides;
                blob.bounds = blob.bounds.union(PixelBox::at(pixel()));
                blob.edge.push(pixel());
            }
        }
        Self { labels, list }
    }

    pub(super) fn pixels<'a>(&'a self, blob: &'a Blob) -> impl Iterator<Item = Pixel> + Clone + 'a {
        blob.bounds.pixels().filter(|&pixel| self.labels[pixel] == blob.label)
    }

    /// The pixels of `bounds` that belong to the blobs wanted.
    pub(super) fn mask(&self, bounds: PixelBox, is_wanted: impl Fn(&Blob) -> bool) -> Raster<bool> {
        let wanted: Vec<bool> = [false].into_iter().chain(self.list.iter().map(is_wanted)).collect();
        Raster::from_fn(bounds, |pixel| wanted[self.labels.get(pixel) as usize])
    }
}

impl<T: Copy + Default + PartialEq> Raster<T> {
    /// The connected patches of each value but zero.
    pub(super) fn blobs(&self, adjacency: Adjacency) -> Blobs {
        // Each run of one value gets a label, and is united with the runs that it touches in the row above.
        let (mut labels, mut parents) = (Raster::<u32>::blank(self.bounds.grown(1)), vec![0]);
        let (width, reach) = (self.bounds.width() as usize, usize::from(adjacency == Adjacency::Eight));
        for (y, row) in self.values.chunks(width.max(1)).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let (first, end) = (x, x + run.len());
                x = end;
                if run[0] == T::default() {
                    continue;
                }
                let mut label = 0;
                for column in (first.saturating_sub(reach)..width.min(end + reach)).filter(|_| y > 0) {
                    let above = labels.values[y * (width + 2) + column + 1];
                    if above != label && self.values[(y - 1) * width + column] == run[0] {
                        label = unite(&mut parents, above, label);
                    }
                }
                if label == 0 {
                    label = parents.len() as u32;
                    parents.push(label);
                }
                labels.values[(y + 1) * (width + 2) + 1..][first..end].fill(label);
            }
        }
        Blobs::new(labels, parents)
    }
}

/// Joins two sets under the lower root, and returns that. A `label` of 0 is no set yet.
fn unite(parents: &mut [u32], mut other: u32, label: u32) -> u32 {
    while parents[other as usize] != other {
        parents[other as usize] = parents[parents[other as usize] as usize];
        other = parents[other as usize];
    }
    let root = if label == 0 { other } else { other.min(label) };
    parents[other.max(label) as usize] = root;
    root
}
