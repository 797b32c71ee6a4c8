//! `solve`, and what each sample is there to show.

use serde_json::json;

use crate::shell::{Shell, assert_matches};

#[test]
fn json_has_the_agreed_fields_in_order_with_whole_numbers() {
    assert_matches(
        &Shell::new().output("hedgerow generate --size 4x3 --seed 7 | hedgerow solve - --json"),
        "{\"kind\":\"walls\",\"format\":\"lines\",\"solver\":\"bfs\",\"outcome\":\"found\",\"found\":true,\
         \"shortest\":true,\"moves\":5,\"cost\":5,\"path\":[[0,0],[0,1],[1,1],[1,2],[2,2],[3,2]],\
         \"expanded\":...,\"peak_frontier\":...,\"search_ms\":...,\"notes\":[]}\n",
    );
}

#[test]
fn no_path_and_giving_up_have_their_own_exit_status() {
    let shell = Shell::new();
    for (arguments, status, outcome, headline) in [
        ("mazes/sealed.json", 1, "no-path", "Path not found\n"),
        ("mazes/island.txt --solver wall-follower", 3, "gave-up", "Gave up"),
    ] {
        let line = format!("hedgerow solve {arguments}");
        let answer = shell.json(&line, status);
        let fields = ["outcome", "found", "shortest", "moves", "cost", "path"].map(|field| answer[field].clone());
        assert_eq!(json!(fields), json!([outcome, false, false, null, null, []]));
        assert!(shell.run(&line).stdout.starts_with(headline));
    }
}

#[test]
fn node_ids_are_numbers_only_where_they_read_back_alike() {
    let shell = Shell::new();
    shell.write("roads.csv", "from,to,weight\n7,Bø,0.1\nBø,007,0.2\n");
    let answer = shell.json("hedgerow solve roads.csv --from 7 --to 007", 0);
    assert_eq!((&answer["path"], &answer["cost"]), (&json!([7, "Bø", "007"]), &json!(0.3)));
}

#[test]
fn the_solver_follows_the_maze_and_the_options() {
    let shell = Shell::new();
    for (arguments, solver) in [("meadow.txt", "bfs"), ("swamp.txt", "astar"), ("meadow.txt --weight 2", "astar")] {
        assert_eq!(shell.json(&format!("hedgerow solve mazes/{arguments}"), 0)["solver"], solver);
    }
}

#[test]
fn a_heuristic_is_labelled_only_if_it_can_overestimate() {
    let shell = Shell::new();
    let line = "hedgerow solve mazes/meadow.txt --heuristic manhattan";
    assert!(shell.output(line).contains("manhattan, weight 1\n"));
    assert!(shell.output(&format!("{line} --diagonal clear")).contains("manhattan, weight 1 (can overestimate)\n"));
}

#[test]
fn only_a_small_maze_is_printed() {
    let shell = Shell::new();
    let lines =
        |size| shell.output(&format!("hedgerow generate --size {size} --seed 1 | hedgerow solve -")).lines().count();
    assert_eq!([lines("4x3"), lines("40x3"), lines("4x40")], [6 + 1 + 7, 6, 6]);
}

#[test]
fn samples_fool_the_solvers_that_they_are_meant_to() {
    let shell = Shell::new();
    for (file, solver) in [("trap.txt", "greedy"), ("leaps.maze", "greedy"), ("swamp.txt", "bfs"), ("town.maze", "bfs")]
    {
        let line = format!("hedgerow solve mazes/{file} --solver {solver}");
        assert_eq!(shell.json(&line, 0)["shortest"], false, "{file}");
        assert_matches(&shell.output(&line), "Found a path of ...% longer than the shortest (...");
    }
    let expanded =
        |solver| shell.json(&format!("hedgerow solve mazes/meadow.txt --solver {solver}"), 0)["expanded"].as_u64();
    assert!(expanded("astar").unwrap() * 5 < expanded("bfs").unwrap());
}
