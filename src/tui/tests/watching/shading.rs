//! What a search's colours say, and that they cost little to send.

use std::collections::BTreeSet;

use super::*;
use crate::render::{Colours, Look, Role};
use crate::world::Shape;

/// The column beside the middle of a cell of the standard maze, where no line or sign is.
fn floor(app: &Headless, node: u32) -> &ratatui::buffer::Cell {
    &app.buffer[(2 + 4 * (node % 13) as u16, 2 + 2 * (node / 13) as u16)]
}

#[test]
fn breadth_first_is_one_gradient_over_its_layers_with_the_current_one_marked() {
    for (colours, fewest) in [(Colours::True, 20), (Colours::Indexed, 5), (Colours::Sixteen, 3)] {
        let mut app = launched(Launch { look: Look { colours, ..Look::default() }, ..Headless::launch() });
        app.press(&".".repeat(55));
        let (layer, theme, mut maze) = (app.figure("Layer") as usize, app.app.theme, app.maze());
        let mut shades = BTreeSet::new();
        let taken = app.workspace().search.moment(55).unwrap().expansions();
        for &node in &taken[1..54] {
            maze.set_goals([node]).unwrap();
            let moves = maze.shortest_path().unwrap().moves();
            let role = if moves == layer { Role::Layer } else { Role::Explored(Role::shade(moves as f32 / 31.0)) };
            assert_eq!(floor(&app, node).bg, theme.colour(role), "{node} in {colours:?}");
            shades.insert(floor(&app, node).bg.to_string());
        }
        assert!(shades.len() >= fewest, "{colours:?}");
    }
}

#[test]
fn a_step_repaints_only_a_few_cells() {
    for solver in ["bfs", "astar", "dijkstra", "greedy", "dfs", "bi-bfs"] {
        let launch = Launch { solver: Some(Solver::named(solver).unwrap()), ..Headless::launch() };
        let mut app = Headless::start(launch, Headless::host(), 120, 35);
        let (canvas, mut changed) = (app.viewport().area, 0);
        app.draw();
        for _ in 0..150 {
            let before = app.buffer.clone();
            app.press(".");
            app.draw();
            changed += canvas.positions().filter(|&at| app.buffer[at] != before[at]).count();
        }
        assert!(changed / 150 < 30, "{solver}: {} of {} characters a step", changed / 150, canvas.area());
    }
}

#[test]
fn the_path_is_traced_back_from_the_goal() {
    let mut app = standard();
    app.press("<end><left> ");
    let mut lengths = Vec::new();
    while app.tick() {
        app.draw();
        let is_line = |x: u16, y: u16| "━┃┏┓┗┛╹╻╸╺".contains(app.buffer[(x, y)].symbol());
        let length = app.viewport().area.positions().filter(|at| is_line(at.x, at.y)).count();
        // The path leaves the start downwards and reaches the goal from its left.
        lengths.extend((length > 0).then(|| (length, is_line(49, 18), is_line(3, 3))));
    }
    assert!(lengths.len() > 20 && lengths.is_sorted(), "{lengths:?}");
    assert!(lengths[3].1 && !lengths[lengths.len() / 2].2, "{lengths:?}");
}

#[test]
fn every_shape_has_its_scores_its_heat_map_and_its_race() {
    for shape in Shape::presets().into_iter().filter(|shape| !shape.is_plain()) {
        let mut app = Headless::start(Launch { shape, ..Headless::launch() }, Headless::host(), 120, 40);
        app.press("<end>");
        let (moves, cells) = (app.figure("Path"), app.maze().world().open_count() as u64);
        assert_eq!(app.figure("Explored") + app.figure("Frontier") + app.figure("Unexplored"), cells);
        app.see("★ best");
        app.press("d");
        assert_eq!((app.figure("To the goal"), app.figure("Reached")), (moves, cells));
        app.press("<esc>c<enter><end>");
        app.see("★");
    }
}
