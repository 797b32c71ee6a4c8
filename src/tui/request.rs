//! What dialogs and modes ask of the app.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::algorithm::Runnable;
use super::keys::Action;
use super::origin::Origin;
use super::scores::Scores;
use super::write_order::WriteOrder;
use crate::generate::{GENERATORS, Generator};
use crate::render::{Extent, Theme, shape};
use crate::search::SearchOptions;
use crate::world::{Diagonal, Endpoint, Kind, Node, Recipe, Shape, Size};

pub(super) const FEWEST_LANES: usize = 2;
pub(super) const MOST_LANES: usize = 4;

/// What `r` makes.
#[derive(Clone)]
pub(super) struct GeneratorSettings {
    pub(super) generator: &'static Generator,
    pub(super) shape: Shape,
    /// Without one, the maze fills the pane.
    pub(super) size: Option<Size>,
    pub(super) loops: u8,
    pub(super) diagonal: Option<Diagonal>,
    pub(super) farthest_ends: bool,
}

impl GeneratorSettings {
    /// The error says why the shape cannot be made.
    pub(super) fn recipe(&self, pane: Rect, theme: Theme, seed: u64) -> Result<Recipe, String> {
        let size = self.size.unwrap_or_else(|| match self.shape.is_plain() {
            true => Extent::size_to_fill(self.generator.kind, pane),
            false => shape::size_to_fill(&self.shape, (pane.width, pane.height), theme.has_braille()),
        });
        self.generator.shaped_recipe(&self.shape, size, seed, self.loops).map_err(|error| error.to_string())
    }

    /// The same, but of a kind: a player of number mazes wants another number maze.
    pub(super) fn of(self, kind: Kind) -> Self {
        match GENERATORS.iter().find(|generator| generator.kind == kind && self.generator.kind != kind) {
            Some(generator) => Self { generator, shape: Shape::default(), size: None, ..self },
            None => self,
        }
    }

    /// Any shape but the plain one, by any generator that can carve it.
    pub(super) fn surprise(self, chance: u64) -> Self {
        let (mut shapes, chance) = (Shape::presets(), chance as usize);
        let shape = shapes.swap_remove(1 + chance % (shapes.len() - 1));
        let able = Vec::from_iter(GENERATORS.iter().filter(|generator| generator.check(&shape).is_ok()));
        Self { generator: able[chance / shapes.len() % able.len()], shape, size: None, ..self }
    }
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is at most one for each key")]
pub(super) enum Request {
    /// With a seed, or else a new one.
    Generate(GeneratorSettings, Option<u64>),
    /// As `r` does, but of this kind.
    GenerateKind(Kind),
    /// Leaves what `r` makes as it is.
    Surprise,
    /// With the scores so far, which no file may hold.
    Level(u32, Scores),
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
