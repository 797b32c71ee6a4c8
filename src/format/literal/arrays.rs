//! The arrays of rows in a program. They are found in one pass and kept as text, since one may be vast.

use super::{MAX_DEPTH, Token, TokenKind, boolean, tokens};
use crate::format::{numbers, text};

/// A list of lists, a list of strings, or a string of several lines.
pub(in crate::format) struct Array<'a> {
    /// What it is assigned to; empty if nothing.
    pub(in crate::format) name: &'a str,
    pub(in crate::format) source: &'a str,
    /// Each from its first cell to its last.
    pub(in crate::format) rows: Vec<&'a str>,
    /// How many cells the first row has.
    pub(in crate::format) width: usize,
}

/// What an open bracket has held so far.
#[derive(Default)]
struct Group<'a> {
    name: &'a str,
    open: &'a str,
    /// The first value and the last, and how many there are.
    values: Option<(Token<'a>, &'a str, usize)>,
    /// The values, for as long as each is a string of several characters.
    strings: Vec<&'a str>,
    rows: Vec<&'a str>,
    width: usize,
    /// How many of the values are variables. In a row, one is a slip.
    variables: usize,
    /// Whether it has a key or a statement, which no array has.
    has_statements: bool,
}

impl<'a> Group<'a> {
    fn add(&mut self, token: Token<'a>) {
        let Token { kind, source, value } = token;
        let is_constant = || !value.contains(char::is_lowercase);
        match kind {
            TokenKind::Sign if source == "," => return,
            TokenKind::Sign if ":;=".contains(source) => self.has_statements = true,
            TokenKind::Word => {
                let is_value = numbers::is_numeral(value) || is_constant() || boolean(value).is_some();
                self.variables += usize::from(!is_value);
            }
            _ => {}
        }
        let (_, last, count) = self.values.get_or_insert((token, source, 0));
        if kind == TokenKind::Text && self.strings.len() == *count && value.chars().nth(1).is_some() {
            self.strings.push(value);
        }
        (*last, *count) = (source, *count + 1);
    }

    /// Its cells and how many they are, if it holds nothing else. A lone string has a cell for each character.
    fn as_row(&self, text: &'a str) -> Option<(&'a str, usize)> {
        let (first, last, count) = self.values.filter(|_| !self.has_statements && self.rows.is_empty())?;
        if self.variables * 3 > count {
            return None;
        }
        Some(match self.strings[..] {
            [string] if count == 1 => (string, string.chars().count()),
            _ => (text::span(text, first.source, last), count),
        })
    }

    fn add_row(&mut self, (row, width): (&'a str, usize)) {
        self.width = if self.rows.is_empty() { width } else { self.width };
        self.rows.push(row);
    }

    fn into_run(self) -> Option<Array<'a>> {
        let source = self.open;
        self.into_array(source).filter(|array| array.rows.len() > 1)
    }

    fn into_array(self, source: &'a str) -> Option<Array<'a>> {
        let (rows, width) = match self.strings.first() {
            _ if self.has_statements => return None,
            _ if !self.rows.is_empty() => (self.rows, self.width),
            Some(first) if self.strings.len() > 1 => {
                let width = first.chars().count();
                (self.strings, width)
            }
            _ => return None,
        };
        Some(Array { name: self.name, source, rows, width })
    }
}

/// Every array that is in no string or comment, in the order that they end.
pub(in crate::format) fn arrays(text: &str) -> Vec<Array<'_>> {
    let (mut found, mut open) = (Vec::<Array>::new(), Vec::<Group>::new());
    // Rows that are printed or appended, a line each, with no brackets around them all.
    let mut run = Group::default();
    let (mut word, mut name, mut call, mut last) = ("", "", "", "");
    for token in tokens(text) {
        let previous = std::mem::replace(&mut last, token.source);
        match token.kind {
            TokenKind::Open if open.len() == MAX_DEPTH => return Vec::new(),
            TokenKind::Open => {
                call = if open.is_empty() { word } else { call };
                open.push(Group { name, open: token.source, ..Group::default() });
            }
            TokenKind::Close => {
                let Some(group) = open.pop() else { continue };
                let (source, row) = (text::span(text, group.open, token.source), group.as_row(text));
                let is_call = source.starts_with('(') && group.rows.len() == 1 && !group.has_statements;
                let line = match row {
                    Some(row) => Some(row).filter(|_| is_alone(text, source) && group.strings.len() < 2),
                    None => is_call.then(|| (group.rows[0], group.width)).filter(|_| call.ends_with(".append")),
                };
                match (row, open.last_mut(), line) {
                    (Some(row), Some(outer), _) => outer.add_row(row),
                    // What holds an array or a call is none itself. The `[]` of `new int[]` is neither.
                    (None, Some(outer), _) => outer.has_statements |= group.values.is_some() || !group.rows.is_empty(),
                    (_, None, Some(row)) => {
                        let gap = |run: &Group| {
                            text::after(text::span(text, run.open, source), run.open).matches('\n').count()
                        };
                        if !run.rows.is_empty() && gap(&run) > 2 + source.matches('\n').count() {
                            found.extend(std::mem::take(&mut run).into_run());
                        }
                        run.open = if run.rows.is_empty() { source } else { text::span(text, run.open, source) };
                        run.add_row(row);
                    }
                    _ => {}
                }
                // The names in a row of an array are no array of their own.
                let is_within = |array: &Array| array.source.as_ptr() > source.as_ptr();
                if let Some(array) = group.into_array(source) {
                    while !is_call && found.pop_if(|inner| is_within(inner)).is_some() {}
                    found.extend((!is_call).then_some(array));
                }
            }
            _ => {
                if token.kind == TokenKind::Text && token.value.contains('\n') && previous == "=" {
                    let inside = token.value.trim_start_matches('\\').trim_end();
                    let rows: Vec<&str> = text::lines(inside).skip_while(|row| row.trim().is_empty()).collect();
                    let width = rows.first().map_or(0, |row| row.chars().count());
                    found.extend((width > 0).then_some(Array { name, source: token.source, width, rows }));
                }
                // In `int maze[ROWS][COLUMNS] =`, the capitals are not the name.
                let is_index = open.last().is_some_and(|group| group.open == "[");
                match token.kind {
                    TokenKind::Sign if ":=".contains(token.source) => name = word,
                    TokenKind::Word | TokenKind::Text if !is_index => word = token.value,
                    _ => {}
                }
                open.last_mut().into_iter().for_each(|group| group.add(token));
            }
        }
    }
    found.extend(run.into_run());
    found
}

/// Whether a piece of the text has a line to itself, but for a comma.
fn is_alone(text: &str, piece: &str) -> bool {
    let before = text[..text::offset(text, piece)].trim_end_matches([' ', '\t']);
    let after = text::after(text, piece).trim_start_matches([' ', '\t', '\r', ',']);
    (before.is_empty() || before.ends_with('\n')) && (after.is_empty() || after.starts_with('\n'))
}
