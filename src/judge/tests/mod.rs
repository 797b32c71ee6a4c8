//! The usual bugs, in a solver that stands in for a process, so that nothing waits for a clock.

mod like;

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::patterns::patterns;
use super::process::{Contestant, Ending, ProgramRun};
use super::{Category, Failure, Hearing, INPUT_FORMATS, Interrupts, Layout, Problem, grade};
use crate::format::read_maze;
use crate::mark::{Accept, Habits, Verdict};
use crate::progress::Progress;
use crate::world::{Diagonal, Maze, Node, Space};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    StackForQueue,
    WrappingIndex,
    MissingDirection,
    WidthForHeight,
    Overestimate(f64),
    EuclideanOverestimate(f64),
    CheaperParentIgnored,
    GoalWhenSeen,
    StalePriority,
    DearerParentTaken,
    HangsWithoutPath,
    CostsIgnored,
}

/// A* over a plain list, or Dijkstra's algorithm where there is no grid.
struct Student {
    format: &'static str,
    bug: Option<Bug>,
    takes_last_tie: bool,
}

fn read(format: &str, bytes: &[u8], [from, to]: &[String; 2]) -> Maze {
    let mut maze = read_maze(bytes, Some(format)).unwrap().maze;
    maze.reroute(Some(from), Some(to), None).unwrap();
    maze
}

impl Student {
    fn successors(&self, maze: &Maze, from: Node) -> Vec<(Node, f64)> {
        let (world, mut found) = (maze.world(), Vec::new());
        world.moves(from, |to, cost| found.push((to, if self.bug == Some(Bug::CostsIgnored) { 1.0 } else { cost })));
        let Some(size) = world.size() else { return found };
        match self.bug {
            Some(Bug::MissingDirection) => found.retain(|&(to, _)| size.position(to).1 >= size.position(from).1),
            Some(Bug::WidthForHeight) => found.retain(|&(to, _)| size.position(to).0 < size.height()),
            Some(Bug::WrappingIndex) if size.position(from).0 == 0 => {
                found.extend(Some((from + size.width() - 1, 1.0)).filter(|&(to, _)| world.is_open(to)));
            }
            _ => {}
        }
        found
    }

    fn solve(&self, maze: &Maze) -> Option<Vec<Node>> {
        let (world, goal) = (maze.world(), maze.goals()[0]);
        let weight = if let Some(Bug::Overestimate(weight)) = self.bug { weight } else { 1.0 };
        let h = |node: Node| match (self.bug, world.size().map(|size| size.span(node, goal))) {
            (Some(Bug::EuclideanOverestimate(weight)), Some((dx, dy))) => weight * f64::from(dx).hypot(dy.into()),
            _ => weight * world.bound(node, goal),
        };
        let (mut open, mut closed) = (vec![(0.0, vec![maze.start()])], Vec::new());
        let mut first_g = vec![None; world.node_count()];
        while !open.is_empty() {
            let f = |(g, path): &(f64, Vec<Node>)| {
                let node = path[path.len() - 1];
                first_g[node as usize].filter(|_| self.bug == Some(Bug::StalePriority)).unwrap_or(*g) + h(node)
            };
            let is_better =
                |a: f64, b: f64| a < b || a == b && self.takes_last_tie || self.bug == Some(Bug::StackForQueue);
            let next = (0..open.len())
                .reduce(|best, index| if is_better(f(&open[index]), f(&open[best])) { index } else { best })?;
            let (g, path) = open.remove(next);
            let node = path[path.len() - 1];
            if node == goal {
                return Some(path);
            }
            closed.push(node);
            for (to, cost) in self.successors(maze, node).into_iter().filter(|(to, _)| !closed.contains(to)) {
                let way = (g + cost, [&path[..], &[to]].concat());
                first_g[to as usize].get_or_insert(way.0);
                match open.iter_mut().find(|(_, path)| path.last() == Some(&to)) {
                    _ if to == goal && self.bug == Some(Bug::GoalWhenSeen) => return Some(way.1),
                    Some(known) if way.0 < known.0 && self.bug != Some(Bug::CheaperParentIgnored) => *known = way,
                    Some(known) if self.bug == Some(Bug::DearerParentTaken) => *known = way,
                    Some(_) => {}
                    None => open.push(way),
                }
            }
        }
        None
    }
}

impl Contestant for Student {
    fn run(&self, problem: &Problem, _: Duration, _: &dyn Fn() -> bool) -> io::Result<ProgramRun> {
        let maze = read(self.format, &problem.input, &problem.ends());
        let path = self.solve(&maze);
        let hangs = path.is_none() && self.bug == Some(Bug::HangsWithoutPath);
        let places =
            |path: Vec<Node>| path.iter().map(|&node| maze.world().place(node)).collect::<Vec<_>>().join(" -> ");
        Ok(ProgramRun {
            ending: if hangs { Ending::OutOfTime } else { Ending::Exited(ExitStatus::default()) },
            stdout: path.map_or("no path".into(), places).into_bytes(),
            stderr: Vec::new(),
            time: Duration::ZERO,
        })
    }
}

fn layout(name: &str) -> Layout {
    Layout::of(INPUT_FORMATS.iter().find(|format| format.name == name).unwrap(), false, Diagonal::Never)
}

fn hearing<'a>(program: &'a dyn Contestant, layout: &'a Layout, interrupts: &'a Interrupts) -> Hearing<'a> {
    let (time_limit, habits, accept) = (Duration::from_secs(1), Habits::default(), Accept::Shortest);
    Hearing { program, time_limit, layout: Some(layout), habits, accept, interrupts, usual_time: Duration::ZERO }
}

fn judged_on(program: &dyn Contestant, layout: &Layout, seed: u64) -> (usize, Option<Failure>) {
    let (interrupts, problems) = (Interrupts::default(), layout.problems(200, seed));
    let hearing = hearing(program, layout, &interrupts).settled(&problems).unwrap();
    let (tried, failure) = hearing.first_failure(&problems, &Progress::default()).unwrap();
    (tried, failure.map(|failure| hearing.shrink(failure).unwrap()))
}

fn judged(student: &Student, seed: u64) -> (usize, Option<Failure>) {
    judged_on(student, &layout(student.format), seed)
}

fn input(failure: &Failure) -> String {
    String::from_utf8_lossy(&failure.problem.input).into_owned()
}

#[test]
fn each_usual_bug_is_caught_on_a_tiny_maze() {
    use Bug::*;
    let table = [
        ("blocks", StackForQueue, Verdict::Longer),
        ("blocks", WrappingIndex, Verdict::Illegal),
        ("blocks", MissingDirection, Verdict::Missed),
        ("blocks", WidthForHeight, Verdict::Missed),
        ("blocks", Overestimate(1.5), Verdict::Longer),
        ("blocks", HangsWithoutPath, Verdict::Timeout),
        ("costs", Overestimate(1.3), Verdict::Longer),
        ("costs", CheaperParentIgnored, Verdict::Longer),
        ("edges", CheaperParentIgnored, Verdict::Longer),
        ("edges", GoalWhenSeen, Verdict::Longer),
        ("edges", CostsIgnored, Verdict::Longer),
        ("edges", HangsWithoutPath, Verdict::Timeout),
        ("jumps", StackForQueue, Verdict::Longer),
        ("wall-list", Overestimate(2.0), Verdict::Longer),
    ];
    for (seed, (format, bug, verdict)) in (0..).zip(table) {
        let (_, failure) = judged(&Student { format, bug: Some(bug), takes_last_tie: seed % 2 == 1 }, seed);
        let failure = failure.unwrap_or_else(|| panic!("{bug:?} passed on {format}"));
        assert_eq!(failure.marking.verdict, verdict, "{bug:?} on {format}: {}", failure.marking.reason);
        let most = if format == "edges" { 4 } else { 25 };
        assert!(failure.problem.maze.world().node_count() <= most, "{bug:?} on\n{}", input(&failure));
    }
}

#[test]
fn the_patterns_catch_the_subtler_bugs_whatever_the_seed_and_the_ties() {
    use Bug::*;
    let on_roads = [StalePriority, DearerParentTaken, CheaperParentIgnored, GoalWhenSeen, CostsIgnored, StackForQueue];
    let on_grids = [Overestimate(1.1), Overestimate(1.2), EuclideanOverestimate(1.2), EuclideanOverestimate(1.5)];
    for (format, bugs) in [
        ("edges", &on_roads[..]),
        ("blocks", &on_grids),
        ("costs", &on_grids),
        ("costs", &[StalePriority]),
        ("lines", &on_grids),
    ] {
        let material = INPUT_FORMATS.iter().find(|known| known.name == format).unwrap().material;
        let mazes: Vec<Maze> = patterns(material).iter().map(|case| case.maze()).collect();
        for (&bug, takes_last_tie) in bugs.iter().flat_map(|bug| [(bug, false), (bug, true)]) {
            let student = Student { format, bug: Some(bug), takes_last_tie };
            let cost = |maze: &Maze| student.solve(maze).and_then(|path| maze.world().path_cost(&path));
            let is_misled = |maze: &Maze| cost(maze) != maze.shortest_path().map(|path| path.cost);
            assert!(mazes.iter().any(is_misled), "{bug:?} on {format}");
        }
    }
}

#[test]
fn a_slight_overestimate_is_shrunk_as_far_as_it_goes() {
    for (format, weight, most) in [("blocks", 1.2, 42), ("blocks", 1.1, 72), ("costs", 1.2, 18), ("costs", 1.1, 33)] {
        let student = Student { format, bug: Some(Bug::Overestimate(weight)), takes_last_tie: false };
        let failure = judged(&student, 1).1.unwrap();
        assert!(failure.problem.maze.world().node_count() <= most, "{weight} on\n{}", input(&failure));
    }
}

#[test]
fn a_right_solver_passes_in_every_format() {
    for (seed, format) in (0..).zip(&INPUT_FORMATS) {
        let (tried, failure) = judged(&Student { format: format.name, bug: None, takes_last_tie: seed % 2 == 0 }, seed);
        let failure = failure.map(|failure| (input(&failure), failure.marking));
        assert!(failure.is_none() && tried == 200, "{failure:?}");
    }
}

#[test]
fn a_seed_gives_one_suite_that_runs_from_small_to_large_and_has_mazes_without_a_path() {
    for format in INPUT_FORMATS.iter().step_by(2) {
        let [problems, again] = [(); 2].map(|()| layout(format.name).problems(90, 5));
        assert!(problems.iter().map(|it| &it.input).eq(again.iter().map(|it| &it.input)));
        let sizes: Vec<usize> = problems.iter().map(|problem| problem.maze.world().node_count()).collect();
        assert!(sizes.is_sorted() && sizes[0] <= 4 && sizes[89] > 12);
        assert!(problems.iter().filter(|it| it.category == Category::NoPath).count() >= 5, "{}", format.name);
    }
}

#[test]
fn a_class_is_scored_by_kind_of_maze() {
    let bugs = [None, Some(Bug::HangsWithoutPath), Some(Bug::CostsIgnored)];
    let students = bugs.map(|bug| Student { format: "edges", bug, takes_last_tie: false });
    let (layout, interrupts) = (layout("edges"), Interrupts::default());
    let hearings = students.each_ref().map(|student| hearing(student, &layout, &interrupts));
    let grades = grade(&hearings, &layout.problems(80, 1), &|_, work| work(&Progress::default()));
    let failed = |student: usize| grades[student].scores.map(|score| score.right < score.total);
    assert_eq!((failed(0), failed(1)), ([false; 4], [false, false, false, true]));
    assert!(failed(2)[Category::Detour as usize] && !failed(2)[Category::NoPath as usize]);
    let smallest = grades[2].failure.as_ref().unwrap().as_ref().unwrap();
    assert_eq!((grades[0].total().right, smallest.problem.maze.world().node_count()), (80, 3));
}

/// Prints a right path as x,y, except that a single move comes out as row and column.
struct Inconsistent;

impl Contestant for Inconsistent {
    fn run(&self, problem: &Problem, _: Duration, _: &dyn Fn() -> bool) -> io::Result<ProgramRun> {
        let (path, size) = (problem.maze.shortest_path(), problem.maze.world().size().unwrap());
        let is_turned = path.as_ref().is_some_and(|path| path.moves() == 1);
        let pair = |&cell: &Node| Some(size.position(cell)).map(|(x, y)| if is_turned { (y, x) } else { (x, y) });
        let text =
            path.map_or("no path".into(), |path| format!("{:?}", Vec::from_iter(path.nodes.iter().flat_map(pair))));
        let ending = Ending::Exited(ExitStatus::default());
        Ok(ProgramRun { ending, stdout: text.into_bytes(), stderr: Vec::new(), time: Duration::ZERO })
    }
}

#[test]
fn a_program_is_held_to_the_way_that_it_prints() {
    let (tried, failure) = judged_on(&Inconsistent, &layout("blocks"), 1);
    assert_eq!((tried, failure.unwrap().marking.verdict), (1, Verdict::Illegal));
}
