//! Roads that are only for local traffic.

use crate::collections::DisjointSet;
use crate::world::{Edge, Restriction, RestrictionKind};

/// A restriction for each edge that is marked local, and for each that only those lead to.
///
/// The sign stands at the entrance to an estate, and often only the road there is tagged. A route to a street behind
/// it must not count as passing through.
pub(super) fn restrictions(node_count: usize, edges: &[Edge], is_marked: &[bool]) -> Vec<Restriction> {
    if !is_marked.contains(&true) {
        return Vec::new();
    }
    let mut public = DisjointSet::new(node_count as u32);
    let roads = |marked: bool| edges.iter().zip(is_marked).filter(move |road| *road.1 == marked).map(|road| road.0);
    roads(false).for_each(|edge| _ = public.union(edge.from, edge.to));
    let (mut all, mut sizes) = (public.clone(), vec![0u32; node_count]);
    roads(true).for_each(|edge| _ = all.union(edge.from, edge.to));
    roads(false).for_each(|edge| sizes[public.find(edge.from) as usize] += 1);
    // For each part of the map, the size of its largest network of public roads.
    let mut largest = vec![0; node_count];
    for (network, &size) in (0..).zip(&sizes) {
        let part = all.find(network) as usize;
        largest[part] = size.max(largest[part]);
    }
    let local = edges.iter().zip(is_marked).filter(|&(edge, &is_marked)| {
        is_marked || sizes[public.find(edge.from) as usize] < largest[all.find(edge.from) as usize]
    });
    local.map(|(edge, _)| Restriction { kind: RestrictionKind::Local, nodes: vec![edge.from, edge.to] }).collect()
}
