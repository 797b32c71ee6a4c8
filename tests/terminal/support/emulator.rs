//! vt100, taught to answer cursor position requests.

use std::collections::BTreeSet;
use std::num::NonZeroU16;

use vt100::{Callbacks, MouseProtocolEncoding, MouseProtocolMode, Parser, Screen};

const LINE_WRAP: u16 = 7;

pub struct Emulator(Parser<Extras>);

struct Extras {
    replies: Vec<String>,
    /// The private modes that are set, of those that vt100 does not track.
    modes: BTreeSet<u16>,
}

impl Callbacks for Extras {
    fn unhandled_csi(&mut self, screen: &mut Screen, mark: Option<u8>, _: Option<u8>, params: &[&[u16]], last: char) {
        match (mark, params, last) {
            (None, [[6]], 'n') => {
                let (row, column) = screen.cursor_position();
                self.replies.push(format!("\x1b[{};{}R", row + 1, column + 1));
            }
            (Some(b'?'), [[mode]], 'h') => _ = self.modes.insert(*mode),
            (Some(b'?'), [[mode]], 'l') => _ = self.modes.remove(mode),
            _ => {}
        }
    }
}

impl Emulator {
    pub fn new(columns: u16, rows: u16) -> Self {
        let extras = Extras { replies: Vec::new(), modes: BTreeSet::from([LINE_WRAP]) };
        Self(Parser::new_with_callbacks(at_least_one(rows), at_least_one(columns), 0, extras))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.0.set_size(at_least_one(rows), at_least_one(columns));
    }

    /// Returns the replies that the output asked for.
    pub fn feed(&mut self, output: &[u8]) -> Vec<String> {
        self.0.process(output);
        std::mem::take(&mut self.0.callbacks_mut().replies)
    }

    pub fn screen(&self) -> &Screen {
        self.0.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// How it differs from a terminal that has just been switched on.
    pub fn changed_modes(&self) -> Vec<&'static str> {
        let screen = self.screen();
        let modes = [
            ("alternate screen", screen.alternate_screen()),
            ("hidden cursor", screen.hide_cursor()),
            ("bracketed paste", screen.bracketed_paste()),
            ("mouse reports", screen.mouse_protocol_mode() != MouseProtocolMode::None),
            ("mouse encoding", screen.mouse_protocol_encoding() != MouseProtocolEncoding::Default),
            ("colours", screen.attributes_formatted() != Self::new(1, 1).screen().attributes_formatted()),
            ("line wrap or synchronized output", self.0.callbacks().modes != BTreeSet::from([LINE_WRAP])),
        ];
        modes.into_iter().filter_map(|(name, is_changed)| is_changed.then_some(name)).collect()
    }
}

fn at_least_one(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap_or(NonZeroU16::MIN)
}
