//! What a solver does once its own habits, the course and the single options are put together.

use super::event::Status;
use super::node_store::OnCheaper;
use super::options::{Course, GoalTest, Revisit, SearchOptions, Ties};
use super::order::Order;
use crate::world::World;

/// The structure that holds a solver's frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Structure {
    Queue,
    Stack,
    /// Ordered by g, or by g + h.
    ByCost,
    /// Ordered by h alone.
    ByEstimate,
    /// A stack that is begun again in each round.
    Rounds,
    /// A walker has no frontier to choose from.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) order: Order,
    pub(crate) ties: Ties,
    pub(crate) goal_test: GoalTest,
    pub(crate) revisit: Revisit,
    /// Whether a node of the frontier keeps its parent and its place when it is found again, however cheaply.
    pub(crate) keeps_first_way: bool,
    /// Whether a cheaper way joins the frontier beside the dearer one, which is then expanded in its turn too.
    pub(crate) keeps_overtaken: bool,
    /// Whether a stack is filled backwards, so that the first successor is on top.
    pub(crate) takes_first_successor: bool,
    /// Whether taking the goal counts as an expansion.
    pub(crate) counts_goal: bool,
    pub(crate) limit: u32,
}

impl Rules {
    /// `options` must hold only what the solver takes.
    pub(super) fn new(world: &World, structure: Structure, options: &SearchOptions) -> Self {
        let on = |grid: Order, roads: Order| if world.size().is_some() { grid } else { roads };
        let is_ranked = matches!(structure, Structure::ByCost | Structure::ByEstimate);
        let tests_early = matches!(structure, Structure::Queue | Structure::Stack);
        let own = Self {
            order: on(Order::NESW, Order::FILE),
            ties: Ties::LowestH,
            goal_test: if tests_early { GoalTest::Generate } else { GoalTest::Expand },
            revisit: Revisit::Never,
            keeps_first_way: structure == Structure::Queue,
            keeps_overtaken: false,
            takes_first_successor: structure == Structure::Rounds,
            counts_goal: true,
            limit: options.limit,
        };
        let course = match options.course {
            None => own,
            Some(Course::Aima) => Self {
                order: on(Order::NESW, Order::NAME),
                ties: Ties::Name,
                goal_test: if structure == Structure::Queue { GoalTest::Generate } else { GoalTest::Expand },
                revisit: if is_ranked { Revisit::Cheaper } else { Revisit::Never },
                takes_first_successor: true,
                ..own
            },
            // It pushes a node each time that it finds it, and only the copy that comes out first counts. In a queue,
            // and among equal estimates, that is the first copy.
            Some(Course::Cs188) => Self {
                order: on(Order::NSEW, Order::FILE),
                ties: Ties::First,
                goal_test: GoalTest::Expand,
                keeps_first_way: own.keeps_first_way || structure == Structure::ByEstimate,
                takes_first_successor: false,
                counts_goal: false,
                ..own
            },
            Some(Course::Cs50) => Self {
                order: on(Order::NSWE, Order::FILE),
                ties: Ties::First,
                goal_test: GoalTest::Expand,
                keeps_first_way: tests_early,
                takes_first_successor: false,
                ..own
            },
        };
        let revisit = options.revisit.unwrap_or(course.revisit);
        Self {
            order: options.order.filter(|order| order.suits(world)).unwrap_or(course.order),
            ties: options.ties.unwrap_or(course.ties),
            goal_test: options.goal_test.unwrap_or(course.goal_test),
            revisit,
            keeps_overtaken: options.course == Some(Course::Aima) && is_ranked && revisit == Revisit::Cheaper,
            ..course
        }
    }

    /// How many of a search's steps count as expansions.
    pub(super) fn expanded(&self, steps: u64, status: Status) -> u64 {
        steps - u64::from(status == Status::Found && self.goal_test == GoalTest::Expand && !self.counts_goal)
    }

    pub(super) fn on_cheaper(&self) -> OnCheaper {
        match self.revisit {
            Revisit::Cheaper => OnCheaper::Reopen,
            _ if self.keeps_first_way => OnCheaper::Ignore,
            _ => OnCheaper::Replace,
        }
    }
}
