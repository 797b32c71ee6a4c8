//! The options that say how to read a file.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use color_eyre::Result;

use super::first_given;
use super::route::RouteFlags;
use crate::cli::console::{Console, watched};
use crate::cli::values;
use crate::format::{self, Format, LineRange, Opened, ReadOptions, Travel};
use crate::progress::Progress;
use crate::{disk, words};

#[derive(Args)]
#[command(next_help_heading = "Reading a file")]
pub(in crate::cli) struct Reading {
    /// Read the file in this format, whatever it looks like
    #[arg(long = "as", id = "as", value_name = "FORMAT", value_parser = values::readable_format())]
    format: Option<&'static Format>,
    /// Read only these lines, counted from 1, such as 3-12
    #[arg(long, value_name = "A-B")]
    lines: Option<LineRange>,
    /// What the columns of a list of roads are, such as weight,from,to; - skips one
    #[arg(id = "column-names", long = "columns", value_name = "NAMES", allow_hyphen_values = true)]
    columns: Option<String>,
    /// The file that holds a road map's coordinates
    #[arg(long, value_name = "FILE")]
    pub(in crate::cli) coords: Option<PathBuf>,
    /// The file that gives each node of a road map its estimate, h
    #[arg(long, value_name = "FILE")]
    pub(in crate::cli) estimates: Option<PathBuf>,
    /// Whose roads to take from OpenStreetMap [default: car]
    #[arg(long, value_name = "MODE", value_parser = values::travel())]
    travel: Option<Travel>,
    /// The characters that are walls in a maze of blocks
    #[arg(long, value_name = "CHARS", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    wall: Option<String>,
    /// Each line of an edge list is a one-way road
    #[arg(long)]
    directed: bool,
    /// Each entry of a list or a matrix is a two-way road
    #[arg(long, conflicts_with = "directed")]
    undirected: bool,
}

impl Reading {
    /// One of these options that was given.
    pub(in crate::cli) fn given(&self) -> Option<&'static str> {
        first_given([
            ("--as", self.format.is_some()),
            ("--lines", self.lines.is_some()),
            ("--columns", self.columns.is_some()),
            ("--coords", self.coords.is_some()),
            ("--estimates", self.estimates.is_some()),
            ("--travel", self.travel.is_some()),
            ("--wall", self.wall.is_some()),
            ("--directed", self.directed),
            ("--undirected", self.undirected),
        ])
    }

    pub(in crate::cli) fn options(&self, route: &RouteFlags) -> Result<ReadOptions> {
        let estimates =
            self.estimates.as_deref().map(|file| disk::load_source(file, &Progress::default())).transpose()?;
        Ok(ReadOptions {
            format: self.format.map(|format| format.name),
            lines: self.lines,
            columns: self.columns.clone(),
            wall: self.wall.clone(),
            directed: self.directed,
            undirected: self.undirected,
            travel: self.travel,
            estimates,
            ..route.options()?
        })
    }

    /// Reads a file, and passes its notes on to the user.
    pub(in crate::cli) fn open(&self, file: &Path, route: &RouteFlags, console: &Console) -> Result<Opened> {
        self.open_with(file, &self.options(route)?, console)
    }

    fn open_with(&self, file: &Path, options: &ReadOptions, console: &Console) -> Result<Opened> {
        let input = loading(file, |progress| disk::load(file, self.coords.as_deref(), progress))?;
        let opened = watched("Reading", |_| format::read(&input, options))?;
        opened.notes.iter().for_each(|note| console.note(note));
        Ok(opened)
    }
}

// The file that a command searches, and the way through it.
#[derive(Args)]
pub(in crate::cli) struct Subject {
    /// The maze; - is standard input
    file: PathBuf,
    #[command(flatten)]
    route: RouteFlags,
}

impl Subject {
    /// Under a course, nodes named `S` and `G` are the default endpoints.
    pub(super) fn open_for_course(&self, textbook_ends: bool, reading: &Reading, console: &Console) -> Result<Opened> {
        reading.open_with(&self.file, &ReadOptions { textbook_ends, ..reading.options(&self.route)? }, console)
    }
}

/// Standard input shows no progress: it would disturb whoever is typing, or the program that is filling the pipe.
pub(in crate::cli) fn loading<T>(file: &Path, load: impl FnOnce(&Progress) -> T) -> T {
    if disk::is_stream(file) { load(&Progress::default()) } else { watched("Loading", load) }
}

/// What messages call a file.
pub(in crate::cli) fn called(file: &Path) -> String {
    if disk::is_stream(file) { "standard input".to_owned() } else { words::printable(&file.to_string_lossy()) }
}
