//! The costs and lengths that a printout states.

use super::token::{Token, tokens};
use super::topic::LineTopic;

/// Each measure with the words that name it, before or after its number.
const MEASURES: [(Measure, &[&str]); 5] = [
    (Measure::Cost, &["cost", "costs", "weight"]),
    (Measure::Distance, &["distance", "dist", "km", "miles"]),
    (Measure::Length, &["length", "len", "moves", "move", "hops", "jumps", "long"]),
    (Measure::Steps, &["steps", "step"]),
    (Measure::Places, &["cells", "nodes", "squares", "tiles", "edges"]),
];
/// A figure near one of these is about the search or the maze.
const OTHER_STEMS: [&str; 31] = [
    "time",
    "elaps",
    "memory",
    "space",
    "iterat",
    "generat",
    "heurist",
    "estimat",
    "manhattan",
    "euclid",
    "straight",
    "linear",
    "max",
    "limit",
    "average",
    "tried",
    "attempt",
    "consider",
    "check",
    "backtr",
    "wrong",
    "size",
    "width",
    "height",
    "row",
    "col",
    "seed",
    "version",
    "recurs",
    "examin",
    "evaluat",
];
const TIME_UNITS: [&str; 10] = ["s", "ms", "ns", "us", "µs", "sec", "secs", "seconds", "milliseconds", "microseconds"];
const TOTALS: [&str; 8] = ["total", "path", "route", "solution", "final", "shortest", "minimum", "optimal"];

/// What a figure is said to measure, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::mark) enum Measure {
    Cost,
    Distance,
    Length,
    /// Perhaps those of the search.
    Steps,
    Places,
    /// It has a label that names no measure, as in `Answer: 7`.
    Unnamed,
    /// It is all that there is on its line.
    Bare,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::mark) struct Figure {
    pub(in crate::mark) measure: Measure,
    pub(in crate::mark) value: f64,
    /// What its last digit is worth.
    precision: f64,
    /// Whether it is said to be of the whole path.
    pub(in crate::mark) is_total: bool,
    /// Counted from 1.
    pub(in crate::mark) line: usize,
}

impl Figure {
    /// Whether it is this value, rounded or cut short, or within the share `slack` of it.
    pub(in crate::mark) fn is(&self, value: f64, slack: f64) -> bool {
        let noise = if value.fract() == 0.0 { 0.0 } else { 1e-6 };
        (self.value - value).abs() < (self.precision * 0.999).max(value * slack.max(noise))
    }
}

pub(in crate::mark) fn figures(text: &str) -> Vec<Figure> {
    let mut found = Vec::new();
    for (text, line) in text.lines().zip(1..).filter(|(text, _)| text.contains(|c: char| c.is_ascii_digit())) {
        let tokens = tokens(text);
        // Where the words begin that speak of the next number, and how many brackets are open.
        let (mut clause, mut depth, mut index) = (0, 0, 0);
        while let Some(token) = tokens.get(index) {
            depth += i32::from(token.is_sign_in("([")) - i32::from(token.is_sign_in(")]"));
            let (figure, end) = number(&tokens, index).map_or((None, index + 1), |(digits, end)| {
                (figure(&digits, &tokens[clause.max(index.saturating_sub(24))..index], &tokens[end..], line), end)
            });
            if figure.is_some() || depth <= 0 && token.is_sign_in(",;|") {
                clause = end + usize::from(figure.is_some() && tokens.get(end).and_then(measure).is_some());
            }
            let is_bare = index == 0 && end == tokens.len();
            found.extend(figure.filter(|figure| figure.measure != Measure::Bare || is_bare));
            index = end.max(clause);
        }
    }
    found
}

/// The digits of the number that begins here, without the commas of `1,234`, and the token after it.
fn number(tokens: &[Token], start: usize) -> Option<(String, usize)> {
    let first = tokens[start];
    let is_in_a_word = start > 0 && tokens[start - 1].is_word() && tokens[start - 1].end() == first.offset;
    if !first.text.starts_with(|c: char| c.is_ascii_digit()) || is_in_a_word {
        return None;
    }
    let (mut digits, mut end) = (first.text.to_owned(), start + 1);
    while let [comma, group, ..] = &tokens[end..]
        && comma.text == ","
        && group.offset == tokens[end - 1].end() + 1
        && group.text.bytes().take_while(u8::is_ascii_digit).count() == 3
    {
        digits += group.text;
        end += 2;
    }
    Some((digits, end))
}

fn measure(token: &Token) -> Option<Measure> {
    MEASURES.iter().find(|(_, names)| token.is_one_of(names)).map(|row| row.0)
}

/// A number as a figure, given the rest of its clause before it and the rest of its line after it.
fn figure(digits: &str, before: &[Token], after: &[Token], line: usize) -> Option<Figure> {
    let is_link = |token: &Token| token.is_sign_in(":=\"'") || token.is_one_of(&["is", "of", "was", "takes"]);
    let label = &before[..before.iter().rposition(|token| !is_link(token)).map_or(0, |last| last + 1)];
    let is_linked = label.len() < before.len();
    let is_total = label.iter().any(|token| token.is_one_of(&TOTALS));
    // The `moves` of `cost 6 moves: 3` belongs to the next number.
    let unit = after.first().and_then(measure).filter(|_| !after.get(1).is_some_and(|next| next.is_sign_in("=")));
    let key = match label.last() {
        // `Step 3` and `move 3` count the steps.
        Some(last) if last.is_one_of(&["step", "move"]) => None,
        _ if is_linked => label.iter().rev().find_map(measure),
        last => last.and_then(measure),
    };
    let measure = match (key, unit) {
        (Some(key), Some(unit)) => key.min(unit),
        (None, Some(unit)) => unit,
        (Some(key), None) => key,
        (None, None) if is_linked && !label.is_empty() => Measure::Unnamed,
        (None, None) if before.is_empty() => Measure::Bare,
        (None, None) => return None,
    };

    let rest = &after[usize::from(unit.is_some())..];
    let is_in_a_list = rest.iter().find(|next| !next.is_sign_in(",->→")).is_some_and(|next| next.whole().is_some())
        || rest.first().is_some_and(|next| next.is_sign_in("/%") || super::moves::is_move(next));
    let is_elsewhere = |token: &Token| token.has_stem(&OTHER_STEMS);
    let is_search = |words: &[Token]| LineTopic::of(words).is_some_and(|topic| topic != LineTopic::Path);
    let words_after = &rest[..rest.iter().take(3).take_while(|token| token.is_word()).count()];
    // As in `search cost` and `maze length`.
    let is_qualified =
        |two: &[Token]| two[0].is_one_of(&["search", "maze", "grid"]) && self::measure(&two[1]).is_some();
    let is_another = label.iter().any(is_elsewhere)
        || is_search(label)
        || label.windows(2).any(is_qualified)
        || rest.first().is_some_and(|next| next.is_one_of(&TIME_UNITS))
        || unit.is_some() && (is_search(words_after) || words_after.iter().any(is_elsewhere))
        || measure == Measure::Places && !is_total;
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let value = digits.parse().ok().filter(|_| !is_in_a_list && !is_another)?;
    Some(Figure { measure, value, precision: 0.1f64.powi(decimals as i32), is_total, line })
}
