//! A dictionary from each node to its neighbours, in JSON or in Python.

use std::collections::HashSet;

use super::attributed::AttributedGraph;
use super::attributes::{Attributes, Owner};
use super::json;
use crate::format::literal::{self, Literal, LiteralKind};
use crate::format::{Claim, Content, Draft, Format, Notes, ParseError, numbers, text};

pub(in crate::format) static FORMAT: Format = Format {
    name: "neighbours",
    summary: "a JSON or Python dictionary of neighbours",
    takes: &["--coords", "--columns"],
    recognise,
    read,
    writer: None,
};

const LAYOUT: &str = r#"write {"A": {"B": 4}, "B": {}} or {"A": ["B"], "B": []}"#;

type KeyAndValue<'a> = (Literal<'a>, Literal<'a>);
/// A node, with the weight or the attributes of the road to it if it has any.
type Neighbour<'a, 'b> = (&'b Literal<'a>, Option<&'b Literal<'a>>);

fn is_nested(source: &str) -> bool {
    literal::begins_nested_dictionary(source) || json::has_key(source, &["graph"])
}

/// Each dictionary of lists or of dictionaries in a program, but for those inside others.
fn dictionaries(text: &str) -> impl Iterator<Item = Result<Literal<'_>, ParseError>> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let source = literal::braces(rest.take()?).find(|source| is_nested(source))?;
        Some(literal::parse(source).inspect(|found| rest = Some(text::after(source, found.source))))
    })
}

/// The first that does more than place the nodes, or else the first of all.
fn first_dictionary(text: &str) -> Option<Result<Literal<'_>, ParseError>> {
    let is_places = |found: &Result<Literal, _>| found.as_ref().is_ok_and(|found| are_coordinates(found.entries()));
    dictionaries(text).find(|found| !is_places(found)).or_else(|| dictionaries(text).next())
}

/// Refuses a program that has another graph after `first`.
fn check_alone(first: &Literal, content: &Content) -> Result<(), ParseError> {
    let later = dictionaries(text::after(content.text, first.source)).flatten();
    let others: Vec<Literal> = later.filter(|other| leads_to_a_key(other.entries())).take(8).collect();
    let Some(second) = others.first() else { return Ok(()) };
    let doubt = ParseError::doubt("this is a second graph").placed(second.source);
    let offer = |doubt: ParseError, (count, graph): (u32, &Literal)| {
        doubt.offer(format!("graph {count}"), [content.only(graph.source)])
    };
    Err((1..).zip([first].into_iter().chain(&others)).fold(doubt, offer))
}

/// Whether some neighbour has an entry of its own.
fn leads_to_a_key(entries: &[KeyAndValue]) -> bool {
    let (keys, has_tuples) = (keys(entries), has_tuples(entries));
    let mut lists = entries.iter().flat_map(|(_, list)| neighbours(list, has_tuples).unwrap_or_default());
    !are_coordinates(entries) && lists.any(|(neighbour, _)| is_among(neighbour, &keys))
}

fn is_number(item: &Literal) -> bool {
    matches!(item.kind, LiteralKind::Word(word) if numbers::real(word).is_some())
}

fn is_among(item: &Literal, keys: &HashSet<String>) -> bool {
    item.name().is_some_and(|name| keys.contains(&name))
}

/// Whether each value is two numbers. Where nodes are numbers too, only a tuple of what is no node shows a place.
fn are_coordinates(entries: &[KeyAndValue]) -> bool {
    let is_place = |(key, value): &KeyAndValue| {
        matches!(value.items(), [x, y] if is_number(x) && is_number(y))
            && (value.source.starts_with('(') || key.name().is_some_and(|name| numbers::real(&name).is_none()))
    };
    entries.iter().all(is_place) && !leads_only_to_keys(entries)
}

fn leads_only_to_keys(entries: &[KeyAndValue]) -> bool {
    let keys = keys(entries);
    entries.iter().flat_map(|(_, value)| value.items()).all(|item| is_among(item, &keys))
}

/// The entry that holds the graph, as in `{"graph": {"A": ["B"], "B": []}, "start": "A"}`.
/// Unlike a node's neighbours, its keys lead to each other and have no entries beside it.
fn wrapper<'a, 'b>(outer: &'b [KeyAndValue<'a>]) -> Option<&'b KeyAndValue<'a>> {
    let outer_keys = keys(outer);
    outer.iter().find(|(key, value)| {
        key.name().is_some_and(|name| name.contains(char::is_alphabetic))
            && !value.entries().iter().any(|(key, _)| is_among(key, &outer_keys))
            && leads_to_a_key(value.entries())
    })
}

/// Other JSON can have this shape, but does not use its keys as values.
fn recognise(content: &Content) -> Claim {
    // A large file is read through only if a dictionary begins near its top.
    let head = text::head(content.text).last().map_or("", |last| text::span(content.text, content.text, last));
    if json::has_key(head, &["walls"]) || !literal::braces(head).any(is_nested) {
        return Claim::No;
    }
    let Some(Ok(Literal { kind: LiteralKind::Dictionary(entries), .. })) = first_dictionary(content.text) else {
        return Claim::Sure;
    };
    if wrapper(&entries).is_some() {
        return Claim::Sure;
    }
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

fn neighbours<'a, 'b>(list: &'b Literal<'a>, has_tuples: bool) -> Result<Vec<Neighbour<'a, 'b>>, ParseError> {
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
        // A binary tree lists None for a missing child.
        LiteralKind::List(items) => items
            .iter()
            .filter(|item| !matches!(item.kind, LiteralKind::Word("None" | "null")))
            .map(neighbour)
            .collect(),
        LiteralKind::Word("None" | "null") => Ok(Vec::new()),
        _ => Err(ParseError::about(list.source, format_args!("is not a list of neighbours; {LAYOUT}"))),
    }
}

/// What a neighbour is called in `{"to": "B", "weight": 4}`.
const NEIGHBOUR_KEYS: [&str; 6] = ["to", "target", "node", "id", "neighbor", "neighbour"];

fn read(content: &Content) -> Result<Draft, ParseError> {
    let missing = || ParseError::new(format!("it has no dictionary of neighbours; {LAYOUT}"));
    let literal = first_dictionary(content.text).ok_or_else(missing)??;
    check_alone(&literal, content)?;
    content.notes.pass_over_program(content.text, literal.source, "dictionary");
    let (outer, wrapper) = (literal.entries(), wrapper(literal.entries()));
    if let Some((used, _)) = wrapper.filter(|_| outer.len() > 1) {
        let others = outer.iter().filter(|(key, _)| !std::ptr::eq(key, used)).filter_map(|(key, _)| key.name());
        content.notes.add(format!("ignored the keys {}", text::listed(others)));
    }
    let entries = wrapper.map_or(outer, |(_, inner)| inner.entries());
    let name = |node: &Literal| {
        node.name().ok_or_else(|| ParseError::about(node.source, format_args!("is not a node; {LAYOUT}")))
    };
    let mut graph = AttributedGraph::new(content)?;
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
        let mut found = neighbours(list, has_tuples)?;
        if matches!(list.kind, LiteralKind::Dictionary(_)) {
            found = without_repeats(found, &content.notes);
        }
        for (neighbour, detail) in found {
            let to = graph.node(&name(neighbour)?, neighbour.source);
            for detail in parallel_edges(detail) {
                let attributes = detail.map_or_else(Attributes::default, |detail| attributes(&mut graph, detail));
                if !attributes.get("weight").is_some_and(numbers::is_infinite) {
                    graph.edge([from, to], true, attributes, detail.unwrap_or(neighbour).source);
                }
            }
        }
    }
    check_numbers(entries)?;
    check_pairs(entries)?;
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

/// As in Python, a key that a dictionary repeats keeps its last value.
fn without_repeats<'a, 'b>(mut found: Vec<Neighbour<'a, 'b>>, notes: &Notes) -> Vec<Neighbour<'a, 'b>> {
    let mut seen = HashSet::new();
    found.reverse();
    found.retain(|(key, _)| {
        let is_last = seen.insert(key.name());
        if !is_last {
            notes.add_at(
                key.source,
                format!("{} comes again, and its last value is taken", text::quoted(&key.name().unwrap_or_default())),
            );
        }
        is_last
    });
    found.reverse();
    found
}

/// Refuses numbers that would be read as neighbours, but look like weights.
fn check_numbers(entries: &[KeyAndValue]) -> Result<(), ParseError> {
    let keys = keys(entries);
    let is_row = |(_, list): &KeyAndValue| list.items().len() == entries.len() && list.items().iter().all(is_number);
    let has_every_node =
        |(_, list): &KeyAndValue| list.items().iter().filter_map(Literal::name).collect::<HashSet<_>>() == keys;
    if entries.len() > 2 && entries.iter().all(is_row) && !entries.iter().all(has_every_node) {
        let message = "these lists look like the rows of a matrix, and not neighbours; save the rows alone";
        return Err(ParseError::at(entries[0].1.source, message));
    }
    let is_numbered = |key: &Literal| key.name().is_some_and(|name| numbers::real(&name).is_some());
    let mut listed = entries.iter().filter(|(key, _)| !is_numbered(key)).flat_map(|(_, list)| list.items());
    let complaint = "could be a node or a weight; give it an entry, or write a list of pairs such as [(\"B\", 4)]";
    let number = listed.find(|item| is_number(item) && !is_among(item, &keys));
    number.map_or(Ok(()), |number| Err(ParseError::about(number.source, complaint)))
}

/// Where nodes are numbers, only the keys can show that `(4, 1)` was meant as a weight and a neighbour.
fn check_pairs(entries: &[KeyAndValue]) -> Result<(), ParseError> {
    let keys = keys(entries);
    let is_key = |item: &Literal| is_among(item, &keys);
    let lists = entries.iter().filter(|(_, list)| matches!(list.kind, LiteralKind::List(_)));
    let pairs: Vec<_> = lists.flat_map(|(_, list)| neighbours(list, false).unwrap_or_default()).collect();
    match pairs.iter().find(|(node, _)| !is_key(node)) {
        Some((stranger, _)) if pairs.iter().all(|(_, weight)| weight.is_some_and(is_key)) => {
            let complaint =
                "has no entry, so the pairs could have the weight first; give it one, or put the neighbours first";
            Err(ParseError::about(stranger.source, complaint))
        }
        _ => Ok(()),
    }
}
