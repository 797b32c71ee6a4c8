//! A program as words, strings and signs, without its comments.

/// Calls that stand for the number inside them, as NumPy prints one and Python spells infinity.
const WRAPPERS: [&str; 4] = ["np.", "numpy.", "float(", "int("];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum TokenKind {
    Open,
    Close,
    /// A string, or a character in quotes.
    Text,
    /// A number or a name.
    Word,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Token<'a> {
    pub(in crate::format) kind: TokenKind,
    /// As the file has it.
    pub(in crate::format) source: &'a str,
    /// Without its quotes or its wrapper. Escapes are left as they are.
    pub(in crate::format) value: &'a str,
}

#[derive(Clone)]
pub(in crate::format) struct Tokens<'a> {
    pub(super) rest: &'a str,
}

pub(in crate::format) fn tokens(text: &str) -> Tokens<'_> {
    Tokens { rest: text }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let rest = after_comments(self.rest);
        let first = rest.chars().next()?;
        let single = |kind| (kind, &rest[..first.len_utf8()], first.len_utf8());
        let (kind, value, length) = match first {
            '[' | '{' | '(' => single(TokenKind::Open),
            ']' | '}' | ')' => single(TokenKind::Close),
            ',' => single(TokenKind::Sign),
            _ => match (string(rest), wrapped_number(rest)) {
                (Some((value, length)), _) => (TokenKind::Text, value, length),
                (_, Some((value, length))) => (TokenKind::Word, value, length),
                _ => match word(rest) {
                    "" => single(TokenKind::Sign),
                    word => (TokenKind::Word, word, word.len()),
                },
            },
        };
        self.rest = &rest[length..];
        Some(Token { kind, source: &rest[..length], value })
    }
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.as_bytes() {
            // Java prints a row of tiles as `[#, ., #]`.
            [b'#', b',' | b']', ..] => return text,
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = text.split_once(end).map_or(&text[text.len()..], |(_, rest)| rest);
    }
}

fn word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '.' | '+' | '-')).unwrap_or(text.len())]
}

/// The number in the `np.int64(3)` or `float('inf')` that a text begins with, and the length of the whole call.
pub(crate) fn wrapped_number(text: &str) -> Option<(&str, usize)> {
    WRAPPERS.iter().find(|wrapper| text.starts_with(**wrapper))?;
    let inside = text[word(text).len()..].strip_prefix('(')?.trim_start_matches(['\'', '"']);
    let number = word(inside);
    let rest = inside[number.len()..].trim_start_matches(['\'', '"']).strip_prefix(')')?;
    (!number.is_empty()).then_some((number, text.len() - rest.len()))
}

/// The inside of the string that a text begins with, and its whole length. None if nothing closes it.
fn string(text: &str) -> Option<(&str, usize)> {
    let opened = match text.as_bytes() {
        [b'u' | b'r' | b'b' | b'f', b'"' | b'\'', ..] => &text[1..],
        [b'"' | b'\'' | b'`', ..] => text,
        _ => return None,
    };
    let quote = ["\"\"\"", "'''", "```"].into_iter().find(|quote| opened.starts_with(quote)).unwrap_or(&opened[..1]);
    // A fence of Markdown holds code, not a string.
    if quote == "```" {
        return Some((&opened[..0], text.len() - opened.len() + quote.len()));
    }
    let (inside, spans_lines) = (&opened[quote.len()..], quote.len() > 1 || quote == "`");
    let mut bytes = inside.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'\n' if !spans_lines => return None,
            _ if inside.as_bytes()[index..].starts_with(quote.as_bytes()) => {
                return Some((&inside[..index], text.len() - inside.len() + index + quote.len()));
            }
            _ => {}
        }
    }
    None
}
