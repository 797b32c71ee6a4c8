//! The lesson, the quiz, and the explanations.

use std::collections::BTreeMap;

use ratatui::style::Modifier;

use super::*;
use crate::search::{Course, GoalTest, Heuristic, Revisit, SOLVERS, SearchOptions, Solver, Ties};
use crate::world::{Node, Space};

/// Tall enough for the whole frontier of a small maze.
const ROWS: u16 = 70;

fn searching(mut app: Headless, solver: &str, options: SearchOptions) -> Headless {
    let controller = app.app.controller.as_mut().unwrap();
    controller.set_options(options, None);
    controller.select(crate::tui::algorithm::of(Solver::named(solver).unwrap()));
    app.press("<home>");
    app
}

fn romania(solver: &str) -> Headless {
    searching(sample("romania.maze"), solver, SearchOptions { course: Some(Course::Aima), ..<_>::default() })
}

impl Headless {
    /// The lines inside the side pane.
    fn side(&mut self) -> Vec<String> {
        self.draw();
        let area = self.controller().areas().stats.inner(ratatui::layout::Margin::new(1, 1));
        area.rows().map(|row| row.positions().map(|at| self.buffer[at].symbol()).collect()).collect()
    }

    /// Each row of the lesson's queue, with single spaces.
    fn queue(&mut self) -> Vec<String> {
        let side = self.side();
        let rows =
            side.iter().skip_while(|line| !line.starts_with('─')).skip(1).take_while(|line| !line.starts_with('─'));
        let rows = rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
        rows.filter(|row| !row.is_empty() && row != "(empty)").collect()
    }

    /// The first word of each, after its mark.
    fn queued_places(&mut self) -> Vec<String> {
        self.queue()
            .iter()
            .map(|row| row.trim_start_matches(['+', '*', ' ']).split(' ').next().unwrap().into())
            .collect()
    }

    fn lit_line(&mut self) -> String {
        let (side, area) = (self.side(), self.controller().areas().stats);
        let is_lit =
            |row: &usize| self.buffer[(area.x + 1, area.y + 1 + *row as u16)].modifier.contains(Modifier::REVERSED);
        (0..side.len()).find(is_lit).map_or(String::new(), |row| side[row].trim().to_owned())
    }

    /// All the words on screen, so that a sentence is whole however it was wrapped.
    #[track_caller]
    fn read(&mut self, sentence: &str) {
        let text = self.text();
        assert!(text.split_whitespace().collect::<Vec<_>>().join(" ").contains(sentence), "no `{sentence}` in\n{text}");
    }
}

/// The frontier after each step of a search written as a first course would, with the goal test on expanding and ties
/// to the first that was pushed.
fn plain_frontiers(maze: &Maze, solver: &str) -> Vec<Vec<String>> {
    let (world, mut frontiers) = (maze.world(), Vec::new());
    let (mut frontier, mut explored): (Vec<(Node, f64)>, Vec<Node>) = (vec![(maze.start(), 0.0)], Vec::new());
    loop {
        if solver == "dijkstra" {
            frontier.sort_by(|a, b| a.1.total_cmp(&b.1));
        }
        frontiers.push(frontier.iter().map(|way| world.place(way.0)).collect());
        if frontier.is_empty() || explored.last().is_some_and(|&node| maze.is_goal(node)) {
            return frontiers;
        }
        let (node, g) = frontier.remove(0);
        explored.push(node);
        world.moves(node, |to, cost| {
            let old = frontier.iter().position(|way| way.0 == to);
            let is_better =
                old.is_none_or(|old| solver == "dfs" || (solver == "dijkstra" && g + cost < frontier[old].1));
            if !maze.is_goal(node) && !explored.contains(&to) && is_better {
                frontier.retain(|way| way.0 != to);
                frontier.insert(if solver == "dfs" { 0 } else { frontier.len() }, (to, g + cost));
            }
        });
    }
}

#[test]
fn the_frontier_on_screen_is_that_of_a_plain_implementation_at_every_step() {
    for (generator, solver) in
        KINDS.into_iter().flat_map(|kind| ["bfs", "dfs", "dijkstra"].map(|solver| (kind, solver)))
    {
        let options = SearchOptions { goal_test: Some(GoalTest::Expand), ties: Some(Ties::First), ..<_>::default() };
        let mut app = searching(Headless::new(generator, Size::new(6, 5).unwrap(), 80, ROWS), solver, options);
        app.press("i");
        for (step, frontier) in plain_frontiers(&app.maze(), solver).into_iter().enumerate() {
            assert_eq!(app.queued_places(), frontier, "{solver} on {generator}, step {step}");
            app.press(".");
        }
        assert!(app.workspace().timeline.is_at_end());
    }
}

/// These run on the open lists that are tuned for speed, whose order no plain implementation has.
#[test]
fn every_solver_takes_the_top_row_and_keeps_the_rest_in_order_line_by_line() {
    for (generator, solver) in
        KINDS.into_iter().flat_map(|kind| SOLVERS.iter().map(move |solver| (kind, solver.name())))
    {
        let mut app = searching(Headless::new(generator, Size::new(4, 3).unwrap(), 80, 32), solver, <_>::default());
        app.press("i");
        let is_two_way = solver.starts_with("bi-");
        for _ in 0..if app.lit_line().is_empty() { 0 } else { 50 } {
            let before = app.queued_places();
            app.press("<right>");
            let (line, after) = (app.lit_line(), app.queued_places());
            if line.contains("pop") {
                app.read(&format!("Take {}{}", before[0], if is_two_way { " from" } else { "," }));
                assert!(is_two_way || after == before[1..], "{solver} on {generator}");
            } else if !is_two_way && !line.contains("bound,") && !solver.starts_with("id") {
                let stayed = |own: &[String], other: &[String], moved: &[String]| -> Vec<String> {
                    own.iter().filter(|place| other.contains(place) && !moved.contains(place)).cloned().collect()
                };
                let rows = app.queue().into_iter().zip(after.clone());
                let moved: Vec<String> = rows.filter(|row| row.0.starts_with('*')).map(|row| row.1).collect();
                assert_eq!(stayed(&before, &after, &moved), stayed(&after, &before, &moved), "{solver} on {generator}");
            }
            if app.workspace().timeline.is_at_end() {
                break;
            }
        }
    }
}

#[test]
fn a_waiting_node_shows_the_cost_that_it_has_now_and_not_one_that_it_will_get() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("roads.csv");
    std::fs::write(&path, "from,to,km\nS,A,1\nS,B,5\nS,C,3\nA,B,1\nB,G,9000000\n").unwrap();
    let mut app = searching(launched(Launch { file: Some(path), ..Headless::launch() }), "dijkstra", <_>::default());
    app.resize(80, 45);
    app.press(".");
    let next_up: Vec<String> =
        app.side().into_iter().skip_while(|line| !line.contains("Next up")).skip(1).take(3).collect();
    assert_eq!(next_up.concat().split_whitespace().collect::<String>(), "A1C3B5");
    app.press("i.");
    assert_eq!(app.queue(), ["* B 2", "C 3"]);
    app.press(".");
    assert_eq!(app.queue(), ["C 3", "+ G 9000002"]);
}

#[test]
fn wide_figures_keep_their_columns() {
    let rows = [("Next up", ["f", "g"]), ("a long name indeed", ["1234567", "5"]), ("b", ["7", "7654321"])];
    let rows = rows.map(|(name, figures)| (name.to_owned(), figures.map(String::from).to_vec()));
    let laid_out = |width| crate::tui::panes::table::laid_out(&rows, width);
    assert_eq!(laid_out(24), ["Next up        f       g", "a long … 1234567       5", "b              7 7654321"]);
    assert_eq!(laid_out(16)[1], "a long … 1234567");
}

#[test]
fn romania_runs_line_by_line_with_the_books_figures() {
    let mut app = romania("astar");
    app.press("i");
    assert_eq!(app.queue(), ["+ Arad 366 0 366"]);
    app.press(".");
    for (line, sentence) in [
        ("pop lowest f", "Take Sibiu, which has the lowest f: 393 = g 140 + h 253."),
        ("is goal", "Sibiu is not the goal"),
        ("for each", "in order: Arad, Fagaras, Oradea, Rimnicu Vilcea."),
        ("drop", "Drop Arad"),
        ("push", "Keep Fagaras: it is new."),
    ] {
        app.press("<right>");
        assert!(app.lit_line().contains(line), "{line}");
        app.read(sentence);
    }
    assert_eq!(app.queue(), ["+ Fagaras 415 239 176", "Timisoara 447 118 329", "Zerind 449 75 374"]);
    app.press("....");
    assert_eq!(app.queue()[0], "+ Bucharest 418 418 0");
    assert!(app.queue().contains(&"Bucharest 450 450 0".to_owned()), "the book leaves the dearer entry where it is");
    app.press("<end>");
    app.read("Shortest path is 4 moves, cost 418. Bucharest is the goal.");
    app.see("Explored (6)");
}

#[test]
fn going_back_a_line_at_a_time_retraces_every_screen() {
    let lessons = [
        (romania("astar"), "i"),
        (romania("ida-star"), "i"),
        (romania("bfs"), "mi"),
        (generated("kruskal", 4, 3), "bi"),
    ];
    for (mut app, keys) in lessons {
        app.press(keys);
        let mut screens = Vec::new();
        while !app.workspace().timeline.is_at_end() {
            screens.push(app.text());
            app.press("<right>");
            assert_ne!(screens.last(), Some(&app.text()));
        }
        for screen in screens.iter().rev() {
            app.press("<left>");
            assert_eq!(&app.text(), screen);
        }
        app.press(" ");
        app.run_out();
        assert!(app.workspace().timeline.is_at_end());
    }
}

#[test]
fn the_pseudocode_follows_the_rules_and_fits_its_pane() {
    let rules = GoalTest::ALL.into_iter().flat_map(|test| Revisit::ALL.map(|revisit| (test, revisit)));
    for ((test, revisit), solver) in
        rules.flat_map(|rules| ["bfs", "dfs", "astar", "iddfs"].map(|solver| (rules, solver)))
    {
        let options = SearchOptions { goal_test: Some(test), revisit: Some(revisit), ..<_>::default() };
        let mut app = searching(sample("overestimate.maze"), solver, options);
        app.press("i");
        let is_set = solver != "iddfs";
        app.see(if is_set && test == GoalTest::Generate {
            "if it is goal: return path"
        } else {
            "if node is goal: return path"
        });
        app.see(if is_set && revisit == Revisit::Always { "push it, seen or not" } else { ": drop" });
    }
}

#[test]
fn the_samples_show_what_goes_wrong_with_a_bad_estimate_and_a_mends_it() {
    let mut app = sample("overestimate.maze");
    app.read("not admissible: h(A) = 8");
    app.press("<end>");
    app.read("cost 9, 29% longer than the shortest (7)");

    let mut app = sample("inconsistent.maze");
    app.read("admissible, but not consistent: h(A) = 8");
    app.press("i....");
    app.read("Drop C: it is explored. This way is cheaper, g 4 against 7");
    app.press("a<up> <up><up><up><right><right><enter>....");
    app.read("Keep C: it was explored at g 7, but this way costs 4, so it is reopened");
    app.press("<end>");
    app.read("Shortest path is 3 moves, cost 10");
}

#[test]
fn kruskal_has_a_lesson_on_walls_and_on_roads() {
    let mut app = sample("overestimate.maze");
    app.press("mi");
    assert_eq!(app.queue(), ["S – A 3", "S – B 4", "A – G 4", "B – G 5"]);
    app.press("..<right><right>");
    app.read("A is in a set of 3 nodes, and G in another, of 1 node.");
    app.see("{G}");
    app.press("<end>");
    app.read("The minimum spanning tree weighs 11.");

    let mut app = generated("kruskal", 4, 3);
    app.resize(80, ROWS);
    app.press("bi");
    let weights: Vec<String> = app
        .queue()
        .iter()
        .filter_map(|row| row.split(' ').nth(3))
        .filter(|word| word.starts_with("0."))
        .map(String::from)
        .collect();
    assert!(weights.len() >= 11 && weights.is_sorted(), "{weights:?}");
    let mut verdicts = BTreeMap::<String, u64>::new();
    while !app.workspace().timeline.is_at_end() {
        app.press("<right>");
        *verdicts.entry(app.lit_line()).or_default() += 1;
    }
    assert_eq!(verdicts["else: remove it, merge the sets"], 11);
    app.see("Sets (1)");
}

fn answer(app: &mut Headless, place: &str) {
    for _ in 0..20 {
        if !app.text().contains(&format!("Pointing at {place} ")) {
            app.press("<tab>");
        }
    }
    app.press("<enter>");
}

#[test]
fn the_quiz_hides_the_queue_says_why_and_keeps_a_score() {
    let mut app = romania("astar");
    app.press("n");
    app.see_no("393");
    app.press("<enter>");
    app.read("Arad is not waiting its turn");
    app.press("<right><enter>");
    app.read("Right. Sibiu has the lowest f: 393");
    answer(&mut app, "Fagaras");
    app.read("No. Rimnicu Vilcea is next: it has the lowest f: 413 = g 220 + h 193. Fagaras has f 415");
    ["Fagaras", "Pitesti", "Bucharest"].into_iter().for_each(|place| answer(&mut app, place));
    app.read("You scored 4 of 5.");
    app.press("<home>");
    app.see("0 of 0");
}

#[test]
fn any_tied_node_is_right_unless_a_rule_is_set() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("roads.csv");
    std::fs::write(&path, "from,to,km\nS,B,1\nS,A,1\nS,C,2\nC,G,5\n").unwrap();
    let by_name = SearchOptions { ties: Some(Ties::Name), order: Some("name".parse().unwrap()), ..<_>::default() };
    for (solver, options, right) in [
        ("dijkstra", SearchOptions::default(), "AB"),
        ("dijkstra", by_name, "A"),
        ("bfs", SearchOptions::default(), "ABC"),
        ("bfs", by_name, "A"),
        ("dfs", SearchOptions::default(), "ABC"),
        ("dfs", by_name, "C"),
    ] {
        let mut app = searching(launched(Launch { file: Some(path.clone()), ..Headless::launch() }), solver, options);
        app.press("n");
        for place in ["A", "B", "C"] {
            app.press("<home>");
            answer(&mut app, place);
            app.see(if right.contains(place) { "quiz 1 of 1" } else { "quiz 0 of 1" });
        }
    }
}

#[test]
fn no_explanation_is_cut_and_the_last_stays_beside_the_verdict_where_it_fits() {
    for columns in [30, 50, 80] {
        let mut app = romania("astar");
        app.resize(columns, 24);
        app.press(".");
        while !app.workspace().timeline.is_at_end() {
            let moment = app.workspace().search.moment(app.workspace().step()).unwrap();
            let explanation = moment.explain(app.workspace().maze()).unwrap();
            app.read(&explanation);
            app.press(".");
        }
        // The verdict covers no more of the maze than it must, so the last step shows whole or not at all.
        app.read("Shortest path is 4 moves, cost 418");
        app.see_no("took");
        app.resize(140, 24);
        app.read("Shortest path is 4 moves, cost 418. A* took Bucharest");
        app.see_no("Lowest f");
    }
}

#[test]
fn the_options_dialog_sets_every_rule_and_landmarks_are_marked() {
    let mut app = searching(standard(), "astar", <_>::default());
    app.press("a<left><down><down> <down><right><right><down>wsen<down><right><right><right><down><right><down><right><right><enter>");
    let expected = SearchOptions {
        heuristic: Heuristic::Landmarks,
        course: Some(Course::Cs188),
        order: Some("WSEN".parse().unwrap()),
        ties: Some(Ties::Last),
        goal_test: Some(GoalTest::Generate),
        revisit: Some(Revisit::Cheaper),
        ..<_>::default()
    };
    assert_eq!(app.workspace().preferences.options, expected);
    app.press("a<enter><home>");
    assert_eq!(app.workspace().preferences.options, expected);
    let maze = app.maze();
    let marked =
        crate::search::landmarks(maze.world()).into_iter().filter(|&node| node != maze.start() && !maze.is_goal(node));
    assert_eq!(app.text().lines().take(21).map(|line| line.matches(" L ").count()).sum::<usize>(), marked.count());
    app.press("a<down><down><down><down>name<enter>");
    app.see("Order: ");
}

#[test]
fn the_road_editor_names_nodes_sets_estimates_and_makes_roads_one_way() {
    let mut app = sample("overestimate.maze");
    let text = |app: &Headless| String::from_utf8(crate::write_maze(&app.maze(), "native").unwrap()).unwrap();
    let original = text(&app);
    app.press("eiG<enter>");
    app.see("another node has that name");
    app.press("<backspace>Old Mill<down>-1<enter>");
    app.see("0 or more");
    app.press("<backspace><backspace>2,5<enter>");
    assert!(text(&app).contains("estimate \"Old Mill\" 2.5"));
    app.press(" <s-up>>");
    assert!(text(&app).contains("edge \"Old Mill\" -> A 3"));
    app.press("<s-left> <s-up>>");
    assert!(text(&app).contains("edge \"Old Mill\" -- A 3"));
    app.press(" 7<s-down>>");
    assert!(text(&app).contains("edge A -> B 7"));
    app.press("uuuu");
    assert_eq!(text(&app), original);
}
