//! What every reader asks of its lines.

use crate::words;

/// How far down a file its signature may stand, below a title or comments.
const HEAD_LINES: usize = 500;
const HEAD_BYTES: usize = 1 << 20;

/// Whether a blank line follows each of several lines, as when CR CR LF has been read as two line ends.
pub(super) fn is_double_spaced(text: &str) -> bool {
    let is_in_turn = |(index, line): (usize, &str)| line.trim_matches(' ').is_empty() == (index % 2 == 1);
    lines(text).nth(4).is_some() && lines(text).enumerate().all(is_in_turn)
}

/// Like `char::is_alphabetic`, which is slow for the lines and blocks that most of a drawing is made of.
#[inline]
pub(super) fn is_letter(c: char) -> bool {
    !('─'..='◿').contains(&c) && c.is_alphabetic()
}

/// Whether three letters stand together somewhere.
pub(super) fn has_long_word(line: &str) -> bool {
    line.split(|c| !is_letter(c)).any(|word| word.chars().nth(2).is_some())
}

/// Whether a line has only spaces, `+-|_` and box drawing, as nearly every line of a large drawing does.
/// It tests bytes without stopping early, so that the compiler can test many at once.
pub(super) fn is_bare(line: &str) -> bool {
    let is_fine = |byte: u8, next: u8| {
        let begins_box = (byte == 0xe2) & (next & 0xfe == 0x94);
        let is_ascii_line = (byte == b'+') | (byte == b'-') | (byte == b'|') | (byte == b'_');
        (byte == b' ') | is_ascii_line | begins_box | (byte & 0xc0 == 0x80)
    };
    let bytes = line.as_bytes();
    bytes.last().is_none_or(|&last| {
        is_fine(last, 0) && bytes.iter().zip(&bytes[1..]).fold(true, |all, (&byte, &next)| all & is_fine(byte, next))
    })
}

pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split('\n').map(|line| line.trim_end_matches('\r'))
}

/// The lines that are not blank, trimmed.
pub(super) fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split('\n').map(str::trim).filter(|line| !line.is_empty())
}

/// The first lines that are not blank, trimmed.
pub(super) fn head(text: &str) -> impl Iterator<Item = &str> + Clone {
    // JSON and XML may be one vast line, which every format would otherwise scan to its end.
    let end = if text.starts_with("{\"") || text.starts_with("<?xml") { HEAD_BYTES } else { text.len() };
    let head = (end..text.len()).find_map(|end| text.get(..end)).unwrap_or(text);
    filled_lines(head).take(HEAD_LINES)
}

/// Each character, with the slice that holds it.
pub(super) fn glyphs(line: &str) -> impl Iterator<Item = (char, &str)> + Clone {
    line.char_indices().map(|(index, c)| (c, &line[index..index + c.len_utf8()]))
}

/// Where a slice of `text` begins.
pub(super) fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// All of `text` that follows a slice of it.
pub(super) fn after<'a>(text: &'a str, piece: &str) -> &'a str {
    &text[offset(text, piece) + piece.len()..]
}

/// All of `text` from one slice of it to another, both included.
pub(super) fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// All of `text` above the line where a slice of it begins, and all below the line where that ends.
pub(super) fn lines_around<'a>(text: &'a str, piece: &str) -> (&'a str, &'a str) {
    let (before, rest) = (&text[..offset(text, piece)], after(text, piece.trim_end()));
    (&before[..before.rfind('\n').unwrap_or(0)], &rest[rest.find('\n').unwrap_or(rest.len())..])
}

/// Whether a line is empty, or as empty as a spreadsheet or DOS leaves one.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '\x1a'))
}

/// The first word, and the rest, trimmed.
pub(super) fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    (word, rest.trim())
}

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("```")
}

/// The `|---|---|` under the headings of a Markdown table, or the `---+---` under those of psql.
pub(super) fn is_table_rule(line: &str) -> bool {
    let is_drawn_with = |glyphs: &str| line.chars().all(|c| glyphs.contains(c));
    line.trim_start().starts_with('|') && line.contains("--") && is_drawn_with("|-: ")
        || line.trim_start().starts_with('-') && line.contains("-+-") && is_drawn_with("-+ ")
}

/// A user's text as a message shows it.
pub(super) fn quoted(piece: &str) -> String {
    quoted_up_to(piece, 24)
}

pub(super) fn quoted_up_to(piece: &str, longest: usize) -> String {
    let end = piece.char_indices().nth(longest).map_or(piece.len(), |(index, _)| index);
    format!("\"{}{}\"", words::printable(&piece[..end].replace('\t', " ")), if end < piece.len() { "..." } else { "" })
}

/// The first few of some names, as in `"a", "b" and 7 more`.
pub(super) fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut names = names.into_iter();
    let first = names.by_ref().take(8).map(|name| quoted(name.as_ref())).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => first,
        more => format!("{first} and {} more", words::grouped(more as u64)),
    }
}

/// Where in `json` an error is, and its cause.
pub(super) fn json_error<'a>(json: &'a str, error: &serde_json::Error) -> (&'a str, String) {
    let line = json.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let place = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
    // The library's message repeats the place, and may quote any amount of the file.
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    (place, cause.rfind(", expected ").map_or(cause, |expected| &cause[expected + 2..]).to_owned())
}

/// A key or a heading, without its case, spaces and punctuation.
pub(super) fn folded(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Splits at each character that `is_separator` accepts, except between double quotes.
pub(super) fn split_unquoted(line: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |c| {
        is_quoted ^= c == '"';
        !is_quoted && is_separator(c)
    })
}
