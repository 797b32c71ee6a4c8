//! `hedgerow sweep`.

use std::fs;

use crate::pdf;
use crate::shell::{Shell, assert_matches};

const SWEEP: &str = "hedgerow sweep --sizes 9,4x6 --seeds 3 --seed 5 --loops 40 --solvers greedy,bfs";

#[test]
fn each_row_is_what_generate_and_solve_give_and_the_table_sums_them_up() {
    let shell = Shell::new();
    let (printed, rows) = (shell.output(&format!("{SWEEP} -o runs.csv")), shell.table("runs.csv"));
    assert_eq!(rows.len(), 12);
    for row in &rows {
        let making = format!("--size {}x{} --seed {} --loops 40", row["width"], row["height"], row["seed"]);
        let solved =
            shell.json(&format!("hedgerow generate {making} | hedgerow solve - --solver {}", row["solver"]), 0);
        for field in ["expanded", "moves", "cost", "peak_frontier", "shortest"] {
            assert_eq!(solved[field].to_string(), row[field], "{making} {field}");
        }
    }
    let runs = rows.iter().filter(|row| row["size"] == "9" && row["solver"] == "bfs");
    let mut counts: Vec<f64> = runs.map(|row| row["expanded"].parse().unwrap()).collect();
    counts.sort_by(f64::total_cmp);
    let mean = counts.iter().sum::<f64>() / 3.0;
    let deviation = (counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / 2.0).sqrt();
    let last = printed.lines().last().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(last, format!("9x9 bfs {} {} {} {} 3 of 3", mean.round(), deviation.round(), counts[0], counts[2]));
}

#[test]
fn the_plot_names_its_series_and_never_depends_on_the_threads() {
    let shell = Shell::new();
    let printed = shell.output(&format!("{SWEEP} --threads 1 --ascii"));
    assert_eq!(printed, shell.output(&format!("{SWEEP} --threads 3 --ascii")));
    assert!(printed.is_ascii());
    assert_matches(&printed, "Nodes expanded against size\n...\nnodes expanded\n...x bfs\n...o greedy\n... cells\n...");
    shell.output(&format!("{SWEEP} -o plot.svg -o plot.png -o plot.pdf"));
    assert!(shell.read("plot.svg").contains(">greedy</text>") && image::open(shell.path("plot.png")).is_ok());
    assert!(pdf::pages(&fs::read(shell.path("plot.pdf")).unwrap())[0].lines.contains(&"bfs".to_owned()));
}

#[test]
fn any_sizes_can_be_plotted() {
    let shell = Shell::new();
    for (sizes, is_logarithmic) in [("1", false), ("1,1x2,2x1", false), ("2,21", true), ("1,2,3,4,5,6,7,8,60", true)] {
        let line = format!("hedgerow sweep --sizes {sizes} --seeds 1 --solvers bfs,dfs,astar,greedy,dijkstra,bi-bfs");
        shell.output(&format!("{line} -o plot.svg -o plot.txt"));
        assert_eq!(shell.read("plot.svg").contains("log scale"), is_logarithmic, "{sizes}");
        assert!(shell.read("plot.txt").lines().all(|line| line.chars().count() <= 80), "{sizes}");
    }
}

#[test]
fn mistakes_are_refused() {
    let shell = Shell::new();
    for (options, words) in [
        ("--solvers bfs,jps", "jps needs a tile map"),
        ("--solvers bfs --weight 2", "none of the solvers has a use for --weight"),
        ("--sizes 10,big", "big"),
        ("--sizes 5,20 --to 9,9", "at 5x5, seed 1, the goal 9,9 is not in the maze"),
        ("--seeds 1000000", "a sweep may have 1,000,000 runs"),
        ("-o runs.xlsx", ".csv for the runs"),
        ("-o missing/runs.csv", "its folder does not exist"),
    ] {
        shell.refuses(&format!("hedgerow sweep {options}"), words);
    }
}

#[test]
fn a_sweep_takes_the_shape_options() {
    let shell = Shell::new();
    let printed = shell.output("hedgerow sweep --cells polar --sizes 5,9 --seeds 2 --solvers bfs -o runs.csv");
    assert!(printed.contains("2 polar mazes"), "{printed}");
    for row in shell.table("runs.csv") {
        let making = format!("--cells {} --size {1}x{1} --seed {2}", row["shape"], row["size"], row["seed"]);
        let solved = shell.json(&format!("hedgerow generate {making} --format native | hedgerow solve -"), 0);
        assert_eq!(solved["expanded"].to_string(), row["expanded"]);
    }
    assert!(shell.output("hedgerow sweep --mask star --seeds 1 --solvers bfs").contains("1 star maze"));
}
