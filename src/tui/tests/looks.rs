//! Wall styles, legends, the cursor, small fonts and the demo.

use std::collections::BTreeSet;
use std::time::Duration;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::generate::GENERATORS;
use crate::render::{Background, Colours, Look, Role};
use crate::search::SOLVERS;
use crate::terminal::{Key, Program};
use crate::tui::app::demo::Demo;

#[test]
fn each_wall_style_has_its_own_line_and_the_path_another() {
    let mut app = standard();
    app.press("<end>");
    for (corner, path) in [("┌───", '━'), ("╭───", '━'), ("┏━━━", '╮'), ("╔═══", '━'), ("▄▄▄▄", '━'), ("┌───", '━')]
    {
        let text = app.text();
        assert!(text.lines().nth(1).unwrap().starts_with(&format!("│{corner}")), "{text}");
        assert!(text.lines().skip(2).take(17).any(|row| row.chars().take(55).any(|glyph| glyph == path)), "{text}");
        app.press("W");
    }
}

#[test]
fn a_cropped_maze_says_how_much_more_there_is() {
    let mut app = generated("kruskal", 40, 30);
    app.see("▶ 13");
    app.see("▼ 11");
    app.see_no("◀");
    app.press("<end>");
    app.see("◀ 14");
    app.see("▲ 10");
    app.press("f");
    assert!(!app.text().contains(['◀', '▲', '▼']));
}

#[test]
fn terrain_has_a_legend_and_a_cursor_that_shows_on_every_tile() {
    let mut app = generated("terrain", 27, 20);
    app.press("e<right>1<down>9");
    app.see("Cost 1 ░2–3 ▒4–6 ▓7–9");
    for cost in '1'..='9' {
        app.press(&cost.to_string());
        app.draw();
        let cursor = &app.buffer[(3, 2)];
        assert_eq!((cursor.symbol(), cursor.fg, cursor.bg), ("[", Color::Reset, Color::Reset));
        assert!(cursor.modifier.contains(Modifier::REVERSED));
    }
    standard().see_no("Cost 1");
}

#[test]
fn the_linux_console_gets_only_glyphs_of_its_font() {
    const CODE_PAGE_437: &str = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬░▒▓█▀▄■·•○µ←→↑↓▲▼►◄♦";
    for generator in KINDS.map(|name| crate::generate::Generator::named(name).unwrap()) {
        let look = Look { colours: Colours::Sixteen, is_linux_console: true, ..Look::default() };
        let mut app = launched(Launch { look, generator, ..Headless::launch() });
        for keys in ["<down>.....", "z<tab>", "<end>xx", "xx", "?", "<esc>c<enter><end>", "<esc>pn", "e", "g"] {
            app.press(keys);
            let lacking = Vec::from_iter(app.text().chars().filter(|&c| !c.is_ascii() && !CODE_PAGE_437.contains(c)));
            assert_eq!(lacking, [], "{} after {keys}", generator.name);
        }
    }
}

#[test]
fn the_demo_goes_through_every_generator_and_solver_until_a_key() {
    let mut headless = launched(Launch { paused: false, size: Size::new(8, 6).ok(), ..Headless::launch() });
    let (mut demo, mut buffer, mut seen) = (Demo::new(&mut headless.app), headless.buffer.clone(), BTreeSet::new());
    let wanted = GENERATORS.iter().map(|each| format!("─ {} ", each.name));
    let wanted: Vec<String> = wanted.chain(SOLVERS.iter().map(|each| format!("▸ {} ", each.label))).collect();
    for second in 0..1000 {
        demo.tick(Duration::from_secs(second));
        assert!(demo.is_busy() || demo.alarm().is_some(), "it must wake again");
        if !demo.is_busy() {
            buffer.reset();
            demo.draw(&mut buffer);
            let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
            assert!(text.contains("■ done") && text.contains("any key") && !text.contains("instead"), "{text}");
            seen.extend(wanted.iter().filter(|words| text.contains(*words)));
        }
    }
    assert_eq!(seen, wanted.iter().collect());
    assert!(!demo.has_quit());
    demo.handle(Event::Key(Key::Char('x')));
    assert!(demo.has_quit());
}

#[test]
fn the_overview_fills_the_pane_and_draws_the_path_in_dots() {
    for (width, height) in [(200, 90), (100, 55), (1000, 100), (301, 299)] {
        let mut app = Headless::new("kruskal", Size::new(width, height).unwrap(), 200, 50);
        app.press("f<end>");
        app.run_out();
        let is_dotted = app.text().contains(|glyph| ('\u{2801}'..='\u{28ff}').contains(&glyph));
        let (pane, path) = (app.viewport().area, app.app.theme.colour(Role::Path));
        let drawn = pane.positions().filter(|&at| app.buffer[at] != Cell::EMPTY);
        let drawn = drawn.map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union).unwrap();
        assert!(drawn.width == pane.width || drawn.height == pane.height, "{width}x{height}: {drawn} of {pane}");
        assert!(is_dotted && pane.positions().all(|at| app.buffer[at].bg != path));
    }
}

#[test]
fn the_end_of_a_search_leaves_the_main_hints_on_show() {
    for generator in KINDS {
        let mut app = generated(generator, 13, 9);
        app.press("<end>");
        ["r new maze", "? keys", "q quit"].into_iter().for_each(|hint| app.see(hint));
    }
}

#[test]
fn among_sixteen_colours_no_text_on_a_fill_is_paled_by_what_was_drawn_under_it() {
    for generator in KINDS.map(|name| crate::generate::Generator::named(name).unwrap()) {
        for background in [Background::Light, Background::Dark, Background::Unknown] {
            let look = Look { colours: Colours::Sixteen, background, ..Look::default() };
            let mut app = launched(Launch { look, generator, ..Headless::launch() });
            for keys in ["<down>.....", "<end>", "z<tab>", "xx", "fi", "<esc>d", "<esc>c<enter><end>", "<esc>pn", "e"] {
                app.press(keys);
                app.draw();
                for cell in app.buffer.content.iter().filter(|cell| cell.bg != Color::Reset && cell.symbol() != " ") {
                    let is_grey = cell.fg == Color::Black && cell.modifier.intersects(Modifier::BOLD | Modifier::DIM);
                    assert!(!is_grey, "{} on {background:?} after {keys}: {cell:?}", generator.name);
                }
            }
        }
    }
}

#[test]
fn the_default_search_ends_with_its_verdict_and_last_step_on_one_line() {
    let mut app = standard();
    app.press("<end>");
    app.see(" Shortest path is 32 moves. BFS took 11,8, in layer 31, and saw the goal. ");
}
