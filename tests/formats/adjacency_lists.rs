//! A line for each node, with its neighbours.

use crate::accounting::{check, check_refused};

#[test]
fn each_entry_is_one_way_however_it_is_written() {
    let named = "A -- B 1, A -> C 1, B -> C 1";
    for text in
        ["A: B C\nB: A C\nC:\n", "A -> B, C\nB -> A, C\nC ->\n", "A: [B, C]\nB: [A, C]\nC: []\n", "A,B,C\nB,A,C\nC\n"]
    {
        check(&[(text, "", named, &[])]);
    }
    check(&[
        ("1, 2, 3, 4\n2, 1\n3, 4\n4\n", "", "1 -- 2 1, 1 -> 3 1, 1 -> 4 1, 3 -> 4 1", &[]),
        ("Vertex 0: 1 -> 2 -> NULL\nVertex 1: 2 -> NULL\nVertex 2: NULL\n", "", "0 -> 1 1, 0 -> 2 1, 1 -> 2 1", &[]),
        (
            "Towns\nOld Mill: Ash, Elm\nAsh: Elm\n",
            "",
            r#""Old Mill" -> Ash 1, "Old Mill" -> Elm 1, Ash -> Elm 1"#,
            &["Towns"],
        ),
        ("A: B C\nB: C\n", "--undirected", "A -- B 1, A -- C 1, B -- C 1", &[]),
        ("0 2 1 2\n1 1 2\n2 0\n", "--as=adjacency-list --columns=from,-,to", "0 -> 1 1, 0 -> 2 1, 1 -> 2 1", &[]),
    ]);
}

#[test]
fn an_entry_may_have_a_weight() {
    for text in [
        "1 2,4 3,7\n2 3,2.5\n3\n",
        "1: 2(4), 3(7)\n2: 3(2.5)\n",
        "1: (2, 4) (3, 7)\n2: (3, 2.5)\n",
        "1: 2 4, 3 7\n2: 3 2.5\n",
    ] {
        check(&[(text, "", "1 -> 2 4, 1 -> 3 7, 2 -> 3 2.5", &[])]);
    }
    check(&[("A: B 4 C 7\nB: C 2\n", "", "A -> B 4, A -> C 7, B -> C 2", &[])]);
}

#[test]
fn a_slip_is_refused_at_its_line() {
    check_refused(&[
        ("A: B 4, C\nB: C 2\nC: A 1\n", "", "line 1, column 9: \"C\" has no weight"),
        ("A: B C\nB A\nC: A B\nD: A\n", "", "line 2: \"B A\" is not a node and its neighbours"),
    ]);
}
