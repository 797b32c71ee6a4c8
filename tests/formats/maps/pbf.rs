//! Writes OpenStreetMap's PBF, for the tests and the benchmark.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use protobuf::CodedOutputStream;

fn message(write: impl FnOnce(&mut CodedOutputStream) -> protobuf::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut stream = CodedOutputStream::vec(&mut bytes);
    write(&mut stream).and_then(|()| stream.flush()).expect("room in memory");
    drop(stream);
    bytes
}

fn field(number: u32, bytes: &[u8]) -> Vec<u8> {
    message(|stream| stream.write_bytes(number, bytes))
}

fn deltas(number: u32, values: impl IntoIterator<Item = i64>) -> Vec<u8> {
    let mut last = 0;
    let steps: Vec<i64> = values.into_iter().map(|value| value - std::mem::replace(&mut last, value)).collect();
    message(|stream| stream.write_repeated_packed_sint64(number, &steps))
}

/// A compressed block, with its header.
pub fn block(kind: &str, content: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(content).and_then(|()| packer.finish()).expect("room in memory");
    let blob = [message(|stream| stream.write_int32(2, content.len() as i32)), field(3, &packed)].concat();
    let header = [field(1, kind.as_bytes()), message(|stream| stream.write_int32(3, blob.len() as i32))].concat();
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
        let keys: Vec<u32> = (strings.len() as u32..).step_by(2).take(way.tags.len()).collect();
        let values: Vec<u32> = keys.iter().map(|key| key + 1).collect();
        strings.extend(way.tags.iter().flat_map(|(key, value)| [*key, value]));
        let head = message(|stream| {
            stream.write_int64(1, way.id)?;
            stream.write_repeated_packed_uint32(2, &keys)?;
            stream.write_repeated_packed_uint32(3, &values)
        });
        group.extend(field(3, &[head, deltas(8, way.nodes.iter().copied())].concat()));
    }
    data(&strings, &group)
}
