//! Moves as letters, words and arrows.

use std::ops::Range;

use super::token::{Lexeme, Token};
use super::topic::LineTopic;
use crate::world::Direction;

/// Each in the order of `Direction::ALL`.
const WORDS: [&[&str]; 2] = [
    &["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"],
    &["up", "right", "down", "left", "upright", "downright", "downleft", "upleft"],
];
const LETTERS: [[&str; 8]; 2] =
    [["N", "E", "S", "W", "NE", "SE", "SW", "NW"], ["U", "R", "D", "L", "UR", "DR", "DL", "UL"]];
const ARROWS: [&str; 2] = ["^>v<", "↑→↓←↗↘↙↖"];

/// What a number beside a move means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::mark) enum MoveCounts {
    Ignored,
    /// `R3`, `right 3`.
    After,
    /// `3R`, `3 right`.
    Before,
}

/// The tokens of each move, its direction, and how many times it is made.
pub(super) fn find_all(
    tokens: &[Token],
    counts: MoveCounts,
    has_diagonals: bool,
) -> Vec<(Range<usize>, Direction, u32)> {
    let number_at = |index: usize| tokens.get(index)?.text.parse::<u16>().ok().filter(|&count| count > 0);
    let counted = |(span, way): (Range<usize>, Direction)| {
        let count = match counts {
            MoveCounts::Ignored => None,
            MoveCounts::After => number_at(span.end),
            MoveCounts::Before => number_at(span.start.wrapping_sub(1)),
        };
        (span, way, count.map_or(1, u32::from))
    };
    arrows(tokens).unwrap_or_else(|| spelled(tokens, has_diagonals)).into_iter().map(counted).collect()
}

/// Arrows also join places, so they are moves only where nothing else follows the line's label.
fn arrows(tokens: &[Token]) -> Option<Vec<(Range<usize>, Direction)>> {
    let start = tokens.iter().rposition(|token| token.is_sign_in(":")).map_or(0, |colon| colon + 1);
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate().skip(start).filter(|(_, token)| !token.is_sign_in("[],'\"")) {
        for glyph in token.text.chars() {
            let way = ARROWS.iter().find_map(|arrows| arrows.chars().position(|arrow| arrow == glyph))?;
            found.push((index..index + 1, Direction::ALL[way]));
        }
    }
    Some(found).filter(|found| !found.is_empty())
}

fn spelled(tokens: &[Token], has_diagonals: bool) -> Vec<(Range<usize>, Direction)> {
    // Alone, `SE` is two moves; in a list of single moves it is one.
    let letter_words = || tokens.iter().filter(|token| token.is_word() && letters(token.text).is_some());
    let takes_diagonals = has_diagonals || letter_words().nth(1).is_some() && letter_words().all(|t| t.text.len() <= 2);
    let (mut found, mut index) = (Vec::new(), 0);
    while let Some(token) = tokens.get(index) {
        let mut span = index..index + 1;
        let diagonal = || LETTERS.iter().find_map(|set| position(set, token.text)).filter(|_| takes_diagonals);
        if let Some((way, end)) = compound(tokens, index).filter(|_| has_diagonals) {
            span.end = end;
            found.push((span.clone(), way));
        } else if let Some(way) = word(token.text).or_else(diagonal).filter(|_| !is_in_a_sentence(tokens, index)) {
            found.push((span.clone(), way));
        } else if let Some(ways) = letters(token.text).filter(|_| !is_in_a_sentence(tokens, index)) {
            found.extend(ways.into_iter().map(|way| (span.clone(), way)));
        }
        index = span.end;
    }
    found
}

fn position(names: &[&str], text: &str) -> Option<Direction> {
    names.iter().position(|name| name.eq_ignore_ascii_case(text)).map(|index| Direction::ALL[index])
}

fn word(text: &str) -> Option<Direction> {
    WORDS.iter().find_map(|names| position(names, text))
}

/// `north-east`, `UP_LEFT` or `SouthWest`, and the token after it.
fn compound(tokens: &[Token], index: usize) -> Option<(Direction, usize)> {
    let last = index + 1 + usize::from(tokens.get(index + 1)?.is_sign_in("-_"));
    let (first, second) = (&tokens[index], tokens.get(last)?);
    let is_joined = second.offset - first.end() == last - index - 1;
    Some((word(&format!("{}{}", first.text, second.text)).filter(|_| is_joined)?, last + 1))
}

/// A word that is all `NESW` or all `UDLR`, in one case.
fn letters(text: &str) -> Option<Vec<Direction>> {
    let is_one_case = text.bytes().all(|c| c.is_ascii_uppercase()) || text.bytes().all(|c| c.is_ascii_lowercase());
    let read = |set: &[&str; 8]| (0..text.len()).map(|index| position(&set[..4], &text[index..=index])).collect();
    LETTERS.iter().filter(|_| is_one_case).find_map(read)
}

/// Whether small letters are a word such as `we` or `seen`, or the `s` of `it's` or of `0.2 s`.
fn is_in_a_sentence(tokens: &[Token], index: usize) -> bool {
    let token = &tokens[index];
    let is_other_word = |other: &Token| other.is_word() && word(other.text).is_none() && letters(other.text).is_none();
    let introduces =
        |other: &Token| other.is_one_of(&["is", "are", "go", "move"]) || LineTopic::of(&[*other]).is_some();
    let is_led = match &tokens[..index] {
        [.., stem, apostrophe] if apostrophe.is_sign_in("'’") => stem.is_word() && stem.end() + 1 == token.offset,
        [.., before] if before.lexeme == Lexeme::Figure => before.text.contains('.'),
        [.., before] => is_other_word(before) && !introduces(before),
        [] => false,
    };
    let leads = tokens.get(index + 1).is_some_and(|after| is_other_word(after) || after.is_sign_in(":="));
    word(token.text).is_none() && token.text.bytes().all(|c| c.is_ascii_lowercase()) && (is_led || leads)
}
