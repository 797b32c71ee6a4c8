//! Road maps: the roads first, and then as many labels as fit between them.

mod label_grid;
mod labels;
#[cfg(test)]
mod tests;

use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::dots::Dots;
use super::hierarchy::draw_shortcuts;
use super::links::is_street_map;
use super::spatial_index::{RoadsInView, lines_of};
use super::{Role, RouteLine, Theme, Tone, View, Viewport, place_of, shortened};
use crate::words;
use crate::world::{Edge, Graph, Node};

/// Characters of screen that each node needs before it gets a sign.
const ROOM_FOR_SIGNS: usize = 6;
/// A route of more nodes than this is not followed from end to end in every frame.
const LONGEST_ROUTE: usize = 20_000;
/// With more roads than this, those that a stipple would pass over are not looked at, whatever their role.
const VAST: usize = 100_000;

pub(super) fn draw(graph: &Graph, view: &View<'_>, viewport: &Viewport, theme: Theme, canvas: &mut Canvas<'_>) {
    let roads = match view.spatial_index {
        Some(index) => index.roads(graph, viewport),
        None => RoadsInView::all(graph.edges().len()),
    };
    let nodes = nodes_in_view(graph, view, viewport, &roads);
    let is_diagram = nodes.is_some() && !is_street_map(graph);
    let mut dots = if is_diagram { Dots::between_signs(viewport) } else { Dots::new(viewport) };
    let shown = draw_roads(graph, view, &roads, !is_diagram, &mut dots);
    draw_shortcuts(view, view.overlay.shortcuts(), &mut dots);
    view.traces.iter().for_each(|line| draw_route(graph, view, line, &roads, &mut dots));
    if let Some((pen, Some(anchor))) = view.pen {
        dots.line(place_of(view.world, anchor), pen, Role::Track);
    }
    let mut highlights = if nodes.is_none() { view.overlay.highlights() } else { Vec::new() };
    for node in highlights.extract_if(.., |node| view.overlay.role(*node) < Role::Choice) {
        dots.blot(place_of(view.world, node), view.overlay.role(node));
    }
    dots.paint(theme, canvas);

    let mut labels = labels::Labels::new(graph, view, viewport, theme, &dots, canvas);
    if let Some(credit) = graph.credit() {
        let credit = words::credit(credit, theme.0.ascii);
        let credit = shortened(&credit, viewport.area.width.into());
        let (right, bottom) = (i64::from(viewport.area.width), i64::from(viewport.area.height) - 1);
        let spot = (viewport.origin.0 + right - credit.width() as i64, viewport.origin.1 + bottom);
        labels.write(spot, &credit, theme.tone(Tone::Quiet));
    }
    match nodes {
        Some(nodes) => labels.draw(nodes, &shown),
        None => labels.draw_from_afar(highlights, if roads.omitted.is_empty() { &shown } else { &[] }),
    }
}

/// None if they are too many to have a sign each.
fn nodes_in_view(graph: &Graph, view: &View<'_>, viewport: &Viewport, roads: &RoadsInView) -> Option<Vec<Node>> {
    let most = viewport.area.area() as usize / ROOM_FOR_SIGNS;
    let mut nodes: Vec<Node> = match view.spatial_index {
        Some(_) if !roads.omitted.is_empty() || roads.drawn.len() > 2 * most => return None,
        Some(index) => {
            let edges = roads.drawn.iter().map(|&road| &graph.edges()[road as usize]);
            edges.flat_map(|edge| [edge.from, edge.to]).chain(index.strays.iter().copied()).collect()
        }
        None => (0..view.world.node_count() as Node).collect(),
    };
    nodes.retain(|&node| viewport.shows(place_of(view.world, node)));
    nodes.sort_unstable();
    nodes.dedup();
    (nodes.len() <= most).then_some(nodes)
}

/// Returns the roads that it drew. With `floods`, a road is lit once both its ends are explored; without, only the
/// roads of the search tree are.
fn draw_roads(graph: &Graph, view: &View<'_>, roads: &RoadsInView, floods: bool, dots: &mut Dots<'_>) -> Vec<usize> {
    let is_afar = !roads.omitted.is_empty();
    let role = |road: u32| {
        let (road, edge) = (road as usize, &graph.edges()[road as usize]);
        match if is_afar { view.overlay.road_from_afar(road, edge) } else { view.overlay.road(road, edge) } {
            Role::Faint if floods => {
                let from = view.overlay.role(edge.from);
                if from.is_region() && view.overlay.role(edge.to).is_region() { from } else { Role::Faint }
            }
            role => role,
        }
    };
    let lines = lines_of(graph, roads.drawn.iter().copied());
    let roles: Vec<Role> = roads.drawn.iter().map(|&road| role(road)).collect();
    let mut shown = Vec::with_capacity(roads.drawn.len());
    for (order, ([from, to], role)) in lines.into_iter().zip(roles).enumerate() {
        match role {
            Role::Hidden => continue,
            Role::Faint if order >= roads.main_count => dots.line(from, to, Role::SideStreet),
            role => dots.line(from, to, role),
        }
        shown.push(roads.drawn[order] as usize);
    }
    draw_omitted(graph, view, &roads.omitted, dots);
    shown
}

/// A street that gave way shows again once the search has taken it: as a stipple, where lines would run together.
fn draw_omitted(graph: &Graph, view: &View<'_>, roads: &[u32], dots: &mut Dots<'_>) {
    let crowding = (3 * roads.len() / dots.characters().max(1)).min(4);
    let stride = if graph.edges().len() > VAST { crowding.max(1) } else { 1 };
    let roads: Vec<(u32, Edge)> =
        roads.iter().step_by(stride).map(|&road| (road, graph.edges()[road as usize])).collect();
    // Lines are few, and keep to the search tree. A stipple needs only to know what was reached.
    let role = |road: u32, edge: &Edge| match crowding {
        0 => view.overlay.road(road as usize, edge),
        _ => view.overlay.road_from_afar(road as usize, edge),
    };
    let mut lit: Vec<(u32, Role)> = roads.iter().map(|(road, edge)| (*road, role(*road, edge))).collect();
    lit.retain(|(_, role)| !matches!(role, Role::Faint | Role::Hidden));
    for (&(_, role), [from, to]) in lit.iter().zip(lines_of(graph, lit.iter().map(|each| each.0))) {
        match crowding > 0 && role.is_region() {
            true => dots.stipple(from, role),
            false => dots.line(from, to, role),
        }
    }
}

fn draw_route(graph: &Graph, view: &View<'_>, line: &RouteLine<'_>, roads: &RoadsInView, dots: &mut Dots<'_>) {
    let mut join = |from: Node, to: Node| dots.line(place_of(view.world, from), place_of(view.world, to), line.role);
    if line.nodes().len() <= LONGEST_ROUTE {
        return line.nodes().windows(2).for_each(|pair| join(pair[0], pair[1]));
    }
    for edge in roads.drawn.iter().chain(&roads.omitted).map(|&road| &graph.edges()[road as usize]) {
        let beside = line.route.visits(edge.from, edge.from).flat_map(|(_, place)| [place.wrapping_sub(1), place + 1]);
        if beside.filter(|place| line.shown.contains(place)).any(|place| line.route.nodes()[place] == edge.to) {
            join(edge.from, edge.to);
        }
    }
}
