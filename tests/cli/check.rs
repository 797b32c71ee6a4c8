//! `check`: its reports, mark sheets and exit status. The reading of printouts is tested in `src/mark`.

use serde_json::{Value, json};

use crate::shell::{Shell, assert_matches};

fn classroom() -> Shell {
    let shell = Shell::new();
    shell.write("maze.txt", "S..#.\n.#...\n...#G\n");
    for (name, text) in
        [("a", "RRDRRD"), ("b", "DDRRURRD"), ("c", "RRRR"), ("d", "RR"), ("e", "no path"), ("f", "Sorry.")]
    {
        shell.write(name, text);
    }
    shell
}

#[test]
fn each_answer_is_a_line_of_json_and_a_missing_file_spoils_only_its_own() {
    let ran = classroom().run("mkdir empty; hedgerow check maze.txt a b c d e f absent empty --json");
    let row = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        json!([row["file"], row["verdict"], row["step"], row["cost"], row["best"]])
    };
    let expected = json!([
        ["a", "right", null, 6, 6],
        ["b", "longer", null, 8, 6],
        ["c", "illegal", 3, null, 6],
        ["d", "incomplete", null, null, 6],
        ["e", "missed", null, null, 6],
        ["f", "unreadable", null, null, 6],
        ["absent", "unreadable", null, null, 6],
        ["empty", "unreadable", null, null, 6],
    ]);
    assert_eq!((ran.status, Value::from_iter(ran.stdout.lines().map(row))), (1, expected));
}

#[test]
fn names_on_a_mark_sheet_stay_text() {
    let shell = classroom();
    ["=1+1,\"x\"", "red\x1b[31m"].into_iter().for_each(|name| shell.write(name, "RRDRRD"));
    shell.output("hedgerow check maze.txt =* red* --format csv > marks.csv");
    let files: Vec<String> = shell.table("marks.csv").into_iter().map(|row| row["file"].clone()).collect();
    assert_eq!(files, ["'=1+1,\"x\"", "red?[31m"]);
    assert_matches(&shell.output("hedgerow check maze.txt =* red*"), "...\nred?[31m  right ...\n2 of 2 right\n");
}

#[test]
fn a_log_is_held_to_the_heuristic_and_the_course_that_are_given() {
    let shell = classroom();
    shell.write("log", "0,0\n1,0\n0,1\n2,0\n0,2\n2,1\n1,2\n3,1\n2,2\n4,1\n4,0\n4,2\n");
    let step = |options: &str, status| {
        shell.json(&format!("hedgerow check maze.txt --log log {options}"), status)["step"].clone()
    };
    assert_eq!(step("--solver bfs", 0), Value::Null);
    assert_eq!(step("--solver astar", 1), 11);
    assert_eq!(step("--solver astar --heuristic zero", 0), Value::Null);
    assert_eq!(step("--solver bfs --course cs50 --places xy", 1), 2);
}

#[test]
fn each_answer_to_a_sheet_is_marked_on_its_own_maze() {
    let shell = Shell::new();
    shell.output("hedgerow sheet --size 5x4 --count 3 --seed 1 --format blocks -o sheet/ 2>/dev/null; mkdir answers");
    let key = shell.table("sheet/key.csv");
    for (name, row) in [("hw2-maze-01.txt", 0), ("2.txt", 1), ("bo-2.txt", 0), ("cy.txt", 2)] {
        shell.write(&format!("answers/{name}"), &key[row]["path"]);
    }
    let ran = shell.run("hedgerow check sheet answers --format csv > marks.csv");
    let marks: Vec<_> =
        shell.table("marks.csv").iter().map(|row| format!("{} {}", row["maze"], row["verdict"])).collect();
    assert_eq!(marks, ["2 right", "2 illegal", " unreadable", "1 right"]);
    assert!(ran.status == 1 && ran.stderr.contains("no answer for maze 3"), "{ran:?}");
    shell.output("sed -i '1s/$/,student/; 4s/$/,Cy/' sheet/key.csv; hedgerow check sheet answers/cy.txt 2>&1");
}

#[test]
fn what_solve_prints_is_right() {
    let shell = Shell::new();
    let grids = ["kruskal", "kruskal --loops 40", "obstacles", "terrain", "numbers"];
    for (making, seed) in grids.iter().flat_map(|making| [1, 2].map(|seed| (making, seed))) {
        shell.output(&format!("hedgerow generate --size 6x5 --seed {seed} --generator {making} -o m{seed}.maze"));
        for showing in ["", "--ascii", "--show search"] {
            shell.output(&format!("hedgerow solve m{seed}.maze {showing} | hedgerow check m{seed}.maze -"));
        }
    }
    for making in ["--generator town", "--cells hex", "--cells polar", "--cells triangle", "--weave 80"] {
        shell.output(&format!("hedgerow generate --size 7x6 --seed 1 {making} -o m.maze"));
        shell.output("hedgerow solve m.maze --json | hedgerow check m.maze -");
    }
}

#[test]
fn an_answer_past_the_limit_is_not_read_to_its_end() {
    for (option, limit) in [("", "16 MiB"), ("--log", "64 MiB")] {
        let ran = classroom().run(&format!("yes 0,0 | hedgerow check maze.txt {option} -"));
        assert!(ran.status == 1 && ran.stdout.contains(limit), "{ran:?}");
    }
}

#[test]
fn bad_usage_is_refused() {
    let shell = classroom();
    shell.refuses("hedgerow check maze.txt", "ANSWER");
    shell.refuses("hedgerow check absent a", "absent");
    shell.refuses("hedgerow check - -", "only once");
    shell.refuses("hedgerow check maze.txt --log a --solver bi-bfs", "choose one of bfs, astar");
    shell.refuses("hedgerow maze.txt --answer absent", "absent");
    shell.refuses("hedgerow --log a", "maze");
}
