use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::*;
use crate::render::{Camera, Extent, Look, SpatialIndex, Zoom};
use crate::replay::Route;
use crate::world::{Names, Point, World};

const PANE: Rect = Rect::new(0, 0, 54, 20);

fn map(names: Names, points: Option<Vec<Point>>, roads: impl IntoIterator<Item = (Node, Node, f64, bool)>) -> World {
    let edges = roads.into_iter().map(|(from, to, weight, one_way)| Edge { from, to, weight, one_way });
    World::Graph(Graph::new(names, points, edges.collect()))
}

fn lattice(side: u32) -> World {
    let points = (0..side * side).map(|node| Point { x: (node % side).into(), y: (node / side).into() });
    // Every tenth street runs right across. The others are broken at every fourth block, and out of step across and
    // down, since two that ended at one corner would count as one long street.
    let is_built = |line: u32, block: u32| line.is_multiple_of(10) || !(line + block).is_multiple_of(4);
    let across = (0..side * side).filter(|node| node % side > 0 && is_built(node / side, node % side));
    let down = (side..side * side).filter(|node| is_built(node % side, node / side + 2));
    let roads = across.map(|node| (node - 1, node, 1.0, false)).chain(down.map(|node| (node - side, node, 1.0, false)));
    map(Names::Numbered { first: 0, count: side * side }, Some(points.collect()), roads)
}

fn view<'a>(world: &'a World, spatial_index: Option<&'a SpatialIndex>) -> View<'a> {
    View { spatial_index, ..View::of(world) }
}

fn fitted(world: &World) -> Viewport {
    Camera::fitted(Extent::of(world)).viewport(PANE)
}

fn drawn(view: &View<'_>, viewport: &Viewport) -> Buffer {
    let mut buffer = Buffer::empty(PANE);
    view.draw(viewport, Theme(Look::default()), &mut buffer);
    buffer
}

fn text(buffer: &Buffer) -> String {
    PANE.rows().map(|row| row.positions().map(|at| buffer[at].symbol()).collect::<String>() + "\n").collect()
}

/// A ring of twelve with two chords and a tail of eight, without coordinates.
fn county(names: Names) -> World {
    let ring = (0..12).map(|node| (node, (node + 1) % 12));
    let roads = ring.chain([(0, 6), (2, 5)]).chain((12..20).map(|node| (node - 1, node)));
    map(names, None, roads.map(|(from, to)| (from, to, f64::from(100 + from + to), false)))
}

#[test]
fn twenty_places_are_all_named_and_no_label_hides_a_road() {
    let names: Vec<String> = (b'A'..).take(20).map(|letter| format!("{}ville", char::from(letter))).collect();
    let world = county(Names::Listed(names.clone()));
    let World::Graph(graph) = &world else { unreachable!() };
    let (viewport, route) = (fitted(&world), Route::new(vec![0, 6, 7, 8]));
    let view = View { traces: vec![RouteLine::whole(&route, Role::Path)], ..view(&world, None) };
    let buffer = drawn(&view, &viewport);
    assert!(names.iter().all(|name| text(&buffer).contains(name)), "{}", text(&buffer));
    for edge in graph.edges() {
        let [from, to] = [edge.from, edge.to].map(|end| place_of(&world, end));
        for (x, y) in Dots::between_signs(&viewport).spots_along(from, to) {
            let symbol = buffer[((x - viewport.origin.0) as u16, (y - viewport.origin.1) as u16)].symbol();
            assert!(!symbol.is_ascii(), "{}", text(&buffer));
        }
    }
}

#[test]
fn weights_are_in_brackets_among_numbered_nodes_only() {
    let numbered = county(Names::Numbered { first: 0, count: 20 });
    let picture = text(&drawn(&view(&numbered, None), &fitted(&numbered)));
    let hundreds: Vec<_> = picture.split(|it: char| !it.is_ascii_graphic()).filter(|word| word.len() > 2).collect();
    assert!(hundreds.len() > 10 && hundreds.iter().all(|word| word.starts_with("(1")), "{picture}");
    let named = map(Names::Listed(vec!["a".into(), "b".into()]), None, [(0, 1, 75.0, false)]);
    assert!(text(&drawn(&view(&named, None), &fitted(&named))).contains(" 75 "));
}

#[test]
fn a_one_way_road_shows_its_direction_and_a_pair_shows_both_weights() {
    let points = || Some(vec![Point { x: 0.0, y: 0.0 }, Point { x: 1.0, y: 0.0 }]);
    let picture = |roads: &[(Node, Node, f64, bool)]| {
        let world = map(Names::Listed(vec!["a".into(), "b".into()]), points(), roads.iter().copied());
        text(&drawn(&view(&world, None), &fitted(&world)))
    };
    assert!(picture(&[(0, 1, 2.0, true)]).contains('→') && picture(&[(1, 0, 2.0, true)]).contains('←'));
    assert!(!picture(&[(0, 1, 2.0, true), (1, 0, 2.0, true)]).contains(['→', '←']));
    assert!(picture(&[(0, 1, 2.0, true), (1, 0, 9.0, true)]).contains("2→ 9←"));
}

#[test]
fn minor_streets_give_way_from_afar_and_all_show_close_up() {
    let world = lattice(61);
    let World::Graph(graph) = &world else { unreachable!() };
    let index = SpatialIndex::of(&world).unwrap();
    let far = index.roads(graph, &fitted(&world));
    let is_through = |road: &&u32| {
        let Edge { from, to, .. } = graph.edges()[**road as usize];
        (if to - from == 1 { from / 61 } else { from % 61 }).is_multiple_of(10)
    };
    assert!(!far.omitted.is_empty() && far.drawn.len() >= 8 * 60, "{}", far.drawn.len());
    assert_eq!(far.drawn.iter().filter(is_through).count(), far.drawn.len());

    let mut camera = Camera::new(Extent::of(&world));
    camera.set_zoom(Zoom::Map(6.0), (25.5, -25.5));
    let viewport = camera.viewport(PANE);
    let near = index.roads(graph, &viewport);
    for (edge, road) in graph.edges().iter().zip(0..) {
        assert!(!viewport.shows(place_of(&world, edge.from)) || near.drawn.contains(&road), "{edge:?}");
    }
}

#[test]
fn a_long_road_shows_although_both_its_ends_are_out_of_view() {
    let points = (0..400).map(|node| Point { x: (node % 2 * 1000).into(), y: (node / 2).into() });
    let roads = (0..200).map(|row| (2 * row, 2 * row + 1, 1.0, false));
    let world = map(Names::Numbered { first: 0, count: 400 }, Some(points.collect()), roads);
    let (index, mut camera) = (SpatialIndex::of(&world), Camera::new(Extent::of(&world)));
    camera.set_zoom(Zoom::Map(8.0), (500.0, -100.2));
    let picture = text(&drawn(&view(&world, index.as_ref()), &camera.viewport(PANE)));
    assert_eq!(picture.lines().filter(|line| line.starts_with('⠒') && line.ends_with('⠒')).count(), 5, "{picture}");
}

#[test]
fn a_name_keeps_away_from_another_places_sign() {
    let mut grid = label_grid::LabelGrid::new((0, 0), Rect::new(0, 0, 11, 3));
    [(0, 1), (10, 1)].into_iter().for_each(|spot| grid.set(spot, 1, label_grid::Occupant::Sign));
    assert_eq!(grid.spots_by_sign((10, 1), 7, 1)[0], (4, 0));
}
