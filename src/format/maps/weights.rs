//! Which attribute of a graph's edges is their weight.

use super::attributes::{CHOSEN, Declaration, Keys, Owner, WEIGHT_KEYS};
use crate::format::numbers::{self, Amounts};
use crate::format::{Content, Flag, ParseError, ReadErrorKind, text};

/// In `--columns`, the attribute that makes every edge weigh 1.
const NONE: &str = "-";

/// The attribute that `--columns from,to,NAME` makes the weight.
pub(super) fn chosen(content: &Content) -> Result<Option<String>, ParseError> {
    let Some(columns) = &content.options.columns else { return Ok(None) };
    match columns.splitn(3, ',').map(str::trim).collect::<Vec<_>>()[..] {
        ["from", "to"] => Ok(Some(NONE.into())),
        ["from", "to", name] => Ok(Some(name.into())),
        _ => Err(ParseError::new("its columns are from, to and an attribute of its edges; write from,to,NAME")
            .of_kind(ReadErrorKind::Unrecognised)),
    }
}

/// The weight of each edge. `first` is the attribute that the format itself gives a length in, if it has one.
pub(super) fn read(
    edges: &[Declaration],
    keys: &mut Keys,
    first: Option<&'static str>,
    content: &Content,
) -> Result<Vec<f64>, ParseError> {
    let key = match keys.chosen.as_deref() {
        Some(NONE) => return Ok(vec![1.0; edges.len()]),
        Some(name) if edges.iter().all(|edge| filled(edge, CHOSEN).is_none()) => {
            let error = ParseError::new(format!("no edge has the attribute {}", text::quoted(name)));
            return Err(offering(error, keys.unused(Owner::Edge).iter().cloned()));
        }
        Some(_) => Some(CHOSEN),
        None => usual_key(edges, keys, first)?,
    };
    let (mut weights, mut amounts, mut unit) = (Vec::new(), Amounts::new("weight", false), "");
    let (mut unweighted, mut is_each_label_used) = (None, true);
    for edge in edges {
        let label = filled(edge, "label").filter(|_| key != Some(CHOSEN));
        // A label may have been meant as no weight at all.
        let refusal = |error: ParseError| match key {
            Some(_) => error.placed(edge.place),
            None => offer(error.placed(edge.place), NONE),
        };
        let Some(value) = key.and_then(|key| filled(edge, key)).or(label.filter(|label| is_amount(label))) else {
            (unweighted, is_each_label_used) = (unweighted.or(Some(edge)), is_each_label_used && label.is_none());
            continue;
        };
        let (number, own_unit) = amount(value).unwrap_or((value, ""));
        if !own_unit.is_empty() && !["", own_unit].contains(&std::mem::replace(&mut unit, own_unit)) {
            return Err(refusal(ParseError::about(value, "is not in the unit of the weights above it; use one unit")));
        }
        let weight = amounts.read(number).map_err(refusal)?;
        is_each_label_used &= label.is_none_or(|label| number_in(label) == Some(weight));
        weights.push(weight);
    }
    if let Some(edge) = unweighted.filter(|_| !weights.is_empty()) {
        let error = ParseError::at(edge.place, "an edge has no weight, though others have; give it one");
        return Err(offering(error, complete_attributes(edges, keys)));
    }
    keys.mark_used(Owner::Edge, &Vec::from_iter(key.into_iter().chain(is_each_label_used.then_some("label"))));
    weights.resize(edges.len(), 1.0);
    amounts.finish(&content.notes).map(|()| weights)
}

/// The attribute that the labels repeat, or else the first that the file uses.
fn usual_key(
    edges: &[Declaration],
    keys: &Keys,
    first: Option<&'static str>,
) -> Result<Option<&'static str>, ParseError> {
    let is_used =
        |key: &&str| !keys.names(Owner::Edge, key).is_empty() && edges.iter().any(|edge| filled(edge, key).is_some());
    let used: Vec<&str> = first.into_iter().chain(WEIGHT_KEYS).filter(is_used).collect();
    let number = |edge: &Declaration, key: &str| filled(edge, key).and_then(number_in);
    let has_labels = edges.iter().all(|edge| number(edge, "label").is_some());
    let is_shown = |key: &&str| has_labels && edges.iter().all(|edge| number(edge, key) == number(edge, "label"));
    let Some(key) = used.iter().copied().find(is_shown).or(used.first().copied()) else { return Ok(None) };
    let mut rivals = keys.names(Owner::Edge, key);
    // Graphviz, vis.js and D3 use these to lay an edge out, while the label shows its weight.
    if has_labels && ["len", "length", "value"].contains(&key) {
        rivals.extend(keys.names(Owner::Edge, "label").into_iter().filter(|_| !is_shown(&key)));
    }
    if rivals.len() == 1 {
        return Ok(Some(key));
    }
    let doubt = ParseError::doubt(format!("the weights could be any of {}", text::listed(&rivals)));
    Err(rivals.iter().fold(doubt, |doubt, name| offer(doubt, name)))
}

fn filled<'a>(edge: &'a Declaration, key: &str) -> Option<&'a str> {
    edge.attributes.get(key).map(str::trim).filter(|value| !value.is_empty())
}

/// The number and the unit of `7`, `7 km`, `$7` or `cost=7`. None for a name, such as `e7` or `7th Street`.
fn amount(text: &str) -> Option<(&str, &str)> {
    if numbers::real(text).is_some() {
        return Some((text, ""));
    }
    let named = text.split_once(['=', ':']).filter(|(key, _)| WEIGHT_KEYS.contains(&text::folded(key).as_str()));
    let text = named.map_or(text, |(_, value)| value.trim());
    let rest = text.trim_start_matches(['$', '€', '£', '¥']);
    let (number, unit) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && !".,-".contains(c)).unwrap_or(rest.len()));
    let is_ordinal = ["st", "nd", "rd", "th"].contains(&unit.split(' ').next().unwrap_or_default());
    let unit = if rest.len() < text.len() && unit.is_empty() { &text[..text.len() - rest.len()] } else { unit.trim() };
    let is_unit = !is_ordinal && !unit.contains(|c: char| c.is_ascii_digit());
    (is_unit && numbers::real(number).is_some()).then_some((number, unit))
}

fn number_in(text: &str) -> Option<f64> {
    numbers::real(amount(text)?.0)
}

/// Whether a label was meant as a weight, though it may be one such as `3/10` that cannot be read.
fn is_amount(label: &str) -> bool {
    amount(label).is_some() || label.starts_with(|c: char| c.is_ascii_digit()) && !label.contains(char::is_alphabetic)
}

/// The names of the other weights that every edge has.
fn complete_attributes(edges: &[Declaration], keys: &Keys) -> impl Iterator<Item = String> {
    let is_complete = |key: &&str| edges.iter().all(|edge| filled(edge, key).is_some());
    WEIGHT_KEYS.into_iter().chain(["label"]).filter(is_complete).flat_map(|key| keys.names(Owner::Edge, key))
}

fn offering(error: ParseError, names: impl Iterator<Item = String>) -> ParseError {
    names.chain([NONE.into()]).fold(error, |error, name| offer(error, &name))
}

fn offer(error: ParseError, name: &str) -> ParseError {
    let meaning =
        if name == NONE { "every edge weighs 1".into() } else { format!("the weight is {}", text::quoted(name)) };
    error.offer(meaning, [Flag::Columns(format!("from,to,{name}"))])
}
