//! Putting the cells that a drawing marks in the order of a path.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};

use crate::world::{Direction, Maze, Node};

/// How many steps the search for an order may take, beyond one for each mark.
const PATIENCE: usize = 200_000;

pub(super) struct Trail {
    /// From the start.
    pub(super) nodes: Vec<Node>,
    /// Whether no one path passes through all the marks, so that `nodes` goes up each branch and back.
    pub(super) branches: bool,
    /// A mark that it does not pass.
    pub(super) stray: Option<Node>,
}

/// The marks that can be reached from the start, each with the one before it on a shortest way there.
struct ReachedMarks {
    parents: HashMap<Node, Node>,
    /// The nearest first.
    order: Vec<Node>,
}

/// The way through the marks by legal moves or, where that does not reach a goal, through walls too.
pub(super) fn trail(maze: &Maze, marks: &[Node]) -> Trail {
    let (nodes, branches) = walk(maze, &marks.iter().copied().collect());
    let passed: HashSet<Node> = nodes.iter().copied().collect();
    let strays = marks.iter().copied().filter(|mark| !passed.contains(mark));
    Trail { stray: strays.min_by_key(|&mark| maze.world().is_open(mark)), nodes, branches }
}

/// With whether it branches.
fn walk(maze: &Maze, marks: &HashSet<Node>) -> (Vec<Node>, bool) {
    let onward = |from: Node, ignores_walls: bool| {
        let mut next = maze.world().neighbours(from);
        if let Some(size) = maze.world().size().filter(|_| ignores_walls) {
            next = Direction::STRAIGHT.iter().filter_map(|&way| size.neighbour(from, way)).collect();
        }
        next.retain(|&to| marks.contains(&to) || maze.is_goal(to));
        // The path ends at the first goal that it meets.
        if maze.is_goal(from) { Vec::new() } else { next }
    };
    let goal_in = |reach: &ReachedMarks| reach.order.iter().copied().find(|&node| maze.is_goal(node));
    let reach = ReachedMarks::new(maze.start(), |from| onward(from, false));
    let Some(goal) = goal_in(&reach) else {
        let forced = ReachedMarks::new(maze.start(), |from| onward(from, true));
        let through_walls = goal_in(&forced).filter(|_| !marks.is_empty()).map(|goal| forced.way_to(goal));
        let nodes = through_walls.unwrap_or_else(|| reach.way_to(reach.order[reach.order.len() - 1]));
        return (nodes, false);
    };
    let count = reach.order.iter().filter(|&&node| node == goal || !maze.is_goal(node)).count();
    match through_all(maze, count, |from| onward(from, false)) {
        Some(nodes) => (nodes, false),
        None => (reach.tour(maze, goal), true),
    }
}

impl ReachedMarks {
    fn new(start: Node, onward: impl Fn(Node) -> Vec<Node>) -> Self {
        let (mut reach, mut queue) =
            (Self { parents: HashMap::from([(start, start)]), order: Vec::new() }, VecDeque::from([start]));
        while let Some(from) = queue.pop_front() {
            reach.order.push(from);
            for to in onward(from) {
                if let Entry::Vacant(parent) = reach.parents.entry(to) {
                    parent.insert(from);
                    queue.push_back(to);
                }
            }
        }
        reach
    }

    fn way_to(&self, end: Node) -> Vec<Node> {
        let before = |node: &Node| Some(self.parents[node]).filter(|parent| parent != node);
        let mut way: Vec<Node> = std::iter::successors(Some(end), before).collect();
        way.reverse();
        way
    }

    /// The way to a goal, going up each branch that it passes and back again.
    fn tour(&self, maze: &Maze, goal: Node) -> Vec<Node> {
        let way = self.way_to(goal);
        let on_way: HashSet<Node> = way.iter().copied().collect();
        let mut children = HashMap::<Node, Vec<Node>>::new();
        for &node in self.order.iter().filter(|&&node| !on_way.contains(&node) && !maze.is_goal(node)) {
            children.entry(self.parents[&node]).or_default().push(node);
        }
        let mut nodes = Vec::new();
        for root in way {
            let mut stack = vec![root];
            while let Some(&top) = stack.last() {
                nodes.push(top);
                match children.get_mut(&top).and_then(Vec::pop) {
                    Some(child) => stack.push(child),
                    None => drop(stack.pop()),
                }
            }
        }
        nodes
    }
}

/// A path of `count` nodes from the start to a goal. A path that runs beside itself must not be cut short.
fn through_all(maze: &Maze, count: usize, onward: impl Fn(Node) -> Vec<Node>) -> Option<Vec<Node>> {
    let (mut path, mut used, mut untried) = (Vec::new(), HashSet::new(), vec![vec![maze.start()]]);
    for _ in 0..count + PATIENCE {
        let Some(node) = untried.last_mut()?.pop() else {
            untried.pop();
            used.remove(&path.pop()?);
            continue;
        };
        path.push(node);
        used.insert(node);
        if maze.is_goal(node) && path.len() == count {
            return Some(path);
        }
        let free = |from: Node| onward(from).into_iter().filter(|to| !used.contains(to));
        // Warnsdorff's rule: the cell with the fewest ways on is tried first.
        let mut next: Vec<Node> = free(node).collect();
        next.sort_by_cached_key(|&to| std::cmp::Reverse(free(to).count()));
        untried.push(next);
    }
    None
}
