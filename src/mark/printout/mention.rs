//! The places or moves that one line mentions.

use std::ops::Range;

use super::moves::{self, Move};
use super::names::NameIndex;
use super::pairs::{self, Pair};
use super::token::Token;
use crate::mark::terms::{Habits, Style};
use crate::world::{Diagonal, Node, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::mark) enum Mention<'a> {
    Pair(Pair),
    Cell(i64),
    Name(Node),
    /// What stands in a list of names, and is no node's.
    Unknown(&'a str),
    Move(Move),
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
        has_diagonals: bool,
    },
    Keys,
}

impl<'a> Notation<'a> {
    /// Those that write places. `names` is there for a road map. Whoever fixes the order of pairs has printed pairs.
    pub(in crate::mark) fn of_places(names: Option<&'a NameIndex>, habits: Habits) -> Vec<Self> {
        let pairs = [false, true].map(|numbered| Self::Pairs { numbered });
        match (names, habits.style, habits.axes) {
            (_, Some(Style::Length), _) => Vec::new(),
            (Some(names), ..) => vec![Self::Names(names)],
            (_, Some(Style::Pairs { .. }), _) | (_, None, Some(_)) => pairs.to_vec(),
            (_, Some(Style::Cells), _) => vec![Self::Cells],
            (_, None, None) => [&pairs[..], &[Self::Cells]].concat(),
            _ => Vec::new(),
        }
    }

    pub(in crate::mark) fn of_moves(world: &World) -> Self {
        Self::Moves { has_diagonals: matches!(world, World::Tiles(tiles) if tiles.diagonal() != Diagonal::Never) }
    }

    /// Whether its mentions are bare numbers, like so much else that programs print.
    pub(super) fn is_numeric(self) -> bool {
        matches!(self, Self::Cells) || matches!(self, Self::Names(names) if names.are_numbers())
    }

    pub(super) fn sightings<'t>(self, line: &'t str, tokens: &[Token<'t>]) -> Vec<Sighting<'t>> {
        let of_moves = |ways| {
            let found = moves::with_counts(tokens, ways).into_iter();
            // The `r` of `r2c3` is no move right.
            let found = found.filter(|(span, _)| pairs::joined(tokens, span.start).is_none());
            found.map(|(span, step)| Sighting { mention: Mention::Move(step), span }).collect()
        };
        match self {
            Self::Pairs { numbered } => {
                let sighting = |(span, pair)| Sighting { mention: Mention::Pair(pair), span };
                pairs::find_all(tokens, numbered).into_iter().map(sighting).collect()
            }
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
            Self::Moves { has_diagonals } => of_moves(moves::ways(tokens, has_diagonals)),
            Self::Keys => of_moves(moves::keys(tokens)),
        }
    }
}
