//! `hedgerow judge`.

mod class;
mod mazes;
mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure};

use super::console::{Console, watched};
use super::exit::Exit;
use super::marking::Standard;
use super::options::{Threads, called, fresh_seed};
use super::values;
use crate::judge::{self, Hearing, Interrupts, Problem, UserProgram};
use crate::mark::Verdict;
use crate::{disk, terminal, words};
use class::{ScoreSheet, SheetFormat};
use mazes::Mazes;

const EXAMPLES: &str = "\
Examples:
  hedgerow judge --format blocks -- python3 solver.py
  hedgerow judge --format edges -o bug.maze -- ./dijkstra {} {from} {to}
  hedgerow judge --like maze1.txt --accept legal -- java Maze {}
  hedgerow judge --cases tests/ --class handed-in/ --report csv -- ./run

The maze arrives on standard input. In the command, {} stands for a file that
holds it, and {from} and {to} for its endpoints. No shell is involved. A run is
stopped, with its process group, at the time limit or after 4 MiB of output.
This is no sandbox: the program can do whatever you can.

Exit status: 0 it was always right, 1 it was not, 2 bad usage.";

/// Run your solver on hard mazes, and shrink the first that it fails
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Judge {
    /// Run the command in each student's folder inside this one, and score them all
    #[arg(long, value_name = "FOLDER")]
    class: Option<PathBuf>,
    /// Go on after failures, and print a score by kind of maze [default with --class: table]
    #[arg(long, value_name = "FORMAT", value_enum)]
    report: Option<SheetFormat>,
    /// Print the result as one JSON object; with --class, one a line for each student
    #[arg(long, conflicts_with = "report")]
    json: bool,
    /// Save the smallest failing maze, to open in the app; with --class, a folder for each student's results
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The program opens a file of this name: put the maze there, in a folder of the run's own
    #[arg(long, value_name = "NAME")]
    file: Option<OsString>,
    /// How long the program may take over one maze
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, default_value = "3")]
    #[arg(allow_negative_numbers = true)]
    timeout: Duration,
    #[command(flatten)]
    standard: Standard,
    #[command(flatten)]
    threads: Threads,
    /// The program and its arguments, after --
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    mazes: Mazes,
}

impl Judge {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        self.check_usage()?;
        let folders = self.class.as_deref().map_or_else(|| Ok(vec![PathBuf::from(".")]), class::students)?;
        let program = |folder| {
            Ok(UserProgram {
                command: self.command.clone(),
                folder: std::path::absolute(folder)?,
                file_name: self.file.clone(),
            })
        };
        let programs: Vec<UserProgram> = folders.iter().map(program).collect::<Result<_>>()?;
        programs.iter().for_each(|it| self.command.iter().for_each(|word| disk::protect(&it.folder.join(word))));
        let is_told_ends = self.command.iter().any(|word| word.to_string_lossy().contains("{to}"));
        let seed = self.mazes.cases.is_none().then(|| self.mazes.seed.unwrap_or_else(fresh_seed));
        let (layout, problems) = self.threads.run(|| self.mazes.choose(seed.unwrap_or(0), is_told_ends, console))?;
        let interrupts = &Interrupts::catch(terminal::is_ignored)?;
        let (layout, habits, accept) = (layout.as_ref(), self.standard.habits(), self.standard.accept);
        let hearings = programs.iter().map(|program| Hearing {
            program,
            time_limit: self.timeout,
            layout,
            habits,
            accept,
            interrupts,
            usual_time: Duration::ZERO,
        });
        let hearings: Vec<Hearing> = hearings.collect();
        if self.class.is_none() && self.report.is_none() {
            return self.until_it_fails(&hearings[0], &problems, seed, console);
        }

        let grades = self.threads.run(|| judge::grade(&hearings, &problems, &|doing, work| watched(doing, work)));
        interrupts.obey()?;
        if let (None, Err(error)) = (&self.class, &grades[0].failure) {
            bail!("{error}");
        }
        let name = |program: &UserProgram| called(Path::new(program.folder.file_name().unwrap_or_default()));
        let sheet = ScoreSheet { names: programs.iter().map(name).collect(), grades, seed };
        // The scores are worth having even if the files cannot be saved.
        let saved = match (&self.output, &sheet.grades[0].failure) {
            (Some(folder), _) if self.class.is_some() => sheet.save(folder, console),
            (Some(file), Ok(Some(failure))) => report::save(failure, file, console),
            _ => Ok(()),
        };
        match self.report {
            _ if self.json => sheet.print_json(console)?,
            Some(SheetFormat::Gradescope) if self.class.is_none() => disk::print(&sheet.gradescope(0))?,
            Some(SheetFormat::Csv) => disk::print(&sheet.csv()?)?,
            _ => console.print(&sheet.table(console))?,
        }
        saved.map(|()| if sheet.is_all_right() { Exit::Done } else { Exit::Unmet })
    }

    fn check_usage(&self) -> Result<()> {
        ensure!(
            !self.output.as_deref().is_some_and(disk::is_stream),
            "the report takes standard output; give --output a file"
        );
        ensure!(
            self.class.is_none() || self.report != Some(SheetFormat::Gradescope) || self.output.is_some(),
            "Gradescope takes a results.json for each student; give --output a folder for them"
        );
        let is_plain = |name: &OsString| Path::new(name).file_name() == Some(name);
        ensure!(self.file.as_ref().is_none_or(is_plain), "--file takes a name without a folder, such as maze.txt");
        Ok(())
    }

    fn until_it_fails(
        &self,
        hearing: &Hearing,
        problems: &[Problem],
        seed: Option<u64>,
        console: &Console,
    ) -> Result<Exit> {
        let outcome = self.threads.run(|| -> std::io::Result<_> {
            let hearing = watched("Judging", |_| hearing.settled(problems))?;
            let (tried, failure) = watched("Judging", |progress| hearing.first_failure(problems, progress))?;
            Ok((tried, watched("Shrinking", |_| failure.map(|failure| hearing.shrink(failure)).transpose())?))
        });
        hearing.interrupts.obey()?;
        let (tried, failure) = outcome?;
        // The report is worth having even if the maze cannot be saved.
        let saved =
            failure.as_ref().zip(self.output.as_ref()).map_or(Ok(()), |(it, file)| report::save(it, file, console));
        match &failure {
            _ if self.json => {
                let verdict = failure.is_none().then_some(Verdict::Right.name());
                console.print_json(&report::RulingJson::new(verdict, failure.as_ref(), tried, seed))?;
            }
            None => {
                let headline = format!("Right on {}", words::counted(tried as u64, "maze"));
                console.print(&console.summary(&headline, [("Seed", seed.map(|seed| seed.to_string()))]))?;
            }
            Some(failure) => {
                let seed = seed.map_or_else(String::new, |seed| format!(", with --seed {seed}"));
                let tried = format!("{tried} of {}{seed}", words::counted(problems.len() as u64, "maze"));
                let file = self.output.as_deref().filter(|_| saved.is_ok()).map(called);
                console.print(&report::in_full(failure, tried, file, console))?;
            }
        }
        saved.map(|()| if failure.is_none() { Exit::Done } else { Exit::Unmet })
    }
}
