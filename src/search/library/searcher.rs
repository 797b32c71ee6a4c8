use std::fmt;
use std::ops::ControlFlow;

use super::path::Path;
use crate::progress::Cancelled;
use crate::search::driver::Search;
use crate::search::event::{Observer, Status};
use crate::search::expander::GridSteps;
use crate::search::options::SearchOptions;
use crate::search::preparation::Preparation;
use crate::search::rules::Rules;
use crate::search::setup::Queries;
use crate::search::solver::Solver;
use crate::world::{Kind, Node, Revision, Size, World};

/// Any [`Solver`] on any [`World`], keeping its memory and its preparation from one query to the next.
///
/// It borrows nothing: hand it the world at each call. The world may change between calls. Jump points, landmarks and
/// the like are then prepared again, and a search that is under way begins again. Make one searcher for each thread,
/// and let them share a [`Preparation`].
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
    revision: Revision,
    outline: Outline,
    start: Node,
    goals: Vec<Node>,
}

/// All that a solver without preparation chooses its parts by.
#[derive(Clone, Copy, PartialEq)]
struct Outline {
    kind: Kind,
    node_count: usize,
    grid: Option<Size>,
    has_equal_moves: bool,
    is_rounded: bool,
}

impl Outline {
    fn of(world: &World) -> Self {
        Self {
            kind: world.kind(),
            node_count: world.node_count(),
            grid: GridSteps::of(world).map(|steps| steps.size()),
            has_equal_moves: world.has_equal_moves(),
            is_rounded: matches!(world, World::Tiles(tiles) if tiles.is_rounded()),
        }
    }
}

/// Why a solver cannot search a world with some options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SearchError(String);

impl SearchError {
    fn check(world: &World, solver: &Solver, options: &SearchOptions) -> Result<(), Self> {
        let name = solver.name;
        (solver.applies)(world).map_err(|need| Self(format!("{name} {need}")))?;
        if let Some(setting) = solver.unused(options) {
            return Err(Self(format!("{name} has no use for {}", setting.flag().trim_start_matches('-'))));
        }
        options.check(world).map_err(Self)
    }
}

impl Preparation {
    /// Prepares on every core. It is an error if the solver does not apply to the world, or has no use for one of the
    /// options.
    pub fn new(world: &World, solver: &Solver, options: SearchOptions) -> Result<Self, SearchError> {
        SearchError::check(world, solver, &options)?;
        Ok(solver.prepare_unwatched(world, &options))
    }

    /// As [`new`](Self::new), but `watch` is told the share that is done, from 0 to 1, again and again and from any of
    /// the threads. If it breaks, the work stops and the result is `Ok(None)`.
    pub fn with_progress(
        world: &World,
        solver: &Solver,
        options: SearchOptions,
        watch: impl Fn(f64) -> ControlFlow<()> + Sync,
    ) -> Result<Option<Self>, SearchError> {
        SearchError::check(world, solver, &options)?;
        Ok(solver.prepare_watched(world, &options, &|share| watch(share).continue_value().ok_or(Cancelled)).ok())
    }
}

impl Searcher {
    /// Prepares what the solver needs. It is an error if the solver does not apply to the world, or has no use for one
    /// of the options.
    pub fn new(world: &World, solver: &'static Solver, options: SearchOptions) -> Result<Self, SearchError> {
        SearchError::check(world, solver, &options)?;
        Ok(Self::unchecked(world, solver, options))
    }

    /// As [`new`](Self::new), with the preparing done already. It is also an error if that was for another world, or
    /// for a solver or heuristic that needs something else.
    pub fn with_preparation(
        world: &World,
        solver: &'static Solver,
        options: SearchOptions,
        preparation: &Preparation,
    ) -> Result<Self, SearchError> {
        SearchError::check(world, solver, &options)?;
        if !solver.is_prepared_by(preparation, world, &options) {
            return Err(SearchError("the preparation is for another world, solver or heuristic".to_owned()));
        }
        Ok(Self::prepared(world, solver, options, preparation))
    }

    /// For a solver that applies. It leaves out the options that the solver has no use for.
    pub(crate) fn unchecked(world: &World, solver: &'static Solver, options: SearchOptions) -> Self {
        Self::prepared(world, solver, options, &solver.prepare_unwatched(world, &options))
    }

    pub(crate) fn prepared(
        world: &World,
        solver: &'static Solver,
        options: SearchOptions,
        preparation: &Preparation,
    ) -> Self {
        Self {
            solver,
            options,
            rules: solver.rules(world, &options),
            search: Some(solver.assemble(world, &options, preparation, Queries::Many)),
            revision: world.revision(),
            outline: Outline::of(world),
            start: 0,
            goals: Vec::new(),
        }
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
        let nodes = search.path(world);
        // A hierarchy has the sum already, and adding the moves up again would take longer than its search.
        match self.solver.is_any_angle() || self.solver == Solver::CONTRACTION_HIERARCHY {
            true => Some(Path { cost: search.cost(world)?, nodes }),
            false => Path::through(world, nodes),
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
        self.search.as_deref().filter(|_| self.revision.is(world.revision()))
    }

    /// The search, made anew if a change to the world calls for that.
    fn search_of(&mut self, world: &World) -> Option<&mut Box<dyn Search>> {
        if !self.revision.is(world.revision()) {
            let Self { solver, options, .. } = *self;
            let outline = Outline::of(world);
            let holds_map = solver.preprocesses || solver.needs(&options).landmarks || outline.kind == Kind::Graph;
            let kept = self.search.take().filter(|_| !holds_map && outline == self.outline);
            if (solver.applies)(world).is_ok() {
                let fresh =
                    || solver.assemble(world, &options, &solver.prepare_unwatched(world, &options), Queries::Many);
                self.search = Some(kept.unwrap_or_else(fresh));
            }
            self.revision = world.revision();
            self.outline = outline;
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
