use std::collections::BTreeSet;

use std::time::Duration;

use super::*;
use crate::terminal::Program;
use crate::tui::workspace::nearest_node;
use crate::world::{Kind, Node};

fn player(app: &Headless) -> Node {
    nearest_node(app.workspace().maze().world(), app.controller().focus().unwrap())
}

/// Does as the hints say, reading them off the screen.
fn follow_hints(app: &mut Headless) {
    let keys = [
        ("↑", "<up>"),
        ("→", "<right>"),
        ("↓", "<down>"),
        ("←", "<left>"),
        ("↗", "9"),
        ("↘", "3"),
        ("↙", "1"),
        ("↖", "7"),
    ];
    while !app.maze().is_goal(player(app)) {
        app.press("n");
        let text = app.text();
        let hint = text.lines().find(|line| line.contains("Hint:")).unwrap();
        app.press(keys.iter().find(|key| hint.contains(key.0)).map_or("<enter>", |key| key.1));
    }
}

#[test]
fn hints_lead_by_a_shortest_path_in_every_kind_and_r_stays_in_play() {
    for generator in KINDS {
        let mut app = generated(generator, 8, 6);
        app.press("p");
        follow_hints(&mut app);
        app.see("a shortest path!");
        app.press("r");
        app.see("playing");
        assert_eq!(app.figure("Your moves"), 0);
    }
}

#[test]
fn a_detour_is_set_against_the_shortest_path_and_timed() {
    let mut app = generated("kruskal", 4, 3);
    app.press("p<right><right>");
    app.see("That way is blocked");
    (0..30).for_each(|_| _ = app.tick());
    app.press("<left><down><right><down><right><right>");
    app.see("Arrived in 7 moves and 1.0 s; the shortest is 5");
}

#[test]
fn shift_runs_round_bends_to_the_next_junction_and_moves_can_be_undone() {
    let mut app = generated("kruskal", 4, 3);
    app.press("p<s-down>");
    assert_eq!((player(&app), app.figure("Your moves")), (5, 2));
    app.press("u");
    assert_eq!(player(&app), 0);
    app.press("Ua<enter>");
    assert_eq!(player(&app), 5);
}

#[test]
fn the_hint_says_when_the_goal_is_out_of_reach() {
    let mut app = sample("sealed.json");
    app.press("pn");
    app.see("The goal cannot be reached");
}

#[test]
fn repeating_an_arrow_reaches_every_road() {
    let mut app = sample("ferries.csv");
    let maze = app.maze();
    assert_eq!(maze.world().kind(), Kind::Graph);
    let roads: BTreeSet<Node> = maze.world().neighbours(maze.start()).into_iter().collect();
    app.press("p");
    let take = |repeats: usize| {
        app.press(&format!("<home>{}<enter>", "<up>".repeat(repeats)));
        player(&app)
    };
    assert_eq!((1..=roads.len()).map(take).collect::<BTreeSet<_>>(), roads);
}

#[test]
fn fog_hides_the_unseen_until_the_goal_is_reached() {
    for generator in ["kruskal", "caves", "numbers"] {
        let mut app = generated(generator, 13, 9);
        app.press("pv");
        app.see("░░░");
        follow_hints(&mut app);
        app.see_no("░");
    }
}

#[test]
fn r_deals_a_maze_of_the_kind_being_played() {
    let mut app = sample("hops.txt");
    app.press("pr");
    assert_eq!(app.maze().world().kind(), Kind::Jumps);
}

#[test]
fn the_clock_runs_from_the_first_move_and_wakes_the_app_once_a_second() {
    let mut app = standard();
    app.press("p");
    app.see("playing 0:00");
    assert_eq!(app.app.alarm(), None);
    app.press("<down>");
    (0..70).for_each(|_| assert!(!app.tick()));
    app.see("playing 0:02");
    assert_eq!(app.app.alarm(), Some(Duration::from_secs(3)));
}

#[test]
fn a_win_gets_a_card_with_stars_for_how_well_it_went() {
    let mut app = standard();
    let path = app.maze().shortest_path().unwrap();
    let size = app.maze().world().size().unwrap();
    let key = |pair: &[u32]| ['k', 'l', 'j', 'h'][size.heading(pair[0], pair[1]).unwrap() as usize];
    let way: String = path.nodes.windows(2).map(key).collect();
    for (first, stars, praise) in
        [("", 3, "Perfect!"), ("n", 2, "without"), ("jk", 2, "saves 2"), ("jkjkjkjkjk", 1, "10 moves.")]
    {
        app.press(&format!("p<home>{first}{way}"));
        app.see("You made it!");
        app.see(praise);
        assert_eq!((app.text().matches('★').count(), app.app.alarm()), (stars, None));
    }
    app.resize(60, 24);
    app.see("You made it!");
    app.press("u");
    app.see_no("You made it!");
}

#[test]
fn a_way_that_costs_one_more_in_a_hundred_billion_is_not_the_shortest() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("near.maze");
    let body = "node S 0 0\nnode A 1 1\nnode G 2 0\nedge S -- G 99998000000\nedge S -- A 99997999998\nedge A -- G 1";
    std::fs::write(&path, format!("hedgerow 1\nkind graph\nstart S\ngoal G\nbegin\n{body}\nend\n")).unwrap();
    let mut app = launched(Launch { file: Some(path), ..Headless::launch() });
    app.press("p<right><enter>");
    app.see("99998000000; the lowest is");
    app.see(" 99997999999.");
    app.see_no("Perfect");
}
