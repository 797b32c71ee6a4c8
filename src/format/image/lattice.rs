//! One tile for each wall and corridor of a picture in which they are thick and regular.

use std::ops::Range;

use super::shades::Bitmap;
use crate::format::numbers::gcd;

/// The first pixel of each column of tiles, and of each row.
pub(super) fn samples(bitmap: &Bitmap) -> (Vec<usize>, Vec<usize>) {
    let (mut is_new_column, mut is_new_row) = (vec![false; bitmap.width], vec![false; bitmap.height]);
    for (y, is_new_row) in is_new_row.iter_mut().enumerate() {
        let row = bitmap.row(y);
        *is_new_row = y == 0 || row != bitmap.row(y - 1);
        if *is_new_row {
            is_new_column[1..].iter_mut().zip(row.windows(2)).for_each(|(is_new, pair)| *is_new |= pair[0] != pair[1]);
        }
    }
    let every_pixel = || ((0..bitmap.width).collect(), (0..bitmap.height).collect());
    let (columns, rows) = (bands(&is_new_column), bands(&is_new_row));
    if alternate(&columns) && alternate(&rows) {
        return (split(&columns, |_| 1), split(&rows, |_| 1));
    }
    if let Some(unit) = unit(&[columns.as_slice(), &rows].concat()) {
        let tiles = |band| (band + unit / 2) / unit;
        return (split(&columns, tiles), split(&rows, tiles));
    }
    let joined = with_whole_walls(&columns).zip(with_whole_walls(&rows));
    joined.map_or_else(every_pixel, |(columns, rows)| (split(&columns, |_| 1), split(&rows, |_| 1)))
}

/// The pixels of each tile along one side.
pub(super) fn spans(starts: &[usize], end: usize) -> impl Iterator<Item = Range<usize>> {
    starts.iter().zip(starts[1..].iter().copied().chain([end])).map(|(&start, end)| start..end)
}

/// Joins the slivers that the ends and corners of drawn lines cut a thin wall into, if the result is regular.
fn with_whole_walls(bands: &[usize]) -> Option<Vec<usize>> {
    let widest = *bands.iter().max()?;
    let is_sliver = |band: &usize| band * 2 < widest;
    let joined: Vec<usize> = bands.chunk_by(|a, b| is_sliver(a) && is_sliver(b)).map(|run| run.iter().sum()).collect();
    let is_regular =
        |(index, band): (usize, &usize)| if index % 2 == 0 { is_sliver(band) } else { band * 4 >= widest * 3 };
    (widest >= 6 && joined.len() >= 5 && joined.len() % 2 == 1 && joined.iter().enumerate().all(is_regular))
        .then_some(joined)
}

/// The thickness of each run of identical columns or rows.
fn bands(is_new: &[bool]) -> Vec<usize> {
    is_new.chunk_by(|_, &is_new| !is_new).map(<[bool]>::len).collect()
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

/// The side of the squares that the picture is made of, if they are larger than a pixel.
fn unit(bands: &[usize]) -> Option<usize> {
    let (exact, least) = (bands.iter().fold(0, |unit, &band| gcd(band, unit)), *bands.iter().min()?);
    let is_near = |&band: &usize| (band % least).min(least - band % least) <= band.div_ceil(least).min(least / 4);
    if exact > 1 && exact * 2 >= least {
        Some(exact)
    } else {
        Some(least).filter(|_| least >= 4 && bands.iter().all(is_near))
    }
}

/// Where the tiles begin, when each band is cut into as many as `tiles` says.
fn split(bands: &[usize], tiles: impl Fn(usize) -> usize) -> Vec<usize> {
    let (mut starts, mut start) = (Vec::new(), 0);
    for &band in bands {
        let count = tiles(band);
        starts.extend((0..count).map(|tile| start + tile * band / count));
        start += band;
    }
    starts
}
