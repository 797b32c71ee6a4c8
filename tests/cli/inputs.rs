//! No output replaces an input, and no input makes an output swell.

use crate::shell::Shell;

const REFUSAL: &str = "this command reads that file";

#[test]
fn an_input_is_not_replaced_by_any_spelling_or_link() {
    let shell = Shell::new();
    shell.output(
        "printf 'S.#\\n..G\\n' | hedgerow convert - -o m.png; cp m.png copy; ln -s m.png soft.png; ln m.png hard.png",
    );
    for output in ["m.png", "./m.png", "mazes/../m.png", "\"$PWD/m.png\"", "soft.png", "hard.png", "m.png --format gif"]
    {
        shell.refuses(&format!("hedgerow solve m.png -o {output}"), REFUSAL);
    }
    shell.refuses("hedgerow solve soft.png -o m.png", REFUSAL);
    shell.refuses("hedgerow solve - -o m.png < m.png", REFUSAL);
    shell.refuses("hedgerow convert m.png -o m.png --format svg", REFUSAL);
    shell.output("cmp m.png copy");
}

#[test]
fn no_input_is_replaced_even_by_the_same_maze() {
    let shell = Shell::new();
    shell.write("walls.txt", "+-+-+\n|S G|\n+-+-+\n");
    shell.write("roads.csv", "from,to,km\nA,B,4\n");
    shell.write("places.csv", "A,0,0\nB,0,4\n");
    shell.write("h.csv", "A,3\nB,0\n");
    shell.write("g.dot", "graph { // a comment\n a -- b [color=red] }\n");
    shell.write("r.gr", "p sp 2 1\na 1 2 5\n");
    shell.write("r.co", "p aux sp co 2\nv 1 0 0\nv 2 0 5\n");
    shell.output("hedgerow convert walls.txt -o p.png 2> /dev/null; mkdir before; cp *.* before");
    for command in [
        "solve walls.txt -o walls.txt",
        "convert walls.txt --format native -o walls.txt",
        "convert - -o walls.txt < walls.txt",
        "convert /dev/stdin -o walls.txt < walls.txt",
        "convert walls.txt >> walls.txt",
        "solve roads.csv -o roads.csv",
        "convert roads.csv --coords places.csv -o places.csv",
        "solve roads.csv --estimates h.csv -o h.csv",
        "convert r.gr --format native -o r.co",
        "convert g.dot -o g.dot",
        "convert p.png -o p.png",
    ] {
        let ran = shell.run(&format!("hedgerow {command}"));
        assert!(ran.status == 2 && ran.stderr.contains(REFUSAL), "{command}: {ran:?}");
    }
    shell.output("for file in *.*; do cmp $file before/$file || exit 1; done");
}

#[test]
fn one_long_name_pads_no_other_row() {
    let shell = Shell::new();
    let roads: String = (0..200).map(|node| format!("n{node},n{},1\n", node + 1)).collect();
    shell.write("roads.csv", &format!("from,to,km\n{},n0,1\n{roads}", "x".repeat(20_000)));
    for command in ["mst roads.csv", "solve roads.csv -o -"] {
        assert!(shell.output(&format!("hedgerow {command}")).len() < 60_000, "{command}");
    }
}

#[test]
fn notes_go_to_standard_error_and_into_the_json_of_every_command() {
    let shell = Shell::new();
    shell.write("roads.csv", "Valley\nfrom,to\nA,B\n");
    shell.write("keep.scen", &format!("Valley\n{}", shell.read("mazes/keep.map.scen")));
    for command in ["solve roads.csv", "mst roads.csv", "compare roads.csv", "scenario keep.scen --map mazes/keep.map"]
    {
        let ran = shell.run(&format!("hedgerow {command} --json"));
        let json: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
        let note = json.get(0).unwrap_or(&json)["notes"][0].as_str().expect(command);
        assert!(note.ends_with(": line 1: passed over \"Valley\"") && ran.stderr.contains(note), "{ran:?}");
    }
}

#[test]
fn a_road_map_without_coordinates_says_what_it_lacks() {
    let shell = Shell::new();
    let notes =
        |options: &str| shell.json(&format!("hedgerow solve mazes/ferries.csv {options}"), 0)["notes"].to_string();
    assert_eq!(notes(""), "[]");
    assert_eq!(notes("--solver dijkstra"), "[]");
    assert!(notes("--solver greedy").contains("every estimate is 0"));
    for picture in ["svg", "png", "pdf", "gif"] {
        assert!(notes(&format!("-o ferries.{picture}")).contains("the layout is invented"), "{picture}");
    }
    assert!(shell.read("ferries.svg").contains(">invented layout<"));
}

#[test]
fn a_scenario_crosses_water_from_water() {
    let shell = Shell::new();
    shell.write("lake.map", "type octile\nheight 2\nwidth 3\nmap\n.W.\nWWW\n");
    let queries = ["0 1 2 1 2", "0 0 2 0 0", "1 0 2 1 2", "0 0 1 0 0"];
    shell.write("lake.scen", &queries.map(|query| format!("0 lake.map 3 2 {query}\n")).concat());
    let totals = shell.json("hedgerow scenario lake.scen", 0);
    assert_eq!((&totals["queries"], &totals["mismatches"]), (&4.into(), &0.into()));
}
