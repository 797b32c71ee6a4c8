//! Finding places, moves and statements in whatever a program printed.

mod figures;
mod line;
mod listing;
mod mention;
mod moves;
mod names;
mod no_path;
mod pairs;
mod token;
mod topic;

pub(super) use figures::{Figure, Measure, figures};
pub(super) use line::LineReader;
pub(super) use listing::{Evidence, Listing, listings};
pub(super) use mention::{Mention, Notation};
pub(super) use moves::{Move, counts};
pub(super) use names::NameIndex;
pub(crate) use no_path::no_path_error;
pub(super) use no_path::{Denial, denial};
pub(super) use pairs::{Label, Pair, stated_axes};
pub(super) use topic::LineTopic;

/// A printout as text without its colours. Bytes that are not text spoil only their own line.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // A terminal would show a lone carriage return as the start of a line.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\x1b') { anstream::adapter::strip_str(&text).to_string() } else { text }
}
