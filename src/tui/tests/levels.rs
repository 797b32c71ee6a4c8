use std::path::Path;
use std::time::Duration;

use super::*;
use crate::terminal::Program;
use crate::tui::host::Host;
use crate::tui::scores::{Score, Scores};
use crate::tui::stored;
use crate::world::{Direction, Node, World};

const STORED: &str = include_str!("fixtures/scores-1");

fn playing(folder: &Path) -> Headless {
    let host = Host { data_folder: Some(folder.to_owned()), ..Headless::host() };
    Headless::start(Launch { play: true, paused: false, ..Headless::launch() }, host, 80, 24)
}

/// The arrows that make a move.
fn keys(world: &World, from: Node, to: Node) -> String {
    let name = |way: Direction| ["<up>", "<right>", "<down>", "<left>"][way as usize].to_owned();
    let World::Shaped(shaped) = world else { return name(world.size().unwrap().heading(from, to).unwrap()) };
    shaped.arrows_to(from, to).unwrap().into_iter().map(name).collect()
}

pub(super) fn moves(app: &Headless) -> Vec<String> {
    let maze = app.maze();
    maze.shortest_path().unwrap().nodes.windows(2).map(|pair| keys(maze.world(), pair[0], pair[1])).collect()
}

/// With this many frames between moves.
fn walk(app: &mut Headless, frames: usize) {
    for keys in moves(app) {
        (0..frames).for_each(|_| _ = app.tick());
        app.press(&keys);
    }
}

fn kept(folder: &Path) -> Scores {
    let (scores, complaint) = stored::load(Some(folder));
    assert_eq!(complaint, None);
    scores
}

#[test]
fn every_level_can_be_played_to_its_end_at_80x24() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = playing(folder.path());
    let names = "First steps,Running,Loops,Fog,Hexagons,Terrain,Rings,Bridges,Numbers,Triangles".split(',');
    for (level, name) in (1..=30).zip(names.chain(std::iter::repeat(""))) {
        [&format!("Level {level} ─ {name}"), "@"].iter().for_each(|words| app.see(words));
        app.see_no("Algorithms");
        let (viewport, maze) = (app.viewport(), app.maze());
        let mut places = (0..maze.world().node_count() as Node).map(|node| crate::render::place_of(maze.world(), node));
        assert!(places.all(|place| viewport.shows(place)), "level {level} is not all on screen:\n{}", app.text());
        walk(&mut app, 2);
        [&format!("Level {level} won"), "★ Ahead of", "★ The best way there is", "You visited", "A* visited"]
            .iter()
            .for_each(|words| app.see(words));
        app.press("<enter>");
    }
    app.see("That was the last level.");
    assert_eq!(kept(folder.path()).stars(), 90);
    playing(folder.path()).see("Level 30");
}

#[test]
fn a_false_turn_costs_the_third_star_even_if_it_is_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = playing(folder.path());
    for keys in moves(&app) {
        for way in ["<up>", "<right>", "<down>", "<left>"].into_iter().filter(|&way| way != keys) {
            let before = app.controller().focus();
            app.press(way);
            if app.controller().focus() != before {
                app.press("u");
            }
        }
        app.press(&keys);
    }
    app.see("· The best way, after a false turn");
    assert_eq!(kept(folder.path()).stars(), 2);
}

#[test]
fn the_ghost_shows_nothing_through_the_fog() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scores"), STORED).unwrap();
    let mut app = playing(folder.path());
    app.press(&moves(&app)[0]);
    let fog = app.text().matches('░').count();
    app.run_out();
    app.see("A* has found G");
    assert!(fog > 100 && app.text().matches('░').count() == fog);
}

#[test]
fn keys_typed_ahead_are_all_taken_even_into_the_next_level() {
    let folder = tempfile::tempdir().unwrap();
    let (mut scout, mut burst) = (playing(folder.path()), String::new());
    for _ in 0..3 {
        let level = moves(&scout).concat() + "<enter>";
        scout.press(&level);
        burst += &level;
    }
    let mut app = standard();
    app.press(&format!("P{burst}"));
    app.see("Level 4");
}

#[test]
fn the_ghost_waits_for_the_first_move_and_beats_a_slow_player() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = playing(folder.path());
    assert!((0..100).all(|_| !app.tick()));
    app.see_no("○");
    app.press("]");
    app.see("Win this level first");
    walk(&mut app, 60);
    app.see("· BFS was there in");
    assert_eq!(kept(folder.path()).best(1).unwrap().stars, 2);
    app.press("r");
    walk(&mut app, 1);
    app.see("Your best time yet!");
    assert_eq!(kept(folder.path()).best(1).unwrap().stars, 3);
}

#[test]
fn the_clock_leaves_out_the_round_trip_after_each_key() {
    let time = |round_trip: u64, frames: usize| {
        let folder = tempfile::tempdir().unwrap();
        let mut app = playing(folder.path());
        app.app.learn_round_trip(Duration::from_millis(round_trip));
        walk(&mut app, frames);
        kept(folder.path()).best(1).unwrap().time
    };
    assert_eq!(time(330, 20), time(0, 10));
    assert_eq!(time(330, 2), time(0, 2));
}

#[test]
fn stored_scores_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scores"), STORED).unwrap();
    let scores = kept(folder.path());
    assert_eq!((scores.level_reached(), scores.stars()), (4, 6));
    assert_eq!(scores.best(2), Some(Score { stars: 1, time: Duration::from_millis(61_500) }));
    stored::update::<Scores>(Some(folder.path()), &mut |_| ());
    assert_eq!(std::fs::read_to_string(folder.path().join("scores")).unwrap(), STORED);
}

#[test]
fn two_apps_at_once_lose_no_score() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (playing(folder.path()), playing(folder.path()));
    walk(&mut first, 1);
    first.press("<enter>");
    walk(&mut first, 1);
    walk(&mut second, 60);
    assert_eq!(kept(folder.path()).stars(), 6);
    std::thread::scope(|scope| {
        for level in 3..11 {
            let (folder, score) = (folder.path(), Score { stars: 1, time: Duration::ZERO });
            scope.spawn(move || stored::update(Some(folder), &mut |scores: &mut Scores| scores.add(level, score)));
        }
    });
    assert_eq!(kept(folder.path()).stars(), 14);
}

#[test]
fn damaged_scores_are_set_aside_and_later_ones_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    for (count, damaged) in (1..).zip([&STORED[..STORED.len() - 6], "", &STORED.replace("stars 1", "stars 9")]) {
        std::fs::write(folder.path().join("scores"), damaged).unwrap();
        let mut app = playing(folder.path());
        ["Your scores were damaged", "Level 1"].iter().for_each(|words| app.see(words));
        walk(&mut app, 1);
        assert_eq!(read(&format!("scores.damaged-{count}")), damaged);
    }
    let later = STORED.replace("scores 1", "scores 2");
    std::fs::write(folder.path().join("scores"), &later).unwrap();
    let mut app = playing(folder.path());
    walk(&mut app, 1);
    app.see("cannot be kept");
    app.press("<enter>");
    app.see("Level 2");
    assert_eq!(read("scores"), later);
}

#[test]
fn the_arrows_that_a_hint_names_lead_to_the_goal_of_every_new_kind_of_level() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = playing(folder.path());
    app.press("n");
    app.see_no("○");
    for level in 1..=10 {
        for _ in 0..moves(&app).len() {
            app.press("n");
            let text = app.text();
            let hint = text.lines().find(|line| line.contains("Hint: ")).unwrap();
            for way in hint.chars().filter_map(|sign| "↑→↓←".chars().position(|arrow| arrow == sign)) {
                app.press(["<up>", "<right>", "<down>", "<left>"][way]);
            }
        }
        app.see(&format!("Level {level} won"));
        app.press("<enter>");
    }
}
