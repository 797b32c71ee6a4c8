//! How the time and the memory to open a road map grow, in each format that other programs save.

#[path = "../../../tests/formats/maps/pbf.rs"]
mod pbf;

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use hedgerow::{Graph, Maze, Node, Space, World, read_maze, write_maze};
use serde_json::{Value, json};

use super::growth;
use crate::program;
use crate::report::{fastest, timed};

/// A million nodes, and a tenth of that.
const SIDES: [i64; 2] = [316, 1000];
/// What osmium puts in a block.
const BLOCK: usize = 8000;

/// A square of streets in which every node is a crossing, so that it has twice the roads of a real map.
struct Extract {
    nodes: Vec<[i64; 3]>,
    ways: Vec<pbf::Way>,
}

impl Extract {
    fn new(side: i64) -> Self {
        let id = |x: i64, y: i64| 5_000_000_000 + (y * side + x) * 7;
        let jitter = |seed: i64| (seed.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 40) % 2000;
        let node = |x, y| [id(x, y), 600_000_000 + y * 9000 + jitter(id(x, y)), x * 18_000 + jitter(id(x, y) + 1)];
        let nodes = (0..side).flat_map(|y| (0..side).map(move |x| node(x, y))).collect();
        let mut ways = Vec::new();
        for (line, is_row) in (0..side).flat_map(|line| [(line, true), (line, false)]) {
            let highway = if line % 20 == 0 { "primary" } else { "residential" };
            let oneway = ["no", "yes", "no", "no", "-1"][line as usize % 5];
            let name = format!("{} {line}", if is_row { "Street" } else { "Avenue" });
            for first in (0..side - 1).step_by(10) {
                let nodes =
                    (first..side.min(first + 11)).map(|step| if is_row { id(step, line) } else { id(line, step) });
                let tags = vec![("highway", highway.into()), ("oneway", oneway.into()), ("name", name.clone())];
                ways.push(pbf::Way { id: ways.len() as i64 + 1, tags, nodes: nodes.collect() });
            }
        }
        Self { nodes, ways }
    }

    fn pbf(&self) -> Vec<u8> {
        let blocks = self.nodes.chunks(BLOCK).map(pbf::nodes).chain(self.ways.chunks(BLOCK).map(pbf::ways));
        [pbf::header(&["OsmSchema-V0.6", "DenseNodes"])].into_iter().chain(blocks).flatten().collect()
    }

    /// With a forbidden turn wherever a street's way ends and an avenue's begins, which is at one node in a hundred.
    fn pbf_with_turns(&self) -> Vec<u8> {
        let is_street = |way: &&pbf::Way| way.tags[2].1.starts_with("Street");
        let avenues: HashMap<i64, i64> =
            self.ways.iter().filter(|way| !is_street(way)).map(|way| (way.nodes[0], way.id)).collect();
        let turn = |way: &pbf::Way| way.nodes.last().and_then(|&end| Some([way.id, end, *avenues.get(&end)?]));
        let turns: Vec<[i64; 3]> = self.ways.iter().filter(is_street).filter_map(turn).collect();
        self.pbf().into_iter().chain(turns.chunks(BLOCK).flat_map(pbf::turns)).collect()
    }

    fn xml(&self) -> Vec<u8> {
        let mut text = String::from("<osm version=\"0.6\">\n");
        for &[id, lat, lon] in &self.nodes {
            _ = writeln!(text, "<node id=\"{id}\" lat=\"{}\" lon=\"{}\"/>", lat as f64 / 1e7, lon as f64 / 1e7);
        }
        for way in &self.ways {
            _ = writeln!(text, "<way id=\"{}\">", way.id);
            way.nodes.iter().for_each(|id| _ = writeln!(text, "<nd ref=\"{id}\"/>"));
            way.tags.iter().for_each(|(key, value)| _ = writeln!(text, "<tag k=\"{key}\" v=\"{value}\"/>"));
            text += "</way>\n";
        }
        (text + "</osm>\n").into_bytes()
    }
}

pub fn run(folder: &Path) {
    println!("| Format     |     Nodes |   Opening | Growth | Peak bytes a node |");
    println!("| ---------- | --------: | --------: | -----: | ----------------: |");
    let extracts = SIDES.map(Extract::new);
    row("osm, PBF", extracts.each_ref().map(Extract::pbf), folder);
    row("PBF, turns", extracts.each_ref().map(Extract::pbf_with_turns), folder);
    row("osm, XML", extracts.each_ref().map(Extract::xml), folder);
    let maps = [100, 316].map(|side| read_maze(&Extract::new(side).pbf(), None).expect("a file that opens").maze);
    for format in ["native", "dot", "graphml"] {
        row(format, maps.each_ref().map(|map| write_maze(map, format).expect("a format that fits")), folder);
    }
    for (format, write) in
        [("geojson", geojson as fn(&Graph) -> Value), ("node-link", node_link), ("neighbours", neighbours)]
    {
        row(format, maps.each_ref().map(|map| write(roads(map)).to_string().into_bytes()), folder);
    }
}

/// The time includes choosing the default endpoints, and the memory a search between them.
fn row(format: &str, files: [Vec<u8>; 2], folder: &Path) {
    let open = |bytes: &Vec<u8>| {
        fastest(|| timed(|| roads(&read_maze(bytes, None).expect("a file that opens").maze).node_count()))
    };
    let ([small, large], file) = (files.each_ref().map(open), folder.join("map"));
    fs::write(&file, &files[1]).expect("room for a file");
    let memory = program::peak_memory(&["solve".as_ref(), file.as_os_str(), "--json".as_ref()]) / large.answer as f64;
    println!(
        "| {format:<10} | {:>9} | {} | {memory:>17.0} |",
        large.answer,
        growth([small.milliseconds, large.milliseconds])
    );
}

fn roads(map: &Maze) -> &Graph {
    if let World::Graph(graph) = map.world() { graph } else { unreachable!() }
}

fn geojson(graph: &Graph) -> Value {
    let position = |node| graph.lat_lon(node).map(|(lat, lon)| [lon, lat]);
    let line = |from, to| json!({"type": "LineString", "coordinates": [position(from), position(to)]});
    let features = graph
        .edges()
        .iter()
        .map(|edge| json!({"type": "Feature", "properties": {}, "geometry": line(edge.from, edge.to)}));
    json!({"type": "FeatureCollection", "features": features.collect::<Value>()})
}

fn node_link(graph: &Graph) -> Value {
    let links = graph.edges().iter().map(|edge| json!({"source": edge.from, "target": edge.to, "weight": edge.weight}));
    json!({"nodes": (0..graph.node_count()).map(|id| json!({"id": id})).collect::<Value>(), "links": links.collect::<Value>()})
}

fn neighbours(graph: &Graph) -> Value {
    let entry = |from: Node| {
        let mut pairs = Vec::new();
        graph.moves(from, |to, weight| pairs.push(json!([to, weight])));
        (from.to_string(), pairs)
    };
    (0..graph.node_count() as Node).map(entry).collect()
}
