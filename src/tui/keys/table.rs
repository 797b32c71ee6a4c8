//! The keys of watching, and the groups of them that other modes share. A mode's own keys are in its file.

use super::action::Action::{self, *};
use super::keymap::{Binding, KeyGroup, Keymap, Situation, bind};
use crate::search::Structure;
use crate::terminal::Arrow::{Down, Left, Right, Up};
use crate::terminal::Key::{self, Arrow, Char, Shift};
use crate::world::Direction::*;
use crate::world::{Endpoint, Kind, World};

type KeyActions = &'static [(Key, Action)];

#[rustfmt::skip]
pub(crate) const MOVES: KeyActions = &[
    (Arrow(Up), Move(North)), (Arrow(Right), Move(East)), (Arrow(Down), Move(South)), (Arrow(Left), Move(West)),
    (Char('k'), Move(North)), (Char('l'), Move(East)), (Char('j'), Move(South)), (Char('h'), Move(West)),
];
#[rustfmt::skip]
pub(crate) const DASHES: KeyActions = &[
    (Shift(Up), Dash(North)), (Shift(Right), Dash(East)), (Shift(Down), Dash(South)), (Shift(Left), Dash(West)),
    (Char('K'), Dash(North)), (Char('L'), Dash(East)), (Char('J'), Dash(South)), (Char('H'), Dash(West)),
    (Key::PageUp, Dash(North)), (Key::PageDown, Dash(South)),
];
const TABS: KeyActions = &[(Key::Tab, Focus), (Key::BackTab, Focus)];

pub(crate) const UNDO: KeyActions = &[(Char('u'), Undo), (Char('U'), Redo)];
pub(crate) const SOLVER: Binding = bind(
    "↑↓",
    "solver",
    "another solver",
    &[(Arrow(Up), Solver(false)), (Arrow(Down), Solver(true)), (Char('k'), Solver(false)), (Char('j'), Solver(true))],
)
.each(&["previous solver", "next solver"]);
pub(crate) const STEP: Binding =
    bind("←→", "step", "step back, on", &[(Arrow(Left), Step(false)), (Arrow(Right), Step(true))]);
pub(crate) const ENDPOINTS: Binding = bind(
    "s t",
    "start/goal",
    "start, goal to cursor",
    &[(Char('s'), Put(Endpoint::Start)), (Char('t'), Put(Endpoint::Goal))],
)
.each(&["start to the cursor", "goal to the cursor"]);

pub(crate) const RUN: &str = "Run the search";
pub(crate) const LOOK: &str = "Look around";
pub(crate) const LEARN: &str = "Learn and try";
pub(crate) const FILES: &str = "Mazes and files";
const HELP: &str = "Help and leave";

/// Watching, with the focus in Algorithms.
pub(crate) static SOLVERS: Keymap = Keymap {
    groups: &[&LIST, &TIMELINE, &WATCH, &OPTIONS, &STREETS, &VIEW, &MODES, &MAZES, &WRITE, &HISTORY, &CLOSE, &APP],
    hints: &[
        "r", "/", "↑↓", "←→", "v", "D", "space", "c", "P", "R", "i", "g", "o", "p", "tab", "e", "w", "z x", "+ -", ":",
        "?", "q",
    ],
};

/// Watching, with the focus in Maze.
pub(crate) static CURSOR: Keymap = Keymap {
    groups: &[&TIMELINE, &WATCH, &OPTIONS, &MAZE, &STREETS, &VIEW, &MODES, &MAZES, &WRITE, &HISTORY, &CLOSE, &APP],
    hints: &["r", "/", "tab", "arrows", "D", "s t", ", .", "space", "c", "p", "e", "g", "o", "w", "z x", ":", "?", "q"],
};

static LIST: KeyGroup = KeyGroup(RUN, &[SOLVER, STEP, bind("tab", "maze", "a cursor in the maze", TABS)]);

static MAZE: KeyGroup = KeyGroup(
    LOOK,
    &[
        bind("arrows", "cursor", "the cursor; hjkl too", MOVES),
        bind("shift+arrow", "", "a page at a time; HJKL", DASHES),
        ENDPOINTS,
        bind("tab", "solver", "to the solvers", TABS),
    ],
);

#[rustfmt::skip]
pub(crate) static TIMELINE: KeyGroup = KeyGroup(RUN, &[
    bind(", .", "step", "a step back, on", &[(Char(','), Step(false)), (Char('.'), Step(true))])
        .each(&["a step back", "a step on"]),
    bind("space", "pause", "pause, resume", &[(Char(' '), Pause)]),
    bind("+ -", "speed", "faster, slower", &[(Char('+'), Speed(true)), (Char('-'), Speed(false)), (Char('='), Speed(true))])
        .each(&["faster", "slower"]),
    bind("home end", "", "first step, last step", &[(Key::Home, First), (Key::End, Last)])
        .each(&["first step", "last step"]),
    bind("enter", "again", "run it again", &[(Key::Enter, Again)]),
]);

#[rustfmt::skip]
static WATCH: KeyGroup = KeyGroup(RUN, &[
    bind("[ ]", "layer", "a layer or f back, on", &[(Char('['), Stride(false)), (Char(']'), Stride(true))])
        .each(&["a layer back", "a layer on"]),
    bind("D", "drop a wall", "drop a wall", &[(Char('D'), Drop)])
        .when(|it| it.workspace.search.algorithm.solver().explorer.is_some()),
]);

pub(crate) static OPTIONS: KeyGroup =
    KeyGroup(RUN, &[bind("a", "options", "options of the search", &[(Char('a'), Options)])]);

#[rustfmt::skip]
pub(crate) static VIEW: KeyGroup = KeyGroup(LOOK, &[
    bind("z x", "zoom", "zoom in, out", &[(Char('z'), Zoom(true)), (Char('x'), Zoom(false))])
        .each(&["zoom in", "zoom out"]),
    bind("f", "fit", "fit the whole maze", &[(Char('f'), Fit)]),
    bind("T", "theme", "theme: other colours", &[(Char('T'), Theme)]),
    bind("W", "walls", "style of the walls", &[(Char('W'), WallStyle)]).when(|it| matches!(kind(it), Kind::Walls | Kind::Shaped)),
]);

#[rustfmt::skip]
static STREETS: KeyGroup = KeyGroup(LOOK, &[
    bind("/", "find", "find a street or place", &[(Char('/'), Find)]).on(&[Kind::Graph]),
    bind("v", "route", "the route, leg by leg", &[(Char('v'), Legs)])
        .when(|it| matches!(it.workspace.maze().world(), World::Graph(graph) if !graph.parts().streets.is_empty())),
]);

/// `:` reaches these from every mode.
#[rustfmt::skip]
pub(crate) static MODES: KeyGroup = KeyGroup(LEARN, &[
    bind("c", "race", "race solvers", &[(Char('c'), Race)]),
    bind("i", "lesson", "lesson: code and queue", &[(Char('i'), Lesson)]),
    bind("n", "quiz", "quiz: which is next?", &[(Char('n'), Quiz)])
        .when(|it| it.workspace.search.algorithm.solver().structure != Structure::None),
    bind("P", "game", "game: levels and a ghost", &[(Char('P'), Levels)]),
    bind("p", "play", "play this maze", &[(Char('p'), Play)]),
    bind("e", "edit", "edit this maze", &[(Char('e'), Edit)]),
    bind("d", "heat map", "heat map of distances", &[(Char('d'), HeatMap)]),
    bind("b", "build", "watch it being built", &[(Char('b'), Rebuild)]).when(|it| it.workspace.maze().recipe().is_some()),
    bind("m", "tree", "spanning tree of roads", &[(Char('m'), Tree)]).when(|it| kind(it) == Kind::Graph),
]);

#[rustfmt::skip]
pub(crate) static MAZES: KeyGroup = KeyGroup(FILES, &[
    bind("r", "new maze", "new maze", &[(Char('r'), NewMaze)]).unless(|it| it.workspace.maze().is_town()),
    bind("r", "new trip", "new trip in this town", &[(Char('r'), NewMaze)]).when(|it| it.workspace.maze().is_town()),
    bind("R", "surprise", "surprise: another shape", &[(Char('R'), Surprise)]),
    bind("g", "generate", "generate: kind, size", &[(Char('g'), Generate)]),
    bind("o", "open", "open a file or sample", &[(Char('o'), Open)]),
    bind("N", "notes", "notes on the file", &[(Char('N'), Notes)]).when(|it| !it.workspace.document.notes.is_empty()),
]);

pub(crate) static WRITE: KeyGroup =
    KeyGroup(FILES, &[bind("w", "write", "write, save or print", &[(Char('w'), Write)])]);

#[rustfmt::skip]
pub(crate) static HISTORY: KeyGroup = KeyGroup(FILES, &[
    bind("u U", "back", "previous, next maze", UNDO).each(&["previous maze", "next maze"]).when(|it| it.has_history),
]);

/// Esc also stops a maze that is on its way, and says so itself.
static CLOSE: KeyGroup =
    KeyGroup(HELP, &[bind("esc", "", "go back", &[(Key::Esc, Leave)]).when(|it| it.workspace.is_maze_focused())]);

pub(crate) static LEAVE: KeyGroup = KeyGroup(HELP, &[bind("esc", "leave", "back to watching", &[(Key::Esc, Leave)])]);

#[rustfmt::skip]
pub(crate) static APP: KeyGroup = KeyGroup(HELP, &[
    bind(":", "actions", "find an action by name", &[(Char(':'), Palette)]),
    bind("?", "keys", "this list of keys", &[(Char('?'), Keys)]),
    bind("q", "quit", "quit; ctrl-z suspends", &[(Char('q'), Quit), (Key::Ctrl('c'), Quit)]),
]);

fn kind(situation: Situation) -> Kind {
    situation.workspace.maze().world().kind()
}
