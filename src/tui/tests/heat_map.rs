use super::*;
use crate::render::{Colours, Look, Role};

#[test]
fn it_measures_from_the_start_and_then_from_the_cursor() {
    let mut app = sample("swamp.txt");
    app.press("d");
    app.see("from the start");
    for keys in ["", "jj", "lll", "<end>", "<home>"] {
        app.press(keys);
        let mut maze = app.maze();
        if maze.set_start(app.workspace().cursor).is_ok() {
            assert_eq!(app.figure("To the goal") as f64, maze.shortest_path().unwrap().cost.floor(), "{keys}");
        }
    }
}

#[test]
fn one_gradient_runs_over_the_whole_maze() {
    let mut app = standard();
    app.press("d");
    assert_eq!((app.figure("To the goal"), app.figure("Reached")), (32, 117));
    let (farthest, theme) = (app.figure("Farthest"), app.app.theme);
    let mut maze = app.maze();
    for node in 1..117 {
        maze.set_goals([node]).unwrap();
        let share = maze.shortest_path().unwrap().moves() as f64 / farthest as f64;
        // The column beside the middle, where no line or letter is.
        let cell = &app.buffer[(2 + 4 * (node % 13) as u16, 2 + 2 * (node / 13) as u16)];
        assert!(cell.bg == theme.colour(Role::heat(share)) || node == 116 || share == 1.0, "{node}");
    }
}

#[test]
fn every_kind_has_one_and_digits_stand_in_for_colour() {
    for generator in KINDS.map(|name| crate::generate::Generator::named(name).unwrap()) {
        let look = Look { colours: Colours::None, ..Look::default() };
        let mut app = launched(Launch { look, generator, ..Headless::launch() });
        app.press("...d");
        app.see(" as 0–9");
        app.press("rd");
        app.see_no("heat map");
    }
}

#[test]
fn leaving_it_finds_the_search_where_it_was() {
    let mut app = standard();
    app.press("...dj<esc>");
    app.see("step 3");
}
