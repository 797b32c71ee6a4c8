mod hierarchy;
mod shading;

use super::*;
use crate::generate::GENERATORS;
use crate::search::{SOLVERS, Solver};
use crate::terminal::Program;
use crate::world::Kind;

#[test]
fn it_carves_a_maze_that_fills_the_pane_then_solves_it_and_rests() {
    let mut app = launched(Launch { paused: false, ..Headless::launch() });
    app.see("kruskal 13×9 ─ seed 7");
    app.see("Walls removed");
    let seconds = app.run_out();
    assert!((5.0..9.0).contains(&seconds), "{seconds}");
    app.see("Shortest path is 32 moves");
}

#[test]
fn end_finishes_the_carving_and_the_search() {
    let mut app = launched(Launch { paused: false, ..Headless::launch() });
    app.press("<end>");
    app.see("Shortest path is 32 moves");
    assert!(!app.app.is_busy());
}

#[test]
fn the_zones_add_up_and_stepping_back_retraces_every_screen() {
    // Explorers and hierarchies have figures of their own.
    let is_stepped = |solver: &&&Solver| solver.explorer.is_none() && **solver != Solver::CONTRACTION_HIERARCHY;
    for (generator, solver) in
        KINDS.into_iter().flat_map(|kind| SOLVERS.iter().filter(is_stepped).map(move |solver| (kind, *solver)))
    {
        let mut app = generated(generator, 7, 5);
        let controller = app.app.controller.as_mut().unwrap();
        // The iterative solvers would take a million steps on open ground.
        controller.workspace.preferences.options.limit = 400;
        controller.select(crate::tui::algorithm::of(solver));
        app.press("<home>");
        let (open, mut screens) = (app.maze().world().open_count() as u64, vec![]);
        while !app.workspace().timeline.is_at_end() {
            assert_eq!(app.figure("Explored") + app.figure("Frontier") + app.figure("Unexplored"), open);
            screens.push(app.buffer.clone());
            app.press("<right>");
        }
        for screen in screens.iter().rev() {
            app.press("<left>");
            app.draw();
            assert!(&app.buffer == screen, "{generator} {}", solver.name);
        }
    }
}

#[test]
fn brackets_go_by_whole_layers() {
    let mut app = standard();
    for layer in 0..10 {
        app.press("]");
        assert_eq!(app.figure("Layer"), layer);
    }
    app.press(".");
    assert_eq!(app.figure("Layer"), 10);
    app.press("[[");
    assert_eq!(app.figure("Layer"), 8);
}

#[test]
fn the_arrows_skip_solvers_that_do_not_apply() {
    let mut app = standard();
    app.press("<up>");
    app.see("▸ D* Lite");
    app.press("<up><up><up>");
    app.see("▸ Wall follower");
    app.press("<up>");
    app.see("▸ Contraction");
    app.press("<up>");
    app.see("▸ IDA*");
    assert!(app.app.is_busy());
}

#[test]
fn a_solver_that_does_not_apply_gives_way_and_says_so() {
    let mut app = launched(Launch { solver: Solver::named("jps"), ..Headless::launch() });
    app.see("Jump points needs");
    app.see("▸ Breadth-first");
}

#[test]
fn a_held_r_makes_one_maze_and_u_brings_the_old_one_back() {
    let mut app = standard();
    let first = app.maze();
    app.press("rrrrrrrr");
    app.see("seed 99");
    app.press("u");
    assert_eq!(app.maze(), first);
    app.press("u");
    app.see("There is no earlier maze");
    app.press("U");
    app.see("seed 99");
}

#[test]
fn every_generator_can_be_chosen_and_watched() {
    for generator in GENERATORS {
        let mut app = standard();
        let kind = [(Kind::Tiles, 5), (Kind::Jumps, 6), (Kind::Graph, 7)].into_iter().find(|it| it.0 == generator.kind);
        let mut of_kind = GENERATORS.iter().filter(|other| other.kind == generator.kind);
        let index = of_kind.position(|other| other.name == generator.name).unwrap();
        app.press(&format!("g{}<down>{}", "<right>".repeat(kind.map_or(0, |it| it.1)), "<right>".repeat(index)));
        app.click_on("Size");
        app.press("8x6");
        app.click_on("Seed");
        app.press("5<enter>");
        app.see(&format!("{} 8×6 ─ seed 5", generator.name));
        app.see_no("Explored");
        app.run_out();
        app.see("Shortest path is");
        app.press("b..");
        app.see("step 2");
    }
}

#[test]
fn a_bad_size_is_explained_and_can_be_mended() {
    let mut app = standard();
    app.press("g");
    app.click_on("Size");
    app.press("9000x9000<enter>");
    app.see("past the limit");
    app.press("<backspace><backspace><backspace><enter>");
    app.see("9000×9");
}

#[test]
fn the_cursor_describes_the_maze_and_its_cell_and_moves_the_endpoints() {
    let mut app = standard();
    app.press("<tab>");
    assert_eq!((app.figure("Loops"), app.figure("Regions")), (0, 1));
    app.press("<down><right><end>");
    app.see("Cursor 1,1");
    assert_eq!(app.figure("Route"), 2);
    app.press("t<end>");
    app.see("Shortest path is 2 moves");
    app.press("r");
    app.see("seed 99");
}

#[test]
fn an_overestimating_heuristic_is_labelled_and_its_path_judged() {
    let mut app = sample("trap.txt");
    app.press("<down>a");
    app.click_on("Weight");
    app.press("50<enter>");
    app.see("can overestimate");
    app.press("<end>");
    app.see("longer than the shortest");
}

#[test]
fn the_spanning_tree_grows_to_its_weight() {
    let mut app = sample("ferries.csv");
    app.press("m.");
    assert_eq!(app.figure("Weight"), 15);
    app.run_out();
    app.press("<end>");
    app.see("has 7 roads and weighs 165");
}

#[test]
fn the_mouse_scrubs_selects_and_drags_the_goal() {
    let mut app = standard();
    let track =
        crate::tui::panes::timeline::track(&app.workspace().timeline, app.controller().areas().timeline).unwrap();
    app.drag(&[(track.x + 3, track.y), (79, 3)]);
    app.see("Shortest path is 32 moves");
    app.drag(&[(51, 18), (30, 10), (3, 4)]);
    app.see("Shortest path is 1 move");
    app.click(60, 3);
    app.see("▸ Dijkstra");
}

#[test]
fn a_resize_changes_neither_maze_nor_search() {
    let mut app = standard();
    app.press("..........");
    let before = app.text();
    for (columns, rows) in [(200, 50), (0, 0), (1, 1), (40, 12), (19, 30)] {
        app.resize(columns, rows);
        app.draw();
    }
    app.see("Terminal too small");
    app.resize(80, 24);
    assert_eq!(app.text(), before);
}

#[test]
fn the_camera_follows_the_search_until_the_user_pans() {
    let mut app = generated("kruskal", 50, 30);
    let shows_goal = |app: &Headless| app.viewport().shows((49.5, 29.5));
    assert!(!shows_goal(&app));
    app.press("<end>");
    assert!(shows_goal(&app));
    app.press("<home>");
    app.press("<tab><right><end>");
    assert!(!shows_goal(&app));
    app.press("f");
    assert!(shows_goal(&app));
}

#[test]
fn keys_are_answered_while_a_maze_is_on_its_way_and_the_rest_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("slow.txt");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let host = crate::tui::Host { patience: std::time::Duration::ZERO, ..Headless::host() };
    let mut app = Headless::start(Launch { file: Some(pipe.clone()), ..Headless::launch() }, host, 80, 24);
    app.press("?");
    app.see("Reading");
    app.see("Keys");
    app.press("<esc><end>wquery");
    std::fs::write(pipe, "#####\n#S G#\n#####\n").unwrap();
    while app.tick() {}
    app.see("Shortest path is 2 moves");
    app.see("query");
}

#[test]
fn the_overview_keeps_a_thin_wall() {
    let row = |y: usize| format!("{}{}{}\n", ".".repeat(201), if y < 390 { '#' } else { '.' }, ".".repeat(198));
    let (folder, text) = (tempfile::tempdir().unwrap(), (0..400).map(row).collect::<String>());
    std::fs::write(folder.path().join("thin.txt"), text).unwrap();
    let mut app = launched(Launch { file: Some(folder.path().join("thin.txt")), ..Headless::launch() });
    app.see("1:10");
    let wall = app.app.theme.colour(crate::render::Role::Wall);
    assert_eq!(app.buffer.content.iter().filter(|cell| cell.bg == wall).count(), 19);
}
