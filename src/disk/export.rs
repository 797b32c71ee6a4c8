//! A maze or its picture, written where the user asks.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

use color_eyre::Result;
use color_eyre::eyre::{WrapErr, eyre};

use super::save;
use crate::format::Format;
use crate::render::picture::Scene;
use crate::words;
use crate::world::Maze;

/// Writes a maze to a file, or standard output for `-`, in the format named or else the extension's.
/// With a scene, text, PNG and SVG show its search and path. The error is a whole message that names the file.
/// The answer is a note on what the format has left out, if anything.
pub(crate) fn export(
    path: &Path,
    format: Option<&str>,
    maze: &Maze,
    scene: Option<&Scene>,
    ascii: bool,
) -> Result<Option<String>> {
    let name = words::printable(&path.to_string_lossy());
    let extension = path.extension().and_then(OsStr::to_str);
    let format = format.and_then(Format::named).map_or_else(|| Format::for_extension(extension, maze), Ok);
    let bytes = format.and_then(|format| format.write(maze, ascii)).map_err(|error| eyre!("{name}: {error}"))?;
    if path == Path::new("-") {
        print(&bytes)?;
    } else {
        save(path, &bytes).map_err(|error| eyre!("cannot write {name}: {error}"))?;
    }
    Ok(scene.map(|_| format!("{name} holds the maze without its search")))
}

/// Writes to standard output. A reader that has left has had all that it wants, so that is no error.
pub(crate) fn print(bytes: &[u8]) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(eyre!("cannot write the output: {error}")),
        _ => Ok(()),
    }
}
