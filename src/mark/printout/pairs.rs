//! Pairs of numbers, and what a printout says of their order.

use std::ops::Range;

use super::token::{Token, tokens};
use crate::mark::terms::Axes;

const ROWS: [&str; 2] = ["row", "r"];
const COLUMNS: [&str; 3] = ["col", "column", "c"];
const OTHER_AXES: [&str; 4] = ["x", "y", "i", "j"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::mark) struct Pair {
    /// In the order written.
    pub(in crate::mark) numbers: (i64, i64),
    pub(in crate::mark) label: Option<Label>,
    /// As in `3,2,under`, the lower cell of a crossing.
    pub(in crate::mark) is_under: bool,
}

/// The order that the names of a pair's numbers give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::mark) enum Label {
    RowAndColumn(Axes),
    /// Many programs call the row x, so the user may overrule this one.
    XAndY(Axes),
}

impl Label {
    fn of(first: &Token, second: &Token) -> Option<Self> {
        let are = |one: &[&str], other: &[&str]| first.is_one_of(one) && second.is_one_of(other);
        match () {
            () if are(&ROWS, &COLUMNS) => Some(Self::RowAndColumn(Axes::RowFirst)),
            () if are(&COLUMNS, &ROWS) => Some(Self::RowAndColumn(Axes::ColumnFirst)),
            () if are(&["x"], &["y"]) => Some(Self::XAndY(Axes::ColumnFirst)),
            () if are(&["y"], &["x"]) => Some(Self::XAndY(Axes::RowFirst)),
            () => None,
        }
    }

    pub(in crate::mark) fn axes(self) -> Axes {
        let (Self::RowAndColumn(axes) | Self::XAndY(axes)) = self;
        axes
    }
}

/// The order that a heading gives, such as `Path (row, col):` or `step x y`.
pub(in crate::mark) fn stated_axes(line: &str) -> Option<Axes> {
    let head = &line[..line.char_indices().nth(200).map_or(line.len(), |(end, _)| end)];
    let parts: Vec<Token> = tokens(head).into_iter().filter(|token| !token.is_sign()).collect();
    parts.windows(2).find_map(|two| Label::of(&two[0], &two[1])).map(Label::axes)
}

/// Whether a token ends a run of numbers: `3:`, `3.` and `3)` count steps, and brackets hold one place or one list.
pub(super) fn parts_numbers(token: &Token) -> bool {
    token.whole().is_none() && (!token.is_sign() || token.is_sign_in("()[]{}:.#"))
}

/// Each pair in a line, with its tokens.
pub(super) fn find_all(tokens: &[Token], numbered: bool) -> Vec<(Range<usize>, Pair)> {
    let (mut found, mut run, mut index) = (Vec::new(), Vec::new(), 0);
    while index <= tokens.len() {
        if let Some(number) = tokens.get(index).and_then(Token::whole) {
            run.push((index, number));
        } else if tokens.get(index).is_none_or(parts_numbers) && !is_between_subscripts(tokens, index, run.len()) {
            let is_pair = |two: &[(usize, i64)]| tokens[two[0].0 + 1].is_sign_in(",");
            let skipped = run.len() == 3 && if is_pair(&run) == is_pair(&run[1..]) { numbered } else { !is_pair(&run) };
            let numbers = if run.len() == 3 || run.len() % 2 == 0 { &run[usize::from(skipped)..] } else { &[] };
            found.extend(numbers.chunks_exact(2).map(|two| {
                let after = &tokens[two[1].0 + 1..];
                let is_under = matches!(after, [comma, word, ..] if comma.text == "," && word.text == "under");
                let span = two[0].0..two[1].0 + if is_under { 3 } else { 1 };
                (span, Pair { numbers: (two[0].1, two[1].1), label: None, is_under })
            }));
            run.clear();
            if let Some((span, pair)) = named(tokens, index).or_else(|| joined(tokens, index)) {
                index = span.end - 1;
                found.push((span, pair));
            }
        }
        index += 1;
    }
    found
}

/// Whether this is either middle bracket of `[2][3]`, with so many numbers before it.
fn is_between_subscripts(tokens: &[Token], index: usize, numbers: usize) -> bool {
    let is_sign = |at: usize, sign: &str| tokens.get(at).is_some_and(|token| token.text == sign);
    let is_middle = |first: usize| is_sign(first, "]") && is_sign(first + 1, "[");
    numbers == 1 && (is_middle(index) || is_middle(index - 1))
}

fn is_axis(token: &Token) -> bool {
    token.is_one_of(&ROWS) || token.is_one_of(&COLUMNS) || token.is_one_of(&OTHER_AXES)
}

/// As in `x=2, y=3` or `"row": 2, "col": 3`.
fn named(tokens: &[Token], start: usize) -> Option<(Range<usize>, Pair)> {
    let name = tokens.get(start).filter(|token| is_axis(token))?;
    let mut parts = tokens.iter().enumerate().skip(start + 1).take(12).filter(|(_, token)| !token.is_sign());
    let ((_, first), (_, other), (last, second)) = (parts.next()?, parts.next()?, parts.next()?);
    let pair = Pair { numbers: (first.whole()?, second.whole()?), label: Label::of(name, other), is_under: false };
    is_axis(other).then_some((start..last + 1, pair))
}

/// As in `r2c3`.
pub(super) fn joined(tokens: &[Token], start: usize) -> Option<(Range<usize>, Pair)> {
    let four = tokens.get(start..start + 4)?;
    let is_joined = four.windows(2).all(|two| two[0].end() == two[1].offset) && four[0].text != four[2].text;
    let number = |at: usize| {
        (is_joined && is_axis(&four[at])).then(|| four[at + 1].text.parse::<i32>().ok()).flatten().map(i64::from)
    };
    let numbers = (number(0)?, number(2)?);
    Some((start..start + 4, Pair { numbers, label: Label::of(&four[0], &four[2]), is_under: false }))
}
