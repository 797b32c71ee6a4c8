//! Pictures of mazes. `exact` reads hedgerow's own, `clean` the tidy rectangles, and `scan` all the rest.

mod clean;
mod decode;
mod doubt;
mod exact;
mod lattice;
mod raster;
mod reduce;
mod scan;
mod shades;
mod tiled;

use image::RgbaImage;

use super::{Claim, Content, Draft, Format, ParseError, Writer};
use crate::world::{Kind, Maze};
use clean::CleanPicture;
use decode::decode;
use doubt::Doubt;
use scan::Scan;
use tiled::{Grain, TiledPicture};

pub(super) static FORMAT: Format = Format {
    name: "image",
    summary: "a drawing, scan or photograph of a maze",
    takes: &[],
    recognise: |content| Claim::sure_if(decode::is_picture(content.bytes)),
    read,
    writer: Some(Writer {
        extensions: &["png"],
        kinds: &[Kind::Tiles, Kind::Walls],
        fit: exact::fit,
        write: exact::write,
    }),
};

/// The pixels of the picture that a maze was read from.
pub(crate) fn original_picture(maze: &Maze) -> Option<RgbaImage> {
    decode(&maze.original()?.bytes).ok()
}

/// The reader has reduced it already.
pub(crate) fn reduce_picture(_: &Maze) -> Option<Maze> {
    None
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let picture = decode(content.bytes)?;
    if let Some((draft, placement)) = exact::read(&picture) {
        return tiled::place(draft, placement, content);
    }
    let tiled = tile(&picture, content)?;
    drop(picture);
    tiled.into_draft(content)
}

/// The clean reading wherever it is right, since that is exact. Otherwise the scan.
fn tile(picture: &RgbaImage, content: &Content) -> Result<TiledPicture, ParseError> {
    let given = tiled::given_pixels(content);
    let cut = match shades::threshold(picture) {
        Ok(cut) => cut,
        Err(blank) => return Scan::new(picture, given).ok_or(blank)?.into_tiled(),
    };
    let scale = scan::usual_scale(picture) as i32;
    let is_fine = lattice::widths(&cut.walls).is_none_or(|(_, corridor)| corridor < 3 * scale);
    let clean =
        (cut.is_two_tone || cut.is_map || is_fine && scale == 1).then(|| CleanPicture::new(&cut)).transpose()?;
    let is_evident = |clean: &CleanPicture| {
        let is_too_fine_to_scan = cut.is_two_tone && is_fine && (clean.has_outer_wall || scale > 1);
        cut.is_map || clean.has_two_ways_in || is_too_fine_to_scan
    };
    let scan = if clean.as_ref().is_some_and(is_evident) { None } else { Scan::new(picture, given) };
    let Some(scan) = scan else { return Ok(clean.map_or_else(|| CleanPicture::new(&cut), Ok)?.tiled) };
    let (has_same_walls, is_open_paper) = (scan.has_walls_in(cut.walls.bounds), scan.is_open_paper());
    let scan = scan.into_tiled()?;
    let is_answer = scan.refusal(content).is_none();
    let Some(CleanPicture { tiled: clean, .. }) = clean.filter(|_| cut.is_two_tone) else {
        // A maze of very few cells is too plain for the scan to know it.
        let clean = (!is_answer && scale == 1).then(|| CleanPicture::new(&cut)).transpose()?;
        let clean = clean.filter(|clean| clean.has_two_ways_in && clean.tiled.grain == Grain::Lattice);
        return Ok(clean.map_or(scan, |clean| clean.tiled));
    };
    let is_lattice = clean.grain == Grain::Lattice;
    let ends = [0, 1].map(|role| given[role].or(cut.dots.map(|dots| dots[role])));
    let is_right = match is_answer {
        true if is_open_paper => is_lattice && clean.joins(ends),
        true => has_same_walls && (is_lattice || scan.grain != Grain::Lattice) && clean.joins(ends),
        false => {
            is_lattice && has_same_walls && clean.refusal(content).is_none()
                || is_lattice
                    && !clean.doubts.contains(&Doubt::NoOpening)
                    && scan.doubts.iter().any(|doubt| doubt.is_grave())
        }
    };
    Ok(if is_right { clean } else { scan })
}
