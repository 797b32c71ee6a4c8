//! `w`: the maze, or a picture of its search, to a file.

use std::path::PathBuf;
use std::time::Duration;

use super::App;
use crate::render::Tone;
use crate::tui::job::Job;
use crate::tui::notice::Notice;
use crate::tui::{dialogs, recovery};
use crate::{disk, words};

pub(super) struct Writing {
    /// Gives what the format has left out, if anything.
    job: Job<Result<Option<String>, String>>,
    path: PathBuf,
    /// Whether the file will open as this maze again.
    is_save: bool,
}

impl Writing {
    pub(super) fn describe(&self) -> String {
        self.job.describe(&format!("Writing {}", words::printable(&self.path.to_string_lossy())))
    }
}

impl App {
    pub(super) fn write(&mut self, path: PathBuf, is_picture: bool, may_overwrite: bool) {
        let Some(stage) = &self.stage else { return };
        if !may_overwrite && path.symlink_metadata().is_ok() {
            return self.dialog = Some(dialogs::overwrite(path, is_picture));
        }
        let (maze, scene) = (stage.document.maze.clone(), is_picture.then(|| stage.scene()).flatten());
        let (target, ascii) = (path.clone(), self.theme.0.ascii);
        let job = Job::new(move |_| {
            Ok(disk::export(&target, None, &maze, scene.as_ref(), ascii).map_err(|error| error.to_string()))
        });
        let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        self.writing = Some(Writing { job, is_save: !is_picture && !is_svg, path });
    }

    pub(super) fn poll_writing(&mut self, patience: Duration) {
        let Some(outcome) = self.writing.as_mut().and_then(|writing| writing.job.take(patience)) else { return };
        let (Some(Writing { path, is_save, .. }), Some(stage)) = (self.writing.take(), &mut self.stage) else { return };
        let wrote = format!("Wrote {}", words::printable(&path.to_string_lossy()));
        if is_save && outcome == Ok(None) {
            recovery::settle(&mut stage.document);
            stage.document.rename(path);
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
