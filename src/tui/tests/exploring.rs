use super::*;
use crate::search::Solver;

fn exploring(generator: &str, solver: &'static Solver) -> Headless {
    let mut app = generated(generator, 13, 9);
    app.app.controller.as_mut().unwrap().select(crate::tui::algorithm::of(solver));
    app.press("<home>");
    app
}

#[test]
fn unseen_walls_are_dashed_until_the_mouse_has_seen_them_and_it_ends_on_the_shortest_route() {
    let mut app = exploring("kruskal", Solver::FLOOD_FILL);
    let dashes = |app: &mut Headless| app.text().matches(['╌', '╎']).count();
    let at_first = dashes(&mut app);
    app.press(".");
    app.see("It floods from the goal");
    app.see(" 17 ");
    app.press("]");
    app.see("Flooded");
    app.press("<end>");
    app.see("Shortest path is 32 moves, after a walk of");
    assert!(dashes(&mut app) < at_first / 2, "{}", app.text());
}

#[test]
fn rewinding_a_walk_retraces_every_screen() {
    for (generator, solver) in [("kruskal", Solver::FLOOD_FILL), ("terrain", Solver::D_STAR_LITE)] {
        let (mut app, mut screens) = (exploring(generator, solver), Vec::new());
        app.press("....D<home>");
        while !app.workspace().timeline.is_at_end() {
            screens.push(app.text());
            app.press(".");
        }
        assert!(screens.len() > 10);
        for screen in screens.iter().rev() {
            app.press(",");
            assert_eq!(&app.text(), screen);
        }
    }
}

#[test]
fn a_wall_dropped_in_its_way_is_seen_and_repaired_and_leaves_the_document_alone() {
    let mut app = exploring("terrain", Solver::D_STAR_LITE);
    let before = app.maze();
    app.press("...");
    let (moves, repairs) = (app.figure("Moves"), app.figure("Repairs"));
    app.press("D");
    app.see("Saw a wall");
    assert_eq!((app.figure("Moves"), app.figure("Repairs")), (moves, repairs + 1));
    assert!(app.figure("A* afresh") > 0);
    app.press("<end>");
    app.see("1 change to the maze");
    assert!(app.maze() == before);
}

#[test]
fn a_walker_that_is_shut_in_proves_it_and_goes_on_when_the_wall_is_lifted() {
    let mut app = exploring("kruskal", Solver::D_STAR_LITE);
    app.press(".<tab>D<down>D<right>");
    app.press("<end>");
    app.see("proves that there is no way");
    app.press("D<down><end>");
    app.see("It arrived");
}

#[test]
fn an_any_angle_path_is_drawn_in_dots() {
    let mut app = sample("keep.map");
    app.app.controller.as_mut().unwrap().select(crate::tui::algorithm::of(Solver::THETA_STAR));
    app.press("<end>");
    app.see("the best grid path");
    assert!(app.text().chars().filter(|glyph| ('\u{2801}'..='\u{28ff}').contains(glyph)).count() > 10);
}

#[test]
fn an_explorer_that_is_given_sight_of_the_whole_maze_walks_straight_to_the_goal() {
    let mut app = exploring("kruskal", Solver::D_STAR_LITE);
    app.press("<end>");
    assert!(app.figure("Moves") > 32);
    app.press("a0<enter>");
    app.see("Sight: give a whole number from 1");
    app.press("<backspace>20<enter><end>");
    assert_eq!(app.figure("Moves"), 32);
    let mut without_explorer = standard();
    without_explorer.press("a");
    without_explorer.see_no("Sight");
}
