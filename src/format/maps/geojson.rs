//! The lines of GeoJSON, joined wherever they share a point.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::highway::{self, Passage, Tags};
use super::{json, limits, local_roads};
use crate::format::edges::direction::DirectionColumn;
use crate::format::{Claim, Content, Draft, Format, Notes, ParseError, Travel, numbers, text};
use crate::words;
use crate::world::{Edge, GraphParts, LatLon, Names, Node, Point, Restriction, StreetId, Streets};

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

/// The properties that are used even without `--travel`.
const PROPERTIES: [&str; 5] = ["name", "ref", "highway", "oneway", "junction"];

#[derive(Default)]
struct Feature {
    tags: Tags,
    /// As the file spells it. What it means may depend on the other features.
    oneway: Option<String>,
    lines: Vec<Vec<Point>>,
}

/// A file, as far as it has been read.
#[derive(Default)]
struct Features {
    travel: Option<Travel>,
    with_lines: Vec<Feature>,
    /// Those that stop the traveller.
    barriers: Vec<Point>,
    /// The file's own coordinate system, which GeoJSON before RFC 7946 could name.
    crs: Option<String>,
    is_from_osm: bool,
    ignored: BTreeSet<String>,
    other_shapes: u64,
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    if json::has_key(content.text, &["arcs"]) {
        return Err(ParseError::new("it is TopoJSON; convert it to GeoJSON, as topo2geo does"));
    }
    let mut features = Features { travel: content.options.travel, ..Features::default() };
    for collection in json::objects(content, "GeoJSON", Some("features"), &mut |object| features.take(&object))? {
        features.take_crs(&collection.into());
    }
    features.into_map(&content.notes).map(Draft::of_map)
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

fn list(value: &Value) -> Result<&Vec<Value>, ParseError> {
    value.as_array().ok_or_else(|| ParseError::new(format!("{} stands where GeoJSON has a list", json::shown(value))))
}

fn position(value: &Value) -> Result<Point, ParseError> {
    let number = |axis: usize| value[axis].as_f64().filter(|number| number.abs() < 1e100);
    let wrong = || ParseError::new(format!("{} is not a position; write [longitude, latitude]", json::shown(value)));
    // Adding 0 makes -0 the same point as 0.
    number(0).zip(number(1)).map(|(x, y)| Point { x: x + 0.0, y: y + 0.0 }).ok_or_else(wrong)
}

impl Features {
    fn take_crs(&mut self, object: &Value) {
        let crs = &object["crs"]["properties"];
        self.crs = crs.get("name").or(crs.get("code")).map(json::plain).or(self.crs.take());
    }

    /// A feature, or a geometry by itself.
    fn take(&mut self, object: &Value) -> Result<(), ParseError> {
        self.take_crs(object);
        let mut feature = Feature::default();
        for (key, value) in object["properties"].as_object().into_iter().flatten().filter(|each| !each.1.is_null()) {
            // OSMnx gives a list where it has joined several ways, and the first stands for all.
            let (lower, value) = (key.to_lowercase(), json::plain(value.get(0).unwrap_or(value)));
            self.is_from_osm |= ["@id", "osmid", "osm_id", "highway"].contains(&lower.as_str());
            let is_used = feature.tags.set(&lower, &value) && self.travel.is_some() || PROPERTIES.contains(&&*lower);
            if lower == "oneway" {
                feature.oneway = Some(value).filter(|value| !value.is_empty());
            } else if !is_used && !self.ignored.contains(key) {
                self.ignored.insert(key.clone());
            }
        }
        self.geometry(if object["type"] == "Feature" { &object["geometry"] } else { object }, &mut feature)?;
        self.with_lines.extend((!feature.lines.is_empty()).then_some(feature));
        Ok(())
    }

    fn geometry(&mut self, geometry: &Value, feature: &mut Feature) -> Result<(), ParseError> {
        let coordinates = &geometry["coordinates"];
        let mut line = |positions: &Value| {
            let points: Vec<Point> = list(positions)?.iter().map(position).collect::<Result<_, _>>()?;
            if points.len() < 2 {
                self.other_shapes += 1
            } else {
                feature.lines.push(points)
            }
            Ok(())
        };
        match geometry["type"].as_str().unwrap_or_default() {
            "LineString" => return line(coordinates),
            "MultiLineString" => return list(coordinates)?.iter().try_for_each(line),
            "GeometryCollection" => {
                return list(&geometry["geometries"])?.iter().try_for_each(|each| self.geometry(each, feature));
            }
            "Point" if self.travel.is_some_and(|travel| feature.tags.stops(travel)) => {
                self.barriers.push(position(coordinates)?);
            }
            "Point" | "MultiPoint" | "Polygon" | "MultiPolygon" => self.other_shapes += 1,
            _ if geometry.is_null() => self.other_shapes += 1,
            _ => {
                let shown = json::shown(geometry.get("type").unwrap_or(geometry));
                return Err(ParseError::new(format!(
                    "{shown} is not a geometry of GeoJSON; write one such as LineString"
                )));
            }
        }
        Ok(())
    }

    /// How each feature may be travelled, if at all.
    fn passages(&mut self) -> Result<Vec<Option<Passage>>, ParseError> {
        // If any is tagged as a road, the others are rivers, railways and the like.
        let has_highways = self.with_lines.iter().any(|feature| feature.tags.has_highway());
        let mut column = DirectionColumn::new(false, self.with_lines.iter().filter_map(|each| each.oneway.clone()));
        let passage = |Feature { tags, oneway, .. }: &mut Feature| {
            // What comes from a shapefile or a table spells a direction in its own way.
            match oneway.as_ref().map(|value| column.read(value)) {
                Some(Ok(way)) => _ = tags.set("oneway", way.map_or("", |way| ["yes", "-1", "no"][way as usize])),
                Some(Err(error)) if !has_highways => return Err(error),
                _ => {}
            }
            Ok(match self.travel {
                Some(travel) if has_highways => tags.passage(travel).ok(),
                travel => {
                    tags.direction(travel.unwrap_or_default()).map(|direction| Passage { direction, is_local: false })
                }
            })
        };
        self.with_lines.iter_mut().map(passage).collect()
    }

    fn into_map(mut self, notes: &Notes) -> Result<GraphParts, ParseError> {
        let passages = self.passages()?;
        let mut positions = self.with_lines.iter().flat_map(|feature| &feature.lines).flatten();
        let is_globe = self.crs.as_deref().is_none_or(is_geographic)
            && positions.all(|point| LatLon::new(point.y, point.x).is_some());
        let mut roads = Roads { is_globe, ..Roads::default() };
        for (feature, passage) in self.with_lines.iter().zip(&passages) {
            if let Some(passage) = *passage {
                let street = roads.streets.intern(feature.tags.street());
                feature.lines.iter().for_each(|line| roads.add(line, passage, street));
            }
        }
        if roads.edges.is_empty() {
            return Err(ParseError::new("it has no lines to travel; export the roads as LineString features"));
        }
        self.note(passages.iter().filter(|passage| passage.is_none()).count() as u64, notes);
        let barriers = self.barriers.iter().filter_map(|&point| roads.nodes.get(&roads.key(point)).copied());
        let mut restrictions: Vec<Restriction> = barriers.map(Restriction::barrier).collect();
        let Roads { points, edges, streets, is_local, .. } = roads;
        restrictions.extend(local_roads::restrictions(points.len(), &edges, &is_local));
        let names = Names::Numbered { first: 0, count: numbers::node_count(points.len() as u64, "")? };
        let credit = self.is_from_osm.then(|| highway::CREDIT.to_owned());
        let mut map = GraphParts { streets, credit, restrictions, ..GraphParts::new(names, edges) };
        match LatLon::of_all(&points).filter(|_| is_globe) {
            Some(places) => map.measure_on_globe(places),
            None => self.measure_flat(&mut map, points, notes)?,
        }
        limits::check_restrictions(&map).map(|()| map)
    }

    fn measure_flat(&self, map: &mut GraphParts, points: Vec<Point>, notes: &Notes) -> Result<(), ParseError> {
        let is_swapped = |point: &Point| point.y.abs() > 90.0 && LatLon::new(point.x, point.y).is_some();
        notes.add(match &self.crs {
            Some(crs) if !is_geographic(crs) => {
                format!("its positions are in {}, so lengths are flat and in those units", text::quoted_up_to(crs, 40))
            }
            _ if points.iter().all(is_swapped) => {
                let remedy = "put the longitude first or, if the map is flat, name its crs";
                return Err(ParseError::new(format!(
                    "its positions are on the globe only if latitude comes first; {remedy}"
                )));
            }
            _ => "its positions are not longitude and latitude, so lengths are flat and in its own units".into(),
        });
        map.edges
            .iter_mut()
            .for_each(|edge| edge.weight = points[edge.from as usize].distance(points[edge.to as usize]));
        map.coordinates = Some(points);
        Ok(())
    }

    fn note(&self, excluded: u64, notes: &Notes) {
        if self.other_shapes > 0 {
            notes.add(format!("passed over {} other than lines", words::counted(self.other_shapes, "shape")));
        }
        if excluded > 0 {
            let features = words::counted(excluded, "feature");
            let travel = self.travel.map_or(String::new(), |travel| format!("not for --travel {}, or ", travel.name()));
            notes.add(format!("passed over {features} {travel}with a oneway that gives no direction"));
        }
        if !self.ignored.is_empty() {
            notes.add(format!("ignored the properties {}", text::listed(&self.ignored)));
        }
    }
}

/// Lines, joined where they share a point.
#[derive(Default)]
struct Roads {
    is_globe: bool,
    nodes: HashMap<[u64; 2], Node>,
    points: Vec<Point>,
    edges: Vec<Edge>,
    is_local: Vec<bool>,
    streets: Streets,
}

impl Roads {
    /// RFC 7946 has a line cut in two where it crosses from 180 to -180, which is one place.
    fn key(&self, Point { x, y }: Point) -> [u64; 2] {
        [if self.is_globe && x == -180.0 { 180.0 } else { x }, y].map(f64::to_bits)
    }

    fn node(&mut self, point: Point) -> Node {
        *self.nodes.entry(self.key(point)).or_insert_with(|| {
            self.points.push(point);
            (self.points.len() - 1) as Node
        })
    }

    fn add(&mut self, line: &[Point], passage: Passage, street: StreetId) {
        let nodes: Vec<Node> = line.iter().map(|&point| self.node(point)).collect();
        for step in nodes.windows(2).filter(|step| step[0] != step[1]) {
            let (from, to, one_way) = passage.direction.direct(step[0], step[1]);
            self.streets.set(self.edges.len(), street);
            self.edges.push(Edge { from, to, weight: 0.0, one_way });
        }
        self.is_local.resize(self.edges.len(), passage.is_local);
    }
}
