//! Wall mazes that give each cell's walls: pyamaze and micromouse.

use hedgerow::{Maze, read_maze, write_maze};

use crate::accounting::check_refused;

const DRAWN: &str = "+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+\n";
const PYAMAZE: &str = "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\
                       \"(2, 2)\",1,1,1,0\n\"(1, 3)\",0,0,0,1\n\"(2, 3)\",0,1,1,0\n";
const NUM: &str = "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n";

fn open(text: &str) -> (Maze, Vec<String>) {
    read_maze(text.as_bytes(), None).map(|opened| (opened.maze, opened.notes)).unwrap()
}

#[test]
fn each_format_has_the_same_walls_and_its_own_endpoints() {
    for (text, start, goals) in [(PYAMAZE, 5, &[0][..]), (NUM, 3, &[1, 4])] {
        let (maze, notes) = open(text);
        assert_eq!((maze.world(), maze.start(), maze.goals(), notes), (open(DRAWN).0.world(), start, goals, vec![]));
    }
}

#[test]
fn a_maz_has_a_byte_a_cell_column_by_column_from_the_bottom() {
    // The outer wall, and one to the east of the start.
    let walls = |(x, y): (u8, u8)| [y == 15, x == 15 || (x, y) == (0, 0), y == 0, x == 0 || (x, y) == (1, 0)];
    let cells = || (0..16).flat_map(|x| (0..16).map(move |y| (x, y)));
    let byte = |cell| walls(cell).into_iter().zip([1, 2, 4, 8]).map(|(wall, bit)| u8::from(wall) * bit).sum();
    let line = |cell: (u8, u8)| {
        format!("{} {} {}\n", cell.0, cell.1, walls(cell).map(|wall| u8::from(wall).to_string()).join(" "))
    };
    let maze = read_maze(&cells().map(byte).collect::<Vec<u8>>(), None).unwrap().maze;
    assert_eq!(maze, open(&cells().map(line).collect::<String>()).0);
    assert_eq!((maze.start(), maze.goals()), (240, &[119, 120, 135, 136][..]));
    let drawn = String::from_utf8(write_maze(&maze, "lines").unwrap()).unwrap();
    assert!(drawn.lines().nth(31).unwrap().starts_with("│ S │   "), "{drawn}");
}

#[test]
fn a_digit_has_a_bit_for_each_side_in_any_order() {
    // North 1, east 2, south 4 and west 8; then west, north, east and south; then passages to N, S, E and W.
    for text in ["D3B\nD46\n", "d3b\nd46", "11 6 7\n11 8 12\n", "[[4, 10, 2], [4, 13, 9]]"] {
        assert_eq!(open(text).0.world(), open(DRAWN).0.world(), "{text}");
    }
    let (maze, _) = open("D3B\nD46\n\n2,0\n0,1\nSWW\n");
    assert_eq!((maze.start(), maze.goals()), (2, &[3][..]));
}

#[test]
fn an_object_gives_its_sides_under_any_of_their_names() {
    let walls = [[0xd, 3, 0xb], [0xd, 4, 6]].map(|row| row.map(|bits| [1, 2, 4, 8].map(|bit| bits & bit != 0)));
    type Cell = fn(usize, usize, [bool; 4]) -> String;
    let cells: [Cell; 4] = [
        |_, _, [n, e, s, w]| format!(r#"{{"north": {n}, "east": {e}, "south": {s}, "west": {w}}}"#),
        |x, y, [n, e, s, w]| format!("{{x: {y}, y: {x}, walls: {{top: {n}, right: {e}, bottom: {s}, left: {w}}}}}"),
        |x, y, sides| format!(r#"{{"row": {y}, "col": {x}, "walls": {sides:?}}}"#),
        |_, _, [n, e, s, w]| format!("{{'up': {}, 'right': {}, 'down': {}, 'left': {}}}", !n, !e, !s, !w),
    ];
    for cell in cells {
        let rows = [0, 1].map(|y| [0, 1, 2].map(|x| cell(x, y, walls[y][x])).join(", ")).join("],\n[");
        assert_eq!(open(&format!("[[{rows}]]")).0.world(), open(DRAWN).0.world(), "{rows}");
    }
    let rows = [0, 1].map(|y| [0, 1, 2].map(|x| cells[0](x, y, walls[y][x])).join(", ")).join(", ");
    let (maze, _) =
        open(&format!(r#"{{"width": 3, "start": {{"x": 2, "y": 0}}, "end": {{"x": 0, "y": 1}}, "cells": [{rows}]}}"#));
    assert_eq!((maze.world(), maze.start(), maze.goals()), (open(DRAWN).0.world(), 2, &[3][..]));
}

#[test]
fn a_cell_that_is_missing_repeated_or_mistyped_is_refused() {
    check_refused(&[
        (&NUM.replace("1 1 1 1 0 0", "1 1 1 0 0 0"), "", "line 4: the cell 1,0 lacks a wall that its neighbour has"),
        (&PYAMAZE.replace("\"(1, 2)\",0,1,0,1\n", ""), "", "a maze of 3x2 has 6 cells, but there are 5"),
        (&PYAMAZE.replace("(1, 2)", "(1, 1)"), "", "line 4: \"\"(1, 1)\",0,1,0,1\" gives a cell for the second time"),
        (&PYAMAZE.replace("(1, 2)", "(0, 2)"), "", "line 4"),
        (&PYAMAZE.replace("(1, 2)", "(8000, 8000)"), "", "but there are 6"),
        (&NUM.replace("1 0 0 0 1 0", "1 0 0 0 2 0"), "", "line 3: \"1 0 0 0 2 0\" is not a cell"),
    ]);
}
