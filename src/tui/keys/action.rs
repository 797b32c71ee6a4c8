use crate::world::{Direction, Endpoint};

/// What a key asks for. Where one has a `bool`, true is forwards, in, or faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    NewMaze,
    Undo,
    Redo,
    Generate,
    Open,
    Write,
    Options,
    Notes,
    Keys,
    Palette,
    Quit,
    Leave,

    Focus,
    Solver(bool),
    /// A line of a lesson's pseudocode.
    Line(bool),
    Step(bool),
    Stride(bool),
    Pause,
    First,
    Last,
    Again,
    /// A wall, during an explorer's walk.
    Drop,
    Speed(bool),

    Move(Direction),
    /// A move with Shift.
    Dash(Direction),
    Put(Endpoint),
    Zoom(bool),
    Fit,
    WallStyle,

    Rebuild,
    Race,
    Table,
    Tree,
    HeatMap,

    Lesson,
    Quiz,
    /// To another node of the frontier, in the quiz.
    Cycle(bool),

    Play,
    Take,
    Hint,
    Fog,

    Edit,
    Empty,
    Mark,
    Digit(u8),
    Erase,
    Carry,
    Label,
    OneWay,
}
