//! OpenStreetMap's XML, as its website, osmium, JOSM and Overpass write it.

use std::str::FromStr;

use super::extract::Extract;
use super::relation::Members;
use crate::format::maps::highway::Tags;
use crate::format::maps::xml::{self, Element, Item};
use crate::format::{Content, ParseError, text};

pub(super) fn is_xml(text: &str) -> bool {
    xml::has_root(text, "osm") || xml::has_root(text, "osmChange")
}

/// The element whose contents are being read.
enum Enclosing {
    Node { id: i64, tags: Tags },
    Way { id: i64, tags: Tags, nodes: Vec<i64> },
    Relation { tags: Tags, members: Members },
    Remark,
    Other,
}

pub(super) fn read(content: &Content, extract: &mut Extract) -> Result<(), ParseError> {
    let mut parent = Enclosing::Other;
    xml::walk(content, |item| {
        match (item, &mut parent) {
            (Item::Open(element), _) => open(element, &mut parent, extract)?,
            (Item::Text(text), Enclosing::Remark) => extract.remark.push_str(text),
            (Item::Close("node" | "way" | "relation" | "remark"), _) => {
                match std::mem::replace(&mut parent, Enclosing::Other) {
                    Enclosing::Node { id, tags } => extract.node_tags(id, &tags),
                    Enclosing::Way { id, tags, nodes } => extract.way(id, &tags, &nodes),
                    Enclosing::Relation { tags, members } => extract.relation(&tags, members),
                    Enclosing::Remark | Enclosing::Other => {}
                }
            }
            _ => {}
        }
        Ok(())
    })
}

fn open(element: &Element, parent: &mut Enclosing, extract: &mut Extract) -> Result<(), ParseError> {
    // JOSM keeps what its user has deleted, until it is uploaded.
    let is_deleted = || element.get("action") == Some("delete") || element.get("visible") == Some("false");
    match (element.name, &mut *parent) {
        ("node" | "way" | "relation", _) if is_deleted() => {}
        ("node", _) => {
            let id = number(element, "id")?;
            place(element, id, extract)?;
            *parent = Enclosing::Node { id, tags: Tags::default() };
        }
        ("way", _) => *parent = Enclosing::Way { id: number(element, "id")?, tags: Tags::default(), nodes: Vec::new() },
        ("relation", _) => *parent = Enclosing::Relation { tags: Tags::default(), members: Members::default() },
        ("remark", _) => *parent = Enclosing::Remark,
        ("nd", Enclosing::Way { nodes, .. }) => {
            let id = number(element, "ref")?;
            nodes.push(id);
            // Overpass's `out geom` and osmium's add-locations-to-ways put the place here.
            if element.get("lat").is_some() {
                place(element, id, extract)?;
            }
        }
        ("member", Enclosing::Relation { members, .. }) => {
            members.add(element.require("type")?, element.get("role").unwrap_or_default(), number(element, "ref")?);
        }
        ("tag", Enclosing::Node { tags, .. } | Enclosing::Way { tags, .. } | Enclosing::Relation { tags, .. }) => {
            tags.set(element.require("k")?, element.require("v")?);
        }
        ("osmChange", _) => {
            return Err(ParseError::new("it is a list of changes to a map; apply it to one with osmium apply-changes"));
        }
        _ => {}
    }
    Ok(())
}

fn place(element: &Element, id: i64, extract: &mut Extract) -> Result<(), ParseError> {
    extract.node(id, number(element, "lat")?, number(element, "lon")?).map_err(|error| error.placed(element.place))
}

fn number<T: FromStr>(element: &Element, key: &str) -> Result<T, ParseError> {
    let value = element.require(key)?;
    let wrong =
        |_| ParseError::at(element.place, format!("{} cannot be the {key}; write a number", text::quoted(value)));
    value.trim().parse().map_err(wrong)
}
