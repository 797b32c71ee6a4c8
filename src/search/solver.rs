//! A solver's row in the table: its names, what it promises, and how it starts.

use std::fmt;

use super::driver::Search;
use super::event::Phase;
use super::heuristic::{Chosen, Estimator, table_in_use};
use super::options::{GoalTest, Heuristic, SearchOptions, Setting};
use super::preparation::{Needs, Preparation, Survey};
use super::restricted::obeying;
use super::rules::{Rules, Structure};
use super::setup::{Queries, Setup};
use super::step::Step;
use super::walk::Explorer;
use crate::progress::{Cancelled, Progress, Watch};
use crate::world::{Maze, Node, Space, World};

/// A path-finding algorithm, such as [`Solver::A_STAR`], for a [`Searcher`](crate::Searcher) to run.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub struct Solver {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// For menus: 17 characters at most.
    pub(crate) label: &'static str,
    /// One sentence of 70 characters at most.
    pub(crate) summary: &'static str,
    pub(crate) ranking: Ranking,
    pub(crate) structure: Structure,
    /// The options that change it. It is never handed any other.
    pub(crate) takes: &'static [Setting],
    /// Whether its search holds something worked out from the whole map, which a change to the map spoils.
    pub(crate) preprocesses: bool,
    /// What must be prepared for it, whatever the options.
    pub(super) survey: Option<Survey>,
    /// The error says what it needs, as in `needs a tile map with diagonal moves and equal costs`.
    pub(crate) applies: fn(&World) -> Result<(), &'static str>,
    pub(super) promise: Promise,
    /// For a solver that walks through a maze that it cannot see.
    pub(crate) explorer: Option<&'static Explorer>,
    /// Only for a world that it applies to.
    pub(super) start: fn(&Setup<'_>) -> Box<dyn Search>,
    /// A status line, within 78 characters when the figures are small.
    pub(crate) explain: fn(&Step<'_>) -> String,
}

/// The figure by which a solver picks its next node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    /// The fewest moves: g is a layer.
    Layer,
    LowestG,
    LowestF,
    LowestH,
    /// It has no priority queue.
    Unranked,
}

/// When a solver's path is sure to be the shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Promise {
    Never,
    /// Where all moves cost the same.
    FewestMoves,
    /// Unless its estimate can overestimate, or it tests for the goal too early.
    LowestCost,
    /// Unless a tile is free or its cost is rounded, since an explorer plans with whole costs above 0.
    WhereNoTileIsFree,
    /// Never: its path is straight lines between waypoints, which no path on the grid can be a measure of.
    AnyAngle,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Solver {
    /// What a row need not repeat.
    pub(super) const DEFAULTS: Self = Self {
        name: "",
        aliases: &[],
        label: "",
        summary: "",
        ranking: Ranking::Unranked,
        structure: Structure::None,
        takes: &[],
        preprocesses: false,
        survey: None,
        applies: |_| Ok(()),
        promise: Promise::Never,
        explorer: None,
        start: |_| unreachable!("each row says how its solver starts"),
        explain: |_| String::new(),
    };

    /// As on the command line, such as `astar`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn uses_heuristic(&self) -> bool {
        self.takes.contains(&Setting::Heuristic)
    }

    /// Whether its path is waypoints, and its nodes' parents may lie in any direction.
    pub(crate) fn is_any_angle(&self) -> bool {
        self.promise == Promise::AnyAngle
    }

    /// The first of these options that it has no use for.
    pub(crate) fn unused(&self, options: &SearchOptions) -> Option<Setting> {
        options.settings().find(|setting| !self.takes.contains(setting))
    }

    pub(crate) fn rules(&self, world: &World, options: &SearchOptions) -> Rules {
        Rules::new(world, self.structure, &options.only(self.takes))
    }

    /// Whether it searches this world by its table of estimates.
    pub(crate) fn uses_table(&self, world: &World, options: &SearchOptions) -> bool {
        self.takes.contains(&Setting::Estimates) && table_in_use(world, options).is_some()
    }

    /// Whether it has an estimate that some move lowers by more than the move costs.
    pub(crate) fn can_overestimate(&self, maze: &Maze, options: &SearchOptions) -> bool {
        let table = table_in_use(maze.world(), options).filter(|_| self.uses_table(maze.world(), options));
        self.uses_heuristic() && Chosen::can_overestimate(maze.world(), table, maze.goals(), options)
    }

    pub(crate) fn promises_shortest(&self, maze: &Maze, options: &SearchOptions) -> bool {
        match self.promise {
            Promise::Never | Promise::AnyAngle => false,
            Promise::WhereNoTileIsFree => match maze.world() {
                World::Tiles(tiles) => !tiles.is_rounded() && tiles.cost_range().0 > 0,
                _ => true,
            },
            Promise::FewestMoves => maze.world().has_equal_moves(),
            Promise::LowestCost => {
                self.rules(maze.world(), options).goal_test == GoalTest::Expand && !self.can_overestimate(maze, options)
            }
        }
    }

    /// A node's h, as this solver would have it, in the user's units.
    pub(crate) fn estimator<'a>(&self, maze: &'a Maze, options: &SearchOptions) -> impl Fn(Node) -> f64 + use<'a> {
        let world = maze.world();
        let mut options = options.only(self.takes);
        if !self.uses_heuristic() {
            options.heuristic = Heuristic::Zero;
        }
        let landmarks = self.prepare_unwatched(world, &options).landmarks;
        let mut heuristic = Chosen::new(&options, landmarks);
        if self.uses_table(world, &options) {
            heuristic = heuristic.with_table(world, &options, None);
        }
        let routes = world.approaches().map(|approaches| approaches.world());
        let goals = world.approaches().map_or_else(|| maze.goals().to_vec(), |it| it.nodes_at(maze.goals()));
        Estimator::<_, f64>::set_targets(&mut heuristic, routes.as_ref().unwrap_or(world), &goals, Phase::Forward);
        move |node| Estimator::<_, f64>::estimate(&heuristic, world, node) / world.unit()
    }

    /// Whether it is done in a moment, so that a table of all solvers can run it unasked. A hierarchy takes longer to
    /// prepare than all the others take to search.
    pub(crate) fn is_quick_on(&self, world: &World) -> bool {
        const MOST_NODES: usize = 2000;
        const MOST_CHOICES: usize = 12_000;
        // The work at a node goes as the square of its moves.
        let choices = |node: usize| {
            let mut moves = 0;
            world.moves(node as Node, |_, _| moves += 1);
            moves * moves
        };
        self.survey != Some(Survey::Hierarchy)
            || world.node_count() <= MOST_NODES && (0..world.node_count()).map(choices).sum::<usize>() <= MOST_CHOICES
    }

    pub(super) fn needs(&self, options: &SearchOptions) -> Needs {
        Needs { survey: self.survey, landmarks: self.uses_heuristic() && options.heuristic == Heuristic::Landmarks }
    }

    pub(super) fn prepare_watched(
        &self,
        world: &World,
        options: &SearchOptions,
        watch: Watch<'_>,
    ) -> Result<Preparation, Cancelled> {
        Preparation::make(world, self.needs(options), watch)
    }

    pub(super) fn prepare_unwatched(&self, world: &World, options: &SearchOptions) -> Preparation {
        self.prepare_watched(world, options, &|_| Ok(())).expect("nothing calls it off")
    }

    /// What it needs before its first query. The solver must apply to the world.
    pub(crate) fn prepare(
        &self,
        world: &World,
        options: &SearchOptions,
        progress: &Progress,
    ) -> Result<Preparation, Cancelled> {
        progress.in_stage("Preparing", |watch| self.prepare_watched(world, options, watch))
    }

    /// Whether a preparation that was kept from an earlier search can be used again.
    pub(crate) fn is_prepared_by(&self, preparation: &Preparation, world: &World, options: &SearchOptions) -> bool {
        preparation.suits(world, self.needs(options))
    }

    /// A search that has yet to be given its endpoints. It leaves out the options that this solver has no use for.
    pub(super) fn assemble(
        &self,
        world: &World,
        options: &SearchOptions,
        preparation: &Preparation,
        queries: Queries,
    ) -> Box<dyn Search> {
        let rules = self.rules(world, options);
        let options = options.only(self.takes);
        let follows_rules = self.uses_table(world, &options) || options.sets_rules();
        obeying(world, |world| (self.start)(&Setup { world, options, rules, follows_rules, preparation, queries }))
    }

    /// A search from the maze's start to its goals. The solver must apply to the maze.
    pub(crate) fn search(&self, maze: &Maze, options: &SearchOptions) -> Box<dyn Search> {
        self.search_prepared(maze, options, &self.prepare_unwatched(maze.world(), options))
    }

    /// As `search`, with what `prepare` has made for this world and these options.
    pub(crate) fn search_prepared(
        &self,
        maze: &Maze,
        options: &SearchOptions,
        preparation: &Preparation,
    ) -> Box<dyn Search> {
        let queries = Queries::One { goal_count: maze.goals().len() };
        let mut search = self.assemble(maze.world(), options, preparation, queries);
        search.restart(maze.world(), maze.start(), maze.goals());
        search
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Solver {}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}
