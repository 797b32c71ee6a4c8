//! Why a file cannot be read.

use std::fmt;

use super::{Flag, Reading, text};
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
    /// The content can be read in several ways that give different mazes, so one must be chosen.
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

/// Why a maze could not be read. Its message names the file, the place and the cause, and then each way to read it.
#[derive(Clone, Debug)]
pub struct ReadError {
    kind: ReadErrorKind,
    file: String,
    /// The line and column.
    place: Option<(usize, usize)>,
    message: String,
    remedies: Box<Remedies>,
}

/// All of a complaint that only a command line can act on.
#[derive(Clone, Debug, Default)]
struct Remedies {
    /// A reader's offers, until they have been tried; then those that work.
    readings: Vec<Reading>,
    /// Whether the file can be read in no other way, so that it opens if those that work agree.
    is_complete: bool,
    /// Flags whose values only the user knows.
    advice: Option<&'static str>,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, file: &str, message: impl Into<String>) -> Self {
        Self { kind, file: file.to_owned(), place: None, message: message.into(), remedies: Box::default() }
    }

    pub(crate) fn too_many_bytes(file: &str) -> Self {
        let message = format!("it is past the limit of {} GiB of input; use a smaller maze", MAX_BYTES >> 30);
        Self::new(ReadErrorKind::TooLarge, file, message)
    }

    pub(super) fn with_readings(mut self, readings: Vec<Reading>) -> Self {
        self.remedies.readings = readings;
        self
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

    /// The ways in which the file does open.
    pub(crate) fn readings(&self) -> &[Reading] {
        &self.remedies.readings
    }

    pub(super) fn offers_every_reading(&self) -> bool {
        self.remedies.is_complete
    }

    /// The message without its flags, for the app.
    pub(crate) fn cause(&self) -> String {
        let file = if self.file.is_empty() { String::new() } else { format!("{}: ", words::printable(&self.file)) };
        let place = match self.place {
            Some((line, 1)) => format!("line {line}: "),
            Some((line, column)) => format!("line {line}, column {column}: "),
            None => String::new(),
        };
        format!("{file}{place}{}", words::printable(&self.message))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.cause())?;
        let flags: Vec<String> = self.readings().iter().map(|reading| Flag::typed(&reading.flags)).collect();
        let Some(width) = flags.iter().map(|flags| flags.chars().count()).max() else {
            return self.remedies.advice.map_or(Ok(()), |advice| write!(formatter, "; use {advice}"));
        };
        formatter.write_str(if flags.len() == 1 { "\nIt opens with:" } else { "\nIt opens with one of:" })?;
        for (flags, reading) in flags.iter().zip(self.readings()) {
            write!(formatter, "\n  {flags:width$}  # {}", words::printable(&reading.meaning))?;
        }
        Ok(())
    }
}

impl std::error::Error for ReadError {}

/// A reader's complaint. It points at the text by address, so that no reader has to count lines or columns.
#[derive(Clone, Debug)]
pub(super) struct ParseError {
    kind: ReadErrorKind,
    address: Option<usize>,
    /// It names no flag, since the app shows it too.
    message: String,
    remedies: Box<Remedies>,
}

impl ParseError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { kind: ReadErrorKind::Malformed, address: None, message: message.into(), remedies: Box::default() }
    }

    /// A question whose offers will be all the readings that there are. The file opens if those that work agree.
    pub(super) fn doubt(message: impl Into<String>) -> Self {
        let mut doubt = Self::new(message).of_kind(ReadErrorKind::Ambiguous);
        doubt.remedies.is_complete = true;
        doubt
    }

    /// Adds a reading. It is tried before the user hears of it.
    pub(super) fn offer(mut self, meaning: impl Into<String>, flags: impl Into<Vec<Flag>>) -> Self {
        self.remedies.readings.push(Reading { meaning: meaning.into(), flags: flags.into() });
        self
    }

    pub(super) fn has_offers(&self) -> bool {
        !self.remedies.readings.is_empty()
    }

    /// Advice for the command line, where no reading can be offered.
    pub(super) fn or_use(mut self, flags: &'static str) -> Self {
        self.remedies.advice = Some(flags);
        self
    }

    pub(super) fn kind(&self) -> ReadErrorKind {
        self.kind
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
        ReadError { place, remedies: self.remedies, ..ReadError::new(self.kind, file, self.message) }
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
