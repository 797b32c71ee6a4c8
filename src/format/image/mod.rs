//! Pictures of mazes. `exact` reads hedgerow's own, `clean` the tidy rectangles, and `scan` all the rest.

mod clean;
mod decode;
mod doubt;
mod exact;
mod lattice;
#[cfg(feature = "photos")]
mod scan;
mod shades;
mod tiled;

use image::RgbaImage;

use super::{Claim, Content, Draft, Format, ParseError, Writer};
use crate::world::{Kind, Maze};
use clean::CleanPicture;
use decode::decode;
#[cfg(feature = "app")]
pub(crate) use scan::reduce_picture;
use tiled::TiledPicture;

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

fn read(content: &Content) -> Result<Draft, ParseError> {
    let picture = decode(content.bytes)?;
    if let Some((draft, placement)) = exact::read(&picture) {
        return tiled::place(draft, placement, content);
    }
    let tiled = tile(&picture, content)?;
    drop(picture);
    tiled.into_draft(content)
}

#[cfg(not(feature = "photos"))]
fn tile(picture: &RgbaImage, _: &Content) -> Result<TiledPicture, ParseError> {
    Ok(CleanPicture::new(&shades::threshold(picture)?)?.tiled)
}

/// The clean reading wherever it is right, since that is exact and its tiles are few. Otherwise the scan.
#[cfg(feature = "photos")]
fn tile(picture: &RgbaImage, content: &Content) -> Result<TiledPicture, ParseError> {
    use doubt::Doubt;
    use tiled::EndRule;

    let scan = || scan::Scan::new(picture, tiled::given_pixels(content));
    let cut = match shades::threshold(picture) {
        Ok(cut) => cut,
        Err(blank) => return scan().ok_or(blank)?.into_tiled(),
    };
    let scale = scan::usual_scale(picture) as usize;
    let two_tone = cut.is_two_tone.then(|| CleanPicture::new(&cut)).transpose()?;
    let is_evident = |clean: &CleanPicture| {
        let is_too_fine_to_scan = || (clean.has_outer_wall || scale > 1) && clean::mean_run(&cut.bitmap) < 4 * scale;
        clean.has_two_ways_in() || is_too_fine_to_scan()
    };
    let scan = if two_tone.as_ref().is_some_and(is_evident) { None } else { scan() };
    let clean = || two_tone.map_or_else(|| CleanPicture::new(&cut), Ok);
    let Some(scan) = scan else { return Ok(clean()?.tiled) };
    let has_same_walls = scan.has_walls_of(&cut.bitmap, cut.is_two_tone);
    let is_fallback = cut.is_two_tone && !scan.is_convincing();
    if !has_same_walls && !is_fallback {
        return scan.into_tiled();
    }
    let mut clean = clean()?;
    let has_no_wall = scan.doubts().iter().any(|doubt| matches!(doubt, Doubt::NoOuterWall | Doubt::OpenPaper));
    let has_new_markers = cut.dots.is_none() && scan.ends().iter().flatten().any(|(_, rule)| *rule == EndRule::Marker);
    let has_same_ends = cut.dots.is_some() || scan.openings() == clean.openings;
    // A tile for each pixel of a large photograph would be slow, and no more exact.
    let is_small = scale == 1 || clean.is_lattice || !content.bytes.starts_with(&[0xff, 0xd8]);
    let is_right = if is_fallback {
        clean.has_outer_wall || clean.is_lattice || has_no_wall
    } else {
        clean.has_outer_wall && has_same_ends
    };
    if !is_right || has_new_markers || !is_small {
        return scan.into_tiled();
    }
    if scan.is_convincing() && cut.dots.is_none() {
        clean.tiled.ends[1] = scan.ends()[1].filter(|(_, rule)| *rule == EndRule::Middle);
        clean.tiled.doubts = scan.doubts().to_vec();
    } else if !clean.has_outer_wall && cut.dots.is_some() && !clean.is_lattice {
        clean.tiled.doubts.push(Doubt::OpenPaper);
    }
    Ok(clean.tiled)
}
