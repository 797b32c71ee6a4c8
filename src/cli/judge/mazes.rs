//! The mazes that a program is judged on: in a format of ours, like a sample, or a teacher's own.

use std::path::{Path, PathBuf};

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure, eyre};

use crate::cli::console::{Console, watched};
use crate::cli::marking::{entries, open, sheet_key};
use crate::cli::options::{Reading, RouteFlags, called};
use crate::cli::values;
use crate::collections::IndirectSort;
use crate::format::ReadOptions;
use crate::judge::{InputFormat, Layout, Problem};
use crate::{disk, words};

/// What a folder of cases may hold besides its mazes: the answers, and a word about them.
const OTHER_EXTENSIONS: [&str; 7] = ["out", "ans", "expected", "sol", "ok", "md", "pdf"];
const MOST_SAMPLE_BYTES: usize = 4 << 20;

#[derive(Args)]
#[command(next_help_heading = "Choosing the mazes")]
pub(super) struct Mazes {
    /// What the program reads
    #[arg(long, value_name = "FORMAT", value_parser = values::input_format(), default_value = "blocks")]
    format: &'static InputFormat,
    /// Write every maze as this one is written
    #[arg(long, value_name = "SAMPLE", conflicts_with = "format")]
    like: Option<PathBuf>,
    /// Use the mazes in this folder, unchanged
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["format", "like", "count", "seed"])]
    pub(super) cases: Option<PathBuf>,
    /// How many mazes to try
    #[arg(long, value_name = "N", value_parser = values::maze_count, default_value = "200")]
    #[arg(allow_negative_numbers = true)]
    count: usize,
    /// The same seed always gives the same mazes [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    route: RouteFlags,
    #[command(flatten)]
    reading: Reading,
}

impl Mazes {
    /// The mazes, the smallest first, and what wrote them.
    pub(super) fn choose(
        &self,
        seed: u64,
        is_told_ends: bool,
        console: &Console,
    ) -> Result<(Option<Layout>, Vec<Problem>)> {
        let options = self.reading.options(&self.route)?;
        let layout = match (&self.cases, &self.like) {
            (Some(folder), _) => return Ok((None, cases(folder, &options, console)?)),
            (_, Some(file)) => like(file, &options, is_told_ends, console)?,
            (None, None) => {
                let has_ends = options.from.is_some() || options.to.is_some() || options.farthest_ends;
                if let Some(flag) = self.reading.given().or(has_ends.then_some("a start or goal")) {
                    bail!("{flag} is for reading the files of --like or --cases; leave it out");
                }
                let has_tiles = ["blocks", "costs"].contains(&self.format.name);
                ensure!(has_tiles || options.diagonal.is_none(), "--diagonal is for blocks and costs; leave it out");
                Layout::of(self.format, console.ascii, options.diagonal.unwrap_or_default())
            }
        };
        let problems = watched("Making mazes", |_| layout.problems(self.count, seed));
        Ok((Some(layout), problems))
    }
}

fn like(file: &Path, options: &ReadOptions, is_told_ends: bool, console: &Console) -> Result<Layout> {
    let (sample, bytes) = open(file, None, options)?;
    let name = called(file);
    ensure!(bytes.len() <= MOST_SAMPLE_BYTES, "{name}: a sample may have 4 MiB; give a smaller one");
    let (layout, notes) = Layout::like(file, &bytes, &sample, is_told_ends)
        .map_err(|refusal| eyre!("{name}: {refusal}\nGive another sample, or run your own files with --cases"))?;
    console.note(&format!("{name}: every maze is written like this one: {}", sample.describe()));
    notes.iter().for_each(|note| console.note(&format!("{name}: {note}")));
    Ok(layout)
}

/// Those of a sheet's key, or else every file in the folder.
fn cases(folder: &Path, options: &ReadOptions, console: &Console) -> Result<Vec<Problem>> {
    let files = match sheet_key::read(folder)? {
        Some(key) => key.into_iter().map(|row| (row.file, row.format)).collect(),
        None => {
            let is_case = |file: &PathBuf| {
                let is_other = disk::extension(file).is_some_and(|own| OTHER_EXTENSIONS.contains(&&own[..]));
                file.is_file() && !is_other && !file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"))
            };
            let (files, others): (Vec<_>, Vec<_>) = entries(folder)?.into_iter().partition(is_case);
            if let Some(first) = others.first() {
                let count = words::counted(others.len() as u64, "item");
                console.note(&format!("passed over {count} that would be no maze, such as {}", called(first)));
            }
            files.into_iter().map(|file| (file, None)).collect::<Vec<_>>()
        }
    };
    ensure!(!files.is_empty(), "{} has no mazes in it", called(folder));
    let mut problems = Vec::new();
    for (file, format) in files {
        let (opened, bytes) = open(&file, None, &ReadOptions { format: options.format.or(format), ..options.clone() })?;
        opened.notes.iter().for_each(|note| console.note(note));
        problems.push(Problem::of_file(&file, bytes, opened.maze));
    }
    problems.sort_indirect_by_key(|problem| problem.maze.world().node_count());
    Ok(problems)
}
