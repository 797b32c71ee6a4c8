//! OpenStreetMap as Overpass gives it with `[out:json]`.

use serde_json::Value;

use super::extract::Extract;
use super::relation::Members;
use crate::format::maps::highway::Tags;
use crate::format::maps::json;
use crate::format::{Content, ParseError};

pub(super) fn is_json(text: &str) -> bool {
    json::has_key(text, &["osm3s"]) || json::has_key(text, &["elements"]) && text.contains("\"way\"")
}

pub(super) fn read(content: &Content, extract: &mut Extract) -> Result<(), ParseError> {
    let responses =
        json::objects(content, "OpenStreetMap's JSON", Some("elements"), &mut |object| take(&object, extract))?;
    extract.remark = responses.iter().filter_map(|response| response.get("remark")?.as_str()).collect();
    Ok(())
}

/// A node, a way or a relation.
fn take(object: &Value, extract: &mut Extract) -> Result<(), ParseError> {
    let wrong = |part: &Value| {
        ParseError::new(format!("{} is not as OpenStreetMap has it; download the file again", json::shown(part)))
    };
    let list = |key: &str| match &object[key] {
        Value::Null => Ok(&[][..]),
        other => other.as_array().map(Vec::as_slice).ok_or_else(|| wrong(other)),
    };
    let whole = |value: &Value| value.as_i64().ok_or_else(|| wrong(object));
    let mut place = |id: i64, location: &Value| match (&location["lat"], &location["lon"]) {
        (Value::Null, Value::Null) => Ok(()),
        (lat, lon) => lat.as_f64().zip(lon.as_f64()).map_or(Err(wrong(location)), |at| extract.node(id, at.0, at.1)),
    };
    let (id, mut tags) = (whole(&object["id"])?, Tags::default());
    for (key, value) in object["tags"].as_object().into_iter().flatten() {
        tags.set(key, &json::plain(value));
    }
    match object["type"].as_str().ok_or_else(|| wrong(object))? {
        "node" => {
            place(id, object)?;
            extract.node_tags(id, &tags);
        }
        "way" => {
            let nodes: Vec<i64> = list("nodes")?.iter().map(whole).collect::<Result<_, _>>()?;
            // `out geom` gives a place for each node. One outside the query's box is null.
            nodes.iter().zip(list("geometry")?).try_for_each(|(&id, location)| place(id, location))?;
            extract.way(id, &tags, &nodes);
        }
        "relation" => {
            let mut members = Members::default();
            for member in list("members")? {
                let [kind, role] = ["type", "role"].map(|key| member[key].as_str().unwrap_or_default());
                members.add(kind, role, whole(&member["ref"])?);
            }
            extract.relation(&tags, members);
        }
        _ => {}
    }
    Ok(())
}
