//! Streets and corners as the start and the goal.

use serde_json::{Value, json};

use crate::support::run;

/// Two streets of one name, far apart, each of which meets another.
fn town() -> String {
    let places =
        [(1, 0, 0), (2, 0, 1), (3, 0, 2), (4, 1, 2), (5, 2, 2), (6, 20, 2), (7, 20, 3), (8, 20, 4), (9, 21, 4)];
    let nodes =
        places.map(|(id, y, x)| json!({"type": "node", "id": id, "lat": y as f64 / 1e3, "lon": x as f64 / 1e3}));
    let streets = [
        ("Mill Lane", vec![1, 2, 3]),
        ("Calle Álvaro Obregón", vec![3, 4, 5]),
        ("Große Straße", vec![5, 6]),
        ("Mill Lane", vec![6, 7, 8]),
        ("Quay", vec![8, 9]),
    ];
    let way = |(id, (name, nodes))| json!({"type": "way", "id": id, "nodes": nodes, "tags": {"highway": "service", "name": name}});
    json!({"elements": Vec::from_iter(nodes.into_iter().chain((1..).zip(streets).map(way)))}).to_string()
}

fn start(name: &str) -> Result<Value, String> {
    let printed = run(&std::env::temp_dir(), &["solve", "-", "--json", "--from", name, "--to", "9"], &town())?;
    Ok(serde_json::from_str::<Value>(&printed).unwrap()["path"][0].clone())
}

#[test]
fn a_street_is_its_middle_and_two_are_their_corner() {
    let cases = [
        ("Calle Álvaro Obregón", 4),
        ("CALLE ALVARO OBREGON", 4),
        ("obregon", 4),
        ("mill lane & obregón", 3),
        ("Grosse Strasse and Mill Lane", 6),
        ("Quay / Mill Lane", 8),
    ];
    for (name, node) in cases {
        assert_eq!(start(name), Ok(json!(node)), "{name}");
    }
}

#[test]
fn each_choice_that_a_refusal_gives_can_be_typed() {
    let refusal = start("mill lane").unwrap_err();
    let choices: Vec<_> = refusal.split('"').skip(1).step_by(2).map(start).collect();
    assert_eq!(choices, [Ok(json!(2)), Ok(json!(7))], "{refusal}");
    assert!(start("obreg").unwrap_err().contains("try \"Calle Álvaro Obregón\""));
    assert!(start("Quay & Obregón").unwrap_err().contains("try \"Quay & Mill Lane\""));
}

#[test]
fn a_route_is_told_in_streets_and_kilometres() {
    let report =
        run(&std::env::temp_dir(), &["solve", "-", "--from", "obregon", "--to", "quay & mill lane"], &town()).unwrap();
    assert!(report.contains("Shortest path is 2.3 km") && report.contains("from Calle Álvaro Obregón"), "{report}");
    let leg = report.lines().find(|line| line.starts_with("Große Straße")).expect(&report);
    assert!(leg.contains("2.0 km") && leg.ends_with("Mill Lane"), "{report}");
}
