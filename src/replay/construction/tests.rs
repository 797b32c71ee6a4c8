use std::collections::HashSet;

use pathfinding::prelude::bfs_reach;

use super::*;
use crate::generate::GENERATORS;

fn record(generator: &Generator, size: &str, loops: u8) -> Construction {
    let recipe = generator.recipe(size.parse().unwrap(), 7, loops);
    Construction::record(generator, &recipe, &Progress::default()).unwrap()
}

fn nodes(construction: &Construction) -> std::ops::Range<Node> {
    0..construction.world().node_count() as Node
}

/// All that can be seen of a moment.
fn picture(construction: &Construction) -> impl PartialEq + use<> {
    let cells: Vec<_> = nodes(construction).map(|node| (construction.mark(node), construction.set_of(node))).collect();
    let roads: Vec<_> = (0..3 * cells.len()).map(|edge| construction.is_road_built(edge)).collect();
    (construction.world().clone(), cells, roads, construction.heads(), construction.explain(), construction.figures())
}

#[test]
fn the_last_step_is_the_unwatched_maze() {
    for generator in GENERATORS {
        for (size, loops) in [("1x1", 0), ("1x7", 50), ("7x1", 0), ("2x2", 100), ("13x9", 30), ("300x7", 0)] {
            let mut construction = record(generator, size, loops);
            construction.seek(u64::MAX);
            let maze = generator.build(&generator.recipe(size.parse().unwrap(), 7, loops), &Progress::default());
            assert!(construction.world() == maze.unwrap().world(), "{} {size}", generator.name);
            if let World::Graph(graph) = construction.world() {
                assert!((0..graph.edges().len()).all(|edge| construction.is_road_built(edge)));
            }
        }
    }
}

#[test]
fn step_0_is_blank() {
    for generator in GENERATORS {
        let construction = record(generator, "13x9", 50);
        let is_blank = match construction.world() {
            World::Walls(walls) => {
                walls.pairs().count() == if generator.name == "division" { 0 } else { 12 * 9 + 13 * 8 }
            }
            World::Tiles(tiles) => nodes(&construction).all(|tile| tiles.cost(tile) == tiles.cost(0)),
            World::Jumps(jumps) => nodes(&construction).all(|cell| jumps.number(cell) == 0),
            World::Shaped(shaped) => shaped.each_cell().all(|cell| shaped.exits(cell) == 0),
            World::Graph(_) => !construction.is_road_built(0),
        };
        assert!(is_blank, "{}", generator.name);
        assert!(nodes(&construction).all(|node| construction.mark(node) == Mark::Untouched));
        assert_eq!((construction.explain().as_str(), construction.heads()), (generator.summary, vec![]));
    }
}

#[test]
fn a_moment_is_the_same_however_it_is_reached() {
    for generator in GENERATORS {
        let mut construction = record(generator, "11x8", 40);
        let steps = construction.steps();
        let mut picture_at = |step| {
            construction.seek(step);
            picture(&construction)
        };
        let played: Vec<_> = (0..=steps).map(&mut picture_at).collect();
        let jumps = (0..200).map(|turn| turn * turn * 7919 % (steps + 1));
        for step in (0..=steps).rev().chain(jumps) {
            assert!(picture_at(step) == played[step as usize], "{} step {step}", generator.name);
        }
    }
}

#[test]
fn a_finished_wall_maze_is_all_done() {
    for generator in GENERATORS.iter().filter(|generator| generator.takes_loops) {
        let mut construction = record(generator, "13x9", 0);
        construction.seek(construction.steps());
        assert!(nodes(&construction).all(|node| construction.mark(node) == Mark::Done), "{}", generator.name);
    }
}

#[test]
fn explanations_fit_the_status_line_with_the_longest_places() {
    for generator in GENERATORS {
        for size in ["11x8", "50x40"] {
            let construction = record(generator, size, 40);
            let notes = (1..=construction.journal.steps()).filter_map(|step| construction.journal.note(step));
            for text in notes.map(|note| note.text).collect::<HashSet<_>>() {
                let longest = fill_in(text, ["1000,999", "1000,999"], 999);
                assert!(longest.len() <= 78 && !longest.contains('{'), "{longest}");
            }
        }
    }
}

#[test]
fn kruskal_says_which_wall_it_removed_or_kept() {
    let mut construction = record(GENERATORS[0], "13x9", 0);
    for step in 1..=construction.steps() {
        let before = construction.world().clone();
        construction.seek(step);
        let [a, b] = construction.heads()[..] else { panic!("a wall has two cells") };
        let is_removed = construction.world().neighbours(a).contains(&b);
        assert_eq!(is_removed, construction.world() != &before);
        let verb = if is_removed { "Removed" } else { "Kept" };
        let expected = format!("{verb} the wall between {} and {}:", before.place(a), before.place(b));
        assert!(construction.explain().starts_with(&expected), "{}", construction.explain());
    }
    let kept = construction.steps() - 116;
    assert_eq!(construction.figures(), [("Sets", 1), ("Walls removed", 116), ("Walls kept", kept)]);
}

#[test]
fn sets_are_the_connected_groups_and_the_larger_keeps_its_name() {
    for name in ["kruskal", "eller"] {
        let mut construction = record(Generator::named(name).unwrap(), "9x7", 50);
        let mut before = vec![None; 63];
        for step in 0..=construction.steps() {
            construction.seek(step);
            let sets: Vec<_> = nodes(&construction).map(|node| construction.set_of(node)).collect();
            let mut groups = HashSet::new();
            for node in nodes(&construction) {
                let group: Vec<_> = bfs_reach(node, |&node| construction.world().neighbours(node)).collect();
                let set = sets[node as usize];
                assert_eq!(set.is_none(), group.len() == 1);
                assert!(group.iter().all(|&member| sets[member as usize] == set));
                let renamed =
                    group.iter().filter(|&&member| before[member as usize].is_some_and(|old| Some(old) != set));
                assert!(2 * renamed.count() <= group.len());
                groups.insert(set.unwrap_or(node));
            }
            assert_eq!(construction.figures()[0], ("Sets", groups.len() as u64));
            before = sets;
        }
    }
}

#[test]
fn every_shape_is_carved_from_nothing_to_the_unwatched_maze() {
    for (shape, generator) in
        crate::world::Shape::presets().iter().flat_map(|shape| GENERATORS.iter().map(move |it| (shape, it)))
    {
        let Ok(recipe) = generator.shaped_recipe(shape, "15x11".parse().unwrap(), 7, 0) else { continue };
        let maze = generator.build(&recipe, &Progress::default()).unwrap();
        let World::Shaped(shaped) = maze.world() else { continue };
        let mut construction = Construction::record(generator, &recipe, &Progress::default()).unwrap();
        assert!(shaped.each_cell().all(|cell| construction.world().neighbours(cell).is_empty()));
        construction.seek(u64::MAX);
        assert!(construction.world() == maze.world(), "{shape} {generator:?}");
        assert!(shaped.each_cell().all(|cell| construction.mark(cell) == Mark::Done), "{shape} {generator:?}");
        for (label, count) in construction.figures() {
            match label {
                "Sets" => assert_eq!(count, 1),
                "Still to find" => assert_eq!(count, 0),
                "In the maze" => assert_eq!(count, shaped.cell_count() as u64),
                _ => {}
            }
        }
    }
}
