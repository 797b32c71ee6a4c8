//! The scores in the Algorithms pane.

use std::time::Duration;

use super::*;
use crate::search::SOLVERS;
use crate::tui::Host;

/// What follows a solver's label in its row.
fn score(app: &mut Headless, label: &str) -> String {
    let text = app.text();
    let row = text.lines().find_map(|line| line.rsplit('│').nth(1)?.get(1..)?.trim_start().strip_prefix(label));
    let selected = text.lines().find_map(|line| line.split_once(&format!("▸ {label}"))?.1.strip_suffix('│'));
    selected.or(row).unwrap_or_else(|| panic!("no {label} in\n{text}")).trim().to_owned()
}

#[test]
fn each_score_is_what_the_solver_expands_when_it_is_watched() {
    for generator in KINDS {
        let mut app = generated(generator, 7, 5);
        let board = app.workspace().scores().unwrap();
        let scores = Vec::from_iter(SOLVERS.iter().filter_map(|solver| Some((*solver, board.score(solver.name)?))));
        assert_eq!(scores.len(), SOLVERS.iter().filter(|solver| (solver.applies)(app.maze().world()).is_ok()).count());
        for (solver, score) in scores.into_iter().filter(|(solver, _)| solver.explorer.is_none()) {
            if score.verdict != crate::tui::scoreboard::Verdict::Unfinished {
                app.app.controller.as_mut().unwrap().select(crate::tui::algorithm::of(solver));
                app.press("<home>");
                assert_eq!(app.workspace().search.steps(), Some(score.expanded), "{generator} {}", solver.name);
            }
        }
    }
}

#[test]
fn the_scores_stay_as_the_arrows_go_by_and_follow_a_moved_goal() {
    let mut app = standard();
    for keys in ["", "<down>", "<end><down>"] {
        app.press(keys);
        assert_eq!([score(&mut app, "Breadth-first"), score(&mut app, "A*")], ["78", "60"]);
    }
    app.press("<tab><down>t<tab>");
    assert_eq!(score(&mut app, "A*"), "2");
}

#[test]
fn the_best_is_the_least_work_for_a_shortest_path_and_longer_paths_are_marked() {
    let mut app = sample("swamp.txt");
    app.resize(120, 40);
    assert!(score(&mut app, "Greedy").starts_with("+ ") && score(&mut app, "Breadth-first").starts_with("+ "));
    let best = app.workspace().scores().unwrap().best().unwrap();
    assert!(best > score(&mut app, "Greedy")[2..].parse().unwrap());
    assert!(best <= score(&mut app, "A*").trim_start_matches("★ ").parse().unwrap());
    app.see(&format!("★ {best}│"));
    app.see("★ best + longer");
}

#[test]
fn the_list_has_what_applies_in_groups_and_the_arrows_follow_it() {
    let mut app = Headless::new("kruskal", Size::new(7, 5).unwrap(), 120, 40);
    app.see_no("Jump points");
    app.see("─ Refinements ─");
    let row = |app: &mut Headless| app.text().lines().position(|line| line.contains("│▸ ")).unwrap();
    let mut rows = vec![row(&mut app)];
    while rows.len() == 1 || rows.last() != rows.first() {
        app.press("<down>");
        rows.push(row(&mut app));
    }
    assert!(rows.len() > 12 && rows[..rows.len() - 1].is_sorted(), "{rows:?}");
}

#[test]
fn a_solver_that_is_prepared_first_has_a_score_but_is_not_the_best() {
    let mut app = Headless::new("kruskal", Size::new(13, 9).unwrap(), 120, 40);
    assert!(score(&mut app, "Contraction").parse::<u64>().unwrap() < 45);
    assert_eq!(score(&mut app, "Greedy"), "★ 45");
}

#[test]
fn an_explorer_that_is_chosen_from_the_start_has_the_others_beside_it() {
    let mut app = launched(Launch { solver: crate::search::Solver::named("flood-fill"), ..Headless::launch() });
    app.resize(120, 40);
    assert_eq!(score(&mut app, "A*"), "60");
}

#[test]
fn the_app_comes_to_rest_with_its_scores_although_no_key_waited_for_them() {
    let mut app = Headless::start(Headless::launch(), Host { patience: Duration::ZERO, ..Headless::host() }, 80, 24);
    while app.tick() {}
    assert_eq!(score(&mut app, "A*"), "60");
}
