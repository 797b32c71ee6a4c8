//! The app at work, on terminals good and bad.

use crate::{END, PAUSED, SOLVED, Session, hedgerow, opened, quit, script, solve};

const BRISK: &str = "--seed 7 --size 13x9 --speed 500";

#[test]
fn it_carves_and_solves_with_no_key_pressed() {
    let mut app = opened(hedgerow(BRISK));
    app.see(SOLVED);
    quit(&mut app);
}

#[test]
fn a_terminal_that_never_replies_still_gets_the_picture() {
    let mut app = hedgerow(BRISK).size(200, 50).start();
    app.hold_replies();
    app.see(SOLVED);
    quit(&mut app);
}

#[test]
fn the_maze_may_come_down_a_pipe() {
    let mut app = opened(script(r#""$0" generate --seed 7 --size 13x9 | "$0" - --paused"#));
    app.see("Unexplored");
    solve(&mut app);
    quit(&mut app);
}

#[test]
fn a_lone_esc_closes_the_overlay() {
    let mut app = opened(hedgerow(PAUSED));
    app.press("?");
    app.see("Keys");
    app.press("\x1b");
    app.see_no("Keys");
}

#[test]
fn no_key_of_a_burst_is_lost() {
    let mut app = opened(hedgerow(PAUSED));
    app.press(&format!("{}{END}", "?\x1b".repeat(500)));
    app.see(SOLVED);
    assert!(!app.shows("Keys"));
}

#[test]
fn ctrl_l_repaints() {
    let mut app = opened(hedgerow(PAUSED));
    solve(&mut app);
    app.wipe();
    app.press("\x0c");
    app.see(SOLVED);
}

#[test]
fn it_survives_no_size_and_an_absurd_one() {
    for (columns, rows) in [(0, 0), (u16::MAX, u16::MAX)] {
        let mut app = opened(hedgerow(PAUSED));
        solve(&mut app);
        app.claim_size(columns, rows);
        // Ctrl-L takes the size at once, and Ctrl-C is handled only after it.
        app.press("\x0c\x03");
        assert_eq!(app.exit_code(), 0);
    }
}

#[test]
fn a_terminal_without_a_size_is_as_large_as_the_environment_says_or_80x24() {
    for (columns, lines, corner) in [("100", "30", (27, 99)), ("", "0", (21, 79))] {
        let mut app = hedgerow(PAUSED).size(0, 0).env("COLUMNS", columns).env("LINES", lines).start();
        app.terminal.resize(120, 40);
        app.wait("the last corner", |app| app.terminal.screen().cell(corner.0, corner.1).unwrap().contents() == "╯");
    }
}

#[test]
fn it_takes_the_colours_and_the_background_that_the_terminal_reports() {
    let title = |app: &mut Session| {
        let row = app.terminal.text().lines().next().unwrap().to_owned();
        let column = row.split_once("Algorithms").map_or(0, |(before, _)| before.chars().count());
        app.terminal.screen().cell(0, column as u16).unwrap().fgcolor()
    };
    // The panes come without any answer.
    let mut app = opened(hedgerow(PAUSED).env("TERM", "xterm"));
    assert!(app.output.starts_with(b"\x1b[?1049h") && String::from_utf8_lossy(&app.output).contains("\x1b]11;?"));
    app.press("\x1b]11;rgb:ffff/ffff/ffff\x1b\\");
    app.wait("dark blue", |app| title(app) == vt100::Color::Idx(4));
    let has_tried = |app: &mut Session| String::from_utf8_lossy(&app.output).contains("8;2;");
    assert!(!has_tried(&mut app));
    app.press("\x1bP1$r0m\x1b\\");
    app.wait("a trial colour", has_tried);
    app.press("\x1bP1$r0;48:2::1:2:3m\x1b\\");
    app.wait("24-bit colour", |app| matches!(title(app), vt100::Color::Rgb(..)));
    assert!(app.shows("seed 7"));
}

#[test]
fn it_follows_each_change_of_size() {
    let mut app = opened(hedgerow(PAUSED));
    solve(&mut app);
    app.wipe();
    app.resize(120, 40);
    app.wait("the status line near the bottom", |app| {
        app.terminal.text().lines().skip(35).any(|row| row.contains(SOLVED))
    });
}

#[test]
fn sixteen_colours_use_the_classic_codes() {
    let mut app = opened(hedgerow(&format!("{PAUSED} --color 16")));
    solve(&mut app);
    let screen = app.terminal.screen();
    let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(cells.any(|cell| cell.fgcolor() != vt100::Color::Default));
    assert!(!String::from_utf8_lossy(&app.output).contains("8;5;"));
}
