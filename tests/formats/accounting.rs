//! Each line, column, value and option is used, refused or noted.

use crate::support::convert_with_notes;

/// The body of the maze in the native format, without its `node` lines and on one line, and its notes.
pub fn open(text: &str, args: &str) -> Result<(String, Vec<String>), String> {
    let args: Vec<&str> = args.split_whitespace().chain(["--format=native"]).collect();
    let (native, notes) = convert_with_notes(text, &args)?;
    let body = native.lines().skip_while(|&line| line != "begin").skip(1).take_while(|&line| line != "end");
    let body: Vec<&str> =
        body.filter(|line| !line.starts_with("node ")).map(|line| line.trim_start_matches("edge ")).collect();
    Ok((body.join(", "), notes))
}

/// Each case is a file, its options, its maze, and words from each of its notes.
#[track_caller]
pub fn check(cases: &[(&str, &str, &str, &[&str])]) {
    let is_right = |found: &(String, Vec<String>), maze: &str, notes: &[&str]| {
        found.0 == maze
            && found.1.len() == notes.len()
            && found.1.iter().zip(notes).all(|(note, words)| note.contains(words))
    };
    let wrong = cases.iter().filter_map(|&(text, args, maze, notes)| {
        let found = open(text, args);
        (!found.as_ref().is_ok_and(|found| is_right(found, maze, notes))).then(|| format!("{text:?} {args}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

/// Each case is a file, its options, and words from its refusal.
#[track_caller]
pub fn check_refused(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, args, words)| {
        let found = open(text, args);
        (!found.as_ref().is_err_and(|message| message.contains(words))).then(|| format!("{text:?} {args}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

const TWO: &str = "A -- B 4, B -- C 3";

#[test]
fn a_line_without_the_shape_of_a_road_gets_a_note() {
    check(&[
        ("A B 4\nB C 3\n", "", TWO, &[]),
        ("A B 4\nB C 3\nEND OF INPUT\n", "", TWO, &["line 3: passed over \"END OF INPUT\""]),
        ("A B 4\nB C 3\nEND\n", "", TWO, &["END"]),
        ("A B 4\nB C 3\n-1 -1 -1\n", "", TWO, &["-1"]),
        ("A B 4\nB C 3\n(2 rows)\n", "", TWO, &["2 rows"]),
        ("A small graph\nA B 4\nB C 3\n", "", TWO, &["line 1: passed over"]),
        ("A B\nB C\nTHE END\n", "--as=edges", "A -- B 1, B -- C 1", &["THE END"]),
        (" from | to | km\n------+----+---\n A | B | 4\n B | C | 3\n(2 rows)\n", "", TWO, &["2 rows"]),
        ("Exercise sheet 3\nA B 4\nB C 3\n", "", TWO, &["Exercise"]),
        ("A B 4\nNorthern roads\nB C 3 # by ferry\n", "", TWO, &["Northern", "by ferry"]),
        ("A B 4\n# A C 1\n#A C 1\nB C 3\n", "", TWO, &["line 2", "line 3"]),
        ("from,to,km\nA,B,4\n# A,C,1\n//A,C,1\nB,C,3\nTotal,,7\n", "", TWO, &["line 3", "line 4", "Total"]),
        ("from,to,km\nA,B,4\nfrom,to,km\nB,C,3\n", "", TWO, &["line 3: passed over"]),
        ("from,to\nA,B\nfrom,to\nB,C\n", "", "A -- B 1, B -- C 1", &["line 3: passed over"]),
        ("town,x,y\nA,1,2\nB,3,4\n\nfrom,to,km\nA,B,4\nB,C,3\n", "", TWO, &["line 1", "line 2", "line 3"]),
        ("# source,target,weight\n0,1,4\n", "", "0 -- 1 4", &[]),
        ("# Nodes: 3 Edges: 2\n# FromNodeId\tToNodeId\n0\t1\n1\t2\n", "", "0 -- 1 1, 1 -- 2 1", &["Nodes: 3"]),
        ("Graph 1\n3 2\n1 2\n2 3\n", "--as=edges", "1 -- 2 1, 2 -- 3 1", &["Graph 1"]),
    ]);
}

#[test]
fn a_line_with_the_shape_of_a_road_is_one() {
    let dock = r##""#1 Dock" -- B 4, B -- C 3"##;
    check(&[
        ("from,to,km\n#1 Dock,B,4\nB,C,3\n", "", dock, &["line 2: read \"#1 Dock,B,4\" as a road"]),
        ("from,to,km\nB,//x,3\n//x,C,4\n", "", r#"B -- "//x" 3, "//x" -- C 4"#, &[]),
        ("id,from,to,km\n#1,A,B,4\n#2,B,C,3\n", "", TWO, &["ignored the column \"id\""]),
        ("S 1 5\n1 2 3\n2 3 1\n", "--as=edges", "S -- 1 5, 1 -- 2 3, 2 -- 3 1", &[]),
        ("depot 1\n1 2\n2 3\ndepot 3\n", "--as=edges", "depot -- 1 1, 1 -- 2 1, 2 -- 3 1, depot -- 3 1", &[]),
        ("A -> B: 4\nB -> C: 3\n", "", "A -> B 4, B -> C 3", &[]),
        ("(0, 0) (0, 1) {}\n", "", r#""(0, 0)" -- "(0, 1)" 1"#, &[]),
        ("A->B 4\nC <- B 3\nC <-> A 1\n", "", "A -> B 4, B -> C 3, C -- A 1", &[]),
    ]);
}

#[test]
fn a_road_with_a_slip_in_it_is_refused_wherever_it_stands() {
    check_refused(&[
        ("Ash Elm 4x\nElm Yew 3\nAsh Yew 9\n", "", "line 1, column 9: \"4x\" is not a weight"),
        ("Ash Elm four\nElm Yew 3\nAsh Yew 9\n", "", "line 1, column 9"),
        ("Oak,Fir,inf\nElm,Yew,3\nAsh,Yew,9\n", "", "line 1, column 9"),
        ("Ash-Elm 4\nElm Yew 3\nAsh Yew 9\n", "", "line 1: \"Ash-Elm 4\" is not an edge"),
        ("Elm Yew 3\nOak-Fir 4\nAsh Yew 9\n", "", "line 2: \"Oak-Fir 4\" is not an edge"),
        ("Ash Elm,4\nElm,Yew,3\nAsh,Yew,9\n", "", "line 1: \"Ash Elm,4\" is not an edge"),
        ("New York Troy 3\nTroy Salem 1\nSalem Rye 2\n", "", "put a name with spaces in quotes"),
        ("New York Troy {'weight': 3}\nTroy Salem {'weight': 1}\n", "", "line 1"),
        ("from,to,km\nA,B,4\nB,,3\n", "", "line 3"),
        ("from,to,km\nA,,4\nB,,3\n", "", "line 2: \"A,,4\" is not an edge"),
        ("from,to,km\n", "", "it has no edges"),
        ("1 2x5\n1 2 3\n2 3 1\n", "--as=edges", "line 1"),
        ("A,B,4\nfrom,to,km\nB,C,3\n", "", "line 1: \"A,B,4\" stands above the headings"),
        ("from,to,km\nA,B,1\nB,\"C,1\nC,D,1\n", "", "line 3, column 3: this quotation mark is never closed"),
        ("from,to,km,name\nA,B,1,\"Mill\nB,C,1,Quay\nC,D,1,\"High St\"\n", "", "line 2, column 7"),
        ("A B 1\nB \"Old Mill 2\nA C 1\n", "", "line 2, column 3"),
    ]);
}

#[test]
fn coordinates_are_not_roads() {
    check_refused(&[
        (
            "A,1,5\nB,2,7\nC,4,0\nA,B,4\nB,C,3\n",
            "--as=edges",
            "line 1: \"A,1,5\" is one of 3 lines that seem to give places",
        ),
        ("A B 4\nB C 3\nA 1 5\nB 2 7\nC 4 0\n", "", "line 5"),
        ("town,lat,lon\nAsh,51.5,7\n", "", "line 1: these columns give places"),
        ("0 0.5 1.5\n1 2.5 1.5\n0 1 4\n", "--as=edges", "seem to give places"),
    ]);
    check(&[("0 2 1\n1 3 1\n0 1 4\n", "--as=edges", "0 -- 2 1, 1 -- 3 1, 0 -- 1 4", &[])]);
}

#[test]
fn a_direction_is_understood_or_refused() {
    let ways = "A -> B 4, B -- C 3, D -> C 2";
    let table =
        |heading: &str, [a, b, c]: [&str; 3]| format!("from,to,km,{heading}\nA,B,4,{a}\nB,C,3,{b}\nC,D,2,{c}\n");
    for values in
        [["1.0", "0.0", "-1.0"], ["t", "f", "-1"], ["YES", "", "reversed"], ["F", "B", "T"], ["FT", "NULL", "TF"]]
    {
        check(&[(&table("one_way", values), "", ways, &[])]);
    }
    check(&[
        (&table("direction", ["forward", "both", "backward"]), "", ways, &[]),
        (&table("two-way", ["no", "yes", "reverse"]), "", ways, &[]),
        (&table("direction", ["N", "E", "S"]), "", "A -- B 4, B -- C 3, C -- D 2", &["\"direction\""]),
        (&table("oneway", ["", "no", "-1"]), "--directed", ways, &[]),
        ("source,target,cost,reverse_cost\nA,B,4,-1\nB,C,3,3\nC,D,-1,2\n", "", ways, &[]),
        ("source,target,cost,rcost\nA,B,4,5\nB,C,-1,-1\n", "", "A -> B 4, B -> A 5", &["line 3: this road is closed"]),
        ("A B {'oneway': True, 'length': 4}\nB C {'length': 3}\n", "", "A -> B 4, B -- C 3", &[]),
        ("A B 4\nB C 3\n", "--directed", "A -> B 4, B -> C 3", &[]),
        ("S.G\n", "--directed", "...", &["--directed means nothing to blocks"]),
    ]);
    check_refused(&[
        (&table("oneway", ["yes", "reversible", "no"]), "", "line 3, column 7: \"reversible\" does not say which way"),
        (&table("oneway", ["FT", "N", ""]), "", "line 3, column 7"),
        (&table("oneway", ["1", "2", "0"]), "", "line 3, column 7"),
    ]);
}

#[test]
fn a_column_or_attribute_that_is_ignored_or_guessed_gets_a_note() {
    check(&[
        (
            ",from,to,km,lanes\n0,A,B,4,2\n1,B,C,3,1\n",
            "",
            TWO,
            &["ignored the columns 1, \"lanes\"; the weights are \"km\""],
        ),
        ("| from | to | km |\n|---|---|---|\n| A | B | 4 |\n| B | C | 3 |\n", "", TWO, &[]),
        ("from,to,Weg\nA,B,4\nB,C,3\n", "", TWO, &["took the column \"Weg\" for the weights"]),
        ("A B 4 ferry\nB C 3\nA C 9\n", "", "A -- B 4, B -- C 3, A -- C 9", &["ignored \"ferry\""]),
        ("A B {'color': 'a, b', 'weight': np.float64(4.0)}\nB C {'weight': 3}\n", "", TWO, &["attribute \"color\""]),
        ("A,B,{'weight': 4, 'via': [1, 2]}\nB,C,{'weight': 3}\n", "", TWO, &["\"via\""]),
        ("A;B;{'length': 4}\nB;C;{'length': 3}\n", "", TWO, &[]),
        ("A B {'capacity': 3, 'flow': 1}\n", "", "A -- B 1", &["every road costs 1"]),
        ("  from to  km\n0    A  B   4\n1    B  C   3\n", "", TWO, &["ignored the column 1"]),
        ("Al Bo 4 red\nBo Cy 3 blue\n", "", "Al -- Bo 4, Bo -- Cy 3", &["red", "blue"]),
        ("0 1 {}\n1 2 {}\n", "", "0 -- 1 1, 1 -- 2 1", &[]),
    ]);
}

#[test]
fn the_user_can_name_the_columns_and_the_lines() {
    check(&[
        ("4,A,B\n3,B,C\n", "--columns=weight,from,to", TWO, &[]),
        ("w,a,b\n4,A,B\n3,B,C\n", "--columns=weight,from,to", TWO, &[]),
        ("7 A B 9 4\n8 B C 9 3\n", "--columns=-,from,to,-,weight", TWO, &[]),
        ("from,to,km,time\nA,B,9,4\nB,C,9,3\n", "--columns=from,to,-,weight", TWO, &[]),
        ("A,1,2\nA,B,4\nB,C,3\nA,C\n", "--lines=2-3", TWO, &[]),
    ]);
    check_refused(&[
        ("A,B,4\n", "--columns=from,too", "\"too\" is no column"),
        ("A,B,4\n", "--columns=from,from,to", "two columns are called from"),
        ("A,B,4\n", "--columns=weight,to", "need a from and a to"),
        ("A,B,4\n", "--lines=5-6", "it has only 1 line"),
        ("Title\nA,B,4\nB,C,x4\nA,C,1\n", "--lines=2-", "line 3"),
    ]);
}

#[test]
fn arcs_need_no_problem_line() {
    check(&[("c roads\na 0 1 4\na 1 2 3\n", "", "0 -> 1 4, 1 -> 2 3", &[]), ("a 1 3 4\n", "", "1 -> 3 4", &[])]);
    check_refused(&[("p sp 3 2\na 1 2 4\na 2 3\n", "", "line 3: this arc has no weight")]);
}

#[test]
fn a_point_among_semicolons_is_decimal_only_if_the_file_shows_it() {
    check_refused(&[
        ("from;to;m\nA;B;900\nB;C;1.500\n", "", "line 3, column 5: \"1.500\" may have"),
        ("S;1.500\n900;G\n", "", "line 1, column 3"),
    ]);
    check(&[
        ("from;to;m\nA;B;1.500\nB;C;0.25\n", "", "A -- B 1.5, B -- C 0.25", &[]),
        ("from,to,m\nA,B,1.500\n", "", "A -- B 1.5", &[]),
    ]);
}

#[test]
fn names_are_one_node_only_if_they_are_the_same_text() {
    check(&[
        ("from,to\nA,Café\nCafe\u{301},B\n", "--from=Cafe\u{301}", "A -- Café 1, Café -- B 1", &[]),
        (
            "from,to\nSt. Ives,A\nst ives,A\n",
            "",
            r#""St. Ives" -- A 1, "st ives" -- A 1"#,
            &["\"St. Ives\" and \"st ives\""],
        ),
        ("from,to\n1.0,1.5\n1,15\n", "--from=1.0", "1.0 -- 1.5 1, 1 -- 15 1", &[]),
        ("from,to\n1.0,2\n1,3\n", "--from=1.0", "1 -- 2 1, 1 -- 3 1", &[]),
    ]);
}

#[test]
fn a_claim_of_millions_of_nodes_costs_only_those_that_are_used() {
    check(&[
        ("p sp 60000000 1\na 5 7 2\n", "--from=9", "5 -> 7 2", &["line 1: left out 59,999,995 of these nodes"]),
        ("60000000\n1\n5 7 2\n", "", "5 -- 7 2", &["left out 59,999,996"]),
    ]);
}

#[test]
fn no_row_of_a_grid_is_taken_for_a_title() {
    check(&[
        ("1 inf 1\n1 Infinity 1\n1 ∞ 1\n1 1 2\n", "--as=costs", "1#1, 1#1, 1#1, 112", &[]),
        ("inf,inf,S\ninf,G,2\n", "", "##1, #12", &[]),
        ("Yard\nS.#\n..G\nthe end\n", "", "..#, ...", &["line 1: passed over \"Yard\"", "line 4"]),
        ("[[0, 1],\n # [1, 1],\n [0, 0]] ", "--as=blocks", ".#, ..", &["line 2"]),
        ("maze = [\n  'S.#', # top\n  # '###',\n  '..G',\n]\n", "", "..#, ...", &["top", "line 3"]),
    ]);
    check_refused(&[
        ("S,9,about 2,1\n1,#,1,1\n0,3,4,G\n", "--as=costs", "line 1, column 5"),
        ("1 nan 1\n1 nan 1\n1 1 2\n", "--as=costs", "line 1, column 3"),
    ]);
}

#[test]
fn wall_names_characters_or_numbers_and_drops_no_costs() {
    let ids = "29,30,29\n0,-1,7\n";
    check(&[
        ("S 9 G\n1 0 1\n", "--wall=0", "191, 1#1", &[]),
        ("S 9 G\n1 0.0 1\n", "--wall=0", "191, 1#1", &[]),
        ("S9G\n1X1\n", "--wall=X", "191, 1#1", &[]),
        (ids, "--as=costs --wall=29,30,-1", "###, 0#7", &[]),
        (ids, "--as=blocks --wall=29,30", "###, ...", &[]),
        ("S.#\n..G\n", "--wall=#X", "..#, ...", &["no tile is \"X\""]),
    ]);
    check_refused(&[("1 9 1\n5 0 1\n", "--wall=0", "nothing in it says")]);
}

#[test]
fn the_other_formats_note_what_they_pass_over() {
    check(&[
        ("Town\nc fine\np sp 2 1\n# old\na 1 2\nEOF\n", "", "1 -> 2 1", &["Town", "old", "EOF"]),
        ("Puzzle\n2\n1\n# second row\n1\n1\n0\nthe end\n", "", "1 1, 1 0", &["Puzzle", "second", "the end"]),
        ("Yard\ntype octile\nheight 1\nwidth 2\nmap\n..\nby hand\n", "", "..", &["Yard", "by hand"]),
        ("Yard\n+-+-+\n|S G| 7\n+-+-+\n", "", "+-+-+, |   |, +-+-+", &["Yard", "line 3, column 7: ignored \"7\""]),
        (r#"{"rows": 1, "cols": 2, "walls": [], "strat": 1}"#, "", "+-+-+, |   |, +-+-+", &["the key \"strat\""]),
    ]);
}

#[test]
fn a_long_title_is_counted_and_hides_no_other_note() {
    let (_, notes) = open(&("# more words\n".repeat(700) + "A B 4\nB C 3 ferry\nA C 9\n"), "").unwrap();
    assert_eq!(notes.len(), 14);
    assert!(
        notes[12].ends_with("passed over 688 more lines") && notes[13].contains("line 702, column 7: ignored"),
        "{notes:?}"
    );
}

#[test]
fn water_is_floor_only_from_a_start_on_water() {
    let lake = "type octile\nheight 2\nwidth 3\nmap\n..@\nWWW\n";
    check(&[(lake, "", "..#, ###", &[]), (lake, "--from=0,1", "###, ...", &["the start is on water"])]);
    check_refused(&[(lake, "--from=0,0 --to=2,1", "the start is on ground and the goal on water")]);
}

#[test]
fn a_refusal_names_a_well_known_kind() {
    let tmx = "<map version=\"1.10\" tilewidth=\"16\">\n<data encoding=\"csv\">\n1,1,1\n1,2,1\n</data>\n</map>\n";
    check_refused(&[
        (tmx, "", "it is a Tiled map"),
        (r#"{"height": 1, "layers": [{"data": [1, 2]}], "tilewidth": 16, "width": 2}"#, "", "it is a Tiled map"),
        ("type octile-corner\nheight 1\nwidth 2\nmap\n..\n", "", "a Moving AI map of type \"octile-corner\""),
        ("%%MatrixMarket matrix coordinate real general\n3 3 1\n1 2 5\n", "", "a Matrix Market file"),
        ("graph [\n  node [\n    id 0\n  ]\n]\n", "", "a GML graph"),
        ("PK\x03\x04\0\0xl/workbook.xml", "", "an Excel workbook"),
        ("\0\x01\x02", "", "neither text nor"),
    ]);
}

#[test]
fn a_name_between_tabs_may_have_spaces() {
    let york = r#"A -- B 4, B -- C 3, C -- "New York" 1"#;
    check(&[
        ("A\tB\t4\nB\tC\t3\nC\tNew York\t1\n", "", york, &[]),
        ("A\tB\t{'weight': 4}\nB\tC\t{'weight': 3}\nC\tNew York\t{'weight': 1}\n", "", york, &[]),
        ("Route 9\tA\t5\nA\tB\t4\nB\tC\t3\n", "", r#""Route 9" -- A 5, A -- B 4, B -- C 3"#, &[]),
        ("Ash\tElm 4\nElm\tYew 3\n", "", "Ash -- Elm 4, Elm -- Yew 3", &[]),
        ("A B\t4\nB C\t3\n", "", TWO, &[]),
        ("3 2\n1\t2\t4\n2\t3\t3\n", "--as=edges", "1 -- 2 4, 2 -- 3 3", &[]),
    ]);
    let (roads, _) = open(&("A\tB\t4\n".repeat(200) + "B\tNew York\t1\n"), "").unwrap();
    assert!(roads.ends_with("B -- \"New York\" 1"));
}

#[test]
fn a_colon_need_not_begin_a_list_of_neighbours() {
    check(&[
        ("A B: 4\nB C: 3\n", "", TWO, &[]),
        ("from,to,km\nA: 1,B,4\nB: 2,B,3\n", "", r#""A: 1" -- B 4, "B: 2" -- B 3"#, &[]),
        ("A: 1,C,4\nB: 2,C,3\n", "", r#""A: 1" -- C 4, "B: 2" -- C 3"#, &[]),
    ]);
}

#[test]
fn a_weight_is_never_changed() {
    let native = "hedgerow 1\nkind graph\nnodes 2 from 0\nbegin\nedge 0 -- 1 9007199254740993\nend\n";
    for text in ["A,B,9007199254740993\n", "p sp 2 1\na 1 2 9007199254740993\n", native] {
        check_refused(&[(text, "", "has too many digits to hold")]);
    }
    check(&[
        ("A,B,2\nB,A,5\n", "--directed", "A -> B 2, B -> A 5", &[]),
        ("A,B,2\nB,A,2\nA,C,1\nA,C,3\n", "", "A -- B 2, B -- A 2, A -- C 1, A -- C 3", &[]),
        ("A,B,9007199254740994\n", "", "A -- B 9007199254740994", &[]),
    ]);
}

#[test]
fn a_heading_and_a_closing_line_are_told_from_roads() {
    check(&[
        ("Stop,Next Stop\nA,B\nB,C\n", "", "A -- B 1, B -- C 1", &[]),
        ("From stop,To stop\nA,B\nB,C\n", "", "A -- B 1, B -- C 1", &[]),
        ("0 1 {'weight': 1}\n-1 -1 {'weight': 4}\n", "", "0 -- 1 1, -1 -- -1 4", &[]),
    ]);
}
