//! What is settled before an answer is marked: how it is written, and what will do.

/// The order of the two numbers of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axes {
    ColumnFirst,
    RowFirst,
}

impl Axes {
    pub(crate) const BOTH: [Self; 2] = [Self::ColumnFirst, Self::RowFirst];

    /// Turns a pair as written into x and y, or back.
    pub(super) fn turn(self, (first, second): (i64, i64)) -> (i64, i64) {
        if self == Self::ColumnFirst { (first, second) } else { (second, first) }
    }
}

/// One way to print an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// `origin` is the number of the first row and column: 0 or 1.
    Pairs {
        axes: Axes,
        origin: i64,
    },
    Cells,
    Names,
    Moves,
    /// Moves as the keys W, A, S and D.
    Keys,
    Drawing,
    /// A length, and no path.
    Length,
}

impl Style {
    /// The value of `--places` that asks for it.
    pub(crate) fn flag(self) -> &'static str {
        match self {
            Self::Pairs { axes: Axes::ColumnFirst, .. } => "xy",
            Self::Pairs { axes: Axes::RowFirst, .. } => "rc",
            Self::Cells => "cells",
            Self::Names => "names",
            Self::Moves => "moves",
            Self::Keys => "wasd",
            Self::Drawing => "drawing",
            Self::Length => "length",
        }
    }

    pub(super) fn describe(self) -> String {
        let noun = match self {
            Self::Pairs { axes: Axes::ColumnFirst, .. } => "(x, y) pairs",
            Self::Pairs { axes: Axes::RowFirst, .. } => "(row, column) pairs",
            Self::Cells => "cell numbers",
            Self::Names => "names",
            Self::Moves => "moves",
            Self::Keys => "WASD keys",
            Self::Drawing => "a drawing",
            Self::Length => "a length",
        };
        format!("{noun}{}", if self.counts_from_one() { " counted from 1" } else { "" })
    }

    pub(super) fn counts_from_one(self) -> bool {
        matches!(self, Self::Pairs { origin: 1, .. })
    }
}

/// What is known of the way that a program prints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Habits {
    /// The only style that is read.
    pub(crate) style: Option<Style>,
    /// The order of any pairs.
    pub(crate) axes: Option<Axes>,
    /// Whether it prints its input before its answer.
    pub(crate) echoes: Option<bool>,
}

impl Habits {
    pub(super) fn allow(self, style: Style) -> bool {
        self.style.is_none_or(|only| only == style)
    }
}

/// Which answers are right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Accept {
    #[default]
    Shortest,
    /// Any legal path from the start to a goal.
    Legal,
    /// A shortest path, or only its cost.
    Cost,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Terms<'a> {
    pub(crate) habits: Habits,
    pub(crate) accept: Accept,
    /// The maze as the program was given it; empty if that is not known.
    pub(crate) input: &'a str,
}
