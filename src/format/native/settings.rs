//! The `name value` lines between the signature and `begin`.

use crate::format::{Notes, ParseError, text};
use crate::words;
use crate::world::{Kind, Size, SizeError};

const NAMES: [&str; 11] =
    ["kind", "cells", "size", "nodes", "globe", "credit", "diagonal", "decimals", "start", "goal", "generator"];

pub(super) struct Settings<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Settings<'a> {
    /// The settings, and the text between `begin` and `end`.
    pub(super) fn split(text: &'a str) -> Result<(Self, &'a str), ParseError> {
        let (mut settings, mut seen) = (Vec::new(), Vec::new());
        let mut lines = text::filled_lines(text).filter(|line| !line.starts_with('#'));
        let cut_short = || ParseError::new("it has no last line \"end\"; check that the file is whole");
        while let Some(line) = lines.next() {
            match text::first_word(line) {
                ("begin", "") => {
                    let end = lines.rfind(|&line| line == "end").ok_or_else(cut_short)?;
                    let body = text::after(text, line);
                    return Ok((Self(settings), &body[..text::offset(body, end)]));
                }
                (name, _) if !NAMES.contains(&name) => {
                    return Err(ParseError::about(
                        name,
                        format_args!("is not a setting; use {}, then begin", words::either(NAMES)),
                    ));
                }
                (name, _) if seen.contains(&name) => return Err(ParseError::about(name, "is set twice; keep one")),
                (name, value) => {
                    seen.extend(Some(name).filter(|&name| name != "goal"));
                    settings.push((name, value));
                }
            }
        }
        Err(ParseError::new("it has no line \"begin\"; check that the file is whole"))
    }

    pub(super) fn all(&self, name: &'static str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |setting| setting.0 == name).map(|setting| setting.1)
    }

    pub(super) fn optional<T>(
        &self,
        name: &'static str,
        wanted: &str,
        parse: impl Fn(&'a str) -> Option<T>,
    ) -> Result<Option<T>, ParseError> {
        let wrong = |value| ParseError::about(value, format_args!("cannot follow {name}; write {wanted}"));
        self.all(name).next().map(|value| parse(value).ok_or_else(|| wrong(value))).transpose()
    }

    pub(super) fn parse<T>(
        &self,
        name: &'static str,
        wanted: &str,
        parse: impl Fn(&'a str) -> Option<T>,
    ) -> Result<T, ParseError> {
        self.optional(name, wanted, parse)?
            .ok_or_else(|| ParseError::new(format!("it has no {name}; add a line \"{name}\" with {wanted}")))
    }

    /// Notes each setting that belongs to another kind of maze.
    pub(super) fn note_unused(&self, kind: Kind, notes: &Notes) {
        let is_unused = |name| match name {
            "cells" => kind != Kind::Shaped,
            "size" => kind == Kind::Graph,
            "nodes" | "globe" | "credit" => kind != Kind::Graph,
            "diagonal" | "decimals" => kind != Kind::Tiles,
            _ => false,
        };
        for &(name, _) in self.0.iter().filter(|setting| is_unused(setting.0)) {
            notes.add_at(name, format!("{name} means nothing to a {}, and is ignored", kind.noun()));
        }
    }

    pub(super) fn size(&self) -> Result<Size, ParseError> {
        let value = self.parse("size", "columns x rows, such as 40x20", Some)?;
        value.parse().map_err(|error: SizeError| ParseError::from(error).placed(value))
    }
}
