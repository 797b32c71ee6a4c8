//! Road maps: roads as lines, then as many names and figures as there is room for.

use std::collections::HashSet;

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::cells::arrow;
use super::dots::Dots;
use super::{Place, Role, Spot, Theme, Tone, View, Viewport, place_of, shortened};
use crate::search::Ranking;
use crate::words;
use crate::world::{Direction, Edge, Graph, Node};

/// Characters of screen that each node needs before it gets a sign, a name, or figures as well.
const ROOM_FOR_SIGNS: usize = 6;
const ROOM_FOR_NAMES: usize = 24;
const ROOM_FOR_FIGURES: usize = 64;
/// So few that their roads can all be weighed at a glance.
const FEW_NODES: usize = 32;
const LONGEST_NAME: usize = 14;

pub(super) fn draw(graph: &Graph, view: &View<'_>, viewport: &Viewport, theme: Theme, canvas: &mut Canvas<'_>) {
    let indices = view
        .spatial_index
        .map_or_else(|| (0..graph.edges().len()).collect(), |spatial_index| spatial_index.roads(viewport));
    let roads =
        indices.into_iter().map(|index| (&graph.edges()[index], view.overlay.road(index, &graph.edges()[index])));
    let roads: Vec<(&Edge, Role)> = roads.filter(|road| road.1 != Role::Hidden).collect();
    let mut dots = draw_lines(&roads, view, viewport);

    let mut nodes: Vec<Node> = match view.spatial_index {
        Some(spatial_index) => {
            roads.iter().flat_map(|(edge, _)| [edge.from, edge.to]).chain(spatial_index.strays.clone()).collect()
        }
        None => (0..view.world.node_count() as Node).collect(),
    };
    nodes.retain(|&node| viewport.shows(place_of(view.world, node)));
    nodes.sort_unstable();
    nodes.dedup();
    let room = viewport.area.area() as usize / nodes.len().max(1);
    if room < ROOM_FOR_SIGNS {
        nodes = view.overlay.highlights();
        for node in nodes.extract_if(.., |node| view.overlay.role(*node) < Role::Choice) {
            dots.line(place_of(view.world, node), place_of(view.world, node), view.overlay.role(node));
        }
    }
    dots.paint(theme, canvas);
    Labels { view, viewport, theme, canvas, taken: HashSet::new() }.draw(nodes, &roads, room);
}

fn draw_lines<'a>(roads: &[(&Edge, Role)], view: &View<'_>, viewport: &'a Viewport) -> Dots<'a> {
    let mut dots = Dots::new(viewport);
    let place = |node: Node| place_of(view.world, node);
    roads.iter().for_each(|(edge, role)| dots.line(place(edge.from), place(edge.to), *role));
    for trace in &view.traces {
        trace.nodes().windows(2).for_each(|pair| dots.line(place(pair[0]), place(pair[1]), trace.role));
    }
    if let Some((pen, Some(anchor))) = view.pen {
        dots.line(place(anchor), pen, Role::Track);
    }
    dots
}

/// Writes text on the map, first come first served.
struct Labels<'a, 'b> {
    view: &'a View<'a>,
    viewport: &'a Viewport,
    theme: Theme,
    canvas: &'a mut Canvas<'b>,
    taken: HashSet<Spot>,
}

impl Labels<'_, '_> {
    fn draw(&mut self, nodes: Vec<Node>, roads: &[(&Edge, Role)], room: usize) {
        let nodes = nodes.into_iter().chain(self.view.markers().map(|marker| marker.0)).chain(self.view.cursor);
        let mut nodes: Vec<(Role, Node)> = nodes.map(|node| (self.role(node), node)).collect();
        nodes.retain(|&(role, _)| role != Role::Hidden);
        nodes.sort_unstable_by_key(|&(role, node)| (self.view.cursor == Some(node), role, node));
        nodes.dedup();
        for &(role, node) in &nodes {
            let (spot, glyph) = (self.spot(node), if role == Role::Plain { '•' } else { role.glyph() });
            self.canvas.cell(spot).map(ratatui::buffer::Cell::reset);
            self.canvas.put(spot, glyph, self.theme.fill(role));
            self.taken.insert(spot);
        }
        for &(role, node) in nodes.iter().rev() {
            if room >= ROOM_FOR_NAMES || role >= Role::Choice || self.view.cursor == Some(node) {
                self.name(node, role);
            }
        }
        for (edge, _) in roads.iter().filter(|_| room >= ROOM_FOR_NAMES) {
            self.signpost(edge, room >= ROOM_FOR_FIGURES || nodes.len() <= FEW_NODES);
        }
        if room >= ROOM_FOR_FIGURES {
            nodes.iter().for_each(|&(_, node)| self.figures(node));
        }
        match (self.view.cursor, self.view.pen) {
            (Some(node), _) => self.canvas.invert(self.spot(node), 1),
            (None, Some((pen, _))) => self.canvas.put(self.viewport.spot(pen), '+', self.theme.tone(Tone::Selected)),
            _ => {}
        }
    }

    fn role(&self, node: Node) -> Role {
        let on_route =
            |trace: &&super::RouteLine<'_>| trace.route.visits(node, node).any(|at| trace.shown.contains(&at.1));
        let route = self.view.traces.iter().rfind(on_route).map(|trace| trace.role);
        self.view.marker(node).unwrap_or_else(|| self.view.overlay.role(node).max(route.unwrap_or_default()))
    }

    fn spot(&self, node: Node) -> Spot {
        self.viewport.spot(place_of(self.view.world, node))
    }

    fn name(&mut self, node: Node, role: Role) {
        let (name, (x, y)) = (shortened(&self.view.world.place(node), LONGEST_NAME), self.spot(node));
        let width = name.width() as i64;
        let tone = match role {
            _ if self.view.cursor == Some(node) => Tone::Selected,
            _ if role >= Role::Track => Tone::Strong,
            _ => Tone::Normal,
        };
        // A marker's letter would read as part of the name.
        let gap = i64::from(role >= Role::Start);
        let spots = [(x + 1 + gap, y), (x - width - gap, y), (x - width / 2, y - 1), (x - width / 2, y + 1)];
        self.write(&spots, &name, self.theme.tone(tone));
    }

    fn figures(&mut self, node: Node) {
        let Some((visit, ranking)) = self.view.overlay.notes(node) else { return };
        let text = match ranking {
            Ranking::LowestF => format!("f{}", words::brief((visit.g + visit.h).into())),
            Ranking::LowestH => format!("h{}", words::brief(visit.h.into())),
            _ => format!("g{}", words::brief(visit.g.into())),
        };
        let ((x, y), half) = (self.spot(node), text.len() as i64 / 2);
        self.write(&[(x - half, y + 1), (x - half, y - 1)], &text, self.theme.tone(Tone::Accent));
    }

    /// A road's weight, and an arrow if it is one-way.
    fn signpost(&mut self, edge: &Edge, with_weight: bool) {
        let (from, to) = (place_of(self.view.world, edge.from), place_of(self.view.world, edge.to));
        let along =
            |share: f64| self.viewport.spot((from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share));
        let (arrows, places) = ([0.7, 0.3, 0.85].map(along), [0.5, 0.35, 0.65].map(along));
        if with_weight {
            let weight = words::brief(edge.weight);
            let spots = [0, -1, 1].map(|rise| places.map(|(x, y)| (x - weight.len() as i64 / 2, y + rise)));
            // Only a level road leaves no doubt about whose a weight above or below it is.
            let choices = if places[1].1 == places[2].1 { spots.as_flattened() } else { &spots[0] };
            self.write(choices, &weight, self.theme.tone(Tone::Quiet));
        }
        if edge.one_way && self.view.world.move_cost(edge.to, edge.from).is_none() {
            self.write(&arrows, &arrow(bearing(from, to)).to_string(), Style::new());
        }
    }

    /// Writes at the first of the spots that is free and on screen.
    fn write(&mut self, spots: &[Spot], text: &str, style: Style) {
        let run = |(left, y): Spot| (left..left + text.width() as i64).map(move |x| (x, y));
        let is_free = |spot: &&Spot| run(**spot).all(|each| !self.taken.contains(&each) && self.canvas.shows(each));
        if let Some(&spot) = spots.iter().find(is_free) {
            self.canvas.label(spot, text, style);
            self.taken.extend(run(spot).chain([(spot.0 - 1, spot.1), (spot.0 + text.width() as i64, spot.1)]));
        }
    }
}

/// The nearest of the eight directions.
fn bearing(from: Place, to: Place) -> Direction {
    let closeness = |way: &Direction| {
        let (dx, dy) = (way.offset().0 as f64, way.offset().1 as f64);
        ((to.0 - from.0) * dx + (to.1 - from.1) * dy) / dx.hypot(dy)
    };
    Direction::ALL.into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b))).unwrap_or(Direction::East)
}
