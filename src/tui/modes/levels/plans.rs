//! The table of levels. Each row's seed gives a maze of the difficulty that its place in the table calls for.

use crate::generate::Generator;
use crate::world::Cells;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) name: &'static str,
    /// For the status line.
    pub(super) advice: &'static str,
    /// No larger than shows whole at 80x24.
    pub(super) size: (u32, u32),
    pub(super) seed: u64,
    pub(super) generator: &'static Generator,
    pub(super) cells: Cells,
    pub(super) weave: u8,
    pub(super) loops: u8,
    pub(super) has_fog: bool,
    pub(super) has_terrain: bool,
    /// How long the ghost allows for each move, in milliseconds.
    pub(super) pace: u32,
}

#[rustfmt::skip]
const SQUARES: Plan = Plan {
    name: "", advice: "The ghost waits for your first move, so look before you go.", size: (0, 0), seed: 0,
    generator: Generator::KRUSKAL, cells: Cells::Square, weave: 0, loops: 0, has_fog: false, has_terrain: false, pace: 220,
};
#[rustfmt::skip]
const LOOPS: Plan = Plan { advice: "There are many ways, and the third star is for the shortest.", loops: 40, ..SQUARES };
#[rustfmt::skip]
const HEXAGONS: Plan = Plan {
    advice: "Where two ways lead to one side, ↑ or ↓ picks between them.", cells: Cells::Hex, pace: 350, ..SQUARES
};
#[rustfmt::skip]
const TERRAIN: Plan = Plan {
    advice: "A step on shaded ground costs 5, so the cheapest way is a longer one.", has_terrain: true, loops: 60, pace: 200, ..SQUARES
};
#[rustfmt::skip]
const RINGS: Plan = Plan {
    advice: "Find the centre. An arrow takes the way that is nearest to it.", cells: Cells::Polar, pace: 450, ..SQUARES
};
#[rustfmt::skip]
const BRIDGES: Plan = Plan {
    advice: "Passages cross without meeting: keep straight on, over or under.", weave: 60, pace: 260, ..SQUARES
};
#[rustfmt::skip]
const NUMBERS: Plan = Plan {
    advice: "Each arrow jumps exactly as many cells as the number you stand on.", generator: Generator::NUMBERS, pace: 1500, ..SQUARES
};
#[rustfmt::skip]
const TRIANGLES: Plan = Plan {
    advice: "← and → cross the slanting sides, and ↑ or ↓ the level one.", cells: Cells::Triangle, pace: 260, ..SQUARES
};

impl Plan {
    pub(super) fn has_square_walls(&self) -> bool {
        self.cells == Cells::Square && !self.has_terrain && self.generator != Generator::NUMBERS
    }
}

const fn level(name: &'static str, plan: Plan, size: (u32, u32), seed: u64) -> Plan {
    Plan { name, size, seed, ..plan }
}

const fn in_fog(plan: Plan) -> Plan {
    Plan { advice: "You see only along the passages, and the ghost knows no more.", has_fog: true, ..plan }
}

/// The first ten bring one new thing each, and the rest mix them. Stored scores are of these very mazes, so a row
/// never changes.
#[rustfmt::skip]
pub(super) const PLANS: [Plan; 30] = [
    level("First steps", Plan { advice: "Walk to G with the arrows. A ghost sets out when you do: get there first.", ..SQUARES }, (7, 5), 5),
    level("Running", Plan { advice: "Shift with an arrow runs on to the next junction.", generator: Generator::WILSON, ..SQUARES }, (9, 5), 9),
    level("Loops", LOOPS, (10, 5), 5),
    level("Fog", in_fog(SQUARES), (10, 5), 47),
    level("Hexagons", HEXAGONS, (11, 6), 0),
    level("Terrain", TERRAIN, (12, 7), 36),
    level("Rings", RINGS, (9, 9), 132),
    level("Bridges", BRIDGES, (15, 8), 3),
    level("Numbers", NUMBERS, (5, 5), 0),
    level("Triangles", TRIANGLES, (24, 6), 15),
    level("Honeycomb", HEXAGONS, (18, 9), 6),
    level("Rings in fog", in_fog(RINGS), (9, 9), 192),
    level("Long corridors", Plan { generator: Generator::HUNT_AND_KILL, ..SQUARES }, (25, 9), 398),
    level("Marshes", TERRAIN, (19, 9), 91),
    level("Flyovers", Plan { weave: 100, ..BRIDGES }, (19, 9), 74),
    level("Hexagons in fog", in_fog(HEXAGONS), (15, 8), 0),
    level("Longer jumps", NUMBERS, (7, 7), 36),
    level("Thicket", Plan { generator: Generator::PRIM, ..SQUARES }, (25, 9), 6),
    level("Loops in fog", in_fog(LOOPS), (19, 9), 2),
    level("Hive", Plan { generator: Generator::WILSON, ..HEXAGONS }, (18, 9), 2395),
    level("Shards", TRIANGLES, (37, 9), 2),
    level("Bridges in fog", in_fog(BRIDGES), (19, 9), 7),
    level("Hedgerows", Plan { generator: Generator::WILSON, ..SQUARES }, (25, 9), 50),
    level("Moor in fog", in_fog(Plan { loops: 30, ..TERRAIN }), (19, 9), 219),
    level("Chessboard", NUMBERS, (8, 8), 5),
    level("Splinters", Plan { generator: Generator::WILSON, ..TRIANGLES }, (37, 9), 5),
    level("Hive in fog", in_fog(HEXAGONS), (18, 9), 39),
    level("Flyovers in fog", in_fog(Plan { weave: 100, ..BRIDGES }), (19, 9), 343),
    level("Shards in fog", in_fog(TRIANGLES), (37, 9), 15),
    level("Hedgerows in fog", in_fog(Plan { generator: Generator::WILSON, ..SQUARES }), (25, 9), 18),
];
