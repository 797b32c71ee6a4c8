//! The keys of the editor.

use crate::terminal::Key::{self, Char};
use crate::tui::keys::Action::{self, *};
use crate::tui::keys::table::{APP, DASHES, ENDPOINTS, FILES, LEARN, LEAVE, MAZES, MOVES, OPTIONS, UNDO, VIEW, WRITE};
use crate::tui::keys::{KeyGroup, Keymap, bind};
use crate::world::Kind;

const WALLS: &[Kind] = &[Kind::Walls, Kind::Shaped];
const DRAWN: &[Kind] = &[Kind::Walls, Kind::Shaped, Kind::Tiles];
const TILES: &[Kind] = &[Kind::Tiles];
const JUMPS: &[Kind] = &[Kind::Jumps];
const ROADS: &[Kind] = &[Kind::Graph];

#[rustfmt::skip]
const DIGITS: &[(Key, Action)] = &[
    (Char('0'), Digit(0)), (Char('1'), Digit(1)), (Char('2'), Digit(2)), (Char('3'), Digit(3)), (Char('4'), Digit(4)),
    (Char('5'), Digit(5)), (Char('6'), Digit(6)), (Char('7'), Digit(7)), (Char('8'), Digit(8)), (Char('9'), Digit(9)),
];
const MARK: &[(Key, Action)] = &[(Char(' '), Mark), (Key::Enter, Mark)];
const ERASE: &[(Key, Action)] = &[(Char('d'), Erase), (Key::Delete, Erase), (Key::Backspace, Erase)];

#[rustfmt::skip]
pub(crate) static KEYS: Keymap = Keymap {
    groups: &[
        &KeyGroup("Change the maze", &[
            bind("arrows", "move", "cursor; hjkl too", MOVES),
            bind("space", "wall", "then an arrow: a wall", MARK).on(WALLS),
            bind("shift+arrow", "", "a wall, in one key", DASHES).on(WALLS),
            bind("space", "block", "obstacle, on and off", MARK).on(TILES),
            bind("0-9", "cost", "set the tile's cost", DIGITS).on(TILES),
            bind("shift+arrow", "", "paint more of the same", DASHES).on(TILES),
            bind("0-9", "number", "type the cell's number", DIGITS).on(JUMPS),
            bind("shift+arrow", "", "a page at a time", DASHES).on(JUMPS),
            bind("d", "clear", "clear the cell", ERASE).on(&[Kind::Walls, Kind::Shaped, Kind::Tiles, Kind::Jumps]),
            bind("/", "line", "line tool, on and off", &[(Char('/'), Tool(1))]).on(DRAWN),
            bind("b", "rectangle", "rectangle tool", &[(Char('b'), Tool(2))]).on(DRAWN),
            bind("F", "fill", "fill tool", &[(Char('F'), Tool(3))]).on(DRAWN),
            bind("#", "brush", "brush: wall or floor", &[(Char('#'), Brush)]).on(DRAWN),
            bind("space", "add, join", "add a node; join, part", MARK).on(ROADS),
            bind("m", "carry", "pick up, put down a node", &[(Char('m'), Carry)]).on(ROADS),
            bind("i", "name, h", "node's name and estimate", &[(Char('i'), Label)]).on(ROADS),
            bind(">", "", "while joining: one way", &[(Char('>'), OneWay)]).on(ROADS),
            bind("d", "delete", "delete the node", ERASE).on(ROADS),
            bind("0-9", "weight", "weight, while joining", DIGITS).on(ROADS),
            bind("shift+arrow", "", "hop to the next node", DASHES).on(ROADS),
            ENDPOINTS,
            bind("u", "undo", "undo an edit; U redoes", UNDO).each(&["undo an edit", "redo an edit"]),
            bind("tab", "solver", "next solver", &[(Key::Tab, Solver(true)), (Key::BackTab, Solver(false))])
                .each(&["next solver", "previous solver"]),
        ]),
        &OPTIONS, &VIEW,
        &KeyGroup(LEARN, &[bind("p", "play", "play this maze", &[(Char('p'), Play)])]),
        &KeyGroup(FILES, &[bind("n", "empty grid", "begin from an empty grid", &[(Char('n'), Empty)])]),
        &MAZES, &WRITE, &LEAVE, &APP,
    ],
    hints: &["space", "0-9", "/", "b", "F", "m", "u", "w", "#", "s t", "i", "d", "arrows", "n", "tab", "p", "z x", "esc", "?"],
};
