//! A hierarchy as the app shows it: plain lists, in which any moment is a comparison away.

use std::sync::Arc;

use super::graph::{Hierarchy, Rank};
use super::links::{IN, OUT};
use super::query::Query;
use crate::search::algorithm::Algorithm;
use crate::search::driver::Driver;
use crate::world::{Maze, Node, Places};

/// How a hierarchy came about, and how a route unfolds from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HierarchyStory {
    /// Every node, least important first.
    pub(crate) order: Vec<Node>,
    /// Each node's index in `order`.
    pub(crate) ranks: Vec<u32>,
    /// Ascending by `made`. A two-way shortcut is there once.
    pub(crate) shortcuts: Vec<Shortcut>,
    /// Where the two searches met.
    pub(crate) summit: Option<Node>,
    /// The route by shortcuts, then with each replaced by its two halves, and so on down to the roads.
    pub(crate) unfolding: Vec<Vec<Node>>,
}

/// It stands while more than `made` nodes have gone, and no more than `gone`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shortcut {
    pub(crate) from: Node,
    pub(crate) to: Node,
    pub(crate) made: u32,
    pub(crate) gone: u32,
}

impl HierarchyStory {
    pub(in crate::search) fn new(hierarchy: &Arc<Hierarchy>, maze: &Maze) -> Self {
        let mut driver = Driver::new(Query::new(hierarchy.clone()));
        let approaches = maze.world().approaches();
        let goals = approaches.map_or_else(|| maze.goals().to_vec(), |approaches| approaches.nodes_at(maze.goals()));
        driver.restart(maze.start(), &goals, &|_| true);
        driver.advance(maze.world(), u64::MAX, &mut ());
        let route = driver.algorithm.path(maze.world());
        let Hierarchy { order, ranks, .. } = &**hierarchy;
        let story = Self {
            order: order.clone(),
            ranks: ranks.clone(),
            shortcuts: shortcuts(hierarchy),
            summit: route.iter().copied().max_by_key(|&node| ranks[node as usize]),
            unfolding: unfolding(&route, hierarchy),
        };
        match approaches {
            Some(approaches) => story.at_places(approaches.places(), maze.world().node_count()),
            None => story,
        }
    }

    /// With turn restrictions a place has several nodes. It goes when the last of them does.
    fn at_places(mut self, places: &Places, count: usize) -> Self {
        let mut last_nodes = vec![0; count];
        self.order.iter().for_each(|&node| last_nodes[places.place(node) as usize] = node);
        // For each number of nodes gone, how many places have.
        let mut order = Vec::with_capacity(count);
        let mut gone = vec![0];
        self.ranks.truncate(count);
        for &node in &self.order {
            let place = places.place(node);
            if last_nodes[place as usize] == node {
                self.ranks[place as usize] = order.len() as u32;
                order.push(place);
            }
            gone.push(order.len() as u32);
        }
        for shortcut in &mut self.shortcuts {
            [shortcut.from, shortcut.to] = [shortcut.from, shortcut.to].map(|node| places.place(node));
            [shortcut.made, shortcut.gone] = [shortcut.made, shortcut.gone].map(|rank| gone[rank as usize]);
        }
        self.summit.iter_mut().chain(self.unfolding.iter_mut().flatten()).for_each(|node| *node = places.place(*node));
        Self { order, ..self }
    }
}

fn shortcuts(hierarchy: &Hierarchy) -> Vec<Shortcut> {
    let mut shortcuts = Vec::new();
    for (&node, rank) in hierarchy.order.iter().zip(0..) {
        for link in hierarchy.links_up(rank).iter().filter(|link| link.other > rank) {
            let other = hierarchy.order[link.other as usize];
            let ways = if link.routes[OUT] == link.routes[IN] { 1 } else { 2 };
            for (way, [from, to]) in [(OUT, [node, other]), (IN, [other, node])].into_iter().take(ways) {
                if let Some(via) = hierarchy.routes.via(link.routes[way]) {
                    let made = hierarchy.ranks[via as usize];
                    shortcuts.push(Shortcut { from, to, made, gone: rank });
                }
            }
        }
    }
    shortcuts.sort_by_key(|shortcut| shortcut.made);
    shortcuts
}

/// The searches went through the nodes that outrank all before them or all after them, and a shortcut's middle is the
/// highest node that it passes over. So the ranks along a route tell how it unfolds.
fn unfolding(route: &[Node], hierarchy: &Hierarchy) -> Vec<Vec<Node>> {
    let rank = |index: usize| hierarchy.ranks[route[index] as usize].min(hierarchy.core);
    let mut is_shown = vec![false; route.len()];
    let (mut from_start, mut from_goal): (Rank, Rank) = (0, 0);
    for index in 0..route.len() {
        for (index, highest) in [(index, &mut from_start), (route.len() - 1 - index, &mut from_goal)] {
            is_shown[index] |= rank(index) >= *highest;
            *highest = rank(index).max(*highest);
        }
    }
    let mut levels: Vec<Vec<Node>> = Vec::new();
    while levels.last().map_or(0, Vec::len) < route.len() {
        let shown: Vec<usize> = (0..route.len()).filter(|&index| is_shown[index]).collect();
        for middle in shown.windows(2).filter_map(|ends| (ends[0] + 1..ends[1]).max_by_key(|&index| rank(index))) {
            is_shown[middle] = true;
        }
        levels.push(shown.into_iter().map(|index| route[index]).collect());
    }
    levels
}
