//! Road maps and graphs as other programs save them. docs/maps.md describes each format.

mod attributed;
mod attributes;
pub(super) mod dot;
mod export;
pub(super) mod geojson;
pub(super) mod graphml;
mod highway;
mod json;
mod limits;
mod local_roads;
pub(super) mod neighbours;
pub(super) mod node_link;
pub(super) mod osm;
mod weights;
mod xml;
