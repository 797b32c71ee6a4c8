//! What the formats written in JSON share.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;

use super::limits::too_deep;
use crate::format::{Content, ParseError, text};

/// The library's own limit.
const MAX_JSON_DEPTH: usize = 127;

/// The text from the line that opens the first object, which may stand below a title.
fn body(text: &str) -> &str {
    let first = text::head(text).take(20).map(after_separators).find(|line| line.starts_with('{'));
    first.map_or(text, |line| &text[text::offset(text, line)..])
}

/// RFC 8142 begins each object of a sequence with the character RS.
fn after_separators(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\x1e')
}

/// Whether the outermost object has one of these keys, before any damage and before the walls of a wall list.
pub(super) fn has_key(text: &str, wanted: &[&str]) -> bool {
    let mut search = KeySearch { wanted, is_found: false };
    // Leaving the object early is an error to the library, so only the search's own answer counts.
    _ = serde_json::Deserializer::from_str(body(text)).deserialize_map(&mut search);
    search.is_found
}

struct KeySearch<'a> {
    wanted: &'a [&'a str],
    is_found: bool,
}

impl<'de> Visitor<'de> for &mut KeySearch<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            self.is_found = self.wanted.contains(&key.as_str());
            if self.is_found || key.eq_ignore_ascii_case("walls") {
                break;
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

/// The objects of a file, one after another. There is at least one. `noun` is what they should be.
pub(super) fn objects<'a, T: Deserialize<'a>>(content: &Content<'a>, noun: &str) -> Result<Vec<T>, ParseError> {
    let json = body(content.text);
    let (mut rest, mut objects) = (json, Vec::new());
    while objects.is_empty() || after_separators(rest).starts_with(['{', ',', '}', ']']) {
        rest = after_separators(rest);
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter();
        let object = stream.next().ok_or_else(|| ParseError::new(format!("it has no {noun}")))?;
        objects.push(object.map_err(|error| explained(rest, noun, &error))?);
        rest = &rest[stream.byte_offset()..];
    }
    content.notes.pass_over_around(content.text, &json[..text::offset(json, rest)]);
    Ok(objects)
}

/// The one object of a file.
pub(super) fn object<'a, T: Deserialize<'a>>(content: &Content<'a>, noun: &str) -> Result<T, ParseError> {
    let several = |_| ParseError::new("it holds several JSON objects; keep one");
    <[T; 1]>::try_from(objects(content, noun)?).map(|[object]| object).map_err(several)
}

fn explained(json: &str, noun: &str, error: &serde_json::Error) -> ParseError {
    let (place, cause) = text::json_error(json, error);
    if cause.contains("recursion limit") {
        return too_deep(place, MAX_JSON_DEPTH);
    }
    let remedy = if error.is_eof() { "check that the file is whole" } else { "correct it, or save it again" };
    ParseError::at(place, format!("this is not {noun} ({cause:.100}); {remedy}"))
}

/// A value as Python's `str` gives it, with a list as the tuple that it was.
pub(super) fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => format!("({})", items.iter().map(plain).collect::<Vec<_>>().join(", ")),
        // pandas turns the id 1 into 1.0.
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        other => other.to_string(),
    }
}
