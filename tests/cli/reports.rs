//! `compare`, `mst` and `scenario`.

use serde_json::json;

use crate::shell::{Shell, assert_matches};

#[test]
fn compare_gives_each_solver_that_applies_what_solve_gives_it() {
    let shell = Shell::new();
    shell.output("hedgerow generate --size 6x5 --loops 20 --seed 1 -o small.maze");
    let mut finished = Vec::new();
    for file in ["mazes/keep.map", "small.maze"] {
        for mut row in shell.json(&format!("hedgerow compare {file}"), 0).as_array().unwrap().clone() {
            let ran = shell.run(&format!("hedgerow solve {file} --json --solver {}", row["solver"]));
            let mut alone: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
            // With the lower limit of `compare`, an iterative search stops after the first of the same rounds.
            if let (Some(bounds), true) = (row["bounds"].as_array(), row["outcome"] == "gave-up") {
                assert!(alone["bounds"].as_array().unwrap().starts_with(bounds), "{row}");
                continue;
            }
            for field in ["path", "walk", "search_ms", "preparation_ms"] {
                alone.as_object_mut().unwrap().remove(field);
            }
            row.as_object_mut().unwrap().retain(|field, _| !field.ends_with("_ms"));
            assert_eq!(row, alone);
            finished.push(row["solver"].clone());
        }
    }
    assert!(["iddfs", "ida-star", "ch"].iter().all(|solver| finished.contains(&json!(solver))), "{finished:?}");
    assert!(shell.output("hedgerow compare mazes/keep.map").contains("\njps "));
    assert!(!shell.output("hedgerow compare mazes/hedges.txt").contains("\njps "));
    assert_eq!(shell.json("hedgerow compare mazes/sealed.json", 1)[0]["outcome"], "no-path");
}

#[test]
fn mst_spans_each_component() {
    let shell = Shell::new();
    shell.write("roads.csv", "from,to,weight\n0,1,4\n1,2,1\n0,2,2.5\n3,4,3\n");
    let forest = json!({"weight": 6.5, "components": 2, "edges": [[1, 2, 1], [0, 2, 2.5], [3, 4, 3]], "notes": []});
    assert_eq!(shell.json("hedgerow mst roads.csv", 0), forest);
    assert!(
        shell.output("hedgerow mst roads.csv").starts_with("Minimum spanning forest weighs 6.5, with 3 edges in 2")
    );
}

#[test]
fn a_scenario_does_not_depend_on_threads() {
    let shell = Shell::new();
    for solver in ["astar", "jps", "bi-astar"] {
        let totals = |threads| {
            let line = format!("hedgerow scenario mazes/keep.map.scen --solver {solver} --threads {threads}");
            let totals = shell.json(&line, 0);
            ["queries", "mismatches", "expanded"].map(|field| totals[field].as_u64().unwrap())
        };
        assert_eq!(totals(1)[..2], [12, 0]);
        assert_eq!(totals(1), totals(5));
    }
}

/// A map of two rooms, and a scenario of these queries on it.
fn rooms(queries: &[&str]) -> Shell {
    let shell = Shell::new();
    shell.write("rooms.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
    let lines: Vec<_> = queries.iter().map(|query| format!("0 maps/rooms.map {query}\n").replace(' ', "\t")).collect();
    shell.write("rooms.scen", &format!("version 1\n{}", lines.concat()));
    shell
}

#[test]
fn mismatches_are_listed_by_line() {
    let shell = rooms(&[
        "4 2 0 0 1 1 1.41",
        "4 2 0 0 1 1 1.42",
        "4 2 0 0 3 0 0",
        "4 2 0 0 3 0 3",
        "4 2 0 0 1 0 0",
        "4 2 1 1 1 1 0",
    ]);
    assert_eq!(shell.json("hedgerow scenario rooms.scen", 1)["mismatches"], 3);
    assert_matches(
        &shell.run("hedgerow scenario - --map rooms.map < rooms.scen").stdout,
        "3 of 6 lengths match the scenario\n...\n\
         Line  From  To   Published    Found\n   \
            3  0,0   1,1      1.420    1.414\n   \
            5  0,0   3,0      3.000  no path\n   \
            6  0,0   1,0    no path    1.000\n",
    );
}

#[test]
fn a_scenario_for_another_map_is_refused() {
    for (query, words) in [
        ("5 2 0 0 1 1 1", "line 2: the query is for a 5x2 map, but rooms.map is 4x2"),
        ("4 2 0 0 4 1 1", "4,1"),
        ("4 2 2 0 1 1 1", "line 2: the start 2,0 is in a wall"),
    ] {
        rooms(&[query]).refuses("hedgerow scenario rooms.scen", words);
    }
    let shell = rooms(&["4 2 0 0 1 0 1"]);
    shell.refuses("hedgerow scenario rooms.scen --map mazes/town.maze", "needs a tile map");
    shell.refuses("rm rooms.map; hedgerow scenario rooms.scen", "needs the map rooms.map");
}
