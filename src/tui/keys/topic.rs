//! The headings that the list of keys is grouped under, by what the user wants to do.

use super::action::Action;
use super::binding::Context;

/// In the order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum KeyTopic {
    /// The keys of a mode in which the user acts rather than watches.
    Own,
    Steps,
    View,
    Modes,
    Files,
    App,
}

impl KeyTopic {
    pub(super) fn of(action: Action, context: Context) -> Self {
        use Action::*;
        let is_acting = matches!(context, Context::Play | Context::Edit | Context::Quiz | Context::HeatMap);
        match action {
            Leave | Keys | Quit => Self::App,
            NewMaze | Generate | Open | Write | Notes | Empty => Self::Files,
            Zoom(_) | Fit | WallStyle => Self::View,
            Lesson | Quiz | Race | Play | Edit | Rebuild | Tree | HeatMap => Self::Modes,
            _ if is_acting => Self::Own,
            Undo | Redo => Self::Files,
            Solver(_) | Options | Line(_) | Step(_) | Stride(_) | Pause | Speed(_) | First | Last | Again | Drop => {
                Self::Steps
            }
            _ => Self::View,
        }
    }

    pub(super) fn heading(self, context: Context) -> &'static str {
        match (self, context) {
            (Self::Own, Context::Play) => "Walk the maze",
            (Self::Own, Context::Quiz) => "Answer",
            (Self::Own, Context::HeatMap) => "Measure from",
            (Self::Own, _) => "Change the maze",
            (Self::Steps, _) => "Run the search",
            (Self::View, _) => "Look around",
            (Self::Modes, _) => "Learn and try",
            (Self::Files, _) => "Mazes and files",
            (Self::App, _) => "Help and leave",
        }
    }
}
