//! Snapshots of the glyphs, and under them of the role that each character's colour stands for.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::*;
use crate::render::{Colours, Look, Role};

fn letters() -> Vec<(Role, char)> {
    let mut letters = vec![
        (Role::Start, 'S'),
        (Role::Goal, 'G'),
        (Role::Current, '@'),
        (Role::Frontier, 'o'),
        (Role::Path, '*'),
        (Role::Track, '+'),
        (Role::Choice, '?'),
        (Role::Layer, 'L'),
        (Role::Waiting(0), '_'),
        (Role::Waiting(1), 'w'),
        (Role::Wall, '#'),
        (Role::Seam, '='),
        (Role::Hidden, '~'),
        (Role::Faint, '-'),
        (Role::SideStreet, '.'),
    ];
    letters.extend(
        (0..Role::SHADES)
            .flat_map(|shade| [(Role::Explored(shade), char::from(b'0' + shade / 4)), (Role::Backward(shade), 'b')]),
    );
    letters.extend((1..=Role::COSTS).map(|level| (Role::Cost(level), 'c')));
    letters.extend((0..12).map(|set| (Role::Set(set), char::from(b'H' + set))));
    letters
}

fn picture(app: &mut Headless) -> String {
    let (text, theme, letters) = (app.text(), app.app.theme, letters());
    let filled =
        |colour: Color| letters.iter().find(|(role, _)| colour != Color::Reset && theme.colour(*role) == colour);
    let inked =
        |cell: &Cell| letters.iter().find(|(role, _)| cell.fg != Color::Reset && theme.ink(*role).fg == Some(cell.fg));
    let area = app.viewport().area;
    let letter = |cell: &Cell| match cell.symbol() {
        _ if cell.bg != Color::Reset && cell.fg == theme.line(Role::Path, cell.bg).fg.unwrap() => {
            letters.iter().find(|(role, _)| *role == Role::Path)
        }
        "▀" | "▄" => filled(cell.fg),
        _ => filled(cell.bg).or_else(|| inked(cell)),
    };
    let roles = area
        .rows()
        .map(|row| row.positions().map(|at| letter(&app.buffer[at]).map_or(' ', |found| found.1)).collect::<String>());
    text.lines().map(str::to_owned).chain(roles).map(|line| format!("{}\n", line.trim_end())).collect()
}

#[test]
fn each_kind_in_the_middle_of_a_search_and_at_its_end() {
    for (generator, size, steps) in
        [("kruskal", (13, 9), 34), ("terrain", (27, 20), 90), ("numbers", (8, 8), 12), ("town", (5, 4), 6)]
    {
        let mut app = generated(generator, size.0, size.1);
        app.press(&".".repeat(steps));
        let middle = picture(&mut app);
        app.press("<end>");
        insta::assert_snapshot!(generator, format!("{middle}\n{}", picture(&mut app)));
    }
}

#[test]
fn each_zoom_and_mode() {
    let steps = ".".repeat(34);
    for (name, keys) in [
        ("close", format!("<down>{steps}z<tab><down>")),
        ("compact", "<end>x".to_owned()),
        ("overview", "<end>xx".to_owned()),
        ("carving", format!("b{steps}{steps}")),
        ("race", "c<enter><end>".to_owned()),
        ("fog", "pv<down><s-right>".to_owned()),
    ] {
        let mut app = standard();
        app.press(&keys);
        insta::assert_snapshot!(name, picture(&mut app));
    }
}

#[test]
fn every_state_has_a_sign_in_plain_ascii() {
    let mut app = launched(Launch {
        look: Look { colours: Colours::None, ascii: true, ..Look::default() },
        ..Headless::launch()
    });
    app.press("<end>");
    let normal = app.text();
    app.press("x");
    insta::assert_snapshot!("ascii", format!("{normal}\n{}", app.text()));
}

#[test]
fn a_wide_screen_adds_the_queue_and_the_sparkline() {
    let mut app = Headless::new("kruskal", Size::new(13, 9).unwrap(), 100, 40);
    app.press(&format!("<down>{}", ".".repeat(34)));
    insta::assert_snapshot!("tall", app.text());
}
