//! Trips through a map of real streets.

use serde_json::json;

use super::*;
use crate::render::place_of;
use crate::world::{Endpoint, Node};

const STREETS: [&str; 3] = ["Mill Lane", "Calle Álamo", "Quay"];
const AVENUES: [&str; 3] = ["First Avenue", "Second Avenue", "Third Avenue"];
/// Nodes lie so close along a street that several share a character, as in a real town.
const BLOCK: usize = 100;

/// Three streets from west to east, crossed by three avenues.
fn town() -> Headless {
    let id = |x: usize, y: usize| y * 1000 + x;
    let mut elements = Vec::new();
    let mut way = |name: &str, places: Vec<(usize, usize)>| {
        let nodes = Vec::from_iter(places.iter().map(|&(x, y)| id(x, y)));
        let geometry =
            Vec::from_iter(places.iter().map(|&(x, y)| json!({"lat": y as f64 / 1e4, "lon": x as f64 / 1e4})));
        let tags = json!({"highway": "residential", "name": name});
        elements.push(json!({"type": "way", "id": elements.len(), "nodes": nodes, "geometry": geometry, "tags": tags}));
    };
    for index in 0..3 {
        way(STREETS[index], (0..=2 * BLOCK).map(|x| (x, index * BLOCK)).collect());
        way(AVENUES[index], (0..=2 * BLOCK).map(|y| (index * BLOCK, y)).collect());
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("town.json");
    std::fs::write(&path, json!({"elements": elements}).to_string()).unwrap();
    sample(&path.display().to_string())
}

fn described(app: &Headless, node: Node) -> String {
    app.maze().world().describe(node)
}

#[test]
fn a_trip_is_planned_by_name_and_listed_by_leg() {
    let mut app = town();
    app.press("/ALAM");
    app.see("▸ Calle Álamo");
    app.see("Calle Álamo & Third Avenue");
    app.see_no("Quay & ");
    app.press(" & first<right><enter>/second & quay<left><enter><end>");
    assert_eq!(described(&app, app.maze().start()), "First Avenue & Calle Álamo");
    app.see("Shortest path is 2.2 km");
    app.press("v");
    app.see("2.2 km from First Avenue & Calle Álamo");
    app.see("1.1 km");
    app.press("<down><enter>");
    assert!(
        ["Calle Álamo & Second Avenue", "First Avenue & Quay"].contains(&&*described(&app, app.workspace().cursor))
    );
}

#[test]
fn a_place_that_is_only_shown_leaves_the_trip_alone() {
    let mut app = town();
    let before = app.maze();
    app.press("/nowhere<enter>");
    app.see("Nothing on this map is called that.");
    app.press("<esc>/third & mill<enter>");
    assert_eq!(described(&app, app.workspace().cursor), "Mill Lane & Third Avenue");
    assert_eq!(app.maze(), before);
}

#[test]
fn r_keeps_the_town_and_gives_a_new_trip() {
    let mut app = town();
    let before = app.maze();
    app.press("r<end>");
    assert_eq!(app.maze().world(), before.world());
    assert_ne!((app.maze().start(), app.maze().goals()), (before.start(), before.goals()));
    app.see("Shortest path is");
}

#[test]
fn the_start_is_dragged_though_other_nodes_share_its_character() {
    let mut app = town();
    app.press("/first & alamo<right><enter>f");
    let maze = app.maze();
    let viewport = app.viewport();
    let on_screen = |node| {
        let spot = viewport.spot(place_of(maze.world(), node));
        viewport.area.positions().find(|&at| viewport.spot(viewport.place_at(at)) == spot).map(|at| (at.x, at.y))
    };
    let corner = maze.world().locate(Endpoint::Start, "second & alamo").unwrap();
    app.drag(&[maze.start(), corner].map(|node| on_screen(node).unwrap()));
    assert_eq!(on_screen(app.maze().start()), on_screen(corner));
}
