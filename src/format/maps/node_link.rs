//! JSON with a list of nodes and a list of links, as networkx, D3, vis.js, graphology and Cytoscape have it.

use std::collections::HashMap;

use serde_json::Value;

use super::attributed::{AttributedGraph, arrowheads};
use super::attributes::{Attributes, Keys, Owner};
use super::json::{self, JsonObject, shown};
use crate::format::edges::direction::{DirectionColumn, RoadDirection};
use crate::format::{Claim, Content, Draft, Flag, Format, Notes, ParseError, text};
use crate::world::Node;

pub(in crate::format) static FORMAT: Format = Format {
    name: "node-link",
    summary: "JSON with a list of nodes and a list of links",
    takes: &["--coords", "--columns", "--directed", "--undirected"],
    recognise: |content| Claim::sure_if(is_node_link(content.text)),
    read,
    writer: None,
};

const LAYOUT: &str = r#"write {"source": "A", "target": "B", "weight": 4}"#;

fn is_node_link(text: &str) -> bool {
    json::has_key(text, &["nodes", "links", "edges"])
        || json::has_key(text, &["graph", "elements"]) && text.contains("\"edges\"")
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let top = json::object(content, "node-link JSON")?;
    // vis.js may give every edge an arrow here.
    let usual_arrows = top.get("options").and_then(|options| drawn(&options["edges"]["arrows"]));
    let mut top = flattened(top, &["graph", "elements", "options", "attributes"]);
    let stated = stated_direction(&mut top)?.or(usual_arrows);
    let mut graph = AttributedGraph::new(content)?;
    let first = top.get("nodes").and_then(|nodes| nodes.get(0));
    let has_only_names = first.is_some_and(|node| node.get("name").is_some() && node.get("id").is_none());
    let nodes = read_nodes(&mut graph, take(&mut top, &["nodes", "vertices"]))?;
    let links = match (take(&mut top, &["links", "edges"]), take(&mut top, &["adjacency"])) {
        (Some(Value::Array(links)), _) => links.into_iter().map(link).collect::<Result<_, _>>()?,
        (None, Some(Value::Array(lists))) => adjacent_links(&nodes, lists)?,
        _ => return Err(ParseError::new(format!("it has no list of \"links\" or \"edges\"; for each, {LAYOUT}"))),
    };
    let is_multigraph = take(&mut top, &["multigraph", "multi"]).and_then(|value| value.as_bool());
    check_ends(&graph, &links, &nodes, has_only_names)?;
    // graphology marks only the undirected edges of a mixed graph.
    let is_mixed = links.iter().any(|link| link.rest.contains_key("undirected"));
    let stated = stated.or(is_mixed.then_some(RoadDirection::Forward));
    let is_settled = stated.is_some() || content.options.undirected;
    let column = links.iter().filter_map(|link| link.rest.get("directed")).map(json::plain);
    let mut directions = DirectionColumn::new(false, column);
    let links = numbered(&mut graph, links, nodes.len(), &content.notes);
    let (mut joined, mut agreements, mut disagreements) = (HashMap::new(), 0, Vec::new());
    for (JsonLink { ends: names, mut rest }, [from, to]) in links {
        let own = take(&mut rest, &["directed"]).map(|value| json::plain(&value)).filter(|value| !value.is_empty());
        let own = own.map(|value| directions.read(&value)).transpose()?.flatten();
        let unmarked = take(&mut rest, &["undirected"]).filter(|mark| *mark == true).map(|_| RoadDirection::Both);
        let own = own.or(unmarked).or(take(&mut rest, &["arrows"]).as_ref().and_then(drawn));
        let attributes = attributes(&mut graph.keys, Owner::Edge, &rest);
        let own = own.or(attributes.direction()?);
        let (from, to, one_way) = own.or(stated).unwrap_or(RoadDirection::Both).direct(from, to);
        let one_way = one_way || content.options.directed;
        // Many files list a two-way road from each of its ends. Only a multigraph means two roads by that.
        let reverse = (!one_way && is_multigraph != Some(true)).then(|| joined.get(&[to, from])).flatten();
        let earlier = reverse.or(joined.get(&[from, to]).filter(|_| is_multigraph == Some(false))).copied();
        let differs = earlier.is_some_and(|index| graph.edge_attributes(index).contradict(&attributes));
        match earlier.filter(|_| !differs || !is_settled || is_multigraph == Some(false)) {
            Some(index) => {
                if differs {
                    disagreements.push(names)
                } else {
                    agreements += 1
                }
                graph.merge_into_edge(index, &attributes);
            }
            None => _ = joined.insert([from, to], graph.edge([from, to], one_way, attributes, "")),
        }
    }
    for [from, to] in &disagreements {
        let remark = format!("the links between {} and {} disagree", shown(from), shown(to));
        // Only links that mostly agree show that the file lists two-way roads from both ends.
        if !is_settled && disagreements.len() >= agreements {
            return Err(ParseError::doubt(remark + ", and nothing says whether they are one-way")
                .offer("each link is one-way", [Flag::Directed])
                .offer("each link is a two-way road", [Flag::Undirected]));
        }
        content.notes.add(remark + ", and the later is taken");
    }
    graph.keys.mark_used(Owner::Edge, &["oneway", "twoway"]);
    top.retain(|_, value| value.as_array().is_none_or(|list| !list.is_empty()));
    graph.attributes = attributes(&mut graph.keys, Owner::Graph, &top);
    graph.into_draft(content)
}

/// The direction of a link that does not give its own.
fn stated_direction(top: &mut JsonObject) -> Result<Option<RoadDirection>, ParseError> {
    let is_directed = match take(top, &["directed"]) {
        Some(Value::Bool(is_directed)) => is_directed,
        Some(other) => {
            return Err(ParseError::new(format!("{} cannot follow \"directed\"; write true or false", shown(&other))));
        }
        None => match top.get("type").and_then(Value::as_str) {
            Some("directed" | "mixed") => true,
            Some("undirected") => false,
            _ => return Ok(None),
        },
    };
    Ok(Some(if is_directed { RoadDirection::Forward } else { RoadDirection::Both }))
}

/// From vis.js's `arrows`, which is `"to, from"`, `{"to": true}` or `{"to": {"enabled": true}}`.
fn drawn(arrows: &Value) -> Option<RoadDirection> {
    let has = |end: &str| match (arrows, &arrows[end]) {
        (Value::String(ends), _) => ends.to_lowercase().contains(end),
        (_, Value::Object(arrow)) => arrow.get("enabled").is_none_or(|enabled| *enabled == true),
        (_, arrow) => *arrow == true,
    };
    (!arrows.is_null()).then(|| arrowheads(has("from"), has("to") || has("middle") && !has("from")))
}

/// Where nodes are called `"3"` and `"0"`, the end 0 could be an id or, as in D3's older files, a place in the list.
fn check_ends(
    graph: &AttributedGraph,
    links: &[JsonLink],
    ids: &[Value],
    has_only_names: bool,
) -> Result<(), ParseError> {
    let ends = || links.iter().flat_map(|link| &link.ends);
    let at_index = |end: &Value| ids.get(end.as_u64()? as usize).filter(|id| has_only_names || id.is_string());
    if ends().all(|end| at_index(end).is_some() && graph.has_node(&json::plain(end)))
        && ends().any(|end| at_index(end).map(json::plain) != Some(json::plain(end)))
    {
        let remedy = "write them in quotes if they are names, or else make those places the nodes' ids";
        return Err(ParseError::new(format!(
            "the links' ends could be names or places in the list of nodes; {remedy}"
        )));
    }
    Ok(())
}

/// Each link with the nodes at its ends. `listed` is how many nodes the file lists.
fn numbered(
    graph: &mut AttributedGraph,
    links: Vec<JsonLink>,
    listed: usize,
    notes: &Notes,
) -> Vec<(JsonLink, [Node; 2])> {
    // D3's older files and networkx's give a node's place in the list, where its id is not a number.
    let index = |end: &Value| json::plain(end).parse::<u64>().ok().filter(|&index| index < listed as u64);
    let ends = || links.iter().flat_map(|link| &link.ends);
    let is_by_index = ends().all(|end| index(end).is_some()) && !ends().all(|end| graph.has_node(&json::plain(end)));
    if is_by_index && ends().any(|end| graph.has_node(&json::plain(end))) {
        notes.add("took the links' ends for places in the list of nodes, since some are no node's id");
    }
    let mut strangers = Vec::new();
    let mut node = |end: &Value| match index(end).filter(|_| is_by_index) {
        Some(index) => index as Node,
        None => {
            let name = json::plain(end);
            strangers.extend((listed > 0 && !graph.has_node(&name)).then(|| name.clone()));
            graph.node(&name, "")
        }
    };
    let nodes: Vec<_> = links.iter().map(|link| link.ends.each_ref().map(&mut node)).collect();
    if !strangers.is_empty() {
        notes.add(format!("added {}, which only links name", text::listed(&strangers)));
    }
    links.into_iter().zip(nodes).collect()
}

/// Gives each node's id.
fn read_nodes(graph: &mut AttributedGraph, nodes: Option<Value>) -> Result<Vec<Value>, ParseError> {
    let nodes: Vec<(Option<Value>, Value)> = match nodes {
        None => Vec::new(),
        Some(Value::Array(list)) => list.into_iter().map(|node| (None, node)).collect(),
        Some(Value::Object(by_id)) => by_id.into_iter().map(|(id, node)| (Some(id.into()), node)).collect(),
        Some(other) => {
            return Err(ParseError::new(format!(
                "{} is not a list of nodes; write [{{\"id\": \"A\"}}]",
                shown(&other)
            )));
        }
    };
    let read = |(index, (id, node)): (usize, (Option<Value>, Value))| {
        let (id, rest) = match (id, node) {
            (id, Value::Object(object)) => {
                let mut rest = flattened(object, &["data", "attributes", "metadata", "position"]);
                (id.or_else(|| take(&mut rest, &["id", "key", "name", "label"])).unwrap_or(index.into()), rest)
            }
            (Some(id), position) => (id, JsonObject::from_iter([("pos".to_owned(), position)])),
            (None, id) => (id, JsonObject::new()),
        };
        if graph.node(&json::plain(&id), "") as usize != index {
            return Err(ParseError::new(format!("two nodes have the id {}; rename one", shown(&id))));
        }
        let attributes = attributes(&mut graph.keys, Owner::Node, &rest);
        graph.merge_into_node(index as Node, &attributes);
        Ok(id)
    };
    nodes.into_iter().enumerate().map(read).collect()
}

struct JsonLink {
    ends: [Value; 2],
    rest: JsonObject,
}

/// From an object, or from a list such as `["A", "B", 4]`.
fn link(value: Value) -> Result<JsonLink, ParseError> {
    let wrong = |value: &Value| ParseError::new(format!("{} is not a link; {LAYOUT}", shown(value)));
    let object = match value {
        Value::Object(object) => object,
        Value::Array(items) if items.len() <= 3 => {
            let third = if items.get(2).is_some_and(Value::is_object) { "data" } else { "weight" };
            ["source", "target", third].map(str::to_owned).into_iter().zip(items).collect()
        }
        other => return Err(wrong(&other)),
    };
    let mut rest = flattened(object, &["data", "attributes", "metadata"]);
    let pairs = [["source", "target"], ["from", "to"], ["u", "v"], ["src", "dst"], ["start", "end"]];
    match pairs.into_iter().find(|pair| pair.iter().all(|key| rest.get(*key).is_some_and(|end| !end.is_null()))) {
        // Once D3 has run, an end is the node itself.
        Some(pair) => {
            let ends =
                pair.map(|key| rest.remove(key).unwrap_or_default()).map(|end| end.get("id").cloned().unwrap_or(end));
            Ok(JsonLink { ends, rest })
        }
        None => Err(wrong(&rest.into())),
    }
}

/// networkx's `adjacency_data` lists each node's neighbours, and so a two-way road at both its ends.
fn adjacent_links(ids: &[Value], lists: Vec<Value>) -> Result<Vec<JsonLink>, ParseError> {
    let wrong = || ParseError::new("\"adjacency\" must have a list for each node, of objects with an \"id\"");
    let lists: Vec<Vec<JsonObject>> = serde_json::from_value(lists.into()).map_err(|_| wrong())?;
    if lists.len() != ids.len() {
        return Err(wrong());
    }
    let neighbours = ids.iter().zip(lists).flat_map(|(id, list)| list.into_iter().map(move |rest| (id, rest)));
    let link = |(id, mut rest): (&Value, JsonObject)| {
        rest.insert("directed".to_owned(), true.into());
        Ok(JsonLink { ends: [id.clone(), rest.remove("id").ok_or_else(wrong)?], rest })
    };
    neighbours.map(link).collect()
}

/// Brings up the members of the inner objects that have these keys.
fn flattened(mut object: JsonObject, keys: &[&str]) -> JsonObject {
    for &key in keys {
        if object.get(key).is_some_and(Value::is_object)
            && let Some(Value::Object(inner)) = object.remove(key)
        {
            inner.into_iter().for_each(|(key, value)| _ = object.entry(key).or_insert(value));
        }
    }
    object
}

fn take(object: &mut JsonObject, keys: &[&str]) -> Option<Value> {
    keys.iter().find_map(|key| object.remove(*key).filter(|value| !value.is_null()))
}

fn attributes(keys: &mut Keys, owner: Owner, object: &JsonObject) -> Attributes {
    let mut attributes = Attributes::default();
    for (name, value) in object.iter().filter(|(_, value)| !value.is_null()) {
        // A list of names stays a list, as it is in GraphML.
        let text = if value.get(0).is_some_and(Value::is_string) { value.to_string() } else { json::plain(value) };
        keys.set(owner, &mut attributes, name, &text);
    }
    attributes
}
