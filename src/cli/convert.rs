//! `hedgerow convert`.

use std::path::PathBuf;

use clap::Args;
use color_eyre::Result;

use super::console::Console;
use super::exit::Exit;
use super::options::{Reading, RouteFlags, Writing};

const EXAMPLES: &str = "\
Examples:
  hedgerow convert scan.png -o maze.txt
  hedgerow convert maze.txt --format wall-list
  hedgerow convert roads.csv --from Mill --to Quay -o roads.maze";

/// Write a maze in another format
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Convert {
    /// The maze; - is standard input
    file: PathBuf,
    #[command(flatten)]
    writing: Writing,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    route: RouteFlags,
}

impl Convert {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        self.writing.write(&self.reading.open(&self.file, &self.route, console)?.maze, None, console)?;
        Ok(Exit::Done)
    }
}
