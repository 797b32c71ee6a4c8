//! OpenStreetMap as Overpass gives it with `[out:json]`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::extract::Extract;
use crate::format::maps::highway::Tags;
use crate::format::maps::json;
use crate::format::{Content, ParseError};

#[derive(Deserialize)]
struct Response {
    elements: Vec<OsmObject>,
    #[serde(default)]
    remark: String,
}

/// A node, a way or a relation.
#[derive(Deserialize)]
struct OsmObject {
    r#type: String,
    id: i64,
    lat: Option<f64>,
    lon: Option<f64>,
    #[serde(default)]
    nodes: Vec<i64>,
    /// A place for each of `nodes`, after `out geom`. One outside the query's box is null.
    #[serde(default)]
    geometry: Vec<Option<Location>>,
    #[serde(default)]
    tags: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Location {
    lat: f64,
    lon: f64,
}

pub(super) fn is_json(text: &str) -> bool {
    json::has_key(text, &["osm3s"]) || json::has_key(text, &["elements"]) && text.contains("\"way\"")
}

pub(super) fn read(content: &Content, extract: &mut Extract) -> Result<(), ParseError> {
    let Response { elements, remark } = json::object(content, "OpenStreetMap's JSON")?;
    extract.remark = remark;
    for object in elements {
        match (object.r#type.as_str(), object.lat.zip(object.lon)) {
            ("node", Some((lat, lon))) => extract.node(object.id, lat, lon)?,
            ("way", _) => {
                for (&id, location) in object.nodes.iter().zip(object.geometry) {
                    location.map_or(Ok(()), |Location { lat, lon }| extract.node(id, lat, lon))?;
                }
                let mut tags = Tags::default();
                object.tags.iter().for_each(|(key, value)| tags.set(key, value));
                extract.way(object.id, tags, object.nodes);
            }
            ("relation", _) => object.tags.iter().for_each(|(key, value)| extract.relation_tag(key, value)),
            _ => {}
        }
    }
    Ok(())
}
