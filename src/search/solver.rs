//! A solver's row in the table: its names, what it promises, and how it starts.

use std::fmt;

use super::driver::Search;
use super::event::Phase;
use super::expander::Ordered;
use super::heuristic::{Bound, Chosen, Estimator, table_in_use};
use super::options::{GoalTest, Heuristic, SearchOptions, Setting};
use super::rules::{Rules, Structure};
use super::walk::Explorer;
use crate::words;
use crate::world::{Maze, Node, World};

/// A path-finding algorithm, such as [`Solver::A_STAR`], for a [`Searcher`](crate::Searcher) to run.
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
    /// Whether it works something out from the whole map first, which a change to the map spoils.
    pub(crate) preprocesses: bool,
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
    /// Where no tile costs less than the 1 that an explorer supposes of what it has not seen.
    WhereNoMoveIsCheap,
    /// Never: its path is straight lines between waypoints, which no path on the grid can be a measure of.
    AnyAngle,
}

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
            Promise::WhereNoMoveIsCheap => match maze.world() {
                World::Tiles(tiles) => f64::from(tiles.cost_range().0) >= tiles.units_in_one(),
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
        let (world, mut options) = (maze.world(), options.only(self.takes));
        if !self.uses_heuristic() {
            options.heuristic = Heuristic::Zero;
        }
        let mut heuristic = match self.uses_table(world, &options) {
            true => Chosen::with_table(world, &options, None),
            false => Chosen::new(world, &options),
        };
        Estimator::<_, f64>::set_targets(&mut heuristic, world, maze.goals(), Phase::Forward);
        move |node| Estimator::<_, f64>::estimate(&heuristic, world, node) / world.unit()
    }

    /// A search that has yet to be given its endpoints. It leaves out the options that this solver has no use for.
    pub(super) fn prepare(&self, world: &World, options: &SearchOptions, queries: Queries) -> Box<dyn Search> {
        let (options, rules) = (options.only(self.takes), self.rules(world, options));
        let is_by_the_book = self.uses_table(world, &options) || options.sets_rules();
        (self.start)(&Setup { world, options, rules, is_by_the_book, queries })
    }

    /// A search from the maze's start to its goals. The solver must apply to the maze.
    pub(crate) fn search(&self, maze: &Maze, options: &SearchOptions) -> Box<dyn Search> {
        let mut search = self.prepare(maze.world(), options, Queries::One { goal_count: maze.goals().len() });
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

/// All that a solver needs in order to choose its parts.
pub(super) struct Setup<'a> {
    pub(super) world: &'a World,
    pub(super) options: SearchOptions,
    pub(super) rules: Rules,
    /// Whether the rules or the estimates are a course's, which the parts that are tuned for speed do not follow.
    pub(super) is_by_the_book: bool,
    pub(super) queries: Queries,
}

/// What a search is being made for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Queries {
    One { goal_count: usize },
    Many,
}

impl Setup<'_> {
    /// Whether `Bound` gives what `Chosen` would, only faster.
    pub(super) fn bound_serves(&self) -> bool {
        let has_few_goals = !matches!(self.queries, Queries::One { goal_count } if !Bound::serves(goal_count));
        self.options.heuristic == Heuristic::Auto && self.options.weight == 1.0 && has_few_goals
    }

    pub(super) fn heuristic(&self) -> Chosen {
        Chosen::new(self.world, &self.options)
    }

    pub(super) fn ordered(&self) -> Ordered {
        Ordered::new(self.world, &self.rules, self.options.weight)
    }

    /// An `Ordered` expander, and the heuristic in its units.
    pub(super) fn ordered_with_heuristic(&self) -> (Ordered, Chosen) {
        let expander = self.ordered();
        let heuristic = Chosen::with_table(self.world, &self.options, expander.scale());
        (expander, heuristic)
    }
}

/// What one step did, for a solver to put into words.
pub(crate) struct Step<'a> {
    pub(crate) place: &'a str,
    pub(crate) g: f64,
    pub(crate) h: f64,
    pub(crate) phase: Phase,
    /// Nodes that joined the frontier.
    pub(crate) opened: usize,
    /// Nodes of the frontier that were given a new parent.
    pub(crate) rerouted: usize,
    /// Whether this node had been expanded before.
    pub(crate) revisit: bool,
    /// Whether the search ended by taking this node.
    pub(crate) is_goal: bool,
    /// Whether it ended by finding a goal among this node's successors.
    pub(crate) saw_goal: bool,
    /// The bound of an iterative search's round, and that of the next if this step ended it.
    pub(crate) bound: Option<(f64, Option<f64>)>,
}

impl Step<'_> {
    /// The sentence that ends most explanations.
    pub(super) fn outcome(&self) -> String {
        let neighbours = |count: usize| words::counted(count as u64, "neighbour");
        match (self.opened, self.rerouted) {
            _ if self.is_goal => "That is the goal.".to_owned(),
            (0, 0) => "Nothing new from here.".to_owned(),
            (opened, 0) => format!("It opened {}.", neighbours(opened)),
            (0, rerouted) => format!("It rerouted {}.", neighbours(rerouted)),
            (opened, rerouted) => format!("It opened {opened}, rerouted {rerouted}."),
        }
    }

    /// Where this side of a two-way search began.
    pub(super) fn origin(&self) -> &'static str {
        if self.phase == Phase::Backward { "goal" } else { "start" }
    }

    /// As in `28 = g 20 + h 8`.
    pub(super) fn sum(&self) -> String {
        let [f, g, h] = [self.g + self.h, self.g, self.h].map(words::decimal);
        format!("{f} = g {g} + h {h}")
    }
}
