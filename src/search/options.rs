//! The choices that change a search.

use super::order::Order;
use crate::world::World;

/// Declares a public choice whose values each have a name on the command line.
macro_rules! choice {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$doc])* $variant,)*
        }

        #[cfg_attr(not(feature = "app"), allow(dead_code))]
        impl $type {
            pub(crate) const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            pub(crate) fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

choice! {
    /// How to estimate the cost from a node to the goal.
    Heuristic {
        /// A road map's table of estimates if it has one, and otherwise the best distance that never overestimates.
        Auto = "auto",
        /// The distance across plus the distance down.
        Manhattan = "manhattan",
        /// The distance by straight and diagonal moves.
        Octile = "octile",
        /// The straight line.
        Euclidean = "euclidean",
        /// The larger of the distances across and down.
        Chebyshev = "chebyshev",
        /// No estimate.
        Zero = "zero",
        /// Exact distances from a few far-apart nodes, and the triangle inequality. It takes some floods of the whole
        /// maze to prepare, and 32 bytes a node.
        Landmarks = "landmarks",
    }
}

choice! {
    /// Which of the nodes with the best priority is taken.
    Ties {
        /// That with the lowest estimate; in greedy search, the lowest g.
        LowestH = "h",
        /// The first to be put on the frontier.
        First = "first",
        /// The last to be put on the frontier.
        Last = "last",
        /// The first by name; on a grid, row by row.
        Name = "name",
    }
}

choice! {
    /// When a search sees that a node is a goal.
    GoalTest {
        /// As it joins the frontier.
        Generate = "generate",
        /// As it leaves the frontier.
        Expand = "expand",
    }
}

choice! {
    /// Whether a node can be expanded again.
    Revisit {
        /// Not at all.
        Never = "never",
        /// When a cheaper way to it is found.
        Cheaper = "cheaper",
        /// Each time that it is reached: tree search.
        Always = "always",
    }
}

choice! {
    /// The rules that a textbook or a course searches by.
    Course {
        /// Russell and Norvig's *Artificial Intelligence: A Modern Approach*, 4th edition.
        Aima = "aima",
        /// Berkeley's CS188.
        Cs188 = "cs188",
        /// Harvard's CS50 AI.
        Cs50 = "cs50",
    }
}

/// How a solver searches. Begin with the default and set what you need; what is `None` follows the course, or else the
/// solver's own habit.
///
/// ```
/// use hedgerow::{Course, SearchOptions, Searcher, Solver};
///
/// let maze = hedgerow::read_maze(b"S..\n..G\n", None)?.maze;
/// let mut options = SearchOptions::default();
/// options.course = Some(Course::Cs188);
/// options.order = Some("ESWN".parse()?);
/// let path = Searcher::new(maze.world(), Solver::BFS, options)?.find(maze.world(), 0, 5);
/// assert_eq!(path.unwrap().nodes, [0, 1, 2, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SearchOptions {
    /// The estimate.
    pub heuristic: Heuristic,
    /// What the estimate is multiplied by, from 0 to 100.
    pub weight: f64,
    /// The order of a node's successors.
    pub order: Option<Order>,
    /// The rule for equal priorities.
    pub ties: Option<Ties>,
    /// When the goal is seen.
    pub goal_test: Option<GoalTest>,
    /// Whether a node is expanded again.
    pub revisit: Option<Revisit>,
    /// A set of the four above, each of which overrides it.
    pub course: Option<Course>,
    /// How many successors a tree search or an iterative search may generate before it gives up: 2,000,000 unless it
    /// is set, and at most 100,000,000.
    pub limit: u32,
    /// How far an explorer senses, from 1: the four walls of its cell, or the eight tiles around it. Each 1 more adds a
    /// ring of cells.
    pub sight: u32,
    /// The expansions and moves after which an explorer or Theta* gives up. An explorer does not begin on a maze with
    /// more cells than this.
    pub(crate) work_limit: u64,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            heuristic: Heuristic::Auto,
            weight: 1.0,
            order: None,
            ties: None,
            goal_test: None,
            revisit: None,
            course: None,
            limit: 2_000_000,
            sight: 1,
            work_limit: u64::MAX,
        }
    }
}

/// Something in `SearchOptions` that only some solvers have a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Heuristic,
    Weight,
    /// A road map's table of estimates.
    Estimates,
    Order,
    Ties,
    GoalTest,
    Revisit,
    /// `Revisit::Cheaper`, which means nothing to a solver that ignores costs.
    Reopening,
    Course,
    Sight,
}

impl Setting {
    /// What BFS and DFS take.
    pub(super) const OF_UNINFORMED: &[Self] = &[Self::Order, Self::GoalTest, Self::Revisit, Self::Course];
    /// What A* and greedy search take.
    pub(super) const OF_BEST_FIRST: &[Self] = {
        use Setting::*;
        &[Heuristic, Weight, Estimates, Order, Ties, GoalTest, Revisit, Reopening, Course]
    };

    pub(crate) fn flag(self) -> &'static str {
        match self {
            Self::Heuristic => "--heuristic",
            Self::Weight => "--weight",
            Self::Estimates => "--estimates",
            Self::Order => "--order",
            Self::Ties => "--ties",
            Self::GoalTest => "--goal-test",
            Self::Revisit => "--revisit",
            Self::Reopening => "--revisit cheaper",
            Self::Course => "--course",
            Self::Sight => "--sight",
        }
    }
}

impl SearchOptions {
    pub(crate) const MAX_WEIGHT: f64 = 100.0;
    pub(crate) const MAX_LIMIT: u32 = 100_000_000;

    /// The error says what is out of range, or does not suit this world.
    pub(crate) fn check(&self, world: &World) -> Result<(), String> {
        match self.order {
            _ if !(0.0..=Self::MAX_WEIGHT).contains(&self.weight) => Err("the weight must be from 0 to 100".to_owned()),
            _ if self.limit > Self::MAX_LIMIT => Err("the limit must be at most 100,000,000".to_owned()),
            _ if self.sight == 0 => Err("the sight must be at least 1".to_owned()),
            Some(order) if !order.suits(world) => {
                let remedy = if world.size().is_some() { "letters such as NSEW" } else { "name or file" };
                Err(format!("the order {order} does not suit a {}; give {remedy}", world.kind().noun()))
            }
            _ => Ok(()),
        }
    }

    /// Whether a course, or any of the rules that make one, is given.
    pub(crate) fn sets_rules(&self) -> bool {
        self.course.is_some()
            || self.order.is_some()
            || self.ties.is_some()
            || self.goal_test.is_some()
            || self.revisit.is_some()
    }

    /// Those that are not at their default.
    pub(crate) fn settings(&self) -> impl Iterator<Item = Setting> + use<> {
        let settings = [
            (Setting::Heuristic, self.heuristic != Heuristic::Auto),
            (Setting::Weight, self.weight != 1.0),
            (Setting::Order, self.order.is_some()),
            (Setting::Ties, self.ties.is_some()),
            (Setting::GoalTest, self.goal_test.is_some()),
            (Setting::Revisit, self.revisit.is_some()),
            (Setting::Reopening, self.revisit == Some(Revisit::Cheaper)),
            (Setting::Course, self.course.is_some()),
            (Setting::Sight, self.sight != 1),
        ];
        settings.into_iter().filter_map(|(setting, is_set)| is_set.then_some(setting))
    }

    /// These options, less any that is not among `kept`.
    pub(crate) fn only(&self, kept: &[Setting]) -> Self {
        let keeps = |setting: Setting| kept.contains(&setting);
        let revisit_needs = |revisit| if revisit == Revisit::Cheaper { Setting::Reopening } else { Setting::Revisit };
        Self {
            heuristic: if keeps(Setting::Heuristic) { self.heuristic } else { Heuristic::Auto },
            weight: if keeps(Setting::Weight) { self.weight } else { 1.0 },
            order: self.order.filter(|_| keeps(Setting::Order)),
            ties: self.ties.filter(|_| keeps(Setting::Ties)),
            goal_test: self.goal_test.filter(|_| keeps(Setting::GoalTest)),
            revisit: self.revisit.filter(|&revisit| keeps(revisit_needs(revisit))),
            course: self.course.filter(|_| keeps(Setting::Course)),
            sight: if keeps(Setting::Sight) { self.sight } else { 1 },
            ..*self
        }
    }
}
