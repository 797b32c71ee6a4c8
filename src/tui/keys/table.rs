//! Every key. The hint line takes its hints in this order, for as long as they fit.

use super::action::Action::{self, *};
use super::binding::{Binding, Context, Context as In};
use crate::terminal::Arrow::{Down, Left, Right, Up};
use crate::terminal::Key::{self, Arrow, Char, Shift};
use crate::world::Direction::*;
use crate::world::{Endpoint, Kind};

type KeyActions = &'static [(Key, Action)];

const SOLVERS: &[Context] = &[In::Solvers];
const CURSOR: &[Context] = &[In::Cursor];
const WATCH: &[Context] = &[In::Solvers, In::Cursor];
const LESSON: &[Context] = &[In::Lesson];
const QUIZ: &[Context] = &[In::Quiz];
const HEAT: &[Context] = &[In::HeatMap];
const RACE: &[Context] = &[In::Race];
const PLAY: &[Context] = &[In::Play];
const EDIT: &[Context] = &[In::Edit];
const SHOWS: &[Context] = &[In::Solvers, In::Cursor, In::Lesson, In::Race];
const MODES: &[Context] = &[In::Lesson, In::Quiz, In::HeatMap, In::Race, In::Play, In::Edit];
const ALL: &[Context] = &[In::Solvers, In::Cursor, In::Lesson, In::Quiz, In::HeatMap, In::Race, In::Play, In::Edit];

const GRIDS: &[Kind] = &[Kind::Walls, Kind::Tiles, Kind::Jumps];
const WALLS: &[Kind] = &[Kind::Walls];
const TILES: &[Kind] = &[Kind::Tiles];
const JUMPS: &[Kind] = &[Kind::Jumps];
const ROADS: &[Kind] = &[Kind::Graph];

#[rustfmt::skip]
const MOVES: KeyActions = &[
    (Arrow(Up), Move(North)), (Arrow(Right), Move(East)), (Arrow(Down), Move(South)), (Arrow(Left), Move(West)),
    (Char('k'), Move(North)), (Char('l'), Move(East)), (Char('j'), Move(South)), (Char('h'), Move(West)),
];
#[rustfmt::skip]
const DASHES: KeyActions = &[
    (Shift(Up), Dash(North)), (Shift(Right), Dash(East)), (Shift(Down), Dash(South)), (Shift(Left), Dash(West)),
    (Char('K'), Dash(North)), (Char('L'), Dash(East)), (Char('J'), Dash(South)), (Char('H'), Dash(West)),
    (Key::PageUp, Dash(North)), (Key::PageDown, Dash(South)),
];
#[rustfmt::skip]
const PAD: KeyActions = &[
    (Char('7'), Move(NorthWest)), (Char('8'), Move(North)), (Char('9'), Move(NorthEast)), (Char('4'), Move(West)),
    (Char('6'), Move(East)), (Char('1'), Move(SouthWest)), (Char('2'), Move(South)), (Char('3'), Move(SouthEast)),
];
#[rustfmt::skip]
const DIGITS: KeyActions = &[
    (Char('0'), Digit(0)), (Char('1'), Digit(1)), (Char('2'), Digit(2)), (Char('3'), Digit(3)), (Char('4'), Digit(4)),
    (Char('5'), Digit(5)), (Char('6'), Digit(6)), (Char('7'), Digit(7)), (Char('8'), Digit(8)), (Char('9'), Digit(9)),
];
const STEPS: KeyActions = &[(Arrow(Left), Step(false)), (Arrow(Right), Step(true))];
const WHOLE_STEPS: KeyActions = &[(Char(','), Step(false)), (Char('.'), Step(true))];
const CHOICES: KeyActions =
    &[(Arrow(Up), Solver(false)), (Arrow(Down), Solver(true)), (Char('k'), Solver(false)), (Char('j'), Solver(true))];
const ENDPOINTS: KeyActions = &[(Char('s'), Put(Endpoint::Start)), (Char('t'), Put(Endpoint::Goal))];
const UNDO: KeyActions = &[(Char('u'), Undo), (Char('U'), Redo)];
const MARK: KeyActions = &[(Char(' '), Mark), (Key::Enter, Mark)];
const ERASE: KeyActions = &[(Char('d'), Erase), (Key::Delete, Erase), (Key::Backspace, Erase)];
const SPEEDS: KeyActions = &[(Char('+'), Speed(true)), (Char('='), Speed(true)), (Char('-'), Speed(false))];

const fn bind(
    contexts: &'static [Context],
    label: &'static str,
    hint: &'static str,
    help: &'static str,
    keys: KeyActions,
) -> Binding {
    Binding { keys, contexts, kinds: &[], label, hint, help }
}

impl Binding {
    const fn on(self, kinds: &'static [Kind]) -> Self {
        Self { kinds, ..self }
    }
}

/// The first row that has a key wins it.
#[rustfmt::skip]
pub(super) static BINDINGS: &[Binding] = &[
    bind(WATCH, "r", "new maze", "new maze", &[(Char('r'), NewMaze)]),
    bind(SOLVERS, "↑↓", "solver", "solver (in Algorithms)", CHOICES),
    bind(LESSON, "←→", "line", "a line back, on", &[
        (Arrow(Left), Line(false)), (Arrow(Right), Line(true)), (Char('h'), Line(false)), (Char('l'), Line(true)),
    ]),
    bind(LESSON, ", .", "step", "a whole step back, on", WHOLE_STEPS),
    bind(LESSON, "↑↓", "solver", "another solver", CHOICES),
    bind(SOLVERS, "←→", "step", "step (in Algorithms)", STEPS),
    bind(RACE, "←→", "step", "step back, on", STEPS),
    bind(CURSOR, "arrows", "cursor", "cursor (in Maze); hjkl", MOVES),
    bind(CURSOR, "shift+arrow", "", "a page at a time; HJKL", DASHES),
    bind(CURSOR, "s t", "start/goal", "start, goal to cursor", ENDPOINTS),
    bind(CURSOR, ", .", "step", "step back, on", WHOLE_STEPS),
    bind(&[In::Solvers, In::Race], ", .", "", "step back, on", WHOLE_STEPS),
    bind(CURSOR, "tab", "back", "Maze pane or Algorithms", &[(Key::Tab, Focus), (Key::BackTab, Focus)]),
    bind(SHOWS, "space", "pause", "pause, resume", &[(Char(' '), Pause)]),
    bind(SOLVERS, "tab", "maze", "Maze pane or Algorithms", &[(Key::Tab, Focus), (Key::BackTab, Focus)]),
    bind(WATCH, "D", "drop a wall", "explorer: drop a wall", &[(Char('D'), Drop)]).on(&[Kind::Walls, Kind::Tiles]),
    bind(WATCH, "c", "race", "race solvers", &[(Char('c'), Race)]),
    bind(WATCH, "i", "lesson", "lesson: code and queue", &[(Char('i'), Lesson)]),
    bind(WATCH, "n", "", "quiz: which is next?", &[(Char('n'), Quiz)]),
    bind(RACE, "tab", "table", "results, on and off", &[(Key::Tab, Table)]),
    bind(RACE, "↑↓ hjkl", "", "scroll", MOVES),
    bind(RACE, "shift+arrow", "", "scroll a page", DASHES),

    bind(LESSON, "n", "quiz", "quiz: which is next?", &[(Char('n'), Quiz)]),
    bind(LESSON, "a", "options", "course, ties, heuristic", &[(Char('a'), Options)]),
    bind(LESSON, "i", "", "close the lesson", &[(Char('i'), Lesson)]),
    bind(QUIZ, "arrows", "point", "to a waiting node; hjkl", MOVES),
    bind(QUIZ, "tab", "next node", "to each of them in turn", &[(Key::Tab, Cycle(true)), (Key::BackTab, Cycle(false))]),
    bind(QUIZ, "enter", "answer", "this one is next", &[(Key::Enter, Take), (Char(' '), Take)]),
    bind(QUIZ, "home", "again", "begin again", &[(Key::Home, First)]),
    bind(QUIZ, ", .", "", "another solver", &[(Char(','), Solver(false)), (Char('.'), Solver(true))]),
    bind(QUIZ, "i", "lesson", "lesson, from this step", &[(Char('i'), Lesson)]),

    bind(HEAT, "arrows", "cursor", "the cursor; hjkl too", MOVES),
    bind(HEAT, "shift+arrow", "", "a page away; HJKL", DASHES),
    bind(HEAT, "home", "start", "the start", &[(Key::Home, First)]),
    bind(HEAT, "end", "farthest", "the farthest place", &[(Key::End, Last)]),
    bind(HEAT, "s t", "", "start, goal to cursor", ENDPOINTS),
    bind(HEAT, "d", "", "close the heat map", &[(Char('d'), HeatMap)]),

    bind(PLAY, "arrows", "move", "move; hjkl too", MOVES).on(&[Kind::Walls, Kind::Tiles]),
    bind(PLAY, "arrows", "jump", "jump; hjkl too", MOVES).on(JUMPS),
    bind(PLAY, "arrows", "choose road", "choose a road", MOVES).on(ROADS),
    bind(PLAY, "enter", "take it", "take the road", &[(Key::Enter, Take), (Char(' '), Take)]).on(ROADS),
    bind(PLAY, "shift", "run", "with an arrow: run on", DASHES).on(&[Kind::Walls, Kind::Tiles]),
    bind(PLAY, "shift", "", "with an arrow: run on", DASHES).on(&[Kind::Jumps, Kind::Graph]),
    bind(PLAY, "7 9 1 3", "", "diagonals, if allowed", PAD).on(TILES),
    bind(PLAY, "n", "hint", "hint: the next best move", &[(Char('n'), Hint)]),
    bind(PLAY, "u", "undo", "undo a move; U redoes", UNDO),
    bind(PLAY, "v", "fog", "fog, on and off", &[(Char('v'), Fog)]),
    bind(PLAY, "home", "", "back to the start", &[(Key::Home, First)]),

    bind(EDIT, "arrows", "move", "cursor; hjkl too", MOVES),
    bind(EDIT, "space", "wall", "then an arrow: a wall", MARK).on(WALLS),
    bind(EDIT, "shift+arrow", "", "a wall, in one key", DASHES).on(WALLS),
    bind(EDIT, "space", "block", "obstacle, on and off", MARK).on(TILES),
    bind(EDIT, "0-9", "cost", "set the tile's cost", DIGITS).on(TILES),
    bind(EDIT, "shift+arrow", "", "paint more of the same", DASHES).on(TILES),
    bind(EDIT, "0-9", "number", "type the cell's number", DIGITS).on(JUMPS),
    bind(EDIT, "shift+arrow", "", "a page at a time", DASHES).on(JUMPS),
    bind(EDIT, "d", "", "clear the cell", ERASE).on(GRIDS),
    bind(EDIT, "space", "add, join", "add a node; join, part", MARK).on(ROADS),
    bind(EDIT, "m", "carry", "pick up, put down a node", &[(Char('m'), Carry)]).on(ROADS),
    bind(EDIT, "i", "name, h", "node's name and estimate", &[(Char('i'), Label)]).on(ROADS),
    bind(EDIT, ">", "", "while joining: one way", &[(Char('>'), OneWay)]).on(ROADS),
    bind(EDIT, "d", "delete", "delete the node", ERASE).on(ROADS),
    bind(EDIT, "0-9", "", "weight, while joining", DIGITS).on(ROADS),
    bind(EDIT, "shift+arrow", "", "hop to the next node", DASHES).on(ROADS),
    bind(EDIT, "s t", "start/goal", "start, goal to cursor", ENDPOINTS),
    bind(EDIT, "u", "undo", "undo an edit; U redoes", UNDO),
    bind(EDIT, "w", "write", "write to a file", &[(Char('w'), Write)]),
    bind(EDIT, "n", "empty grid", "begin from an empty grid", &[(Char('n'), Empty)]),
    bind(EDIT, "tab", "solver", "next solver", &[(Key::Tab, Solver(true)), (Key::BackTab, Solver(false))]),

    bind(RACE, "c", "solvers", "choose the solvers", &[(Char('c'), Race)]),
    bind(MODES, "r", "new maze", "new maze", &[(Char('r'), NewMaze)]),
    bind(&[In::Solvers, In::Cursor, In::Edit], "p", "play", "play", &[(Char('p'), Play)]),
    bind(&[In::Solvers, In::Cursor, In::Play], "e", "edit", "edit", &[(Char('e'), Edit)]),
    bind(ALL, "g", "generator", "generator, size, seed", &[(Char('g'), Generate)]),
    bind(ALL, "o", "open", "open a file or sample", &[(Char('o'), Open)]),
    bind(WATCH, "w", "write", "write maze or picture", &[(Char('w'), Write)]),
    bind(&[In::Lesson, In::Race, In::Play], "w", "", "write to a file", &[(Char('w'), Write)]),
    bind(ALL, "z x", "zoom", "zoom in, out", &[(Char('z'), Zoom(true)), (Char('x'), Zoom(false))]),
    bind(ALL, "f", "", "fit the whole maze", &[(Char('f'), Fit)]),
    bind(ALL, "W", "", "style of the walls", &[(Char('W'), WallStyle)]),
    bind(SHOWS, "+ -", "speed", "faster, slower", SPEEDS),
    bind(WATCH, "[ ]", "layer", "a layer or f back, on", &[(Char('['), Stride(false)), (Char(']'), Stride(true))]),
    bind(SHOWS, "home end", "", "first step, last step", &[(Key::Home, First), (Key::End, Last)]),
    bind(SHOWS, "enter", "again", "run it again", &[(Key::Enter, Again)]),
    bind(ALL, "a", "", "course, ties, heuristic", &[(Char('a'), Options)]),
    bind(WATCH, "d", "", "heat map of distances", &[(Char('d'), HeatMap)]),
    bind(WATCH, "b", "", "watch it being built", &[(Char('b'), Rebuild)]),
    bind(WATCH, "m", "", "spanning tree of roads", &[(Char('m'), Tree)]),
    bind(WATCH, "N", "", "notes on the file", &[(Char('N'), Notes)]),
    bind(SHOWS, "u U", "", "previous, next maze", UNDO),

    bind(MODES, "esc", "leave", "back to watching", &[(Key::Esc, Leave)]),
    bind(WATCH, "esc", "", "close, go back", &[(Key::Esc, Leave)]),
    bind(ALL, "?", "keys", "this list", &[(Char('?'), Keys)]),
    bind(WATCH, "q", "quit", "quit; ctrl-z suspends", &[(Char('q'), Quit), (Key::Ctrl('c'), Quit)]),
    bind(MODES, "q", "", "quit; ctrl-z suspends", &[(Char('q'), Quit), (Key::Ctrl('c'), Quit)]),
];
