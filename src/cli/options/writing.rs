//! The options that say where to write, and in what format.

use std::path::{Path, PathBuf};

use clap::Args;
use color_eyre::Result;

use crate::cli::console::{Console, watched};
use crate::cli::values;
use crate::disk::{self, Written};
use crate::progress::Progress;
use crate::render::picture::Scene;
use crate::world::Maze;

#[derive(Args)]
#[command(next_help_heading = "Writing")]
pub(in crate::cli) struct Writing {
    /// The file to write; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format to write [default: what the extension says]
    #[arg(long, value_name = "FORMAT", value_parser = values::writable_format())]
    format: Option<&'static str>,
}

impl Writing {
    pub(in crate::cli) fn is_asked_for(&self) -> bool {
        self.output.is_some() || self.format.is_some()
    }

    pub(in crate::cli) fn is_to_file(&self) -> bool {
        self.output.as_deref().is_some_and(|path| !disk::is_stream(path))
    }

    pub(in crate::cli) fn is_animation(&self) -> bool {
        self.format.map_or_else(|| disk::extension(self.path()).as_deref() == Some("gif"), |format| format == "gif")
    }

    pub(in crate::cli) fn write(&self, maze: &Maze, scene: Option<&Scene>, console: &Console) -> Result<()> {
        let export = || disk::export(self.path(), self.format, maze, scene, console.ascii);
        // A progress bar would tear what is being printed.
        let note = if self.is_to_file() { watched("Writing", |_| export()) } else { export() }?;
        note.inspect(|note| console.note(note));
        Ok(())
    }

    pub(in crate::cli) fn animate(
        &self,
        draw: impl FnOnce(&Progress) -> Result<Written>,
        console: &Console,
    ) -> Result<()> {
        disk::write(self.path(), watched("Animating", draw))?.inspect(|note| console.note(note));
        Ok(())
    }

    fn path(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new("-"))
    }
}
