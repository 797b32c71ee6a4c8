//! Barriers, turn restrictions and roads for local traffic, from OpenStreetMap's tags to a route.

use std::collections::HashMap;

use hedgerow::{Maze, World, read_maze, write_maze};
use proptest::prelude::*;

use super::run_among;
use crate::support::config;

fn tags(list: &str) -> String {
    list.split(' ').filter_map(|tag| tag.split_once('=')).map(|(k, v)| format!("<tag k='{k}' v='{v}'/>")).collect()
}

/// A crossroads at node 2, with the arms 1, 3 and 4 as ways of those ids. Each arm is a dead end.
fn crossroads(node_tags: &str, relation_tags: &str) -> String {
    let arm = |(id, lat, lon)| {
        let highway = tags("highway=service");
        format!("<node id='{id}' lat='{lat}' lon='{lon}'/><way id='{id}'><nd ref='{id}'/><nd ref='2'/>{highway}</way>")
    };
    let members = "<member type='way' ref='1' role='from'/><member type='node' ref='2' role='via'/>\
                   <member type='way' ref='3' role='to'/>";
    let arms = [(1, 0, -1), (3, 1, 0), (4, 0, 1)].map(arm).concat();
    let (node_tags, relation_tags) = (tags(node_tags), tags(relation_tags));
    format!(
        "<osm><node id='2' lat='0' lon='0'>{node_tags}</node>{arms}<relation id='1'>{members}{relation_tags}</relation></osm>"
    )
}

fn path(map: &str, arguments: &str) -> String {
    let scratch = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::cargo::cargo_bin_cmd!();
    let command = command.current_dir(&scratch).args(["solve", "-", "--json"]).args(arguments.split(' '));
    let report: serde_json::Value = serde_json::from_slice(&command.write_stdin(map).output().unwrap().stdout).unwrap();
    report["path"].as_array().into_iter().flatten().map(|node| node.to_string()).collect()
}

#[test]
fn a_barrier_stops_whom_its_kind_and_its_tags_say() {
    let cases = [
        ("barrier=bollard", false, true),
        ("barrier=block motorcar=yes foot=no", true, false),
        ("barrier=kissing_gate", false, true),
        ("barrier=yes", false, true),
        ("barrier=fence", false, false),
        ("barrier=gate", true, true),
        ("barrier=toll_booth", true, true),
        ("barrier=gate access=private", false, false),
        ("barrier=lift_gate access=no foot=yes", false, true),
        ("barrier=gate locked=yes", false, false),
    ];
    for (node_tags, by_car, on_foot) in cases {
        let passes = |travel| path(&crossroads(node_tags, ""), &format!("--from 1 --to 3 --travel {travel}")) == "123";
        assert_eq!([passes("car"), passes("foot")], [by_car, on_foot], "{node_tags}");
    }
}

#[test]
fn a_turn_restriction_binds_the_cars_that_it_names() {
    let cases = [
        ("type=restriction restriction=no_left_turn", "12423", "124"),
        ("type=restriction restriction=only_left_turn", "123", "12324"),
        ("type=restriction restriction=no_left_turn except=bicycle;psv", "12423", "124"),
        ("type=restriction restriction=no_left_turn except=psv;motorcar", "123", "124"),
        ("type=restriction restriction:motorcar=no_left_turn", "12423", "124"),
        ("type=restriction restriction:hgv=no_left_turn", "123", "124"),
        ("type=restriction:hgv restriction=no_left_turn", "123", "124"),
        ("type=restriction restriction=no_left_turn_on_red", "123", "124"),
    ];
    for (relation_tags, left, ahead) in cases {
        let map = crossroads("", relation_tags);
        assert_eq!([path(&map, "--from 1 --to 3"), path(&map, "--from 1 --to 4")], [left, ahead], "{relation_tags}");
        assert_eq!(path(&map, "--from 1 --to 3 --travel foot"), "123");
    }
}

#[test]
fn only_a_map_with_restrictions_needs_version_3() {
    let version = |map: &str| run_among(&[("map", map)], "convert map --format native").unwrap()[..10].to_owned();
    assert_eq!([version(&crossroads("", "")), version(&crossroads("barrier=block", ""))], ["hedgerow 2", "hedgerow 3"]);
}

const SIDE: usize = 4;

/// Part of a square lattice, in which each road is a way of its own.
#[derive(Clone, Debug)]
struct Town {
    /// Its ends, whether it is one-way, and whether it is for local traffic.
    roads: Vec<([usize; 2], bool, bool)>,
    bollard: usize,
    /// Whether it commands or forbids, and the nodes that it passes.
    turns: Vec<(bool, Vec<usize>)>,
}

impl Town {
    fn road(&self, from: usize, to: usize) -> Option<usize> {
        self.roads.iter().position(|&(ends, one_way, _)| ends == [from, to] || !one_way && ends == [to, from])
    }

    fn exits(&self, from: usize) -> Vec<usize> {
        (0..SIDE * SIDE).filter(|&to| self.road(from, to).is_some()).collect()
    }

    fn osm(&self) -> String {
        let mut text = "<osm>".to_owned();
        for node in 0..SIDE * SIDE {
            let (lat, lon) = ((node / SIDE) as f64 / 1e3, (node % SIDE) as f64 / 700.0);
            let barrier = tags(if node == self.bollard { "barrier=bollard" } else { "" });
            text += &format!("<node id='{node}' lat='{lat}' lon='{lon}'>{barrier}</node>");
        }
        for (id, &([from, to], one_way, is_local)) in self.roads.iter().enumerate() {
            let access = if is_local { "destination" } else { "yes" };
            let tags = tags(&format!("highway=service oneway={one_way} access={access}"));
            text += &format!("<way id='{id}'><nd ref='{from}'/><nd ref='{to}'/>{tags}</way>");
        }
        for (is_only, nodes) in &self.turns {
            let member =
                |kind: &str, id: usize, role: &str| format!("<member type='{kind}' ref='{id}' role='{role}'/>");
            let ways: Vec<usize> = nodes.windows(2).map(|step| self.road(step[0], step[1]).unwrap()).collect();
            let via: String = match &ways[1..ways.len() - 1] {
                [] => member("node", nodes[1], "via"),
                ways => ways.iter().rev().map(|&way| member("way", way, "via")).collect(),
            };
            let ends = member("way", ways[0], "from") + &member("way", ways[ways.len() - 1], "to");
            let tags =
                tags(&format!("type=restriction restriction={}_left_turn", if *is_only { "only" } else { "no" }));
            text += &format!("<relation id='1'>{ends}{via}{tags}</relation>");
        }
        text + "</osm>"
    }

    /// Whether the last move of a walk is legal, given its last five nodes.
    fn allows(&self, walk: &[usize]) -> bool {
        let &[.., before, at, next] = walk else { return true };
        let is_junction = self.roads.iter().filter(|road| road.0.contains(&at)).count() > 2;
        let may_turn_back = is_junction || at == self.bollard || self.exits(at) == [before];
        let so_far = &walk[..walk.len() - 1];
        let is_broken = |(is_only, nodes): &(bool, Vec<usize>)| match is_only {
            true => (2..nodes.len()).any(|passed| so_far.ends_with(&nodes[..passed]) && next != nodes[passed]),
            false => walk.ends_with(nodes),
        };
        (if next == before { may_turn_back } else { at != self.bollard }) && !self.turns.iter().any(is_broken)
    }

    /// The cost to each node, by relaxing the ends of all legal walks until nothing changes. A walk's stage is even
    /// on local roads and odd on others, and cannot pass 2.
    fn costs_from(&self, start: usize, weights: &[f64]) -> HashMap<usize, f64> {
        let (mut best, mut costs, mut stack) = (HashMap::new(), HashMap::new(), vec![(vec![start], 0, 0.0_f64)]);
        while let Some((walk, stage, cost)) = stack.pop() {
            if stage > 2 || best.get(&(walk.clone(), stage)).is_some_and(|&known| known <= cost) {
                continue;
            }
            let at = walk[walk.len() - 1];
            best.insert((walk.clone(), stage), cost);
            costs.entry(at).and_modify(|known: &mut f64| *known = cost.min(*known)).or_insert(cost);
            for next in self.exits(at) {
                let (road, longer) = (self.road(at, next).unwrap(), [&walk[..], &[next]].concat());
                let stage = stage + usize::from(self.roads[road].2 != (stage % 2 == 0));
                let tail = longer[longer.len().saturating_sub(4)..].to_vec();
                if self.allows(&longer) {
                    stack.insert(0, (tail, stage, cost + weights[road]));
                }
            }
        }
        costs
    }

    /// Whether the roads that are open to all are one network, so that no others count as local.
    fn has_one_network(&self) -> bool {
        let public = || self.roads.iter().filter(|road| !road.2).map(|road| road.0);
        let mut joined = Vec::from_iter(public().take(1).flatten());
        while let Some([a, b]) = public().find(|[a, b]| joined.contains(a) != joined.contains(b)) {
            joined.extend([a, b]);
        }
        public().all(|[a, _]| joined.contains(&a))
    }
}

fn towns() -> impl Strategy<Value = Town> {
    let walks = prop::collection::vec((any::<bool>(), prop::collection::vec(0..SIDE * SIDE, 3..=5)), 0..8);
    let town = (prop::collection::vec(0..12, 2 * SIDE * SIDE), 0..2 * SIDE * SIDE, walks).prop_map(
        |(kinds, bollard, walks)| {
            let mut town = Town { roads: Vec::new(), bollard, turns: Vec::new() };
            for (index, kind) in kinds.into_iter().enumerate() {
                let (from, step) = (index / 2, [1, SIDE][index % 2]);
                if kind > 1 && from + step < SIDE * SIDE && (step == SIDE || (from + 1) % SIDE > 0) {
                    let ends = if kind == 2 { [from + step, from] } else { [from, from + step] };
                    town.roads.push((ends, kind <= 3, kind == 4));
                }
            }
            for (is_only, choices) in walks {
                let mut nodes = vec![choices[0]];
                for choice in &choices[1..] {
                    let mut exits = town.exits(nodes[nodes.len() - 1]);
                    exits.retain(|exit| !nodes.contains(exit));
                    nodes.extend(exits.get(choice % exits.len().max(1)));
                }
                town.turns.extend((nodes.len() >= 3).then_some((is_only, nodes)));
            }
            town
        },
    );
    town.prop_filter("one network", Town::has_one_network)
}

proptest! {
    #![proptest_config(config(1))]

    #[test]
    fn a_route_is_the_cheapest_legal_walk_in_every_format(town in towns(), road in any::<prop::sample::Index>()) {
        let (start, original) = (road.get(&town.roads).0[0], read_maze(town.osm().as_bytes(), None).unwrap().maze);
        let World::Graph(graph) = original.world() else { unreachable!() };
        let costs = town.costs_from(start, &graph.edges().iter().map(|edge| edge.weight).collect::<Vec<_>>());
        let copies = ["native", "dot", "graphml"].map(|format| read_maze(&write_maze(&original, format).unwrap(), None).unwrap().maze);
        for copy in copies.iter().chain([&original]) {
            let World::Graph(graph) = copy.world() else { unreachable!() };
            for (goal, node) in (0..SIDE * SIDE).filter_map(|goal| Some((goal, graph.node(&goal.to_string())?))) {
                let trip = Maze::new(copy.world().clone(), graph.node(&start.to_string()).unwrap(), vec![node]).unwrap();
                let millimetres = |metres: f64| (metres * 1e3).round();
                let found = trip.shortest_path().map(|path| millimetres(path.cost));
                prop_assert_eq!(found, costs.get(&goal).copied().map(millimetres), "to {}", goal);
            }
        }
    }
}
