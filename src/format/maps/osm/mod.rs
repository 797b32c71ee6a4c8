//! OpenStreetMap's nodes, ways and turn restrictions, as XML, PBF or the JSON of Overpass.

mod blob;
mod extract;
mod json;
mod pbf;
mod relation;
mod xml;

use crate::format::{Claim, Content, Draft, Format, ParseError};
use extract::Extract;

pub(in crate::format) static FORMAT: Format = Format {
    name: "osm",
    summary: "OpenStreetMap, as XML, PBF or Overpass JSON",
    takes: &["--travel"],
    recognise: |content| {
        Claim::sure_if(pbf::is_pbf(content.bytes) || json::is_json(content.text) || xml::is_xml(content.text))
    },
    read,
    writer: None,
};

fn read(content: &Content) -> Result<Draft, ParseError> {
    let mut extract = Extract::new(content.options.travel.unwrap_or_default());
    if pbf::is_pbf(content.bytes) {
        pbf::read(content.bytes, &mut extract, &content.notes)?;
    } else if json::is_json(content.text) {
        json::read(content, &mut extract)?;
    } else {
        xml::read(content, &mut extract)?;
    }
    Ok(Draft::of_map(extract.into_map(&content.notes)?))
}
