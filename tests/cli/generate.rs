//! `generate` and `convert`.

use crate::shell::Shell;

#[test]
fn a_drawn_seed_is_short_and_makes_the_maze_again() {
    let shell = Shell::new();
    let ran = shell.run("hedgerow generate");
    let seed = ran.stderr.trim_end().strip_prefix("hedgerow: seed ").unwrap();
    assert!(seed.len() <= 6);
    assert_eq!(shell.output(&format!("hedgerow generate --seed {seed}")), ran.stdout);
}

#[test]
fn threads_do_not_change_the_maze() {
    let shell = Shell::new();
    let maze = |threads| shell.output(&format!("hedgerow generate --size 300x300 --seed 1 --threads {threads}"));
    assert!(maze(1) == maze(3));
}

#[test]
fn what_is_printed_of_every_kind_opens_again() {
    let shell = Shell::new();
    for (generator, kind) in
        [("prim", "walls"), ("caves", "tiles"), ("terrain", "tiles"), ("numbers", "jumps"), ("town", "graph")]
    {
        let line = format!("hedgerow generate --generator {generator} --seed 2 | hedgerow solve -");
        assert_eq!(shell.json(&line, 0)["kind"], kind);
    }
}

#[test]
fn a_generated_maze_takes_the_route_given() {
    let line = "hedgerow generate --size 5x5 --seed 1 --from 2,2 --to 4 | hedgerow solve -";
    assert!(Shell::new().output(line).contains("from 2,2 (marker) to 4,0 (marker)"));
}

#[test]
fn a_generated_png_opens_as_the_same_maze() {
    let shell = Shell::new();
    for generator in ["kruskal", "obstacles --diagonal never"] {
        let generate = format!("hedgerow generate --generator {generator} --size 21x12 --seed 4");
        assert_eq!(shell.run(&format!("{generate} -o maze.PNG")).status, 0);
        let blocks = shell.run(&format!("{generate} --format blocks")).stdout;
        assert_eq!(shell.output("hedgerow convert maze.PNG --format blocks"), blocks);
    }
}

#[test]
fn the_format_follows_the_extension_unless_it_is_named() {
    let shell = Shell::new();
    for (output, format) in
        [("a.maze", "native"), ("a.json", "wall-list"), ("a.txt", "lines"), ("b.txt --format native", "native")]
    {
        assert_eq!(shell.output(&format!("hedgerow convert mazes/island.txt --output {output}")), "");
        let answer = shell.json(&format!("hedgerow solve {}", output.split(' ').next().unwrap()), 0);
        assert_eq!((answer["format"].as_str(), answer["moves"].as_u64()), (Some(format), Some(30)));
    }
}

#[test]
fn a_format_that_cannot_hold_the_maze_leaves_the_file_alone() {
    let shell = Shell::new();
    shell.write("old.png", "precious");
    shell.refuses("hedgerow convert mazes/hops.txt -o old.png", "use native (.maze) or jumps");
    assert_eq!(shell.read("old.png"), "precious");
}

#[test]
fn what_a_format_leaves_out_is_said() {
    let shell = Shell::new();
    for (line, note) in
        [("convert mazes/hedges.txt -o a.png", "each wall a tile"), ("solve mazes/town.maze -o a.maze", "search")]
    {
        let ran = shell.run(&format!("hedgerow {line}"));
        assert!(ran.status == 0 && ran.stderr.contains(note), "{ran:?}");
    }
}

/// The longest of all shortest paths, by searching from every cell with the `pathfinding` crate.
#[test]
fn farthest_ends_are_those_of_a_perfect_mazes_longest_path() {
    let shell = Shell::new();
    for (seed, generator) in ["kruskal", "backtracker", "binary-tree"].into_iter().enumerate() {
        let making = format!("hedgerow generate --generator {generator} --size 7x5 --seed {seed}");
        let maze =
            hedgerow::read_maze(shell.output(&format!("{making} | tee plain.txt")).as_bytes(), None).unwrap().maze;
        let farthest_from = |start: u32| {
            let successors = |&from: &u32| {
                let mut moves = Vec::new();
                hedgerow::Space::moves(maze.world(), from, |to, _| moves.push((to, 1)));
                moves
            };
            pathfinding::prelude::dijkstra_all(&start, successors).into_values().map(|(_, moves)| moves).max().unwrap()
        };
        let longest: u64 = (0..35).map(farthest_from).max().unwrap();
        assert_eq!(shell.json(&format!("{making} --ends farthest | hedgerow solve -"), 0)["moves"], longest);
        assert_eq!(shell.json("hedgerow solve plain.txt --ends farthest", 0)["moves"], longest);
        for fixed in ["--from", "--to"] {
            let solved = shell.json(&format!("hedgerow solve plain.txt --ends farthest {fixed} 3,2"), 0);
            assert_eq!(solved["moves"], farthest_from(17));
        }
    }
    shell.refuses("hedgerow generate --ends farthest --from 0,0 --to 1,1", "leave --ends nothing to choose");
}

#[test]
fn farthest_ends_are_joined_in_every_kind_of_maze() {
    let shell = Shell::new();
    for file in ["swamp.txt", "hops.txt", "town.maze", "one-way.gr", "sealed.json", "exits.maze"] {
        let report = shell.output(&format!("hedgerow solve mazes/{file} --ends farthest"));
        assert_eq!(report.matches("(farthest)").count(), 2, "{report}");
    }
}
