//! Road maps: roads with their weights and one-way arrows, and places with their names.

use std::collections::HashSet;
use std::f32::consts::TAU;

use image::{Rgb, RgbImage};

use super::drawing::{Drawing, LONGEST_SIDE, Label, Piece, Vec2, vec2};
use super::grid::endpoints;
use super::palette::{self, Colour};
use super::{Scene, font};
use crate::replay::Zone;
use crate::words;
use crate::world::{Edge, Graph, Maze, Node, Point, Space};

/// Past these counts, weights and then names would hide the map, and at last shapes would make the file huge.
const MOST_WEIGHTS: usize = 70;
const MOST_NAMES: usize = 150;
const MOST_SHAPES: usize = 20_000;

const LETTERING: f32 = 24.0;
const LONGEST_NAME: usize = 24;

struct Map<'a> {
    graph: &'a Graph,
    spots: Vec<Vec2>,
    /// Of a node.
    radius: f32,
}

pub(super) fn draw(graph: &Graph, maze: &Maze, scene: &Scene) -> Drawing {
    let count = graph.node_count();
    let marked: Vec<Node> = endpoints(maze).map(|(_, node)| node).take(MOST_NAMES).collect();
    let named = if count <= MOST_NAMES { (0..count as Node).collect() } else { marked };
    let widest = named.iter().map(|&node| font::width(&name(graph, node), LETTERING)).fold(0.0, f32::max);
    let (spots, size) = project(graph.positions(), vec2(widest + 30.0, LETTERING + 30.0));
    let map = Map { graph, spots, radius: (130.0 / (count as f32).sqrt()).clamp(3.0, 13.0) };

    let is_detailed = count + graph.edges().len() <= MOST_SHAPES;
    let mut drawing = if is_detailed { map.roads(size) } else { map.plot(size, scene) };
    drawing.trace(scene.path.iter().map(|&node| map.at(node)), (map.radius * 0.7).max(7.0));
    if is_detailed {
        map.details(&mut drawing, scene);
    }
    endpoints(maze).for_each(|(role, node)| drawing.endpoint(role, map.at(node), 19.0));
    for node in named {
        let clearance = if node == maze.start() || maze.is_goal(node) { 24.0 } else { map.radius + 5.0 };
        write_on_paper(&mut drawing, map.name_tag(node, clearance));
    }
    Drawing { omission: (count > MOST_NAMES).then_some("the names"), ..drawing }
}

fn name(graph: &Graph, node: Node) -> String {
    font::clipped(&graph.name(node), LONGEST_NAME)
}

/// Clears the roads behind the text first.
fn write_on_paper(drawing: &mut Drawing, label: Label) {
    let reach = vec2((font::width(&label.text, label.size) / 2.0 - label.size * 0.3).max(0.1), 0.0);
    drawing.stroke([Piece::Move(label.centre - reach), Piece::Line(label.centre + reach)], palette::PAPER, label.size);
    drawing.write(label);
}

/// Each point's place in the picture, north up and to scale, and the size of the map with its border.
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

impl Map<'_> {
    fn at(&self, node: Node) -> Vec2 {
        self.spots[node as usize]
    }

    fn roads(&self, size: Vec2) -> Drawing {
        let mut drawing = Drawing::new(size);
        let line = |edge: &Edge| [Piece::Move(self.at(edge.from)), Piece::Line(self.at(edge.to))];
        drawing.stroke(self.graph.edges().iter().flat_map(line), palette::ROAD, (self.radius * 0.28).max(1.5));
        drawing
    }

    /// Arrows, weights and nodes.
    fn details(&self, drawing: &mut Drawing, scene: &Scene) {
        let roads = self.distinct_roads();
        let arrows = roads.iter().filter(|road| road.one_way).flat_map(|road| {
            let (along, length) = (self.at(road.to) - self.at(road.from), self.radius * 1.7);
            let gap = (self.radius * 2.0).min(along.length() / 3.0);
            Piece::arrowhead(self.at(road.to) - along.unit() * gap, along, length)
        });
        drawing.fill(arrows, palette::INK);
        if roads.len() <= MOST_WEIGHTS && roads.iter().any(|road| road.weight != 1.0) {
            for road in &roads {
                // Off centre, so that the weights of two opposite roads do not meet.
                let share = if road.one_way { 0.58 } else { 0.5 };
                let centre = self.at(road.from) + (self.at(road.to) - self.at(road.from)) * share;
                let weight = words::decimal(road.weight);
                write_on_paper(drawing, Label::new(&weight, centre, LETTERING * 0.8, palette::FAINT));
            }
        }
        for zone in [Zone::Unexplored, Zone::Explored, Zone::Frontier] {
            let nodes = (0..self.spots.len() as Node).filter(|&node| scene.zone(node) == zone);
            let discs = nodes.map(|node| Piece::Circle { centre: self.at(node), radius: self.radius });
            drawing.stroke(discs.clone(), palette::INK, self.radius * 0.3);
            drawing.fill(discs, Colour::of(zone));
        }
    }

    /// The roads, with each pair of opposite one-way roads of one weight as a two-way road.
    fn distinct_roads(&self) -> Vec<Edge> {
        let edges = self.graph.edges().iter().filter(|edge| edge.from != edge.to);
        let one_way = edges.clone().filter(|edge| edge.one_way);
        let arcs: HashSet<_> = one_way.map(|edge| (edge.from, edge.to, edge.weight.to_bits())).collect();
        let merged = edges.filter_map(|&edge| {
            let is_paired = edge.one_way && arcs.contains(&(edge.to, edge.from, edge.weight.to_bits()));
            if is_paired { (edge.from < edge.to).then_some(Edge { one_way: false, ..edge }) } else { Some(edge) }
        });
        merged.collect()
    }

    /// A name on the side of its node that is farthest from every road.
    fn name_tag(&self, node: Node, clearance: f32) -> Label {
        let (centre, mut roads) = (self.at(node), Vec::new());
        self.graph.moves(node, |to, _| roads.push(to));
        roads.extend(self.graph.arrivals(node).iter().map(|arrival| arrival.0));
        let name = name(self.graph, node);
        let half = vec2(font::width(&name, LETTERING), LETTERING) * 0.5;
        let lean = |part: f32| (part * 1.6).clamp(-1.0, 1.0);
        let sides = (0..16).map(|step| step as f32 * TAU / 16.0).map(|angle| vec2(angle.sin(), -angle.cos()));
        let offsets = sides.map(|side| side * clearance + vec2(lean(side.x) * half.x, lean(side.y) * half.y));
        let crowding = |offset: &Vec2| {
            let ends = [-1.0, 1.0].map(|end| (*offset + vec2(end * half.x, 0.0)).unit());
            let ways = roads.iter().map(|&other| (self.at(other) - centre).unit());
            ways.flat_map(|way| ends.map(|end| way.dot(end))).fold(-1.0, f32::max)
        };
        let offset = offsets.min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or_default();
        Label::new(&name, centre + offset, LETTERING, palette::INK)
    }

    /// The roads as pixels, each in the colour of the node that it leaves.
    fn plot(&self, size: Vec2, scene: &Scene) -> Drawing {
        const ZOOM: f32 = 2.0;
        const MOST_DOTS: usize = 50_000_000;
        let mut image = RgbImage::from_pixel((size.x / ZOOM) as u32, (size.y / ZOOM) as u32, Rgb(palette::PAPER.0));
        let longest = (MOST_DOTS / self.graph.edges().len().max(1)).max(1);
        let roads = self.graph.edges().iter().map(|edge| (edge.from, edge.to));
        for (from, to) in roads.chain((0..self.spots.len() as Node).map(|node| (node, node))) {
            let colour = match scene.zone(from) {
                Zone::Unexplored => palette::RULE,
                Zone::Explored => palette::EXPLORED.shaded(0.5),
                Zone::Frontier => palette::FRONTIER,
            };
            let (start, along) = (self.at(from) * (1.0 / ZOOM), (self.at(to) - self.at(from)) * (1.0 / ZOOM));
            let dots = (along.length() as usize + 1).min(longest);
            for dot in (0..dots).map(|dot| start + along * (dot as f32 / dots as f32)) {
                image.put_pixel(dot.x as u32, dot.y as u32, Rgb(colour.0));
            }
        }
        Drawing::of_pixels(image, ZOOM as u32)
    }
}
