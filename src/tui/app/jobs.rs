//! The work that holds up other keys: loading a maze, and writing one.

use std::path::PathBuf;

use crate::tui::job::Job;
use crate::tui::origin::Loaded;
use crate::tui::request::GeneratorSettings;

pub(super) struct LoadJob {
    pub(super) job: Job<Loaded>,
    pub(super) doing: String,
    pub(super) is_for_editing: bool,
    /// What `r` made before this was asked for.
    pub(super) former_settings: GeneratorSettings,
    /// Whether the command line asked for it, so that the app ends if it fails.
    pub(super) is_from_launch: bool,
    /// The first maze, which goes on loading until this one has come.
    pub(super) fallback: Option<Box<LoadJob>>,
}

impl LoadJob {
    pub(super) fn describe(&self) -> String {
        format!("{}  Esc stops it.", self.job.describe(&self.doing))
    }
}

pub(super) struct WriteJob {
    /// Gives what the format has left out, if anything.
    pub(super) job: Job<Result<Option<String>, String>>,
    pub(super) names: String,
    /// The file, if it will open as this maze again.
    pub(super) saves_to: Option<PathBuf>,
}

impl WriteJob {
    pub(super) fn describe(&self) -> String {
        self.job.describe(&format!("Writing {}", self.names))
    }
}
