//! `w`: the maze, or a picture of its search, to a file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::App;
use super::jobs::WriteJob;
use crate::render::Tone;
use crate::render::picture::Scene;
use crate::tui::dialogs::Dialog;
use crate::tui::disk_file::DiskFile;
use crate::tui::job::Job;
use crate::tui::notice::Notice;
use crate::tui::request::Request;
use crate::tui::write_order::WriteOrder;
use crate::tui::{dialogs, recovery};
use crate::{disk, words};

impl App {
    pub(super) fn ask_where_to_write(&mut self) {
        let Some(controller) = &mut self.controller else { return };
        controller.workspace.timeline.paused = true;
        self.dialog = Some(dialogs::write(&controller.workspace.document, !controller.searches().is_empty()));
    }

    pub(super) fn write(&mut self, WriteOrder { path, is_picture, may_overwrite }: WriteOrder) {
        let Some(controller) = &self.controller else { return };
        let files = files(&path, if is_picture { controller.scenes() } else { Vec::new() });
        if let Some((existing, _)) = files.iter().find(|file| !may_overwrite && file.0.symlink_metadata().is_ok()) {
            let own = controller.workspace.document.file.as_ref().filter(|file| file.is(existing));
            let has_changed = own.is_some_and(DiskFile::has_changed);
            return self.dialog = Some(overwrite(
                existing,
                has_changed,
                Request::Write(WriteOrder { path, is_picture, may_overwrite: true }),
            ));
        }
        let names: Vec<String> = files.iter().map(|file| words::printable(&file.0.to_string_lossy())).collect();
        let opens_again = !is_picture && !matches!(disk::extension(&path).as_deref(), Some("svg" | "pdf"));
        let (maze, ascii) = (controller.workspace.document.maze.clone(), self.theme.0.ascii);
        let job = Job::new(move |_| {
            let export =
                |(path, scene): &(PathBuf, Option<Scene>)| disk::export(path, None, &maze, scene.as_ref(), ascii);
            Ok(files.iter().try_fold(None, |_, file| export(file)).map_err(|error| error.to_string()))
        });
        self.writing = Some(WriteJob { job, names: names.join(", "), saves_to: opens_again.then_some(path) });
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
            Ok(Some(loss)) => Notice::refusal(format!("{wrote}. {loss}")),
            Err(error) => Notice::failure(error),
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

/// A race gets a picture for each lane, named after its solver.
fn files(path: &Path, mut scenes: Vec<(&str, Scene)>) -> Vec<(PathBuf, Option<Scene>)> {
    if scenes.len() < 2 {
        return vec![(path.to_owned(), scenes.pop().map(|lane| lane.1))];
    }
    let (stem, extension) =
        (path.file_stem().unwrap_or_default().display(), path.extension().unwrap_or_default().display());
    scenes
        .into_iter()
        .map(|(solver, scene)| (path.with_file_name(format!("{stem}-{solver}.{extension}")), Some(scene)))
        .collect()
}

/// `has_changed` is for the document's own file, when something else has written to it.
fn overwrite(existing: &Path, has_changed: bool, request: Request) -> Box<dyn Dialog> {
    let name = words::printable(&existing.to_string_lossy());
    let (title, text) = match has_changed {
        true => (
            "File changed",
            format!("{name} has changed on disk since you opened or saved it. Overwrite those changes?"),
        ),
        false => ("File exists", format!("{name} is there already. Overwrite it?")),
    };
    let answers = vec![
        ('n', "choose another name".into(), Some(Request::AskWhereToWrite)),
        ('y', "overwrite it".into(), Some(request)),
    ];
    dialogs::ask(title, text, answers)
}
