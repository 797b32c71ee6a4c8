//! Caves: random rock, smoothed by a cellular automaton, with tunnels between the caverns.

use super::{FLOOR, ROCK, Sweep, finish, share, tunnels::Tunnels};
use crate::generate::site::Site;
use crate::generate::watcher::{Figure, Watcher};
use crate::generate::{Generator, up_to};
use crate::progress::Cancelled;
use crate::world::{Kind, Size, World};

pub(in crate::generate) static GENERATOR: Generator = Generator {
    name: "caves",
    summary: "Smooths random rock into caverns, then tunnels between them.",
    kind: Kind::Tiles,
    takes_loops: false,
    figures: &[("Floor", Figure::OpenTiles), ("Rock", Figure::BlockedTiles)],
    is_watchable: up_to::<300_000>,
    watched: make,
    unwatched: make,
};

const ROCK_PERCENT: u32 = 46;
const SMOOTHINGS: u32 = 4;

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    let (size, mut dice) = (site.size, site.dice.fork());
    let tile = |x, y, is_rock| if is_rock && !is_chamber(size, x, y) { ROCK } else { FLOOR };
    let scatter = |x, y| tile(x, y, dice.chance(ROCK_PERCENT, 100));
    site.run(&mut Sweep::new("Scattered rock and floor at random, from {a} to {b}.", 0, scatter), 0..10)?;
    let mut before = vec![ROCK; size.cells()];
    for round in 1..=SMOOTHINGS {
        before.copy_from_slice(&site.cells);
        let smooth = |x, y| tile(x, y, floor_around(&before, size, x, y) < 5);
        let text = "Smoothing, round {n}: a tile becomes what most of the nine around it are.";
        site.run(&mut Sweep::new(text, round, smooth), share(round, SMOOTHINGS + 1, 50))?;
    }
    site.run(&mut Tunnels::new(size, FLOOR), 50..100)?;
    Ok(finish(site))
}

/// The start and the goal each have a little room that never fills.
fn is_chamber(size: Size, x: u32, y: u32) -> bool {
    let from_goal = size.width() - 1 - x + size.height() - 1 - y;
    (x + y).min(from_goal) < 4
}

/// How many of the nine tiles centred here are floor. Beyond the map all is rock.
fn floor_around(tiles: &[u8], size: Size, x: u32, y: u32) -> u8 {
    let rows = y.saturating_sub(1)..size.height().min(y + 2);
    let across = |row: u32| {
        let at = |column: u32| if column < size.width() { tiles[size.at(column, row) as usize] } else { ROCK };
        at(x.wrapping_sub(1)) + at(x) + at(x + 1)
    };
    rows.map(across).sum()
}
