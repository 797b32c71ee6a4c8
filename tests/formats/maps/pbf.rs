//! Writes OpenStreetMap's PBF, for the tests and the benchmark.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

fn varint(mut number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

fn integer(number: u64, value: u64) -> Vec<u8> {
    [varint(number << 3), varint(value)].concat()
}

fn field(number: u64, bytes: &[u8]) -> Vec<u8> {
    [&varint(number << 3 | 2), &varint(bytes.len() as u64), bytes].concat()
}

fn packed(number: u64, values: impl Iterator<Item = u64>) -> Vec<u8> {
    field(number, &values.flat_map(varint).collect::<Vec<_>>())
}

fn deltas(number: u64, values: impl IntoIterator<Item = i64>) -> Vec<u8> {
    let mut last = 0;
    let steps = values.into_iter().map(|value| value - std::mem::replace(&mut last, value));
    packed(number, steps.map(|step| (step << 1 ^ step >> 63) as u64))
}

/// A compressed block, with its header.
pub fn block(kind: &str, content: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(content).and_then(|()| packer.finish()).expect("room in memory");
    let blob = [integer(2, content.len() as u64), field(3, &packed)].concat();
    let header = [field(1, kind.as_bytes()), integer(3, blob.len() as u64)].concat();
    [(header.len() as u32).to_be_bytes().to_vec(), header, blob].concat()
}

/// The first block, with the features that a reader must know.
pub fn header(features: &[&str]) -> Vec<u8> {
    block("OSMHeader", &features.iter().flat_map(|feature| field(4, feature.as_bytes())).collect::<Vec<_>>())
}

fn data(strings: &[&str], group: &[u8]) -> Vec<u8> {
    let table: Vec<u8> = strings.iter().flat_map(|string| field(1, string.as_bytes())).collect();
    block("OSMData", &[field(1, &table), field(2, group)].concat())
}

/// A block of nodes, each an id, a latitude and a longitude in ten-millionths of a degree.
pub fn nodes(nodes: &[[i64; 3]]) -> Vec<u8> {
    let columns =
        [(1, 0), (8, 1), (9, 2)].map(|(number, column)| deltas(number, nodes.iter().map(|node| node[column])));
    data(&[""], &field(2, &columns.concat()))
}

pub struct Way {
    pub id: i64,
    pub tags: Vec<(&'static str, String)>,
    pub nodes: Vec<i64>,
}

pub fn ways(ways: &[Way]) -> Vec<u8> {
    let (mut strings, mut group) = (vec![""], Vec::new());
    for way in ways {
        let keys = (strings.len() as u64..).step_by(2).take(way.tags.len());
        strings.extend(way.tags.iter().flat_map(|(key, value)| [*key, value]));
        let head = [integer(1, way.id as u64), packed(2, keys.clone()), packed(3, keys.map(|key| key + 1))].concat();
        group.extend(field(3, &[head, deltas(8, way.nodes.iter().copied())].concat()));
    }
    data(&strings, &group)
}

/// A block of forbidden turns, each the ids of a way, of the node where it ends, and of the way that may not follow.
pub fn turns(turns: &[[i64; 3]]) -> Vec<u8> {
    let relation = |(id, members): (u64, &[i64; 3])| {
        let list = |number, values: &[u64]| packed(number, values.iter().copied());
        let tags = [list(2, &[1, 2]), list(3, &[2, 3])].concat();
        field(4, &[integer(1, id), tags, list(8, &[4, 5, 6]), deltas(9, *members), list(10, &[1, 0, 1])].concat())
    };
    let strings = ["", "type", "restriction", "no_left_turn", "from", "via", "to"];
    data(&strings, &(1..).zip(turns).flat_map(relation).collect::<Vec<_>>())
}
