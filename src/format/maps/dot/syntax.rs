//! How the grammar says where it stopped, and why.

use winnow::combinator::{cut_err, fail};
use winnow::error::{ContextError, ErrMode};
use winnow::{ModalResult, Parser};

use crate::format::maps::limits::{MAX_DEPTH, too_deep};
use crate::format::{ParseError, text};

/// Why parsing stopped.
#[derive(Clone, Copy, Debug)]
pub(super) enum Problem {
    Expected(&'static str),
    TooDeep,
}

pub(super) type SyntaxError = ErrMode<ContextError<Problem>>;
pub(super) type Parsed<T> = ModalResult<T, ContextError<Problem>>;

/// What `parser` takes must come next, so no other reading is tried.
pub(super) fn expect<'a, T>(
    what: &'static str,
    parser: impl Parser<&'a str, T, SyntaxError>,
) -> impl Parser<&'a str, T, SyntaxError> {
    cut_err(parser).context(Problem::Expected(what))
}

/// The depth inside one more bracket.
pub(super) fn deeper(input: &mut &str, depth: usize) -> Parsed<usize> {
    if depth < MAX_DEPTH { Ok(depth + 1) } else { cut_err(fail).context(Problem::TooDeep).parse_next(input) }
}

/// Parses the beginning of `text`, and gives the rest too.
pub(super) fn parse<'a, T>(
    mut text: &'a str,
    mut parser: impl Parser<&'a str, T, SyntaxError>,
) -> Result<(T, &'a str), ParseError> {
    let failure = match parser.parse_next(&mut text) {
        Ok(value) => return Ok((value, text)),
        Err(failure) => failure.into_inner().unwrap_or_default(),
    };
    let rest = text.trim_start();
    Err(match (failure.context().next().unwrap_or(&Problem::Expected("something else")), text::lines(rest).next()) {
        (Problem::TooDeep, _) => too_deep(rest, MAX_DEPTH),
        (Problem::Expected(what), None | Some("")) => {
            ParseError::at(text, format!("it ends where {what} should follow; check that the file is whole"))
        }
        (Problem::Expected(what), Some(line)) => ParseError::about(line, format_args!("is out of place; write {what}")),
    })
}
