//! The scores of a class: as a table, CSV, JSON, or Gradescope's `results.json`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use color_eyre::Result;
use color_eyre::eyre::{ensure, eyre};
use serde_json::{Value, json};

use super::report::{self, RulingJson};
use crate::cli::console::Console;
use crate::cli::marking::{csv, entries};
use crate::cli::options::called;
use crate::judge::{Category, Failure, Grade, Score};
use crate::mark::Verdict;
use crate::render::plain::Align::{Left, Right};
use crate::{disk, words};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum SheetFormat {
    Table,
    Csv,
    Gradescope,
}

pub(super) fn students(class: &Path) -> Result<Vec<PathBuf>> {
    let folders: Vec<PathBuf> =
        entries(class)?.into_iter().filter(|entry| entry.is_dir() && !entry.ends_with("__MACOSX")).collect();
    ensure!(
        !folders.is_empty(),
        "{} has no folders in it; put each student's program in a folder of its own",
        called(class)
    );
    Ok(folders)
}

pub(super) struct ScoreSheet {
    pub(super) names: Vec<String>,
    /// Not empty.
    pub(super) grades: Vec<Grade>,
    pub(super) seed: Option<u64>,
}

fn failure(grade: &Grade) -> Option<&Failure> {
    grade.failure.as_ref().ok()?.as_ref()
}

/// The verdict on the smallest maze that a student fails, and its reason.
fn verdict(grade: &Grade) -> (Verdict, String) {
    match &grade.failure {
        Ok(None) => (Verdict::Right, String::new()),
        Ok(Some(failure)) => (failure.marking.verdict, failure.marking.reason.clone()),
        Err(error) => (Verdict::Crashed, error.to_string()),
    }
}

impl ScoreSheet {
    pub(super) fn is_all_right(&self) -> bool {
        self.grades.iter().all(|grade| verdict(grade).0 == Verdict::Right)
    }

    fn rows(&self) -> impl Iterator<Item = (&String, &Grade)> {
        self.names.iter().zip(&self.grades)
    }

    pub(super) fn table(&self, console: &Console) -> String {
        let share = |Score { right, total }| if total == 0 { "-".to_owned() } else { format!("{right}/{total}") };
        let rows = self.rows().map(|(name, grade)| {
            let [direct, detour, large, no_path] = grade.scores.map(share);
            [name.clone(), share(grade.total()), direct, detour, large, no_path, verdict(grade).0.name().to_owned()]
        });
        let heading = ["Student", "Score", "Direct", "Detour", "Large", "No path", "Verdict"];
        let mut page = console.table(heading, [Left, Right, Right, Right, Right, Right, Left], rows);
        let right = self.grades.iter().filter(|grade| verdict(grade).0 == Verdict::Right).count();
        let seed = self.seed.map_or_else(String::new, |seed| format!(", with --seed {seed}"));
        page += &format!(
            "\n{right} of {} right on every maze{seed}\n",
            words::counted(self.grades.len() as u64, "program")
        );
        for (name, grade) in self.rows().filter(|(_, grade)| verdict(grade).0 != Verdict::Right) {
            page += &format!("\n{}: {}\n", console.bold(name), verdict(grade).1);
            if let Some(Failure { problem, .. }) = failure(grade) {
                // A teacher's own file has a name to look it up by.
                let input = self.seed.map(|_| report::input(problem));
                page += &input.unwrap_or_else(|| report::describe(problem) + "\n");
            }
        }
        page
    }

    pub(super) fn csv(&self) -> Result<Vec<u8>> {
        let kinds =
            Category::ALL.into_iter().flat_map(|kind| [kind.name().to_owned(), format!("{}-total", kind.name())]);
        let [first, last] = [&["student", "score", "total"][..], &["verdict", "reason", "maze", "input"]]
            .map(|names| names.iter().map(|name| name.to_string()));
        let rows = self.rows().map(|(name, grade)| {
            let scores = [grade.total()].into_iter().chain(grade.scores);
            let figures = scores.flat_map(|score| [score.right, score.total]).map(|figure| figure.to_string());
            let ((verdict, reason), problem) = (verdict(grade), failure(grade).map(|failure| &failure.problem));
            let [maze, input] = [report::describe, report::input].map(|show| problem.map(show).unwrap_or_default());
            [name.clone()].into_iter().chain(figures).chain([verdict.name().to_owned(), reason, maze, input]).collect()
        });
        csv([first.chain(kinds).chain(last).collect()].into_iter().chain(rows))
    }

    pub(super) fn print_json(&self, console: &Console) -> Result<()> {
        for (name, grade) in self.rows() {
            let (verdict, reason) = verdict(grade);
            let ruling = RulingJson::new(
                failure(grade).is_none().then_some(verdict.name()),
                failure(grade),
                grade.total().total,
                self.seed,
            );
            let mut object = serde_json::to_value(ruling)?;
            (object["student"], object["score"]) = (name[..].into(), grade.total().right.into());
            for (kind, Score { right, total }) in Category::ALL.into_iter().zip(grade.scores) {
                object["kinds"][kind.name()] = json!({"score": right, "total": total});
            }
            if grade.failure.is_err() {
                object["reason"] = reason.into();
            }
            console.print_json(&object)?;
        }
        Ok(())
    }

    /// A student's `results.json`: a test for each kind of maze, with a point for each maze.
    pub(super) fn gradescope(&self, student: usize) -> Vec<u8> {
        let grade = &self.grades[student];
        let kinds = Category::ALL.into_iter().zip(grade.scores).filter(|(_, score)| score.total > 0);
        let test = |(kind, Score { right, total }): (Category, Score)| {
            let status = if right == total { "passed" } else { "failed" };
            json!({"name": format!("Mazes: {}", kind.name()), "score": right, "max_score": total, "status": status})
        };
        let output = match (failure(grade), verdict(grade)) {
            (Some(failure), _) => report::in_plain_text(failure),
            (None, (Verdict::Right, _)) => format!("Right on {}", words::counted(grade.total().total as u64, "maze")),
            (None, (_, reason)) => reason,
        };
        let tests: Value = kinds.map(test).collect();
        let results = json!({
            "score": grade.total().right, "output": output, "output_format": "text", "tests": tests, "extra_data": {"seed": self.seed}
        });
        format!("{results:#}\n").into_bytes()
    }

    /// Gives each student a folder, with `results.json` and the smallest maze that they fail.
    pub(super) fn save(&self, folder: &Path, console: &Console) -> Result<()> {
        for (index, (name, grade)) in self.rows().enumerate() {
            let own = folder.join(name);
            let failed = |error: io::Error| eyre!(error).wrap_err(format!("cannot write in {}", called(&own)));
            fs::create_dir_all(&own).map_err(failed)?;
            disk::save(&own.join("results.json"), &self.gradescope(index)).map_err(failed)?;
            if let Some(failure) = failure(grade) {
                report::save(failure, &own.join("failing").with_extension(&failure.problem.extension), console)?;
            }
        }
        Ok(())
    }
}
