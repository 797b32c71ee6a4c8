//! The file that gives a road map's table of estimates: a name and an h on each line.

use super::node_table::{self, NodeFinder};
use super::numbers::Amounts;
use super::{Notes, ParseError, text};
use crate::world::World;

/// The columns that a line of headings shows the name and the estimate to be in.
#[derive(Clone, Copy)]
struct EstimateColumns {
    name: usize,
    estimate: usize,
}

impl EstimateColumns {
    /// None unless a heading such as `h` says which is which.
    fn of(line: &str, notes: &Notes) -> Option<Self> {
        let fields = node_table::fields(line);
        let headings: Vec<String> = fields.iter().map(|field| node_table::heading(field)).collect();
        let estimate = headings.iter().position(|heading| node_table::is_estimate_heading(heading))?;
        let name = (0..fields.len()).find(|&column| column != estimate && !headings[column].is_empty()).unwrap_or(0);
        if name == estimate || line.ends_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let others =
            (0..fields.len()).filter(|&column| ![name, estimate].contains(&column) && !headings[column].is_empty());
        let others: Vec<&str> = others.map(|column| fields[column]).collect();
        if !others.is_empty() {
            notes.add_at(line, format!("ignored the columns {}", text::listed(others)));
        }
        Some(Self { name, estimate })
    }
}

pub(super) fn apply(text: &str, world: &mut World, notes: &Notes) -> Result<(), ParseError> {
    let World::Graph(graph) = world else {
        let noun = world.kind().noun();
        return Err(ParseError::new(format!("--estimates is for road maps, and this is a {noun}; leave it out")));
    };
    let finder = NodeFinder::new(graph.names());
    let estimates =
        finder.values(rows(text, &finder, notes)?, text, ["estimate", "the name and the estimate"], notes)?;
    if graph.estimates().is_some_and(|own| own != estimates) {
        notes.add("--estimates replaces the map's own estimates");
    }
    graph.set_estimates(Some(estimates));
    Ok(())
}

fn rows<'a>(text: &'a str, finder: &NodeFinder, notes: &Notes) -> Result<Vec<(&'a str, f64)>, ParseError> {
    let (mut rows, mut columns) = (Vec::new(), None);
    let mut amounts = Amounts::new("estimate", text.contains(';'));
    for line in text::filled_lines(text).filter(|line| !text::is_table_rule(line) && !text::is_blank(line)) {
        let (line, comment) = line.split_at(comment_start(line).unwrap_or(line.len()));
        let line = line.trim_end();
        let entries = entries(line, columns, finder);
        let is_entry = |&(name, value): &(&str, &str)| {
            finder.find(name).is_some() || !text::is_comment(line) && value.parse::<f64>().is_ok_and(f64::is_finite)
        };
        let is_headings = rows.is_empty() && !line.contains(|c: char| c.is_ascii_digit());
        match entries.first() {
            Some(entry) if is_entry(entry) => {
                for (name, value) in entries {
                    rows.push((name, amounts.read(value)?));
                }
            }
            Some(_) if is_headings && columns.is_none() => {
                columns = EstimateColumns::of(line, notes);
                if columns.is_none() && (node_table::fields(line).len() != 2 || text::is_comment(line)) {
                    notes.pass_over(line);
                }
            }
            _ if line.contains(char::is_alphanumeric) => notes.pass_over(line),
            _ => {}
        }
        notes.pass_over(comment);
    }
    amounts.finish(notes)?;
    Ok(rows)
}

/// Where a `#` follows an estimate or a dictionary's brace. In `Pier 9 #2 7`, it is part of a name.
fn comment_start(line: &str) -> Option<usize> {
    let (mut quote, mut is_dictionary) = (None, false);
    line.char_indices().find_map(|(index, c)| {
        let before = &line[..index];
        match c {
            _ if quote.is_some() => quote = quote.filter(|&open| open != c),
            '"' | '\'' if !before.ends_with(char::is_alphanumeric) => quote = Some(c),
            ':' | '=' | '{' | '}' => is_dictionary = true,
            '#' if !text::is_comment(line) && (is_dictionary || line[index..].starts_with("# ")) => {
                return before.trim_end().ends_with(|c: char| c.is_ascii_digit() || "{},".contains(c)).then_some(index);
            }
            _ => {}
        }
        None
    })
}

/// The name and the estimate on a line. A line of a dictionary, or `h(A) = 4, h(B) = 2`, may have several.
fn entries<'a>(line: &'a str, columns: Option<EstimateColumns>, finder: &NodeFinder) -> Vec<(&'a str, &'a str)> {
    if let Some(EstimateColumns { name, estimate }) = columns {
        let fields = node_table::fields(line);
        let field = |column: usize| fields.get(column).copied().unwrap_or(&line[..0]);
        // Among spaces, only the whole line can show where a name such as Rimnicu Vilcea ends.
        if finder.find(field(name)).is_some() || (name, estimate) != (0, 1) {
            return vec![(field(name), field(estimate))];
        }
    }
    let inside = line.split_once('{').map_or(line, |(_, inside)| inside).trim_matches(['}', ',', ';', '|', ' ']);
    let parts: Vec<&str> = text::split_unquoted(inside, |c| matches!(c, ',' | ';')).collect();
    let is_dictionary = parts.iter().all(|part| part.contains([':', '=']));
    if is_dictionary { parts } else { vec![inside] }.into_iter().filter_map(|part| entry(part, finder)).collect()
}

/// Splits after the longest name of a node, or else before the last word.
fn entry<'a>(text: &'a str, finder: &NodeFinder) -> Option<(&'a str, &'a str)> {
    let is_separator = |c: char| c.is_whitespace() || ",;|:=".contains(c);
    let split = |(index, _)| {
        let (name, value) = text.split_at(index);
        (bare(name.trim_end_matches(is_separator)), node_table::unquoted(value.trim_start_matches(is_separator), '"'))
    };
    let mut splits = text.rmatch_indices(is_separator).take(16).map(split);
    // `S,1,7` has a field too many, and no decimal comma.
    let is_clear = |name: &str, value: &str| {
        !value.contains(',') || !text::after(text, name).starts_with(',') || text.ends_with('"')
    };
    splits.clone().find(|(name, value)| finder.find(name).is_some() && is_clear(name, value)).or_else(|| splits.next())
}

/// A name without its quotes, or the `h(` and `)` around it.
fn bare(name: &str) -> &str {
    let name = name.trim();
    let name = name.strip_prefix("h(").and_then(|inside| inside.strip_suffix(')')).unwrap_or(name);
    node_table::unquoted(node_table::unquoted(name, '"'), '\'')
}
