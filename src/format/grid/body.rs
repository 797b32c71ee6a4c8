//! Telling a grid's rows from the titles, comments and notes around them.

use super::Separator;
use crate::format::text::is_blank;
use crate::format::{ParseError, markers, numbers, text};

/// Whether some letters in a row spell a word, rather than standing for tiles. Those in `wall` never do.
pub(in crate::format) fn has_words(line: &str, wall: &str) -> bool {
    let is_word = |run: &str| {
        let mut distinct = Vec::new();
        for letter in run.chars().filter(|&c| !"XxOoWw".contains(c) && !wall.contains(c)) {
            if !distinct.contains(&letter) {
                distinct.push(letter);
            }
            if distinct.len() > 2 {
                return true;
            }
        }
        let is_foreign = distinct.iter().any(|&letter| markers::role(letter).is_none());
        let is_capitalised = run.chars().next().is_some_and(char::is_uppercase) && run.ends_with(char::is_lowercase);
        is_foreign && (distinct.len() > 1 || is_capitalised)
    };
    !text::is_bare(line) && line.split(|c| !text::is_letter(c)).any(|run| run.len() > 1 && is_word(run))
}

/// An underline, a code fence, a comment of a kind that no grid begins with, or words.
fn is_prose(line: &str, wall: &str) -> bool {
    let line = line.trim();
    let is_rule = line.chars().all(|c| "=~`\"'─═".contains(c) && !wall.contains(c));
    is_rule
        || line.starts_with("//")
        || line.starts_with("```")
        || has_words(line, wall) && !is_all_numerals(line)
        || is_lettering(line)
        || is_date(line)
}

/// Whether a line has several cells, and its only words are such as `inf`.
fn is_all_numerals(line: &str) -> bool {
    let mut cells = line.split([' ', '\t', ',', ';', '|', '"']).filter(|cell| !cell.is_empty());
    let is_cell = |cell: &str| cell.chars().nth(1).is_none() || numbers::is_numeral(cell) && !cell.contains(['x', ':']);
    cells.clone().nth(1).is_some() && cells.all(is_cell)
}

/// The `A,B,C` that heads a spreadsheet's columns.
pub(super) fn is_lettering(line: &str) -> bool {
    let cells =
        || line.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"'])).filter(|cell| !cell.is_empty());
    cells().nth(2).is_some()
        && cells()
            .zip('A'..='Z')
            .all(|(cell, letter)| cell.parse().is_ok_and(|c: char| c.eq_ignore_ascii_case(&letter)))
}

/// Whether a line with words in it is shaped so like its neighbour that it must be a row with a mistake.
fn resembles(line: &str, row: &str, is_below: bool) -> bool {
    let separator = Separator::of(|| [row].into_iter(), false);
    let cells = |line| separator.cells(str::trim(line));
    let is_marker = |cell: &str| separator != Separator::Packed && ["S", "G", "X"].contains(&cell);
    let plain = cells(line).filter(|cell| !cell.contains(char::is_alphabetic) || is_marker(cell));
    let plain = plain.filter(|cell| !cell.is_empty()).count();
    let count = cells(row).count();
    let ends = |line| (cells(line).next(), cells(line).last());
    let is_alike = plain * 2 + usize::from(is_below) > count || is_varied(row) && ends(line) == ends(row);
    let has_note = separator == Separator::Packed && is_row_and_note(line.trim(), row.trim());
    line.contains(char::is_alphabetic) && (cells(line).count() == count && is_alike || has_note)
}

/// Whether a line is as wide as `row` and ends like it, before a space and some words.
fn is_row_and_note(line: &str, row: &str) -> bool {
    let Some((end, ' ')) = line.char_indices().nth(row.chars().count()) else { return false };
    let tiles = &line[..end];
    end > 2
        && !has_words(tiles, "")
        && (tiles.chars().next(), tiles.chars().last()) == (row.chars().next(), row.chars().last())
}

/// Whether a line is more than one character repeated, as the rule of a banner is.
fn is_varied(line: &str) -> bool {
    let mut glyphs = line.trim().chars();
    glyphs.next().is_some_and(|first| glyphs.any(|c| c != first))
}

/// Lines that are not prose, from the first that is not blank to the last.
#[derive(Clone, Copy)]
struct Stretch<'a> {
    first: &'a str,
    last: &'a str,
    bytes: usize,
    /// How many of its lines are varied.
    varied: usize,
}

/// The longest stretch of rows, and a error if there is another that could as well be part of the maze.
pub(super) fn find<'a>(text: &'a str, wall: &str) -> Option<(&'a str, Option<ParseError>)> {
    let mut stretches = stretches(text, wall);
    let (mut best, mut rival) = (stretches.next()?, None);
    for mut stretch in stretches {
        if stretch.bytes > best.bytes {
            std::mem::swap(&mut stretch, &mut best);
        }
        if stretch.varied > 1
            || stretch.varied == 1 && stretch.first.trim().chars().count() == best.last.trim().chars().count()
        {
            rival = rival.or(Some(stretch));
        }
    }
    let error = rival.and_then(|rival| {
        let upper = if rival.first.as_ptr() < best.first.as_ptr() { rival } else { best };
        let between = text::filled_lines(text::after(text, upper.last)).next()?;
        Some(ParseError::about(
            between,
            "stands between rows of the grid; move it above them, or keep one maze in a file",
        ))
    });
    Some((text::span(text, best.first, best.last), error))
}

fn stretches<'a>(text: &'a str, wall: &str) -> impl Iterator<Item = Stretch<'a>> {
    let mut lines = text::lines(text).peekable();
    // The line that opened a banner or comment, which closes it when it comes again.
    let (mut opener, mut previous) = (None, "");
    std::iter::from_fn(move || {
        let mut stretch: Option<Stretch> = None;
        while let Some(line) = lines.next() {
            let (above, below) = (std::mem::replace(&mut previous, line), lines.peek().copied().unwrap_or_default());
            if is_blank(line) {
                continue;
            }
            let is_like =
                |row: &str, is_below| !is_blank(row) && !is_prose(row, wall) && resembles(line, row, is_below);
            let follows_prose = stretch.is_none() && is_prose(above, wall) && !is_blank(above);
            let is_decoration = follows_prose
                && (opener == Some(line)
                    || line.trim().chars().all(|c| c == '-') && line.len() != below.len()
                    || line.trim() == "#" && above.trim_start().starts_with('#'));
            if is_decoration {
                (opener, previous) = (None, above);
            } else if is_prose(line, wall) && !is_like(above, true) && !is_like(below, false) {
                if let Some(stretch) = stretch {
                    opener = (stretch.varied == 0).then_some(stretch.last);
                    return Some(stretch);
                }
            } else {
                let stretch = stretch.get_or_insert(Stretch { first: line, last: line, bytes: 0, varied: 0 });
                stretch.varied += usize::from(is_varied(line));
                (stretch.last, stretch.bytes) = (line, stretch.bytes + line.len());
            }
        }
        stretch
    })
}

/// A date, which may stand among the titles.
fn is_date(line: &str) -> bool {
    line.len() <= 10 && line.split(['-', '/']).map(|part| numbers::whole(part).is_some()).eq([true; 3])
}

/// The rows among the lines of a body.
pub(super) fn rows<'a>(body: &'a str) -> Vec<&'a str> {
    // Without an outer wall, a blank line may be a row of floor.
    let is_double_spaced = text::is_double_spaced(body) && text::head(body).take(1).all(|row| !row.contains("   "));
    // Tabs that indent every row alike are no part of the grid, whereas spaces may be floor.
    let margin = &body[..body.len() - body.trim_start_matches([' ', '\t']).len()];
    let is_tabbed = body.lines().take(20).any(|line| line.trim().contains('\t'));
    let indent = if is_tabbed { "" } else { margin.trim_end_matches(' ') };
    let unquoted = |row: &'a str| {
        let trimmed = row.trim().trim_end_matches(',');
        let inside = |quote| trimmed.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote));
        ['"', '\''].into_iter().find_map(inside).unwrap_or(row.strip_prefix(indent).unwrap_or(row))
    };
    text::lines(body).step_by(1 + usize::from(is_double_spaced)).map(unquoted).collect()
}

pub(super) fn blank_rows(text: &str, body: &str) -> (usize, usize) {
    let width = text::lines(body).next().map_or(0, |row| row.chars().count());
    let is_row = |line: &&str| line.len() == width && line.bytes().all(|byte| byte == b' ');
    let above = text::lines(&text[..text::offset(text, body)]).rev().skip(1).take_while(is_row).count();
    (above, text::lines(text::after(text, body)).skip(1).take_while(is_row).count())
}
