//! Colours and attributes, changed in the fewest bytes.
//!
//! crossterm's commands do not serve here: they send each change alone, and the 16 named colours as `38;5;N`, which
//! a 16-colour terminal does not understand.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// Each attribute, with the codes that set and clear it.
const ATTRIBUTES: [(Modifier, u8, u8); 9] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::ITALIC, 3, 23),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::SLOW_BLINK, 5, 25),
    (Modifier::RAPID_BLINK, 6, 25),
    (Modifier::REVERSED, 7, 27),
    (Modifier::HIDDEN, 8, 28),
    (Modifier::CROSSED_OUT, 9, 29),
];
/// In the order of their codes, from 30 and then from 90.
const NAMED: [[Color; 8]; 2] = {
    use Color::*;
    [
        [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray],
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White],
    ]
};
const FOREGROUND: usize = 30;
const BACKGROUND: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rendition {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Rendition {
    pub(super) fn of(cell: &Cell) -> Self {
        Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }

    /// Whether a space shows more than its background.
    pub(super) fn marks_spaces(self) -> bool {
        self.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED | Modifier::CROSSED_OUT)
    }

    /// The rendition nearest to this one that draws the cell.
    pub(super) fn adapted_to(self, cell: &Cell) -> Self {
        let exact = Self::of(cell);
        let only_background_shows = cell.symbol() == " " && !exact.marks_spaces() && !self.marks_spaces();
        if only_background_shows { Self { bg: cell.bg, ..self } } else { exact }
    }

    /// One sequence: either the differences, or a reset and what must be set after it.
    pub(super) fn change_to(self, next: Self) -> String {
        if next == Self::default() {
            return "\x1b[m".to_owned();
        }
        let (changes, afresh) = (self.codes_to(next), format!("0;{}", Self::default().codes_to(next)));
        format!("\x1b[{}m", if changes.len() <= afresh.len() { changes } else { afresh })
    }

    fn codes_to(self, next: Self) -> String {
        let removed = self.modifier - next.modifier;
        let mut codes: Vec<u8> = ATTRIBUTES.iter().filter(|each| removed.contains(each.0)).map(|each| each.2).collect();
        codes.dedup();
        for (attribute, set, clear) in ATTRIBUTES {
            if next.modifier.contains(attribute) && (!self.modifier.contains(attribute) || codes.contains(&clear)) {
                codes.push(set);
            }
        }
        let mut codes: Vec<String> = codes.iter().map(u8::to_string).collect();
        codes.extend((self.fg != next.fg).then(|| colour_code(next.fg, FOREGROUND)));
        codes.extend((self.bg != next.bg).then(|| colour_code(next.bg, BACKGROUND)));
        codes.join(";")
    }
}

fn colour_code(colour: Color, base: usize) -> String {
    let named = NAMED.as_flattened().iter().position(|&each| each == colour);
    match (colour, named) {
        (_, Some(index)) => (base + index % 8 + index / 8 * 60).to_string(),
        (Color::Indexed(index), _) => format!("{};5;{index}", base + 8),
        (Color::Rgb(red, green, blue), _) => format!("{};2;{red};{green};{blue}", base + 8),
        _ => (base + 9).to_string(),
    }
}
