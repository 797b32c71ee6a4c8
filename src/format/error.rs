//! Why a file cannot be read.

use std::fmt;

use super::text;
use crate::words;
use crate::world::{EndpointError, SizeError};

/// The most bytes that a file may have.
pub(crate) const MAX_BYTES: u64 = 1 << 30;

/// The sort of trouble that stopped a maze from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The file could not be opened or read to its end.
    Io,
    /// The reading was called off.
    Cancelled,
    /// The bytes are neither a picture nor text in UTF-8 or UTF-16.
    Encoding,
    /// The content, or the format named, is of no known format.
    Unrecognised,
    /// The content could be of several formats, so one must be named.
    Ambiguous,
    /// The content breaks a rule of its format.
    Malformed,
    /// The file or its maze is past the limits.
    TooLarge,
    /// A later version of hedgerow wrote the file.
    Version,
    /// The start or goal is doubled, in a wall or outside the maze.
    Endpoint,
}

/// Why a maze could not be read. Its message names the file, the place, the cause and the remedy.
#[derive(Clone, Debug)]
pub struct ReadError {
    kind: ReadErrorKind,
    file: String,
    /// The line and column.
    place: Option<(usize, usize)>,
    message: String,
    candidates: Vec<&'static str>,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, file: &str, message: impl Into<String>) -> Self {
        Self { kind, file: file.to_owned(), place: None, message: message.into(), candidates: Vec::new() }
    }

    pub(crate) fn too_many_bytes(file: &str) -> Self {
        let message = format!("it is past the limit of {} GiB of input; use a smaller maze", MAX_BYTES >> 30);
        Self::new(ReadErrorKind::TooLarge, file, message)
    }

    pub(super) fn with_candidates(self, candidates: Vec<&'static str>) -> Self {
        Self { candidates, ..self }
    }

    /// The sort of trouble.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line at error, counted from 1, if the trouble has a place.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }

    /// The character of that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|(_, column)| column)
    }

    /// The names of the formats that the content could equally be; empty unless that is the trouble.
    pub(crate) fn candidates(&self) -> &[&'static str] {
        &self.candidates
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.file.is_empty() {
            write!(formatter, "{}: ", words::printable(&self.file))?;
        }
        match self.place {
            Some((line, 1)) => write!(formatter, "line {line}: ")?,
            Some((line, column)) => write!(formatter, "line {line}, column {column}: ")?,
            None => {}
        }
        formatter.write_str(&words::printable(&self.message))
    }
}

impl std::error::Error for ReadError {}

/// A reader's complaint. It points at the text by address, so that no reader has to count lines or columns.
#[derive(Clone, Debug)]
pub(super) struct ParseError {
    kind: ReadErrorKind,
    address: Option<usize>,
    message: String,
}

impl ParseError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { kind: ReadErrorKind::Malformed, address: None, message: message.into() }
    }

    /// `piece` is a slice of the file's text.
    pub(super) fn at(piece: &str, message: impl Into<String>) -> Self {
        Self::new(message).placed(piece)
    }

    /// `"piece" complaint`, pointing at the piece.
    pub(super) fn about(piece: &str, complaint: impl fmt::Display) -> Self {
        Self::at(piece, format!("{} {complaint}", text::quoted(piece)))
    }

    pub(super) fn placed(self, piece: &str) -> Self {
        Self { address: Some(piece.as_ptr().addr()), ..self }
    }

    pub(super) fn of_kind(self, kind: ReadErrorKind) -> Self {
        Self { kind, ..self }
    }

    fn offset_in(&self, text: &str) -> Option<usize> {
        self.address?.checked_sub(text.as_ptr().addr()).filter(|&offset| offset <= text.len())
    }

    pub(super) fn points_into(&self, text: &str) -> bool {
        self.offset_in(text).is_some()
    }

    pub(super) fn in_file(self, file: &str, text: &str) -> ReadError {
        let place = self.offset_in(text).and_then(|offset| text.get(..offset)).map(|before| {
            let column = before.chars().rev().take_while(|&c| c != '\n').count();
            (before.bytes().filter(|&byte| byte == b'\n').count() + 1, column + 1)
        });
        ReadError { place, ..ReadError::new(self.kind, file, self.message) }
    }
}

impl From<SizeError> for ParseError {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::TooLarge { .. } => {
                Self::new(format!("{error}; use a smaller maze")).of_kind(ReadErrorKind::TooLarge)
            }
            _ => Self::new(error.to_string()),
        }
    }
}

impl From<EndpointError> for ParseError {
    fn from(error: EndpointError) -> Self {
        Self::new(error.to_string()).of_kind(ReadErrorKind::Endpoint)
    }
}
