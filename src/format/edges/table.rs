//! Sorting the lines of an edge list into headings, counts, roads and the rest, by the shape of its rows.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::collections::HashMap;

use super::columns::Columns;
use super::headings::{MOST_TITLES, find_headings, headings_of};
use super::rows::{self, TableRow, most};
use crate::format::{ParseError, numbers, text};

/// How many lines show the shape of the rows.
const SAMPLE: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Headings,
    /// The number of nodes, of edges or of both.
    Counts,
    /// It has the shape of a road, so it is one or it is an error.
    Road,
    Other,
}

pub(super) struct Table<'a> {
    pub(super) text: &'a str,
    pub(super) delimiter: Option<char>,
    /// Whether a tab parts two names, though a space could part the second from a weight.
    pub(super) has_doubtful_tabs: bool,
    pub(super) headings: Option<TableRow<'a>>,
    pub(super) columns: Result<Columns, ParseError>,
    /// How many fields most rows have.
    width: usize,
    has_numbered_nodes: bool,
    has_weights: bool,
    /// Whether most rows read as a sentence does, so that this says nothing about one of them.
    has_phrases: bool,
    /// How often the whole rows mention each node. Only a doubtful line needs this second pass over the file.
    mentions: OnceCell<HashMap<String, usize>>,
}

/// The lines that show the shape of the rows: the first, or those from the end of a long comment.
pub(super) fn sample(text: &str) -> &str {
    let lines = text::lines(text).filter(|line| !line.trim().is_empty());
    let comments = lines.clone().take_while(|line| text::is_comment(line.trim_start())).count();
    let mut lines = lines.skip(comments.saturating_sub(MOST_TITLES)).take(SAMPLE);
    lines.next().map_or(text, |first| text::span(text, first, lines.last().unwrap_or(first)))
}

impl<'a> Table<'a> {
    /// `chosen` is what the user says the columns are.
    pub(super) fn of(text: &'a str, chosen: Option<Columns>) -> Self {
        let delimiter = rows::delimiter(sample(text));
        let tabbed_width = delimiter.is_none().then(|| rows::tabbed_width(text)).flatten();
        let tabbed_width = tabbed_width.filter(|&width| chosen.is_none_or(|columns| columns.count <= width));
        let delimiter = delimiter.or(tabbed_width.map(|_| '\t'));
        let mut rows: Vec<TableRow> = rows::all(sample(text), delimiter).collect();
        let headings = chosen.map_or_else(|| find_headings(&rows, delimiter), |columns| headings_of(&rows, &columns));
        let headings = headings.map(|(index, headings)| {
            rows.drain(..=index);
            headings
        });
        if rows.iter().any(|row| !row.is_marked() && row.fields.len() > 1) {
            rows.retain(|row| !row.is_marked() && row.fields.len() > 1);
        }
        let headed = || headings.as_ref().map_or(Ok(Columns::PLAIN), |headings| Columns::of(headings, &rows));
        let columns = chosen.map_or_else(headed, Ok);
        let Columns { from, to, weight, .. } = columns.clone().unwrap_or(Columns::PLAIN);
        let has_phrases = most(&rows, |row| is_phrase(row, delimiter));
        rows.retain(|row| has_phrases || !is_phrase(row, delimiter));
        let half = |test: &dyn Fn(&TableRow) -> bool| !rows.is_empty() && !most(&rows, |row| !test(row));
        let widths = rows.iter().map(|row| row.fields.len());
        Self {
            text,
            delimiter,
            has_doubtful_tabs: tabbed_width == Some(2) && headings.is_none() && chosen.is_none(),
            width: widths
                .clone()
                .max_by_key(|&width| widths.clone().filter(|&other| other == width).count())
                .unwrap_or(3),
            has_numbered_nodes: half(&|row| row.is_number(from) && row.is_number(to)),
            has_weights: weight.is_some_and(|weight| half(&|row| row.is_number(weight))),
            has_phrases,
            headings,
            columns,
            mentions: OnceCell::new(),
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = TableRow<'a>> + use<'a> {
        rows::all(self.text, self.delimiter)
    }

    /// Every line that is not blank, and what it is.
    pub(super) fn lines(&self) -> impl Iterator<Item = (LineKind, TableRow<'a>)> {
        // Titles and counts stand at the top: above the first road, and above the headings.
        let (mut is_top, mut has_counts, mut has_other_table) = (true, false, false);
        self.rows().map(move |row| {
            let order = self.headings.as_ref().map(|headings| row.line.as_ptr().cmp(&headings.line.as_ptr()));
            let line = match order {
                Some(Ordering::Equal) => LineKind::Headings,
                _ if self.repeats_headings(&row) => LineKind::Other,
                _ if is_top && row.counts().is_some_and(|counts| counts.len() == 1 || !has_counts) => LineKind::Counts,
                Some(Ordering::Less) if has_other_table || !self.joins_nodes(&row) => LineKind::Other,
                _ if self.is_road(&row, is_top) => LineKind::Road,
                _ => LineKind::Other,
            };
            has_counts |= line == LineKind::Counts;
            has_other_table |= line == LineKind::Other && row.fields.len() > 2;
            is_top &= line != LineKind::Headings && line != LineKind::Road;
            (line, row)
        })
    }

    /// As where two files were joined.
    pub(super) fn repeats_headings(&self, row: &TableRow) -> bool {
        self.headings.as_ref().is_some_and(|headings| headings.fields == row.fields)
    }

    /// Whether a row lacks its weight only because a separator is missing, as in `Ash-Elm 4` or `1 2x5`.
    pub(super) fn has_fused_fields(&self, row: &TableRow) -> bool {
        self.has_weights
            && row.fields.len() == 2
            && !row.has_notation()
            && !row.line.ends_with([',', ';'])
            && row.is_number(1) != self.has_numbered_nodes
            && !self.is_node(&row.fields[1], row)
    }

    /// The names in the whole rows.
    pub(super) fn nodes(&self) -> impl Iterator<Item = &str> {
        self.mentions().keys().map(String::as_str)
    }

    /// Whether a whole row other than `row` has this node.
    pub(super) fn is_node(&self, name: &str, row: &TableRow) -> bool {
        let own = self.mentioned_by(row).filter(|&own| own == name).count();
        self.mentions().get(name).is_some_and(|&count| count > own)
    }

    fn mentions(&self) -> &HashMap<String, usize> {
        self.mentions.get_or_init(|| {
            let mut mentions = HashMap::<String, usize>::new();
            for row in self.rows() {
                self.mentioned_by(&row).for_each(|name| *mentions.entry(name.to_owned()).or_default() += 1);
            }
            mentions
        })
    }

    /// The nodes of a whole row, but for a first that may be the start of a comment.
    fn mentioned_by<'r>(&self, row: &'r TableRow) -> impl Iterator<Item = &'r str> + use<'r> {
        let skipped = if self.is_whole(row) { usize::from(self.may_be_comment(row)) } else { 2 };
        self.ends(row).into_iter().skip(skipped).flatten()
    }

    fn layout(&self) -> &Columns {
        self.columns.as_ref().unwrap_or(&Columns::PLAIN)
    }

    fn ends<'r>(&self, row: &'r TableRow) -> [Option<&'r str>; 2] {
        [row.field(self.layout().from), row.field(self.layout().to)]
    }

    fn may_be_comment(&self, row: &TableRow) -> bool {
        row.is_marked() && self.layout().from == 0
    }

    /// Whether a row has all that a road needs here: two nodes, and a weight if the others have one.
    fn is_whole(&self, row: &TableRow) -> bool {
        let has_weight = || self.layout().weight.and_then(|column| row.field(column)).is_some_and(numbers::is_numeral);
        let is_bare = !self.has_weights && ([2, self.width].contains(&row.fields.len()) || self.headings.is_some());
        self.ends(row).iter().all(Option::is_some) && (row.has_notation() || is_bare || has_weight())
    }

    /// Whether a whole row leads from one of the nodes to another of their sort, as coordinates do not.
    fn joins_nodes(&self, row: &TableRow) -> bool {
        self.is_whole(row)
            && row.is_number(self.layout().to) == self.has_numbered_nodes
            && self.ends(row).into_iter().flatten().any(|name| self.is_node(name, row))
    }

    /// Whether a line has the shape of a road, though it may have a slip in it.
    fn is_road(&self, row: &TableRow, is_top: bool) -> bool {
        if row.is_marked() {
            return self.is_whole(row) && self.begins_with_a_name(row);
        }
        // Programming contests end their input with -1.
        if row.fields.iter().all(|field| field == "-1") && !row.has_notation() {
            return false;
        }
        let ends = || self.ends(row).into_iter().flatten();
        match ends().filter(|name| self.has_numbered_nodes && numbers::real(name).is_some()).count() {
            2 => return true,
            1 if row.fields.len() > 1 && !text::has_long_word(row.line) => return true,
            _ => {}
        }
        // A title may hold a number that happens to be a node's.
        let is_node =
            |name: &str| !(self.has_numbered_nodes && numbers::real(name).is_some()) && self.is_node(name, row);
        let known = || ends().filter(|name| is_node(name)).count();
        let (is_delimited, is_phrase) = (self.delimiter.is_some(), !self.has_phrases && is_phrase(row, self.delimiter));
        if self.is_whole(row)
            && (!is_top || is_delimited || row.has_notation() || row.fields.len() <= self.width.max(3))
        {
            let may_be_title = is_phrase || self.has_numbered_nodes && row.fields.len() == 2 && !row.has_notation();
            let may_be_closing =
                !is_top && !self.has_weights && row.fields.iter().any(|word| word == "END" || word == "EOF");
            return !(is_top && may_be_title || may_be_closing) || known() > 0;
        }
        let is_full = is_delimited && row.fields.len() >= self.width && ends().count() == 2;
        let ends_in_a_number = row.line.ends_with(|c: char| c.is_ascii_digit());
        match known() {
            2 => true,
            1 if is_delimited => true,
            _ if is_phrase => false,
            1 if !is_top && row.fields.len() <= 3 => true,
            _ => is_full && !is_top || ends_in_a_number && row.line.split(|c: char| !c.is_alphanumeric()).any(is_node),
        }
    }

    /// Whether the `#`, `%` or `//` of a whole row is part of a name such as `#1 Dock`. In `#Ash`, it hides a road.
    fn begins_with_a_name(&self, row: &TableRow) -> bool {
        let (first, to) = (row.field(0).unwrap_or_default(), row.field(self.layout().to).unwrap_or_default());
        let unmarked = first.trim_start_matches(['#', '%', '/', ' ']);
        let is_node = |name| self.is_node(name, row);
        let is_record =
            self.delimiter.is_some() && self.has_weights && !first.trim_start_matches(['#', '%', '/']).starts_with(' ');
        if !self.may_be_comment(row) {
            return row.fields.len() >= self.width;
        }
        unmarked.contains(char::is_alphanumeric)
            && (is_node(first) || !self.has_numbered_nodes && !is_node(unmarked) && (is_record || is_node(to)))
    }
}

/// Whether a line begins with a capital and goes on in small letters, as the title `Exercise sheet 3` does.
fn is_phrase(row: &TableRow, delimiter: Option<char>) -> bool {
    let is_record = delimiter.is_some() && row.fields.len() > 2 || row.has_notation();
    !is_record
        && row.line.starts_with(char::is_uppercase)
        && row.field(1).is_some_and(|word| word.starts_with(char::is_lowercase))
}
