//! `w`: whether a file may be replaced, and what its writing comes to.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::App;
use super::jobs::WriteJob;
use crate::format::{Opened, read_maze};
use crate::render::Tone;
use crate::tui::advice::without_flags;
use crate::tui::algorithm::Runnable;
use crate::tui::dialogs::Dialog;
use crate::tui::disk_file::DiskFile;
use crate::tui::document::Document;
use crate::tui::job::Job;
use crate::tui::notice::Notice;
use crate::tui::request::Request;
use crate::tui::search_run::within_memory;
use crate::tui::write_order::{Content, WriteOrder, Writer};
use crate::tui::{dialogs, recovery};
use crate::{disk, words};

impl App {
    pub(super) fn ask_where_to_write(&mut self) {
        let Some(controller) = &mut self.controller else { return };
        controller.workspace.timeline.paused = true;
        self.dialog = Some(dialogs::write(&controller.workspace.document, controller.searches()));
    }

    pub(super) fn write(&mut self, order: WriteOrder) {
        let Some(controller) = &self.controller else { return };
        let (workspace, searches) = (&controller.workspace, controller.searches());
        let document = &workspace.document;
        let files: Vec<(PathBuf, Arc<dyn Runnable>)> = if searches.len() > 1 && order.content.is_of_search() {
            searches
                .iter()
                .map(|lane| (named_after(&order.path, lane.algorithm.name()), lane.algorithm.clone()))
                .collect()
        } else {
            vec![(order.path.clone(), searches.first().unwrap_or(&workspace.search).algorithm.clone())]
        };
        let paths = || files.iter().map(|file| file.0.as_path());
        let existing: Vec<&Path> = paths().filter(|path| path.symlink_metadata().is_ok()).collect();
        if !order.may_overwrite && !existing.is_empty() {
            return self.dialog = Some(ask_before_replacing(&existing, document, order));
        }
        let opens_again = matches!(order.content, Content::Maze(format) if disk::format_for(&order.path, format, &document.maze).is_some());
        let mut names = listed(&paths().collect::<Vec<_>>());
        if let Content::Maze(format) = order.content {
            names.extend(disk::stand_in(&order.path, format, &document.maze).map(|reason| format!("; {reason}")));
        }
        let writer = Writer {
            maze: document.maze.clone(),
            content: order.content,
            options: within_memory(&workspace.preferences.options),
            step: workspace.step(),
            ascii: self.theme.0.ascii,
        };
        let job = Job::new(move |progress| {
            let note = files.iter().try_fold(None, |_, (path, algorithm)| writer.write(path, &**algorithm, progress));
            Ok(note.map_err(|error| format!("{error:#}")))
        });
        self.writing = Some(WriteJob { job, names, saves_to: opens_again.then_some(order.path) });
    }

    pub(super) fn poll_writing(&mut self, patience: Duration) {
        let Some(outcome) = self.writing.as_mut().and_then(|writing| writing.job.take(patience)) else { return };
        let (Some(WriteJob { names, saves_to, .. }), Some(controller)) = (self.writing.take(), &mut self.controller)
        else {
            return;
        };
        let (wrote, next) = (format!("Wrote {names}"), self.after_saving.take());
        let document = &mut controller.workspace.document;
        match (saves_to, &outcome) {
            (Some(path), Ok(None)) => {
                recovery::settle(document);
                document.set_file(DiskFile::at(path));
                next.into_iter().for_each(|request| self.request(request));
            }
            // The edits are still unsaved, but the change on disk is the app's own.
            (Some(path), Ok(_)) if document.file.as_ref().is_some_and(|file| file.is(&path)) => {
                document.set_file(DiskFile::at(path));
            }
            _ => {}
        }
        self.tell(Some(match outcome {
            Ok(None) => Notice::new(Tone::Good, wrote),
            Ok(Some(loss)) => Notice::refusal(format!("{wrote}. {}", without_flags(&loss))),
            Err(error) => Notice::failure(without_flags(&error)),
        }));
    }

    /// Lets a write that is under way end, unless it never will, as to a pipe that nobody reads.
    pub(super) fn finish_writing(&mut self) {
        const LONGEST_WAIT: Duration = Duration::from_secs(20);
        if let Some(writing) = &mut self.writing {
            writing.job.wait(LONGEST_WAIT);
        }
        self.poll_writing(Duration::ZERO);
    }
}

/// `maze.svg` as `maze-bfs.svg`.
fn named_after(path: &Path, suffix: &str) -> PathBuf {
    let [stem, extension] = [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().display());
    path.with_file_name(format!("{stem}-{suffix}.{extension}"))
}

fn listed(paths: &[&Path]) -> String {
    paths.iter().map(|path| words::printable(&path.to_string_lossy())).collect::<Vec<_>>().join(", ")
}

fn ask_before_replacing(existing: &[&Path], document: &Document, order: WriteOrder) -> Box<dyn Dialog> {
    let names = listed(existing);
    let own = document.file.as_ref().filter(|file| existing.iter().any(|path| file.is(path)));
    let losses = own.and_then(|file| losses(&file.path, document, &order));
    let (title, text) = match (own.is_some_and(DiskFile::has_changed), &losses, existing.len()) {
        (true, ..) => (
            "File changed",
            format!("{names} has changed on disk since you opened or saved it. Overwrite those changes?"),
        ),
        (_, Some(losses), _) => ("This would lose something", format!("Saving over {names} loses {losses}")),
        (.., 1) => ("File exists", format!("{names} is there already. Overwrite it?")),
        _ => ("Files exist", format!("{names} are there already. Overwrite them?")),
    };
    let native = order.path.with_extension("maze");
    let numbered = (2..1000).map(|number| named_after(&native, &number.to_string()));
    let free = [native.clone()].into_iter().chain(numbered).find(|path| path.symlink_metadata().is_err());
    let instead = free.filter(|_| losses.is_some() && matches!(order.content, Content::Maze(_))).map(|path| {
        let name = words::printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let order = WriteOrder { path, content: Content::Maze(None), may_overwrite: false };
        ('w', format!("keep it, and write {name} beside it"), Some(Request::Write(order)))
    });
    let answers = [
        ('n', "choose another name".into(), Some(Request::AskWhereToWrite)),
        ('y', "overwrite it".into(), Some(Request::Write(WriteOrder { may_overwrite: true, ..order }))),
    ];
    dialogs::ask(title, text, instead.into_iter().chain(answers).collect())
}

/// What the opened file holds that the new one would not, in sentences. The first has no subject.
fn losses(path: &Path, document: &Document, order: &WriteOrder) -> Option<String> {
    let Content::Maze(format) = order.content else { return Some("the maze that it holds.".to_owned()) };
    let Some(format) = disk::format_for(&order.path, format, &document.maze) else {
        return Some("the maze that it holds.".to_owned());
    };
    let omitted = format.omits(&document.maze).map(|omission| format!("{}.", without_flags(&omission)));
    // A file that is just as hedgerow would write it holds nothing but its maze.
    const QUICK_TO_READ: u64 = 1 << 18;
    let is_small = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() <= QUICK_TO_READ);
    let is_plain = is_small.then(|| fs::read(path).ok()).flatten().is_some_and(|bytes| {
        let rewrites = |opened: Opened| {
            [false, true].iter().any(|&ascii| format.write(&opened.maze, ascii).is_ok_and(|new| new == bytes))
        };
        read_maze(&bytes, Some(format.name)).is_ok_and(rewrites)
    });
    if is_plain {
        return omitted.map(|omission| format!("a part of the maze: the format {omission}"));
    }
    let lost = match document.format.unwrap_or_default() {
        "image" => "the picture itself, since only its walls and ends are drawn again",
        "osm" | "geojson" => "every feature and tag that is not a road in use here",
        "dot" | "graphml" => "its styling, its comments and any attribute that is not in use here",
        "edges" => "its heading, its comments and any other columns",
        _ => "any comments and layout of its own, and all else that is not the maze",
    };
    let note = document.notes.first().map(|note| match document.notes.len() {
        1 => format!(" Reading it gave a note: {}.", without_flags(note)),
        count => format!(" Reading it gave {count} notes, which N lists."),
    });
    Some(format!(
        "{lost}.{}{}",
        note.unwrap_or_default(),
        omitted.map_or(String::new(), |it| format!(" The format {it}"))
    ))
}
