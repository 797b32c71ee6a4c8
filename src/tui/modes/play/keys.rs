//! The keys of play.

use crate::terminal::Key::{self, Char};
use crate::tui::keys::Action::{self, *};
use crate::tui::keys::table::{APP, DASHES, LEARN, LEAVE, MAZES, MOVES, UNDO, VIEW, WRITE};
use crate::tui::keys::{KeyGroup, Keymap, bind};
use crate::world::Direction::*;
use crate::world::{Cells, Diagonal, Kind, World};

#[rustfmt::skip]
const PAD: &[(Key, Action)] = &[
    (Char('7'), Move(NorthWest)), (Char('8'), Move(North)), (Char('9'), Move(NorthEast)), (Char('4'), Move(West)),
    (Char('6'), Move(East)), (Char('1'), Move(SouthWest)), (Char('2'), Move(South)), (Char('3'), Move(SouthEast)),
];

fn has_diagonals(world: &World) -> bool {
    matches!(world, World::Tiles(tiles) if tiles.diagonal() != Diagonal::Never)
        || matches!(world, World::Shaped(shaped) if shaped.cells() != Cells::Square)
}

#[rustfmt::skip]
pub(crate) static WALK: KeyGroup = KeyGroup("Walk the maze", &[
    bind("arrows", "move", "move; hjkl too", MOVES).on(&[Kind::Walls, Kind::Shaped, Kind::Tiles]),
    bind("arrows", "jump", "jump; hjkl too", MOVES).on(&[Kind::Jumps]),
    bind("arrows", "choose road", "choose a road", MOVES).on(&[Kind::Graph]),
    bind("enter", "take it", "take the road", &[(Key::Enter, Take), (Char(' '), Take)]).on(&[Kind::Graph]),
    bind("shift", "run", "with an arrow: run on", DASHES),
    bind("7 9 1 3", "", "diagonals", PAD).on(&[Kind::Tiles, Kind::Shaped]).when(|it| has_diagonals(it.workspace.maze().world())),
    bind("n", "hint", "hint: the next best move", &[(Char('n'), Hint)]),
    bind("u", "undo", "undo a move; U redoes", UNDO).each(&["undo a move", "redo a move"]),
]);

#[rustfmt::skip]
pub(crate) static KEYS: Keymap = Keymap {
    groups: &[
        &WALK,
        &KeyGroup("Walk the maze", &[
            bind("v", "fog", "fog, on and off", &[(Char('v'), Fog)]),
            bind("home", "", "back to the start", &[(Key::Home, First)]),
        ]),
        &VIEW,
        &KeyGroup(LEARN, &[
            bind("P", "game", "game: levels and a ghost", &[(Char('P'), Levels)]),
            bind("e", "edit", "edit this maze", &[(Char('e'), Edit)]),
        ]),
        &MAZES, &WRITE, &LEAVE, &APP,
    ],
    hints: &["arrows", "enter", "shift", "n", "u", "v", "r", "P", "e", "g", "o", "z x", "esc", "?"],
};
