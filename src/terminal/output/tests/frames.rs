//! What goes into a frame.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::first_difference;
use crate::terminal::Layers;
use crate::terminal::output::picture::normalise;
use crate::terminal::output::screen::{Screen, Update};
use crate::terminal::support::Emulator;

const AREA: Rect = Rect::new(0, 0, 24, 6);
const ALL: usize = 1 << 20;
const LAYERS: Layers = Layers { overlay: Rect::new(4, 2, 8, 2), bulk: Rect::new(0, 0, 24, 5) };

struct Rig {
    screen: Screen,
    terminal: Emulator,
}

impl Rig {
    /// With a blank screen.
    fn new() -> Self {
        let mut rig = Self { screen: Screen::new(AREA), terminal: Emulator::new(AREA.width, AREA.height) };
        rig.terminal.feed(b"\x1b[41mleft by the shell");
        rig.send(&Buffer::empty(AREA), LAYERS, ALL);
        rig
    }

    fn send(&mut self, drawn: &Buffer, layers: Layers, budget: usize) -> Update {
        let mut picture = drawn.clone();
        normalise(&mut picture);
        let update = self.screen.update(&picture, layers, budget);
        self.terminal.feed(update.text.as_bytes());
        // As the request at the end of a frame does.
        self.terminal.feed(b"\x1b[2;3H");
        update
    }
}

type Scribble<'a> = (u16, u16, &'a str, Style);

fn drawing(strokes: &[Scribble]) -> Buffer {
    let mut buffer = Buffer::empty(AREA);
    for &(x, y, text, style) in strokes {
        buffer.set_string(x, y, text, Style::reset().patch(style));
    }
    buffer
}

fn bytes_between(before: &[Scribble], after: &[Scribble]) -> String {
    let mut rig = Rig::new();
    rig.send(&drawing(before), Layers::default(), ALL);
    rig.send(&drawing(after), Layers::default(), ALL).text
}

fn filled(letter: u8) -> Buffer {
    let row = char::from(letter).to_string().repeat(usize::from(AREA.width));
    Buffer::with_lines(vec![row.as_str(); usize::from(AREA.height)])
}

const PLAIN: Style = Style::new();

#[test]
fn what_looks_the_same_costs_nothing() {
    assert_eq!(bytes_between(&[(0, 0, "a", PLAIN)], &[(0, 0, "a", PLAIN), (3, 3, "  ", PLAIN.red().bold())]), "");
}

#[test]
fn moves_are_short() {
    let strokes = [(2, 1, "a b", PLAIN), (15, 1, "c", PLAIN), (15, 2, "d", PLAIN), (0, 3, "e", PLAIN)];
    assert_eq!(bytes_between(&[], &strokes), "\x1b[2;3Ha b\x1b[10Cc\n\x08d\n\re");
}

#[test]
fn only_changes_of_style_are_sent_and_named_colours_use_the_classic_codes() {
    let styles =
        [PLAIN.red().bold(), PLAIN.red().bold().on_light_blue(), PLAIN.red().dim().on_light_blue(), PLAIN.gray()];
    let strokes: Vec<_> = (0..).zip(styles).map(|(x, style)| (x, 0, "x", style)).collect();
    assert_eq!(bytes_between(&[], &strokes), "\x1b[1;1H\x1b[1;31mx\x1b[104mx\x1b[22;2mx\x1b[0;37mx");
}

#[test]
fn runs_of_blanks_are_erased() {
    let before = [(0, 0, "abcdefghijklmnopqrstuvwx", PLAIN)];
    assert_eq!(bytes_between(&before, &[(0, 0, "a", PLAIN), (13, 0, "n", PLAIN)]), "\x1b[1;2H\x1b[12X\x1b[13C\x1b[K");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let mut drawn = filled(b'a');
    drawn[(1, 0)].set_symbol("\x07");
    assert!(Rig::new().send(&drawn, Layers::default(), ALL).text.starts_with("\x1b[1;1Ha a"));
}

#[test]
fn the_overlay_goes_first_and_the_bulk_last() {
    let mut rig = Rig::new();
    assert!(!rig.send(&filled(b'x'), LAYERS, 70).is_complete);
    let (text, full_row) = (rig.terminal.text(), "x".repeat(24));
    assert_eq!(text.lines().skip(2).collect::<Vec<_>>(), ["    xxxxxxxx", "    xxxxxxxx", "", &full_row]);
}

#[test]
fn what_is_left_of_an_overlay_goes_before_the_rest_of_the_bulk() {
    let mut rig = Rig::new();
    rig.send(&filled(b'o'), LAYERS, ALL);
    rig.send(&filled(b'x'), Layers { overlay: Rect::ZERO, bulk: AREA }, 40);
    assert_eq!(rig.terminal.text().lines().skip(2).take(2).collect::<Vec<_>>(), ["ooooxxxxxxxxoooooooooooo"; 2]);
}

#[test]
fn no_cell_starves_while_all_keep_changing() {
    let mut rig = Rig::new();
    for frame in 0..120 {
        rig.send(&filled(b'a' + frame % 26), LAYERS, 12);
    }
    assert_eq!(rig.terminal.text().matches(char::is_alphabetic).count(), AREA.area() as usize);
}

fn any_stroke() -> impl Strategy<Value = Scribble<'static>> {
    let texts = select(&["a", "maze.txt", "├───┼───┤", " ", "            ", "迷路", "a迷 路b", "e\u{301}", "🌳"][..]);
    let colours = [Color::Red, Color::Gray, Color::LightBlue, Color::Indexed(208), Color::Rgb(1, 2, 3)];
    let colour = prop_oneof![Just(Color::Reset), select(colours.to_vec())];
    let modifiers = [Modifier::BOLD, Modifier::DIM, Modifier::REVERSED, Modifier::UNDERLINED | Modifier::ITALIC];
    let modifier = prop_oneof![Just(Modifier::empty()), select(modifiers.to_vec())];
    let style =
        (colour.clone(), colour, modifier).prop_map(|(fg, bg, modifier)| PLAIN.fg(fg).bg(bg).add_modifier(modifier));
    (0..AREA.width, 0..AREA.height, texts, style)
}

fn any_layers() -> impl Strategy<Value = Layers> {
    let rect =
        || (0..24_u16, 0..6_u16, 0..24_u16, 0..6_u16).prop_map(|(x, y, width, height)| Rect::new(x, y, width, height));
    (rect(), rect()).prop_map(|(overlay, bulk)| Layers { overlay, bulk })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::with_cases(500) })]

    #[test]
    fn the_screen_converges_after_any_partial_frames(
        frames in prop::collection::vec((prop::collection::vec(any_stroke(), 0..40), any_layers(), 1..600_usize), 1..6),
    ) {
        let mut rig = Rig::new();
        for (strokes, layers, budget) in &frames {
            let update = rig.send(&drawing(strokes), *layers, *budget);
            prop_assert!(update.text.len() < budget + 200);
        }
        let (strokes, layers, budget) = frames.last().unwrap();
        let drawn = drawing(strokes);
        prop_assert!((0..2 * AREA.area()).any(|_| rig.send(&drawn, *layers, *budget).is_complete));
        prop_assert_eq!(first_difference(&rig.terminal, &drawn), None);
    }
}
