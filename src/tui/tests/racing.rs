use ratatui::style::Color;

use super::*;
use crate::render::Zoom;

/// Unticks Greedy and Depth-first.
const TWO_LANES: &str = "c<down><down><down> <down> <enter>";

#[test]
fn lanes_keep_in_step_and_end_in_a_table() {
    let mut app = standard();
    app.press(&format!("{TWO_LANES}....."));
    assert_eq!(app.text().matches(" 5 steps ").count(), 2);
    assert_eq!(app.text().matches("running").count(), 2);
    app.press(" ");
    app.run_out();
    // Too narrow for cards beside the lanes.
    app.resize(68, 40);
    let text = app.text();
    let row = |label: &str| {
        text.lines().find(|line| line.contains(&format!("│ {label}"))).unwrap().split_whitespace().collect::<Vec<_>>()
    };
    assert_eq!(row("Breadth-first")[2..5], ["32", "78", "7"]);
    assert_eq!(row("A*")[2..5], ["32", "60", "6"]);
    app.press("<left>");
    app.see("running");
}

#[test]
fn the_results_hide_no_lane_and_leave_little_of_the_screen_empty() {
    for (columns, rows) in [(80, 24), (120, 40), (200, 50)] {
        for (keys, lanes) in [(TWO_LANES, 2), ("c<enter>", 4)] {
            let mut app = Headless::start(Headless::launch(), Headless::host(), columns, rows);
            app.press(&format!("{keys}<end>"));
            app.see("Results");
            assert_eq!(app.viewport().zoom, if lanes == 2 { Zoom::Normal } else { Zoom::Compact });
            app.draw();
            let goals = app.buffer.content.iter().filter(|cell| cell.symbol() == "G" && cell.bg != Color::Reset);
            assert_eq!(goals.count(), lanes, "{}", app.text());
            let blank = app.text().lines().filter(|row| row.trim().is_empty()).count();
            assert!(blank < usize::from(rows) * 2 / 5, "{}", app.text());
            app.press("<tab>");
            app.see_no("Results");
        }
    }
}

#[test]
fn the_winner_is_the_first_with_a_shortest_path_and_is_named_only_once_it_is_there() {
    let mut app = sample("swamp.txt");
    app.resize(140, 40);
    app.press("c<enter><home>");
    let steps = |app: &Headless, lane: usize| app.controller().searches()[lane].steps().unwrap();
    let (a_star, greedy) = (steps(&app, 1), steps(&app, 2));
    assert!(greedy < a_star);
    app.press(&".".repeat(a_star as usize - 1));
    app.see_no("★");
    app.press(".");
    app.see(&format!("A*  {a_star} steps  ★ wins"));
    app.press("<tab>");
    app.see("★ A* wins");
    assert_eq!(app.text().matches('★').count(), 2);
}

#[test]
fn the_table_tells_the_truth_about_a_longer_path() {
    let mut app = sample("swamp.txt");
    app.press("c<enter><end>");
    app.see("% longer");
    app.see("shortest");
}

#[test]
fn four_lanes_show_the_default_maze_with_its_walls_at_120x40() {
    let mut app = Headless::start(Headless::launch(), Headless::host(), 120, 40);
    app.press("c<enter>");
    assert_eq!(app.text().matches(" 0 steps ").count(), 4);
    assert_eq!(app.viewport().zoom, Zoom::Compact);
}

#[test]
fn a_race_needs_two_to_four_and_goes_on_to_the_next_maze() {
    let mut app = standard();
    app.press(&format!("{TWO_LANES}c <enter>"));
    app.see("not 1");
    app.press(" <enter>r");
    assert_eq!(app.text().matches(" 0 steps ").count(), 2);
    app.press("<esc>");
    app.see("seed 99");
}

#[test]
fn a_narrow_table_drops_columns_rather_than_digits() {
    let mut app = standard();
    app.press(&format!("{TWO_LANES}<end>"));
    app.resize(44, 12);
    app.press("<tab>");
    app.see_no("Peak");
    app.see("Breadth-first     32        78  shortest");
}

#[test]
fn a_picture_of_a_race_is_a_file_for_each_solver() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), standard());
    app.press(&format!("c<enter><end>w{}<enter>", folder.path().join("race.svg").display()));
    for (name, label) in [("race-bfs.svg", "Breadth-first: Shortest"), ("race-astar.svg", "A*: Shortest")] {
        assert!(std::fs::read_to_string(folder.path().join(name)).unwrap().contains(label));
    }
}
