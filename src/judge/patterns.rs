//! The mazes that every suite has, so that the usual bugs are caught whatever the seed.

use super::grid_case::GridCase;
use super::promises::Material;
use super::road_case::RoadCase;
use super::test_case::TestCase;

/// Each is tried in every orientation.
const GRIDS: [&str; 6] = [
    // One move, which needs each direction.
    "SG",
    // An open room that is not square.
    "S../..G",
    // No path, unless an index wraps.
    "S#G",
    // No path, and a loop to go round for ever.
    "S.#G/..#.",
    // A short cut outside the maze.
    "S../##./G..",
    // The shortest path begins by leading away from the goal, which an overestimate shuns.
    "......../S#....#./.....#G.",
];

/// The slighter an overestimate, the further off the goal must be. No tie decides these, so each is only transposed.
const LONG_GRIDS: [&str; 2] = [
    "........................../\
     S#......................#./\
     .......................#G.",
    // The two ways do not meet, so reopening nodes is no help.
    "........................../\
     S########################./\
     ....................#...#G/\
     ......................#...",
];

/// The same with costs, where the wrong way may be dearer by only 1: for a fifth too high, and for a tenth.
const LONG_COSTS: [&str; 2] = ["....../S####./....4G", ".........../S#########./.........4G"];

/// A* finds a cheaper way to a cell that waits, and goes wrong unless the cell's priority follows.
const COSTS: [&str; 1] = ["...4S/G322./....."];

/// Each is tried as written and backwards. No tie decides them.
const ROADS: [&str; 8] = [
    // Ash gets cheaper while it waits, and needs a new cost, parent and priority to come before the goal.
    "S G 5/S Ash 9/S Oak 1/Oak Ash 1/Ash G 1",
    // The later way to the goal is dearer, though each of its roads is cheaper.
    "S G 3/S Oak 2/Oak G 2",
    // Weights that sort otherwise as text.
    "S G 10/S Oak 2/Oak G 3",
    // A cost that passes a careless infinity.
    "S Oak 100000/Oak G 100000",
    // No path, unless a name is cut to its first letter.
    "S Box 1/Bay G 1",
    // No path, unless one name is taken for another that contains it.
    "S Ash 1/Ashby G 1",
    // The only path, unless a name is looked for in the text of the path so far.
    "S Ashby 1/Ashby Ash 1/Ash G 1",
    // The ends are not the names that begin like them.
    "Sale Gale 1/S Sale 1/Gale G 1",
];

pub(super) fn patterns(material: Material) -> Vec<TestCase> {
    let grids = |patterns: &'static [&str], orientations: usize| {
        let turned =
            move |pattern| GridCase::from_pattern(material, pattern).orientations().into_iter().take(orientations);
        patterns.iter().copied().flat_map(turned).map(TestCase::Grid)
    };
    match material {
        Material::Jumps => Vec::new(),
        Material::Roads => {
            let cases = ROADS.map(RoadCase::from_pattern).into_iter();
            cases.flat_map(|case| [case.reversed(), case]).map(TestCase::Roads).collect()
        }
        Material::Costs => [grids(&GRIDS, 8), grids(&COSTS, 8), grids(&LONG_COSTS, 2), grids(&LONG_GRIDS, 2)]
            .into_iter()
            .flatten()
            .collect(),
        Material::Blocks | Material::Walls => grids(&GRIDS, 8).chain(grids(&LONG_GRIDS, 2)).collect(),
    }
}
