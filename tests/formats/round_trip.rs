//! What a format agrees to write, it reads back.

use hedgerow::{Diagonal, Graph, Maze, ReadErrorKind, Space, Tiles, Walls, World, read_maze, write_maze};
use hedgerow::{WriteError, WriteErrorKind};
use proptest::prelude::*;

use crate::mazes;
use crate::support::{config, formats, offered};

/// Every road by the names of its ends, in order.
fn roads(graph: &Graph) -> Vec<(String, String, u64)> {
    let mut roads = Vec::new();
    for from in 0..graph.node_count() as u32 {
        graph.moves(from, |to, weight| roads.push((graph.name(from), graph.name(to), weight.to_bits())));
    }
    roads.sort();
    roads
}

fn costs(tiles: &Tiles, except: u32) -> Vec<Option<f64>> {
    (0..tiles.node_count() as u32).filter(|&tile| tile != except).map(|tile| tiles.cost(tile)).collect()
}

fn is_binary(maze: &Maze) -> bool {
    let is_bit = |cost: f64| cost == 0.0 || cost == 1.0;
    matches!(maze.world(), World::Tiles(tiles) if costs(tiles, u32::MAX).into_iter().flatten().all(is_bit))
}

/// Returns the tile of a cell, having checked that the open tiles are the cells and the passages between them.
fn check_tiling<'a>(walls: &'a Walls, tiles: &'a Tiles) -> impl Fn(u32) -> u32 + 'a {
    let tile = |cell| {
        let (x, y) = walls.size().position(cell);
        tiles.size().node(2 * x + 1, 2 * y + 1).unwrap()
    };
    let mut open = Vec::new();
    for cell in 0..walls.node_count() as u32 {
        open.push(tile(cell));
        walls.moves(cell, |next, _| open.extend((next > cell).then(|| tile(cell).midpoint(tile(next)))));
    }
    open.sort_unstable();
    assert_eq!(open, Vec::from_iter((0..tiles.node_count() as u32).filter(|&tile| tiles.cost(tile).is_some())));
    tile
}

fn check(maze: &Maze, format: &str, back: &Maze) {
    let mut endpoints = [&[maze.start()], maze.goals()].concat();
    match (maze.world(), back.world()) {
        (World::Graph(graph), World::Graph(other)) if format == "edges" => assert_eq!(roads(graph), roads(other)),
        (World::Graph(graph), World::Graph(other)) if format != "native" => {
            assert_eq!((roads(graph), graph.coordinates()), (roads(other), other.coordinates()));
        }
        (World::Walls(walls), World::Graph(graph)) => {
            for cell in 0..walls.node_count() as u32 {
                let [mut passages, mut roads] = [Vec::new(), Vec::new()];
                walls.moves(cell, |next, _| passages.push(next));
                graph.moves(cell, |next, _| roads.push(next));
                passages.sort_unstable();
                assert_eq!(passages, roads);
            }
        }
        (World::Walls(walls), World::Tiles(tiles)) => {
            endpoints = endpoints.into_iter().map(check_tiling(walls, tiles)).collect();
        }
        (World::Tiles(tiles), World::Tiles(other)) => {
            let unpaid = if format == "costs" { maze.start() } else { u32::MAX };
            assert_eq!((tiles.size(), costs(tiles, unpaid)), (other.size(), costs(other, unpaid)));
            assert!(tiles.diagonal() == other.diagonal() || ["movingai", "tile-rows"].contains(&format));
        }
        (world, other) => assert_eq!(world, other),
    }
    if !["edges", "movingai", "tile-rows"].contains(&format) {
        assert_eq!(endpoints, [&[back.start()], back.goals()].concat());
    }
}

/// Whether the maze has something that a format has no place for. None for a format that is only read.
fn is_beyond(maze: &Maze, format: &str) -> Option<bool> {
    let (world, start, goals) = (maze.world(), maze.start(), maze.goals());
    let tiles = if let World::Tiles(tiles) = world { Some(tiles) } else { None };
    let graph = if let World::Graph(graph) = world { Some(graph) } else { None };
    let (is_walls, overlaps) = (matches!(world, World::Walls(_)), goals.contains(&start));
    let is_plain =
        is_walls || tiles.is_some_and(|tiles| costs(tiles, u32::MAX).into_iter().flatten().all(|cost| cost == 1.0));
    let diagonal = tiles.map_or(Diagonal::Never, Tiles::diagonal);
    let has_odd_name = |graph: &Graph| {
        let is_plain = |name: String| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric());
        !(0..graph.node_count() as u32).all(|node| is_plain(graph.name(node)))
    };
    Some(match format {
        "native" => false,
        "lines" => !is_walls || overlaps,
        "wall-list" => !is_walls || goals.len() > 1,
        "blocks" => !is_plain || overlaps || diagonal != Diagonal::Never,
        "image" => !is_plain || overlaps,
        "movingai" => !is_plain || diagonal == Diagonal::Cut,
        "costs" => {
            let has_dear_goal = |tiles: &Tiles| goals.iter().any(|&goal| tiles.cost(goal) != Some(1.0));
            tiles.is_none_or(has_dear_goal) || overlaps || diagonal != Diagonal::Never
        }
        "jumps" => !matches!(world, World::Jumps(_)) || start != 0 || goals != [world.node_count() as u32 - 1],
        "edges" => graph.is_none_or(|graph| {
            let is_joined = |node| graph.edges().iter().any(|edge| edge.from == node || edge.to == node);
            has_odd_name(graph)
                || graph.edges().iter().any(|edge| edge.one_way)
                || !goals.iter().copied().chain([start]).all(is_joined)
        }),
        "tiles" | "tile-rows" => tiles.is_none_or(|tiles| costs(tiles, u32::MAX).contains(&Some(0.0))),
        "dot" | "graphml" => !is_walls && graph.is_none_or(has_odd_name),
        _ => return None,
    })
}

/// A writer refuses only for a reason, and offers only formats that agree.
fn check_refusal(maze: &Maze, format: &str, refusal: &WriteError) {
    let expected = is_beyond(maze, format)
        .map_or(Some(WriteErrorKind::ReadOnly), |is_beyond| is_beyond.then_some(WriteErrorKind::Unsuitable));
    assert_eq!(Some(refusal.kind()), expected, "{refusal}");
    offered(&refusal.to_string()).for_each(|other| assert!(write_maze(maze, other).is_ok(), "{refusal}"));
}

proptest! {
    #![proptest_config(config(4))]

    #[test]
    fn native_holds_every_maze(text in mazes::native()) {
        let maze = read_maze(text.as_bytes(), None)?.maze;
        prop_assert_eq!(read_maze(&write_maze(&maze, "native")?, None)?.maze, maze);
    }

    #[test]
    fn each_format_keeps_the_maze_or_refuses(text in mazes::native()) {
        let maze = read_maze(text.as_bytes(), None)?.maze;
        for format in formats() {
            let bytes = match write_maze(&maze, format) {
                Ok(bytes) => bytes,
                Err(refusal) => {
                    check_refusal(&maze, format, &refusal);
                    continue;
                }
            };
            let context = format!("{format}:\n{}", String::from_utf8_lossy(&bytes));
            let back = read_maze(&bytes, Some(format)).expect(&context).maze;
            check(&maze, format, &back);
            match read_maze(&bytes, None) {
                _ if format == "tile-rows" => {}
                // With no cost above 1, a grid of costs is also a matrix of walls.
                _ if format == "costs" && is_binary(&back) => {}
                Err(error) if ["jumps", "costs"].contains(&format) => {
                    prop_assert_eq!(error.kind(), ReadErrorKind::Ambiguous, "{}", context);
                }
                unaided => prop_assert_eq!(unaided.expect(&context).maze, back, "{}", context),
            }
        }
    }
}
