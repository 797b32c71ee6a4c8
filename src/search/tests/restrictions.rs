//! Routes under random turn restrictions, against a search over arcs that reads the rules for itself.

use super::mazes::Random;
use super::oracle::{Oracle, report};
use crate::search::{AStar, Bfs, DistanceField, Heuristic, SOLVERS, SearchOptions, Searcher, Solver, Status};
use crate::world::{Edge, Graph, GraphParts, Maze, Names, Node, Point, Restriction, RestrictionKind, World};

/// The most nodes in a restriction: a turn through a way.
const LONGEST: usize = 5;

struct Town {
    maze: Maze,
    roads: Oracle,
    restrictions: Vec<Restriction>,
}

impl Town {
    /// Streets on a 5x4 grid, with whole weights so that sums are exact.
    fn new(random: &mut Random) -> Self {
        let (one_way, dearest) = (random.pick(&[0, 25]), random.pick(&[1, 9]));
        let pairs = (0..20).flat_map(|node| [(node, node + 1), (node, node + 5)]);
        let mut edges = Vec::new();
        for (a, b) in pairs.filter(|&(a, b)| b < 20 && (b % 5 > 0 || b == a + 5)) {
            let (from, to) = random.pick(&[(a, b), (b, a)]);
            let edge = Edge { from, to, weight: (1 + random.below(dearest)).into(), one_way: random.chance(one_way) };
            edges.extend(random.chance(80).then_some(edge));
        }
        let points = (0..20).map(|node| Point { x: (node % 5).into(), y: (node / 5).into() }).collect();
        let parts =
            GraphParts { coordinates: Some(points), ..GraphParts::new(Names::Numbered { first: 0, count: 20 }, edges) };
        let roads = Oracle::of(&World::Graph(Graph::from_parts(parts.clone())));

        let mut restrictions = Vec::new();
        for _ in 0..1 + random.below(25) {
            let kind = random.pick(&[RestrictionKind::No, RestrictionKind::No, RestrictionKind::Only]);
            let mut nodes = vec![random.below(20)];
            let length = random.pick(&[3, 3, 3, 4, LONGEST]);
            while let onward @ [_, ..] = &roads.0[nodes[nodes.len() - 1] as usize][..]
                && nodes.len() < length
            {
                nodes.push(random.pick(onward).0);
            }
            restrictions.extend((nodes.len() == length).then_some(Restriction { kind, nodes }));
        }
        if random.chance(30) {
            restrictions.push(Restriction { kind: RestrictionKind::Barrier, nodes: vec![random.below(20)] });
        }
        let world = World::Graph(Graph::from_parts(GraphParts { restrictions: restrictions.clone(), ..parts }));
        let goals = (0..random.pick(&[1, 1, 2])).map(|_| random.below(20)).collect();
        Self { maze: Maze::new(world, random.below(20), goals).unwrap(), roads, restrictions }
    }

    /// Whether the last move of a walk along roads is allowed.
    fn allows(&self, walk: &[Node]) -> bool {
        let &[.., previous, at, next] = walk else { return true };
        let before = &walk[..walk.len() - 1];
        let is_barrier = self.restrictions.iter().any(|it| it.kind == RestrictionKind::Barrier && it.nodes == [at]);
        let touches = |other: &Node| self.roads.move_cost(at, *other).or(self.roads.move_cost(*other, at)).is_some();
        let is_junction = (0..20).filter(touches).count() > 2;
        let is_dead_end = self.roads.0[at as usize].iter().all(|road| road.0 == previous);
        let breaks = |Restriction { kind, nodes }: &Restriction| match kind {
            RestrictionKind::No => walk.ends_with(nodes),
            RestrictionKind::Only => {
                (2..nodes.len()).any(|passed| before.ends_with(&nodes[..passed]) && next != nodes[passed])
            }
            _ => false,
        };
        let may_pass = if next == previous { is_junction || is_dead_end || is_barrier } else { !is_barrier };
        may_pass && !self.restrictions.iter().any(breaks)
    }

    fn is_legal(&self, path: &[Node]) -> bool {
        path[0] == self.maze.start()
            && self.maze.is_goal(path[path.len() - 1])
            && self.roads.path_cost(path).is_some()
            && (1..=path.len()).all(|length| self.allows(&path[..length]))
    }

    /// A state is the last few nodes, which is all that a rule can look at.
    fn least(&self, length: fn(f64) -> u32) -> Option<f64> {
        let onward = |recent: &Vec<Node>| {
            let roads = self.roads.0[recent[recent.len() - 1] as usize].iter();
            let walks = roads.map(|&(to, weight)| ([&recent[..], &[to]].concat(), length(weight)));
            let legal = walks.filter(|(walk, _)| self.allows(walk));
            Vec::from_iter(legal.map(|(walk, cost)| (walk[walk.len().saturating_sub(LONGEST - 1)..].to_vec(), cost)))
        };
        let has_arrived = |recent: &Vec<Node>| self.maze.is_goal(recent[recent.len() - 1]);
        pathfinding::prelude::dijkstra(&vec![self.maze.start()], onward, has_arrived).map(|(_, cost)| cost.into())
    }
}

#[test]
fn every_solver_keeps_to_legal_routes_and_the_exact_ones_find_the_best() {
    let mut detours = 0;
    for seed in 0..1200 {
        let mut random = Random::new(seed);
        let town = Town::new(&mut random);
        let maze = &town.maze;
        let least = town.least(|weight| weight as u32);
        detours += u32::from(least != town.roads.least_cost(maze.start(), maze.goals()));
        let heuristic = random.pick(&[Heuristic::Auto, Heuristic::Landmarks]);
        let options = SearchOptions { heuristic, limit: 2000, ..SearchOptions::default() };
        for solver in SOLVERS.iter().filter(|solver| (solver.applies)(maze.world()).is_ok()) {
            let name = format!("{solver:?} on seed {seed}");
            let report = report(maze, solver, &options);
            match report.status {
                Status::Found => assert!(town.is_legal(&report.path), "{name}: {:?}", report.path),
                Status::NoPath => assert_eq!(least, None, "{name}"),
                _ => assert!(report.limit.is_some(), "{name}"),
            }
            assert_eq!(report.better.map(|better| better.cost).or(report.cost), least, "{name}");
            let is_promised = solver.promises_shortest(maze, &options) && report.status != Status::GaveUp;
            assert!(!is_promised || report.cost == least, "{name}");
        }
    }
    assert!(detours > 150, "{detours}");
}

#[test]
fn every_call_of_the_library_keeps_to_them_too() {
    for seed in 0..600 {
        let town = Town::new(&mut Random::new(seed));
        let (world, start, goals) = (town.maze.world(), town.maze.start(), town.maze.goals());
        let least = town.least(|weight| weight as u32);

        let mut astar = AStar::new(world, start, goals);
        while astar.step(world, &mut ()) == Status::Running {}
        let mut searcher = Searcher::new(world, Solver::CONTRACTION_HIERARCHY, SearchOptions::default()).unwrap();
        searcher.restart(world, start, goals);
        searcher.finish(world);
        for path in [astar.path(), searcher.path(world), town.maze.shortest_path()] {
            assert_eq!(path.as_ref().map(|path| path.cost), least, "seed {seed}");
            assert!(path.is_none_or(|path| town.is_legal(&path.nodes)), "seed {seed}");
        }

        let mut bfs = Bfs::new(world, start, goals);
        while bfs.step(world, &mut ()) == Status::Running {}
        assert_eq!(bfs.path().map(|path| path.moves() as f64), town.least(|_| 1), "seed {seed}");

        assert_eq!(DistanceField::towards(world, goals).distance(start), least, "seed {seed}");
        assert_eq!(DistanceField::towards_in(world, goals).distance(start), least, "seed {seed}");
        let outward = DistanceField::away_from(world, &[start]);
        assert_eq!(goals.iter().filter_map(|&goal| outward.distance(goal)).reduce(f64::min), least, "seed {seed}");
    }
}
