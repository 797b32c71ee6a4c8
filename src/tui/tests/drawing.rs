use super::*;
use crate::world::{Node, World};

/// The editor on an empty 8x5 grid; `kind` is the keys that choose it.
fn empty(kind: &str) -> Headless {
    let mut app = standard();
    app.press(&format!("en{kind}<down>8x5<enter>"));
    app
}

fn tiles(app: &Headless) -> Vec<String> {
    let World::Tiles(tiles) = app.maze().into_world() else { panic!("not tiles") };
    let sign = |tile: Node| tiles.cost(tile).map_or("#".to_owned(), |cost| cost.to_string().replace('1', "."));
    (0..5).map(|y| (0..8).map(|x| sign(y * 8 + x)).collect()).collect()
}

fn walls(app: &Headless) -> Vec<(Node, Node)> {
    let World::Walls(walls) = app.maze().into_world() else { panic!("not walls") };
    walls.pairs().collect()
}

/// The screen position of a place, in cells.
fn at(app: &Headless, x: f64, y: f64) -> (u16, u16) {
    let viewport = app.viewport();
    let gap = |at: &Position| (viewport.place_at(*at).0 - x - 0.01).hypot(viewport.place_at(*at).1 - y - 0.01);
    viewport.area.positions().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap().into()
}

#[test]
fn keys_draw_a_rectangle_fill_it_and_draw_a_line() {
    let mut app = empty("<right>");
    app.press("b<right> <right><right><right><down><down><down>");
    app.see("◇");
    app.press(" F5<up><left>");
    app.see("brush cost 5");
    app.press(" /#<right><right><right> <up><up> ");
    assert_eq!(tiles(&app), [".####.#.", ".#55#.#.", ".#55#.#.", ".####...", "........"]);
    app.press("uu");
    assert_eq!(tiles(&app)[1], ".#..#...");
}

#[test]
fn a_quick_drag_leaves_no_gap_and_is_undone_as_one() {
    let mut app = empty("<right>");
    app.drag(&[at(&app, 0.5, 4.5), at(&app, 4.5, 0.5)]);
    assert_eq!(tiles(&app).concat().matches('#').count(), 9);
    app.see("Path not found");
    app.press("u");
    assert!(!tiles(&app).concat().contains('#'));

    let mut app = empty("");
    app.drag(&[at(&app, 0.5, 2.0), at(&app, 7.5, 2.0)]);
    assert_eq!(walls(&app), Vec::from_iter((8..16).map(|cell| (cell, cell + 8))));
}

#[test]
fn a_drag_past_the_edge_reaches_it_and_clearing_keeps_the_brush() {
    let mut app = empty("<right>");
    app.press("<right>5");
    app.drag(&[at(&app, 4.5, 2.5), (79, at(&app, 4.5, 2.5).1)]);
    app.drag(&[at(&app, 5.5, 2.5)]);
    assert_eq!(tiles(&app)[2], "....5.55");
    app.see("brush cost 5");
}

#[test]
fn a_drawn_level_is_written_as_json_that_opens_whole_and_as_csv() {
    let folder = tempfile::tempdir().unwrap();
    let (json, csv) = (folder.path().join("level.json"), folder.path().join("level.csv"));
    let mut app = empty("<right>");
    app.press("<right> <right>5");
    for path in [&csv, &json] {
        app.press(&format!("w{}<enter>", path.display()));
    }
    assert!(std::fs::read_to_string(csv).unwrap().starts_with("1,0,5,1,1,1,1,1\n"));
    assert!(launched(Launch { file: Some(json), ..Headless::launch() }).maze() == app.maze());
}

#[test]
fn the_mouse_picks_a_tool_and_uses_it_and_the_ends_stay_open() {
    let mut app = empty("<right>");
    app.click_on("rectangle  fill");
    app.drag(&[at(&app, 0.5, 0.5), at(&app, 2.5, 1.5), at(&app, 3.5, 2.5)]);
    app.click_on("fill  ");
    app.drag(&[at(&app, 6.5, 3.5)]);
    assert_eq!(tiles(&app), [".#######", "#..#####", "########", "########", "#######."]);
}

#[test]
fn the_tools_build_and_clear_thin_walls() {
    let mut app = empty("");
    app.press("b<right><down> <right> ");
    assert_eq!(walls(&app), [(1, 9), (2, 10), (8, 9), (9, 17), (10, 11), (10, 18)]);
    app.press("u/ <down><down> ");
    assert_eq!(walls(&app), [(9, 10), (17, 18), (25, 26)]);
    app.press("F ");
    assert_eq!(walls(&app).len(), 7 * 5 + 8 * 4);
    app.press("/# <left><left> ");
    assert_eq!(walls(&app).len(), 7 * 5 + 8 * 4 - 2);
}
