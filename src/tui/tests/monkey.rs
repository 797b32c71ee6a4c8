//! No keys, clicks or sizes make the app panic, write outside ASCII when told not to, or colour when told not to.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::style::Color;

use super::*;
use crate::generate::GENERATORS;
use crate::render::{Colours, Look};

const KEYS: &str = "w i i > N r u U b m c p e a n v s t z z x x f ? [ ] , . + - d 0 3 7 9 y o g <up> <down> <left> <right> <up> \
    <down> <left> <right> <s-up> <s-down> <s-left> <s-right> <enter> <enter> <esc> <esc> <tab> <home> <end> <backspace>";

#[derive(Clone, Debug)]
enum Deed {
    Key(&'static str),
    Drag(Vec<(u16, u16)>),
    Resize(u16, u16),
    Wait,
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        30 => prop::sample::select(KEYS.split(' ').chain([" ", " "]).collect::<Vec<_>>()).prop_map(Deed::Key),
        4 => prop::collection::vec((0..90u16, 0..26u16), 1..4).prop_map(Deed::Drag),
        2 => (0..150u16, 0..45u16).prop_map(|(columns, rows)| Deed::Resize(columns, rows)),
        3 => Just(Deed::Wait),
    ]
}

/// The file would land in the checkout.
fn would_write(app: &Headless) -> bool {
    app.app
        .dialog
        .as_ref()
        .is_some_and(|dialog| dialog.popup(app.buffer.area.as_size(), app.app.theme).title == "Write")
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_breaks_the_screen(
        generator in prop::sample::select(vec![0, 0, 2, 10, 11, 12, 13, 13, 14, 14]),
        size in prop::sample::select(vec![(1, 1), (1, 7), (7, 1), (5, 4), (13, 9), (13, 9), (70, 45)]),
        colours in prop::sample::select(vec![Colours::None, Colours::Sixteen, Colours::True]),
        ascii: bool,
        paused: bool,
        deeds in prop::collection::vec(deed(), 1..60),
    ) {
        let (size, look) = (Size::new(size.0, size.1).ok(), Look { colours, ascii, ..Look::default() });
        // The solvers that can take for ever give up sooner.
        let search_options = crate::SearchOptions { limit: 5000, ..<_>::default() };
        let generator = GENERATORS[generator];
        let mut app = launched(Launch { generator, size, look, paused, search_options, ..Headless::launch() });
        for deed in deeds {
            match deed {
                // In a dialog, digits could ask for a vast maze.
                Deed::Key("3" | "7" | "9" | "0") if app.app.dialog.is_some() => {}
                Deed::Key("<enter>") if would_write(&app) => app.press("<esc>"),
                Deed::Key(key) => app.press(key),
                Deed::Drag(way) => app.drag(&way),
                Deed::Resize(columns, rows) => app.resize(columns, rows),
                Deed::Wait => (0..10).for_each(|_| _ = app.tick()),
            }
            prop_assert!(app.text().is_ascii() || !ascii);
            let is_bare = |cell: &ratatui::buffer::Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
            prop_assert!(colours != Colours::None || app.buffer.content.iter().all(is_bare));
        }
    }
}
