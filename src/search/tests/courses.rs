//! The options and the courses, against searches written as plainly as their rules.

use std::collections::{HashMap, HashSet};

use super::mazes::Random;
use super::oracle::{Oracle, report};
use crate::search::{Course, GoalTest, Observer, Phase, Revisit, SearchOptions, Solver, Soundness, Status, Ties};
use crate::world::{Diagonal, Edge, Graph, Maze, Names, Node, Size, Tiles, World};

/// A small maze whose costs are whole, so that the plain searches tie exactly.
fn small_maze(random: &mut Random) -> Maze {
    let world = if random.chance(50) {
        let size = Size::counted((2 + random.below(5)).into(), (2 + random.below(5)).into()).unwrap();
        let costs = (0..size.cells())
            .map(|tile| if tile > 0 && random.chance(20) { Tiles::BLOCKED } else { 1 + random.below(3) });
        World::Tiles(Tiles::new(size, costs.collect(), Diagonal::Never))
    } else {
        let count = 2 + random.below(10);
        let mut pairs = HashSet::new();
        let roads =
            (0..3 * count).map(|_| (random.below(count), random.below(count), 1 + random.below(4), random.chance(50)));
        let roads = roads.filter(|&(from, to, ..)| pairs.insert((from.min(to), from.max(to))));
        let edges =
            roads.map(|(from, to, weight, one_way)| Edge { from, to, weight: weight.into(), one_way }).collect();
        let names = (0..count).map(|node| char::from(b'A' + (node * 7 % 13) as u8).to_string()).collect();
        let mut graph = Graph::new(Names::Listed(names), None, edges);
        graph.set_estimates(Some((0..count).map(|_| random.below(6).into()).collect()));
        World::Graph(graph)
    };
    let (start, goal) = (random.open_node(&world), random.open_node(&world));
    Maze::new(world, start, vec![goal]).unwrap()
}

#[derive(Clone)]
struct Waiting {
    path: Vec<Node>,
    g: f64,
    count: usize,
}

impl Waiting {
    fn node(&self) -> Node {
        *self.path.last().unwrap()
    }
}

/// What a search did: each node taken, the frontier in order after each, and the path.
#[derive(Debug, Default, PartialEq)]
struct Run {
    taken: Vec<Node>,
    frontiers: Vec<Vec<Node>>,
    path: Vec<Node>,
}

/// A course's search, with a list for a frontier that is sorted before each step.
fn plain(maze: &Maze, solver: &str, course: Course, ties: Option<Ties>, is_tree: bool) -> Run {
    let (world, oracle, goal) = (maze.world(), Oracle::of(maze.world()), maze.goals()[0]);
    let name = |node: Node| if let World::Graph(graph) = world { graph.name(node) } else { format!("{node:03}") };
    let h = |node: Node| match world {
        World::Graph(graph) => graph.estimates().unwrap()[node as usize],
        World::Tiles(tiles) => {
            f64::from(tiles.size().span(node, goal).0 + tiles.size().span(node, goal).1)
                * f64::from(tiles.cost_range().0)
        }
        _ => unreachable!(),
    };
    let successors = |node: Node| {
        let (mut moves, letters) = (oracle.0[node as usize].clone(), ["NESW", "NSEW", "NSWE"][course as usize]);
        let letter = |to: Node| match (world.size().unwrap().span(node, to).0, to > node) {
            (0, is_after) => {
                if is_after {
                    'S'
                } else {
                    'N'
                }
            }
            (_, is_after) => {
                if is_after {
                    'E'
                } else {
                    'W'
                }
            }
        };
        match world {
            World::Tiles(_) => moves.sort_by_key(|&(to, _)| letters.find(letter(to))),
            _ if course == Course::Aima => moves.sort_by_key(|&(to, _)| name(to)),
            _ => {}
        }
        moves
    };
    let place = |waiting: &Waiting| {
        let (node, count) = (waiting.node(), waiting.count as i64);
        let priority = match solver {
            "bfs" => return (0, String::new(), count),
            "dfs" if course == Course::Aima => return (-(waiting.path.len() as i64), String::new(), count),
            "dfs" => return (0, String::new(), -count),
            "dijkstra" => waiting.g,
            "greedy" => h(node),
            _ => waiting.g + h(node),
        };
        match ties.unwrap_or(if course == Course::Aima { Ties::Name } else { Ties::First }) {
            Ties::Name => (priority as i64, name(node), count),
            Ties::Last => (priority as i64, String::new(), -count),
            _ => (priority as i64, String::new(), count),
        }
    };

    let (mut run, mut count) = (Run::default(), 0);
    let mut frontier = vec![Waiting { path: vec![maze.start()], g: 0.0, count }];
    let (mut explored, mut reached) = (HashSet::new(), HashMap::from([(maze.start(), 0.0)]));
    let tests_early = course == Course::Aima && solver == "bfs";
    if tests_early && maze.start() == goal {
        run.path = vec![goal];
    }
    while run.path.is_empty() && !frontier.is_empty() && run.taken.len() < 40 {
        let parent = frontier.remove(0);
        run.taken.push(parent.node());
        explored.insert(parent.node());
        if parent.node() == goal {
            run.path = parent.path.clone();
        }
        for (to, cost) in successors(parent.node()) {
            let (g, is_new) = (parent.g + cost, !reached.contains_key(&to));
            let is_cheaper = is_new || g < reached[&to];
            let (is_pushed, replaces) = match (course, solver) {
                _ if is_tree => (true, false),
                (Course::Cs188, _) => (true, false),
                (_, "bfs") | (Course::Cs50, "dfs") => (is_new, false),
                (_, "dfs") => (!explored.contains(&to), true),
                (Course::Aima, _) => (is_cheaper, false),
                _ => (is_cheaper && !explored.contains(&to), true),
            };
            if is_pushed && run.path.is_empty() {
                frontier.retain(|waiting| !replaces || waiting.node() != to);
                reached.insert(to, g);
                count += 1;
                frontier.push(Waiting { path: [&parent.path[..], &[to]].concat(), g, count });
                if tests_early && to == goal {
                    run.path = frontier.last().unwrap().path.clone();
                }
            }
        }
        frontier.retain(|waiting| is_tree || course != Course::Cs188 || !explored.contains(&waiting.node()));
        frontier.sort_by_key(place);
        let mut seen = HashSet::new();
        run.frontiers.push(frontier.iter().map(Waiting::node).filter(|&node| seen.insert(node)).collect());
    }
    run
}

/// The same of our search, with the frontier that its replay shows.
#[cfg(feature = "app")]
fn ours(maze: &Maze, solver: &'static Solver, options: &SearchOptions) -> Run {
    let (replay, report) = (crate::replay::Replay::new(maze, solver, options), report(maze, solver, options));
    let moments = (1..=report.steps.min(40)).map(|step| replay.at(step));
    Run {
        taken: moments.clone().filter_map(|moment| moment.current()).collect(),
        frontiers: moments.map(|moment| moment.queue(usize::MAX).into_iter().map(|(node, _)| node).collect()).collect(),
        path: if report.steps <= 40 { report.path } else { Vec::new() },
    }
}

#[cfg(feature = "app")]
#[test]
fn each_course_takes_the_nodes_and_holds_the_frontier_that_its_rules_give() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let maze = small_maze(&mut random);
        for solver in [Solver::BFS, Solver::DFS, Solver::DIJKSTRA, Solver::GREEDY, Solver::A_STAR] {
            for course in Course::ALL {
                let ties = random.pick(&[None, None, Some(Ties::First), Some(Ties::Last), Some(Ties::Name)]);
                let is_tree = random.chance(20);
                // Its second copy of a node would come out first, which the rule for ties does not allow.
                let ties = ties.filter(|&ties| ties != Ties::Last || course != Course::Cs188 || is_tree);
                let revisit = is_tree.then_some(Revisit::Always);
                let options = SearchOptions { course: Some(course), ties, revisit, limit: 400, ..<_>::default() };
                let expected = plain(&maze, solver.name, course, ties, is_tree);
                assert_eq!(ours(&maze, solver, &options), expected, "{} on seed {seed}, {options:?}", solver.name);
            }
        }
    }
}

#[test]
fn only_cs188_leaves_the_goal_out_of_its_count() {
    let maze = crate::read_maze(b"S.G", Some("blocks")).unwrap().maze;
    let expanded =
        |course| report(&maze, Solver::BFS, &SearchOptions { course: Some(course), ..<_>::default() }).expanded;
    assert_eq!(Course::ALL.map(expanded), [2, 2, 3]);
}

#[test]
fn options_that_state_a_solvers_habit_change_nothing() {
    struct Taken(Vec<Node>);
    impl Observer for Taken {
        fn expanded(&mut self, node: Node, _: Phase) {
            self.0.push(node);
        }
    }
    for seed in 0..300 {
        let maze = Random::new(seed).maze();
        let taken = |options: SearchOptions| {
            let mut taken = Taken(Vec::new());
            Solver::A_STAR.search(&maze, &options).advance(maze.world(), u64::MAX, Some(&mut taken));
            taken.0
        };
        // With a consistent estimate nothing is reopened, but the search runs on the parts that follow a course.
        let reopening = SearchOptions { revisit: Some(Revisit::Cheaper), ties: Some(Ties::LowestH), ..<_>::default() };
        if maze.world().size().is_some() && maze.goals().len() == 1 {
            assert_eq!(taken(reopening), taken(SearchOptions::default()), "seed {seed}");
        }
    }
}

fn exam(estimates: [f64; 5]) -> Maze {
    let roads = [(0, 1, 1.0), (0, 2, 1.0), (1, 3, 1.0), (2, 3, 2.0), (3, 4, 3.0)];
    let edges = roads.map(|(from, to, weight)| Edge { from, to, weight, one_way: true }).to_vec();
    let mut graph = Graph::new(Names::Listed(["S", "P", "Q", "R", "G"].map(String::from).to_vec()), None, edges);
    graph.set_estimates(Some(estimates.to_vec()));
    Maze::new(World::Graph(graph), 0, vec![4]).unwrap()
}

#[test]
fn admissibility_and_consistency_are_judged_apart() {
    let said = |estimates, weight| {
        let maze = exam(estimates);
        let soundness = Soundness::of(&maze, weight).unwrap();
        [soundness.admissibility(maze.world()), soundness.consistency(maze.world())]
    };
    assert_eq!(said([5.0, 4.0, 5.0, 3.0, 0.0], 1.0), ["yes", "yes"]);
    assert_eq!(
        said([0.0, 4.0, 0.0, 0.5, 0.0], 1.0),
        ["yes", "no: h(P) = 4 is more than the road to R, 1, plus h(R) = 0.5"]
    );
    assert_eq!(said([6.0; 5], 1.0), ["no: h(S) = 6, but its cheapest path to the goal costs 5", "yes"]);
    assert!(said([5.0, 4.0, 5.0, 3.0, 0.0], 1.5).iter().all(|verdict| verdict.starts_with("no")));
}

#[test]
fn a_table_misleads_only_the_searches_that_trust_it_too_far() {
    let maze = exam([0.0, 4.0, 0.0, 0.0, 0.0]);
    let cost = |solver, revisit| {
        let report = report(&maze, solver, &SearchOptions { revisit, ..<_>::default() });
        (report.cost.unwrap(), report.is_shortest())
    };
    assert_eq!(cost(Solver::A_STAR, None), (6.0, false));
    assert_eq!(
        [Revisit::Cheaper, Revisit::Always].map(|revisit| cost(Solver::A_STAR, Some(revisit))),
        [(5.0, true); 2]
    );
    assert_eq!(
        [Solver::IDA_STAR, Solver::DIJKSTRA, Solver::BI_A_STAR].map(|solver| cost(solver, None)),
        [(5.0, true); 3]
    );
    assert_eq!(maze.shortest_path().unwrap().cost, 5.0);
    assert_eq!(report(&maze, Solver::IDA_STAR, &<_>::default()).bounds, [0.0, 1.0, 3.0, 5.0]);
    assert_eq!(report(&maze, Solver::IDDFS, &<_>::default()).bounds, [0.0, 1.0, 2.0, 3.0]);
}

#[test]
fn an_early_goal_test_is_not_trusted() {
    let edges =
        [(0, 2, 9.0), (0, 1, 1.0), (1, 2, 1.0)].map(|(from, to, weight)| Edge { from, to, weight, one_way: false });
    let maze =
        Maze::new(World::Graph(Graph::new(Names::Numbered { first: 0, count: 3 }, None, edges.to_vec())), 0, vec![2]);
    let options = SearchOptions { goal_test: Some(GoalTest::Generate), ..<_>::default() };
    assert_eq!(report(&maze.unwrap(), Solver::DIJKSTRA, &options).verdict(), "350% longer");
}

#[test]
fn searches_that_could_take_for_ever_give_up_at_their_limit() {
    let maze = crate::read_maze(b"S.....#.\n......#.\n......#.\n......#G", Some("blocks")).unwrap().maze;
    let options = SearchOptions { revisit: Some(Revisit::Always), limit: 1000, ..<_>::default() };
    for solver in [Solver::BFS, Solver::DFS, Solver::A_STAR, Solver::IDDFS, Solver::IDA_STAR] {
        let report = report(&maze, solver, &options);
        assert!(report.status == Status::GaveUp && report.steps <= 1001 && report.peak_frontier <= 1000, "{solver:?}");
        assert_eq!(report.headline(), "Gave up at its limit of 1,000 nodes; it cannot tell whether there is a path");
    }
}
