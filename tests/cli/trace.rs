//! `trace`, and the options that follow a course.

use serde_json::json;

use crate::shell::Shell;

fn with_roads(roads: &str) -> Shell {
    let shell = Shell::new();
    shell.write("roads.csv", &format!("from,to,weight\n{roads}"));
    shell
}

#[test]
fn each_step_lists_the_queue_as_it_stands_and_not_as_it_turns_out() {
    let shell = with_roads("S,A,1\nS,B,5\nS,C,3\nA,B,1\nC,G,9\n");
    let trace = shell.json("hedgerow trace roads.csv --solver ucs --course cs188", 0);
    assert_eq!(trace["steps"][0], json!({"node": "S", "g": 0, "h": 0, "frontier": ["A", "C", "B"]}));
    assert_eq!(trace["steps"][1]["frontier"], json!(["B", "C"]));
    assert_eq!(
        (trace["steps"].as_array().unwrap().len(), &trace["expanded"], &trace["solver"]),
        (5, &json!(4), &json!("dijkstra"))
    );
    let csv = shell.output("hedgerow trace roads.csv --solver ucs --course cs188 --format csv");
    assert!(csv.starts_with("Step,Node,g,h,f,Frontier,Explored\n1,S,0,0,0,\"A 1, C 3, B 5\",S\n"), "{csv}");
}

#[test]
fn decimals_tie_as_they_do_on_paper() {
    let shell = with_roads("S,A,0.1\nA,B,0.2\nS,C,0.3\nB,G,1\n");
    let trace = shell.json("hedgerow trace roads.csv --solver ucs --course aima", 0);
    assert_eq!(trace["steps"][1]["frontier"], json!(["B", "C"]));

    let shell = with_roads("S,A,1\nS,B,56\nA,G,99\n");
    shell.write("h.txt", "S 0\nA 50\nB 0\nG 0\n");
    let weighted =
        |options: &str| shell.json(&format!("hedgerow trace roads.csv --estimates h.txt --weight 1.1 {options}"), 0);
    assert_eq!(weighted("--course aima")["steps"][0]["frontier"], json!(["A", "B"]));
    assert_eq!(weighted("--solver ida-star")["bounds"], json!([0, 56, 100]));
}

#[test]
fn a_reopened_node_leaves_the_explored_set() {
    let csv = Shell::new().output("hedgerow trace mazes/inconsistent.maze --revisit cheaper --format csv");
    let explored = |step: usize| csv.lines().nth(step).unwrap().rsplit_once(",\"").unwrap().1.to_owned();
    assert_eq!([3, 4, 5].map(explored), ["S, B, C\"", "S, B, A\"", "S, B, A, C\""], "{csv}");
}

#[test]
fn names_stay_text_in_every_format() {
    let shell = with_roads("=1+1,a|b_\\c,1\na|b_\\c,50% {x},1\n");
    let trace = |format: &str| shell.output(&format!("hedgerow trace roads.csv --format {format}"));
    assert!(trace("csv").contains("\n1,'=1+1,0,0,0,a|b_\\c,'=1+1\n"));
    assert!(trace("markdown").contains("| a\\|b\\_\\\\c |"));
    assert!(trace("latex").contains("2 & a\\textbar{}b\\_\\textbackslash{}c & 1 & 0 & 1 & 50\\% \\{x\\} & "));
}

#[test]
fn a_name_makes_no_ligature_and_is_one_item_of_a_list() {
    let shell = with_roads("S,a---b!`?`,1\nS,\"Paris, TX\",2\n\"Paris, TX\",G,1\n");
    let trace = |format: &str| shell.output(&format!("hedgerow trace roads.csv --solver ucs --format {format}"));
    assert!(trace("latex").contains("2 & a-{}-{}-b!{}`?{}` & "));
    assert!(trace("markdown").contains(" 1, (Paris, TX) 2 |") && trace("markdown").contains("| 3 | Paris, TX |"));
}

#[test]
fn long_lists_are_cut_unless_asked_for_and_long_traces_are_refused() {
    let shell = with_roads(&(1..=12).map(|leaf| format!("S,n{leaf},{leaf}\n")).collect::<String>());
    assert!(shell.output("hedgerow trace roads.csv --format csv").contains("n8 8, 4 more\""));
    assert!(shell.output("hedgerow trace roads.csv --format csv --full").contains("n11 11, n12 12\""));
    shell.output("hedgerow generate --size 300x300 --seed 1 --generator binary-tree -o big.maze");
    shell.refuses("hedgerow trace big.maze --solver dead-end", "--steps");
    let first = shell.json("hedgerow trace big.maze --steps 3", 0);
    assert_eq!((first["steps"].as_array().unwrap().len(), first.get("moves")), (3, None));
    assert_eq!(shell.json("hedgerow trace mazes/romania.maze --steps 3", 0)["cost"], 418);
}

/// Without pdflatex there is nothing to try it with.
#[test]
fn latex_fits_the_page_and_keeps_every_row() {
    let shell =
        with_roads(&format!("S,{0},1.25\n{0},a_b & c,12345.5\na_b & c,Dąbrowa «Þórð» Iași,1\n", "Llanfair".repeat(6)));
    if shell.run("command -v pdflatex && command -v pdftotext").status != 0 {
        return eprintln!("pdflatex or pdftotext is missing");
    }
    shell.write("page.tex", "\\documentclass{article}\\begin{document}\\input{steps}\\end{document}\n");
    shell.output("hedgerow generate --size 13x11 --seed 1 -o m.maze");
    for options in ["m.maze", "m.maze --full", "mazes/romania.maze --solver ida-star", "roads.csv"] {
        let steps = shell.json(&format!("hedgerow trace {options}"), 0)["steps"].as_array().unwrap().len();
        let log = shell.output(&format!(
            "hedgerow trace {options} --format latex > steps.tex && pdflatex -interaction=nonstopmode page.tex 2>&1"
        ));
        assert!(!log.contains("Overfull"), "{options}: {log}");
        let text = shell.output("pdftotext -layout page.pdf -");
        let has_row = |step: usize| {
            text.lines().any(|line| line.trim_start().split_once(' ').is_some_and(|row| row.0 == step.to_string()))
        };
        assert!((1..=steps).all(has_row), "{options}: {text}");
    }
    shell.output("sed -i 's/class/class[twocolumn]/' page.tex");
    shell.output("hedgerow trace mazes/romania.maze --format latex > steps.tex");
    assert!(!shell.output("pdflatex -interaction=nonstopmode page.tex 2>&1").contains("Overfull"));
}

#[test]
fn estimates_are_judged_and_bounds_are_shown() {
    let shell = with_roads("S,A,2\nA,G,2\nS,G,5\n");
    shell.write("h.txt", "S 3\nA 0\nG 0\n");
    let solved = shell.json("hedgerow solve roads.csv --estimates h.txt --solver ida-star", 0);
    assert_eq!(
        [&solved["admissible"], &solved["consistent"], &solved["bounds"]],
        [&json!(true), &json!(false), &json!([3, 4])]
    );
    assert!(
        shell.output("hedgerow solve roads.csv --estimates h.txt").contains("h(S) = 3 is more than the road to A, 2")
    );
}

#[test]
fn an_option_that_cannot_apply_is_refused() {
    let shell = with_roads("S,G,1\n");
    shell.write("h.txt", "S 1\nG 0\n");
    shell.refuses("hedgerow solve roads.csv --solver bfs --ties name", "bfs has no use for --ties");
    shell.refuses("hedgerow solve roads.csv --solver dfs --revisit cheaper", "--revisit cheaper");
    shell.refuses("hedgerow solve roads.csv --solver dijkstra --estimates h.txt", "--estimates");
    shell.refuses("hedgerow solve roads.csv --estimates h.txt --heuristic zero", "both say what h is");
    shell.refuses("hedgerow trace roads.csv --order NSEW", "name or file");
    shell.refuses("hedgerow trace mazes/trap.txt --order name", "letters such as NSEW");
}

#[test]
fn a_handout_has_no_search_time() {
    let table = Shell::new().output("hedgerow trace mazes/romania.maze");
    assert!(table.contains("Peak frontier") && !table.contains("time"), "{table}");
}
