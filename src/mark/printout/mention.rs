//! The places or moves that one line mentions.

use std::ops::Range;

use super::moves::{self, MoveCounts};
use super::names::NameIndex;
use super::token::Token;
use crate::mark::axes::Axes;
use crate::world::{Diagonal, Direction, Node, World};

const AXIS_NAMES: [&str; 9] = ["x", "y", "row", "col", "column", "r", "c", "i", "j"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::mark) enum Mention<'a> {
    /// Two numbers, in the order written.
    Pair(i64, i64),
    Cell(i64),
    Name(Node),
    /// What stands in a list of names, and is no node's.
    Unknown(&'a str),
    /// So many moves one way.
    Move(Direction, u32),
}

/// A mention, and the tokens that make it.
pub(super) struct Sighting<'a> {
    pub(super) mention: Mention<'a>,
    pub(super) span: Range<usize>,
}

/// One thing to look for in a printout.
#[derive(Clone, Copy)]
pub(in crate::mark) enum Notation<'a> {
    /// `numbered` takes `1 0 4` for step 1 at `0 4`, not for `1 0` at a cost of 4.
    Pairs {
        numbered: bool,
    },
    Cells,
    Names(&'a NameIndex),
    Moves {
        counts: MoveCounts,
        has_diagonals: bool,
    },
}

impl<'a> Notation<'a> {
    /// Those that write places. `names` is there for a road map. Whoever fixes the order of pairs has printed pairs.
    pub(in crate::mark) fn of_places(names: Option<&'a NameIndex>, axes: Option<Axes>) -> Vec<Self> {
        let pairs = [false, true].map(|numbered| Self::Pairs { numbered });
        let on_a_grid = || pairs.into_iter().chain(axes.is_none().then_some(Self::Cells)).collect();
        names.map_or_else(on_a_grid, |names| vec![Self::Names(names)])
    }

    pub(in crate::mark) fn of_moves(world: &World) -> Vec<Self> {
        let has_diagonals = matches!(world, World::Tiles(tiles) if tiles.diagonal() != Diagonal::Never);
        let counts: &[MoveCounts] = match world {
            World::Graph(_) => &[],
            // A number beside a jump is its length.
            World::Jumps(_) => &[MoveCounts::Ignored],
            _ => &[MoveCounts::Ignored, MoveCounts::After, MoveCounts::Before],
        };
        counts.iter().map(|&counts| Self::Moves { counts, has_diagonals }).collect()
    }

    /// Whether its mentions are bare numbers, like so much else that programs print.
    pub(super) fn is_numeric(self) -> bool {
        matches!(self, Self::Cells) || matches!(self, Self::Names(names) if names.are_numbers())
    }

    pub(super) fn sightings<'t>(self, line: &'t str, tokens: &[Token<'t>]) -> Vec<Sighting<'t>> {
        match self {
            Self::Pairs { numbered } => pairs(tokens, numbered),
            Self::Cells => {
                let cell = |(index, token): (usize, &Token)| {
                    Some(Sighting { mention: Mention::Cell(token.whole()?), span: index..index + 1 })
                };
                tokens.iter().enumerate().filter_map(cell).collect()
            }
            Self::Names(names) => {
                let sighting = |(span, node): (Range<usize>, Option<Node>)| {
                    let text = &line[tokens[span.start].offset..tokens[span.end - 1].end()];
                    Sighting { mention: node.map_or(Mention::Unknown(text), Mention::Name), span }
                };
                names.find_all(line, tokens).into_iter().map(sighting).collect()
            }
            Self::Moves { counts, has_diagonals } => {
                let sighting = |(span, way, count)| Sighting { mention: Mention::Move(way, count), span };
                let found = moves::find_all(tokens, counts, has_diagonals).into_iter().map(sighting);
                // The `r` of `r2c3` is no move right.
                found.filter(|found| joined_pair(tokens, found.span.start).is_none()).collect()
            }
        }
    }
}

/// Whether a token ends a run of numbers: `3:`, `3.` and `3)` count steps, and brackets hold one place or one list.
pub(super) fn parts_numbers(token: &Token) -> bool {
    token.whole().is_none() && (!token.is_sign() || token.is_sign_in("()[]{}:.#"))
}

fn pairs<'a>(tokens: &[Token], numbered: bool) -> Vec<Sighting<'a>> {
    let (mut found, mut run, mut index) = (Vec::new(), Vec::new(), 0);
    while index <= tokens.len() {
        if let Some(number) = tokens.get(index).and_then(Token::whole) {
            run.push((index, number));
        } else if tokens.get(index).is_none_or(parts_numbers) && !is_between_subscripts(tokens, index, run.len()) {
            let is_pair = |two: &[(usize, i64)]| tokens[two[0].0 + 1].is_sign_in(",");
            let skipped = run.len() == 3 && if is_pair(&run) == is_pair(&run[1..]) { numbered } else { !is_pair(&run) };
            let numbers = if run.len() == 3 || run.len() % 2 == 0 { &run[usize::from(skipped)..] } else { &[] };
            let sighting = |two: &[(usize, i64)]| Sighting {
                mention: Mention::Pair(two[0].1, two[1].1),
                span: two[0].0..two[1].0 + 1,
            };
            found.extend(numbers.chunks_exact(2).map(sighting));
            run.clear();
            if let Some(pair) = named_pair(tokens, index).or_else(|| joined_pair(tokens, index)) {
                index = pair.span.end - 1;
                found.push(pair);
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

/// As in `x=2, y=3` or `"row": 2, "col": 3`.
fn named_pair<'a>(tokens: &[Token], start: usize) -> Option<Sighting<'a>> {
    tokens.get(start).filter(|token| token.is_one_of(&AXIS_NAMES))?;
    let mut parts = tokens.iter().enumerate().skip(start + 1).take(12).filter(|(_, token)| !token.is_sign());
    let ((_, first), (_, name), (last, second)) = (parts.next()?, parts.next()?, parts.next()?);
    let mention = Mention::Pair(first.whole()?, second.whole()?);
    name.is_one_of(&AXIS_NAMES).then_some(Sighting { mention, span: start..last + 1 })
}

/// As in `r2c3`.
fn joined_pair<'a>(tokens: &[Token], start: usize) -> Option<Sighting<'a>> {
    let four = tokens.get(start..start + 4)?;
    let is_joined = four.windows(2).all(|two| two[0].end() == two[1].offset);
    let number = |at: usize| {
        let is_axis = is_joined && four[at].is_one_of(&AXIS_NAMES) && four[0].text != four[2].text;
        is_axis.then(|| four[at + 1].text.parse::<i32>().ok()).flatten().map(i64::from)
    };
    Some(Sighting { mention: Mention::Pair(number(0)?, number(2)?), span: start..start + 4 })
}
