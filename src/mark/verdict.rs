/// What is found of an answer, a log or a run of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    /// Legal, but dearer than the best.
    Longer,
    /// The cost or length that it states is wrong, and nothing else is.
    Miscounted,
    /// A move cannot be made.
    Illegal,
    /// It does not join the start to a goal.
    Incomplete,
    /// It says that there is no path, and there is one.
    Missed,
    /// A log takes a node that the algorithm could not have taken.
    WrongStep,
    Unreadable,
    Crashed,
    /// The program was stopped at the limit of time or of output.
    Timeout,
}

impl Verdict {
    /// As in JSON and on a mark sheet.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Longer => "longer",
            Self::Miscounted => "miscounted",
            Self::Illegal => "illegal",
            Self::Incomplete => "incomplete",
            Self::Missed => "missed",
            Self::WrongStep => "wrong-step",
            Self::Unreadable => "unreadable",
            Self::Crashed => "crashed",
            Self::Timeout => "timeout",
        }
    }
}
