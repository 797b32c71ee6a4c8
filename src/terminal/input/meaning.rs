//! What one whole sequence means.

use ratatui::layout::Position;
use termina::escape::csi::{Csi, Cursor};
use termina::event::{KeyCode, KeyEvent, Modifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::terminal::{Arrow, Event, Key, Mouse, MouseAction, Property, query};

pub(super) const ESC: u8 = 0x1b;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::terminal) enum Decoded {
    Event(Event),
    /// The reply to a cursor position request.
    CursorAt(Position),
    Property(Property),
    /// The terminal has reported a style without our 24-bit colour in it.
    StyleReport,
}

pub(super) fn of(sequence: &[u8]) -> Option<Decoded> {
    if query::is_reply(sequence) {
        return query::answer(sequence)
            .map(Decoded::Property)
            .or(query::reports_style(sequence).then_some(Decoded::StyleReport));
    }
    let mut parser = termina::Parser::default();
    parser.parse(&in_xterm_form(sequence), false);
    let event = match parser.pop()? {
        termina::Event::Key(event) => Event::Key(key(event)?),
        termina::Event::Mouse(event) => Event::Mouse(mouse(event)?),
        termina::Event::Paste(text) => Event::Paste(text),
        termina::Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { line, col })) => {
            return Some(Decoded::CursorAt(Position::new(col.get_zero_based(), line.get_zero_based())));
        }
        _ => return None,
    };
    Some(Decoded::Event(event))
}

/// Rewrites the forms that termina does not know.
fn in_xterm_form(sequence: &[u8]) -> Vec<u8> {
    match *sequence {
        // rxvt: arrows with Shift and with Ctrl, then Home, End and their kin with either or both.
        [ESC, b'[', arrow @ b'a'..=b'd'] => vec![ESC, b'[', b'1', b';', b'2', arrow.to_ascii_uppercase()],
        [ESC, b'O', arrow @ b'a'..=b'd'] => vec![ESC, b'[', arrow.to_ascii_uppercase()],
        [ESC, b'[', number, b'$' | b'^' | b'@'] => vec![ESC, b'[', number, b'~'],
        // Konsole and old xterms, with a modifier.
        [ESC, b'O', modifier @ b'2'..=b'8', key] => vec![ESC, b'[', b'1', b';', modifier, key],
        // PuTTY's End, in its rxvt mode. The keypad's 7 is the same in application mode, which we never ask for.
        [ESC, b'O', b'w'] => vec![ESC, b'[', b'F'],
        // The keypad in application mode sends its character plus 64.
        [ESC, b'O', key @ (b'M' | b'j'..=b'y')] => vec![key - 64],
        [ESC, b'O', b'X'] => vec![b'='],
        [b'\n'] => vec![b'\r'],
        [0x08] => vec![0x7f],
        _ => sequence.to_vec(),
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let arrow = if event.modifiers.contains(Modifiers::SHIFT) { Key::Shift } else { Key::Arrow };
    Some(match event.code {
        KeyCode::Char(letter) if event.modifiers.contains(Modifiers::CONTROL) => {
            letter.is_ascii_lowercase().then_some(Key::Ctrl(letter))?
        }
        KeyCode::Char(character) if !character.is_control() => Key::Char(character),
        KeyCode::Up => arrow(Arrow::Up),
        KeyCode::Right => arrow(Arrow::Right),
        KeyCode::Down => arrow(Arrow::Down),
        KeyCode::Left => arrow(Arrow::Left),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn mouse(event: MouseEvent) -> Option<Mouse> {
    let action = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => MouseAction::Press,
        MouseEventKind::Drag(MouseButton::Left) => MouseAction::Drag,
        MouseEventKind::Up(MouseButton::Left) => MouseAction::Release,
        MouseEventKind::ScrollUp => MouseAction::Scroll(Arrow::Up),
        MouseEventKind::ScrollRight => MouseAction::Scroll(Arrow::Right),
        MouseEventKind::ScrollDown => MouseAction::Scroll(Arrow::Down),
        MouseEventKind::ScrollLeft => MouseAction::Scroll(Arrow::Left),
        _ => return None,
    };
    Some(Mouse { action, at: Position::new(event.column, event.row) })
}
