//! Which attribute is the weight, and that none is invented.

use crate::accounting::{check, check_refused};

#[test]
fn a_missing_weight_is_refused_with_the_readings_that_need_none() {
    let map = "graph {\na -- b [weight=2, km=5]\nb -- c [km=6] }";
    check_refused(&[
        (map, "", "line 3: an edge has no weight"),
        (map, "", "--columns from,to,km"),
        (map, "", "--columns from,to,-"),
        (r#"{"links": [["a", "b", 4], ["b", "c"]]}"#, "", "an edge has no weight"),
        ("g = {'a': [('b', 4), 'c'], 'b': [], 'c': []}", "", "an edge has no weight"),
    ]);
    check(&[
        (map, "--columns=from,to,km", "a -- b 5, b -- c 6", &["weight"]),
        (map, "--columns=from,to,-", "a -- b 1, b -- c 1", &["weight"]),
    ]);
}

#[test]
fn any_attribute_can_be_named_as_the_weight() {
    check(&[("graph { a -- b [toll=3] }", "--columns=from,to,toll", "a -- b 3", &[])]);
    check_refused(&[
        ("graph { a -- b [toll=3] }", "--columns=from,to,tol", "--columns from,to,toll"),
        ("graph { a -- b [toll=3] }", "--columns=toll", "write from,to,NAME"),
    ]);
}

#[test]
fn a_label_may_have_a_unit() {
    let map =
        |first: &str, second: &str| format!("graph {{ a -- b [label=\"{first}\"]; b -- c [label=\"{second}\"] }}");
    for (first, second) in [("5", "7 km"), ("5km", "7 km"), ("$5", "$7"), ("cost = 5", "w: 7")] {
        check(&[(&map(first, second), "", "a -- b 5, b -- c 7", &[])]);
    }
    check(&[(&map("e5", "7th Street"), "", "a -- b 1, b -- c 1", &["label"])]);
    check_refused(&[(&map("500 m", "7 km"), "", "use one unit"), (&map("3/5", "0/7"), "", "is not a weight")]);
}

#[test]
fn graphviz_gives_a_length_as_len() {
    check(&[
        ("graph { a -- b [len=2, weight=9] }", "", "a -- b 2", &["weight"]),
        ("graph { a -- b [len=2, weight=9, label=9] }", "", "a -- b 9", &["len"]),
    ]);
    check_refused(&[("graph { a -- b [len=2, label=9] }", "", "--columns from,to,label")]);
}
