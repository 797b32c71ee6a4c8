//! What a solver works out from a whole maze before its first query.

use std::fmt;
use std::sync::Arc;

use super::heuristic::Landmarks;
use super::hierarchy::{Contraction, Hierarchy};
use super::jump_points::Scanner;
use crate::progress::{Cancelled, Watch};
use crate::world::{Node, Places, Revision, World};

/// The table that a solver cannot run without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Survey {
    JumpPoints,
    Hierarchy,
}

/// All that a solver needs prepared, under some options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Needs {
    pub(super) survey: Option<Survey>,
    pub(super) landmarks: bool,
}

/// What a solver works out from a whole world before its first query: a contraction hierarchy, jump points or
/// landmarks. It is the same on any number of threads. Clones share it, so any number of searchers can.
///
/// ```
/// use hedgerow::{MazeBuilder, Preparation, SearchOptions, Searcher, Size, Solver};
///
/// let maze = MazeBuilder::new(Size::new(100, 80)?, 1).build()?;
/// let (world, solver, options) = (maze.world(), Solver::CONTRACTION_HIERARCHY, SearchOptions::default());
/// let preparation = Preparation::new(world, solver, options)?;
/// std::thread::scope(|scope| {
///     for _ in 0..2 {
///         scope.spawn(|| {
///             let mut searcher = Searcher::with_preparation(world, solver, options, &preparation).unwrap();
///             assert_eq!(searcher.find(world, 0, 7999).unwrap().moves(), 398);
///         });
///     }
/// });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Preparation {
    revision: Revision,
    needs: Needs,
    /// Of the nodes that it is about, where the map has turn restrictions.
    places: Option<Places>,
    pub(super) landmarks: Option<Arc<Landmarks>>,
    pub(super) jump_points: Option<Arc<Scanner>>,
    pub(super) hierarchy: Option<Arc<Hierarchy>>,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Preparation {
    /// For a solver that needs none.
    pub(crate) fn empty(world: &World) -> Self {
        Self {
            revision: world.revision(),
            needs: Needs::default(),
            places: None,
            landmarks: None,
            jump_points: None,
            hierarchy: None,
        }
    }

    pub(super) fn make(world: &World, needs: Needs, watch: Watch<'_>) -> Result<Self, Cancelled> {
        let mut this = Self { needs, ..Self::empty(world) };
        this.places = world.approaches().map(|approaches| approaches.places().clone());
        let routes = world.approaches().map(|approaches| approaches.world());
        let world = routes.as_ref().unwrap_or(world);
        // Beside the landmarks' floods, a survey of jump points takes no time.
        let survey_watch: Watch<'_> = if needs.landmarks { &|_| watch(0.0) } else { watch };
        match (needs.survey, world) {
            (Some(Survey::JumpPoints), World::Tiles(tiles)) => {
                this.jump_points = Some(Arc::new(Scanner::new(tiles, survey_watch)?));
            }
            (Some(Survey::Hierarchy), _) => {
                watch(0.0)?;
                this.hierarchy = Some(Arc::new(Contraction::new(world, world.is_symmetric()).finish(watch)?));
            }
            _ => {}
        }
        if needs.landmarks {
            this.landmarks = Some(Arc::new(Landmarks::new(world, watch)?));
        }
        Ok(this)
    }

    /// Whether it was made for this world as it is now, and these needs.
    pub(super) fn suits(&self, world: &World, needs: Needs) -> bool {
        self.needs == needs && self.revision.is(world.revision())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.needs == Needs::default()
    }

    /// The nodes that `Heuristic::Landmarks` measures from.
    pub(crate) fn landmarks(&self) -> Vec<Node> {
        let place = |&node: &Node| self.places.as_ref().map_or(node, |places| places.place(node));
        self.landmarks.iter().flat_map(|landmarks| &landmarks.nodes).map(place).collect()
    }

    /// How its hierarchy came about, and how this maze's route unfolds from it. None if it has no hierarchy.
    #[cfg(feature = "app")]
    pub(crate) fn story(&self, maze: &crate::world::Maze) -> Option<super::HierarchyStory> {
        Some(super::HierarchyStory::new(self.hierarchy.as_ref()?, maze))
    }
}

impl fmt::Debug for Preparation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Preparation").field("needs", &self.needs).finish_non_exhaustive()
    }
}
