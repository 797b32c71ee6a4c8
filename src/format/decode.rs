//! Bytes as text.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter};

use super::{ParseError, ReadError, ReadErrorKind, foreign};

pub(super) fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, ReadError> {
    // Most binary files show what they are at once, which saves decoding all of a large one.
    let has_nul = |bytes| encoding_rs::UTF_8.decode(bytes).0.contains('\0');
    let binary = || ReadError::new(ReadErrorKind::Encoding, file, foreign::binary(bytes));
    if has_nul(&bytes[..bytes.len().min(1024)]) {
        return Err(binary());
    }
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if memchr(0, text.as_bytes()).is_some() {
        return Err(binary());
    }
    if damaged {
        let place = &text[text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)..];
        let error = ParseError::at(place, "the text is not in UTF-8; save it again with that encoding");
        return Err(error.of_kind(ReadErrorKind::Encoding).in_file(file, &text));
    }
    // Spreadsheets on a Mac can end lines with a carriage return alone, and a careless copy to Windows with two.
    let bytes = text.as_bytes();
    if memchr_iter(b'\r', bytes).any(|at| bytes.get(at + 1).is_some_and(|&next| next != b'\n')) {
        return Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into());
    }
    Ok(text)
}
