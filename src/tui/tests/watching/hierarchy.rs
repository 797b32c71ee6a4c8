//! A contraction hierarchy is built, searched and unfolded on one timeline.

use super::*;
use crate::replay::Stage;

fn contracted(generator: &str) -> Headless {
    let generator = crate::generate::Generator::named(generator).unwrap();
    launched(Launch { generator, solver: Some(Solver::CONTRACTION_HIERARCHY), ..Headless::launch() })
}

fn stage(app: &Headless) -> Stage {
    app.workspace().search.hierarchy().unwrap().stage(app.workspace().step())
}

#[test]
fn nodes_go_until_one_is_left_and_each_step_can_be_taken_back() {
    for generator in ["kruskal", "town"] {
        let mut app = contracted(generator);
        let (nodes, mut screens) = (app.maze().world().node_count() as u64, Vec::new());
        let (mut left, mut shortcuts) = (nodes + 1, 0);
        while !app.workspace().timeline.is_at_end() {
            if let Stage::Contracting(_) = stage(&app) {
                assert!(app.figure("Nodes left") < left);
                (left, shortcuts) = (app.figure("Nodes left"), shortcuts + app.figure("Just added"));
                assert_eq!((left + app.figure("Taken out"), app.figure("Shortcuts")), (nodes, shortcuts));
            }
            app.draw();
            screens.push(app.buffer.clone());
            app.press("<right>");
        }
        assert!(left == 1 && shortcuts > 0, "{generator}");
        for screen in screens.iter().rev() {
            app.press("<left>");
            app.draw();
            assert_eq!(&app.buffer, screen, "{generator}");
        }
    }
}

#[test]
fn brackets_go_from_stage_to_stage_and_shortcuts_show_until_the_route_has_unfolded() {
    let mut app = contracted("kruskal");
    let has_lines = |app: &mut Headless| app.text().contains(|glyph| ('\u{2801}'..='\u{28ff}').contains(&glyph));
    app.see("the least important first");
    assert!(!has_lines(&mut app));
    app.press("]");
    app.see("goes only up");
    app.press("]");
    app.see("They met at");
    assert!(has_lines(&mut app));
    app.press("]");
    app.see("Shortest path is 32 moves");
    assert!(!has_lines(&mut app));
    app.press("[[");
    assert_eq!(stage(&app), Stage::Searching(0));
}

#[test]
fn it_plays_through_in_a_few_seconds_and_rests() {
    let mut app = contracted("kruskal");
    app.press(" ");
    let seconds = app.run_out();
    assert!((8.0..14.0).contains(&seconds), "{seconds}");
    app.see("Prepared in");
}

#[test]
fn with_no_path_there_is_nothing_to_unfold() {
    let mut app = contracted("kruskal");
    app.press("osealed.json<enter><home>]]");
    app.see("▸ Contraction");
    app.see("Path not found");
}
