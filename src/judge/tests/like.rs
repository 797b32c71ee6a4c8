//! Mazes that are written like a sample.

use std::path::Path;

use crate::format::{self, Input, Opened, ReadOptions, Source};
use crate::judge::{Layout, Problem};

fn read(text: &[u8], format: &'static str) -> Opened {
    let input = Input { main: Source { name: "sample".into(), bytes: text.to_vec() }, companion: None };
    let options = ReadOptions { format: Some(format), ..ReadOptions::default() };
    format::read(&input, &options).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(text)))
}

fn like(sample: &str, format: &'static str) -> Result<Layout, String> {
    Layout::like(Path::new("sample.txt"), sample.as_bytes(), &read(sample.as_bytes(), format), false).map(|it| it.0)
}

/// Each maze as text, with its columns and rows or its nodes and roads.
fn imitations(sample: &str, format: &'static str) -> Vec<(Problem, String, usize, usize)> {
    let described = |problem: Problem| {
        let (a, b) = match (problem.maze.world(), problem.maze.world().size()) {
            (crate::World::Graph(graph), _) => (problem.maze.world().node_count(), graph.edges().len()),
            (_, size) => size.map(|size| (size.width() as usize, size.height() as usize)).unwrap(),
        };
        let text = String::from_utf8(problem.input.clone()).unwrap();
        (problem, text, a, b)
    };
    like(sample, format).unwrap().problems(49, 1).into_iter().map(described).collect()
}

#[test]
fn signs_the_size_the_outer_wall_and_the_closing_line_are_kept() {
    for (problem, text, width, height) in
        imitations("4 5\r\nX X X X X\r\nX S . . X\r\nX . X E X\r\nX X X X X\r\n0 0\r\n", "blocks")
    {
        let (size, maze) = (problem.maze.world().size().unwrap(), &problem.maze);
        let sign = |x, y| match size.at(x as u32, y as u32) {
            cell if cell == maze.start() => "S",
            cell if maze.is_goal(cell) => "E",
            cell if maze.world().is_open(cell) && x % (width - 1) > 0 && y % (height - 1) > 0 => ".",
            _ => "X",
        };
        let rows: String =
            (0..height).map(|y| Vec::from_iter((0..width).map(|x| sign(x, y))).join(" ") + "\r\n").collect();
        assert_eq!(text, format!("{height} {width}\r\n{rows}0 0\r\n"));
    }
}

#[test]
fn each_imitation_of_a_useful_size_opens_as_the_maze_that_it_is_marked_on() {
    for (sample, format) in [
        ("5 3\nA..#.\n.#...\n...#B\n", "blocks"),
        ("0,0,1\n1,0,0\n1,1,0\n0,0,0\n", "blocks"),
        ("[[0, 0, 1],\n [1, 0, 0]]\n", "blocks"),
        ("# ####\n#    #\n# ## #\n#### #\n", "blocks"),
        ("#####\nS   #\n# # F\n#####\n", "blocks"),
        ("1163\n1381\n2136\n", "costs"),
        ("3 4\n2120\n1203\n3110\n", "jumps"),
        ("2\n1\n1\n1\n1\n", "jumps"),
        ("+--+--+--+\n|S    |  |\n+--+  +  +\n|       G|\n+--+--+--+\n", "lines"),
        ("+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n", "lines"),
        ("Rome Pisa 3\nPisa Bari 4\nBari Rome 9\n", "edges"),
        ("km;from;to\n3;Rome;Pisa\n4;Pisa;Bari\n", "edges"),
    ] {
        let mut compared = 0;
        for (problem, text, ..) in imitations(sample, format).iter().filter(|it| it.2.min(it.3) > 3) {
            let cost = |maze: &crate::Maze| maze.shortest_path().map(|path| path.cost);
            let is_plain = problem.maze.world().open_count() < problem.maze.world().node_count() || format != "blocks";
            if is_plain && cost(&problem.maze).is_some() {
                assert_eq!(cost(&read(&problem.input, format).maze), cost(&problem.maze), "like\n{sample}is\n{text}");
                compared += 1;
            }
        }
        assert!(compared > 0, "{sample}");
    }
}

#[test]
fn a_size_that_could_be_either_way_round_keeps_every_maze_square() {
    for (_, text, width, height) in imitations("3 3\nS.#\n...\n#.G\n", "blocks") {
        assert!(width == height && text.starts_with(&format!("{width} {width}\n")), "{text}");
    }
}

#[test]
fn numbered_roads_keep_their_counts_and_their_first_number() {
    for (problem, text, nodes, roads) in imitations("4 3\n1 2 5\n2 3 5\n3 4 7\n", "edges") {
        assert!(text.starts_with(&format!("{nodes} {roads}\n")) && text.lines().count() == roads + 1, "{text}");
        assert_eq!(problem.ends(), ["1".to_owned(), nodes.to_string()]);
    }
}

#[test]
fn a_sample_that_cannot_be_imitated_is_refused_at_its_line() {
    let refusal = |sample| like(sample, "blocks").err().unwrap();
    assert!(refusal("Maze 17\nS.#\n..G\n").starts_with("line 1, \"Maze 17\""));
    assert!(refusal("S.#.\n..#.\n.. G\n").starts_with("line 3,"));
}

#[test]
fn a_blank_line_that_could_be_a_row_of_floor_is_left_out() {
    for (_, text, _, height) in imitations("\n#####\n#  B#\nA ###\n\n", "blocks") {
        assert_eq!(text.lines().count(), height, "{text}");
    }
}

#[test]
fn a_small_suite_has_a_maze_with_no_path() {
    let problems = like("4 4\n####\n#S.#\n#.##\n#G##\n", "blocks").unwrap().problems(40, 1);
    assert!(problems.iter().any(|problem| problem.maze.shortest_path().is_none()));
}
