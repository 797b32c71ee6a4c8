use crate::world::{Direction, Endpoint};

/// What a key asks for. Where one has a `bool`, true is forwards, in, or faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    NewMaze,
    Undo,
    Redo,
    Surprise,
    Generate,
    Open,
    Write,
    Options,
    Notes,
    /// A street or a place, on a road map.
    Find,
    Legs,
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
    Theme,

    Rebuild,
    Race,
    Table,
    Tree,
    HeatMap,

    Lesson,
    Quiz,
    /// To another node of the frontier, in the quiz.
    Cycle(bool),

    Levels,
    Play,
    Take,
    Hint,
    Fog,

    Edit,
    Empty,
    Mark,
    /// One of the editor's tools, by its place in the toolbar.
    Tool(u8),
    Brush,
    Digit(u8),
    Erase,
    Carry,
    Label,
    OneWay,
}
