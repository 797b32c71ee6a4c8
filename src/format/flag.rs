//! The flags that choose between the readings of a file.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::text;
use crate::words;

/// One way to read a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    /// A phrase such as `0 is a wall`.
    pub(crate) meaning: String,
    /// What to add to the options that the file was refused with.
    pub(crate) flags: Vec<Flag>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flag {
    As(&'static str),
    Lines(LineRange),
    Columns(String),
    Wall(String),
    Directed,
    Undirected,
    From(String),
    To(String),
}

impl Flag {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::As(_) => "--as",
            Self::Lines(_) => "--lines",
            Self::Columns(_) => "--columns",
            Self::Wall(_) => "--wall",
            Self::Directed => "--directed",
            Self::Undirected => "--undirected",
            Self::From(_) => "--from",
            Self::To(_) => "--to",
        }
    }

    /// Whether a message can show it as it must be typed.
    pub(super) fn is_printable(&self) -> bool {
        match self {
            Self::Wall(text) | Self::From(text) | Self::To(text) => words::printable(text) == *text,
            _ => true,
        }
    }

    /// Several flags, as a shell takes them.
    pub(crate) fn typed(flags: &[Self]) -> String {
        flags.iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = match self {
            Self::Directed | Self::Undirected => return formatter.write_str(self.name()),
            Self::As(format) => (*format).to_owned(),
            Self::Lines(range) => range.to_string(),
            Self::Columns(text) | Self::Wall(text) | Self::From(text) | Self::To(text) => words::printable(text),
        };
        // After a space, a value that begins with a dash would be taken for another flag.
        let joint = if value.starts_with('-') { '=' } else { ' ' };
        if value.chars().all(|c| c.is_alphanumeric() || ",.-_+@%".contains(c)) {
            write!(formatter, "{}{joint}{value}", self.name())
        } else {
            write!(formatter, "{}{joint}'{}'", self.name(), value.replace('\'', r"'\''"))
        }
    }
}

/// Lines counted from 1, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineRange {
    pub(super) first: usize,
    /// None for the end of the file.
    pub(super) last: Option<usize>,
}

impl LineRange {
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn lines(self) -> RangeInclusive<usize> {
        self.first..=self.last.unwrap_or(usize::MAX)
    }

    /// The lines that hold `piece`, a slice of `text`.
    pub(super) fn of(text: &str, piece: &str) -> Self {
        let first = text[..text::offset(text, piece)].matches('\n').count() + 1;
        Self { first, last: Some(first + piece.trim_end().matches('\n').count()) }
    }

    /// None if the text ends above these lines.
    pub(super) fn cut(self, text: &str) -> Option<&str> {
        let mut lines = text.split_inclusive('\n').take(self.last.unwrap_or(usize::MAX)).skip(self.first - 1);
        lines.next().map(|first| text::span(text, first, lines.last().unwrap_or(first)))
    }
}

impl FromStr for LineRange {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let (first, last) = typed.split_once(['-', '–']).unwrap_or((typed, typed));
        let number = |text: &str| text.trim().parse().ok().filter(|&number: &usize| number > 0);
        match (number(first), number(last)) {
            (Some(first), None) if last.trim().is_empty() => Ok(Self { first, last: None }),
            (Some(first), Some(last)) if first <= last => Ok(Self { first, last: Some(last) }),
            _ => Err("give the first line and the last, counted from 1, such as 3-12; 3- goes to the end"),
        }
    }
}

impl fmt::Display for LineRange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.first, self.last.map(|last| last.to_string()).unwrap_or_default())
    }
}
