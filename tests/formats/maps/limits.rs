//! Small files that would cost a great deal.

use hedgerow::{ReadErrorKind, read_maze};

use super::{open, pbf};

fn assert_too_large(bytes: impl AsRef<[u8]>, limit: &str) {
    let error = read_maze(bytes.as_ref(), None).unwrap_err();
    assert!(error.kind() == ReadErrorKind::TooLarge && error.to_string().contains(limit), "{error}");
}

#[test]
fn deep_nesting_is_refused() {
    let cases = [
        ("digraph {", "{", "64 levels"),
        ("digraph { a -> ", "subgraph { b -> ", "64 levels"),
        ("graph = {'a': ", "[", "64 levels"),
        ("graph = {'a': ", "set(", "64 levels"),
        ("{\"a\": ", "{\"a\": ", "64 levels"),
        ("<osm>", "<way id='1'>", "64 levels"),
        ("<graphml><graph>", "<node id='a'><graph>", "64 levels"),
        ("{\"nodes\": ", "[", "127 levels"),
        ("{\"type\": \"Feature\", \"properties\": ", "{\"a\": ", "127 levels"),
    ];
    for (head, opening, limit) in cases {
        assert_too_large(head.to_owned() + &opening.repeat(100_000), limit);
    }
    assert!(open(format!("graph {} a -- b {}", "{".repeat(64), "}".repeat(64))).is_ok());
}

#[test]
fn entities_are_never_expanded() {
    for root in ["osm", "graphml"] {
        assert_too_large(
            format!("<!DOCTYPE {root} [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><{root}>&b;</{root}>"),
            "entities",
        );
        assert!(open(format!("<{root}>&b;</{root}>")).unwrap_err().contains("\"&b;\" is not one of XML's entities"));
    }
}

#[test]
fn subgraphs_cannot_make_edges_without_end() {
    let nodes = (0..2000).map(|node| format!("{node} ")).collect::<String>();
    assert_too_large(format!("digraph {{ {{ {nodes} }} -> {{ {nodes} }} }}"), "a million");
}

#[test]
fn blocks_that_swell_are_refused() {
    let zeros = |length| pbf::block("OSMData", &vec![0; length]);
    assert_too_large([pbf::header(&[]), zeros(32 << 20)].concat(), "32 MiB");
    assert_too_large([pbf::header(&[]), zeros(1 << 20).repeat(50)].concat(), "100 times");
}

#[test]
fn a_native_file_pays_only_for_the_nodes_that_it_uses() {
    let text = "hedgerow 1\nkind graph\nnodes 60000000 from 0\nstart 500\ngoal 9\nbegin\nedge 7 -- 9 1\nend\n";
    let maze = read_maze(text.as_bytes(), None).unwrap().maze;
    let (graph, _) = open(text).unwrap();
    assert_eq!([maze.start(), maze.goals()[0]].map(|node| graph.name(node)), ["500", "9"]);
    assert!(hedgerow::Space::node_count(&graph) < 10);
}
