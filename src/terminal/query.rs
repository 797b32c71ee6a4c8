//! Asks the terminal what it can show, since SSH passes on `TERM` and little else. Nothing waits for the replies.

use termina::escape::osc::{ColorOrQuery, DynamicColorNumber, Osc};

use super::Property;

/// OSC 11.
const ASK_BACKGROUND: &str = "\x1b]11;?\x1b\\";
/// XTGETTCAP for terminfo's `RGB` and `Tc`, and DECRQSS for the current style. Terminals answer one, both or neither.
const ASK_COLOURS: &str = "\x1bP+q524742\x1b\\\x1bP+q5463\x1b\\\x1bP$qm\x1b\\";
/// Sets a 24-bit colour, reads it back and resets the style. Old terminals misread such a colour, so this is only for
/// one that has answered DECRQSS already.
pub(super) const TRY_TRUE_COLOUR: &str = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m";

/// What may be asked of a terminal with this `TERM`. One that prints a question loses it to the first frame.
pub(super) fn questions(term: &str, is_in_gnu_screen: bool, wants_colours: bool) -> String {
    match term {
        // The console answers neither, and older kernels misread them.
        _ if term.starts_with("linux") => String::new(),
        // screen would pass the inside of a DCS to the outer terminal as text.
        _ if !wants_colours || is_in_gnu_screen || term.starts_with("screen") => ASK_BACKGROUND.to_owned(),
        _ => [ASK_BACKGROUND, ASK_COLOURS].concat(),
    }
}

/// Whether a whole reply is DECRQSS's report of the style.
pub(super) fn reports_style(reply: &[u8]) -> bool {
    reply.starts_with(b"\x1bP1$r")
}

/// Whether these bytes, three or more, begin a reply.
pub(super) fn is_reply(bytes: &[u8]) -> bool {
    matches!(bytes, [0x1b, b']', b'1', ..] | [0x1b, b'P', b'0' | b'1', ..])
}

/// What a whole reply says.
pub(super) fn answer(reply: &[u8]) -> Option<Property> {
    if let Some(setting) = reply.strip_prefix(b"\x1bP") {
        return shows_true_colour(str::from_utf8(setting.strip_suffix(b"\x1b\\")?).ok()?)
            .then_some(Property::TrueColour);
    }
    let mut parser = termina::Parser::default();
    parser.parse(reply, false);
    match parser.pop()? {
        termina::Event::Osc(Osc::ChangeDynamicColors(DynamicColorNumber::TextBackgroundColor, colours)) => {
            let ColorOrQuery::Color(colour) = colours.first()? else { return None };
            Some(Property::Background([colour.red, colour.green, colour.blue]))
        }
        _ => None,
    }
}

/// termina reads neither XTGETTCAP nor colours written with semicolons.
fn shows_true_colour(setting: &str) -> bool {
    match setting.strip_prefix("1+r") {
        // xterm without direct colour gives `RGB` the value -1.
        Some(capability) => !matches!(capability.split_once('='), Some((_, "-1" | "2D31" | "2d31"))),
        None => setting.replace(':', ";").ends_with(";1;2;3m"),
    }
}
