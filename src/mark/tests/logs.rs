//! Logs from the solvers, from a plain search that breaks ties at random, and from searches with a mistake.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{maze, with_axes};
use crate::MazeBuilder;
use crate::mark::{Axes, LogRule, MarkedLog, Marker, Terms, Verdict};
use crate::search::{Course, GoalTest, Heuristic, Observer, Phase, Revisit, SearchOptions, Solver, Ties};
use crate::world::{Diagonal, Maze, Node, Size, Space};

const SOLVERS: [&Solver; 5] = [Solver::BFS, Solver::DFS, Solver::DIJKSTRA, Solver::GREEDY, Solver::A_STAR];
const ROOM: &str = "S....\n.##..\n.....\n..#.G";

fn usual() -> SearchOptions {
    SearchOptions::default()
}

fn marked(maze: &Maze, solver: &'static Solver, options: SearchOptions, log: &str) -> MarkedLog {
    LogRule::new(solver, options).unwrap().mark(&Marker::new(maze, Terms::default()), log)
}

fn lines(maze: &Maze, nodes: &[Node]) -> String {
    nodes.iter().map(|&node| maze.world().place(node) + "\n").collect()
}

fn own_log(maze: &Maze, solver: &Solver, options: SearchOptions) -> String {
    struct TakenNodes(Vec<Node>);
    impl Observer for TakenNodes {
        fn expanded(&mut self, node: Node, _: Phase) {
            self.0.push(node);
        }
    }
    let mut taken = TakenNodes(Vec::new());
    solver.search(maze, &options).advance(maze.world(), u64::MAX, Some(&mut taken));
    lines(maze, &taken.0)
}

fn mazes() -> impl Iterator<Item = Maze> {
    let build = |generator, seed| {
        MazeBuilder::new(Size::new(7, 6).unwrap(), seed)
            .generator(crate::Generator::named(generator).unwrap())
            .build()
            .unwrap()
    };
    (0..3).flat_map(move |seed| ["kruskal", "terrain", "numbers", "town"].map(|generator| build(generator, seed)))
}

#[test]
fn each_solver_keeps_its_own_rule_under_any_options() {
    let courses = Course::ALL.map(|course| SearchOptions { course: Some(course), ..usual() });
    let ties = Ties::ALL.map(|ties| SearchOptions { ties: Some(ties), ..usual() });
    let tests = GoalTest::ALL.map(|test| SearchOptions { goal_test: Some(test), ..usual() });
    let others = [
        usual(),
        SearchOptions { weight: 2.5, revisit: Some(Revisit::Cheaper), ..usual() },
        SearchOptions { heuristic: Heuristic::Euclidean, ..usual() },
    ];
    for (maze, solver) in mazes().flat_map(|maze| SOLVERS.map(|solver| (maze.clone(), solver))) {
        for options in
            [&courses[..], &ties, &tests, &others].concat().into_iter().filter(|it| solver.unused(it).is_none())
        {
            let marking = marked(&maze, solver, options, &own_log(&maze, solver, options)).marking;
            assert_eq!(
                marking.verdict,
                Verdict::Right,
                "{solver:?} {options:?} {:?}: {}",
                maze.recipe(),
                marking.reason
            );
        }
    }
}

/// A* over a plain list. Gives each node that it takes, with another that waited and was worse, if any did.
fn with_random_ties(maze: &Maze, rng: &mut impl RngExt) -> Vec<(Node, Option<Node>)> {
    let (world, goal) = (maze.world(), maze.goals()[0]);
    let (mut open, mut steps) = (vec![(maze.start(), 0.0)], Vec::<(Node, Option<Node>)>::new());
    while !open.is_empty() && steps.last().is_none_or(|last| last.0 != goal) {
        let f = |&(node, g): &(Node, f64)| g + world.bound(node, goal);
        let least = open.iter().map(f).fold(f64::INFINITY, f64::min);
        let tied: Vec<_> = open.iter().copied().filter(|each| f(each) < least + 1e-9).collect();
        let (node, g) = tied[rng.random_range(0..tied.len())];
        let is_worse = |other: &Node| open.iter().all(|each| each.0 != *other || f(each) > least + 1e-3);
        steps.push((node, open.iter().map(|each| each.0).find(is_worse)));
        world.moves(node, |to, cost| open.push((to, g + cost)));
        open.retain(|each| steps.iter().all(|step| step.0 != each.0));
    }
    steps
}

#[test]
fn any_tie_break_is_right_and_any_worse_node_is_wrong_at_its_step() {
    let (rng, mut wrong) = (&mut Xoshiro256PlusPlus::seed_from_u64(2), 0);
    for maze in mazes() {
        let steps = with_random_ties(&maze, rng);
        let nodes: Vec<Node> = steps.iter().map(|step| step.0).collect();
        let mark = |nodes: &[Node]| {
            let marker = Marker::new(&maze, with_axes(Axes::ColumnFirst));
            LogRule::new(Solver::A_STAR, usual()).unwrap().mark(&marker, &lines(&maze, nodes))
        };
        assert_eq!(mark(&nodes).marking.verdict, Verdict::Right);
        for (index, worse) in steps.iter().enumerate().filter_map(|(index, step)| Some((index, step.1?))).step_by(3) {
            let log = mark(&[&nodes[..index], &[worse]].concat());
            assert_eq!((log.marking.verdict, log.marking.step), (Verdict::WrongStep, Some(index + 1)));
            assert!(log.slip.is_some_and(|slip| slip.taken == Some(worse) && slip.due.contains(&nodes[index])));
            wrong += 1;
        }
    }
    assert!(wrong > 30);
}

#[track_caller]
fn assert_says(log: MarkedLog, verdict: Verdict, words: &str) {
    assert!(log.marking.verdict == verdict && log.marking.reason.contains(words), "{:?}", log.marking);
}

#[test]
fn a_perfect_run_of_something_else_is_named() {
    let (room, swamp) = (maze("blocks", ROOM), maze("costs", "111111\n11S111\n111199\n11119G"));
    let mut slanted = room.clone();
    slanted.set_diagonal(Diagonal::Cut);
    let euclidean = SearchOptions { heuristic: Heuristic::Euclidean, ..usual() };
    for (maze, claimed, log, words) in [
        (&room, Solver::BFS, own_log(&room, Solver::DFS, usual()), "DFS: a stack for a queue"),
        (&room, Solver::DFS, own_log(&room, Solver::BFS, usual()), "BFS: a queue for a stack"),
        (&swamp, Solver::A_STAR, own_log(&swamp, Solver::DIJKSTRA, usual()), "there is no estimate"),
        (&swamp, Solver::A_STAR, own_log(&swamp, Solver::GREEDY, usual()), "there is no g"),
        (&swamp, Solver::DIJKSTRA, own_log(&swamp, Solver::BFS, usual()), "the costs are left out"),
        (&swamp, Solver::A_STAR, own_log(&swamp, Solver::A_STAR, euclidean), "--heuristic euclidean"),
        (&room, Solver::BFS, own_log(&slanted, Solver::BFS, usual()), "BFS with diagonal moves"),
    ] {
        assert_says(marked(maze, claimed, usual(), &log), Verdict::WrongStep, words);
    }
    let roads = maze("edges", "from,to,weight\nS,A,1\nS,B,5\nS,C,3\nA,B,1\nB,G,9");
    assert_says(
        marked(&roads, Solver::DIJKSTRA, usual(), "S\nA\nC\nB\nG"),
        Verdict::WrongStep,
        "step 3 took C with g 3, while B waited with g 2",
    );
    let roads = maze("edges", "from,to,weight\nS,A,1\nS,C,3\nS,B,5\nA,B,1\nC,D,1\nB,G,9");
    assert_says(
        marked(&roads, Solver::DIJKSTRA, usual(), "S\nA\nC\nD\nB\nG"),
        Verdict::WrongStep,
        "never gives a waiting node a cheaper parent",
    );
}

#[test]
fn each_breach_has_its_words() {
    let room = maze("blocks", "S..\n.#G");
    for (log, verdict, words) in [
        ("0,0\n1,0\n0,1\n2,0\n2,1", Verdict::Right, "reaches the goal in 5 steps"),
        ("0,0\n1,0\n0,1\n2,0", Verdict::Right, "in 4 steps"),
        ("1,0\n0,1", Verdict::WrongStep, "a search begins at the start, 0,0"),
        ("0,0\n1,0\n0,1\n1,1", Verdict::WrongStep, "step 4 took 1,1, which is a wall"),
        ("0,0\n1,0\n-1,0", Verdict::WrongStep, "outside the maze"),
        ("0,0\n2,0", Verdict::WrongStep, "no move from an earlier step leads to"),
        ("0,0\n1,0\n1,0", Verdict::WrongStep, "again, though step 2 had expanded it"),
        ("0,0\n1,0\n2,0", Verdict::WrongStep, "step 3 took 2,0 at depth 2, while 0,1 waited at depth 1"),
        ("x y\n\n0,0\n1,0\n2,0", Verdict::WrongStep, "step 3, on line 5, took"),
        ("0,0\n1,0\n0,1\n2,0\n2,1\n0,0", Verdict::WrongStep, "had found the goal at step 5"),
        ("0,0\n1,0", Verdict::Incomplete, "0,1 still waits"),
        ("I have 2 days left", Verdict::Unreadable, "no line"),
        ("", Verdict::Unreadable, "no line"),
    ] {
        assert_says(marked(&room, Solver::BFS, usual(), log), verdict, words);
    }
    assert_says(marked(&maze("blocks", "S.#G"), Solver::BFS, usual(), "0,0\n1,0"), Verdict::Right, "no path");
    let roads = maze("edges", "from,to,weight\nS,A,1\nA,G,1\nS,G,5");
    assert_says(
        marked(&roads, Solver::DIJKSTRA, usual(), "S"),
        Verdict::Incomplete,
        "it waits with g 5, behind A with g 1",
    );
    assert_says(
        marked(&roads, Solver::DIJKSTRA, usual(), "S\nG"),
        Verdict::WrongStep,
        "accepts the goal when it first sees it",
    );
    let tree = SearchOptions { revisit: Some(Revisit::Always), ..usual() };
    assert_says(marked(&roads, Solver::DIJKSTRA, tree, "S\nA\nS\nG"), Verdict::Right, "");
    assert_says(marked(&roads, Solver::DIJKSTRA, usual(), "S\nA\nS\nG"), Verdict::WrongStep, "no explored set");
}

#[test]
fn a_search_may_settle_every_node_and_label_its_figures() {
    let roads = maze("edges", "from,to,weight\nS,G,1\nG,A,1\nA,B,1\nS,C,9");
    let dijkstra = |log| marked(&roads, Solver::DIJKSTRA, usual(), log);
    assert_says(dijkstra("S\nG\nA\nB\nC"), Verdict::Right, "reaches the goal in 5 steps");
    assert_says(dijkstra("S\nG\nA\nC\nB"), Verdict::WrongStep, "step 4 took C with g 9");
    assert_says(dijkstra("S\nG\nA"), Verdict::WrongStep, "had found the goal at step 2");
    let numbered = maze("edges", "from,to,weight\n0,1,5\n1,2,5");
    assert_says(
        marked(&numbered, Solver::DIJKSTRA, usual(), "g=0 at=0\ng=5 at=1\ng=10 at=2"),
        Verdict::Right,
        "3 steps",
    );
}

#[test]
fn aima_expands_an_overtaken_entry_again() {
    let roads = maze("edges", "from,to,weight\nS,P,2\nS,Q,6\nP,Q,2\nQ,G,7");
    let aima = SearchOptions { course: Some(Course::Aima), ..usual() };
    let steps = |options| {
        ["S\nP\nQ\nQ\nG", "S\nP\nQ\nG"].map(|log| marked(&roads, Solver::DIJKSTRA, options, log).marking.step)
    };
    assert_eq!((steps(aima), steps(usual())), ([None, Some(4)], [Some(4), None]));
}

#[test]
fn a_rule_for_ties_leaves_one_sequence() {
    let roads = maze("edges", "from,to,weight\nS,B,1\nS,A,1\nA,G,5");
    let verdict = |options, log| marked(&roads, Solver::DIJKSTRA, options, log).marking.step;
    let (by_name, berkeley) =
        (SearchOptions { ties: Some(Ties::Name), ..usual() }, SearchOptions { course: Some(Course::Cs188), ..usual() });
    assert_eq!([usual(), by_name, berkeley].map(|options| verdict(options, "S\nA\nB\nG")), [None, None, Some(2)]);
    assert_eq!([usual(), by_name, berkeley].map(|options| verdict(options, "S\nB\nA\nG")), [None, Some(2), None]);
}

#[test]
fn logs_are_read_as_programs_print_them() {
    let room = maze("blocks", "S..\n.#G");
    for log in [
        "(0, 0)\n(0, 1)\n(1, 0)\n(0, 2)\n(1, 2)\n[(0, 0), (0, 1), (0, 2), (1, 2)]",
        "0\n1\n3\n2\n5",
        "step 1: 0\nstep 2: 1\nstep 3: 3\nstep 4: 2\nstep 5: 5",
        "1 0 0\n2 1 0\n3 0 1\n4 2 0\n5 2 1",
        "x,y,g\n0,0,0\n1,0,1\n0,1,1\n2,0,2\n2,1,3",
        "Expanded: [(0, 0), (1, 0), (0, 1), (2, 0), (2, 1)]",
        "pop (0,0)\npush (1,0)\npush (0,1)\npop (1,0)\npush (2,0)\npop (0,1)\npop (2,0)\npush (2,1)\nFound it",
        "12:00:01,250 INFO popped from queue (0,0)\n12:00:01,251 INFO popped from queue (1,0)\n\
         12:00:01,252 INFO popped from queue (0,1)\n12:00:01,253 INFO popped from queue (2,0)",
        "Start: (0,0)\n0,0 queue [(1,0), (0,1)]\n1,0 queue [(0,1), (2,0)]\n0,1 queue [(2,0)]\n2,0 queue [(2,1)]",
    ] {
        assert_says(marked(&room, Solver::BFS, usual(), log), Verdict::Right, "");
    }
    let note = marked(&room, Solver::BFS, usual(), "0,0\n1,o\x1b\n0,1").note;
    assert_eq!(note.as_deref(), Some("line 2: \"1,o?\" is no step, and was passed over"));
}

#[test]
fn neighbours_and_heap_entries_change_no_verdict() {
    let room = maze("blocks", "S..#.\n.#...\n...#G");
    let styles: [fn(usize, u32, u32) -> String; 11] = [
        |_, x, y| format!("Expanding ({y}, {x})\nchecking ({y}, {})\nchecking ({}, {x})", x + 1, y + 1),
        |_, x, y| format!("At ({y}, {x})\ntrying ({y}, {})\ntrying ({}, {x})", x + 1, y + 1),
        |_, x, y| format!("Expanding ({y}, {x})\nvisiting ({y}, {})\nvisiting ({}, {x})", x + 1, y + 1),
        |_, x, y| format!("({y}, {x})\n  -> ({y}, {})\n  ({}, {x}) added", x + 1, y + 1),
        |_, x, y| format!("({y}, {x})\nalready visited (0, 0)"),
        |step, x, y| format!("{}({y}, {x})", " ".repeat(step)),
        |_, x, y| format!("({}, {y}, {x})", x + y),
        |step, x, y| format!("{step},{y},{x}"),
        |step, x, y| format!("(7, {step}, ({y}, {x}))"),
        |step, x, y| format!("({}, {step}, ({y}, {x}))", step as f64 / 2.0),
        |step, x, y| format!("(7, {step}, {y}, {x})"),
    ];
    let by_queue = [(0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (2, 1), (1, 2), (3, 1), (2, 2), (4, 1), (4, 2)];
    let by_stack = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (3, 1), (4, 1), (4, 2)];
    for style in styles {
        let log = |cells: &[(u32, u32)]| {
            let text: String = cells.iter().enumerate().map(|(step, &(x, y))| style(step, x, y) + "\n").collect();
            marked(&room, Solver::BFS, usual(), &text)
        };
        assert_says(log(&by_queue), Verdict::Right, "in 11 steps");
        assert_says(log(&by_stack), Verdict::WrongStep, "a stack for a queue");
    }
    let roads = maze("edges", "from,to,weight\nS,A,1\nS,G,5\nA,G,1");
    let log = "Running A*\nVisiting S\n relax S -> A: 1\n relax S -> G: 5\nVisiting A\n relax A -> G: 2";
    assert_says(marked(&roads, Solver::DIJKSTRA, usual(), log), Verdict::Right, "in 2 steps");
}

#[test]
fn another_heuristic_is_named_before_a_bug_that_also_fits() {
    let swamp = maze("costs", "229#212\n9G21111\n1219312\n3##111#\n111131S");
    let log = "4,6\n4,5\n3,5\n3,4\n3,3\n2,5\n1,5\n1,4\n1,3\n4,4\n4,3\n1,2\n1,1";
    assert_says(
        marked(&swamp, Solver::A_STAR, usual(), log),
        Verdict::WrongStep,
        "run of A* with --heuristic euclidean",
    );
}
