//! What dialogs and keys ask of the app, and the guard on unsaved edits.

use std::path::PathBuf;

use super::App;
use crate::format::ReadOptions;
use crate::generate::{GENERATORS, Generator};
use crate::search::{SearchOptions, Solver};
use crate::tui::notice::Notice;
use crate::tui::source::Source;
use crate::tui::{dialogs, recovery};
use crate::world::{Diagonal, Kind, Size};

/// What `r` makes.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Making {
    pub(in crate::tui) generator: &'static Generator,
    /// Without one, the maze fills the pane.
    pub(in crate::tui) size: Option<Size>,
    pub(in crate::tui) loops: u8,
    pub(in crate::tui) diagonal: Option<Diagonal>,
}

impl Making {
    /// The same, but of a kind: a player of number mazes wants another number maze.
    pub(super) fn of(self, kind: Kind) -> Self {
        let other = GENERATORS.iter().find(|generator| generator.kind == kind && self.generator.kind != kind);
        other.map_or(self, |generator| Self { generator, size: None, ..self })
    }
}

#[derive(Clone)]
pub(in crate::tui) enum Request {
    /// With a seed, or else a new one.
    Generate(Making, Option<u64>),
    Open(Source),
    Travel {
        backwards: bool,
    },
    Quit,
    /// Quits without asking, which leaves unsaved edits in a recovery file.
    QuitNow,
    /// Lets the unsaved edits go, and then does what was asked.
    Discard(Box<Request>),
    /// Saves the edits, and then does what was asked.
    SaveFirst(Box<Request>),
    DeleteRecovery(PathBuf),
    AskWhereToWrite,
    Write {
        path: PathBuf,
        is_picture: bool,
        may_overwrite: bool,
    },
    Race(Vec<&'static Solver>),
    /// With a new rule for diagonal moves, if that has changed.
    Tune(SearchOptions, Option<Diagonal>),
}

impl App {
    pub(super) fn request(&mut self, request: Request) {
        let is_leaving =
            matches!(request, Request::Generate(..) | Request::Open(_) | Request::Travel { .. } | Request::Quit);
        if is_leaving && self.stage.as_ref().is_some_and(|stage| stage.document.has_unsaved_edits()) {
            self.dialog = Some(dialogs::unsaved(request));
        } else {
            self.grant(request);
        }
    }

    fn grant(&mut self, request: Request) {
        match (request, &mut self.stage) {
            (Request::Generate(making, seed), _) => {
                self.generate(making, seed, ReadOptions { diagonal: making.diagonal, ..ReadOptions::default() });
            }
            (Request::Open(source), _) => self.fetch(source),
            (Request::Travel { backwards }, Some(stage)) => {
                self.history.travel(backwards, |other| stage.replace(other))
            }
            (Request::Quit | Request::QuitNow, _) => self.has_quit = true,
            (Request::Discard(request), Some(stage)) => {
                // Edits are let go only once another maze has taken their place, which a failed `o` never does.
                if let Request::Quit = *request {
                    recovery::settle(&mut stage.document);
                }
                self.grant(*request);
            }
            (Request::SaveFirst(request), _) => {
                self.after_saving = Some(*request);
                self.grant(Request::AskWhereToWrite);
            }
            (Request::DeleteRecovery(path), _) => self.tell(std::fs::remove_file(path).err().map(Notice::failure)),
            (Request::AskWhereToWrite, Some(stage)) => {
                stage.paused = true;
                self.dialog = Some(dialogs::write(stage));
            }
            (Request::Write { path, is_picture, may_overwrite }, _) => self.write(path, is_picture, may_overwrite),
            (Request::Race(solvers), Some(stage)) => stage.race(&solvers),
            (Request::Tune(tuning, diagonal), Some(stage)) => {
                self.making.diagonal = diagonal.or(self.making.diagonal);
                stage.tune(tuning, diagonal);
                let notice = stage.caveat();
                self.tell(notice);
            }
            (_, None) => {}
        }
    }
}
