//! Walls that lie on an upright lattice, as one tile for each wall, post and cell.

use super::raster::{Pixel, PixelBox, Raster, beside};
use crate::format::numbers::gcd;

pub(super) struct Lattice {
    /// The first pixel of each column of tiles and then the one after the last, and the same for the rows.
    pub(super) edges: [Vec<i32>; 2],
    pub(super) floor: Raster<bool>,
}

impl Lattice {
    /// `walls` is cropped to the ink. Every tile is checked against its pixels, so a lattice loses no wall.
    pub(super) fn of(walls: &Raster<bool>) -> Option<Self> {
        let bands = bands(walls);
        let exact = |tiles: &dyn Fn(usize) -> usize| {
            let edges = [split(&bands[0], walls.bounds.low.x, tiles), split(&bands[1], walls.bounds.low.y, tiles)];
            Self::sampled(edges, &|tile, _| Some(!walls[tile.low]))
        };
        if bands.iter().all(|bands| alternate(bands)) {
            let are_lines = bands[0][2] * 2 < bands[0][1];
            return exact(&|_| 1).map(|lattice| if are_lines { lattice.with_posts() } else { lattice });
        }
        let (wall, corridor) = widths(walls)?;
        let unit = bands.iter().flatten().fold(0, |unit, &band| gcd(band, unit));
        let is_of_units = unit * 2 >= wall.min(corridor) as usize && (unit > 1 || wall.max(corridor) <= 2);

        let lines = (corridor >= 3).then(|| Self::of_lines(walls, wall, corridor)).flatten();
        lines.or_else(
            || if is_of_units { exact(&|band| band / unit) } else { Self::of_blocks(walls, wall.min(corridor)) },
        )
    }

    /// Lines between cells, however thin, blurred or ragged at the tips.
    fn of_lines(walls: &Raster<bool>, wall: i32, corridor: i32) -> Option<Self> {
        let edges = |axis| {
            // Only a wall that runs along a line of pixels gives it a long run of ink.
            let length =
                |at| runs(walls, axis, at).filter(|run| run.0 && run.1 > wall + corridor / 2).map(|run| run.1).sum();
            let lines = peaks(walls.bounds, axis, &length);
            let least = ((wall + corridor) as f32 / 2.5).max(wall as f32 + 2.0);
            let (first, end) = walls.bounds.span(axis);
            let sides = |centre: f32| [-0.5, 0.5].map(|side| (centre + side * wall as f32).round() as i32);
            let edges = evenly_spaced(&lines, least, f32::MAX, 0.1)?.into_iter().flat_map(sides);
            Some(edges.map(|edge| edge.clamp(first, end)).collect())
        };
        let lattice = Self::sampled([edges(0)?, edges(1)?], &|tile, Pixel { x, y }| match (x % 2, y % 2) {
            (0, 0) => Some(tile.pixels().all(|pixel| !walls[pixel])),
            (1, 1) => is_blank(walls, tile),
            (_, y) => is_gap(walls, tile, y == 0),
        })?;
        Some(lattice.with_posts())
    }

    /// A line may stop short of its post.
    fn with_posts(self) -> Self {
        let floor = &self.floor;
        let is_wall = |tile| floor.bounds.contains(tile) && !floor[tile];
        let is_post_of_wall = |tile: Pixel| (tile.x | tile.y) % 2 == 0 && beside(tile).into_iter().any(is_wall);
        Self { floor: Raster::from_fn(floor.bounds, |tile| floor[tile] && !is_post_of_wall(tile)), ..self }
    }

    /// Squares of about `side` pixels, each all wall or all floor.
    fn of_blocks(walls: &Raster<bool>, side: i32) -> Option<Self> {
        let edges = |axis: usize| {
            let (bounds, back) = (walls.bounds.grown(1), Pixel::on_axis(axis, 1, 0));
            let count =
                |at| bounds.line(axis, at).filter(|&pixel| walls.get(pixel) != walls.get(pixel - back)).count() as i32;
            let (low, high) = bounds.span(axis);
            let counts: Vec<i32> = (low..high).map(count).collect();
            // Blur rounds the corners, which leaves a few changes beside each edge.
            let changes = |at: i32| {
                let at = (at - low) as usize;
                let near = counts[at.saturating_sub(2)..counts.len().min(at + 3)].iter().max().unwrap_or(&0);
                if counts[at] * 3 >= side && counts[at] * 2 > *near { counts[at] } else { 0 }
            };
            let (least, most) = ((0.7 * side as f32).max(3.0), 1.7 * side as f32);
            let edges = evenly_spaced(&peaks(bounds, axis, &changes), least, most, 0.25)?;
            let (first, end) = walls.bounds.span(axis);
            Some(edges.into_iter().map(|edge| (edge as i32).clamp(first, end)).collect())
        };
        Self::sampled([edges(0)?, edges(1)?], &|tile, _| is_blank(walls, tile))
    }

    /// None if `is_open` cannot tell for some tile, given its pixels and its column and row.
    fn sampled(edges: [Vec<i32>; 2], is_open: &dyn Fn(PixelBox, Pixel) -> Option<bool>) -> Option<Self> {
        let [columns, rows] = &edges;
        let bounds = PixelBox::of_size(columns.len() as u32 - 1, rows.len() as u32 - 1);
        let corner = |x: i32, y: i32| Pixel::new(columns[x as usize], rows[y as usize]);
        let mut floor = Raster::blank(bounds);
        for at in bounds.pixels() {
            let tile = PixelBox { low: corner(at.x, at.y), high: corner(at.x + 1, at.y + 1) - Pixel::new(1, 1) };
            floor[at] = (tile.short_side() > 0).then(|| is_open(tile, at))??;
        }
        Some(Self { edges, floor })
    }

    /// Whether each move, from the middle of a tile to that of the next, keeps off these walls.
    pub(super) fn is_clear_of(&self, walls: &Raster<bool>) -> bool {
        let is_clear = |from: Pixel, to: Pixel| {
            let way = || PixelBox { low: self.centre(from), high: self.centre(to) }.pixels();
            !self.floor[from] || !self.floor.get(to) || !way().any(|pixel| walls.get(pixel))
        };
        let steps = [Pixel::new(1, 0), Pixel::new(0, 1)];
        self.floor.bounds.pixels().all(|tile| steps.into_iter().all(|step| is_clear(tile, tile + step)))
    }

    pub(super) fn centre(&self, tile: Pixel) -> Pixel {
        let middle = |axis: usize, at: i32| (self.edges[axis][at as usize] + self.edges[axis][at as usize + 1]) / 2;
        Pixel::new(middle(0, tile.x), middle(1, tile.y))
    }
}

/// Whether the heart of a tile is all paper, or else all ink.
fn is_blank(walls: &Raster<bool>, tile: PixelBox) -> Option<bool> {
    let heart = tile.grown(-(tile.short_side() + 1) / 4);
    let ink = heart.pixels().filter(|&pixel| walls[pixel]).count();
    let area = heart.area();
    (ink * 30 <= area || ink * 10 >= area * 9).then_some(ink * 2 < area)
}

/// Whether the line between two cells is open, or else walled from post to post.
fn is_gap(walls: &Raster<bool>, tile: PixelBox, is_level: bool) -> Option<bool> {
    let axis = usize::from(!is_level);
    let ((first, end), (near, far)) = (tile.span(axis), tile.span(1 - axis));
    let (slack, tip) = (((end - first) / 8).max(1), (end - first + 3) / 6);
    // A hairline across a door in a thick wall is a frame or a grid.
    let is_inked = |&at: &i32| {
        let ink = (near - slack..far + slack).filter(|&across| walls.get(Pixel::on_axis(axis, at, across)));
        ink.count() as i32 > (far - near) / 4
    };
    if (first + tip..end - tip).filter(is_inked).count() as i32 * 10 <= end - first - 2 * tip {
        return Some(true);
    }
    let missing = end - first - (first..end).filter(is_inked).count() as i32;
    (missing <= ((far - near) * 3 / 5).max(2)).then_some(false)
}

/// Whether each run of one column (axis 0) or row (axis 1) is ink, and its length.
fn runs(walls: &Raster<bool>, axis: usize, at: i32) -> impl Iterator<Item = (bool, i32)> {
    let mut pixels = walls.bounds.line(axis, at).map(|pixel| walls[pixel]).peekable();
    std::iter::from_fn(move || {
        let is_ink = pixels.next()?;
        Some((is_ink, 1 + std::iter::from_fn(|| pixels.next_if_eq(&is_ink)).count() as i32))
    })
}

/// The usual width of a wall, and of a corridor. A run is the longer for crossing either at a slant or following it.
pub(super) fn widths(walls: &Raster<bool>) -> Option<(i32, i32)> {
    let mut lengths = [Vec::new(), Vec::new()];
    for axis in 0..2 {
        let (first, end) = walls.bounds.span(axis);
        for at in (first..end).step_by(((end - first) as usize / 256) | 1) {
            runs(walls, axis, at).for_each(|(is_ink, length)| lengths[usize::from(is_ink)].push(length));
        }
    }
    let [paper, ink] = lengths.map(|mut lengths| {
        lengths.sort_unstable();
        // A ragged edge gives many short runs, so they count for less.
        let weight = |length: i32| (length.min(16) as f32).sqrt();
        let mut rest = lengths.iter().map(|&length| weight(length)).sum::<f32>() / 3.0;
        lengths.into_iter().find(|&length| {
            rest -= weight(length);
            rest < 0.0
        })
    });
    ink.zip(paper)
}

/// The centre and the weight of each group of neighbouring columns or rows that have any weight.
fn peaks(bounds: PixelBox, axis: usize, weight: &dyn Fn(i32) -> i32) -> Vec<(f32, f32)> {
    let (first, end) = bounds.span(axis);
    let weights: Vec<(f64, f64)> = (first..end).map(|at| (f64::from(at) + 0.5, weight(at).into())).collect();
    let peak = |group: &[(f64, f64)]| {
        let (moment, total) = group.iter().fold((0.0, 0.0), |sum, (at, weight)| (sum.0 + at * weight, sum.1 + weight));
        ((moment / total) as f32, total as f32)
    };
    weights.split(|&(_, weight)| weight == 0.0).filter(|group| !group.is_empty()).map(peak).collect()
}

/// The fewest evenly spaced places, `least` to `most` apart, that nearly all peaks are within `slack` of a space from.
/// Each place is moved onto its peak.
fn evenly_spaced(peaks: &[(f32, f32)], least: f32, most: f32, slack: f32) -> Option<Vec<f32>> {
    let (first, span) = (peaks.first()?.0, peaks.last()?.0 - peaks[0].0);
    let total: f32 = peaks.iter().map(|peak| peak.1).sum();
    (((span / most).ceil() as usize).max(2)..=(span / least) as usize).find_map(|count| {
        let pitch = span / count as f32;
        let index = |centre: f32| ((centre - first) / pitch).round();
        let is_on = |peak: &&(f32, f32)| (peak.0 - first - index(peak.0) * pitch).abs() <= (slack * pitch).max(0.75);
        (peaks.iter().filter(is_on).map(|peak| peak.1).sum::<f32>() >= 0.97 * total).then(|| {
            let mut places: Vec<f32> = (0..=count).map(|at| first + at as f32 * pitch).collect();
            peaks.iter().filter(is_on).for_each(|peak| places[index(peak.0) as usize] = peak.0);
            places
        })
    })
}

/// The thickness of each run of identical columns, and of identical rows.
fn bands(walls: &Raster<bool>) -> [Vec<usize>; 2] {
    let width = walls.bounds.width() as usize;
    let (mut is_new_column, mut is_new_row, mut above) = (vec![false; width], Vec::new(), &[][..]);
    for row in walls.values.chunks(width) {
        let is_new = row != above;
        if is_new {
            is_new_column[1..].iter_mut().zip(row.windows(2)).for_each(|(is_new, pair)| *is_new |= pair[0] != pair[1]);
        }
        is_new_row.push(is_new);
        above = row;
    }
    [is_new_column, is_new_row].map(|is_new| is_new.chunk_by(|_, &is_new| !is_new).map(<[bool]>::len).collect())
}

/// Whether walls of one thickness take turns with corridors of another. Scaling may have left either a pixel out.
fn alternate(bands: &[usize]) -> bool {
    let [_, inner @ .., _] = bands else { return false };
    let range = |skip| {
        inner.iter().skip(skip).step_by(2).fold((usize::MAX, 0), |(low, high), &band| (band.min(low), band.max(high)))
    };
    let ((narrowest, widest), (thinnest, thickest)) = (range(0), range(1));
    let is_even = narrowest >= 2 && widest == narrowest || narrowest >= 3 && widest.saturating_sub(narrowest) <= 1;
    inner.len() % 2 == 1 && inner.len() > 1 && is_even && thickest.saturating_sub(thinnest) <= 1
}

/// The edges of the tiles, when each band is cut into as many as `tiles` says.
fn split(bands: &[usize], first: i32, tiles: &dyn Fn(usize) -> usize) -> Vec<i32> {
    let (mut edges, mut start) = (vec![first], first);
    for &band in bands {
        let count = tiles(band);
        edges.extend((1..=count).map(|tile| start + (tile * band / count) as i32));
        start += band as i32;
    }
    edges
}
