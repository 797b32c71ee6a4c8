//! What the top of an edge list says: where the edges begin, and which column is which.

use super::records;
use crate::format::{Claim, ParseError, numbers, text};

/// How many lines are looked at.
const SAMPLE: usize = 100;

const FROM: [&str; 13] =
    ["from", "source", "src", "start", "origin", "u", "tail", "node1", "nodea", "vertex1", "city1", "id1", "v1"];
const TO: [&str; 14] = [
    "to",
    "target",
    "dst",
    "dest",
    "destination",
    "end",
    "v",
    "head",
    "node2",
    "nodeb",
    "vertex2",
    "city2",
    "id2",
    "v2",
];
/// How the heading of the weights may begin, the likeliest first.
const WEIGHT: [&str; 11] =
    ["weight", "cost", "dist", "len", "km", "mile", "time", "minutes", "duration", "travel", "value"];
/// How it may end instead, as `road_length` does.
const WEIGHT_ENDINGS: [&str; 4] = ["weight", "cost", "distance", "length"];

#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) weight: Option<usize>,
    pub(super) one_way: Option<usize>,
    /// How many columns are accounted for.
    pub(super) count: usize,
}

pub(super) struct Layout<'a> {
    pub(super) delimiter: Option<char>,
    pub(super) columns: Result<Columns, ParseError>,
    /// The whole numbers above the edges, each with its line.
    pub(super) counts: Vec<(u64, &'a str)>,
    /// From the first edge on.
    pub(super) body: &'a str,
    /// What the headings alone say of the file.
    headed: Claim,
    sample: Vec<Row<'a>>,
}

struct Row<'a> {
    line: &'a str,
    fields: Vec<String>,
}

impl Row<'_> {
    fn is_number(&self, column: usize) -> bool {
        self.fields.get(column).is_some_and(|field| numbers::real(field).is_some())
    }

    fn has_numbered_nodes(&self) -> bool {
        self.is_number(0) && self.is_number(1)
    }

    /// As the title `Exercise sheet 3` does.
    fn reads_as_a_phrase(&self) -> bool {
        let [first, second, ..] = &self.fields[..] else { return false };
        first.starts_with(char::is_uppercase) && second.starts_with(char::is_lowercase)
    }

    fn counts(&self) -> Option<Vec<u64>> {
        self.fields.iter().map(|field| numbers::whole(field)).collect::<Option<_>>().filter(|_| self.fields.len() <= 2)
    }

    /// The column whose heading is one of `names`, perhaps with a word such as `id` after it.
    fn column(&self, names: &[&str]) -> Option<usize> {
        let is_named = |field: &String, name: &str| {
            let heading = text::folded(field);
            ["", "id", "node", "nodeid", "name", "city", "vertex"]
                .into_iter()
                .any(|rest| heading.strip_prefix(name) == Some(rest))
        };
        names.iter().find_map(|name| self.fields.iter().position(|field| is_named(field, name)))
    }

    /// Whether it is two headings such as `Town A,Town B`, of which `next` has nothing.
    fn heads_pairs(&self, next: &Row) -> bool {
        let [from, to] = &self.fields[..] else { return false };
        let (from, to) = (text::folded(from), text::folded(to));
        let stem = |(first, second)| from.strip_suffix(first).filter(|&stem| to.strip_suffix(second) == Some(stem));
        [('1', '2'), ('a', 'b')].into_iter().find_map(stem).is_some_and(|stem| {
            stem.chars().filter(|c| c.is_alphabetic()).count() > 2
                && next.fields.len() == 2
                && !next.fields.iter().any(|name| text::folded(name).starts_with(stem))
        })
    }

    /// In `u v 3`, the letters are nodes.
    fn is_headings(&self) -> bool {
        self.column(&FROM).is_some()
            && self.column(&TO).is_some()
            && !(0..self.fields.len()).any(|column| self.is_number(column))
    }
}

fn most<'a>(rows: &[Row<'a>], test: impl Fn(&Row<'a>) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 > rows.len()
}

impl<'a> Layout<'a> {
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let (delimiter, mut rows) = (records::delimiter(text), Vec::new());
        let _ = records::each(text, delimiter, |record| {
            rows.push(Row { line: record.line, fields: record.fields.iter().map(|&field| field.to_owned()).collect() });
            if rows.len() < SAMPLE { Ok(()) } else { Err(()) }
        });
        let is_in_step = |index: usize| {
            rows.get(index + 1).is_some_and(|next| {
                delimiter.is_some()
                    || next.fields.len().abs_diff(rows[index].fields.len()) <= 1 && rows[index].column(&FROM) <= Some(1)
            })
        };
        let named = (0..rows.len().min(20)).find(|&index| rows[index].is_headings() && is_in_step(index));
        let heads_pairs = |&index: &usize| {
            rows.len() > index + 1 && rows[index + 1..].iter().all(|next| rows[index].heads_pairs(next))
        };
        let named = named.or_else(|| (0..rows.len().min(3)).find(heads_pairs));
        let first =
            named.map(|index| index + 1).or_else(|| (0..rows.len()).find(|&index| is_edge(&rows, index, delimiter)));
        let first = first.unwrap_or(rows.len());
        let sample = rows.split_off(first);
        let headings = rows.last().filter(|row| {
            named.is_some()
                || delimiter.is_some()
                    && row.fields.len() >= 3
                    && sample.first().is_some_and(|next| next.fields.len() == row.fields.len())
        });
        let plain = Columns { from: 0, to: 1, weight: Some(2), one_way: None, count: 3 };
        let columns = headings.map_or(Ok(plain), |headings| columns(headings, &sample));
        let counts = rows.iter().flat_map(|row| row.counts().into_iter().flatten().map(|count| (count, row.line)));
        let counts: Vec<_> = counts.collect();
        // The line's own start, since a leading tab is an empty field.
        let start =
            sample.first().map_or(text.len(), |row| text[..text::offset(text, row.line)].trim_end_matches('\t').len());
        let headed = match headings {
            Some(_) if named.is_some() => Claim::Sure,
            Some(row) if row.fields.len() == 3 && !(0..3).any(|column| row.is_number(column)) => Claim::Likely,
            _ => Claim::No,
        };
        (!sample.is_empty() || counts.len() == 2).then_some(Self {
            delimiter,
            columns,
            counts,
            body: &text[start..],
            headed,
            sample,
        })
    }

    pub(super) fn claim(&self, text: &str) -> Claim {
        let rows = &self.sample;
        if self.headed != Claim::No {
            return self.headed;
        }
        if !most(rows, Row::has_numbered_nodes) {
            // A marker beside a number, or beside itself, could as well be in a grid.
            let is_road = |row: &Row| {
                let is_word = |name: &String| name.len() > 1 && numbers::real(name).is_none();
                row.fields.iter().take(2).any(is_word)
                    || !row.is_number(0) && !row.is_number(1) && row.fields.first() != row.fields.get(1)
            };
            return match self.joins_names() {
                true if most(rows, is_road) => Claim::Likely,
                true => Claim::Possible,
                false => Claim::No,
            };
        }
        let has_notation = || text::head(text).any(|line| line.contains(" {'") || line.contains(" -> "));
        match most(rows, |row| matches!(row.fields.len(), 2 | 3)) {
            true if self.has_counts() || has_notation() => Claim::Likely,
            true => Claim::Possible,
            false => Claim::No,
        }
    }

    /// Whether the rows are pairs of names with a weight, or bare pairs that link up.
    fn joins_names(&self) -> bool {
        let rows = &self.sample;
        let has_names = most(rows, |row| row.fields.iter().take(2).all(|name| name.contains(char::is_alphanumeric)));
        let is_weighted = most(rows, |row| row.is_number(2) && (row.fields.len() == 3 || self.delimiter.is_some()));
        let are_pairs = rows.iter().all(|row| row.fields.len() == 2) && !most(rows, |row| row.is_number(1));
        has_names && (is_weighted || are_pairs && (0..rows.len()).any(|index| shared_nodes(rows, index) > 0))
    }

    /// Whether the numbers above the edges count nodes and edges, and could not be the size of a grid.
    fn has_counts(&self) -> bool {
        let [(nodes, line), (edges, other)] = self.counts[..] else { return false };
        let (rows, columns) = (text::filled_lines(self.body).count() as u64, self.sample[0].fields.len() as u64);
        let is_size = [nodes, edges] == [rows, columns] || [edges, nodes] == [rows, columns];
        if line.as_ptr() == other.as_ptr() {
            !is_size && columns == 3 && edges == rows
        } else {
            !is_size || edges == rows
        }
    }
}

/// How many of a row's two nodes another row has too.
fn shared_nodes(rows: &[Row], index: usize) -> usize {
    let others =
        || rows.iter().enumerate().filter(|&(other, _)| other != index).flat_map(|(_, row)| row.fields.iter().take(2));
    rows[index].fields.iter().take(2).filter(|&name| others().any(|other| other == name)).count()
}

/// Whether a row is the first edge, rather than a title, a count or headings.
fn is_edge(rows: &[Row], index: usize, delimiter: Option<char>) -> bool {
    let (row, below) = (&rows[index], &rows[index + 1..]);
    let is_first_numbers = !rows[..index].iter().any(|row| row.counts().is_some());
    if row.fields.len() < 2 || row.counts().is_some() && is_first_numbers {
        return false;
    }
    if most(below, Row::has_numbered_nodes) {
        return row.has_numbered_nodes() || delimiter.is_some() && row.is_number(2);
    }
    if row.reads_as_a_phrase()
        && shared_nodes(rows, index) == 0
        && !below.is_empty()
        && !below.iter().any(Row::reads_as_a_phrase)
    {
        return false;
    }
    let needed = if delimiter.is_some() { 1 } else { 2 };
    let is_short = row.fields.len() <= 3 || delimiter.is_some();
    let is_like_the_rest = row.is_number(2) || row.fields.len() == 2 && !most(below, |row| row.fields.len() > 2);
    is_short && (is_like_the_rest || shared_nodes(rows, index) >= needed)
}

fn columns(headings: &Row, sample: &[Row]) -> Result<Columns, ParseError> {
    let count = headings.fields.len();
    let named = headings.column(&FROM).zip(headings.column(&TO));
    let (from, to) = named.unwrap_or((0, 1));
    let values = |column: usize| sample.iter().filter_map(move |row| row.fields.get(column));
    let tells_direction = |&column: &usize| values(column).any(|value| value.eq_ignore_ascii_case("directed"));
    let one_way = headings.column(&["oneway", "directed"]).or(headings.column(&["type"]).filter(tells_direction));
    let others = || (0..count).filter(|&column| ![Some(from), Some(to), one_way].contains(&Some(column)));
    let heading = |column: usize| text::folded(&headings.fields[column]);
    let is_numeric = |&column: &usize| {
        !["", "id", "edge", "edgeid", "key", "index", "no"].contains(&heading(column).as_str())
            && values(column).any(|value| value.starts_with(|c: char| c.is_ascii_digit() || "-.$€£¥".contains(c)))
    };
    let begins = |column, name| heading(column).starts_with(name) && !heading(column).starts_with("district");
    let ends = |&column: &usize| WEIGHT_ENDINGS.iter().any(|name| heading(column).ends_with(name));
    let weight = WEIGHT.iter().find_map(|&name| others().find(|&column| begins(column, name)));
    let weight = weight.or_else(|| others().find(ends));
    if weight.is_none() && others().filter(is_numeric).count() > 1
        || named.is_none() && others().filter(is_numeric).any(|column| column > 2)
    {
        return Err(ParseError::at(
            headings.line,
            "it is not clear which column is which; head three of them from, to and weight",
        ));
    }
    Ok(Columns { from, to, weight: weight.or_else(|| others().find(is_numeric)), one_way, count })
}
