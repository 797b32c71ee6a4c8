//! A walk through XML, within the limits.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::limits::{MAX_DEPTH, too_deep, too_large};
use crate::format::{Content, ParseError, text};

/// How far into a file its root may begin.
const PROLOG_BYTES: usize = 1 << 16;

pub(super) enum Item<'a, 'b> {
    Open(&'b Element<'a, 'b>),
    /// Some of an element's text.
    Text(&'b str),
    Close(&'b str),
}

pub(super) struct Element<'a, 'b> {
    /// Without its namespace.
    pub(super) name: &'b str,
    /// Its tag in the file.
    pub(super) place: &'a str,
    attributes: Vec<(&'b str, Cow<'b, str>)>,
}

impl Element<'_, '_> {
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(each, _)| *each == key).map(|(_, value)| value.as_ref())
    }

    pub(super) fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().map(|(key, value)| (*key, value.as_ref()))
    }

    pub(super) fn require(&self, key: &str) -> Result<&str, ParseError> {
        self.get(key)
            .ok_or_else(|| ParseError::at(self.place, format!("this <{}> has no {key}; give it one", self.name)))
    }
}

/// The text from the first tag. A browser puts a sentence above the XML that it shows.
fn body(text: &str) -> &str {
    let first = text::head(text).take(20).find(|line| line.starts_with('<'));
    &text[first.map_or(text.len(), |line| text::offset(text, line))..]
}

/// Whether the outermost element has this name, or the document type says that it has.
pub(super) fn has_root(text: &str, name: &str) -> bool {
    let text = body(text);
    let end = (0..=text.len().min(PROLOG_BYTES)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let mut reader = Reader::from_str(&text[..end]);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => return tag.local_name().into_inner() == name,
            Ok(Event::DocType(doctype)) if doctype.trim_start().starts_with(name) => return true,
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

/// Visits each element and its text, in order. No entity is ever expanded but XML's own five.
pub(super) fn walk<'a>(
    content: &Content<'a>,
    mut visit: impl FnMut(Item<'a, '_>) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let text = body(content.text);
    content.notes.pass_over(&content.text[..text::offset(content.text, text)]);
    let (mut reader, mut depth) = (Reader::from_str(text), 0);
    loop {
        let place = text.get(reader.buffer_position() as usize..).unwrap_or(text);
        match reader.read_event().map_err(|error| malformed(place, error))? {
            Event::Start(_) if depth == MAX_DEPTH => return Err(too_deep(place, MAX_DEPTH)),
            Event::Start(tag) => {
                depth += 1;
                visit(Item::Open(&element(&tag, place)?))?;
            }
            Event::Empty(tag) => {
                visit(Item::Open(&element(&tag, place)?))?;
                visit(Item::Close(tag.local_name().into_inner()))?;
            }
            Event::End(tag) => {
                depth -= 1;
                visit(Item::Close(tag.local_name().into_inner()))?;
            }
            Event::Text(piece) if depth == 0 => content.notes.pass_over(place.get(..piece.len()).unwrap_or_default()),
            Event::Text(piece) => visit(Item::Text(&piece))?,
            Event::CData(piece) => visit(Item::Text(&piece))?,
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                let unknown = |_| {
                    ParseError::at(
                        place,
                        format!(
                            "{} is not one of XML's entities; write the character itself",
                            text::quoted(&reference)
                        ),
                    )
                };
                visit(Item::Text(&escape::unescape(&reference).map_err(unknown)?))?;
            }
            Event::DocType(doctype) if doctype.contains("<!ENTITY") => {
                return Err(too_large("it declares XML entities, of which the limit is none; write their text out")
                    .placed(place));
            }
            Event::Eof if depth > 0 => {
                return Err(ParseError::at(place, "it ends inside an element; check that the file is whole"));
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn element<'a, 'b>(tag: &'b BytesStart, place: &'a str) -> Result<Element<'a, 'b>, ParseError> {
    let mut attributes = Vec::with_capacity(8);
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| malformed(place, error))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| malformed(place, error))?;
        attributes.push((attribute.key.into_inner(), value));
    }
    Ok(Element { name: tag.local_name().into_inner(), place, attributes })
}

fn malformed(place: &str, cause: impl ToString) -> ParseError {
    ParseError::at(
        place,
        format!("the XML is broken here ({:.110}); correct it, or check that the file is whole", cause.to_string()),
    )
}
