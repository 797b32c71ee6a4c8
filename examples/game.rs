//! A game finds a path on its own grid, by implementing `Space`: `cargo run --example game`.

use hedgerow::{Node, Space, shortest_path};

/// `@` is the hero and `$` the treasure; `#` is rock and `~` is swamp.
const LEVEL: [&str; 7] = [
    "@.....~~~~~.......",
    ".####.~~~~~.####..",
    "....#.~~~~~.#..#..",
    "###.#..~~~..#$.#..",
    "....##.~~~.##..#..",
    ".#...#######..##..",
    ".#................",
];

struct Level {
    width: u32,
    tiles: Vec<char>,
}

impl Level {
    fn find(&self, wanted: char) -> Node {
        self.tiles.iter().position(|&tile| tile == wanted).expect("the level has one") as Node
    }

    /// The turns that it takes to step on a tile, unless it is rock or off the map.
    fn turns(&self, node: Node) -> Option<u32> {
        match self.tiles.get(node as usize)? {
            '#' => None,
            '~' => Some(5),
            _ => Some(1),
        }
    }
}

impl Space for Level {
    type Cost = u32;

    fn node_count(&self) -> usize {
        self.tiles.len()
    }

    fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
        let x = from % self.width;
        let (west, east) = ((x > 0).then(|| from - 1), (x + 1 < self.width).then_some(from + 1));
        for to in [from.checked_sub(self.width), east, Some(from + self.width), west].into_iter().flatten() {
            if let Some(turns) = self.turns(to) {
                visit(to, turns);
            }
        }
    }

    /// No step takes less than a turn, so the Manhattan distance never overestimates.
    fn bound(&self, from: Node, to: Node) -> u32 {
        (from % self.width).abs_diff(to % self.width) + (from / self.width).abs_diff(to / self.width)
    }
}

fn main() {
    let mut level = Level { width: LEVEL[0].len() as u32, tiles: LEVEL.concat().chars().collect() };
    let Some(path) = shortest_path(&level, level.find('@'), level.find('$')) else {
        return println!("The treasure is out of reach.");
    };
    for &node in &path.nodes[1..path.moves()] {
        level.tiles[node as usize] = '*';
    }
    for row in level.tiles.chunks(level.width as usize) {
        println!("{}", String::from_iter(row));
    }
    println!("The treasure is {} steps and {} turns away.", path.moves(), path.cost);
}
