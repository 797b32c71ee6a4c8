//! Stand-ins for what a terminal cannot show. They are put into the finished frame, so that nothing slips past them.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::Look;

const IN_ASCII: &[(&str, char)] = &[
    ("─–", '-'),
    ("│", '|'),
    ("╌", '.'),
    ("╎", ':'),
    ("┌┐└┘├┤┬┴┼╭╮╰╯╵╷╴╶◇", '+'),
    ("━┃┏┓┗┛┣┫┳┻╋╹╻╸╺◆★", '*'),
    ("═║╔╗╚╝╠╣╦╩╬•▓", '%'),
    ("╲↖↘", '\\'),
    ("╱↗↙", '/'),
    ("█▇▆▄", '#'),
    ("▒▅", '='),
    ("░…", '~'),
    ("·▃▂", '.'),
    ("▁", '_'),
    ("○", 'o'),
    ("●", '@'),
    ("×", 'x'),
    ("µ", 'u'),
    ("←◂◀≤", '<'),
    ("→▸▶", '>'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("‖", '"'),
    ("■", '#'),
];

/// What the Linux console's built-in font, code page 437, has of our glyphs.
const CONSOLE_HAS: &str = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬░▒▓█▀▄▌▐■·•○µ←→↑↓▲▼►◄♦≤≥∞±";
/// Character for character. For the rest of ours, it gets the ASCII.
const ON_CONSOLE: (&str, &str) = ("╭╮╰╯╵╷╴╶━┃┏┓┗┛┣┫┳┻╋╹╻╸╺◆●▸▶◂◀▇▆▅▃‖", "┌┐└┘││──═║╔╗╚╝╠╣╦╩╬║║══♦■►►◄◄██▄▄║");

pub(crate) fn put_stand_ins(look: Look, buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|_| look.ascii || look.is_linux_console) {
        let glyph = cell.symbol().chars().next().filter(|_| !cell.symbol().is_ascii());
        if look.ascii {
            glyph.map(|glyph| cell.set_char(in_ascii(glyph).unwrap_or('?')));
        } else {
            glyph.and_then(on_console).map(|stand_in| cell.set_char(stand_in));
            avoid_bright_background(cell);
        }
    }
}

fn in_ascii(glyph: char) -> Option<char> {
    let dots = ('\u{2800}'..='\u{28ff}').contains(&glyph).then_some(':');
    IN_ASCII.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map(|&(_, plain)| plain).or(dots)
}

/// None to leave it. Users' own text is left, since their font is likely to have it.
fn on_console(glyph: char) -> Option<char> {
    if CONSOLE_HAS.contains(glyph) {
        return None;
    }
    let alike = ON_CONSOLE.0.chars().zip(ON_CONSOLE.1.chars()).find(|pair| pair.0 == glyph);
    alike.map(|pair| pair.1).or_else(|| in_ascii(glyph))
}

/// The console draws a bright background dull, and grey as black. A block can carry that colour as its foreground.
fn avoid_bright_background(cell: &mut Cell) {
    use Color::*;
    let is_bright = |colour| {
        matches!(colour, DarkGray | LightRed | LightGreen | LightYellow | LightBlue | LightMagenta | LightCyan)
    };
    match cell.symbol() {
        " " if is_bright(cell.bg) => {
            cell.fg = cell.bg;
            cell.set_char('█');
        }
        "▀" if is_bright(cell.bg) && !is_bright(cell.fg) => {
            std::mem::swap(&mut cell.fg, &mut cell.bg);
            cell.set_char('▄');
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_console_has_every_stand_in() {
        assert_eq!(ON_CONSOLE.0.chars().count(), ON_CONSOLE.1.chars().count());
        for glyph in IN_ASCII.iter().flat_map(|(glyphs, _)| glyphs.chars()).chain(['⠛']) {
            let shown = on_console(glyph).unwrap_or(glyph);
            assert!(shown.is_ascii() || CONSOLE_HAS.contains(shown), "{glyph} is shown as {shown}");
        }
        assert_eq!(on_console('é'), None);
    }
}
