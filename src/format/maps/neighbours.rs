//! A dictionary from each node to its neighbours, in JSON or in Python.

use std::collections::HashSet;

use super::attributed::AttributedGraph;
use super::attributes::{Attributes, Owner};
use super::json;
use super::python::{self, Literal, LiteralKind};
use crate::format::{Claim, Content, Draft, Format, ParseError, numbers, text};

pub(in crate::format) static FORMAT: Format = Format {
    name: "neighbours",
    summary: "a JSON or Python dictionary of neighbours",
    takes: &["--coords"],
    recognise,
    read,
    writer: None,
};

const LAYOUT: &str = r#"write {"A": {"B": 4}, "B": {}} or {"A": ["B"], "B": []}"#;

type KeyAndValue<'a> = (Literal<'a>, Literal<'a>);

/// The text from the first dictionary of lists or dictionaries that begins a line, is assigned or is an argument.
fn dictionary(text: &str) -> Option<&str> {
    text::head(text).filter(|line| !text::is_comment(line)).find_map(|line| {
        let before = &line[..line.find('{')?];
        let is_expression = before.is_empty() || before.trim_end().ends_with(['=', '(']) || before.contains("dict(");
        Some(text::after(text, before)).filter(|rest| is_expression && python::begins_nested_dictionary(rest))
    })
}

/// Other JSON can have this shape, but does not use its keys as values.
fn recognise(content: &Content) -> Claim {
    let Some(source) = dictionary(content.text).filter(|source| !json::has_key(source, &["walls"])) else {
        return Claim::No;
    };
    let Ok(Literal { kind: LiteralKind::Dictionary(entries), .. }) = python::parse(source) else { return Claim::Sure };
    let (keys, has_tuples) = (keys(&entries), has_tuples(&entries));
    let lists: Result<Vec<_>, _> = entries.iter().map(|(_, list)| neighbours(list, has_tuples)).collect();
    let names = || lists.iter().flatten().flatten().filter_map(|(neighbour, _)| neighbour.name());
    let is_word = |name: String| name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric);
    let is_python = !content.text.trim_start().starts_with('{');
    Claim::sure_if(
        names().any(|name| keys.contains(&name)) || lists.as_ref().map_or(is_python, |_| names().all(is_word)),
    )
}

fn keys(entries: &[KeyAndValue]) -> HashSet<String> {
    entries.iter().filter_map(|(key, _)| key.name()).collect()
}

/// Whether nodes are tuples such as `(0, 1)`, which would otherwise be a neighbour and a weight.
fn has_tuples(entries: &[KeyAndValue]) -> bool {
    entries.iter().any(|(key, _)| matches!(key.kind, LiteralKind::List(_)))
}

/// Each neighbour, with its weight or its attributes if it has any.
fn neighbours<'a, 'b>(
    list: &'b Literal<'a>,
    has_tuples: bool,
) -> Result<Vec<(&'b Literal<'a>, Option<&'b Literal<'a>>)>, ParseError> {
    let is_number = |item: &Literal| matches!(item.kind, LiteralKind::Word(word) if numbers::real(word).is_some());
    let neighbour = |item: &'b Literal<'a>| match &item.kind {
        LiteralKind::List(parts)
            if has_tuples && !parts.iter().any(|part| matches!(part.kind, LiteralKind::List(_))) =>
        {
            Ok((item, None))
        }
        LiteralKind::List(pair) => match &pair[..] {
            [weight, node] if is_number(weight) && matches!(node.kind, LiteralKind::Text(_) | LiteralKind::List(_)) => {
                Ok((node, Some(weight)))
            }
            [node, weight] => Ok((node, Some(weight))),
            _ => {
                Err(ParseError::about(item.source, "is not a neighbour and a weight; write a pair, such as (\"B\", 4)"))
            }
        },
        LiteralKind::Dictionary(entries) => {
            let named =
                entries.iter().find(|(key, _)| key.name().is_some_and(|key| NEIGHBOUR_KEYS.contains(&key.as_str())));
            match (named, &entries[..]) {
                (Some((_, node)), _) => Ok((node, Some(item))),
                (None, [(node, weight)]) => Ok((node, Some(weight))),
                _ => Err(ParseError::about(item.source, "names no neighbour; give it a key \"to\"")),
            }
        }
        _ => Ok((item, None)),
    };
    match &list.kind {
        LiteralKind::Dictionary(entries) => Ok(entries.iter().map(|(node, weight)| (node, Some(weight))).collect()),
        LiteralKind::List(items) => items.iter().map(neighbour).collect(),
        LiteralKind::Word("None" | "null") => Ok(Vec::new()),
        _ => Err(ParseError::about(list.source, format_args!("is not a list of neighbours; {LAYOUT}"))),
    }
}

/// What a neighbour is called in `{"to": "B", "weight": 4}`.
const NEIGHBOUR_KEYS: [&str; 6] = ["to", "target", "node", "id", "neighbor", "neighbour"];

fn read(content: &Content) -> Result<Draft, ParseError> {
    let missing = || ParseError::new(format!("it has no dictionary of neighbours; {LAYOUT}"));
    let literal = python::parse(dictionary(content.text).ok_or_else(missing)?)?;
    let LiteralKind::Dictionary(entries) = &literal.kind else { return Err(missing()) };
    content.notes.pass_over_around(content.text, literal.source);
    let name = |node: &Literal| {
        node.name().ok_or_else(|| ParseError::about(node.source, format_args!("is not a node; {LAYOUT}")))
    };
    let mut graph = AttributedGraph::default();
    for (count, (key, _)) in entries.iter().enumerate() {
        if graph.node(&name(key)?, key.source) as usize != count {
            return Err(ParseError::at(
                key.source,
                format!("{} has two entries; join them into one", text::quoted(&name(key)?)),
            ));
        }
    }
    let has_tuples = has_tuples(entries);
    for (from, (_, list)) in (0..).zip(entries) {
        for (neighbour, detail) in neighbours(list, has_tuples)? {
            let to = graph.node(&name(neighbour)?, neighbour.source);
            for detail in parallel_edges(detail) {
                let attributes = detail.map_or_else(Attributes::default, |detail| attributes(&mut graph, detail));
                graph.edge([from, to], true, attributes, detail.unwrap_or(neighbour).source);
            }
        }
    }
    note_reversed_pairs(entries, content);
    graph.into_draft(content)
}

/// networkx gives a multigraph a dictionary of attributes for each edge between two nodes.
fn parallel_edges<'a, 'b>(detail: Option<&'b Literal<'a>>) -> Vec<Option<&'b Literal<'a>>> {
    let is_attributes = |(_, value): &KeyAndValue| matches!(value.kind, LiteralKind::Dictionary(_));
    match detail.map(|detail| &detail.kind) {
        Some(LiteralKind::Dictionary(edges)) if !edges.is_empty() && edges.iter().all(is_attributes) => {
            edges.iter().map(|(_, attributes)| Some(attributes)).collect()
        }
        _ => vec![detail],
    }
}

fn attributes(graph: &mut AttributedGraph, detail: &Literal) -> Attributes {
    let mut attributes = Attributes::default();
    let mut set = |key: &str, value: &Literal| {
        graph.keys.set(Owner::Edge, &mut attributes, key, &value.name().unwrap_or_default())
    };
    match &detail.kind {
        LiteralKind::Dictionary(entries) => {
            let named = entries.iter().filter_map(|(key, value)| Some((key.name()?, value)));
            named.filter(|(key, _)| !NEIGHBOUR_KEYS.contains(&key.as_str())).for_each(|(key, value)| set(&key, value));
        }
        _ => set("weight", detail),
    }
    attributes
}

/// Where nodes are numbers, only the keys can show that `(4, 1)` was meant as a weight and a neighbour.
fn note_reversed_pairs(entries: &[KeyAndValue], content: &Content) {
    let keys = keys(entries);
    let is_key = |item: &Literal| item.name().is_some_and(|name| keys.contains(&name));
    let lists = entries.iter().filter(|(_, list)| matches!(list.kind, LiteralKind::List(_)));
    let pairs: Vec<_> = lists.flat_map(|(_, list)| neighbours(list, false).unwrap_or_default()).collect();
    if let Some((stranger, _)) = pairs.iter().find(|(node, _)| !is_key(node))
        && pairs.iter().all(|(_, weight)| weight.is_some_and(is_key))
    {
        content
            .notes
            .add_at(stranger.source, "each pair is read as a neighbour and then a weight, yet this one has no entry");
    }
}
