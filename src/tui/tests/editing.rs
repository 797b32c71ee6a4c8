use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::terminal::Program;

fn empty(kind: usize, size: &str) -> Headless {
    let mut app = standard();
    app.press(&format!("en{}<down>{size}<enter>", "<right>".repeat(kind)));
    app
}

#[test]
fn walls_reroute_and_then_cut_the_path_at_once() {
    let mut app = empty(0, "3x2");
    app.press("<right><right>t<left><left> ");
    app.see("Which wall?");
    app.press("<right>");
    app.see("Shortest path is 4 moves");
    app.press("<s-down>");
    app.see("Path not found");
    app.press("uu");
    app.see("Shortest path is 2 moves");
    app.press("<s-up>");
    app.see("The outer wall stays");
}

#[test]
fn tiles_take_obstacles_and_costs() {
    let mut app = empty(1, "3x3");
    app.press(" ");
    app.see("stay open");
    app.press("<right> <s-down><s-down>");
    app.see("Path not found");
    app.press("7");
    app.see("Shortest path is 4 moves, cost 10");
    app.see("▸ A*");
}

#[test]
fn numbers_are_typed_with_as_many_digits_as_fit() {
    let mut app = empty(2, "13x1");
    app.press("12");
    app.see("Shortest path is 1 move");
    app.press("6");
    app.see("Shortest path is 7 moves");
    app.press("d");
    app.see("Path not found");
}

#[test]
fn road_nodes_are_added_joined_moved_and_removed() {
    let mut app = empty(3, "8x6");
    app.see("Path not found");
    app.press(" <right><right><right>5  7<s-right> ");
    app.see("Shortest path is 2 moves, cost 12");
    let before = app.maze();
    app.press("<s-up>m<down><down>m");
    assert_ne!(app.maze(), before);
    app.press("u");
    assert_eq!(app.maze(), before);
    app.press("<s-up>d");
    app.see("Path not found");
    assert_eq!(app.maze().world().node_count(), 2);
}

#[test]
fn the_mouse_edits_every_kind_and_a_drag_is_one_edit() {
    let drags: [&[(u16, u16)]; 4] = [&[(5, 2), (5, 4), (5, 6)], &[(10, 2), (10, 4), (14, 4)], &[(20, 5)], &[(20, 10)]];
    for (kind, drag) in drags.into_iter().enumerate() {
        let mut app = empty(kind, "<backspace>");
        let before = app.maze();
        // A number is selected by one click and changed by the next.
        (0..if kind == 2 { 2 } else { 1 }).for_each(|_| app.drag(drag));
        assert_ne!(app.maze(), before, "{kind}");
        app.press("u");
        assert_eq!(app.maze(), before, "{kind}");
        app.see_no("unsaved");
    }
}

#[test]
fn every_key_that_would_drop_edits_asks_first() {
    for keys in ["q", "<c-c>", "r", "g<enter>", "ohops.txt<enter>", "n<enter>", "<esc>u", "pr", "<esc>c<enter>r"] {
        let mut app = standard();
        app.press("r<end>e<s-right>");
        let edited = app.maze();
        app.press(keys);
        app.see("Unsaved edits");
        app.press("n");
        assert!(app.maze() == edited && !app.app.has_quit(), "{keys}");
    }
}

#[test]
fn edits_stay_guarded_if_what_was_to_replace_them_fails() {
    let mut app = standard();
    app.press("e<s-right>ono/such/file<enter>");
    app.press("y");
    app.see("no/such/file");
    app.press("q");
    app.see("Unsaved edits");
    app.press("y");
    assert!(app.app.has_quit() && app.app.close().is_none());
}

#[test]
fn unsaved_edits_are_rescued_and_offered_until_they_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let host = crate::tui::Host { state_folder: Some(folder.path().join("state")), ..Headless::host() };
        Headless::start(Headless::launch(), host, 80, 24)
    };
    let mut app = start();
    app.press("e<s-right>");
    let edited = app.maze();
    assert!(app.app.close().unwrap().contains("unsaved edits are in"));
    for answer in ["n", "y"] {
        app = start();
        app.see("unsaved edits to kruskal-7");
        app.press(answer);
    }
    assert_eq!(app.maze(), edited);
    app.press(&format!("w{}<enter>", folder.path().join("kept").display()));
    start().see_no("Recover");
}

const EDIT_KEYS: [&str; 18] = [
    "<up>",
    "<down>",
    "<left>",
    "<right>",
    "<right>",
    "<s-up>",
    "<s-down>",
    "<s-left>",
    "<s-right>",
    " ",
    " ",
    " ",
    "d",
    "m",
    "s",
    "t",
    "0",
    "3",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn edits_can_be_saved_undone_and_redone(
        name in prop::sample::select(vec!["hedges.txt", "swamp.txt", "exits.maze", "hops.txt", "town.maze", "ferries.csv", "one-way.gr"]),
        keys in prop::collection::vec(prop::sample::select(&EDIT_KEYS[..]), 1..40),
    ) {
        let mut app = sample(name);
        let first = app.maze();
        app.press(&format!("e{}", keys.concat()));
        let edited = app.maze();
        let saved = crate::write_maze(&edited, "native").unwrap();
        prop_assert_eq!(&crate::read_maze(&saved, None).unwrap().maze, &edited);
        app.press(&"u".repeat(keys.len()));
        prop_assert_eq!(app.maze(), first);
        app.see_no("unsaved");
        app.press(&"U".repeat(keys.len()));
        prop_assert_eq!(app.maze(), edited);
    }
}

#[test]
fn stray_keys_and_clicks_change_nothing() {
    let mut app = sample("town.maze");
    app.press("eL L4<backspace><backspace><esc>");
    app.see_no("unsaved");
    let mut app = empty(1, "3x3");
    app.click(2, 10);
    app.see_no("unsaved");
}

#[test]
fn a_diagonal_rule_set_in_the_editor_is_saved_before_the_quit_that_asked_for_it() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), sample("meadow.txt"));
    app.press("ea<right><enter>q");
    app.see("Unsaved edits");
    app.press(&format!("w{}<enter>", folder.path().join("kept").display()));
    assert!(app.app.has_quit() && folder.path().join("kept.maze").exists());
}
