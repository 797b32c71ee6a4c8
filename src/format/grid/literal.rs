//! Grids copied out of programs: lists of lists, and lists of strings.

use crate::format::text;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

/// What ends a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    Lines,
    /// Each innermost pair of brackets holds one.
    Brackets,
    /// Each pair of these quotes holds one.
    Strings(char),
    /// Each line holds one, after a label and this mark.
    Labelled(char),
}

/// The list that holds the rows, if the text has one, and the part of it to cut.
pub(super) fn find(text: &str) -> Option<(&str, &str, Cut)> {
    let opens_list = |piece: &&str| {
        let rest = text::after(text, piece);
        let begins_line = text[..text::offset(text, piece)].trim_end_matches([' ', '\t']).chars().next_back();
        match rest.trim_start().chars().next() {
            Some('[' | '{' | '(' | '"' | '\'') => true,
            Some('0'..='9') => begins_line.is_none_or(|c| c == '\n') && *piece != "(",
            _ => false,
        }
    };
    let code = text::head(text).take(20).filter(|line| !text::is_comment(line));
    let opening = code.flat_map(|line| line.matches(OPENING).take(8)).find(opens_list)?;
    let list = &text[text::offset(text, opening)..];
    let is_nested = !list[1..].trim_start().starts_with(|c: char| c.is_ascii_digit());
    let list = &list[..=if is_nested { closing(list) } else { list.rfind(CLOSING) }?];
    // A title may have brackets too.
    if !list.contains('\n') && list.len() * 2 < text.trim().len() && list.matches(',').nth(1).is_none() {
        return None;
    }
    let mut groups = Cut::Brackets.rows(list);
    let (first, is_flat) = (groups.next()?, groups.next().is_none());
    let quote = first.trim_start().chars().next().filter(|c| QUOTES.contains(c));
    let is_row = |quote: &char| first.split(*quote).nth(1).is_some_and(|string| string.chars().nth(1).is_some());
    Some(
        quote
            .filter(|quote| is_flat && is_row(quote))
            .map_or((list, list, Cut::Brackets), |quote| (list, first, Cut::Strings(quote))),
    )
}

/// Where the bracket that `list` begins with is closed.
fn closing(list: &str) -> Option<usize> {
    let mut depth = 0;
    list.find(|c| {
        depth += i64::from(OPENING.contains(&c)) - i64::from(CLOSING.contains(&c));
        depth == 0
    })
}

impl Cut {
    pub(super) fn rows(self, body: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Lines => Box::new(text::lines(body).map(unquoted)),
            Self::Brackets => {
                let groups = body.split(OPENING).filter_map(|piece| Some(piece.split_once(CLOSING)?.0));
                Box::new(uncommented(body, groups).map(|group| unquoted(group.trim())))
            }
            Self::Labelled(mark) => {
                Box::new(text::lines(body).map(move |line| line.split_once(mark).map_or(line, |(_, row)| row)))
            }
            Self::Strings(quote) => Box::new(uncommented(body, body.split(quote).skip(1).step_by(2))),
        }
    }

    /// What a program's list holds besides its rows and their punctuation: comments, or a row that has lost a bracket.
    pub(super) fn between_rows(self, body: &str) -> impl Iterator<Item = &str> {
        let is_list = matches!(self, Self::Brackets | Self::Strings(_));
        let rows = is_list.then(|| self.rows(body).chain([&body[body.len()..]])).into_iter().flatten();
        let is_punctuation = |c: char| c.is_whitespace() || "[]{}(),;'\"".contains(c);
        gaps(body, rows).flat_map(|(gap, _)| text::lines(gap)).map(move |line| line.trim_matches(is_punctuation))
    }
}

/// Each row, after the text between it and the row before.
fn gaps<'a>(body: &'a str, rows: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (&'a str, &'a str)> {
    rows.scan(0, move |end, row| {
        let start = text::offset(body, row);
        Some((&body[std::mem::replace(end, start + row.len())..start], row))
    })
}

/// The rows that no `#` or `//` on their line hides from the program.
fn uncommented<'a>(body: &'a str, rows: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let mut is_hidden = false;
    gaps(body, rows).filter_map(move |(gap, row)| {
        let before = gap.rsplit('\n').next().unwrap_or(gap);
        is_hidden = is_hidden && before.len() == gap.len() || before.contains('#') || before.contains("//");
        (!is_hidden).then_some(row)
    })
}

/// A row without the quotes that stand around all of it.
fn unquoted(row: &str) -> &str {
    let trimmed = row.trim().trim_end_matches(',');
    let inside =
        |quote: char| trimmed.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote));
    QUOTES.into_iter().find_map(inside).unwrap_or(row)
}
