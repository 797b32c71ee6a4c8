use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use ratatui::layout::Position;

use super::*;
use crate::terminal::{Arrow, Key, Mouse, MouseAction};
use crate::terminal::{Event, Property};

const LATER: Duration = Duration::from_secs(10);

fn key(key: Key) -> Decoded {
    Decoded::Event(Event::Key(key))
}

fn mouse(action: MouseAction, x: u16, y: u16) -> Decoded {
    Decoded::Event(Event::Mouse(Mouse { action, at: Position::new(x, y) }))
}

fn paste(text: &str) -> Decoded {
    Decoded::Event(Event::Paste(text.to_owned()))
}

/// Feeds the pieces with a gap after each, and then lets much time pass.
fn decode<'a>(pieces: impl IntoIterator<Item = &'a [u8]>, gap: Duration) -> Vec<Decoded> {
    let (mut decoder, mut inputs, mut now) = (Decoder::default(), Vec::new(), Duration::ZERO);
    for piece in pieces {
        decoder.feed(piece, now, &mut inputs);
        now += gap;
        decoder.feed(&[], now, &mut inputs);
    }
    decoder.feed(&[], now + LATER, &mut inputs);
    inputs
}

fn decode_whole(text: &str) -> Vec<Decoded> {
    decode([text.as_bytes()], Duration::ZERO)
}

/// Sequences as terminals send them, and what each must give.
fn vocabulary() -> Vec<(&'static str, Option<Decoded>)> {
    let meanings: Vec<(&[&str], _)> = vec![
        (&["r"], key(Key::Char('r'))),
        (&["R"], key(Key::Char('R'))),
        (&["迷"], key(Key::Char('迷'))),
        (&["\x03"], key(Key::Ctrl('c'))),
        (&["\r", "\n", "\x1bOM"], key(Key::Enter)),
        (&["\x7f", "\x08"], key(Key::Backspace)),
        (&["\t"], key(Key::Tab)),
        (&["\x1b[Z"], key(Key::BackTab)),
        (&["\x1b[3~"], key(Key::Delete)),
        (&["\x1b[A", "\x1bOA", "\x1b[1;5A", "\x1bOa"], key(Key::Arrow(Arrow::Up))),
        (&["\x1b[1;2C", "\x1b[c", "\x1bO2C"], key(Key::Shift(Arrow::Right))),
        (&["\x1b[1;2B", "\x1b[b"], key(Key::Shift(Arrow::Down))),
        (&["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x1b[1;2H", "\x1b[7$"], key(Key::Home)),
        (&["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x1b[8^", "\x1bOw"], key(Key::End)),
        (&["\x1b[5~"], key(Key::PageUp)),
        (&["\x1b[6~"], key(Key::PageDown)),
        (&["\x1bOx"], key(Key::Char('8'))),
        (&["\x1bOk"], key(Key::Char('+'))),
        (&["\x1b[<0;300;2M"], mouse(MouseAction::Press, 299, 1)),
        (&["\x1b[<32;5;2M", "\x1b[M@%\""], mouse(MouseAction::Drag, 4, 1)),
        (&["\x1b[<0;5;2m"], mouse(MouseAction::Release, 4, 1)),
        (&["\x1b[<65;1;1M"], mouse(MouseAction::Scroll(Arrow::Down), 0, 0)),
        (&["\x1b[200~q\x1b[A é\x1b[201~"], paste("q\x1b[A é")),
        (&["\x1b[3;12R"], Decoded::CursorAt(Position::new(11, 2))),
        (&["\x1b[1;2R"], Decoded::CursorAt(Position::new(1, 0))),
        (
            &["\x1b]11;rgb:ffff/f6f6/0000\x1b\\", "\x1b]11;rgb:ff/f6/00\x07"],
            Decoded::Property(Property::Background([255, 246, 0])),
        ),
        // xterm's, kitty's and mintty's forms of the colour that was set, and then terminfo's `RGB` and `Tc`.
        (
            &[
                "\x1bP1$r0;48:2::1:2:3m\x1b\\",
                "\x1bP1$r0;48:2:1:2:3m\x1b\\",
                "\x1bP1$r48;2;1;2;3m\x1b\\",
                "\x1bP1+r524742=38\x1b\\",
                "\x1bP1+r5463\x1b\\",
            ],
            Decoded::Property(Property::TrueColour),
        ),
        (&["\x1bP1$r0m\x1b\\", "\x1bP1$r0;48;5;16m\x1b\\"], Decoded::StyleReport),
    ];
    // F3 three ways, F5, the keypad's 5, focus, the right button, bare motion, a reply that nobody asked for, and three
    // denials of 24-bit colour.
    let ignored = [
        "\x1bOR",
        "\x1b[[C",
        "\x1b[13~",
        "\x1b[15~",
        "\x1b[E",
        "\x1b[I",
        "\x1b[<2;1;1M",
        "\x1b[<35;1;1M",
        "\x1b[?62;22c",
        "\x1bP0$r\x1b\\",
        "\x1bP0+r5463\x1b\\",
        "\x1bP1+r524742=2D31\x1b\\",
    ];
    let meant =
        meanings.into_iter().flat_map(|(forms, input)| forms.iter().map(move |&form| (form, Some(input.clone()))));
    meant.chain(ignored.map(|form| (form, None))).collect()
}

#[test]
fn each_sequence_has_its_meaning() {
    for (form, meaning) in vocabulary() {
        assert_eq!(decode_whole(form), Vec::from_iter(meaning), "{form:?}");
    }
}

#[test]
fn a_lone_esc_is_held_briefly() {
    let (mut decoder, mut inputs) = (Decoder::default(), Vec::new());
    decoder.feed(b"\x1b", LATER, &mut inputs);
    assert_eq!((inputs.len(), decoder.deadline()), (0, Some(LATER + ESC_WAIT)));
    decoder.feed(b"", LATER + ESC_WAIT, &mut inputs);
    assert_eq!((inputs, decoder.deadline()), (vec![key(Key::Esc)], None));
}

#[test]
fn esc_and_what_follows_it_closely_both_count() {
    for next in ["q", "]", "P", "é", "\r", "\x1b", "\x1b[A", "\x1b[2;1R"] {
        assert_eq!(
            decode_whole(&format!("\x1b{next}")),
            [vec![key(Key::Esc)], decode_whole(next)].concat(),
            "{next:?}"
        );
    }
}

#[test]
fn a_stall_inside_a_sequence_types_no_keys() {
    let reply = Decoded::CursorAt(Position::new(6, 2));
    assert_eq!(decode([&b"\x1b["[..], b"3;", b"7R"], LATER), std::slice::from_ref(&reply));
    assert_eq!(decode([&b"\x1b"[..], b"[3;7R"], LATER), [key(Key::Esc), reply]);
    assert_eq!(decode([&b"\x1b"[..], b"[", b"3"], LATER), [Key::Esc, Key::Char('['), Key::Char('3')].map(key));
}

#[test]
fn a_stall_inside_an_answer_loses_nothing_and_types_none_of_its_text() {
    let answer = b"\x1b]11;rgb:00/00/00\x1b\\";
    for cut in 1..answer.len() {
        let inputs = decode([&answer[..cut], &answer[cut..]], ESC_WAIT * 2);
        let keys = if cut <= 2 { cut } else { 0 };
        assert_eq!(inputs[keys..], [Decoded::Property(Property::Background([0; 3]))], "{cut}");
    }
}

#[test]
fn a_paste_is_bounded_and_need_not_end() {
    let long = "x".repeat(2 * MAX_PASTE);
    let kept = &long[..MAX_PASTE - PASTE_START.len()];
    assert_eq!(decode_whole(&format!("\x1b[200~{long}\x1b[201~q")), [paste(kept), key(Key::Char('q'))]);
    assert_eq!(decode([&b"\x1b[200~cut"[..], b"q"], LATER), [paste("cut"), key(Key::Char('q'))]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_burst_means_the_same_however_it_is_cut(
        burst in prop::collection::vec(prop::sample::select(vocabulary()), 0..40),
        piece in 1..20_usize,
    ) {
        let (text, meanings): (String, Vec<_>) = burst.into_iter().unzip();
        let meanings: Vec<_> = meanings.into_iter().flatten().collect();
        prop_assert_eq!(decode(text.as_bytes().chunks(piece), ESC_WAIT / 2), meanings);
    }

    #[test]
    fn ctrl_c_gets_through_after_any_noise(
        noise in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"\x1b\x1b[[]PO<;?>M~uRy012"[..])], 0..30),
    ) {
        prop_assert_eq!(decode([&noise[..], b"\x03"], LATER).pop(), Some(key(Key::Ctrl('c'))));
    }
}
