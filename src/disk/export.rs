use std::path::Path;

use color_eyre::Result;

use crate::render::picture::Scene;
use crate::world::Maze;

/// Writes a maze to a file, or standard output for `-`, in the format named or else the extension's.
/// With a scene, text, PNG and SVG show its search and path. The error is a whole message that names the file.
pub(crate) fn export(
    _path: &Path,
    _format: Option<&str>,
    _maze: &Maze,
    _scene: Option<&Scene>,
    _ascii: bool,
) -> Result<()> {
    todo!()
}
