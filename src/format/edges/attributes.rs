//! The dictionary that networkx writes after an edge's nodes, as in `0 1 {'weight': 3, 'color': 'red'}`.

use super::rows::{TableRow, not_an_edge};
use super::table::Table;
use crate::format::ParseError;
use crate::format::literal::{self, TokenKind};

/// How many attributes are told apart.
const MOST_KEYS: usize = 64;

/// Each key, with the first word of its value. The rest may be any object that Python can print.
fn entries<'a>(row: &TableRow<'a>) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
    let (mut depth, mut key, mut is_value) = (0i32, "", false);
    let tokens = literal::tokens(row.attributes.unwrap_or_default());
    // CSV doubles each quote, which leaves empty strings.
    tokens.filter(|token| !token.value.is_empty()).filter_map(move |token| {
        let follows_colon = std::mem::replace(&mut is_value, depth == 1 && token.source == ":");
        let entry = (follows_colon && token.source != ",").then_some((key, token.value));
        depth += i32::from(token.kind == TokenKind::Open) - i32::from(token.kind == TokenKind::Close);
        key = if is_value { key } else { token.value };
        entry
    })
}

/// The keys of all the attributes in the file, as headings, on the line of the first.
pub(super) fn keys<'a>(table: &Table<'a>) -> TableRow<'a> {
    let mut keys = TableRow { fields: vec!["from".into(), "to".into()], ..TableRow::default() };
    let rows = table.text.contains('{').then(|| table.rows()).into_iter().flatten();
    for (key, _) in rows.flat_map(|row| entries(&row)) {
        if keys.fields.len() < MOST_KEYS && !keys.fields[2..].contains(&key.into()) {
            keys.line = if keys.line.is_empty() { key } else { keys.line };
            keys.fields.push(key.into());
        }
    }
    keys
}

/// A row with its attributes as fields, each under its key.
pub(super) fn spread<'a>(mut row: TableRow<'a>, keys: &TableRow) -> Result<TableRow<'a>, ParseError> {
    if row.attributes.is_none() {
        return Ok(row);
    } else if row.fields.len() != 2 {
        return Err(not_an_edge(&row));
    }
    row.fields.resize(keys.fields.len(), "".into());
    for (key, value) in entries(&row) {
        let too_many =
            || ParseError::about(key, format_args!("is past the limit of {MOST_KEYS} attributes; write fewer"));
        let column = keys.fields[2..].iter().position(|known| known == key).ok_or_else(too_many)?;
        row.fields[2 + column] = value.into();
    }
    Ok(row)
}
