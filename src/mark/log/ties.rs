//! Holding a log to a rule for ties. That leaves one sequence, which the solver itself gives.

use crate::mark::places::Target;
use crate::search::{Course, GoalTest, Observer, Order, Phase, SearchOptions, Solver, Status, Structure, Ties};
use crate::world::{Maze, Node, World};

const BATCH: u64 = 256;

/// The index of the first step that breaks the rule for ties, and the node that was due; none if there is no rule.
pub(super) fn first_wrong_tie(
    maze: &Maze,
    solver: &Solver,
    options: &SearchOptions,
    log: &[Target],
) -> Option<(usize, Node)> {
    let mut furthest: Option<(usize, Node)> = None;
    for options in allowed(maze.world(), solver, options) {
        // The early goal test only cuts the sequence short.
        let difference =
            first_difference(maze, solver, &SearchOptions { goal_test: Some(GoalTest::Expand), ..options }, log)?;
        furthest = furthest.filter(|furthest| furthest.0 >= difference.0).or(Some(difference));
    }
    furthest
}

/// Each full set of options that those given leave open.
fn allowed(world: &World, solver: &Solver, options: &SearchOptions) -> Vec<SearchOptions> {
    match (options.ties, options.course, options.order) {
        // The referee holds a log to this one, which leaves some ties open.
        (Some(Ties::LowestH), ..) => Vec::new(),
        (_, Some(_), _) | (Some(Ties::Name), ..) | (Some(_), _, Some(_)) => vec![*options],
        (Some(_), None, None) => orders(world).map(|order| SearchOptions { order: Some(order), ..*options }).collect(),
        (None, None, Some(_)) if solver.structure == Structure::Queue => vec![*options],
        // Between them, the courses have each usual way to write DFS.
        (None, None, Some(_)) if solver.structure == Structure::Stack => {
            Course::ALL.map(|course| SearchOptions { course: Some(course), ..*options }).to_vec()
        }
        _ => Vec::new(),
    }
}

fn orders(world: &World) -> impl Iterator<Item = Order> {
    let spelled = (0..256)
        .map(|code: usize| (0..4).map(|place| ["N", "E", "S", "W"][code >> (2 * place) & 3]).collect::<String>());
    let on_grids = spelled.filter_map(|letters| letters.parse().ok());
    [Order::NESW, Order::FILE, Order::NAME].into_iter().chain(on_grids).filter(move |order| order.suits(world))
}

fn first_difference(maze: &Maze, solver: &Solver, options: &SearchOptions, log: &[Target]) -> Option<(usize, Node)> {
    struct Expansions(Vec<Node>);

    impl Observer for Expansions {
        fn expanded(&mut self, node: Node, _: Phase) {
            self.0.push(node);
        }
    }

    let (mut search, mut compared) = (solver.search(maze, options), 0);
    loop {
        let mut batch = Expansions(Vec::new());
        let status = search.advance(maze.world(), BATCH, Some(&mut batch));
        let mut pairs = (compared..log.len()).zip(&batch.0);
        if let Some((index, &due)) = pairs.find(|&(index, &due)| log[index] != Target::Node(due)) {
            return Some((index, due));
        }
        compared += batch.0.len();
        if status != Status::Running || compared >= log.len() {
            return None;
        }
    }
}
