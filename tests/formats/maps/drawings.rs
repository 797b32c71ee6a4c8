//! The edges of a graph file, as the program that saved it draws them.

use serde_json::json;

use crate::accounting::{check, check_refused};

#[test]
fn an_edge_of_a_mixed_graph_is_directed_unless_it_says_otherwise() {
    let edges = json!([{"source": "a", "target": "b"}, {"source": "b", "target": "c", "undirected": true}]);
    check(&[
        (&json!({"options": {"type": "mixed"}, "edges": edges}).to_string(), "", "a -> b 1, b -- c 1", &["type"]),
        (&json!({"edges": edges}).to_string(), "", "a -> b 1, b -- c 1", &[]),
    ]);
}

#[test]
fn the_arrows_of_vis_give_directions() {
    let cases = [
        (json!("to"), "a -> b 1"),
        (json!("from"), "b -> a 1"),
        (json!("to, from"), "a -- b 1"),
        (json!("middle"), "a -> b 1"),
        (json!({"to": true}), "a -> b 1"),
        (json!({"from": {"scaleFactor": 2}}), "b -> a 1"),
        (json!({"to": {"enabled": false}}), "a -- b 1"),
    ];
    for (arrows, road) in cases {
        let own = json!({"edges": [{"from": "a", "to": "b", "arrows": arrows}]});
        let usual = json!({"edges": [{"from": "a", "to": "b"}], "options": {"edges": {"arrows": arrows}}});
        check(&[(&own.to_string(), "", road, &[]), (&usual.to_string(), "", road, &[])]);
    }
}

#[test]
fn the_arrowheads_of_yed_give_directions() {
    let cases = [
        ("none", "none", "a -- b 1"),
        ("none", "standard", "a -> b 1"),
        ("delta", "none", "b -> a 1"),
        ("delta", "delta", "a -- b 1"),
    ];
    for (source, target, road) in cases {
        let line = format!("<data key='d'><y:Line><y:Arrows source='{source}' target='{target}'/></y:Line></data>");
        let graph = format!("<node id='a'/><node id='b'/><edge source='a' target='b'>{line}</edge>");
        check(&[(&format!("<graphml><graph edgedefault='directed'>{graph}</graph></graphml>"), "", road, &["\"d\""])]);
    }
}

#[test]
fn dot_opens_a_key_and_a_subgraph_again() {
    check(&[
        ("graph { a -- b [key=k, w=3]; b -- a [key=k, w=7]; a -- b [key=j, w=9] }", "", "a -- b 7, a -- b 9", &[]),
        ("digraph { subgraph s { a b } x -> subgraph s {} }", "", "x -> a 1, x -> b 1", &[]),
        (
            "digraph { subgraph s { edge [w=4] } edge [w=2]; subgraph s { a -> b } b -> c }",
            "",
            "a -> b 4, b -> c 2",
            &[],
        ),
        ("digraph { subgraph t { subgraph s { a } } x -> subgraph s { b } }", "", "x -> b 1", &[]),
    ]);
}

#[test]
fn of_two_graphs_the_user_picks_one() {
    let file = "graph { a -- b }\n// next\ngraph {\nc -- d }\n";
    check_refused(&[(file, "", "--lines 1-2"), (file, "", "--lines 3-4")]);
    check(&[(file, "--lines=3-4", "c -- d 1", &[])]);
}
