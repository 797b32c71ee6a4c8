//! Which column of an edge list is which, by its heading.

use super::direction;
use super::rows::TableRow;
use crate::format::{Flag, Notes, ParseError, ReadErrorKind, numbers, text};

const FROM: [&str; 13] =
    ["from", "source", "src", "start", "origin", "u", "tail", "node1", "nodea", "vertex1", "city1", "id1", "v1"];
#[rustfmt::skip]
const TO: [&str; 14] = [
    "to", "target", "dst", "dest", "destination", "end", "v", "head", "node2", "nodeb", "vertex2", "city2", "id2", "v2",
];
/// How the heading of the weights may begin, the likeliest first.
const WEIGHT: [&str; 11] =
    ["weight", "cost", "dist", "len", "km", "mile", "time", "minutes", "duration", "travel", "value"];
/// How it may end instead, as `road_length` does.
const WEIGHT_ENDINGS: [&str; 4] = ["weight", "cost", "distance", "length"];
/// Headings that need no note when theirs is the only column of numbers.
const OTHER_WEIGHTS: [&str; 10] = ["w", "wt", "c", "d", "m", "metres", "meters", "hours", "price", "fare"];
/// What stands before the weights' heading to make that of the way back, as in pgRouting's `reverse_cost`.
const REVERSE: [&str; 5] = ["reverse", "rev", "r", "backward", "back"];
/// Columns of numbers that are no weights.
const NUMBERINGS: [&str; 7] = ["", "id", "edge", "edgeid", "key", "index", "no"];
/// Columns of numbers that are seldom weights.
const OTHER_NUMBERS: [&str; 10] =
    ["lanes", "capacity", "flow", "speed", "maxspeed", "year", "line", "route", "type", "timestamp"];
/// What `--columns` calls each, in the order of `Columns::roles`.
const ROLES: [&str; 7] = ["from", "to", "weight", "reverse", "oneway", "twoway", "direction"];
const AXES: [&str; 8] = ["x", "y", "lat", "lon", "lng", "long", "latitude", "longitude"];

#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) weight: Option<usize>,
    pub(super) reverse_weight: Option<usize>,
    pub(super) one_way: Option<usize>,
    pub(super) two_way: Option<usize>,
    /// Whether `F` and `T` in the column `one_way` are forward and backward, and not false and true.
    pub(super) has_directions: bool,
    /// How many columns have a heading or a meaning.
    pub(super) count: usize,
}

impl Columns {
    /// Those of a list without headings.
    pub(super) const PLAIN: Self = Self {
        from: 0,
        to: 1,
        weight: Some(2),
        reverse_weight: None,
        one_way: None,
        two_way: None,
        has_directions: false,
        count: 3,
    };

    /// As `--columns` names them.
    pub(super) fn parse(typed: &str) -> Result<Self, ParseError> {
        let names: Vec<String> = typed.split(',').map(|name| name.trim().to_lowercase()).collect();
        let error = |message| ParseError::new(message).of_kind(ReadErrorKind::Unrecognised);
        for (index, name) in names.iter().enumerate().filter(|(_, name)| *name != "-") {
            if !ROLES.contains(&name.as_str()) {
                return Err(error(format!(
                    "{} is no column; write {}, or - to skip one",
                    text::quoted(name),
                    ROLES.join(", ")
                )));
            } else if names[..index].contains(name) {
                return Err(error(format!("two columns are called {name}; skip one with -")));
            }
        }
        let [from, to, weight, reverse_weight, one_way, two_way, direction] =
            ROLES.map(|role| names.iter().position(|name| name == role));
        let (from, to) = from.zip(to).ok_or_else(|| error("the columns need a from and a to".into()))?;
        let (one_way, has_directions) = (one_way.or(direction), direction.is_some());
        Ok(Self { from, to, weight, reverse_weight, one_way, two_way, has_directions, count: names.len() })
    }

    fn roles(&self) -> [Option<usize>; 7] {
        let [one_way, direction] =
            [false, true].map(|is_direction| self.one_way.filter(|_| self.has_directions == is_direction));
        [Some(self.from), Some(self.to), self.weight, self.reverse_weight, one_way, self.two_way, direction]
    }

    /// The flag that gives these columns.
    pub(super) fn flag(&self) -> [Flag; 1] {
        let name = |column| self.roles().iter().position(|&role| role == Some(column)).map_or("-", |role| ROLES[role]);
        [Flag::Columns((0..self.count).map(name).collect::<Vec<_>>().join(","))]
    }

    /// Offers each of some columns as the weights, and then none.
    pub(super) fn offer_weights(self, error: ParseError, columns: &[usize], headings: Option<&TableRow>) -> ParseError {
        let error = columns.iter().fold(error, |error, &column| {
            let name =
                headings.and_then(|row| row.field(column)).map_or(format!("column {}", column + 1), text::quoted);
            error.offer(format!("the weights are {name}"), Self { weight: Some(column), ..self }.flag())
        });
        error.offer("every road costs 1", Self { weight: None, reverse_weight: None, ..self }.flag())
    }

    /// For the keys of networkx's attributes, which are never guessed to be weights.
    pub(super) fn of_keys(keys: &TableRow, rows: &[TableRow]) -> Self {
        let mut columns = Self::by_name(keys, rows);
        let is_weight = |&column: &usize| OTHER_WEIGHTS.contains(&text::folded(&keys.fields[column]).as_str());
        columns.weight = columns.weight.or_else(|| (2..columns.count).find(is_weight));
        columns
    }

    /// `rows` are some of those below the headings.
    pub(super) fn of(headings: &TableRow, rows: &[TableRow]) -> Result<Self, ParseError> {
        let is_axis = |column: usize| {
            headings.field(column).is_some_and(|heading| AXES.contains(&text::folded(heading).as_str()))
        };
        if ends(headings).is_none() && is_axis(1) && is_axis(2) {
            let message =
                "these columns give places and not roads; open a list of roads, and name this file with --coords";
            return Err(ParseError::at(headings.line, message));
        }
        let columns = Self::by_name(headings, rows);
        let is_numeric = |&column: &usize| {
            !NUMBERINGS.contains(&text::folded(&headings.fields[column]).as_str())
                && ![Some(columns.from), Some(columns.to), columns.one_way, columns.two_way].contains(&Some(column))
                && rows.iter().filter_map(|row| row.field(column)).any(numbers::is_numeral)
        };
        let numeric: Vec<usize> = (0..columns.count).filter(is_numeric).collect();
        let is_unlikely = |&column: &usize| OTHER_NUMBERS.contains(&text::folded(&headings.fields[column]).as_str());
        let is_unclear = columns.weight.is_none() && (numeric.len() > 1 || numeric.iter().any(is_unlikely));
        if is_unclear || ends(headings).is_none() && numeric.last() > Some(&2) {
            let error = ParseError::at(headings.line, "it is not clear which column is which");
            let error = columns.offer_weights(error.of_kind(ReadErrorKind::Ambiguous), &numeric, Some(headings));
            let shifted = Self { from: 1, to: 2, weight: Some(3), ..columns };
            let may_have_ids = ends(headings).is_none() && columns.count > 3;
            return Err(if may_have_ids { error.offer("the first column is an id", shifted.flag()) } else { error });
        }
        Ok(Self { weight: columns.weight.or(numeric.first().copied()), ..columns })
    }

    fn by_name(headings: &TableRow, rows: &[TableRow]) -> Self {
        let count = headings.fields.len();
        let (from, to) = ends(headings).unwrap_or((0, 1));
        let values = |column: usize| rows.iter().filter_map(move |row| row.field(column));
        let tells_direction = |&column: &usize| values(column).any(direction::is_spelled_out);
        let one_way = find(headings, &["oneway", "isoneway", "directed", "isdirected", "dirtravel"]);
        let one_way = one_way.or(find(headings, &["direction", "dir", "type"]).filter(tells_direction));
        let two_way = find(headings, &["twoway", "bidirectional", "bothways", "undirected"]);
        let others = || (0..count).filter(|&column| ![Some(from), Some(to), one_way, two_way].contains(&Some(column)));
        let folded: Vec<String> = headings.fields.iter().map(|heading| text::folded(heading)).collect();
        let reverse_of = |weight: usize| {
            let is_reverse = |rest: &str| REVERSE.contains(&rest);
            others().find(|&column| folded[column].strip_suffix(&folded[weight]).is_some_and(is_reverse))
        };
        let ranked = others().filter_map(|column| Some((reverse_of(column).is_none(), rank(&folded[column])?, column)));
        let weight = ranked.min().map(|(.., column)| column);
        Self {
            from,
            to,
            weight,
            reverse_weight: weight.and_then(reverse_of),
            one_way,
            two_way,
            has_directions: false,
            count,
        }
    }

    /// Notes the columns that are ignored, and any whose meaning was guessed. `noun` is what the file calls one.
    pub(super) fn account_for(&self, headings: &TableRow, rows: &[TableRow], noun: &str, notes: &Notes) {
        let called = |column: usize| headings.field(column).map_or_else(|| (column + 1).to_string(), text::quoted);
        let is_usual = |heading: &str| rank(heading).is_some() || OTHER_WEIGHTS.contains(&heading);
        match self.weight.map(|column| (column, text::folded(&headings.fields[column]))) {
            Some((_, heading)) if is_usual(&heading) => {}
            Some((column, _)) => {
                notes.add_at(headings.line, format!("took the {noun} {} for the weights", called(column)))
            }
            None if ends(headings).is_none() && stem(headings).is_none() => {
                notes.add_at(headings.line, format!("took {} for headings", text::quoted(headings.line)));
            }
            None => {}
        }
        let used = self.roles();
        let is_filled = |&column: &usize| rows.iter().chain([headings]).any(|row| row.field(column).is_some());
        let ignored: Vec<String> =
            (0..self.count).filter(|&column| !used.contains(&Some(column))).filter(is_filled).map(called).collect();
        if !ignored.is_empty() {
            let costs =
                self.weight.map_or("every road costs 1".into(), |column| format!("the weights are {}", called(column)));
            let plural = if ignored.len() > 1 { "s" } else { "" };
            notes.add_at(headings.line, format!("ignored the {noun}{plural} {}; {costs}", ignored.join(", ")));
        }
    }
}

/// How likely a folded heading is to be the weights', the likeliest lowest; none if it is not one of theirs.
fn rank(heading: &str) -> Option<usize> {
    let begins = |name: &&str| heading.starts_with(name) && !heading.starts_with("district");
    let ends = || WEIGHT_ENDINGS.iter().any(|name| heading.ends_with(name)).then_some(WEIGHT.len());
    WEIGHT.iter().position(begins).or_else(ends)
}

/// The column whose heading is one of `names`, perhaps with a word such as `id` after it.
fn find(headings: &TableRow, names: &[&str]) -> Option<usize> {
    const ENDINGS: [&str; 7] = ["", "id", "node", "nodeid", "name", "city", "vertex"];
    let folded: Vec<String> = headings.fields.iter().map(|heading| text::folded(heading)).collect();
    let is_named = |heading: &str, name| heading.strip_prefix(name).is_some_and(|rest| ENDINGS.contains(&rest));
    names.iter().find_map(|&name| folded.iter().position(|heading| is_named(heading, name)))
}

/// The columns of a road's two ends, if this row heads them. In `u v 3`, the letters are nodes.
pub(super) fn ends(row: &TableRow) -> Option<(usize, usize)> {
    let has_number = || (0..row.fields.len()).any(|column| row.is_number(column));
    Some((find(row, &FROM)?, find(row, &TO)?)).filter(|_| !has_number())
}

/// What two headings such as `Town A,Town B` or `Stop,Next stop` have in common.
pub(super) fn stem(row: &TableRow) -> Option<String> {
    const PREFIXES: [(&str, &str); 5] =
        [("", "next"), ("current", "next"), ("from", "to"), ("source", "target"), ("origin", "destination")];
    let (from, to) = (text::folded(row.field(0)?), text::folded(row.field(1)?));
    let stem = |(first, second)| from.strip_suffix(first).filter(|&stem| to.strip_suffix(second) == Some(stem));
    let prefixed = |(first, second)| from.strip_prefix(first).filter(|&stem| to.strip_prefix(second) == Some(stem));
    let stem =
        [('1', '2'), ('a', 'b')].into_iter().find_map(stem).or_else(|| PREFIXES.into_iter().find_map(prefixed))?;
    (stem.chars().filter(|c| c.is_alphabetic()).count() > 2).then(|| stem.to_owned())
}
