//! Which of OpenStreetMap's ways are taken, and routes along them.

use serde_json::json;

use super::{open, pbf, run_among, solve};

const STREETS: [(&str, &str); 1] = [("map", include_str!("../same/streets/website.osm"))];

/// The arrow of a way from node 1 to node 2 with these tags, or nothing if it is not taken.
fn direction(tags: &str, travel: &str) -> &'static str {
    let tags = tags.split(' ').filter_map(|tag| tag.split_once('=')).map(|(k, v)| format!("<tag k='{k}' v='{v}'/>"));
    let nodes = "<node id='1' lat='0' lon='0'/><node id='2' lat='0' lon='1'/>";
    let map = format!("<osm>{nodes}<way id='1'><nd ref='1'/><nd ref='2'/>{}</way></osm>", tags.collect::<String>());
    let native =
        run_among(&[("map", &map)], &format!("convert map --format native --travel {travel}")).unwrap_or_default();
    ["1 -- 2", "1 -> 2", "2 -> 1"].into_iter().find(|edge| native.contains(edge)).unwrap_or_default()
}

#[test]
fn tags_decide_who_travels_and_which_way() {
    let cases = [
        ("highway=living_street", "1 -- 2", "1 -- 2"),
        ("highway=trunk_link oneway=yes", "1 -> 2", "1 -- 2"),
        ("highway=unclassified oneway=-1", "2 -> 1", "1 -- 2"),
        ("highway=tertiary junction=roundabout", "1 -> 2", "1 -- 2"),
        ("highway=primary oneway=reversible", "", "1 -- 2"),
        ("highway=motorway", "1 -> 2", ""),
        ("highway=motorway oneway=no", "1 -- 2", ""),
        ("highway=motorway_link", "1 -- 2", ""),
        ("highway=track", "", "1 -- 2"),
        ("highway=service access=private", "", ""),
        ("highway=steps access=no", "", ""),
        ("highway=proposed", "", ""),
        ("highway=construction", "", ""),
        ("building=yes", "", ""),
        ("highway=busway", "", ""),
        ("highway=service access=no foot=yes", "", "1 -- 2"),
        ("highway=service access=no vehicle=yes", "1 -- 2", ""),
        ("highway=service vehicle=no motor_vehicle=yes foot=private", "1 -- 2", ""),
        ("highway=service motor_vehicle=yes motorcar=no", "", "1 -- 2"),
        ("highway=service motor_vehicle=agricultural;forestry", "", "1 -- 2"),
        ("highway=service motor_vehicle:backward=no", "1 -> 2", "1 -- 2"),
        ("highway=footway access=yes", "", "1 -- 2"),
        ("highway=track motorcar=yes", "1 -- 2", "1 -- 2"),
        ("highway=steps oneway:foot=yes", "", "1 -> 2"),
        ("highway=trunk motorroad=yes", "1 -- 2", ""),
        ("route=ferry", "", "1 -- 2"),
        ("route=ferry ferry=primary", "1 -- 2", "1 -- 2"),
        ("route=ferry motor_vehicle=yes foot=no", "1 -- 2", ""),
    ];
    for (tags, by_car, on_foot) in cases {
        assert_eq!([direction(tags, "car"), direction(tags, "foot")], [by_car, on_foot], "{tags}");
    }
}

#[test]
fn a_route_is_given_in_metres_by_street() {
    // A thousandth of a degree of latitude is 111.195 m, and at 60° north so are two of longitude.
    let route = solve(&STREETS, "map --from 11 --to 13");
    assert_eq!(route["legs"], json!([{"street": "Mølle & Kai", "from": 11, "to": 13, "cost": 222.392}]));
    let report = run_among(&STREETS, "solve map --from 11").unwrap();
    assert!(report.contains("from Mølle & Kai (--from) to near Mølle & Kai (farthest)"), "{report}");
    assert!(["Kai ", "(no name) ", "OpenStreetMap contributors"].iter().all(|part| report.contains(part)), "{report}");
}

#[test]
fn latitude_and_longitude_snap_to_the_nearest_node() {
    let near = solve(&STREETS, "map --travel foot --from 60.0009,10.0001 --to 60,10.0019");
    assert_eq!((&near["path"][0], &near["path"][2], &near["notes"]), (&json!(15), &json!(12), &json!([])));
    let swapped = run_among(&STREETS, "solve map --travel foot --from 10,60").unwrap_err();
    assert!(swapped.contains("off the map") && swapped.contains("--from 60,10"), "{swapped}");
    let aside = solve(&STREETS, "map --travel foot --from 59.996,10");
    assert!(aside["notes"][0].as_str().unwrap().ends_with("is 445 m from the nearest node"));
    assert!(run_among(&STREETS, "solve map --from 15").unwrap_err().contains("give LAT,LON"));
}

fn cut_extract(feature: &str) -> Vec<u8> {
    let way = pbf::Way { id: 1, tags: vec![("highway", "service".into())], nodes: vec![-2, 1, 99, 3, 4] };
    [pbf::header(&[feature]), pbf::nodes(&[-2, 1, 3, 4].map(|id| [id, 0, id * 1000])), pbf::ways(&[way])].concat()
}

#[test]
fn a_way_is_cut_where_the_extract_lacks_a_node() {
    let (graph, notes) = open(cut_extract("DenseNodes")).unwrap();
    let ends: Vec<_> = graph.edges().iter().map(|edge| [edge.from, edge.to].map(|node| graph.name(node))).collect();
    assert_eq!(ends, [["-2", "1"], ["3", "4"]]);
    assert_eq!(notes, ["roads are cut at 1 node that the file lacks"]);
}

#[test]
fn a_file_that_is_cut_short_or_needs_more_is_refused() {
    let whole = cut_extract("DenseNodes");
    assert!((0..whole.len()).all(|length| hedgerow::read_maze(&whole[..length], Some("osm")).is_err()));
    assert!(open(cut_extract("HistoricalInformation")).unwrap_err().contains("time-filter"));
    assert!(open(&STREETS[0].1[..STREETS[0].1.len() - 8]).unwrap_err().contains("check that the file is whole"));
}

#[test]
fn an_answer_that_overpass_broke_off_is_refused() {
    let cut = STREETS[0].1.replace("</osm>", "<remark>runtime error: Query timed out</remark></osm>");
    assert!(open(cut).unwrap_err().contains("run the query again"));
}

#[test]
fn pbf_and_json_have_turn_restrictions_too() {
    let ways = [1, 3].map(|id| pbf::Way { id, tags: vec![("highway", "service".into())], nodes: vec![id, 2] });
    let nodes = pbf::nodes(&[1, 2, 3].map(|id| [id, 0, id * 10_000_000]));
    let packed = [pbf::header(&[]), nodes, pbf::ways(&ways), pbf::turns(&[[1, 2, 3]])].concat();
    let members = [("way", 1, "from"), ("node", 2, "via"), ("way", 3, "to")]
        .map(|(kind, id, role)| json!({"type": kind, "ref": id, "role": role}));
    let tags = json!({"type": "restriction", "restriction": "no_left_turn"});
    let mut elements = vec![json!({"type": "relation", "id": 1, "members": members, "tags": tags})];
    elements.extend([1, 2, 3].map(|id| json!({"type": "node", "id": id, "lat": 0, "lon": id})));
    elements
        .extend([1, 3].map(|id| json!({"type": "way", "id": id, "nodes": [id, 2], "tags": {"highway": "service"}})));
    for file in [packed, json!({"elements": elements}).to_string().into_bytes()] {
        let maze = hedgerow::read_maze(&file, None).unwrap().maze;
        assert!(hedgerow::write_maze(&maze, "native").unwrap().ends_with(b"no 1 2 3\nend\n"));
        assert!(maze.shortest_path().is_some(), "the default ends are joined by a legal route");
    }
}
