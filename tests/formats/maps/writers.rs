//! What Graphviz, networkx and OSMnx need of a written file.

use hedgerow::{Space, World, read_maze, write_maze};

use super::{open, run_among};

const STREETS: &str = include_str!("../same/streets/website.osm");

fn written(file: &str, format: &str) -> String {
    String::from_utf8(write_maze(&read_maze(file.as_bytes(), None).unwrap().maze, format).unwrap()).unwrap()
}

#[test]
fn a_drawing_is_some_inches_wide_whatever_the_map_measures() {
    let far = "graph { a [pos=\"0,0\"]; b [pos=\"90000,500\"]; a -- b }";
    for file in [STREETS, far, &far.replace("90000,500", "0.001,0")] {
        let dot = written(file, "dot");
        let positions = dot.split("pos=\"").skip(1).flat_map(|rest| rest.split_once('!').unwrap().0.split(','));
        let farthest = positions.map(|number| number.parse().unwrap()).fold(0.0, f64::max);
        assert!(dot.contains("inputscale=72") && (200.0..600.0).contains(&farthest), "{dot}");
    }
}

#[test]
fn a_map_of_openstreetmap_is_written_as_osmnx_writes_one() {
    let graphml = written(STREETS, "graphml");
    assert!(graphml.contains("edgedefault=\"directed\"") && graphml.contains("<data key=\"length\">111.196</data>"));
    assert_eq!(graphml.matches("attr.type=").count(), graphml.matches("attr.type=\"string\"").count());
}

#[test]
fn what_xml_forbids_is_replaced_in_the_name_of_a_street() {
    let (graph, _) = open(written("graph { a -- b [name=\"x\u{fffe}y\u{ffff}\"] }", "graphml")).unwrap();
    assert_eq!(graph.street_name(0), Some("x\u{fffd}y\u{fffd}"));
}

#[test]
fn a_wall_maze_is_a_node_for_each_cell_and_an_edge_for_each_passage() {
    for shape in ["", " --cells hex", " --cells polar", " --cells triangle --mask heart", " --weave 80"] {
        let native = run_among(&[], &format!("generate --size 12x12 --seed 3 --format native{shape}")).unwrap();
        let maze = read_maze(native.as_bytes(), None).unwrap().maze;
        let cells = if let World::Shaped(shaped) = maze.world() { shaped.cell_count() } else { 144 };
        for format in ["dot", "graphml"] {
            let copy = read_maze(written(&native, format).as_bytes(), None).unwrap().maze;
            let World::Graph(graph) = copy.world() else { panic!("it is not a road map") };
            assert_eq!((graph.node_count(), graph.edges().len()), (cells, cells - 1), "{format}{shape}");
            assert!(graph.coordinates().is_some() && graph.edges().iter().all(|edge| !edge.one_way));
            assert_eq!(copy.shortest_path().unwrap().cost, maze.shortest_path().unwrap().cost);
        }
    }
}
