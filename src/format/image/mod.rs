//! Pictures of mazes. `exact` reads hedgerow's own, `clean` the tidy rectangles, and `scan` all the rest.

mod blobs;
mod clean;
mod decode;
mod doubt;
mod exact;
mod lattice;
mod raster;
mod reduce;
mod ruling;
mod scan;
mod shades;
mod tiled;

use image::RgbaImage;

use super::{Claim, Content, Draft, Format, ParseError, ReadError, Source, Writer};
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
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn original_picture(maze: &Maze) -> Option<RgbaImage> {
    decode(&maze.original()?.bytes).ok()
}

/// The pixels of any picture.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn pixels_of(file: &Source) -> Result<RgbaImage, ReadError> {
    decode(&file.bytes).map_err(|error| error.in_file(&file.name, ""))
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let mut picture = decode(content.bytes)?;
    if let Some((draft, placement)) = exact::read(&picture) {
        return tiled::place(draft, placement, content);
    }
    if scan::usual_scale(&picture) == 1 {
        ruling::erase(&mut picture);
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
    let is_fine = lattice::widths(&cut.walls).is_none_or(|(wall, corridor)| corridor < 3 * scale && wall < 6 * scale);
    if !cut.is_two_tone && !cut.is_map && scale > 1 {
        return Scan::new(picture, given).map_or_else(|| Ok(CleanPicture::new(&cut)?.tiled), Scan::into_tiled);
    }
    let CleanPicture { tiled: clean, has_outer_wall, has_two_ways_in } = CleanPicture::new(&cut)?;
    let is_too_fine_to_scan = cut.is_two_tone && is_fine && (has_outer_wall || scale > 1);
    let is_evident = cut.is_map || is_too_fine_to_scan || has_two_ways_in && (cut.is_two_tone || is_fine);
    let Some(scan) = (!is_evident).then(|| Scan::new(picture, given)).flatten() else { return Ok(clean) };

    let (has_same_walls, is_open_paper) = (scan.has_walls_in(cut.walls.bounds), scan.is_open_paper());
    let (scan, is_lattice) = (scan.into_tiled()?, clean.grain == Grain::Lattice);
    let joins_ends = || clean.joins([0, 1].map(|role| given[role].or(cut.dots.map(|dots| dots[role]))));
    let is_clean = match (cut.is_two_tone, scan.refusal(content).is_none()) {
        (false, true) => false,
        // A maze of very few cells is too plain for the scan to know it.
        (false, false) => is_lattice && has_two_ways_in,
        (true, true) if is_open_paper => is_lattice && joins_ends(),
        (true, true) => has_same_walls && (is_lattice || scan.grain != Grain::Lattice) && joins_ends(),
        (true, false) => {
            let is_lost = scan.doubts.iter().any(|doubt| doubt.is_grave()) && !clean.doubts.contains(&Doubt::NoOpening);
            is_lattice && (is_lost || has_same_walls && clean.refusal(content).is_none())
        }
    };
    Ok(if is_clean { clean } else { scan })
}
