//! A search in a few lines, worded by the rules that it is running under. No line is wider than 34 columns.

use crate::search::{GoalTest, Ranking, Revisit, Rules, Setting, Solver, Structure};

/// What a line of the pseudocode does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Statement {
    Begin,
    Loop,
    Pop,
    /// Of the node that was popped, or of a successor.
    Test,
    Each,
    Drop,
    Keep,
    End,
}

pub(super) type Pseudocode = Vec<(Statement, String)>;

/// Whether a solver is the loop of pop, test and push. One that walks, or fills dead ends, is not.
pub(super) fn is_loop(solver: &Solver) -> bool {
    solver.structure != Structure::None
        && (solver.ranking != Ranking::Unranked || solver.takes.contains(&Setting::Course))
}

/// What the solver's frontier is kept in.
pub(super) fn container(solver: &Solver) -> &'static str {
    match solver.structure {
        Structure::Queue => "queue",
        Structure::Stack | Structure::Rounds => "stack",
        _ => "frontier",
    }
}

pub(super) fn of(solver: &Solver, rules: &Rules, is_two_way: bool) -> Pseudocode {
    use Statement::*;
    let (list, is_iterative) = (container(solver), solver.structure == Structure::Rounds);
    let (measure, first_bound) = if solver.uses_heuristic() { ("f", "h") } else { ("depth", "0") };
    let next = match (solver.structure, solver.ranking) {
        (Structure::Queue, _) => "the front",
        (_, Ranking::LowestF) => "lowest f = g + h",
        (_, Ranking::LowestG) => "lowest g",
        (_, Ranking::LowestH) => "lowest h",
        _ => "the top",
    };
    let dropped = match rules.revisit {
        _ if is_iterative => Some(format!("loop or {measure} > bound")),
        Revisit::Always => None,
        Revisit::Cheaper => Some("seen, and no cheaper".to_owned()),
        _ if rules.keeps_first_way => Some("seen before".to_owned()),
        _ if solver.structure == Structure::Stack => Some("explored".to_owned()),
        _ => Some("explored or no better".to_owned()),
    };
    let push = match solver.structure {
        Structure::Queue => "add it at the back",
        Structure::Stack | Structure::Rounds => "push it on the stack",
        _ if rules.keeps_overtaken => "push it",
        _ => "push it, or update it",
    };
    let tests = |when: GoalTest| !is_two_way && rules.goal_test == when;
    let lines = [
        (
            Begin,
            Some(match () {
                () if is_two_way => format!("a {list} at each end"),
                () if is_iterative => format!("stack ← [start], bound ← {first_bound}"),
                () => format!("{list} ← [start]"),
            }),
        ),
        (
            Loop,
            Some(if is_two_way {
                "in turns, at either end:".to_owned()
            } else {
                format!("while the {list} is not empty:")
            }),
        ),
        (Pop, Some(format!("  node ← pop {next}"))),
        (Test, tests(GoalTest::Expand).then(|| "  if node is goal: return path".to_owned())),
        (Each, Some("  for each successor of node:".to_owned())),
        (Drop, dropped.as_ref().map(|condition| format!("    if {condition}: drop"))),
        (
            Keep,
            Some(if dropped.is_some() { format!("    else: {push}") } else { "    push it, seen or not".to_owned() }),
        ),
        (Test, tests(GoalTest::Generate).then(|| "      if it is goal: return path".to_owned())),
        (
            End,
            Some(
                match () {
                    () if is_two_way => "stop once the two sides have met",
                    () if is_iterative => "raise the bound, and begin again",
                    () => "return no path",
                }
                .to_owned(),
            ),
        ),
    ];
    lines.into_iter().filter_map(|(statement, text)| Some((statement, text?))).collect()
}
