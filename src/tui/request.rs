//! What dialogs and modes ask of the app.

use std::path::PathBuf;
use std::sync::Arc;

use super::algorithm::Runnable;
use super::keys::Action;
use super::origin::Origin;
use super::write_order::WriteOrder;
use crate::generate::{GENERATORS, Generator};
use crate::search::SearchOptions;
use crate::world::{Diagonal, Endpoint, Kind, Node, Size};

pub(super) const FEWEST_LANES: usize = 2;
pub(super) const MOST_LANES: usize = 4;

/// What `r` makes.
#[derive(Clone, Copy)]
pub(super) struct GeneratorSettings {
    pub(super) generator: &'static Generator,
    /// Without one, the maze fills the pane.
    pub(super) size: Option<Size>,
    pub(super) loops: u8,
    pub(super) diagonal: Option<Diagonal>,
    pub(super) farthest_ends: bool,
}

impl GeneratorSettings {
    /// The same, but of a kind: a player of number mazes wants another number maze.
    pub(super) fn of(self, kind: Kind) -> Self {
        let other = GENERATORS.iter().find(|generator| generator.kind == kind && self.generator.kind != kind);
        other.map_or(self, |generator| Self { generator, size: None, ..self })
    }
}

#[derive(Clone)]
pub(super) enum Request {
    /// With a seed, or else a new one.
    Generate(GeneratorSettings, Option<u64>),
    /// As `r` does, but of this kind.
    GenerateKind(Kind),
    Open(Origin),
    /// What a key would ask for.
    Act(Action),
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
    Write(WriteOrder),
    /// Gives a node of a road map whichever of the two is there.
    LabelNode {
        node: Node,
        name: Option<String>,
        estimate: Option<f64>,
    },
    /// Moves an endpoint.
    Put(Endpoint, Node),
    /// Takes the cursor and the camera to a node.
    Show(Node),
    Race(Vec<Arc<dyn Runnable>>),
    /// With a new rule for diagonal moves, if that has changed.
    SetOptions(SearchOptions, Option<Diagonal>),
}
