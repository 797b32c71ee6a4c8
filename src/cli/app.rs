//! `hedgerow [FILE]`: the app.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use color_eyre::eyre::bail;
use color_eyre::{Report, Result};

use super::options::{Making, Reading, RouteFlags, Searching, called, fresh_seed};
use super::values;
use crate::disk;
use crate::format::ReadOptions;
use crate::mark::{self, LogRule};
use crate::progress::Progress;
use crate::render::Look;
use crate::tui::{self, Launch, Printout};

#[derive(Args)]
pub(super) struct AppCommand {
    /// A maze to open; - is standard input
    file: Option<PathBuf>,
    /// Steps a second [default: follows the maze's size]
    #[arg(long, value_name = "STEPS", value_parser = values::speed, allow_negative_numbers = true)]
    #[arg(help_heading = "Watching")]
    speed: Option<f64>,
    /// Wait at the search's first step
    #[arg(long, help_heading = "Watching")]
    paused: bool,
    /// Carve and solve with one generator and solver after another, until a key is pressed
    #[arg(long, conflicts_with_all = ["file", "paused"], help_heading = "Watching")]
    demo: bool,
    /// Play level after level against a solver's ghost, from the one that you have reached
    #[arg(long, conflicts_with_all = ["file", "paused", "demo"])]
    play: bool,
    /// Show the path that your own program printed for FILE, as Yours
    #[arg(long, value_name = "FILE", conflicts_with = "log", help_heading = "Watching")]
    answer: Option<PathBuf>,
    /// Show your own program's expansions, held to the solver's rule, as Yours
    #[arg(long, value_name = "FILE", help_heading = "Watching")]
    log: Option<PathBuf>,
    /// Never send more than this, in kbit/s, for a slow link
    #[arg(long, value_name = "KBIT", value_parser = values::bandwidth, allow_negative_numbers = true)]
    #[arg(help_heading = "Watching")]
    bandwidth: Option<u32>,
    #[command(flatten)]
    making: Making,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    route: RouteFlags,
    #[command(flatten)]
    searching: Searching,
}

impl AppCommand {
    fn printout(&self) -> Result<Option<Printout>> {
        let Some(path) = self.answer.as_ref().or(self.log.as_ref()) else { return Ok(None) };
        let Some(maze) = &self.file else { bail!("{} is for some maze; name the file of that too", called(path)) };
        if disk::is_stream(maze) && disk::is_stream(path) {
            bail!("standard input can be read only once; name a file in place of one -");
        }
        if let Some(solver) = self.searching.asked_for(&self.reading)?.filter(|_| self.log.is_some()) {
            LogRule::new(solver, self.searching.flags.options()).map_err(Report::msg)?;
        }
        let bytes = disk::load_within(path, mark::limit(self.log.is_some()), &Progress::default())?.bytes;
        Ok(Some(Printout { path: path.clone(), bytes, is_log: self.log.is_some() }))
    }

    pub(super) fn run(self, look: Look) -> Result<ExitCode> {
        match (&self.file, self.making.given(), self.reading.given()) {
            (Some(file), Some(option), _) => {
                bail!("{option} is for making a maze, and {} holds one already; leave out one of them", called(file))
            }
            (None, _, Some(option)) => bail!("{option} says how to read a file, but none was given"),
            _ => {}
        }
        // Whether a route suits a file is known only once the app has read it.
        let route = if self.file.is_some() { &RouteFlags::default() } else { &self.route };
        let (generator, loops) = self.making.plan(route)?;
        tui::run(Launch {
            options: ReadOptions {
                textbook_ends: self.searching.flags.has_course(),
                ..self.reading.options(&self.route)?
            },
            solver: self.searching.asked_for(&self.reading)?,
            printout: self.printout()?,
            search_options: self.searching.flags.options(),
            file: self.file,
            coords: self.reading.coords,
            generator,
            shape: self.making.shape()?.clone(),
            size: self.making.size,
            seed: self.making.seed,
            loops,
            speed: self.speed,
            paused: self.paused,
            demo: self.demo,
            play: self.play,
            look,
            bandwidth: self.bandwidth,
            fresh_seed,
        })
    }
}
