//! The one reader of literals: those of Python, JSON, JavaScript, C, C++ and Java.

mod arrays;
mod tokens;

pub(super) use arrays::{Array, arrays};
pub(crate) use tokens::wrapped_number;
pub(super) use tokens::{Token, TokenKind, Tokens, tokens};

use super::{ParseError, ReadErrorKind, text};

/// How deep brackets may nest.
const MAX_DEPTH: usize = 64;
/// Calls that stand for their argument.
const COLLECTIONS: [&str; 7] = ["set", "frozenset", "list", "tuple", "dict", "array", "np.array"];

#[derive(Clone, Debug)]
pub(super) struct Literal<'a> {
    /// As the file has it.
    pub(super) source: &'a str,
    pub(super) kind: LiteralKind<'a>,
}

#[derive(Clone, Debug)]
pub(super) enum LiteralKind<'a> {
    Text(String),
    /// A number, or a word such as `None`.
    Word(&'a str),
    /// A list, a tuple or a set.
    List(Vec<Literal<'a>>),
    Dictionary(Vec<(Literal<'a>, Literal<'a>)>),
}

impl Literal<'_> {
    /// As Python's `str` gives it, so that a tuple is `(0, 1)`. None for a dictionary.
    pub(super) fn name(&self) -> Option<String> {
        match &self.kind {
            LiteralKind::Text(text) => Some(text.clone()),
            LiteralKind::Word(word) => Some((*word).to_owned()),
            LiteralKind::List(items) => {
                Some(format!("({})", items.iter().map(Self::name).collect::<Option<Vec<_>>>()?.join(", ")))
            }
            LiteralKind::Dictionary(_) => None,
        }
    }

    /// Empty unless it is a list.
    pub(super) fn items(&self) -> &[Self] {
        if let LiteralKind::List(items) = &self.kind { items } else { &[] }
    }

    /// Empty unless it is a dictionary.
    pub(super) fn entries(&self) -> &[(Self, Self)] {
        if let LiteralKind::Dictionary(entries) = &self.kind { entries } else { &[] }
    }
}

/// The literal that `text` begins with.
pub(super) fn parse(text: &str) -> Result<Literal<'_>, ParseError> {
    Parser { text, tokens: tokens(text) }.literal(0)
}

/// Whether `text` begins a dictionary whose first value is a list or a dictionary. It reads no further than that.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(super) fn begins_nested_dictionary(text: &str) -> bool {
    let mut parser = Parser { text, tokens: tokens(text) };
    let is_nested = |token: Token| token.kind == TokenKind::Open || COLLECTIONS.contains(&token.source);
    parser.take("{").is_some()
        && parser.literal(1).is_ok()
        && parser.take(":").is_some()
        && parser.tokens.next().is_some_and(is_nested)
}

/// The text from each `{` of a program that is in no string or comment, and stands first on its line, is assigned or
/// is an argument.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(super) fn braces(text: &str) -> impl Iterator<Item = &str> {
    let mut previous = &text[..0];
    tokens(text).filter_map(move |token| {
        let before = std::mem::replace(&mut previous, token.source);
        let begins_line = || text::span(text, before, token.source).contains('\n');
        let is_value = token.source == "{" && (["", "=", "(", ",", "return"].contains(&before) || begins_line());
        is_value.then(|| &text[text::offset(text, token.source)..])
    })
}

/// The truth that a word stands for.
pub(super) fn boolean(word: &str) -> Option<bool> {
    ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth)).map(|truth| truth == 1)
}

struct Parser<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
}

impl<'a> Parser<'a> {
    fn take(&mut self, sign: &str) -> Option<&'a str> {
        let mut ahead = self.tokens.clone();
        let token = ahead.next().filter(|token| token.source == sign)?;
        self.tokens = ahead;
        Some(token.source)
    }

    fn unexpected(&self, wanted: &str) -> ParseError {
        let Some(token) = self.tokens.clone().next() else {
            let message = format!("it ends where {wanted} should follow; check that the file is whole");
            return ParseError::at(self.tokens.rest, message);
        };
        let line = text::lines(&self.text[text::offset(self.text, token.source)..]).next().unwrap_or_default();
        let wanted = if ["'", "\""].contains(&token.source) { "a closing quote" } else { wanted };
        ParseError::about(line, format_args!("is out of place; write {wanted}"))
    }

    fn literal(&mut self, depth: usize) -> Result<Literal<'a>, ParseError> {
        let mut ahead = self.tokens.clone();
        let token = ahead.next().filter(|token| !matches!(token.kind, TokenKind::Close | TokenKind::Sign));
        let Token { kind, source, value } = token.ok_or_else(|| self.unexpected("a value"))?;
        self.tokens = ahead;
        if depth > MAX_DEPTH || depth == MAX_DEPTH && kind == TokenKind::Open {
            let message = format!("it nests past the limit of {MAX_DEPTH} levels; save the map in a flatter form");
            return Err(ParseError::at(source, message).of_kind(ReadErrorKind::TooLarge));
        }
        match kind {
            TokenKind::Open => self.collection(source, depth + 1),
            TokenKind::Text => Ok(Literal { source, kind: LiteralKind::Text(unescaped(value)) }),
            _ if !self.tokens.rest.starts_with('(') => Ok(Literal { source, kind: LiteralKind::Word(value) }),
            _ if !COLLECTIONS.contains(&value) => Err(self.unexpected("a plain value, and no call")),
            _ => {
                let call = self.literal(depth)?;
                Ok(if let [argument] = call.items() { argument.clone() } else { call })
            }
        }
    }

    fn collection(&mut self, open: &'a str, depth: usize) -> Result<Literal<'a>, ParseError> {
        let close = match open {
            "[" => "]",
            "(" => ")",
            _ => "}",
        };
        let (mut items, mut entries, mut may_go_on) = (Vec::new(), Vec::new(), true);
        let last = loop {
            if let Some(last) = self.take(close) {
                break last;
            } else if !may_go_on {
                return Err(self.unexpected(&format!("a comma or {close}")));
            }
            let item = self.literal(depth)?;
            if close == "}" && items.is_empty() && self.take(":").is_some() {
                entries.push((item, self.literal(depth)?));
            } else if entries.is_empty() {
                items.push(item);
            } else {
                return Err(self.unexpected("a colon"));
            }
            may_go_on = self.take(",").is_some();
        };
        let is_dictionary = close == "}" && items.is_empty();
        let kind = if is_dictionary { LiteralKind::Dictionary(entries) } else { LiteralKind::List(items) };
        Ok(Literal { source: text::span(self.text, open, last), kind })
    }
}

/// As in Python, a backslash that begins no escape is itself.
fn unescaped(mut rest: &str) -> String {
    if !rest.contains('\\') {
        return rest.to_owned();
    }
    // JSON escapes a character past U+FFFF as two units of UTF-16.
    let mut units = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let hex = |digits: usize| Some((u32::from_str_radix(escape.get(1..=digits)?, 16).ok()?, digits + 1));
        let found = escape.chars().next().and_then(|letter| match letter {
            'x' => hex(2),
            'u' => hex(4),
            'U' => hex(8),
            _ => "\\'\"/bfnrt".find(letter).map(|index| (b"\\'\"/\x08\x0c\n\r\t"[index].into(), 1)),
        });
        let (code, length) = found.unwrap_or(('\\'.into(), 0));
        match char::from_u32(code) {
            Some(c) => units.extend(&*c.encode_utf16(&mut [0; 2])),
            None => units.push(u16::try_from(code).unwrap_or(0xfffd)),
        }
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units)
}
