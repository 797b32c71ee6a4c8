//! Moves as letters, words and arrows.

use std::ops::Range;

use super::token::{Lexeme, Token};
use super::topic::LineTopic;
use crate::world::{Direction, World};

/// Each in the order of `Direction::ALL`.
const WORDS: [&[&str]; 2] = [
    &["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"],
    &["up", "right", "down", "left", "upright", "downright", "downleft", "upleft"],
];
const LETTERS: [[&str; 8]; 2] =
    [["N", "E", "S", "W", "NE", "SE", "SW", "NW"], ["U", "R", "D", "L", "UR", "DR", "DL", "UL"]];
const ARROWS: [&str; 2] = ["^>v<", "↑→↓←↗↘↙↖"];
/// In the order of `Direction::STRAIGHT`.
const KEYS: &str = "WDSA";

/// A move, with the numbers that stand beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::mark) struct Move {
    pub(in crate::mark) way: Direction,
    /// As in `3 right`.
    before: Option<u32>,
    /// As in `right 3`.
    after: Option<u32>,
    /// Whether a number touches it, as in `R3`.
    is_joined: bool,
}

/// The tokens of each move, and its direction.
type Ways = Vec<(Range<usize>, Direction)>;

pub(super) fn ways(tokens: &[Token], has_diagonals: bool) -> Ways {
    arrows(tokens).unwrap_or_else(|| spelled(tokens, has_diagonals))
}

/// Moves as a game's keys. `A*` and `the path was` are none.
pub(super) fn keys(tokens: &[Token]) -> Ways {
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate().filter(|&(index, _)| is_keys(tokens, index)) {
        let ways = token.text.chars().filter_map(|key| KEYS.find(key.to_ascii_uppercase()));
        found.extend(ways.map(|way| (index..index + 1, Direction::ALL[way])));
    }
    found
}

fn is_keys(tokens: &[Token], index: usize) -> bool {
    let are_keys = |token: &Token| {
        let is_in = |keys: &str| token.text.chars().all(|key| keys.contains(key));
        token.is_word() && (is_in(KEYS) || is_in("wdsa"))
    };
    let leads = |next: &Token| {
        let is_verb = tokens[index].is_one_of(&["was"]) && next.is_word();
        next.is_sign_in("*:=") || next.is_word() && !are_keys(next) || is_verb
    };
    let is_possessive = index > 1 && tokens[index - 1].is_sign_in("'’") && tokens[index - 2].is_word();
    let is_seconds = index > 0 && tokens[index - 1].lexeme == Lexeme::Figure && tokens[index - 1].text.contains('.');
    let is_prose = tokens[index].text.starts_with(char::is_lowercase)
        && tokens[..index].last().is_some_and(|last| last.is_word() && !are_keys(last) && !introduces(last));
    are_keys(&tokens[index]) && !tokens.get(index + 1).is_some_and(leads) && !is_possessive && !is_seconds && !is_prose
}

pub(super) fn with_counts(tokens: &[Token], ways: Ways) -> Vec<(Range<usize>, Move)> {
    // The index of the number next to a token, or beyond a word such as the `x` of `R x3`.
    let beside = |token: usize, step: isize, links: &[&str]| {
        let next = |index: usize| index.checked_add_signed(step).filter(|&next| next < tokens.len());
        let is_link = |index: usize| links.iter().any(|link| tokens[index].text.eq_ignore_ascii_case(link));
        let near = next(token)?;
        let at = if is_link(near) { next(near)? } else { near };
        // One of a pair is no count.
        let is_paired = next(at).is_some_and(|other| tokens[other].whole().is_some());
        Some((at, tokens[at].text.parse::<u32>().ok().filter(|_| !is_paired)?))
    };
    let counted = |(index, (span, way)): (usize, &(Range<usize>, Direction))| {
        // The letters of `DDR` share a token, and take no count.
        let is_alone = [index.wrapping_sub(1), index + 1].iter().all(|&i| ways.get(i).is_none_or(|it| it.0 != *span));
        let before = beside(span.start, -1, &["x", "×", "*", "step", "steps", "cells", "times"]).filter(|_| is_alone);
        let after = beside(span.end - 1, 1, &["x", "×", "*", "by"]).filter(|_| is_alone);
        let is_joined = before.is_some_and(|(at, _)| tokens[at].end() == tokens[span.start].offset)
            || after.is_some_and(|(at, _)| tokens[at].offset == tokens[span.end - 1].end());
        let [before, after] = [before, after].map(|number| number.map(|(_, count)| count));
        (span.clone(), Move { way: *way, before, after, is_joined })
    };
    ways.iter().enumerate().map(counted).collect()
}

/// The number that counts each move, or is its length in a number maze. The form alone decides, never the maze's walls.
pub(in crate::mark) fn counts(moves: &[Move], is_one_line: bool, world: &World) -> Vec<Option<u32>> {
    let last = moves.len() - 1;
    let is_before = moves[0].before.is_some() && moves[last].after.is_none();
    let numbers: Vec<Option<u32>> = moves.iter().map(|step| if is_before { step.before } else { step.after }).collect();
    let repeats = moves.windows(2).any(|two| two[0].way == two[1].way) && !matches!(world, World::Jumps(_));
    let rises = |first: u32| last > 0 && numbers.iter().zip(first..).all(|(&number, due)| number == Some(due));
    let number_the_steps = (rises(0) || rises(1)) && (repeats || is_before && !is_one_line);
    let are_costs = repeats && !world.has_equal_moves();
    // As in `3 R R D` and `R R D 3`.
    let is_total = last > 0 && numbers[if is_before { 1..last + 1 } else { 0..last }].iter().all(Option::is_none);
    let are_counts = moves.iter().any(|step| step.is_joined) || !(number_the_steps || are_costs || is_total);
    if are_counts { numbers } else { vec![None; moves.len()] }
}

/// Arrows also join places, so they are moves only where nothing else follows the line's label.
fn arrows(tokens: &[Token]) -> Option<Ways> {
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

fn spelled(tokens: &[Token], has_diagonals: bool) -> Ways {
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

pub(super) fn is_move(token: &Token) -> bool {
    word(token.text).is_some() || token.text.len() == 1 && letters(token.text).is_some()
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
    let is_led = match &tokens[..index] {
        [.., stem, apostrophe] if apostrophe.is_sign_in("'’") => stem.is_word() && stem.end() + 1 == token.offset,
        [.., before] if before.lexeme == Lexeme::Figure => before.text.contains('.'),
        [.., before] => is_other_word(before) && !introduces(before),
        [] => false,
    };
    let leads = tokens.get(index + 1).is_some_and(|after| is_other_word(after) || after.is_sign_in(":="));
    word(token.text).is_none() && token.text.bytes().all(|c| c.is_ascii_lowercase()) && (is_led || leads)
}

/// Whether moves may follow this word.
fn introduces(word: &Token) -> bool {
    word.is_one_of(&["is", "are", "go", "move"]) || LineTopic::of(&[*word]).is_some()
}
