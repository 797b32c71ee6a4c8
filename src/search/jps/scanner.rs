//! Which ways to go on from a jump point, and how far.

use super::lanes::{Bitmap, Lanes};
use crate::search::goals::Goals;
use crate::world::{Diagonal, Direction, Node, Tiles};

/// Some moves in one direction.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) way: Direction,
    pub(super) length: u32,
}

impl Jump {
    #[inline]
    pub(super) fn pack(self) -> u32 {
        self.length * 8 + self.way as u32
    }

    #[inline]
    pub(super) fn unpack(packed: u32) -> Self {
        Self { way: Direction::ALL[packed as usize % 8], length: packed / 8 }
    }
}

/// The lanes of one direction, and where a tile is in them: at `origin + x * across + y * down`.
struct View {
    lanes: Lanes,
    origin: i64,
    across: i64,
    down: i64,
}

impl View {
    /// The views along the lines of a bitmap and against them.
    fn pair(open: &Bitmap, diagonal: Diagonal, (across, down): (i64, i64)) -> [Self; 2] {
        let (origin, last) = (open.layout().0 as i64, open.last() as i64);
        let against = Lanes::new(&open.reversed(), diagonal);
        [
            Self { lanes: Lanes::new(open, diagonal), origin, across, down },
            Self { lanes: against, origin: last - origin, across: -across, down: -down },
        ]
    }

    #[inline(always)]
    fn shift(&self, (x, y): (i64, i64)) -> i64 {
        x * self.across + y * self.down
    }

    #[inline(always)]
    fn place(&self, (x, y): (u32, u32)) -> usize {
        (self.origin + self.shift((x.into(), y.into()))) as usize
    }
}

pub(super) struct Scanner {
    /// In the order of `Direction::STRAIGHT`.
    views: [View; 4],
    goals: Goals,
}

impl Scanner {
    pub(super) fn new(tiles: &Tiles) -> Self {
        let size = tiles.size();
        let (mut rows, mut columns) =
            (Bitmap::new(size.height(), size.width()), Bitmap::new(size.width(), size.height()));
        let ((first_row, row), (first_column, column)) = (rows.layout(), columns.layout());
        for y in 0..size.height() {
            for x in 0..size.width() {
                let is_open = tiles.is_open(size.at(x, y));
                rows.set(first_row + y as usize * row + x as usize, is_open);
                columns.set(first_column + x as usize * column + y as usize, is_open);
            }
        }
        let [east, west] = View::pair(&rows, tiles.diagonal(), (1, row as i64));
        let [south, north] = View::pair(&columns, tiles.diagonal(), (column as i64, 1));
        Self { views: [north, east, south, west], goals: Default::default() }
    }

    pub(super) fn aim(&mut self, tiles: &Tiles, goals: &[Node]) {
        self.goals = Goals::new(goals);
        for view in &mut self.views {
            let places: Vec<usize> = goals.iter().map(|&goal| view.place(tiles.size().position(goal))).collect();
            view.lanes.mark_goals(places.into_iter());
        }
    }

    /// Calls `visit` with each jump point that follows one reached by going the way of `came`.
    #[inline(always)]
    pub(super) fn jumps(&self, tiles: &Tiles, from: Node, came: Option<Direction>, mut visit: impl FnMut(Node, Jump)) {
        let (size, exits) = (tiles.size(), tiles.exits(from));
        let position = size.position(from);
        let mut ways = came.map_or(exits, |came| exits & (natural(came) | forced(tiles, from, came)));
        while ways != 0 {
            let way = Direction::ALL[ways.trailing_zeros() as usize];
            ways &= ways - 1;
            let length = match self.views.get(way as usize) {
                Some(view) => view.lanes.scan(view.place(position)),
                None => self.scan_diagonal(tiles, from, position, way),
            };
            if let Some(length) = length {
                visit(from.wrapping_add(size.shifted(0, way).wrapping_mul(length)), Jump { way, length });
            }
        }
    }

    /// A diagonal stops at a goal, at a forced turn, or where a straight scan from it finds a jump point.
    #[inline(always)]
    fn scan_diagonal(&self, tiles: &Tiles, mut tile: Node, position: (u32, u32), way: Direction) -> Option<u32> {
        let [first, second] = flanks(way).map(|side| &self.views[side as usize % 4]);
        let mut places = [first.place(position), second.place(position)];
        let shifts = [first.shift(way.offset()), second.shift(way.offset())];
        let (step, can_cut) = (tiles.size().shifted(0, way), tiles.diagonal() == Diagonal::Cut);
        let mut length = 0;
        while tiles.exits(tile) & way.bit() != 0 {
            (tile, length) = (tile.wrapping_add(step), length + 1);
            places = [0, 1].map(|side| places[side].wrapping_add_signed(shifts[side] as isize));
            if first.lanes.scan(places[0]).is_some()
                || second.lanes.scan(places[1]).is_some()
                || self.goals.contains(tile)
                || can_cut && tiles.exits(tile) & forced(tiles, tile, way) != 0
            {
                return Some(length);
            }
        }
        None
    }
}

/// The direction `eighths` of a turn clockwise.
#[inline(always)]
const fn turned(way: Direction, eighths: usize) -> Direction {
    let angle = (way as usize % 4 * 2 + way as usize / 4 + eighths) % 8;
    Direction::ALL[angle / 2 + angle % 2 * 4]
}

/// The two straight moves that make up a diagonal one.
#[inline(always)]
fn flanks(way: Direction) -> [Direction; 2] {
    [turned(way, 7), turned(way, 1)]
}

/// The ways on that no other path reaches as soon, on open ground.
#[inline(always)]
fn natural(came: Direction) -> u8 {
    let [left, right] = flanks(came);
    came.bit() | if came.is_diagonal() { left.bit() | right.bit() } else { 0 }
}

/// The further ways on that an obstacle beside the last move leaves to this path alone, if they are open.
#[inline(always)]
fn forced(tiles: &Tiles, tile: Node, came: Direction) -> u8 {
    let on_side = |turn: usize| {
        let [slight, square, sharp] = [turn, 2 * turn, 3 * turn].map(|eighths| turned(came, eighths));
        let unless_open =
            |tile: Node, way: Direction, ways: u8| if tiles.exits(tile) & way.bit() == 0 { ways } else { 0 };
        match (tiles.diagonal(), came.is_diagonal()) {
            (Diagonal::Cut, false) => unless_open(tile, square, slight.bit()),
            (Diagonal::Cut, true) => unless_open(tile, sharp, square.bit()),
            (_, false) => unless_open(tiles.size().shifted(tile, came.opposite()), square, slight.bit() | square.bit()),
            (_, true) => 0,
        }
    };
    on_side(1) | on_side(7)
}
