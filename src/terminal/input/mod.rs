//! Cuts the terminal's bytes into whole sequences, however the link has split or joined them.
//!
//! termina says what a sequence means. It is given one at a time because, left to a stream, it reads `Esc Esc [ A` as
//! three keys and waits for ever after `Esc ]` or a broken mouse report.

mod meaning;

use std::time::Duration;

pub(super) use self::meaning::Decoded;
use self::meaning::ESC;
use super::query;

const BEL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// How long `Esc`, `Esc ]` and `Esc P`, which may be keys, wait to become a sequence.
const ESC_WAIT: Duration = Duration::from_millis(80);
/// The silence that ends a paste or a reply whose end was lost.
const PASTE_WAIT: Duration = Duration::from_secs(3);
/// The rest of a longer paste is dropped.
const MAX_PASTE: usize = 1 << 16;
const MAX_SEQUENCE: usize = 64;

#[derive(Default)]
pub(super) struct Decoder {
    unfinished: Vec<u8>,
    last_arrival: Duration,
    /// The last bytes that came, if they could have begun a sequence and were given up as keys.
    given_up: Vec<u8>,
}

impl Decoder {
    /// With no bytes, it only lets time pass.
    pub(super) fn feed(&mut self, bytes: &[u8], now: Duration, inputs: &mut Vec<Decoded>) {
        if bytes.is_empty() {
            if self.deadline().is_some_and(|deadline| now >= deadline) {
                self.give_up(inputs);
            }
            return;
        }
        // Nobody types these at one stroke: they are the rest of a sequence that a stall cut off.
        let start = std::mem::take(&mut self.given_up);
        if !start.is_empty() && bytes.len() > 1 && is_surely_a_sequence(&[&start, &bytes[..2]].concat()) {
            self.unfinished = start;
        }
        self.last_arrival = now;
        for &byte in bytes {
            self.push(byte, inputs);
        }
    }

    /// When silence will have a meaning. After `Esc [` it has none: the rest is waited for.
    pub(super) fn deadline(&self) -> Option<Duration> {
        match self.unfinished[..] {
            [ESC] | [ESC, b']' | b'P'] => Some(self.last_arrival + ESC_WAIT),
            _ => (self.is_pasting() || query::is_reply(&self.unfinished)).then(|| self.last_arrival + PASTE_WAIT),
        }
    }

    fn is_pasting(&self) -> bool {
        self.unfinished.starts_with(PASTE_START)
    }

    fn give_up(&mut self, inputs: &mut Vec<Decoded>) {
        if self.is_pasting() {
            self.unfinished.extend(PASTE_END);
        } else if !query::is_reply(&self.unfinished) {
            self.given_up.clone_from(&self.unfinished);
        }
        self.finish(inputs);
    }

    fn push(&mut self, byte: u8, inputs: &mut Vec<Decoded>) {
        if !self.is_pasting() && !can_continue(&self.unfinished, byte) {
            self.finish(inputs);
        }
        self.unfinished.push(byte);
        if self.unfinished.len() > MAX_PASTE + PASTE_END.len() {
            self.unfinished.remove(MAX_PASTE);
        }
        if is_whole(&self.unfinished) {
            self.finish(inputs);
        }
    }

    fn finish(&mut self, inputs: &mut Vec<Decoded>) {
        match self.unfinished[..] {
            [ESC, key @ (b']' | b'P')] => inputs.extend([[ESC], [key]].iter().filter_map(|key| meaning::of(key))),
            _ => inputs.extend(meaning::of(&self.unfinished)),
        }
        self.unfinished.clear();
    }
}

fn is_surely_a_sequence(start: &[u8]) -> bool {
    matches!(start, [ESC, b'[', b'0'..=b'9' | b'<' | b'A'..=b'D', ..]) || query::is_reply(start)
}

fn can_continue(start: &[u8], byte: u8) -> bool {
    match start {
        [] => true,
        [ESC] => matches!(byte, b'[' | b'O' | b']' | b'P'),
        [ESC, kind @ (b']' | b'P')] => query::is_reply(&[ESC, *kind, byte]),
        [ESC, b']' | b'P', .., ESC] => byte == b'\\',
        [ESC, b']' | b'P', ..] if matches!(byte, ESC | BEL) => true,
        [ESC, b'[', b'M', ..] => byte >= b' ',
        [ESC, ..] => matches!(byte, b' '..=b'~') && start.len() < MAX_SEQUENCE,
        _ => matches!(byte, 0x80..=0xbf),
    }
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        _ if bytes.starts_with(PASTE_START) => bytes.ends_with(PASTE_END),
        _ if query::is_reply(bytes) => matches!(bytes, [.., BEL] | [.., ESC, b'\\']),
        // `Esc [ [ A` is F1 on the Linux console.
        [ESC] | [ESC, _] | [ESC, b'[', b'['] => false,
        // A mouse report from a terminal without the SGR form.
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // rxvt ends shifted keys with `$`.
        [ESC, .., last] => matches!(last, b'@'..=b'~' | b'$'),
        _ => !str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none()),
    }
}

#[cfg(test)]
mod tests;
