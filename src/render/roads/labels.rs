//! What is written on a road map: signs and arrows on the roads, and names, figures and weights between them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::label_grid::{LabelGrid, Occupant};
use crate::collections::IndirectSort;
use crate::render::canvas::Canvas;
use crate::render::dots::Dots;
use crate::render::links::{Link, has_numbered, is_street_map, links};
use crate::render::{Role, RouteLine, Spot, Theme, Tone, View, Viewport, arrow, place_of, shortened};
use crate::search::Ranking;
use crate::words;
use crate::world::{Graph, Node};

/// Characters of screen that each node needs before all get names, before the path and the frontier get figures and
/// weights, and before all roads get weights.
const ROOM_FOR_NAMES: usize = 18;
const ROOM_FOR_FIGURES: usize = 32;
const ROOM_FOR_ALL: usize = 48;
const LONGEST_NAME: usize = 24;
/// The length that a name is cut to, and how many columns it may stand from its sign, until it fits.
const ATTEMPTS: [(usize, i64); 4] = [(LONGEST_NAME, 1), (LONGEST_NAME, 3), (8, 3), (5, 3)];
/// With more roads than this in view, there is no room between them.
const MOST_ROADS: usize = 2500;

pub(super) struct Labels<'a, 'b> {
    graph: &'a Graph,
    view: &'a View<'a>,
    viewport: &'a Viewport,
    theme: Theme,
    dots: &'a Dots<'a>,
    canvas: &'a mut Canvas<'b>,
    grid: LabelGrid,
}

/// A link, and the characters that it passes through, from its middle outwards.
struct Line {
    link: Link,
    spots: Vec<Spot>,
    /// What tells it from others in the grid. The links of one street have the same.
    id: usize,
    /// `Path` on a route, `Frontier` on the way to a frontier node, and otherwise `Plain`.
    role: Role,
}

impl<'a, 'b> Labels<'a, 'b> {
    pub(super) fn new(
        graph: &'a Graph,
        view: &'a View<'a>,
        viewport: &'a Viewport,
        theme: Theme,
        dots: &'a Dots<'a>,
        canvas: &'a mut Canvas<'b>,
    ) -> Self {
        let mut grid = LabelGrid::new(viewport.origin, viewport.area);
        dots.inked().for_each(|(spot, ..)| grid.set(spot, 1, Occupant::Roads));
        Self { graph, view, viewport, theme, dots, canvas, grid }
    }

    /// Where the nodes are too many for a sign each.
    pub(super) fn draw_from_afar(&mut self, highlights: Vec<Node>, roads: &[usize]) {
        let lines = if is_street_map(self.graph) && roads.len() <= MOST_ROADS { self.lines(roads) } else { Vec::new() };
        let mut nodes = self.signs(highlights);
        nodes.retain(|&(role, node)| {
            (role >= Role::Start && !is_street_map(self.graph)) || self.view.cursor == Some(node)
        });
        self.names(&nodes);
        self.street_names(&lines);
        self.cursor();
    }

    pub(super) fn draw(&mut self, mut nodes: Vec<Node>, roads: &[usize]) {
        let (room, is_street_map) =
            (self.viewport.area.area() as usize / nodes.len().max(1), is_street_map(self.graph));
        let has_arrows = || roads.iter().any(|&road| self.graph.edges()[road].one_way);
        let labels_roads = is_street_map || room >= ROOM_FOR_FIGURES || has_arrows();
        let lines = if labels_roads { self.lines(roads) } else { Vec::new() };
        if is_street_map && self.view.pen.is_none() {
            nodes.retain(|&node| {
                matches!(self.role(node), Role::Waiting(_) | Role::Frontier | Role::Choice | Role::Current)
            });
        }
        let nodes = self.signs(nodes);
        let among = |least_room: usize, least_role: Role| -> Vec<(Role, Node)> {
            let stands_out = |&&(role, node): &&(Role, Node)| role >= least_role || self.view.cursor == Some(node);
            nodes.iter().filter(|each| room >= least_room || stands_out(each)).copied().collect()
        };
        let (mut named, mut figured) =
            (among(ROOM_FOR_NAMES, Role::Waiting(0)), among(2 * ROOM_FOR_ALL, Role::Waiting(0)));
        figured.retain(|&(_, node)| room >= 2 * ROOM_FOR_ALL || !self.view.overlay.role(node).is_region());
        named.retain(|&(_, node)| !is_street_map || self.view.cursor == Some(node));
        let names = self.names(&named);
        self.arrows(&lines, is_street_map);
        self.street_names(&lines);
        if room >= ROOM_FOR_FIGURES {
            figured.iter().for_each(|&(_, node)| self.figure(node, names.get(&node).copied()));
            let in_brackets = has_numbered(self.graph, named.iter().map(|each| each.1));
            let weighed = lines.iter().filter(|line| room >= ROOM_FOR_ALL || line.role > Role::Plain);
            if !is_street_map && lines.iter().any(|line| line.link.is_weighted()) {
                weighed.for_each(|line| self.weight(line, in_brackets));
            }
        }
        self.cursor();
    }

    pub(super) fn write(&mut self, spot: Spot, text: &str, style: Style) {
        self.canvas.label(spot, text, style);
        self.grid.set(spot, text.width() as i64, Occupant::Text);
    }

    fn spot(&self, node: Node) -> Spot {
        self.viewport.spot(place_of(self.view.world, node))
    }

    fn role(&self, node: Node) -> Role {
        let on_route = |line: &&RouteLine<'_>| line.route.visits(node, node).any(|at| line.shown.contains(&at.1));
        let route = self.view.traces.iter().rfind(on_route).map(|line| line.role);
        self.view.marker(node).unwrap_or_else(|| self.view.overlay.role(node).max(route.unwrap_or_default()))
    }

    /// Marks each link's own characters in the grid. The links of the path come first, then those of the frontier.
    fn lines(&mut self, roads: &[usize]) -> Vec<Line> {
        let (mut lines, mut streets) = (Vec::new(), HashMap::new());
        let mut crossed = LabelGrid::new(self.viewport.origin, self.viewport.area);
        for link in links(self.graph.edges(), roads.iter().copied()) {
            let [from, to] = [link.from, link.to].map(|end| place_of(self.view.world, end));
            let mut along: Vec<(usize, Spot)> = self.dots.spots_along(from, to).into_iter().enumerate().collect();
            let last = along.len().saturating_sub(1);
            along.sort_indirect_by_key(|(order, _)| (2 * order).abs_diff(last));
            let street = self.graph.street_name(link.road).filter(|_| is_street_map(self.graph));
            let id = street.map_or(link.road, |name| *streets.entry(name).or_insert(link.road));
            for &(_, spot) in &along {
                let owner = match crossed.get(spot) {
                    Some(Occupant::Nothing) if self.grid.get(spot) == Some(Occupant::Roads) => Occupant::Road(id),
                    Some(Occupant::Road(other)) if other != id => Occupant::Roads,
                    _ => continue,
                };
                crossed.set(spot, 1, owner);
                self.grid.set(spot, 1, owner);
            }
            let spots = along.into_iter().map(|(_, spot)| spot).collect();
            lines.push(Line { link, spots, id, role: self.link_role(link) });
        }
        lines.sort_indirect_by_key(|line| (Reverse(line.role), self.graph.road_class(line.link.road)));
        lines
    }

    fn link_role(&self, link: Link) -> Role {
        let follows = |line: &RouteLine<'_>| {
            let places = |node: Node| line.route.visits(node, node).map(|at| at.1).filter(|at| line.shown.contains(at));
            places(link.from).any(|from| places(link.to).any(|to| from.abs_diff(to) == 1))
        };
        let is_lit = || self.view.overlay.road(link.road, &self.graph.edges()[link.road]) != Role::Faint;
        let ends = [link.from, link.to].map(|end| self.view.overlay.role(end));
        let (meets, meets_frontier) = (|role: Role| ends.contains(&role), ends.iter().any(|end| end.is_frontier()));
        match () {
            () if self.view.traces.iter().any(follows) => Role::Path,
            () if meets(Role::Current) || meets(Role::Choice) || (meets_frontier && is_lit()) => Role::Frontier,
            () => Role::Plain,
        }
    }

    /// Draws the signs of some nodes and of the markers, and returns them, the most important first.
    fn signs(&mut self, nodes: Vec<Node>) -> Vec<(Role, Node)> {
        let nodes = nodes.into_iter().chain(self.view.markers().map(|marker| marker.0)).chain(self.view.cursor);
        let mut nodes: Vec<(Role, Node)> = nodes.map(|node| (self.role(node), node)).collect();
        nodes.retain(|&(role, node)| role != Role::Hidden && self.canvas.shows(self.spot(node)));
        nodes.sort_unstable_by_key(|&(role, node)| Reverse((self.view.cursor == Some(node), role, node)));
        nodes.dedup();
        for &(role, node) in nodes.iter().rev() {
            let glyph = if role == Role::Plain || (matches!(role, Role::Heat(_)) && self.theme.has_colour()) {
                '•'
            } else {
                role.glyph()
            };
            self.sign(self.spot(node), glyph, self.theme.fill(role));
        }
        nodes
    }

    fn sign(&mut self, spot: Spot, glyph: char, style: Style) {
        self.canvas.label(spot, glyph.encode_utf8(&mut [0; 4]), style);
        self.grid.set(spot, 1, Occupant::Sign);
    }

    /// Returns where each name begins, and its width.
    fn names(&mut self, nodes: &[(Role, Node)]) -> HashMap<Node, (Spot, i64)> {
        let mut waiting: Vec<(Role, Node, String)> =
            nodes.iter().map(|&(role, node)| (role, node, self.view.world.describe(node))).collect();
        // A start that is named S needs no more than its sign.
        waiting.retain(|(role, _, name)| *role < Role::Start || !name.chars().eq([role.glyph()]));
        // Those with the least choice go first. Only they need the path and the frontier to come before the rest, and
        // so most names stay where they are as the search goes on.
        waiting.sort_by_cached_key(|(role, node, name)| {
            let choices = self.grid.spots_by_sign(self.spot(*node), name.width().min(LONGEST_NAME) as i64, 1).len();
            (!(choices <= 2 && *role >= Role::Waiting(0)), choices, *node)
        });
        let mut written = HashMap::new();
        for (longest, farthest) in ATTEMPTS {
            // A number that is cut short would be another number.
            let is_cut =
                |name: &str| name.width() > longest && longest < LONGEST_NAME && name.starts_with(char::is_numeric);
            waiting.retain(|(role, node, name)| {
                let text = shortened(name, longest);
                let spot = self.grid.spots_by_sign(self.spot(*node), text.width() as i64, farthest).first().copied();
                let Some(spot) = spot.filter(|_| !is_cut(name)) else { return true };
                let tone = match role {
                    _ if self.view.cursor == Some(*node) => Tone::Selected,
                    _ if *role >= Role::Track => Tone::Strong,
                    _ => Tone::Normal,
                };
                self.write(spot, &text, self.theme.tone(tone));
                written.insert(*node, (spot, text.width() as i64));
                false
            });
        }
        // A short name with no room beside its sign takes the sign's place, and the colour says what the sign did.
        waiting.retain(|each| each.0 < Role::Start && self.theme.has_colour());
        for (role, node, name) in waiting {
            let (x, y) = self.spot(node);
            let is_clear = |x: i64| !matches!(self.grid.get((x, y)), None | Some(Occupant::Sign | Occupant::Text));
            if name.width() <= 2 && role >= Role::Waiting(0) && [x - 1, x + 1, x + 2].into_iter().all(is_clear) {
                self.write((x, y), &name, self.theme.fill(role));
            }
        }
        written
    }

    /// Each street's name once, beside the first of its links that has room.
    fn street_names(&mut self, lines: &[Line]) {
        let mut named = HashSet::new();
        for line in lines.iter().filter(|_| is_street_map(self.graph)) {
            let Some(name) = self.graph.street_name(line.link.road).filter(|_| !named.contains(&line.id)) else {
                continue;
            };
            let name = shortened(&words::printable(name), LONGEST_NAME + 8);
            if let Some(spot) = self.grid.spot_by_road(line.id, &line.spots, name.width() as i64) {
                self.write(
                    spot,
                    &name,
                    self.theme.tone(if line.role == Role::Path { Tone::Strong } else { Tone::Quiet }),
                );
                named.insert(line.id);
            }
        }
    }

    /// An arrow on each one-way link, where no other road passes if that can be. A street needs one only now and then.
    fn arrows(&mut self, lines: &[Line], is_street_map: bool) {
        const SHORTEST_STREET: usize = 4;
        let one_way = lines.iter().filter(|line| line.link.back.is_none());
        for line in one_way.filter(|line| !is_street_map || line.spots.len() >= SHORTEST_STREET) {
            let first = |wanted: Occupant| line.spots.iter().copied().find(|&spot| self.grid.get(spot) == Some(wanted));
            if let Some(spot) = first(Occupant::Road(line.id)).or_else(|| first(Occupant::Roads)) {
                let style = self.canvas.cell(spot).map(|cell| cell.style()).unwrap_or_default();
                let glyph = arrow(line.link.heading(self.graph));
                self.canvas.put(spot, glyph, if is_street_map { style } else { Style::reset().bold() });
                self.grid.set(spot, 1, Occupant::Road(line.id));
            }
        }
    }

    /// What the solver ranks a node by, next to its name or its sign.
    fn figure(&mut self, node: Node, name: Option<(Spot, i64)>) {
        let Some((visit, ranking)) = self.view.overlay.notes(node) else { return };
        let (letter, value) = match ranking {
            Ranking::LowestF => ('f', visit.g + visit.h),
            Ranking::LowestH => ('h', visit.h),
            _ => ('g', visit.g),
        };
        let text = format!("{letter}{}", words::brief(if value < 100.0 { value } else { value.round() }.into()));
        let width = text.len() as i64;
        let by_name = name.into_iter().flat_map(|((x, y), length)| [(x + length + 1, y), (x - width - 1, y)]);
        let by_name = by_name.filter(|&spot| self.grid.fits(spot, width) && self.grid.signs_around(spot, width) == 0);
        let spot = self.grid.spots_by_sign(self.spot(node), width, 1).into_iter().chain(by_name).next();
        if let Some(spot) = spot {
            self.write(spot, &text, self.theme.tone(Tone::Accent));
        }
    }

    fn weight(&mut self, line: &Line, in_brackets: bool) {
        let text = line.link.weights(self.graph, words::brief, in_brackets);
        if let Some(spot) = self.grid.spot_by_road(line.id, &line.spots, text.width() as i64) {
            let style = if line.role == Role::Path {
                self.theme.ink(Role::Path).not_bold()
            } else {
                self.theme.tone(Tone::Quiet)
            };
            self.write(spot, &text, style);
        }
    }

    fn cursor(&mut self) {
        match (self.view.cursor, self.view.pen) {
            (Some(node), _) => self.canvas.invert(self.spot(node), 1),
            (None, Some((pen, _))) => self.canvas.put(self.viewport.spot(pen), '+', self.theme.tone(Tone::Selected)),
            _ => {}
        }
    }
}
