use std::process::ExitCode;

use crate::search::Status;

/// What the exit status says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Done = 0,
    /// There is no path, a scenario's length was not met, or an answer is wrong.
    Unmet = 1,
    BadInput = 2,
    GaveUp = 3,
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Found => Self::Done,
            Status::NoPath => Self::Unmet,
            Status::Running | Status::GaveUp => Self::GaveUp,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
