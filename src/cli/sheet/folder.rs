//! A set as a folder: a file for each maze, and `key.csv`.
//!
//! The key has each file's checksum. So the next set knows which files are still as they were written, and it
//! replaces or deletes no other. It is refused where one of the others would pass for a maze of its own.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;

use color_eyre::Result;
use color_eyre::eyre::{WrapErr, ensure, eyre};

use crate::cli::options::called;
use crate::format::{self, Input, ReadOptions, Source};
use crate::progress::Progress;
use crate::render::picture::Puzzle;
use crate::world::{Maze, World};
use crate::{disk, words};

const KEY: &str = "key.csv";
const COLUMNS: [&str; 14] = [
    "maze",
    "file",
    "generator",
    "size",
    "loops",
    "seed",
    "start",
    "goal",
    "moves",
    "cost",
    "path",
    "shape",
    "format",
    "checksum",
];
/// The keys of the first release end after `path`.
const FEWEST_COLUMNS: usize = 11;

#[derive(Clone, Copy)]
pub(super) struct Folder<'a> {
    pub(super) path: &'a Path,
    pub(super) format: Option<&'static str>,
    pub(super) ascii: bool,
}

impl Folder<'_> {
    fn extension(&self) -> &str {
        self.format.map_or("txt", disk::extension_for)
    }

    fn encode(&self, maze: &Maze) -> Result<disk::Written> {
        disk::encode(Path::new("-"), self.format, maze, None, self.ascii)
    }

    /// The maze that `solve` finds in this one's file, if the format changes it, as by making each wall a tile.
    pub(super) fn reopened(&self, maze: &Maze) -> Result<Option<Maze>> {
        let format = disk::format_for(Path::new("-"), self.format, maze);
        let Some(format) = format.filter(|_| self.format.is_some()) else { return Ok(None) };
        let main = Source { name: format.name.to_owned(), bytes: format.write(maze, self.ascii)? };
        let options = ReadOptions { format: Some(format.name), ..ReadOptions::default() };
        Ok(Some(format::read(&Input { main, companion: None }, &options)?.maze))
    }

    /// Refuses ends or diagonal moves that were asked for, and that the files would not keep.
    pub(super) fn check_keeps(&self, maze: &Maze, asks_for_ends: bool, asks_for_diagonal: bool) -> Result<()> {
        let (Some(format), Some(reopened)) = (self.format, self.reopened(maze)?) else { return Ok(()) };
        let reversed = Maze::new(maze.world().clone(), maze.goals()[0], vec![maze.start()])?;
        let ends = |maze: &Maze| (maze.start(), maze.goals().to_vec());
        ensure!(
            !asks_for_ends
                || maze.is_goal(maze.start())
                || self.reopened(&reversed)?.as_ref().map(ends) != Some(ends(&reopened)),
            "{format} has no place for a start and goal; leave out --from, --to and --ends, or choose another --format"
        );
        let diagonal = |maze: &Maze| if let World::Tiles(tiles) = maze.world() { Some(tiles.diagonal()) } else { None };
        ensure!(
            !asks_for_diagonal || diagonal(maze).is_none() || diagonal(maze) == diagonal(&reopened),
            "{format} has its own rule for diagonal moves; leave out --diagonal, or choose another --format"
        );
        Ok(())
    }

    /// Writes the whole set or none of it. The answer is its notes.
    pub(super) fn write(&self, puzzles: &[Puzzle], progress: &Progress) -> Result<Vec<String>> {
        let failed = |error: io::Error| eyre!(error).wrap_err(format!("cannot write in {}", called(self.path)));
        let (own, digits) = (self.own_files(), puzzles.len().to_string().len().max(2));
        let mut names: Vec<_> =
            (1..=puzzles.len()).map(|n| format!("maze-{n:0digits$}.{}", self.extension())).collect();
        names.push(KEY.to_owned());
        for name in names.iter().rev().chain(&self.maze_names()) {
            let path = self.path.join(name);
            disk::check_output(&path).wrap_err_with(|| format!("cannot write {}", called(&path)))?;
            ensure!(
                own.contains(name) || path.symlink_metadata().is_err(),
                "{} is not as sheet wrote it, and would be {}; move it, or choose another folder",
                called(&path),
                if names.contains(name) { "lost" } else { "left with no row in the key" }
            );
        }
        // The first maze comes before the folder, so that a format that cannot hold it leaves nothing behind.
        let mut first = Some(self.encode(&puzzles[0].maze)?);
        fs::create_dir_all(self.path).map_err(failed)?;
        let staging = tempfile::Builder::new().prefix(".hedgerow-").tempdir_in(self.path).map_err(failed)?;
        let (mut key, mut notes) = (csv::Writer::from_writer(Vec::new()), Vec::new());
        key.write_record(COLUMNS)?;
        for (number, (puzzle, name)) in (1..).zip(puzzles.iter().zip(&names)) {
            progress.report(number, puzzles.len() as u64)?;
            let (bytes, note) = first.take().map_or_else(|| self.encode(&puzzle.maze), Ok)?;
            fs::write(staging.path().join(name), &bytes).map_err(failed)?;
            key.write_record(self.key_row(number, name, puzzle, &bytes)?)?;
            notes.extend(note);
        }
        fs::write(staging.path().join(KEY), key.into_inner()?).map_err(failed)?;
        own.iter().try_for_each(|name| fs::remove_file(self.path.join(name))).map_err(failed)?;
        let place = |name| fs::rename(staging.path().join(name), self.path.join(name));
        names.iter().rev().try_for_each(place).map_err(failed)?;
        Ok(notes)
    }

    fn key_row(&self, number: u64, name: &str, puzzle: &Puzzle, bytes: &[u8]) -> Result<[String; COLUMNS.len()]> {
        let reopened = self.reopened(&puzzle.maze)?;
        let recipe = puzzle.maze.recipe().expect("a generated maze has its recipe");
        let world = reopened.as_ref().unwrap_or(&puzzle.maze).world();
        let places: Vec<String> = puzzle.path.iter().map(|&node| world.place(node)).collect();
        let format = disk::format_for(Path::new("-"), self.format, &puzzle.maze);
        Ok([
            number.to_string(),
            name.to_owned(),
            recipe.generator.clone(),
            recipe.size.to_string(),
            recipe.loops.to_string(),
            recipe.seed.to_string(),
            places[0].clone(),
            places[puzzle.moves()].clone(),
            puzzle.moves().to_string(),
            words::decimal(world.path_cost(&puzzle.path).expect("a solver's path is legal")),
            places.join(" "),
            recipe.shape.to_string(),
            format.map_or("", |format| format.name).to_owned(),
            checksum(bytes),
        ])
    }

    /// The last set's key, and those of its files that nobody has changed. None if the key has columns of someone's own.
    fn own_files(&self) -> BTreeSet<String> {
        let Some(bytes) = contents(&self.path.join(KEY)) else { return BTreeSet::new() };
        let mut key = csv::Reader::from_reader(&bytes[..]);
        let is_ours = |heading: &csv::StringRecord| heading == COLUMNS[..] || heading == COLUMNS[..FEWEST_COLUMNS];
        if !key.headers().is_ok_and(is_ours) {
            return BTreeSet::new();
        }
        let modified = |name: &str| fs::metadata(self.path.join(name)).and_then(|file| file.modified()).ok();
        let is_unchanged =
            |row: &csv::StringRecord| match (contents(&self.path.join(&row[1])), row.get(COLUMNS.len() - 1)) {
                (Some(bytes), Some(sum)) => checksum(&bytes) == sum,
                (Some(_), None) => modified(&row[1]) <= modified(KEY),
                (None, _) => false,
            };
        let rows = key.records().flatten().filter(|row| is_maze_name(&row[1]) && is_unchanged(row));
        rows.map(|row| row[1].to_owned()).chain([KEY.to_owned()]).collect()
    }

    /// Those of the files that are there already, in order.
    fn maze_names(&self) -> BTreeSet<String> {
        let entries = fs::read_dir(self.path).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|name| is_maze_name(name)).collect()
    }
}

/// Such as `maze-07.txt`.
fn is_maze_name(name: &str) -> bool {
    let parts = name.strip_prefix("maze-").and_then(|rest| rest.split_once('.'));
    parts.is_some_and(|(number, extension)| {
        number.parse::<u32>().is_ok() && extension.chars().all(char::is_alphanumeric)
    })
}

/// Of a plain file no larger than any that is written. It is not loaded as an input, which could not be replaced.
fn contents(path: &Path) -> Option<Vec<u8>> {
    path.symlink_metadata().ok().filter(|file| file.is_file() && file.len() <= format::MAX_BYTES)?;
    fs::read(path).ok()
}

/// FNV-1a, which unlike the standard library's hash is the same in every version.
fn checksum(bytes: &[u8]) -> String {
    bytes.iter().fold(0x811c_9dc5, |sum: u32, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)).to_string()
}
