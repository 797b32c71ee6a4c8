//! Road maps: a diagram of named places, or a map of streets. The path lies over every road.

mod labels;

use std::collections::BTreeMap;

use image::{Rgb, RgbImage};

use super::drawing::{Drawing, LONGEST_SIDE, Label, Piece, Vec2, vec2};
use super::grid::endpoints;
use super::palette::{self, Colour};
use super::scene::Scene;
use super::{font, values};
use crate::render::links::{Link, has_numbered, is_street_map, links};
use crate::replay::Zone;
use crate::words;
use crate::world::{Graph, Maze, Node, Point, RoadClass, Space, metres_in_words};
use labels::LabelPlacer;

/// Past these counts, weights and then names would hide the map, and at last shapes would make the file huge.
const MOST_WEIGHTS: usize = 150;
const MOST_NAMES: usize = 150;
const MOST_SHAPES: usize = 60_000;
const MOST_GLOWING: usize = 8000;

const LETTERING: f32 = 24.0;
const LONGEST_NAME: usize = 60;
const ENDPOINT: f32 = 19.0;

struct RoadPicture<'a> {
    graph: &'a Graph,
    maze: &'a Maze,
    scene: &'a Scene,
    spots: Vec<Vec2>,
    size: Vec2,
    /// Of a node.
    radius: f32,
}

pub(super) fn draw(graph: &Graph, maze: &Maze, scene: &Scene) -> Drawing {
    let count = graph.node_count();
    let is_diagram = count <= MOST_NAMES && !is_street_map(graph);
    // The id of a corner says nothing to a reader.
    let is_worth_naming = |&node: &Node| !is_street_map(graph) || name(maze, node) != graph.name(node);
    let marked = endpoints(maze).map(|(_, node)| node).take(MOST_NAMES).filter(is_worth_naming);
    let named: Vec<Node> = if is_diagram { (0..count as Node).collect() } else { marked.collect() };
    let widest = named.iter().map(|&node| font::width(&name(maze, node), LETTERING)).fold(0.0, f32::max);
    let below = if is_diagram { values::room_below_name(scene) } else { Vec2::default() };
    // On a large map a name can stand on the inner side of its node.
    let widest = if is_diagram { widest } else { widest.min(3.0 * LETTERING) };
    let (spots, size) = project(graph.positions(), vec2(widest.max(below.x) + 30.0, LETTERING + below.y + 30.0));
    let picture =
        RoadPicture { graph, maze, scene, spots, size, radius: (130.0 / (count as f32).sqrt()).clamp(3.0, 13.0) };

    let is_detailed = count + graph.edges().len() <= MOST_SHAPES;
    let links = if is_detailed { links(graph.edges(), 0..graph.edges().len()) } else { Vec::new() };
    let mut drawing = match is_detailed {
        true if is_diagram => picture.diagram(&links),
        true => picture.streets(&links),
        false => picture.plot(),
    };
    if !is_diagram {
        picture.path(&mut drawing, 13.0);
    }
    if let Some(node) = scene.current {
        drawing.mark_current(picture.at(node), picture.radius.max(11.0));
    }
    endpoints(maze).for_each(|(role, node)| drawing.endpoint(role, picture.at(node), ENDPOINT));
    let omission = picture.label(&mut drawing, &named, &links, below);
    if let Some(credit) = graph.small_print() {
        let (credit, lettering) = (font::clipped(credit, 80), (size.x / 80.0).max(0.75 * LETTERING));
        let lettering = font::fitted(&credit, lettering, size.x);
        let centre = size - vec2(font::width(&credit, lettering), lettering) * 0.5;
        drawing.write(Label::new(&credit, centre, lettering, palette::FAINT));
    }
    drawing.cost += 0.3 * links.len() as f32;
    Drawing { omission, lacks_values: !is_diagram && !scene.annotations.is_empty(), ..drawing }
}

fn name(maze: &Maze, node: Node) -> String {
    font::clipped(&words::canonical(&maze.world().describe(node)), LONGEST_NAME)
}

/// For a label that stands on roads.
fn clear_behind(drawing: &mut Drawing, label: &Label) {
    let half = vec2(font::width(&label.text, label.size) / 2.0 + 3.0, label.size * 0.6);
    drawing.fill([Piece::Box { corner: label.centre - half, size: half * 2.0 }], palette::PAPER);
}

/// Each point's spot, north up and to scale, and the size of the map with its border.
fn project(points: &[Point], border: Vec2) -> (Vec<Vec2>, Vec2) {
    let range = |of: fn(&Point) -> f64| {
        points.iter().map(of).fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    };
    // Halved, so that the difference of any two finite numbers is finite.
    let ((west, east), (south, north)) = (range(|point| point.x / 2.0), range(|point| point.y / 2.0));
    let side = (260.0 * (points.len() as f64).sqrt()).min(LONGEST_SIDE.into());
    let longest = (east - west).max(north - south).max(f64::MIN_POSITIVE);
    let scaled = |x: f64, y: f64| vec2(((x - west) / longest * side) as f32, ((north - y) / longest * side) as f32);
    let spots = points.iter().map(|point| border + scaled(point.x / 2.0, point.y / 2.0));
    (spots.collect(), scaled(east, south) + border * 2.0)
}

impl RoadPicture<'_> {
    fn at(&self, node: Node) -> Vec2 {
        self.spots[node as usize]
    }

    fn line(&self, link: &Link) -> [Piece; 2] {
        Piece::segment(self.at(link.from), self.at(link.to))
    }

    fn discs(&self, nodes: impl Iterator<Item = Node>, radius: f32) -> Vec<Piece> {
        nodes.map(|node| Piece::Circle { centre: self.at(node), radius }).collect()
    }

    fn nodes_in(&self, zone: Zone) -> impl Iterator<Item = Node> {
        (0..self.spots.len() as Node).filter(move |&node| self.scene.zone(node) == zone)
    }

    /// With a border of paper, which lifts it off the roads.
    fn path(&self, drawing: &mut Drawing, width: f32) {
        let spots = self.scene.path.iter().map(|&node| self.at(node));
        if self.scene.path.len() <= MOST_SHAPES {
            drawing.stroke(Piece::through(spots.clone()), palette::PAPER, width + 5.0);
        }
        drawing.trace(spots, width);
    }

    /// The heads of the one-way links that are long enough to carry one.
    fn arrows<'a>(&self, links: impl Iterator<Item = &'a Link>, length: f32) -> Vec<Piece> {
        let arrows = links.filter(|link| link.back.is_none()).filter_map(|link| {
            let along = self.at(link.to) - self.at(link.from);
            let tip = self.at(link.from) + along * 0.6 + along.unit() * (length / 2.0);
            (along.length() > 2.5 * length || self.spots.len() <= MOST_NAMES)
                .then(|| Piece::arrowhead(tip, along, length))
        });
        arrows.flatten().collect()
    }

    /// Every node is a disc, and those on the path are beads on it.
    fn diagram(&self, links: &[Link]) -> Drawing {
        let mut drawing = Drawing::new(self.size);
        drawing.stroke(links.iter().flat_map(|link| self.line(link)), palette::ROAD, (self.radius * 0.28).max(1.5));
        for zone in [Zone::Unexplored, Zone::Explored, Zone::Frontier] {
            let discs = self.discs(self.nodes_in(zone), self.radius);
            drawing.stroke(discs.clone(), palette::INK, self.radius * 0.3);
            drawing.fill(discs, Colour::of(zone));
        }
        for node in self.nodes_in(Zone::Explored) {
            drawing.fill([Piece::Circle { centre: self.at(node), radius: self.radius }], self.scene.colour(node));
        }
        drawing.trace(self.scene.path.iter().map(|&node| self.at(node)), (self.radius * 0.7).max(7.0));
        drawing.fill(self.discs(self.scene.path.iter().copied(), self.radius * 1.15), palette::PATH);
        drawing.fill(self.arrows(links.iter(), self.radius * 1.7), palette::INK);
        drawing
    }

    /// Roads are as wide as their class, and the explored ones are lit. Only the frontier's nodes show.
    fn streets(&self, links: &[Link]) -> Drawing {
        let mut drawing = Drawing::new(self.size);
        let thinnest = (110.0 / (links.len().max(1) as f32).sqrt()).clamp(0.9, 2.5);
        let width = |link: &Link| match self.graph.road_class(link.road) {
            Some(RoadClass::Motorway | RoadClass::Primary) => 6,
            Some(RoadClass::Secondary | RoadClass::Tertiary) => 5,
            Some(RoadClass::Residential) | None => 3,
            Some(RoadClass::Service | RoadClass::Path) => 2,
        };
        // By width and then by shade, with the roads that are not lit before all.
        let mut lines: BTreeMap<(bool, u8, u8), Vec<Piece>> = BTreeMap::new();
        for link in links {
            let zones = [link.from, link.to].map(|end| self.scene.zone(end));
            let is_lit = zones.contains(&Zone::Explored) && !zones.contains(&Zone::Unexplored);
            let shade = self.scene.shade_of(if zones[0] == Zone::Explored { link.from } else { link.to });
            lines.entry((is_lit, width(link), if is_lit { shade } else { 0 })).or_default().extend(self.line(link));
        }
        // The glow of a lit road is most of its cost, and an animation of many does without.
        let glows = !self.scene.is_frame || links.len() <= MOST_GLOWING;
        for (&(.., shade), pieces) in lines.iter().filter(|((is_lit, ..), _)| *is_lit && glows) {
            drawing.stroke(pieces.iter().copied(), Colour::of_wave(shade, false), 6.0 * thinnest);
        }
        for ((is_lit, halves, shade), pieces) in lines {
            let colour = if is_lit { Colour::of_wave(shade, true) } else { palette::ROAD };
            drawing.stroke(pieces, colour, thinnest * f32::from(halves) / 2.0);
        }
        drawing.fill(self.arrows(links.iter(), 5.0 * thinnest.max(2.0)), palette::FAINT);
        let frontier = self.discs(self.nodes_in(Zone::Frontier), 3.0 * thinnest);
        drawing.stroke(frontier.clone(), palette::INK, thinnest);
        drawing.fill(frontier, palette::FRONTIER);
        drawing
    }

    /// Writes names, with values in the room `below` each, and then weights. Returns what there was no room for.
    fn label(&self, drawing: &mut Drawing, named: &[Node], links: &[Link], below: Vec2) -> Option<&'static str> {
        let is_endpoint = |node: Node| node == self.maze.start() || self.maze.is_goal(node);
        let radius = |node: Node| if is_endpoint(node) { ENDPOINT } else { self.radius * 1.15 };
        let is_whole = named.len() == self.spots.len();
        // Among very many roads no spot is clear, and to seek one is slow.
        let avoids_roads = is_whole && links.len() <= 2 * MOST_WEIGHTS;
        let roads = links.iter().filter(|_| avoids_roads).map(|link| (self.at(link.from), self.at(link.to)));
        // Where only the ends are named, it is enough to keep off the path.
        let path = self.scene.path.windows(2).filter(|_| !is_whole && self.scene.path.len() * named.len() < 10_000);
        let roads = roads.chain(path.map(|pair| (self.at(pair[0]), self.at(pair[1])))).collect();
        let mut placer = LabelPlacer::new(self.size, roads, named.iter().map(|&node| (self.at(node), radius(node))));
        for &node in named {
            let size = if is_whole { LETTERING } else { drawing.lettering() * 0.9 };
            let label = Label::new(&name(self.maze, node), self.at(node), size, palette::INK);
            let (label, first) = (placer.by_node(label, radius(node), below), drawing.shapes.len());
            let is_foreign = is_street_map(self.graph) && font::trouble_with(&label.text).is_some();
            if !is_whole {
                clear_behind(drawing, &label);
            }
            if below.y > 0.0 {
                values::write_below_name(drawing, self.scene, node, &label);
            }
            drawing.write(label);
            if is_foreign {
                drawing.foreign_names.extend(drawing.shapes.drain(first..));
            }
        }
        if !is_whole {
            return (!is_street_map(self.graph)).then_some("the names");
        }
        if !links.iter().any(Link::is_weighted) {
            return None;
        }
        let is_on_path = |link: &Link| {
            self.scene.path.windows(2).any(|pair| pair == [link.from, link.to] || pair == [link.to, link.from])
        };
        let (on_path, others): (Vec<&Link>, Vec<&Link>) = links.iter().partition(|link| is_on_path(link));
        let is_in_metres = self.maze.world().is_in_metres();
        let in_words = if is_in_metres { metres_in_words } else { words::decimal };
        let in_brackets = !is_in_metres && has_numbered(self.graph, named.iter().copied());
        let others = others.into_iter().filter(|_| links.len() <= MOST_WEIGHTS).map(|link| (link, palette::FAINT));
        for (link, colour) in on_path.into_iter().map(|link| (link, palette::PATH)).chain(others) {
            let road = (self.at(link.from), self.at(link.to));
            let text = link.weights(self.graph, in_words, in_brackets);
            let (label, is_on_road) = placer.by_road(Label::new(&text, road.0, LETTERING * 0.75, colour), road);
            if is_on_road {
                clear_behind(drawing, &label);
            }
            drawing.write(label);
        }
        (links.len() > MOST_WEIGHTS).then_some("every weight")
    }

    /// The roads as pixels, each in the colour of the node that it leaves.
    fn plot(&self) -> Drawing {
        const ZOOM: f32 = 2.0;
        const MOST_DOTS: usize = 50_000_000;
        let (width, height) = ((self.size.x / ZOOM) as u32, (self.size.y / ZOOM) as u32);
        let mut image = RgbImage::from_pixel(width, height, Rgb(palette::PAPER.0));
        let longest = (MOST_DOTS / self.graph.edges().len().max(1)).max(1);
        let is_main = |road: usize| self.graph.road_class(road).is_some_and(|class| class <= RoadClass::Tertiary);
        let roads = self.graph.edges().iter().enumerate().map(|(road, edge)| (edge.from, edge.to, is_main(road)));
        let nodes = (0..self.spots.len() as Node).map(|node| (node, node, false));
        let mut cost = 0.0;
        for (from, to, is_main) in nodes.chain(roads.clone().filter(|road| !road.2)).chain(roads.filter(|road| road.2))
        {
            let colour = match (self.scene.zone(from), is_main) {
                (Zone::Unexplored, false) => palette::RULE,
                (Zone::Unexplored, true) => palette::FAINT,
                (Zone::Explored, false) => self.scene.colour(from).shaded(0.25),
                (Zone::Explored, true) => Colour::of_wave(self.scene.shade_of(from), true),
                (Zone::Frontier, _) => palette::FRONTIER,
            };
            let (start, along) = (self.at(from) * (1.0 / ZOOM), (self.at(to) - self.at(from)) * (1.0 / ZOOM));
            let dots = (along.length() as usize + 1).min(longest);
            cost += 0.03 + 0.006 * dots as f64;
            for dot in (0..dots).map(|dot| start + along * (dot as f32 / dots as f32)) {
                image.put_pixel(dot.x as u32, dot.y as u32, Rgb(colour.0));
            }
        }
        Drawing { cost: cost as f32, ..Drawing::of_pixels(image, ZOOM as u32) }
    }
}
