//! The lines of an edge list, as fields.

use crate::format::{ParseError, numbers, text};

const ARROWS: [&str; 3] = ["->", "=>", "→"];
const LINKS: [&str; 3] = ["--", "-", "<->"];

pub(super) struct Record<'a, 'b> {
    /// As the file has it.
    pub(super) line: &'a str,
    /// Trimmed and unquoted, without the empty ones at the end.
    pub(super) fields: &'b [&'b str],
    pub(super) has_arrow: bool,
}

impl Record<'_, '_> {
    /// Points a error at a field, whose text may be a copy.
    pub(super) fn place(&self, error: ParseError, field: &str) -> ParseError {
        error.placed(self.line.rfind(field).map_or(self.line, |index| &self.line[index..]))
    }
}

/// What separates the fields of most lines; none for blanks.
pub(super) fn delimiter(text: &str) -> Option<char> {
    let sample: Vec<&str> =
        text::head(text).filter(|line| !text::is_comment(line) && numbers::whole(line).is_none()).collect();
    let most = |test: &dyn Fn(&str) -> bool| sample.iter().filter(|line| test(line)).count() * 2 >= sample.len();
    // Neither a decimal comma nor a tab among spaces is a delimiter.
    let is_spaced = |line: &str| {
        let mut fields = line.split_whitespace();
        let [Some(from), Some(to), Some(weight)] = std::array::from_fn(|_| fields.next()) else { return false };
        let is_last = fields.next().is_none() && numbers::real(weight).is_some();
        !from.contains([',', ';', '|']) && !to.contains([',', ';', '|']) && (is_last || weight.starts_with('{'))
    };
    let splits =
        |mark: char| most(&|line| text::split_unquoted(line, |c| c == mark).nth(1).is_some() && !is_spaced(line));
    ['\t', ';', '|', ','].into_iter().find(|&mark| splits(mark))
}

/// Visits each line that is not blank or a comment.
pub(super) fn each<'a, E>(
    text: &'a str,
    delimiter: Option<char>,
    mut visit: impl FnMut(&Record<'a, '_>) -> Result<(), E>,
) -> Result<(), E> {
    let Some(delimiter) = delimiter else {
        let mut fields = Vec::new();
        return text::filled_lines(text).filter(|line| !text::is_comment(line)).try_for_each(|line| {
            let has_arrow = split_at_blanks(line, &mut fields);
            visit(&Record { line, fields: &fields, has_arrow })
        });
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut start) = (csv::StringRecord::new(), 0);
    // Text in memory, with rows of any length, gives the reader no cause to fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let line = text.get(std::mem::replace(&mut start, end)..end).unwrap_or_default().trim();
        let mut fields: Vec<&str> = record.iter().take(MOST_FIELDS).map(unquoted).collect();
        fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
        if !fields.is_empty() && !text::is_comment(line) && !text::is_table_rule(line) {
            visit(&Record { line, fields: &fields, has_arrow: false })?;
        }
    }
    Ok(())
}

const MOST_FIELDS: usize = 256;

/// CSV keeps the quotes of a field that has a space before them.
pub(super) fn unquoted(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(field)
}

/// Says whether an arrow stands between the nodes.
fn split_at_blanks<'a>(line: &'a str, fields: &mut Vec<&'a str>) -> bool {
    // NetworkX writes `0 1 {'weight': 3}`.
    let (plain, attributes) = line.split_once(" {").unwrap_or((line, ""));
    let words = text::split_unquoted(plain, char::is_whitespace).filter(|word| !word.is_empty());
    fields.clear();
    fields.extend(words.take_while(|word| !word.starts_with('#')).take(MOST_FIELDS).map(unquoted));
    if attributes.contains(':') {
        let weight = attributes.split_once("'weight':").and_then(|(_, rest)| rest.split([',', '}']).next());
        fields.push(weight.unwrap_or(attributes).trim());
    }
    let link =
        fields.get(1).copied().filter(|link| fields.len() > 2 && (ARROWS.contains(link) || LINKS.contains(link)));
    link.is_some_and(|_| ARROWS.contains(&fields.remove(1)))
}
