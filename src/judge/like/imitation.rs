//! What comes of a sample: a way to write others like it, or the line that prevents one.

use crate::judge::promises::Promises;

/// Why a sample cannot be imitated.
#[derive(Debug)]
pub(super) struct Refusal {
    /// Counted from 1.
    pub(super) line: usize,
    pub(super) cause: String,
}

/// A writer of mazes like a sample, what those keep to, and notes on what the sample left open.
pub(super) struct Imitation<W> {
    pub(super) writer: W,
    pub(super) promises: Promises,
    pub(super) notes: Vec<String>,
}

impl<W> Imitation<W> {
    pub(super) fn map<V>(self, wrap: fn(W) -> V) -> Imitation<V> {
        Imitation { writer: wrap(self.writer), promises: self.promises, notes: self.notes }
    }
}

/// The first line of a sample that differs from a copy by more than its spacing.
pub(super) fn first_difference(sample: &str, copy: &str) -> Option<usize> {
    let mut copy = copy.chars().filter(|sign| !sign.is_whitespace());
    let mut differs = |line: &str| line.chars().any(|sign| !sign.is_whitespace() && copy.next() != Some(sign));
    let line = sample.lines().position(&mut differs).map(|index| index + 1);
    line.or_else(|| copy.next().map(|_| sample.lines().count()))
}

/// The line, from 1, in which a text's beginning ends.
pub(super) fn line_after(beginning: &str) -> usize {
    beginning.matches('\n').count() + 1
}
