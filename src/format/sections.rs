//! The parts of a text that might each be a maze without the rest: what `--lines` is offered for.

use super::{Content, Flag, LineRange, ParseError, grid, numbers, text};
use crate::collections::IndirectSort;

/// The longest are the likeliest to be the data.
const MOST_SECTIONS: usize = 5;
/// The longest text whose parts are each tried alone.
const MOST_SEARCHED: usize = 8 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Its length.
    Drawn(usize),
    /// How many there are, and whether the second is a name, as in a road and not in a place.
    Fields(usize, bool),
    /// A row of digits, and its length.
    Digits(usize),
}

fn shape(line: &str) -> Shape {
    let is_separator = |c: char| c.is_whitespace() || ",;".contains(c);
    let fields: Vec<&str> = line.split(is_separator).filter(|field| !field.is_empty()).collect();
    let is_drawing = |c: char| !c.is_alphanumeric() && !is_separator(c);
    match fields[..] {
        [digits] if numbers::whole(digits).is_some() => Shape::Digits(digits.len()),
        _ if grid::has_words(line, "") => {
            Shape::Fields(fields.len(), fields.get(1).is_some_and(|&field| is_name(field)))
        }
        [row] => Shape::Drawn(row.len()),
        _ if line.contains(is_drawing) && !line.contains(|c: char| c.is_ascii_digit()) => Shape::Drawn(line.len()),
        _ => Shape::Fields(fields.len(), fields.len() <= 3 && is_name(fields[1])),
    }
}

fn are_alike(above: &Option<Shape>, below: &Option<Shape>) -> bool {
    match (above, below) {
        (Some(Shape::Drawn(_)), Some(Shape::Drawn(_))) => true,
        // A row of digits may hold a marker.
        (Some(Shape::Drawn(a) | Shape::Digits(a)), Some(Shape::Drawn(b) | Shape::Digits(b))) => a == b,
        _ => above == below,
    }
}

fn is_name(field: &str) -> bool {
    field.contains(char::is_alphabetic)
}

pub(super) fn offer(error: ParseError, content: &Content) -> ParseError {
    if content.options.lines.is_some() || content.text.len() > MOST_SEARCHED || content.is_program() {
        return error;
    }
    let offer = |error: ParseError, range| error.offer(format!("only lines {range}"), [Flag::Lines(range)]);
    all(content.text).into_iter().fold(error, offer)
}

/// Each run of several lines of one shape, and each paragraph, in the file's order.
fn all(text: &str) -> Vec<LineRange> {
    let shapes: Vec<Option<Shape>> =
        text::lines(text).map(|line| (!text::is_blank(line)).then(|| shape(line))).collect();
    let filled = shapes.iter().flatten().count();
    let mut sections = Vec::new();
    // Among rows of numbers of every length, as in an adjacency list, a few of one length are only chance.
    let is_of_numbers = |run: &&[Option<Shape>]| matches!(run[0], Some(Shape::Fields(2.., false)));
    let (mut alone, mut in_runs) = (0, 0);
    for run in shapes.chunk_by(are_alike).filter(is_of_numbers) {
        if run.len() == 1 { alone += 1 } else { in_runs += run.len() }
    }
    let splits: &[bool] = if alone > in_runs.max(4) { &[false] } else { &[true, false] };
    for &is_by_shape in splits {
        let mut first = 1;
        for run in shapes.chunk_by(|a, b| if is_by_shape { are_alike(a, b) } else { a.is_some() == b.is_some() }) {
            if run[0].is_some() && (2..filled).contains(&run.len()) && !sections.contains(&(first, run.len())) {
                sections.push((first, run.len()));
            }
            first += run.len();
        }
    }
    sections.sort_indirect_by_key(|&(_, length)| std::cmp::Reverse(length));
    let longest = sections.first().map_or(0, |&(_, length)| length);
    sections.truncate(MOST_SECTIONS);
    sections.retain(|&(_, length)| length * 8 >= longest);
    sections.sort_unstable();
    sections.into_iter().map(|(first, length)| LineRange { first, last: Some(first + length - 1) }).collect()
}
