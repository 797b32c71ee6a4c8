//! The lines of GeoJSON, joined wherever they share a point.

use std::collections::{BTreeSet, HashMap};

use geojson::{Feature, GeoJson, Geometry, GeometryValue, Position};
use serde_json::Value;

use super::highway::{self, Tags};
use super::json;
use crate::format::edges::direction::{DirectionColumn, RoadDirection};
use crate::format::{Claim, Content, Draft, Format, Notes, ParseError, Travel, numbers, text};
use crate::words;
use crate::world::{Edge, GraphParts, LatLon, Names, Node, Point, Street, StreetId, Streets};

pub(in crate::format) static FORMAT: Format = Format {
    name: "geojson",
    summary: "GeoJSON lines, joined where they share a point",
    takes: &["--travel"],
    recognise: |content| Claim::sure_if(is_geojson(content.text)),
    read,
    writer: None,
};

/// TopoJSON is claimed too, so that its refusal can name it.
fn is_geojson(text: &str) -> bool {
    json::has_key(text, &["type"])
        && ["\"Feature", "\"coordinates\"", "\"Topology\""].iter().any(|word| text.contains(word))
}

/// The properties that are used.
const PROPERTIES: [&str; 5] = ["name", "ref", "highway", "oneway", "junction"];

#[derive(Default)]
struct Lines {
    travel: Option<Travel>,
    /// Whether any feature is tagged as a road, so that the others are rivers, railways and the like.
    has_highways: bool,
    /// By the bits of x and y.
    nodes: HashMap<[u64; 2], Node>,
    points: Vec<Point>,
    edges: Vec<Edge>,
    streets: Streets,
    /// The file's own coordinate system, which GeoJSON before RFC 7946 could name.
    crs: Option<String>,
    is_from_osm: bool,
    ignored: BTreeSet<String>,
    other_shapes: u64,
    excluded: u64,
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    if json::has_key(content.text, &["arcs"]) {
        return Err(ParseError::new("it is TopoJSON; convert it to GeoJSON, as topo2geo does"));
    }
    let (mut lines, mut features) = (Lines { travel: content.options.travel, ..Lines::default() }, Vec::new());
    for object in json::objects(content, "GeoJSON")? {
        let (members, more) = match object {
            GeoJson::Geometry(mut geometry) => (geometry.foreign_members.take(), vec![geometry.into()]),
            GeoJson::Feature(mut feature) => (feature.foreign_members.take(), vec![feature]),
            GeoJson::FeatureCollection(collection) => (collection.foreign_members, collection.features),
        };
        let crs = members.as_ref().and_then(|members| members.get("crs")?.get("properties"));
        lines.crs = crs.and_then(|crs| crs.get("name").or(crs.get("code"))).map(json::plain).or(lines.crs);
        features.extend(more);
    }
    let values = |key: &'static str| {
        features.iter().flat_map(properties).filter(move |(each, _)| each.eq_ignore_ascii_case(key))
    };
    lines.has_highways = values("highway").next().is_some();
    let mut directions = DirectionColumn::new(false, values("oneway").map(|(_, value)| json::plain(value)));
    for feature in features {
        let tags = lines.tags(&feature, &mut directions, &content.notes);
        lines.feature(&feature, tags)?;
    }
    lines.into_map(content).map(Draft::of_map)
}

/// Whether a coordinate system is in degrees. EPSG numbers those from 4000, but for the newer national ones.
fn is_geographic(crs: &str) -> bool {
    const NEWER: [u64; 12] = [3824, 5340, 6318, 6319, 6365, 6668, 6706, 7843, 7844, 8252, 9057, 9470];
    let code = crs.rsplit([':', '/']).next().and_then(numbers::whole);
    let name = text::folded(crs);
    code.is_some_and(|code| (4000..5000).contains(&code) || NEWER.contains(&code))
        || ["crs84", "crs83", "crs27", "longlat", "4326"].iter().any(|word| name.contains(word))
        || name == "wgs84"
}

/// OSMnx gives a list where it has joined several ways, and the first stands for all.
fn properties(feature: &Feature) -> impl Iterator<Item = (&String, &Value)> {
    let members = feature.properties.iter().flatten().filter(|(_, value)| !value.is_null());
    members.map(|(key, value)| (key, value.get(0).unwrap_or(value)))
}

impl Lines {
    fn feature(&mut self, feature: &Feature, tags: Tags) -> Result<(), ParseError> {
        let class = (!tags.highway.is_empty()).then(|| highway::class(&tags.highway));
        let direction = match self.travel {
            Some(travel) if self.has_highways => tags.direction(travel).ok(),
            Some(Travel::Foot) => Some(RoadDirection::Both),
            _ => tags.traffic(),
        };
        match (&feature.geometry, direction) {
            (None, _) => self.other_shapes += 1,
            (_, None) => self.excluded += 1,
            (Some(geometry), Some(direction)) => {
                let street = self.streets.intern(Street { name: tags.into_name(), class });
                self.geometry(geometry, direction, street)?;
            }
        }
        Ok(())
    }

    fn tags(&mut self, feature: &Feature, directions: &mut DirectionColumn, notes: &Notes) -> Tags {
        let mut tags = Tags::default();
        for (key, value) in properties(feature) {
            let (lower, value) = (key.to_lowercase(), json::plain(value));
            self.is_from_osm |= ["@id", "osmid", "osm_id", "highway"].contains(&lower.as_str());
            // What comes from a shapefile or a table spells a direction in its own way.
            let spelling = match (lower == "oneway").then(|| directions.read(&value, notes)) {
                Some(Ok(Some(RoadDirection::Forward))) => "yes",
                Some(Ok(Some(RoadDirection::Backward))) => "-1",
                Some(Ok(Some(RoadDirection::Both))) => "no",
                Some(Ok(None)) => "",
                _ => &value,
            };
            tags.set(&lower, spelling);
            let is_used = PROPERTIES.contains(&lower.as_str()) || lower == "access" && self.travel.is_some();
            if !is_used && !self.ignored.contains(key) {
                self.ignored.insert(key.clone());
            }
        }
        tags
    }

    fn geometry(&mut self, geometry: &Geometry, direction: RoadDirection, street: StreetId) -> Result<(), ParseError> {
        match &geometry.value {
            GeometryValue::LineString { coordinates } => self.line(coordinates, direction, street),
            GeometryValue::MultiLineString { coordinates } => {
                coordinates.iter().try_for_each(|line| self.line(line, direction, street))
            }
            GeometryValue::GeometryCollection { geometries } => {
                geometries.iter().try_for_each(|each| self.geometry(each, direction, street))
            }
            _ => {
                self.other_shapes += 1;
                Ok(())
            }
        }
    }

    fn line(&mut self, positions: &[Position], direction: RoadDirection, street: StreetId) -> Result<(), ParseError> {
        if positions.len() < 2 {
            self.other_shapes += 1;
            return Ok(());
        }
        let nodes: Vec<Node> = positions.iter().map(|position| self.node(position)).collect::<Result<_, _>>()?;
        for step in nodes.windows(2).filter(|step| step[0] != step[1]) {
            let (from, to, one_way) = direction.direct(step[0], step[1]);
            self.streets.set(self.edges.len(), street);
            self.edges.push(Edge { from, to, weight: 0.0, one_way });
        }
        Ok(())
    }

    fn node(&mut self, position: &Position) -> Result<Node, ParseError> {
        let (x, y) = match *position.as_slice() {
            // Adding 0 makes -0 the same point as 0.
            [x, y, ..] if x.abs().max(y.abs()) < 1e100 => (x + 0.0, y + 0.0),
            _ => {
                let shown = text::quoted(&Value::from(position.as_slice()).to_string());
                return Err(ParseError::new(format!("{shown} is not a position; write [longitude, latitude]")));
            }
        };
        Ok(*self.nodes.entry([x, y].map(f64::to_bits)).or_insert_with(|| {
            self.points.push(Point { x, y });
            (self.points.len() - 1) as Node
        }))
    }

    fn into_map(self, content: &Content) -> Result<GraphParts, ParseError> {
        if self.edges.is_empty() {
            return Err(ParseError::new("it has no lines to travel; export the roads as LineString features"));
        }
        self.note(content);
        let Self { points, edges, streets, crs, is_from_osm, .. } = self;
        let names = Names::Numbered { first: 0, count: numbers::node_count(points.len() as u64, "")? };
        let credit = is_from_osm.then(|| highway::CREDIT.to_owned());
        let mut map = GraphParts { streets, credit, ..GraphParts::new(names, edges) };
        if let Some(places) = LatLon::of_all(&points).filter(|_| crs.as_deref().is_none_or(is_geographic)) {
            map.edges
                .iter_mut()
                .for_each(|edge| edge.weight = places[edge.from as usize].metres_to(places[edge.to as usize]));
            map.place_on_globe(places);
            return Ok(map);
        }
        let is_swapped = points.iter().all(|point| LatLon::new(point.x, point.y).is_some());
        content.notes.add(match crs {
            Some(crs) => {
                format!("its positions are in {}, so lengths are flat and in those units", text::quoted_up_to(&crs, 40))
            }
            None if is_swapped => {
                "its positions are read as flat, since they are off the globe; longitude must come first".into()
            }
            None => "its positions are not longitude and latitude, so lengths are flat and in its own units".into(),
        });
        map.edges
            .iter_mut()
            .for_each(|edge| edge.weight = points[edge.from as usize].distance(points[edge.to as usize]));
        Ok(GraphParts { coordinates: Some(points), ..map })
    }

    fn note(&self, content: &Content) {
        if self.other_shapes > 0 {
            content.notes.add(format!("passed over {} other than lines", words::counted(self.other_shapes, "shape")));
        }
        if self.excluded > 0 {
            let features = words::counted(self.excluded, "feature");
            let travel = self.travel.map_or(String::new(), |travel| format!("not for --travel {}, or ", travel.name()));
            content.notes.add(format!("passed over {features} {travel}with a oneway that gives no direction"));
        }
        if !self.ignored.is_empty() {
            content.notes.add(format!("ignored the properties {}", text::listed(&self.ignored)));
        }
    }
}
