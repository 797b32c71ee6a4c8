//! OpenStreetMap's PBF: compressed blocks of protocol buffers.

use osmpbf::{BlobDecode, BlobReader, Element, HeaderBlock};

use super::extract::Extract;
use super::pbf_limits::{self, damaged};
use crate::format::maps::highway::Tags;
use crate::format::{Notes, ParseError, text};

/// A file begins with the length of its first block's header, and that header with the block's type.
pub(super) fn is_pbf(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0, 0]) && bytes.get(4..).is_some_and(|header| header.starts_with(b"\x0a\x09OSMHeader"))
}

pub(super) fn read(bytes: &[u8], extract: &mut Extract, notes: &Notes) -> Result<(), ParseError> {
    pbf_limits::check(bytes)?;
    for blob in BlobReader::new(bytes) {
        match blob.map_err(damaged)?.decode().map_err(damaged)? {
            BlobDecode::OsmHeader(header) => check_features(&header)?,
            BlobDecode::OsmData(block) => block.elements().try_for_each(|element| take(element, extract))?,
            BlobDecode::Unknown(kind) => notes.add(format!("passed over a block of the type {}", text::quoted(kind))),
        }
    }
    Ok(())
}

/// The specification has a reader refuse a file that requires what it does not know.
fn check_features(header: &HeaderBlock) -> Result<(), ParseError> {
    let mut required = header.required_features().iter().map(String::as_str);
    match required.find(|feature| !["OsmSchema-V0.6", "DenseNodes", "LocationsOnWays"].contains(feature)) {
        None => Ok(()),
        Some("HistoricalInformation") => {
            Err(ParseError::new("it is a map's history; keep one moment with osmium time-filter"))
        }
        Some(other) => Err(ParseError::new(format!(
            "it requires the unknown feature {}; rewrite it with osmium cat",
            text::quoted(other)
        ))),
    }
}

fn take(element: Element, extract: &mut Extract) -> Result<(), ParseError> {
    match element {
        Element::Node(node) => extract.node(node.id(), node.lat(), node.lon())?,
        Element::DenseNode(node) => extract.node(node.id(), node.lat(), node.lon())?,
        Element::Way(way) => {
            // osmium marks a place that it does not know with one off the globe.
            for (id, place) in way.refs().zip(way.node_locations()).filter(|(_, place)| place.lat().abs() <= 90.0) {
                extract.node(id, place.lat(), place.lon())?;
            }
            let mut tags = Tags::default();
            let count = way.tags().inspect(|(key, value)| tags.set(key, value)).count();
            if count != way.raw_tags().len() {
                return Err(damaged(format!("way {} has a tag that is not text", way.id())));
            }
            extract.way(way.id(), tags, way.refs());
        }
        Element::Relation(relation) => relation.tags().for_each(|(key, value)| extract.relation_tag(key, value)),
    }
    Ok(())
}
