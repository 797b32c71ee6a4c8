use super::action::Action;
use crate::terminal::Key;
use crate::world::Kind;

/// What the user is doing, which decides what keys mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    /// Watching, with the focus in Algorithms.
    Solvers,
    /// Watching, with the focus in Maze.
    Cursor,
    Lesson,
    Quiz,
    HeatMap,
    Race,
    Play,
    Edit,
}

pub(super) struct Binding {
    pub(super) keys: &'static [(Key, Action)],
    pub(super) contexts: &'static [Context],
    /// The kinds of maze that it is for; empty for all.
    pub(super) kinds: &'static [Kind],
    pub(super) label: &'static str,
    /// For the hint line; empty to stay off it.
    pub(super) hint: &'static str,
    pub(super) help: &'static str,
}

impl Context {
    pub(crate) fn is_watching(self) -> bool {
        matches!(self, Self::Solvers | Self::Cursor)
    }

    /// Those that the overlay shows together with this one.
    pub(super) fn family(self) -> &'static [Self] {
        match self {
            Self::Solvers | Self::Cursor => &[Self::Solvers, Self::Cursor],
            Self::Lesson => &[Self::Lesson],
            Self::Quiz => &[Self::Quiz],
            Self::HeatMap => &[Self::HeatMap],
            Self::Race => &[Self::Race],
            Self::Play => &[Self::Play],
            Self::Edit => &[Self::Edit],
        }
    }
}
