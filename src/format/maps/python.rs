//! Python's literals, of which JSON's are nearly all a part.

use winnow::Parser;
use winnow::ascii::multispace1;
use winnow::combinator::{alt, delimited, opt, preceded, repeat};
use winnow::token::{any, one_of, take_till, take_while};

use super::syntax::{self, Parsed, deeper, expect};
use crate::format::ParseError;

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
}

/// The literal that `text` begins with.
pub(super) fn parse(text: &str) -> Result<Literal<'_>, ParseError> {
    Ok(syntax::parse(text, expect("a value", |input: &mut _| literal(input, 0)))?.0)
}

/// Whether `text` begins a dictionary whose first value is a list or a dictionary. It reads no further than that.
pub(super) fn begins_nested_dictionary(text: &str) -> bool {
    let opening = (blank, alt((one_of(['[', '(', '{']).void(), "set(".void())));
    syntax::parse(text, ('{', |input: &mut _| literal(input, 1), blank, ':', opening)).is_ok()
}

fn blank(input: &mut &str) -> Parsed<()> {
    repeat(0.., alt((multispace1, preceded('#', take_till(0.., '\n'))))).parse_next(input)
}

fn literal<'a>(input: &mut &'a str, depth: usize) -> Parsed<Literal<'a>> {
    let word = take_while(1.., |c: char| c.is_alphanumeric() || "_.+-".contains(c));
    let kind =
        alt((string.map(LiteralKind::Text), |input: &mut _| collection(input, depth), word.map(LiteralKind::Word)));
    let (kind, source) = preceded(blank, kind.with_taken()).parse_next(input)?;
    match kind {
        LiteralKind::Word(function) if input.starts_with('(') => call(input, function, depth),
        kind => Ok(Literal { source, kind }),
    }
}

/// `set([1, 2])`, or `np.float64(2.5)` as NumPy prints a number, stands for its argument.
fn call<'a>(input: &mut &'a str, function: &'a str, depth: usize) -> Parsed<Literal<'a>> {
    let is_wrapper = ["set", "frozenset", "list", "float", "int"].contains(&function) || function.starts_with("np.");
    let depth = deeper(input, depth)?;
    let open = expect("a plain value, and no call", '('.verify(|_| is_wrapper));
    let argument =
        delimited(open, opt(|input: &mut _| literal(input, depth)), expect(")", (blank, ')'))).parse_next(input)?;
    Ok(argument.unwrap_or(Literal { source: function, kind: LiteralKind::List(Vec::new()) }))
}

fn collection<'a>(input: &mut &'a str, depth: usize) -> Parsed<LiteralKind<'a>> {
    let ends = ('['.value((']', "a comma or ]")), '('.value((')', "a comma or )")), '{'.value(('}', "a comma or }")));
    let (close, wanted) = alt(ends).parse_next(input)?;
    let depth = deeper(input, depth)?;
    let (mut items, mut entries) = (Vec::new(), Vec::new());
    while let Some(item) = opt(|input: &mut _| literal(input, depth)).parse_next(input)? {
        let is_key =
            close == '}' && items.is_empty() && (!entries.is_empty() || (blank, ':').parse_peek(*input).is_ok());
        if is_key {
            let value = expect("a value", |input: &mut _| literal(input, depth));
            entries.push((item, preceded(expect("a colon", (blank, ':')), value).parse_next(input)?));
        } else {
            items.push(item);
        }
        if opt((blank, ',')).parse_next(input)?.is_none() {
            break;
        }
    }
    expect(wanted, (blank, close)).parse_next(input)?;
    Ok(if close == '}' && items.is_empty() { LiteralKind::Dictionary(entries) } else { LiteralKind::List(items) })
}

fn string(input: &mut &str) -> Parsed<String> {
    let quote = preceded(opt('u'), one_of(['"', '\''])).parse_next(input)?;
    // JSON escapes a character past U+FFFF as two units of UTF-16.
    let mut units = Vec::new();
    loop {
        units.extend(take_till(0.., [quote, '\\', '\n']).parse_next(input)?.encode_utf16());
        if expect("a closing quote", one_of([quote, '\\'])).parse_next(input)? == quote {
            return Ok(String::from_utf16_lossy(&units));
        }
        let code = expect("an escape such as \\n or \\u00e9", escape).parse_next(input)?;
        match char::from_u32(code) {
            Some(c) => units.extend(&*c.encode_utf16(&mut [0; 2])),
            None => units.push(code as u16),
        }
    }
}

/// The code of the character that follows a backslash.
fn escape(input: &mut &str) -> Parsed<u32> {
    let hex = |digits: usize| {
        take_while(digits, |c: char| c.is_ascii_hexdigit())
            .verify_map(|hex| u32::from_str_radix(hex, 16).ok().filter(|&code| code <= char::MAX.into()))
    };
    let letter = any.verify_map(|c: char| "\\'\"/bfnrt".find(c).map(|index| b"\\'\"/\x08\x0c\n\r\t"[index].into()));
    alt((preceded('x', hex(2)), preceded('u', hex(4)), preceded('U', hex(8)), letter)).parse_next(input)
}
