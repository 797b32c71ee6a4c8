use std::fmt;

use super::path::Path;
use crate::search::driver::Search;
use crate::search::event::{Observer, Status};
use crate::search::options::{Heuristic, SearchOptions};
use crate::search::rules::Rules;
use crate::search::solver::{Queries, Solver};
use crate::world::{Kind, Node, Revision, World};

/// Any [`Solver`] on any [`World`], keeping its memory and its preparation from one query to the next.
///
/// It borrows nothing: hand it the world at each call. The world may change between calls. Jump points, landmarks and
/// the like are then prepared again, and a search that is under way begins again. Make one searcher for each thread.
///
/// ```
/// use hedgerow::{Diagonal, SearchOptions, Searcher, Size, Solver, Status, Tiles, World};
///
/// let cost = |x, y| (x != 4 || y == 8).then_some(1.0);
/// let world = World::Tiles(Tiles::from_fn(Size::new(9, 9)?, Diagonal::Clear, cost)?);
/// let mut searcher = Searcher::new(&world, Solver::JUMP_POINTS, SearchOptions::default())?;
/// assert_eq!(searcher.find(&world, 0, 8).unwrap().moves(), 18);
///
/// searcher.restart(&world, 0, &[2, 80]);
/// while searcher.step(&world, &mut ()) == Status::Running {}
/// assert_eq!(searcher.path(&world).unwrap().nodes, [0, 1, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Searcher {
    solver: &'static Solver,
    options: SearchOptions,
    rules: Rules,
    /// None while the solver does not apply to the world.
    search: Option<Box<dyn Search>>,
    /// The world as it was last seen.
    revision: Option<Revision>,
    shape: Option<Outline>,
    start: Node,
    goals: Vec<Node>,
}

/// All that a solver without preparation chooses its parts by.
#[derive(Clone, Copy, PartialEq)]
struct Outline {
    kind: Kind,
    node_count: usize,
    has_equal_moves: bool,
}

/// Why a solver cannot search a world with some options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SearchError(String);

impl Searcher {
    /// It is an error if the solver does not apply to the world, or has no use for one of the options.
    pub fn new(world: &World, solver: &'static Solver, options: SearchOptions) -> Result<Self, SearchError> {
        let name = solver.name;
        (solver.applies)(world).map_err(|need| SearchError(format!("{name} {need}")))?;
        if let Some(setting) = solver.unused(&options) {
            return Err(SearchError(format!("{name} has no use for {}", setting.flag().trim_start_matches('-'))));
        }
        options.check(world).map_err(SearchError)?;
        Ok(Self::unchecked(world, solver, options))
    }

    /// For a solver that applies. It leaves out the options that the solver has no use for.
    pub(crate) fn unchecked(world: &World, solver: &'static Solver, options: SearchOptions) -> Self {
        let mut searcher = Self {
            solver,
            options,
            rules: solver.rules(world, &options),
            search: None,
            revision: None,
            shape: None,
            start: 0,
            goals: Vec::new(),
        };
        searcher.search_of(world);
        searcher
    }

    /// A whole search. There is no path from or to a node that is blocked or outside the world.
    pub fn find(&mut self, world: &World, start: Node, goal: Node) -> Option<Path> {
        if let World::Tiles(tiles) = world {
            tiles.prefetch(start, goal);
        }
        self.restart(world, start, &[goal]);
        self.finish(world);
        self.path(world)
    }

    /// Drops the last search for one from `start` to the nearest of `goals`, which `step` or `finish` then runs.
    pub fn restart(&mut self, world: &World, start: Node, goals: &[Node]) {
        self.start = start;
        goals.clone_into(&mut self.goals);
        if let Some(search) = self.search_of(world) {
            search.restart(world, start, goals);
        }
    }

    /// Expands one node. Once the search is over, it does nothing and gives the same status. That is
    /// [`Status::GaveUp`] too if the world has changed into one that the solver does not apply to.
    pub fn step(&mut self, world: &World, observer: &mut impl Observer) -> Status {
        self.search_of(world).map_or(Status::GaveUp, |search| search.advance(world, 1, Some(observer)))
    }

    /// Runs the search to its end, unwatched and at full speed.
    pub fn finish(&mut self, world: &World) -> Status {
        self.search_of(world).map_or(Status::GaveUp, |search| search.advance(world, u64::MAX, None))
    }

    /// The path, once the status is [`Status::Found`], unless the world has changed since.
    pub fn path(&self, world: &World) -> Option<Path> {
        let search = self.current(world)?;
        match self.solver.is_any_angle() {
            true => Some(Path { cost: search.cost(world)?, nodes: search.path(world) }),
            false => Path::through(world, search.path(world)),
        }
    }

    /// Every place that an explorer has stood on so far, in order. It is empty for other solvers.
    pub fn walk(&self) -> &[Node] {
        self.search.as_ref().and_then(|search| search.walker()).map_or(&[], |walker| walker.walk())
    }

    /// The cost of that path to nine digits, without the work of listing its nodes.
    pub fn cost(&self, world: &World) -> Option<f64> {
        self.current(world)?.cost(world)
    }

    /// How many nodes this search has expanded, as its course counts them.
    pub fn expanded(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| match search.walker() {
            Some(walker) => walker.robot().expanded(),
            None => self.rules.expanded(search.effort().steps, search.status()),
        })
    }

    fn current(&self, world: &World) -> Option<&dyn Search> {
        self.search.as_deref().filter(|_| self.revision.is_some_and(|revision| revision.is(world.revision())))
    }

    /// The search, made anew if a change to the world calls for that.
    fn search_of(&mut self, world: &World) -> Option<&mut Box<dyn Search>> {
        if !self.revision.is_some_and(|revision| revision.is(world.revision())) {
            let shape = Outline {
                kind: world.kind(),
                node_count: world.node_count(),
                has_equal_moves: world.has_equal_moves(),
            };
            let is_prepared = self.solver.preprocesses || self.options.heuristic == Heuristic::Landmarks;
            let is_stale = is_prepared || shape.kind == Kind::Graph || self.shape != Some(shape);
            let kept = self.search.take().filter(|_| !is_stale);
            if (self.solver.applies)(world).is_ok() {
                self.search = kept.or_else(|| Some(self.solver.prepare(world, &self.options, Queries::Many)));
            }
            (self.revision, self.shape) = (Some(world.revision()), Some(shape));
            self.search.as_mut()?.restart(world, self.start, &self.goals);
        }
        self.search.as_mut()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Searcher")
            .field("solver", self.solver)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
