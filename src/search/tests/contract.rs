//! What an observer hears.

use std::collections::HashMap;

use super::mazes::{Case, each_case};
use super::oracle::{is_close, report};
use crate::search::{Observer, Opening, Phase, Ranking, Status, Structure};
use crate::world::{Node, World};

type Frontier = HashMap<(Node, bool), Opening>;

/// Rebuilds a search from its events, as the app does.
#[derive(Default)]
struct Record {
    /// Whether each phase has a frontier of its own, so that both may expand a node.
    has_two_frontiers: bool,
    frontier: Frontier,
    latest: HashMap<(Node, u8), Opening>,
    /// What the current step has done.
    taken: Vec<(Node, Phase)>,
    opened: Vec<Opening>,
}

impl Record {
    fn key(&self, node: Node, phase: Phase) -> (Node, bool) {
        (node, self.has_two_frontiers && phase == Phase::Backward)
    }
}

impl Observer for Record {
    fn expanded(&mut self, node: Node, phase: Phase) {
        assert!(self.opened.is_empty() && self.taken.is_empty(), "a step expands once, before it opens");
        assert!(self.frontier.remove(&self.key(node, phase)).is_some(), "an expanded node was in the frontier");
        assert!(self.latest.contains_key(&(node, phase as u8)), "its own phase opened it");
        self.taken.push((node, phase));
    }

    fn opened(&mut self, opening: Opening) {
        self.frontier.insert(self.key(opening.node, opening.phase), opening);
        self.latest.insert((opening.node, opening.phase as u8), opening);
        self.opened.push(opening);
    }
}

/// Runs a case step by step, and calls `check` with the frontier before each step and the record after it.
fn watch(case: &Case<'_>, mut check: impl FnMut(&Frontier, &Record, Status)) {
    // An iterative search holds a node more than once. The tests of replays and of courses cover it.
    if case.solver.structure == Structure::Rounds {
        return;
    }
    let mut search = case.solver.search(case.maze, &case.options);
    let mut record = Record { has_two_frontiers: case.solver.name == "ch", ..Record::default() };
    let mut status = search.advance(case.maze.world(), 0, Some(&mut record));
    assert!(record.taken.is_empty() && record.frontier.contains_key(&(case.maze.start(), false)), "{}", case.name);
    assert!(record.opened.iter().all(|opening| opening.parent.is_none() && opening.g == 0.0), "{}", case.name);
    check(&HashMap::new(), &record, status);
    loop {
        let (before, was) = (record.frontier.clone(), status);
        (record.taken, record.opened) = Default::default();
        status = search.advance(case.maze.world(), 1, Some(&mut record));
        if was != Status::Running {
            return assert!(status == was && record.taken.is_empty() && record.opened.is_empty(), "{}", case.name);
        }
        assert!(record.taken.len() == 1 || status != Status::Running && record.opened.is_empty(), "{}", case.name);
        check(&before, &record, status);
    }
}

#[test]
fn a_watched_search_matches_its_report() {
    each_case(1500, |case| {
        if case.solver.structure == Structure::Rounds {
            return;
        }
        let (mut expanded, mut peak, mut last) = (0, 0, Status::Running);
        watch(case, |_, record, status| {
            (expanded, peak, last) = (expanded + record.taken.len() as u64, peak.max(record.frontier.len()), status);
        });
        let report = report(case.maze, case.solver, &case.options);
        assert_eq!((expanded, peak, last), (report.steps, report.peak_frontier, report.status), "{}", case.name);
    });
}

#[test]
fn g_adds_up_along_the_parents_in_the_users_units() {
    each_case(1000, |case| {
        let name = &case.name;
        let counts_moves = matches!(case.solver.ranking, Ranking::Layer | Ranking::Unranked);
        watch(case, |_, record, _| {
            // Of two roads between the same nodes, the dearer may be reported first.
            for opening in record.opened.iter().map(|opening| record.latest[&(opening.node, opening.phase as u8)]) {
                let Some(parent) = opening.parent else { continue };
                let (from, to) =
                    if opening.phase == Phase::Backward { (opening.node, parent) } else { (parent, opening.node) };
                let cost = match case.oracle.move_cost(from, to) {
                    _ if case.solver.is_any_angle() => {
                        let World::Tiles(tiles) = case.maze.world() else { unreachable!() };
                        tiles.cost_of_lines(&[from, to])
                    }
                    // A shortcut stands for some way between its ends, though perhaps not the cheapest.
                    _ if case.solver.name == "ch" => {
                        let cost = opening.g - record.latest[&(parent, opening.phase as u8)].g;
                        assert!(cost >= case.oracle.least_cost(from, &[to]).unwrap() - 1e-9, "{name}");
                        continue;
                    }
                    Some(_) if counts_moves => 1.0,
                    _ if case.solver.name == "jps" => case.oracle.least_cost(from, &[to]).unwrap(),
                    cost => cost.unwrap_or_else(|| panic!("{name}: no such move")),
                };
                assert!(is_close(opening.g, record.latest[&(parent, opening.phase as u8)].g + cost, 1e-8), "{name}");
            }
        });
    });
}

#[test]
fn h_is_a_bound_unless_it_is_said_to_overestimate() {
    each_case(400, |case| {
        let (maze, is_safe) = (case.maze, !case.solver.can_overestimate(case.maze, &case.options));
        watch(case, |_, record, _| {
            for Opening { node, h, phase, .. } in record.opened.iter().filter(|opening| opening.h != 0.0) {
                assert!((case.solver.uses_heuristic() || case.solver.is_any_angle()) && *h > 0.0, "{}", case.name);
                let least = match phase {
                    Phase::Backward => case.oracle.least_cost(maze.start(), &[*node]),
                    _ => case.oracle.least_cost(*node, maze.goals()),
                };
                assert!(!is_safe || least.is_none_or(|least| *h <= least * (1.0 + 1e-8)), "{}", case.name);
            }
        });
    });
}

#[test]
fn a_ranked_solver_takes_the_best_of_its_frontier() {
    each_case(1000, |case| {
        let figure = |opening: &Opening| match case.solver.ranking {
            Ranking::Layer | Ranking::LowestG => opening.g,
            Ranking::LowestF => opening.g + opening.h,
            Ranking::LowestH => opening.h,
            Ranking::Unranked => 0.0,
        };
        let has_exact_ties =
            case.options.settings().count() == 0 && !case.solver.is_any_angle() && case.maze.world().size().is_some();
        watch(case, |before, record, _| {
            let Some(&(node, phase)) = record.taken.first() else { return };
            let taken = record.latest[&(node, phase as u8)];
            for rival in before.values().filter(|rival| rival.phase == phase) {
                let is_tie = is_close(figure(&taken), figure(rival), 1e-14);
                assert!(is_tie || figure(&taken) < figure(rival), "{}", case.name);
                assert!(!(is_tie && has_exact_ties) || taken.h <= rival.h * (1.0 + 1e-6), "{}: a tie", case.name);
            }
        });
    });
}

#[test]
fn bfs_stops_as_it_opens_the_goal() {
    each_case(500, |case| {
        if case.solver.name == "bfs" {
            watch(case, |_, record, status| {
                let goal = record.opened.iter().position(|opening| case.maze.is_goal(opening.node));
                assert_eq!(goal, (status == Status::Found).then(|| record.opened.len() - 1), "{}", case.name);
            });
        }
    });
}
