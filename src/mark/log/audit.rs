//! Holding a sequence of nodes to a search's rule.

use super::referee::{Arrival, Criterion, Discipline, Referee};
use crate::mark::places::Target;
use crate::search::{GoalTest, Revisit, SearchOptions, Solver, Structure, Ties};
use crate::world::{Maze, Node};

/// Why a log is not right.
#[derive(Clone, Copy, Debug)]
pub(super) enum Breach {
    /// It takes a wall, or no place in the maze.
    Nowhere,
    Unreached,
    /// It takes a node that this step took.
    Repeated(u32),
    OutOfTurn {
        taken: Arrival,
        best: Arrival,
    },
    /// It takes a node that is tied for best, and the rule for ties gives this one.
    WrongTie(Node),
    /// It goes on, although the search ended at this step.
    PastGoal(u32),
    /// It stops while this is due.
    Unfinished {
        best: Arrival,
        goal: Option<Arrival>,
    },
}

pub(super) struct Audit {
    pub(super) discipline: Discipline,
    /// How many steps keep the rule.
    pub(super) kept: usize,
    pub(super) breach: Option<Breach>,
    /// The nodes that could have been taken in place of the breach.
    pub(super) due: Vec<Node>,
    /// The path that a right log has found, if any.
    pub(super) path: Vec<Node>,
}

impl Audit {
    /// Greater for one that gets further.
    pub(super) fn progress(&self) -> (bool, usize) {
        (self.breach.is_none(), self.kept)
    }
}

/// A solver with its options, as a log is held to it.
pub(super) struct Standard<'a> {
    pub(super) maze: &'a Maze,
    pub(super) estimate: &'a dyn Fn(Node) -> f64,
    /// A log may keep any one of these.
    pub(super) disciplines: Vec<Discipline>,
    /// None allows either, where both give the same path.
    pub(super) goal_test: Option<GoalTest>,
}

/// The solvers whose every step is a choice from one frontier: what each ranks by, and its name in a sentence.
pub(super) const MARKABLE: [(&Solver, Criterion, &str); 5] = [
    (Solver::BFS, Criterion::Depth, "BFS"),
    (Solver::A_STAR, Criterion::F, "A*"),
    (Solver::DIJKSTRA, Criterion::G, "Dijkstra's algorithm"),
    (Solver::GREEDY, Criterion::H, "greedy search"),
    (Solver::DFS, Criterion::Age, "DFS"),
];

fn row(solver: &Solver) -> (&Solver, Criterion, &'static str) {
    MARKABLE.into_iter().find(|row| row.0 == solver).expect("a `LogRule` has a markable solver")
}

pub(super) fn title(solver: &Solver) -> &'static str {
    row(solver).2
}

impl<'a> Standard<'a> {
    /// Where the options do not settle a point on which textbooks differ, it allows each way.
    pub(super) fn new(
        maze: &'a Maze,
        solver: &Solver,
        options: &SearchOptions,
        estimate: &'a dyn Fn(Node) -> f64,
    ) -> Self {
        let (rules, is_set) = (solver.rules(maze.world(), options), options.course.is_some());
        let counts_costs = matches!(solver.structure, Structure::ByCost | Structure::ByEstimate);
        let own = Discipline {
            criterion: row(solver).1,
            revisit: rules.revisit,
            updates: !rules.keeps_first_way,
            keeps_overtaken: rules.keeps_overtaken,
            settles_all: false,
            counts_costs,
            breaks_ties: counts_costs && options.ties == Some(Ties::LowestH),
        };
        let other = match own.criterion {
            _ if is_set => None,
            // It marks a node as it pushes it.
            Criterion::Age => Some(Discipline { updates: false, ..own }),
            Criterion::H | Criterion::F if options.revisit.is_none() => {
                Some(Discipline { revisit: Revisit::Cheaper, ..own })
            }
            // As textbooks give them, these two find the way to every node.
            Criterion::G | Criterion::Depth if options.goal_test.is_none() => {
                Some(Discipline { settles_all: true, ..own })
            }
            _ => None,
        };
        let goal_test = if is_set { Some(rules.goal_test) } else { options.goal_test };
        Self { maze, estimate, disciplines: [own].into_iter().chain(other).collect(), goal_test }
    }

    /// By the discipline that allows the most.
    pub(super) fn audit(&self, log: &[Target]) -> Audit {
        let mut audits = self.disciplines.iter().map(|&discipline| self.audit_by(discipline, log));
        let first = audits.next().expect("a standard has a discipline");
        // A log that goes on past the goal, and then stops short, has merely missed the goal.
        let is_cut =
            |other: &Audit| other.discipline.settles_all && matches!(other.breach, Some(Breach::Unfinished { .. }));
        let other = first.breach.and_then(|_| audits.next());
        let other = other.filter(|other| other.progress() > first.progress() && !is_cut(other));
        other.unwrap_or(first)
    }

    fn audit_by(&self, discipline: Discipline, log: &[Target]) -> Audit {
        let mut referee = Referee::new(self.maze, self.estimate, discipline, &mut ());
        let (mut kept, mut goal, mut breach) = (0, None, None);
        for &target in log {
            let is_over = goal.is_some() && !discipline.settles_all;
            match if is_over {
                Err(Breach::PastGoal(kept as u32))
            } else {
                self.allow(&mut referee, discipline, target)
            } {
                Ok(taken) => {
                    referee.take(taken.node, &mut ());
                    kept += 1;
                    goal = goal.or(self.maze.is_goal(taken.node).then_some(taken));
                }
                Err(why) => {
                    breach = Some(why);
                    break;
                }
            }
        }
        let is_over = goal.is_some() && !discipline.settles_all || matches!(breach, Some(Breach::PastGoal(_)));
        let due = if is_over { Vec::new() } else { referee.due() };
        if let (None, true, Some(best)) = (breach, discipline.settles_all, referee.best()) {
            breach = Some(Breach::Unfinished { best, goal: None });
        } else if let (None, None, Some(best)) = (breach, goal, referee.best()) {
            // Many programs return at the goal without logging it.
            let is_harmless = !matches!(discipline.criterion, Criterion::G | Criterion::F);
            let stops_early = self.goal_test.map_or(is_harmless, |test| test == GoalTest::Generate);
            let next = due.iter().find(|&&node| self.maze.is_goal(node)).and_then(|&node| referee.arrival(node));
            goal = next.or(referee.goal_seen.filter(|_| stops_early));
            let waiting = referee.goal_seen.and_then(|goal| referee.arrival(goal.node));
            breach = goal.is_none().then_some(Breach::Unfinished { best, goal: waiting });
        }
        let path = goal.filter(|_| breach.is_none()).map_or_else(Vec::new, |goal| referee.path(goal));
        Audit { discipline, kept, breach, due, path }
    }

    fn allow(&self, referee: &mut Referee, discipline: Discipline, target: Target) -> Result<Arrival, Breach> {
        let node = target.node().filter(|&node| self.maze.world().is_open(node)).ok_or(Breach::Nowhere)?;
        if let Some(goal) = referee.goal_seen {
            let is_usual = discipline.criterion == Criterion::Depth && goal.opened == referee.steps;
            match self.goal_test {
                Some(GoalTest::Generate) if node != goal.node => return Err(Breach::PastGoal(goal.opened)),
                Some(GoalTest::Generate) => return Ok(goal),
                None if is_usual && node == goal.node => return Ok(goal),
                _ => {}
            }
        }
        let taken = referee.arrival(node).ok_or(Breach::Unreached)?;
        match (taken.taken, referee.best()) {
            (Some(step), _) => Err(Breach::Repeated(step)),
            (None, Some(best)) if discipline.is_behind(&taken, &best) => Err(Breach::OutOfTurn { taken, best }),
            _ => Ok(taken),
        }
    }
}
