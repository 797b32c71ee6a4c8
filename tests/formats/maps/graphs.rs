//! What the attributes of DOT, GraphML and JSON mean.

use hedgerow::{World, read_maze, write_maze};
use serde_json::json;

use super::{open, solve};
use crate::accounting::{check, check_refused};

fn weights(text: &str) -> (Vec<f64>, Vec<String>) {
    let (graph, notes) = open(text).unwrap();
    (graph.edges().iter().map(|edge| edge.weight).collect(), notes)
}

#[test]
fn whatever_is_not_used_is_noted() {
    assert_eq!(weights("graph { a -- b [weight=2, label=2]; b -- c [label=3] }"), (vec![2.0, 3.0], vec![]));
    let note = r#"ignored the nodes' "shape"; the edges' "cost", "label""#;
    let found = weights("graph { a -- b [weight=2, cost=5, label=7]\nb -- c [weight=1]; c [shape=box] }");
    assert_eq!(found, (vec![2.0, 1.0], vec![note.to_owned()]));
    assert_eq!(
        open("graph { a [pos=\"1,2\"]\na -- b }").unwrap().1[0],
        "line 2, column 6: \"b\" has no pos, so no node's is used"
    );
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        (
            "graph {\na -> b }",
            "line 2, column 3: \"-> b }\" is out of place; write an edge such as A -- B, or the closing }",
        ),
        ("graph {\na -- b [weight=-1] }", "line 2: \"-1\" is a negative weight; shortest paths need 0 or more"),
        (
            "graph {\n2a -- b }",
            "line 2, column 2: \"a -- b }\" is out of place; write a space, or the whole name in double quotes",
        ),
        ("g = {'a': ['b'],\n'b': ['a'],\n'a': []}", "line 3: \"a\" has two entries; join them into one"),
        ("g = {'a': ['b']\n'b': ['a']}", "line 2: \"'b': ['a']}\" is out of place; write a comma or }"),
        ("<graphml><graph>\n<edge source='a'/></graph></graphml>", "line 2: this <edge> has no target; give it one"),
    ];
    for (text, message) in cases {
        assert_eq!(open(text).unwrap_err(), message);
    }
}

#[test]
fn a_link_from_each_end_is_one_road_except_in_a_multigraph() {
    let links = r#""links": [["a", "b", 1], ["a", "b", 2], ["b", "a", 3]]}"#;
    assert_eq!(weights(&format!("{{\"multigraph\": true, {links}")), (vec![1.0, 2.0, 3.0], vec![]));
    assert_eq!(weights(&format!("{{\"multigraph\": false, \"directed\": false, {links}")).0, [3.0]);
    let disagreeing = r#"{"links": [["a", "b", 1], ["b", "a", 3]]}"#;
    let slip = r#"{"links": [["a","b",1], ["b","a",3], ["b","c",2], ["c","b",2], ["c","d",2], ["d","c",2]]}"#;
    check_refused(&[(disagreeing, "", "--directed"), (disagreeing, "", "--undirected")]);
    check(&[
        (r#"{"links": [["a", "b", 1], ["b", "a", 1]]}"#, "", "a -- b 1", &[]),
        (slip, "", "a -- b 3, b -- c 2, c -- d 2", &[r#"between "b" and "a" disagree, and the later is taken"#]),
        (disagreeing, "--directed", "a -> b 1, b -> a 3", &[]),
        (disagreeing, "--undirected", "a -- b 1, b -- a 3", &[]),
    ]);
}

#[test]
fn geojson_may_be_a_sequence_with_the_directions_of_a_shapefile() {
    let line = |way| {
        let geometry = json!({"type": "LineString", "coordinates": [[0, 0], [0, 1]]});
        format!("\x1e{}\n", json!({"type": "Feature", "properties": {"oneway": way}, "geometry": geometry}))
    };
    let (graph, notes) = open(["F", "T", "B"].map(line).concat()).unwrap();
    let roads: Vec<_> = graph.edges().iter().map(|edge| (edge.from, edge.one_way)).collect();
    assert_eq!(roads, [(0, true), (1, true), (0, false)]);
    assert_eq!(notes, [""; 0]);
    assert!(open(["B", "sometimes"].map(line).concat()).unwrap_err().contains("does not say which way"));
}

#[test]
fn tuples_can_be_nodes() {
    let (graph, _) = open("{(0, 0): [((0, 1), 1)], (0, 1): [((1,1), 4)]}").unwrap();
    let roads: Vec<_> = graph.edges().iter().map(|edge| (graph.name(edge.to), edge.weight)).collect();
    assert_eq!(roads, [("(0, 1)".to_owned(), 1.0), ("(1, 1)".to_owned(), 4.0)]);
    assert_eq!(open("{(0, 0): [(0, 1)], (0, 1): []}").unwrap().0.edges().len(), 1);
}

#[test]
fn other_json_is_not_taken_for_a_dictionary_of_neighbours() {
    for text in [r#"{"maze": [[0, 1], [1, 0]]}"#, r#"{"start": [0, 0], "goal": [1, 1]}"#] {
        assert!(
            read_maze(text.as_bytes(), None).ok().is_none_or(|opened| !matches!(opened.maze.world(), World::Graph(_)))
        );
    }
}

#[test]
fn a_node_answers_to_its_label_too() {
    let map = [("map", "graph { 0 [label=Ash]; 1 [label=Elm]; 0 -- 1 -- 2 }")];
    assert_eq!(solve(&map, "map --from Elm --to 0")["path"], json!([1, 0]));
}

#[test]
fn one_given_end_gets_the_other_far_away() {
    let map = [("map", "digraph { a -> b -> c -> d; b -> e; f }")];
    assert_eq!(solve(&map, "map --from b")["path"], json!(["b", "c", "d"]));
    assert_eq!(solve(&map, "map --to e")["path"], json!(["a", "b", "e"]));
}

#[test]
fn osmnx_gives_a_map_of_the_globe_with_streets() {
    let keys =
        ["crs", "x", "y", "length", "name", "osmid"].map(|name| format!("<key id='{name}' attr.name='{name}'/>"));
    let node = |id, x| format!("<node id='{id}'><data key='x'>{x}</data><data key='y'>60.0</data></node>");
    let data =
        "<data key='length'>500</data><data key='name'>['Kai', \"O'Neill\"]</data><data key='osmid'>[1, 2]</data>";
    let graph = format!("{}{}<edge source='1' target='2'>{data}</edge>", node(1, 10.0), node(2, 10.002));
    let text = format!("<graphml>{}<graph><data key='crs'>epsg:4326</data>{graph}</graph></graphml>", keys.concat());
    let (graph, _) = open(text).unwrap();
    assert_eq!((graph.lat_lon(1), graph.street_name(0)), (Some((60.0, 10.002)), Some("Kai / O'Neill")));
    assert_eq!(graph.credit(), Some("© OpenStreetMap contributors"));
}

#[test]
fn dot_and_graphml_keep_all_of_a_map() {
    let text = "hedgerow 2\nkind graph\nglobe 60 10.5\ncredit \"<Us> & \\\"them\\\"\"\nstart \"a\\\\\"\ngoal graph\ngoal 3\nbegin\n\
                node \"a\\\\\" 60 10\nnode graph 60 11\nnode 3 60 10.25\nestimate \"a\\\\\" 2\nestimate graph 0\nestimate 3 0.5\n\
                street \"\\\\N &amp; Kai\" service\nedge \"a\\\\\" -- graph 0.25\nstreet \"\"\nedge graph -- 3 4\nend\n";
    let maze = read_maze(text.as_bytes(), None).unwrap().maze;
    assert_eq!(write_maze(&maze, "native").unwrap(), text.as_bytes());
    for format in ["dot", "graphml"] {
        let opened = read_maze(&write_maze(&maze, format).unwrap(), None).unwrap();
        assert_eq!((&opened.maze, opened.notes), (&maze, vec![]));
    }
}

#[test]
fn graphml_accounts_for_what_its_specification_lacks() {
    let file = |edge: &str| {
        format!("<graphml><graph><node id='A'/><node id='B'/><edge source='A' target='B' {edge}</graph></graphml>")
    };
    check(&[
        (&file("weight='9'/>"), "", "A -- B 9", &[]),
        (&file("id='e' label='9' isDirect='true'/>"), "", "A -> B 9", &[]),
        (&file("><desc>Fine</desc><weight>9</weight></edge>"), "", "A -- B 9", &[]),
        (
            &file("lanes='2'><toll/></edge><legend/>"),
            "",
            "A -- B 1",
            &[r#"graph's "legend"; the edges' "lanes", "toll""#],
        ),
    ]);
    check_refused(&[
        (&file("><data key='weight'>2</data><data key='Weight'>9</data></edge>"), "", "--columns from,to,Weight"),
        (&file("/><hyperedge/>"), "", "a hyperedge is no road"),
    ]);
}

#[test]
fn a_direction_is_understood_or_refused() {
    let link = |way: &str| format!(r#"{{"links": [{{"from": "A", "to": "B", "directed": {way}}}]}}"#);
    for (way, road) in [("\"true\"", "A -> B 1"), ("1", "A -> B 1"), ("-1", "B -> A 1"), ("\"no\"", "A -- B 1")] {
        check(&[(&link(way), "", road, &[])]);
    }
    check_refused(&[
        (&link("\"maybe\""), "", "\"maybe\" does not say which way"),
        ("graph {\nA -- B [dir=Forward] }", "", "line 2: \"Forward\" cannot be an edge's dir"),
    ]);
}

#[test]
fn ends_that_could_be_names_or_places_are_refused() {
    let file =
        |names: [&str; 2]| json!({"nodes": names.map(|name| json!({"name": name})), "links": [[0, 1]]}).to_string();
    check(&[(&file(["0", "1"]), "", "0 -- 1 1", &[])]);
    check_refused(&[(&file(["1", "0"]), "", "names or places in the list")]);
}

#[test]
fn a_dictionary_turns_no_weight_into_a_node_in_silence() {
    check(&[
        ("g = {'A': {'B': 1, 'B': 9}, 'B': {}}", "", "A -> B 9", &["its last value"]),
        ("g = {'A': {'B': 2, 'C': float('inf')}, 'B': [('C', math.inf)]}", "", "A -> B 2", &[]),
        ("g = {'A': ['B', None], 'B': [None, None]}", "", "A -> B 1", &[]),
    ]);
    check_refused(&[
        ("g = {'A': ('B', 4), 'B': ()}", "", "\"4\" could be a node or a weight"),
        ("g = {0: [0, 1, 0], 1: [1, 0, 1], 2: [0, 1, 0]}", "", "rows of a matrix"),
        ("g = {0: [(7, 1)], 1: [(9, 0)]}", "--as=neighbours", "could have the weight first"),
    ]);
}

#[test]
fn a_dictionary_may_be_wrapped_or_stand_below_coordinates() {
    check(&[
        (r#"{"graph": {"A": {"B": 2}, "B": {}}, "h": {"A": 1, "B": 0}}"#, "", "A -> B 2", &["the keys \"h\""]),
        (r#"{"start": "A", "graph": {"A": ["B"], "B": []}}"#, "", "A -> B 1", &["the keys \"start\""]),
        (r#"{"graph": {"B": {"weight": 2}}, "B": {}}"#, "", "graph -> B 2", &[]),
        ("xy = {'A': (0, 0), 'B': (1, 2)}\ng = {'A': {'B': 2}, 'B': {}}", "", "A -> B 2", &["line 1: passed over"]),
        ("xy = {0: (0, 0), 1: (1, 2)}\ng = {0: {1: 2}, 1: {}}", "", "0 -> 1 2", &["line 1: passed over"]),
    ]);
}

#[test]
fn a_projected_crs_makes_geojson_flat() {
    let line = |crs: &str| {
        let crs = json!({"type": "name", "properties": {"name": crs}});
        weights(&json!({"type": "LineString", "crs": crs, "coordinates": [[0, 0], [3, 4]]}).to_string())
    };
    assert_eq!(line("urn:ogc:def:crs:EPSG::27700").0, [5.0]);
    for crs in ["urn:ogc:def:crs:OGC:1.3:CRS84", "EPSG:4269"] {
        assert!(matches!(line(crs), (metres, notes) if metres[0] > 500_000.0 && notes.is_empty()));
    }
}

#[test]
fn geojson_is_joined_where_it_was_cut_at_180_degrees() {
    let lines = json!([[[179.999, 0], [180, 0]], [[-180, 0], [-179.999, 0]]]);
    let map = json!({"type": "MultiLineString", "coordinates": lines}).to_string();
    assert_eq!(solve(&[("map", &map)], "map --from 0 --to 2")["cost"], 222.392);
}

#[test]
fn geojson_with_the_latitude_first_is_not_measured_in_degrees() {
    let map = json!({"type": "LineString", "coordinates": [[35.6, 139.7], [35.7, 139.8]]}).to_string();
    assert!(open(map).unwrap_err().contains("put the longitude first"));
}

#[test]
fn a_program_has_one_graph_outside_its_strings_or_the_user_picks_one() {
    let two = "old = {'P': ['Q'], 'Q': []}\nnew = {\n  'A': ['B'],\n  'B': []}\n";
    check_refused(&[(two, "", "--lines 1-1"), (two, "", "--lines 2-4")]);
    check(&[
        (two, "--lines=2-4", "A -> B 1", &[]),
        ("'''old = {'P': ['Q']}'''\ng = {'A': ['B'], 'B': []}", "", "A -> B 1", &["line 1: passed over"]),
    ]);
}

#[test]
fn an_attribute_that_states_a_direction_is_obeyed_in_every_graph_file() {
    for (name, value, road) in [
        ("oneway", "true", "A -> B 1"),
        ("isDirected", "true", "A -> B 1"),
        ("isDirected", "false", "A -- B 1"),
        ("bidirectional", "false", "A -> B 1"),
        ("one_way", "-1", "B -> A 1"),
    ] {
        let nodes = "<node id='A'/><node id='B'/>";
        let graphml =
            format!("<graphml><graph>{nodes}<edge source='A' target='B' {name}='{value}'/></graph></graphml>");
        let link = format!(r#"{{"source": "A", "target": "B", "{name}": {value}}}"#);
        let json = format!(r#"{{"nodes": [{{"id": "A"}}, {{"id": "B"}}], "links": [{link}]}}"#);
        let dot = format!("graph {{ A -- B [{name}={value}] }}");
        check(&[(&graphml, "", road, &[]), (&json, "", road, &[]), (&dot, "", road, &[])]);
    }
}
