//! What the formats written in JSON share.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::limits::too_deep;
use crate::format::{Content, ParseError, text};

pub(super) type JsonObject = Map<String, Value>;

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

/// The one object of a file.
pub(super) fn object(content: &Content, noun: &str) -> Result<JsonObject, ParseError> {
    let several = |_| ParseError::new("it holds several JSON objects; keep one");
    <[_; 1]>::try_from(objects(content, noun, None, &mut |_| Ok(()))?).map(|[object]| object).map_err(several)
}

type Take<'a> = &'a mut dyn FnMut(Value) -> Result<(), ParseError>;

/// The objects of a file, one after another, without the list that `key` has. Its items go to `take` one by one, since
/// as a whole they would fill many times the file's size. An object that lacks the key goes there itself.
pub(super) fn objects(
    content: &Content,
    noun: &str,
    key: Option<&str>,
    take: Take,
) -> Result<Vec<JsonObject>, ParseError> {
    let (json, mut stream) = (body(content.text), Stream { key, take, has_list: false, failure: None });
    let (mut rest, mut objects) = (after_separators(json), Vec::new());
    loop {
        let mut reader = serde_json::Deserializer::from_str(rest);
        let object = reader.deserialize_map(&mut stream);
        let object = object.map_err(|error| stream.failure.take().unwrap_or_else(|| explained(rest, noun, &error)))?;
        match key.is_none() || std::mem::take(&mut stream.has_list) {
            true => objects.push(object),
            false => (stream.take)(object.into())?,
        }
        let after = &rest[reader.into_iter::<IgnoredAny>().byte_offset()..];
        rest = after_separators(after);
        if !rest.starts_with(['{', ',', '}', ']']) {
            content.notes.pass_over_around(content.text, &json[..text::offset(json, after)]);
            return Ok(objects);
        }
    }
}

struct Stream<'a, 'b> {
    key: Option<&'a str>,
    take: Take<'b>,
    has_list: bool,
    /// What `take` refused.
    failure: Option<ParseError>,
}

impl<'de> Visitor<'de> for &mut Stream<'_, '_> {
    type Value = JsonObject;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<JsonObject, A::Error> {
        let mut rest = JsonObject::new();
        while let Some(key) = map.next_key::<String>()? {
            if Some(key.as_str()) == self.key {
                map.next_value_seed(Items(self))?;
            } else {
                rest.insert(key, map.next_value()?);
            }
        }
        Ok(rest)
    }
}

/// The list in a `Stream`.
struct Items<'a, 'b, 'c>(&'c mut Stream<'a, 'b>);

impl<'de> Visitor<'de> for Items<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        self.0.has_list = true;
        while let Some(item) = list.next_element()? {
            if let Err(failure) = (self.0.take)(item) {
                self.0.failure = Some(failure);
                return Err(serde::de::Error::custom("refused"));
            }
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Items<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, list: D) -> Result<(), D::Error> {
        list.deserialize_seq(self)
    }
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

/// A value as a message quotes it.
pub(super) fn shown(value: &Value) -> String {
    text::quoted_up_to(&plain(value), 50)
}
