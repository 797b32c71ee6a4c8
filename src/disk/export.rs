//! A maze or its picture, written where the user asks.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::path::Path;

use color_eyre::Result;
use color_eyre::eyre::{WrapErr, eyre};

use super::{inputs, save};
use crate::format::{Format, original_picture};
use crate::render::picture::{self, Drawing, Lettering, Scene};
use crate::words;
use crate::world::{Kind, Maze};

/// A way to show a maze and its search. Unlike a `Format`, it is not meant to be opened again.
pub(crate) struct Picture {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    /// Takes whether to keep to ASCII.
    draw: fn(&Maze, &Scene, bool) -> Result<Written>,
}

/// A file's bytes, and what they leave out.
pub(crate) type Written = (Vec<u8>, Option<String>);

pub(crate) static PICTURES: [&Picture; 5] = [&SVG, &PNG, &PDF, &GIF, &TEXT];

static SVG: Picture = Picture {
    name: "svg",
    summary: "a picture to print, as SVG",
    draw: |maze, scene, _| drawn(&picture::draw(maze, scene)?.with_any_font(), Drawing::svg),
};
static PNG: Picture = Picture {
    name: "picture",
    summary: "a picture to print, as PNG",
    draw: |maze, scene, _| drawn(&picture::draw(maze, scene)?, Drawing::png),
};
static PDF: Picture = Picture {
    name: "pdf",
    summary: "a picture to print, as PDF",
    draw: |maze, scene, _| drawn(&picture::draw(maze, scene)?, Drawing::pdf),
};
/// An animation needs more than one scene, so the commands that have them draw it themselves.
static GIF: Picture = Picture {
    name: "gif",
    summary: "an animation of the search or the carving",
    draw: |_, _, _| Err(eyre!("there is nothing to animate; solve animates a search, and generate a carving")),
};
static TEXT: Picture = Picture {
    name: "text",
    summary: "a picture in characters, with the search",
    draw: |maze, scene, ascii| {
        Ok((Lettering { ascii, coloured: false }.page(maze, scene).into_bytes(), Lettering::omission(scene)))
    },
};

fn drawn(drawing: &Drawing, encode: fn(&Drawing) -> Result<Vec<u8>>) -> Result<Written> {
    Ok((encode(drawing)?, drawing.omission()))
}

/// Writes a maze to a file, or standard output for `-`, in the format named or else the extension's.
/// With a scene, text, PNG, SVG and PDF show its search and path. The error is a whole message that names the file.
/// The answer is a note on what the format has left out, if anything.
pub(crate) fn export(
    path: &Path,
    format: Option<&str>,
    maze: &Maze,
    scene: Option<&Scene>,
    ascii: bool,
) -> Result<Option<String>> {
    let note = write(path, encode(path, format, maze, scene, ascii))?;
    Ok(note.or_else(|| stand_in(path, format, maze).filter(|_| scene.is_none())))
}

/// A sentence on why the maze is written in a format that its extension does not suggest. Nothing is lost by that.
pub(crate) fn stand_in(path: &Path, format: Option<&str>, maze: &Maze) -> Option<String> {
    let extension = extension(path).filter(|extension| extension == "txt" && format.is_none())?;
    format_for(path, None, maze)?.stands_in(Some(&extension))
}

/// The bytes that `export` would write.
pub(crate) fn encode(
    path: &Path,
    format: Option<&str>,
    maze: &Maze,
    scene: Option<&Scene>,
    ascii: bool,
) -> Result<Written> {
    let extension = extension(path);
    if let Some(drawn) = scene.and_then(|scene| on_original(format, extension.as_deref(), maze, scene)) {
        return Ok((drawn?, None));
    }
    match picture_for(format, extension.as_deref(), maze, scene.is_some()) {
        Some(picture) => (picture.draw)(maze, scene.unwrap_or(&Scene::default()), ascii),
        None => bare(format, extension.as_deref(), maze, scene.is_some(), ascii),
    }
}

/// The route on the picture that the maze was read from, if it has one and nothing else is asked for.
fn on_original(format: Option<&str>, extension: Option<&str>, maze: &Maze, scene: &Scene) -> Option<Result<Vec<u8>>> {
    let format = match (format, extension) {
        (None | Some("image"), Some("jpg" | "jpeg")) => image::ImageFormat::Jpeg,
        (Some("image"), _) | (None, Some("png")) => image::ImageFormat::Png,
        _ => return None,
    };
    if scene.needs_search || scene.current.is_some() {
        return None;
    }
    let drawn = picture::draw_on_original(original_picture(maze)?, maze, &scene.path, format);
    Some(drawn.map_err(Into::into))
}

/// Sends bytes to a file, or standard output for `-`, and passes their note on. Any error names the file.
pub(crate) fn write(path: &Path, written: Result<Written>) -> Result<Option<String>> {
    let is_printed = super::is_stream(path);
    let name = if is_printed { "standard output".to_owned() } else { words::printable(&path.to_string_lossy()) };
    let (bytes, note) = written.wrap_err_with(|| format!("cannot write {name}"))?;
    if is_printed {
        print(&bytes)?;
    } else {
        save(path, &bytes).wrap_err_with(|| format!("cannot write {name}"))?;
    }
    Ok(note)
}

/// In lower case.
pub(crate) fn extension(path: &Path) -> Option<String> {
    path.extension().map(|extension| extension.to_string_lossy().to_lowercase())
}

/// The extension for files in the format or picture of this name.
pub(crate) fn extension_for(format: &'static str) -> &'static str {
    match format {
        "picture" => "png",
        "svg" | "pdf" | "gif" => format,
        _ => Format::named(format).and_then(Format::extension).unwrap_or("txt"),
    }
}

/// The format that `export` gives a maze alone; none for a picture, which does not open again.
pub(crate) fn format_for(path: &Path, format: Option<&str>, maze: &Maze) -> Option<&'static Format> {
    let extension = extension(path);
    match (picture_for(format, extension.as_deref(), maze, false), format) {
        (Some(_), _) => None,
        (_, Some(name)) => Format::named(name),
        _ => Format::for_extension(extension.as_deref(), maze).ok(),
    }
}

/// Text and PNG are pictures only when there is a search to show; otherwise they open again, which no PNG of a shape could.
fn picture_for(
    format: Option<&str>,
    extension: Option<&str>,
    maze: &Maze,
    has_scene: bool,
) -> Option<&'static Picture> {
    match (format, extension) {
        (None, Some("png")) if maze.world().kind() == Kind::Shaped => Some(&PNG),
        (Some("image"), _) | (None, Some("png")) if has_scene => Some(&PNG),
        (None, Some("txt") | None) if has_scene => Some(&TEXT),
        (None, Some("svg")) => Some(&SVG),
        (None, Some("pdf")) => Some(&PDF),
        _ => PICTURES.into_iter().find(|picture| Some(picture.name) == format),
    }
}

/// The maze alone, in a format that opens again.
fn bare(format: Option<&str>, extension: Option<&str>, maze: &Maze, has_scene: bool, ascii: bool) -> Result<Written> {
    let format = format.and_then(Format::named).map_or_else(|| Format::for_extension(extension, maze), Ok);
    let advised = |error| eyre!("{error}; for a picture, use .svg or --format picture");
    let (format, bytes) = format.and_then(|format| Ok((format, format.write(maze, ascii)?))).map_err(advised)?;
    let search =
        has_scene.then(|| format!("{} leaves out the search, which .txt, .png, .svg and .pdf show", format.name));
    Ok((bytes, search.into_iter().chain(format.omits(maze)).reduce(|first, second| format!("{first}; {second}"))))
}

/// Writes to standard output. A reader that has left has had all that it wants, so that is no error.
pub(crate) fn print(bytes: &[u8]) -> Result<()> {
    let mut output = io::stdout().lock();
    let redirected = output.as_fd().try_clone_to_owned().and_then(|output| File::from(output).metadata());
    let allowed = redirected.map_or(Ok(()), |file| inputs::check(&file));
    match allowed.and_then(|()| output.write_all(bytes)).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error).wrap_err("cannot write the output"),
        _ => Ok(()),
    }
}
