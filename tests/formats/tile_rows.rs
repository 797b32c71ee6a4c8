//! Tile maps for other programs.

use std::fs;

use hedgerow::{Diagonal, Maze, Size, Tiles, World, WriteErrorKind, read_maze, write_maze};
use serde_json::{Value, json};

use crate::support::run;

#[test]
fn a_tile_map_is_written_by_its_extension_and_the_json_opens_whole() {
    let scratch = tempfile::tempdir().unwrap();
    let convert = |args: &[&str]| run(scratch.path(), &[&["convert"], args].concat(), "S 2.5 #\nG 1 G\n").unwrap();
    convert(&["-", "--diagonal=cut", "-o", "level.json"]);
    convert(&["-", "-o", "level.csv"]);
    let read = |name| fs::read_to_string(scratch.path().join(name)).unwrap();
    let level = json!({
        "width": 3, "height": 2, "start": [0, 0], "goals": [[0, 1], [2, 1]], "diagonal": "cut",
        "tiles": [[1, 2.5, 0], [1, 1, 1]],
    });
    assert_eq!(serde_json::from_str::<Value>(&read("level.json")).unwrap(), level);
    assert_eq!(read("level.csv"), "1,2.5,0\n1,1,1\n");
    assert_eq!(convert(&["level.json", "--format=native"]), convert(&["-", "--diagonal=cut", "--format=native"]));
}

#[test]
fn a_tile_that_costs_nothing_is_refused() {
    let maze = read_maze(b"S0#\n12G\n", None).unwrap().maze;
    for format in ["tiles", "tile-rows"] {
        assert_eq!(write_maze(&maze, format).unwrap_err().kind(), WriteErrorKind::Unsuitable);
    }
}

#[test]
fn a_cost_that_no_file_holds_exactly_is_refused() {
    let tiles = Tiles::from_fn(Size::new(2, 1).unwrap(), Diagonal::Never, |_, _| Some(1.0 / 3.0)).unwrap();
    let maze = Maze::new(World::Tiles(tiles), 0, vec![1]).unwrap();
    for format in ["native", "costs", "tiles"] {
        assert!(write_maze(&maze, format).unwrap_err().to_string().ends_with("not short decimals; round them"));
    }
}
