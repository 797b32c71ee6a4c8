//! What the files with a line for each node share: coordinates and estimates.

use std::borrow::Cow;
use std::collections::HashMap;

use super::{Notes, ParseError, grid, text};
use crate::words;
use crate::world::{Names, Node};

/// No table has a use for more.
const MOST_FIELDS: usize = 64;

/// The fields of a line, trimmed and unquoted. Between delimiters they may be empty.
pub(super) fn fields(line: &str) -> Vec<&str> {
    let line = line.trim_start_matches(['[', '(', '{', '|']).trim_end_matches([']', ')', '}', ',', ';', '|']);
    let has_decimal_commas = grid::is_spaced(line) && !line.contains(['.', '"']) && !line.contains(char::is_alphabetic);
    let splits = |mark| line.contains(mark) && text::split_unquoted(line, |c| c == mark).nth(1).is_some();
    let mark = [';', '\t', '|', ','].into_iter().find(|&mark| splits(mark) && (mark != ',' || !has_decimal_commas));
    let fields = text::split_unquoted(line, |c| mark.map_or(c.is_whitespace(), |mark| c == mark));
    let fields = fields.filter(|field| !field.is_empty() || mark.is_some_and(|mark| mark != '\t'));
    fields.map(|field| unquoted(field, '"')).take(MOST_FIELDS).collect()
}

pub(super) fn unquoted(field: &str, quote: char) -> &str {
    let field = field.trim();
    field.strip_prefix(quote).and_then(|inside| inside.strip_suffix(quote)).unwrap_or(field)
}

/// A heading without its case, punctuation and unit: `X (km)` is `x`.
pub(super) fn heading(field: &str) -> String {
    text::folded(field.split(['(', '[']).next().unwrap_or(field))
}

pub(super) fn is_estimate_heading(heading: &str) -> bool {
    ["h", "hn", "hsld", "sld", "hvalue", "heuristic", "estimate"].contains(&heading)
}

/// Finds nodes by the names that a second file gives them.
pub(super) struct NodeFinder<'a> {
    names: &'a Names,
    /// By `words::canonical`. Empty where names are numbers.
    listed: HashMap<Cow<'a, str>, Node>,
}

impl<'a> NodeFinder<'a> {
    pub(super) fn new(names: &'a Names) -> Self {
        let listed = if let Names::Listed(listed) = names { &listed[..] } else { &[] };
        Self { names, listed: listed.iter().map(|name| words::canonical(name)).zip(0..).collect() }
    }

    /// A spreadsheet may have written 1 as `1.0`, and a quotation mark twice.
    pub(super) fn find(&self, name: &str) -> Option<Node> {
        let exact = |name: &str| match self.names {
            Names::Listed(_) => self.listed.get(words::canonical(name).as_ref()).copied(),
            numbers => numbers.find(name),
        };
        exact(name).or_else(|| exact(name.strip_suffix(".0")?)).or_else(|| exact(&name.replace("\"\"", "\"")))
    }

    /// Each node's value, from rows that have a name and a value. `noun` is what a value is, and `wanted` a line.
    pub(super) fn values<'b, T: Copy + PartialEq>(
        &self,
        rows: impl IntoIterator<Item = (&'b str, T)>,
        file: &str,
        [noun, wanted]: [&str; 2],
        notes: &Notes,
    ) -> Result<Vec<T>, ParseError> {
        let (mut values, mut strangers) = (vec![None; self.names.count()], Vec::new());
        for (name, value) in rows {
            match self.find(name).map(|node| values[node as usize].replace(value)) {
                None => strangers.push(name),
                Some(Some(other)) if other != value => {
                    return Err(ParseError::about(name, format_args!("has another {noun} above; keep one")));
                }
                Some(_) => {}
            }
        }
        if let Some(node) = values.iter().position(Option::is_none) {
            let name = self.names.of(node as Node);
            let message = format!("there is no {noun} for node {}", text::quoted(&name));
            return Err(match strangers.iter().find(|other| text::folded(other) == text::folded(&name)) {
                Some(alike) => {
                    ParseError::at(alike, format!("{message}; spell {} as the map does", text::quoted(alike)))
                }
                None => ParseError::at(file, format!("{message}; give a line with {wanted} of each node")),
            });
        }
        if let Some(first) = strangers.first() {
            notes.add_at(
                first,
                format!("ignored the {noun} of {}, which the map does not have", text::listed(&strangers)),
            );
        }
        Ok(values.into_iter().flatten().collect())
    }
}
