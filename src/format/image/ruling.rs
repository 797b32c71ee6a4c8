//! The thin lines that a plot or a map editor rules between all its tiles. They are neither walls nor ways.

use std::collections::HashMap;
use std::ops::Range;

use image::{Rgba, RgbaImage};

const THICKEST: usize = 3;
/// Fewer lines than this may be walls and a frame.
const FEWEST: usize = 4;

/// A stretch of one colour along a column or a row.
type Run = (Rgba<u8>, Range<u32>);

/// Paints over the lines, if they are of one colour, evenly spaced, and run right across in both directions.
pub(super) fn erase(picture: &mut RgbaImage) {
    let Some(across) = lines(picture, false) else { return };
    let Some(down) = lines(picture, true).filter(|down| down.0.0 == across.0.0) else { return };
    for (is_upright, ((_, run), lines)) in [(false, across), (true, down)] {
        for (index, line) in lines.into_iter().enumerate() {
            let from = if index == 0 { line.end } else { line.start - 1 };
            for (at, along) in line.flat_map(|at| run.clone().map(move |along| (at, along))) {
                picture[place(is_upright, at, along)] = picture[place(is_upright, from, along)];
            }
        }
    }
}

fn place(is_upright: bool, line: u32, along: u32) -> (u32, u32) {
    if is_upright { (line, along) } else { (along, line) }
}

/// The run that the most thin lines share, and the columns or rows of each.
fn lines(picture: &RgbaImage, is_upright: bool) -> Option<(Run, Vec<Range<u32>>)> {
    let (length, count) = place(is_upright, picture.height(), picture.width());
    let longest_run = |line: u32| {
        let pixels = Vec::from_iter((0..length).map(|along| picture[place(is_upright, line, along)]));
        let runs = pixels.chunk_by(|a, b| a == b).scan(0, |end, run| {
            *end += run.len() as u32;
            Some((run[0], *end - run.len() as u32..*end))
        });
        runs.max_by_key(|run| run.1.len()).filter(|run| run.1.len() as u32 * 2 > length)
    };
    let runs = Vec::from_iter((0..count).map(|line| (line, longest_run(line))));
    let mut thin = HashMap::<Run, Vec<Range<u32>>>::new();
    for band in runs.chunk_by(|a, b| a.1 == b.1).filter(|band| band.len() <= THICKEST) {
        if let (first, Some(run)) = band[0].clone() {
            thin.entry(run).or_default().push(first..first + band.len() as u32);
        }
    }
    let (run, lines) = thin.into_iter().max_by_key(|(_, lines)| (lines.len(), lines[0].start))?;
    let gaps = || lines.windows(2).map(|two| two[1].start - two[0].end);
    let (narrowest, widest) = (gaps().min()?, gaps().max()?);
    (lines.len() >= FEWEST && narrowest as usize > THICKEST && widest - narrowest <= 2).then_some((run, lines))
}
