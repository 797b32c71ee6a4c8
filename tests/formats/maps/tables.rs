//! `--estimates` and `--coords`.

use serde_json::json;

use super::{run_among, solve};

const ROADS: (&str, &str) = ("roads", "from,to,km\nOld Mill,G,4\nS,Old Mill,3\n");

fn native(option: &str, table: &str) -> Result<String, String> {
    run_among(&[ROADS, ("table", table)], &format!("convert roads --format native --from S --to G {option} table"))
}

#[test]
fn estimates_are_read_however_they_are_typed() {
    let tables = [
        "S 7\nOld Mill 3.5\nG 0",
        "Straight lines to G\n\n\"Old Mill\"\t3.5\n# the start\nS\t7\nG\t0\n",
        "city,h\nS,7\nOld Mill,3.5\nG,0\nElsewhere,9\n",
        "city;to G\nS;7\nOld Mill;3,5\nG;0\n",
        ",h,node,x\n0,7,S,1\n1,3.5,Old Mill,1\n2,0,G,1\n",
        "node h\nS 7\nOld Mill 3.5\nG 0",
        "| n | h(n) |\n|---|---|\n| S | 7 |\n| Old Mill | 3.5 |\n| G | 0 |\n",
        "h(S) = 7, h(Old Mill) = 3.5\nh(G)=0\n",
        "h = {\n  'S': 7,\n  'Old Mill': 3.5,\n  'G': 0\n}\n",
        "h = {'S': 7, 'Old Mill': 3.5, 'G': 0}  # to G\n",
        "h = { # km\n  'S': 7, # start, 1\n  'Old Mill': 3.5,\n  'G': 0 #goal\n}\n",
        "{\"S\": 7, \"Old Mill\": 3.5, \"G\": 0}",
    ];
    for table in tables {
        let text = native("--estimates", table).expect(table);
        assert!(text.starts_with("hedgerow 2\n"), "{table}");
        assert!(text.contains("estimate \"Old Mill\" 3.5\nestimate G 0\nestimate S 7\n"), "{table}");
    }
}

#[test]
fn a_faulty_table_of_estimates_names_the_node() {
    let cases = [
        (
            "S 7\nG 0\n",
            "line 1: there is no estimate for node \"Old Mill\"; give a line with the name and the estimate of each node",
        ),
        (
            "S 7\nold mill 3\nG 0\n",
            "line 2: there is no estimate for node \"Old Mill\"; spell \"old mill\" as the map does",
        ),
        (
            "Old Mill,3\nG,0\nS,1,7\n",
            "line 1: there is no estimate for node \"S\"; give a line with the name and the estimate of each node",
        ),
        ("S 7\nS 8\n", "line 2: \"S\" has another estimate above; keep one"),
        ("S far\n", "line 1, column 3: \"far\" is not an estimate; write a plain number, such as 4 or 2.5"),
    ];
    for (table, message) in cases {
        assert_eq!(native("--estimates", table), Err(format!("table: {message}")));
    }
    let tiles = run_among(&[("maze", "S.#\n..G\n"), ("table", "S 1")], "solve maze --estimates table");
    assert!(tiles.unwrap_err().contains("--estimates is for road maps"));
}

#[test]
fn with_estimates_the_route_is_from_s_to_g() {
    let files = [ROADS, ("table", "S 7\nOld Mill 3\nG 0\nQuay 1\n")];
    let answer = solve(&files, "roads --estimates table");
    assert_eq!(answer["path"], json!(["S", "Old Mill", "G"]));
    assert_eq!(
        answer["notes"],
        json!(["table: line 4: ignored the estimate of \"Quay\", which the map does not have"])
    );
    assert_eq!(solve(&files, "roads")["path"], json!(["S", "Old Mill", "G"]));
}

#[test]
fn headings_decide_the_columns_of_coordinates() {
    let tables = [
        "Old Mill,1,2\nG,3,4\nS,5,6\n",
        "Old Mill 1 2\nS 5 6\nG 3 4\n",
        "id,y,x\nOld Mill,2,1\nG,4,3\nS,6,5\n",
        "# name y x\nOld Mill 2 1\nG 4 3\nS 6 5\n",
        "X (km);Y (km);Town\n3;4;G\n5;6;S\n1,0;2;Old Mill\n",
        ",people,name,note,x,y\n0,70,S,,5,6\n1,80,G,port,3,4\n2,90,Old Mill,,1,2\n",
    ];
    for table in tables {
        let text = native("--coords", table).expect(table);
        assert!(
            text.starts_with("hedgerow 1\n") && text.contains("node \"Old Mill\" 1 2\nnode G 3 4\nnode S 5 6\n"),
            "{table}"
        );
    }
}

#[test]
fn coordinates_can_be_on_the_globe_and_carry_estimates() {
    let table = "stop,h,stop_lat,stop_lon\nS,7,60,10\nOld Mill,3,60,10.5\nG,0,61,11\n";
    let text = native("--coords", table).unwrap();
    assert!(["globe 60.5 10.5\n", "node G 61 11\n", "estimate S 7\n"].iter().all(|line| text.contains(line)), "{text}");
    let answer = solve(&[ROADS, ("table", table)], "roads --coords table --from 60,10.001 --to G");
    assert_eq!((&answer["cost"], &answer["notes"]), (&json!(7), &json!([])));
}

#[test]
fn a_damaged_first_place_is_not_a_title() {
    for table in ["id,lat,lon\nS,n/a,10\nG,3,4\n", "\nS n/a 10\nG 3 4\n"] {
        let message = native("--coords", table).unwrap_err();
        assert!(message.contains("line 2") && message.contains("is not a node's place"), "{message}");
    }
}
