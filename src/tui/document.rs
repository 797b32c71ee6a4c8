//! A maze, where it came from, and the edits made to it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk_file::DiskFile;
use crate::render::{Density, Extent, SpatialIndex, View};
use crate::words;
use crate::world::{Edit, Maze, Size, World};

/// How an edit goes into the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditKind {
    /// Work that must not be lost.
    New,
    /// More of the last edit, undone with it: the rest of a drag, or the next digit.
    Continued,
    /// A question put to the maze, such as another start. Leaving it unsaved loses nothing.
    Tentative,
}

/// Edits, or their undoing, still to be worked out and made.
pub(super) type Amendment = Box<dyn FnOnce(&mut Document) + Send>;

/// Beyond this many nodes and roads together, an edit of a road map takes longer than a frame.
const QUICK_TO_EDIT: usize = 50_000;

struct UndoEntry {
    edits: Vec<Edit>,
    /// The revision that making these edits leads to.
    revision: u64,
}

pub(super) struct Document {
    pub(super) maze: Arc<Maze>,
    /// The file that it was read from or saved to. A sample or a pipe has only a name.
    pub(super) file: Option<DiskFile>,
    pub(super) format: Option<&'static str>,
    /// What its reader passed over or assumed.
    pub(super) notes: Vec<String>,
    /// The recovery file that is its only copy on disk.
    pub(super) recovered_from: Option<PathBuf>,
    pub(super) extent: Extent,
    pub(super) spatial_index: Option<Arc<SpatialIndex>>,
    pub(super) density: Option<Arc<Density>>,
    /// For a title when there is no file, and the stem of a new one.
    name: String,
    undo: Vec<UndoEntry>,
    redo: Vec<UndoEntry>,
    revision: u64,
    last_revision: u64,
    saved_revision: Option<u64>,
}

impl Document {
    /// Takes as long as the maze is large, so it belongs in a job.
    pub(super) fn new(maze: Maze, name: String) -> Self {
        let (extent, spatial_index) = (Extent::of(maze.world()), SpatialIndex::of(maze.world()).map(Arc::new));
        let (undo, redo) = (Vec::new(), Vec::new());
        Self {
            density: Density::of(maze.world()).map(Arc::new),
            maze: Arc::new(maze),
            file: None,
            notes: Vec::new(),
            format: None,
            recovered_from: None,
            extent,
            spatial_index,
            name,
            undo,
            redo,
            revision: 0,
            last_revision: 0,
            saved_revision: Some(0),
        }
    }

    /// The maze and its endpoints.
    pub(super) fn view(&self) -> View<'_> {
        View {
            world: self.maze.world(),
            spatial_index: self.spatial_index.as_deref(),
            density: self.density.as_deref(),
            overlay: Box::new(()),
            start: Some(self.maze.start()),
            goals: self.maze.goals(),
            landmarks: &[],
            player: None,
            traces: Vec::new(),
            cursor: None,
            pen: None,
        }
    }

    /// The generator, size and seed, or the file's name, in parts of which the last matters most.
    pub(super) fn title(&self) -> Vec<String> {
        let dimensions = |size: Size| size.to_string().replace('x', "×");
        let size = match self.maze.world() {
            World::Shaped(shaped) => Some(format!("{} {}", shaped.cells().name(), dimensions(shaped.size()))),
            world => world.size().map(dimensions),
        };
        match (self.maze.recipe(), self.format) {
            (Some(recipe), None) => {
                let loops = if recipe.loops > 0 { format!(" loops {}%", recipe.loops) } else { String::new() };
                let shape = if recipe.shape.is_plain() { String::new() } else { format!("{} ", recipe.shape) };
                let made = format!("{} {shape}{}{loops}", recipe.generator, dimensions(recipe.size));
                vec![made, format!("seed {}", recipe.seed)]
            }
            (_, format) => {
                let size = size.unwrap_or_else(|| words::counted(self.maze.world().node_count() as u64, "node"));
                vec![format.map_or(size.clone(), |format| format!("{format}, {size}")), words::printable(&self.name)]
            }
        }
    }

    /// The name without its extension.
    pub(super) fn stem(&self) -> String {
        Path::new(&self.name).file_stem().map_or("maze".into(), |stem| stem.to_string_lossy().into_owned())
    }

    pub(super) fn has_unsaved_edits(&self) -> bool {
        self.saved_revision != Some(self.revision)
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.saved_revision = None;
    }

    pub(super) fn mark_saved(&mut self) {
        self.saved_revision = Some(self.revision);
    }

    pub(super) fn set_file(&mut self, file: DiskFile) {
        let path = &file.path;
        self.name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        self.file = Some(file);
    }

    /// Any edit rebuilds a road map whole.
    pub(super) fn is_slow_to_edit(&self) -> bool {
        let world = self.maze.world();
        matches!(world, World::Graph(graph) if world.node_count() + graph.edges().len() > QUICK_TO_EDIT)
    }

    /// A copy without the history, to stay on show while a job edits this one. It counts as unsaved.
    pub(super) fn stand_in(&self) -> Self {
        Self {
            maze: self.maze.clone(),
            file: self.file.clone(),
            notes: self.notes.clone(),
            recovered_from: None,
            spatial_index: self.spatial_index.clone(),
            density: self.density.clone(),
            name: self.name.clone(),
            undo: Vec::new(),
            redo: Vec::new(),
            saved_revision: None,
            ..*self
        }
    }

    pub(super) fn edit(&mut self, edits: Vec<Edit>, kind: EditKind) {
        let mut undo = self.make(UndoEntry { edits, revision: self.revision });
        if kind != EditKind::Tentative {
            self.last_revision += 1;
            self.revision = self.last_revision;
        }
        if let Some(earlier) = self.undo.pop_if(|_| kind == EditKind::Continued) {
            undo.edits.extend(earlier.edits);
            undo.revision = earlier.revision;
        }
        self.undo.push(undo);
        self.redo.clear();
    }

    pub(super) fn can_undo(&self, backwards: bool) -> bool {
        !if backwards { &self.undo } else { &self.redo }.is_empty()
    }

    /// Undoes the last edit, or else redoes the last that was undone.
    pub(super) fn undo(&mut self, backwards: bool) {
        if let Some(entry) = if backwards { self.undo.pop() } else { self.redo.pop() } {
            let inverse = self.make(entry);
            if backwards { &mut self.redo } else { &mut self.undo }.push(inverse);
        }
    }

    fn make(&mut self, change: UndoEntry) -> UndoEntry {
        let reshapes = change.edits.iter().any(|edit| matches!(edit, Edit::Roads(_)));
        let tile_of = |edit: &Edit| if let Edit::Tile { tile, .. } = edit { Some(*tile) } else { None };
        let mut flipped: Vec<_> =
            change.edits.iter().filter_map(tile_of).map(|tile| (tile, self.maze.world().is_open(tile))).collect();
        let edits = Arc::make_mut(&mut self.maze).edit(change.edits);
        let world = self.maze.world();
        flipped.retain(|&(tile, was_open)| world.is_open(tile) != was_open);
        if let ([(tile, was_open)], Some(density)) = (&flipped[..], &mut self.density) {
            Arc::make_mut(density).flip(*tile, !was_open);
        } else if reshapes || !flipped.is_empty() {
            (self.extent, self.spatial_index, self.density) =
                (Extent::of(world), SpatialIndex::of(world).map(Arc::new), Density::of(world).map(Arc::new));
        }
        UndoEntry { edits, revision: std::mem::replace(&mut self.revision, change.revision) }
    }
}
