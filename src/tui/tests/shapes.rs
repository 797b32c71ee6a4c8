//! Every mode on every shape.

use std::collections::HashSet;

use pathfinding::prelude::bfs_reach;

use super::levels::moves;
use super::*;
use crate::terminal::Program;
use crate::tui::app::demo::Demo;
use crate::world::{Cells, Direction, Kind, Mask, Node, Shape, Shaped, World};

fn of_shape(shape: &Shape) -> Headless {
    launched(Launch { shape: shape.clone(), ..Headless::launch() })
}

fn each_shape() -> impl Iterator<Item = (Shape, Headless)> {
    Shape::presets().into_iter().skip(1).map(|shape| (shape.clone(), of_shape(&shape)))
}

fn shaped(app: &Headless) -> Shaped {
    let World::Shaped(shaped) = app.maze().into_world() else { panic!("not a shaped maze") };
    shaped
}

#[test]
fn each_shape_fits_the_pane_under_its_name_and_is_solved_raced_and_quizzed() {
    for (shape, mut app) in each_shape() {
        app.see(&format!("kruskal {shape} "));
        let (viewport, shaped) = (app.viewport(), shaped(&app));
        assert!(shaped.each_cell().all(|cell| viewport.shows(shaped.centre(cell))), "{}", app.text());
        let length = app.maze().shortest_path().unwrap().nodes.len() - 1;
        app.press("<end>");
        app.see(&format!("{length} moves"));
        app.press("c<enter><end>");
        app.see("Results");
        app.press("<esc><home>n<enter>");
        app.see("Quiz");
        app.press("<esc>i.");
        app.see("Explored");
    }
}

#[test]
fn the_lesson_on_kruskal_counts_only_the_cells_and_walls_that_there_are() {
    let mut app = of_shape(&Shape { cells: Cells::Hex, mask: Some(Mask::HEART), weave: 0 });
    let shaped = shaped(&app);
    app.press("b<home>i");
    app.see(&format!("Sets ({})", shaped.cell_count()));
    let walls = shaped.each_cell().flat_map(|cell| shaped.each_cell().map(move |other| (cell, other)));
    let walls = walls.filter(|&(cell, other)| cell < other && shaped.has_wall(cell, other).is_some()).count();
    assert_eq!(app.figure("and") as usize + app.text().matches(" – ").count(), walls);
    app.press("<end>");
    app.see("One set is left");
}

#[test]
fn four_arrows_win_each_shape() {
    for (_, mut app) in each_shape() {
        app.press(&format!("p{}", moves(&app).concat()));
        app.see("a shortest path!");
    }
}

#[test]
fn the_cursor_reaches_every_cell_on_top() {
    for (shape, mut app) in each_shape() {
        let (start, shaped) = (app.maze().start(), shaped(&app));
        let steps = |&cell: &Node| Direction::STRAIGHT.map(|key| shaped.cursor_towards(cell, key).unwrap_or(cell));
        assert_eq!(bfs_reach(start, steps).count(), shaped.cell_count() - shaped.crossings().len(), "{shape}");
        app.press("<tab><down>");
        assert_eq!(app.workspace().cursor, steps(&start)[Direction::South as usize]);
    }
}

#[test]
fn the_editor_clears_and_builds_walls_on_each_shape() {
    for (shape, mut app) in each_shape() {
        let (before, start) = (app.maze().into_world(), app.maze().start());
        app.press("eF ");
        assert!(app.maze().world().neighbours(start).is_empty(), "{shape}");
        app.press("Fd");
        assert_eq!(app.maze().world().neighbours(start).len() as u32, shaped(&app).sides(start).count_ones());
        app.press("uu");
        assert!(*app.maze().world() == before, "{shape}");
    }
}

#[test]
fn a_surprise_is_a_shape_and_r_is_still_a_rectangle() {
    let mut app = standard();
    app.press("R");
    assert_eq!(app.maze().world().kind(), Kind::Shaped);
    app.press("r");
    assert_eq!((app.maze().world().kind(), &app.maze().recipe().unwrap().generator[..]), (Kind::Walls, "kruskal"));
}

#[test]
fn the_demo_soon_shows_every_kind_of_cell_a_mask_and_bridges() {
    let mut app = launched(Launch { paused: false, ..Headless::launch() });
    let (mut demo, mut titles) = (Demo::new(&mut app.app), HashSet::new());
    for second in 0..120 {
        demo.tick(std::time::Duration::from_secs(second));
        demo.draw(&mut app.buffer);
        titles.insert(String::from_iter(app.buffer.content[..56].iter().map(|cell| cell.symbol())));
    }
    for shape in ["hex", "triangle", "polar", "woven", "heart"] {
        assert!(titles.iter().any(|title| title.contains(shape)), "{shape} is not in {titles:#?}");
    }
}
