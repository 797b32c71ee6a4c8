//! The lines of an edge list, split into fields.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::format::ParseError;
use crate::format::{Content, numbers, text};

/// As many as the widest matrix has.
const MOST_FIELDS: usize = 8194;
/// What may stand between two nodes that blanks part.
const LINKS: [&str; 8] = ["<->", "->", "-->", "=>", "→", "<-", "--", "-"];

#[derive(Clone, Default)]
pub(in crate::format) struct TableRow<'a> {
    /// As the file has it, trimmed.
    pub(in crate::format) line: &'a str,
    /// Trimmed and unquoted, without the empty ones at the end. Slices of the line, unless they hold a quote.
    pub(in crate::format) fields: Vec<Cow<'a, str>>,
    /// The arrow or dash between the nodes.
    pub(in crate::format) link: Option<&'a str>,
    /// The dictionary that networkx writes after the nodes.
    pub(in crate::format) attributes: Option<&'a str>,
    /// A `#` after the fields, and all that follows it.
    pub(in crate::format) comment: Option<&'a str>,
    /// A quotation mark that nothing closes.
    pub(in crate::format) open_quote: Option<&'a str>,
}

impl<'a> TableRow<'a> {
    /// None if the field is empty.
    pub(in crate::format) fn field(&self, column: usize) -> Option<&str> {
        self.fields.get(column).map(AsRef::as_ref).filter(|field| !field.is_empty())
    }

    pub(in crate::format) fn is_number(&self, column: usize) -> bool {
        self.field(column).is_some_and(|field| numbers::real(field).is_some())
    }

    /// Whether it begins as a comment does, which a name may do too.
    pub(in crate::format) fn is_marked(&self) -> bool {
        text::is_comment(self.line)
    }

    /// Whether an arrow or a dictionary shows it to be a road.
    pub(in crate::format) fn has_notation(&self) -> bool {
        self.attributes.is_some() || self.link.is_some_and(|link| link.contains(['>', '<', '→']))
    }

    /// Its one or two whole numbers, if it has nothing else.
    pub(in crate::format) fn counts(&self) -> Option<Vec<u64>> {
        let is_bare = self.fields.len() <= 2 && self.link.is_none() && self.attributes.is_none();
        self.fields.iter().map(|field| numbers::whole(field).filter(|_| is_bare)).collect()
    }
}

/// What separates the fields of most lines; none for blanks.
pub(in crate::format) fn delimiter(text: &str) -> Option<char> {
    let lines = text::filled_lines(text).filter(|line| numbers::whole(line).is_none());
    let (comments, others): (Vec<&str>, Vec<&str>) = lines.partition(|line| text::is_comment(line));
    let sample = if others.is_empty() { comments } else { others };
    // Neither a decimal comma nor a tab among spaces is a delimiter.
    let is_spaced = |line: &str| {
        let mut fields = line.split_whitespace();
        let [Some(from), Some(to), Some(weight), None] = std::array::from_fn(|_| fields.next()) else { return false };
        let is_weight = weight == "{" || numbers::real(weight).is_some();
        is_weight && !from.contains([',', ';', '|']) && !to.contains([',', ';', '|'])
    };
    let splits = |line: &str, mark: char| {
        let line = attributes(line).map_or(line, |dictionary| &line[..=text::offset(line, dictionary)]);
        text::split_unquoted(line, |c| c == mark).nth(1).is_some() && !is_spaced(line) && tuples(line).is_none()
    };
    let count = |mark: char| sample.iter().filter(|line| splits(line, mark)).count();
    // A bar may be part of many names.
    let is_common = |&mark: &char| count(mark) * 2 >= sample.len().max(1) && (mark != '|' || count(mark) >= count(','));
    ['\t', ';', '|', ','].into_iter().find(is_common)
}

/// How many fields tabs make of each row, if they make as many of all and some name has a space in it.
pub(super) fn tabbed_width(text: &str) -> Option<usize> {
    let lines = text::filled_lines(text).filter(|line| !text::is_comment(line));
    let rows = text.contains('\t').then(|| lines.clone().filter(|line| line.contains('\t')))?;
    let is_spaced = |name: &str| name.trim().contains(' ') && !name.trim().starts_with(['"', '(']);
    let width = rows.clone().find(|row| row.split('\t').take(2).any(is_spaced))?.split('\t').count();
    let count = rows.clone().count();
    let is_table =
        count * 2 > lines.count() && rows.clone().all(|row| row.split('\t').count() == width && !row.contains("\t\t"));
    // After a tab, `Pier 1` is a name, unless Pier is a node and 1 the weight of the road to it.
    let are_pairs = || {
        let pairs = rows.clone().filter_map(|row| row.split_once('\t'));
        let nodes: HashSet<&str> = pairs.clone().map(|(from, _)| from.trim()).collect();
        let is_name = |to: &str| {
            let (word, rest) = text::first_word(to.trim());
            text::has_long_word(word) && !rest.starts_with('{') && (rest.is_empty() || !nodes.contains(word))
        };
        count > 1 && pairs.clone().all(|(_, to)| is_name(to))
    };
    (is_table && (width > 2 || are_pairs())).then_some(width)
}

/// A row for each line that is not blank. A quoted field may hold several lines.
pub(in crate::format) fn all(text: &str, delimiter: Option<char>) -> Box<dyn Iterator<Item = TableRow<'_>> + '_> {
    let Some(delimiter) = delimiter else {
        return Box::new(text::filled_lines(text).filter(|line| !text::is_blank(line)).map(split_at_blanks));
    };
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(delimiter as u8).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut start) = (csv::StringRecord::new(), 0);
    let rows = std::iter::from_fn(move || {
        // Text in memory, with rows of any length, gives the reader no cause to fail.
        reader.read_record(&mut record).ok().filter(|&has_more| has_more)?;
        let end = reader.position().byte() as usize;
        let line = text.get(std::mem::replace(&mut start, end)..end)?.trim();
        Some(from_record(line, &record, delimiter))
    });
    Box::new(rows.filter(|row| !row.fields.is_empty() && !text::is_blank(row.line) && !text::is_table_rule(row.line)))
}

/// The dictionary that networkx writes at the end of a line, as in `0 1 {'weight': 3}`, braces included.
fn attributes(line: &str) -> Option<&str> {
    let dictionary = &line[line.find('{').filter(|&start| start > 0)?..];
    let dictionary = &dictionary[..=dictionary.rfind('}')?];
    let is_last = text::after(line, dictionary).trim_start_matches(['"', ' ']).chars().next().is_none_or(|c| c == '#');
    (is_last && dictionary[1..].trim_start().starts_with(['\'', '"', '}'])).then_some(dictionary)
}

/// The lines of the list: those of the text, or the rows of a program's array as CSV.
pub(super) fn text_of<'a>(content: &Content<'a>) -> Cow<'a, str> {
    let Some(grid) = content.array() else { return content.text.into() };
    grid.rows().map(|row| grid.fields(row).map(|field| format!("\"{field}\",")).collect::<String>() + "\n").collect()
}

/// CSV keeps the quotes of a field that has a space before them.
pub(in crate::format) fn unquoted(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(field)
}

fn from_record<'a>(line: &'a str, record: &csv::StringRecord, delimiter: char) -> TableRow<'a> {
    // Each field is found again in the line, so that a message can point at it.
    let mut rest = line;
    let mut in_line = |field: &str| {
        if field.contains('"') {
            return Cow::Owned(field.to_owned());
        }
        // Setting up a search costs more than the rest of reading a field, which is nearly always next.
        let next = rest.strip_prefix(delimiter).unwrap_or(rest);
        let at_once = (!field.is_empty() && next.starts_with(field)).then(|| rest.len() - next.len());
        let Some(start) = at_once.or_else(|| rest.find(field)) else {
            // One search in vain is enough, or a long line would cost its length for every field.
            rest = &rest[..0];
            return Cow::Owned(field.to_owned());
        };
        let found;
        (found, rest) = rest[start..].split_at(field.len());
        Cow::Borrowed(found)
    };
    let mut fields: Vec<_> = record.iter().take(MOST_FIELDS).map(|field| in_line(unquoted(field))).collect();
    fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
    let attributes = fields.get(2).filter(|third| third.starts_with('{')).and_then(|_| attributes(line));
    if attributes.is_some() {
        fields.truncate(2);
    }
    let open_quote = open_quote(line, delimiter);
    TableRow { line, fields, attributes, open_quote, ..TableRow::default() }
}

/// The quotation mark that opens a field, if the field runs on to the end of the text or into another line's quote.
fn open_quote(line: &str, delimiter: char) -> Option<&str> {
    let (mut opening, mut quotes) = (None, line.match_indices('"').peekable());
    while let Some((index, quote)) = quotes.next() {
        match opening {
            None if index == 0 || line[..index].ends_with(delimiter) => opening = Some(quote),
            None => {}
            Some(_) if quotes.next_if(|&(next, _)| next == index + 1).is_some() => {}
            Some(open) => {
                let ends_field = line[index + 1..].chars().next().is_none_or(|c| c == delimiter);
                if !ends_field && text::span(line, open, quote).contains('\n') {
                    break;
                }
                opening = None;
            }
        }
    }
    opening
}

fn split_at_blanks(line: &str) -> TableRow<'_> {
    let attributes = attributes(line);
    let plain = attributes.map_or(line, |dictionary| &line[..text::offset(line, dictionary)]);
    let mut row = TableRow { line, attributes, ..TableRow::default() };
    let plain = tuples(plain).map_or(plain, |([from, to], rest)| {
        row.fields = vec![from.into(), to.into()];
        rest
    });
    for word in text::split_unquoted(plain, char::is_whitespace).filter(|word| !word.is_empty()).take(MOST_FIELDS) {
        let column = row.fields.len();
        if column > 1 && word.starts_with('#') || column == 1 && word == "#" {
            row.comment = Some(&line[text::offset(line, word)..]);
            break;
        }
        if word.matches('"').count() % 2 == 1 {
            row.open_quote = word.matches('"').next_back();
        }
        let joined = word.split_once("->").filter(|(from, to)| column == 0 && is_name(from) && is_name(to));
        match joined {
            Some((from, to)) => (row.fields, row.link) = (vec![from.into(), to.into()], Some("->")),
            None => row.fields.push(unquoted(word).into()),
        }
    }
    if row.fields.len() > 2 && row.link.is_none() {
        row.link = LINKS.into_iter().find(|&link| row.fields[1] == link);
        row.fields.drain(1..1 + usize::from(row.link.is_some()));
    }
    // `A -> B: 4`
    if let [_, Cow::Borrowed(to), _] = &mut row.fields[..] {
        *to = to.strip_suffix(':').filter(|name| !name.is_empty()).unwrap_or(to);
    }
    row
}

/// The nodes of `(0, 0) (0, 1) 4`, as networkx writes those of a grid, and the rest of the line.
fn tuples(line: &str) -> Option<([&str; 2], &str)> {
    fn tuple(text: &str) -> Option<(&str, &str)> {
        let (tuple, rest) = text.split_at(text.starts_with('(').then(|| text.find(')'))?? + 1);
        tuple.contains(',').then(|| (tuple, rest.trim_start_matches([' ', '\t', ',', ';'])))
    }
    let (from, rest) = tuple(line)?;
    tuple(rest).map(|(to, rest)| ([from, to], rest))
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(char::is_alphanumeric)
}

pub(super) fn most<'a>(rows: &[TableRow<'a>], test: impl Fn(&TableRow<'a>) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 > rows.len()
}

pub(super) const LAYOUT: &str = "write two nodes and a weight, such as A,B,4";

pub(super) fn not_an_edge(row: &TableRow) -> ParseError {
    let is_spaced = row.fields.len() > if row.attributes.is_some() { 2 } else { 3 };
    let hint =
        if is_spaced && !row.line.contains([',', ';', '\t']) { ", and put a name with spaces in quotes" } else { "" };
    ParseError::about(row.line, format_args!("is not an edge; {LAYOUT}{hint}"))
}
