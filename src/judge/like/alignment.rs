//! Finding where each cell of a maze stands in its file.

use std::collections::BTreeMap;
use std::ops::Range;

use super::imitation::line_after;

/// What parts the fields of a table, of a list or of an array in a program.
const SEPARATORS: &str = ",;[]{}()\"'";
/// How many lines, or fields, may come before the maze.
const MOST_SKIPPED: usize = 400;
const WIDEST_MARGIN: usize = 12;

/// What one place in a file shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Block,
    /// An open cell, with the bits of its cost or its jump.
    Floor(u64),
    /// 0 is the start, and 1 a goal.
    End(usize),
    /// Where thin walls meet.
    Post,
    /// The place of a thin wall.
    Side {
        is_upright: bool,
        is_closed: bool,
    },
}

/// A maze as the rows of parts that its file has.
pub(super) struct Picture {
    pub(super) parts: Vec<Part>,
    pub(super) columns: usize,
}

/// One way in which a text shows a picture.
pub(super) struct Alignment {
    pub(super) signs: BTreeMap<Part, String>,
    /// Between two cells of a row.
    pub(super) gap: String,
    /// Between two rows.
    pub(super) row_break: String,
    /// From the first cell to the last.
    pub(super) body: Range<usize>,
}

/// Each alignment in which a part always has one sign or, if there is none, the line at which the likeliest breaks down.
pub(super) fn find_all(text: &str, picture: &Picture) -> Result<Vec<Alignment>, usize> {
    let (mut found, mut furthest) = (Vec::new(), (0, 0));
    let mut try_cells = |cell: &dyn Fn(usize) -> Range<usize>| match align(text, picture, cell) {
        Ok(alignment) => found.push(alignment),
        Err(count) => furthest = furthest.max((count, cell(count).start)),
    };

    let fields = spans(text, text.split(|sign: char| sign.is_whitespace() || SEPARATORS.contains(sign)));
    let fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
    for window in fields.windows(picture.parts.len()).take(MOST_SKIPPED) {
        try_cells(&|index| window[index].clone());
    }

    // The bounds of each line's characters.
    let bounds = |line: Range<usize>| {
        text[line.clone()].char_indices().map(|(at, _)| line.start + at).chain([line.end]).collect()
    };
    let lines: Vec<Vec<usize>> = spans(text, text.lines()).map(bounds).collect();
    // The width of each pair of columns, and of the two cells in it.
    let pitches: Vec<(usize, [usize; 2])> = match picture.parts[0] {
        Part::Post => (1..=5).map(|width| (1 + width, [1, width])).collect(),
        _ => vec![(2, [1, 1]), (4, [1, 1]), (4, [2, 2])],
    };
    for rows in lines.windows(picture.parts.len() / picture.columns).take(MOST_SKIPPED) {
        for (margin, &(pitch, widths)) in
            (0..=WIDEST_MARGIN).flat_map(|margin| pitches.iter().map(move |it| (margin, it)))
        {
            try_cells(&|index| {
                let (row, x) = (&rows[index / picture.columns], index % picture.columns);
                let first = margin + x / 2 * pitch + x % 2 * if widths[0] == widths[1] { pitch / 2 } else { 1 };
                // An editor may have stripped the spaces at the end.
                let [start, end] = [first, first + widths[x % 2]].map(|bound| row[bound.min(row.len() - 1)]);
                start..end
            });
        }
    }
    if found.is_empty() { Err(line_after(&text[..furthest.1])) } else { Ok(found) }
}

/// Where in a text each of its pieces lies.
pub(super) fn spans<'a>(text: &'a str, pieces: impl Iterator<Item = &'a str>) -> impl Iterator<Item = Range<usize>> {
    pieces.map(move |piece| {
        let start = piece.as_ptr() as usize - text.as_ptr() as usize;
        start..start + piece.len()
    })
}

/// The error is how many cells agree.
fn align(text: &str, picture: &Picture, cell: &dyn Fn(usize) -> Range<usize>) -> Result<Alignment, usize> {
    let mut signs = BTreeMap::<Part, &str>::new();
    for (index, &part) in picture.parts.iter().enumerate() {
        let sign = &text[cell(index)];
        let is_same = |other: &str| other.trim() == sign.trim();
        let known = signs.get(&part).copied();
        let is_taken = || signs.iter().any(|(&other, other_sign)| must_differ(part, other) && is_same(other_sign));
        if known.map_or_else(is_taken, |known| !is_same(known)) {
            return Err(index);
        }
        signs.insert(part, known.filter(|known| known.len() >= sign.len()).unwrap_or(sign));
    }
    let between = |index: usize| text[cell(index - 1).end..cell(index).start].to_owned();
    let is_spacing = |sign: char| sign.is_whitespace() || sign == '|' || SEPARATORS.contains(sign);
    if !(between(1) + &between(picture.columns)).chars().all(is_spacing) {
        return Err(1);
    }
    let signs = signs.into_iter().map(|(part, sign)| (part, if sign.is_empty() { " " } else { sign }.to_owned()));
    // The spaces that align numbers vary, and one will do.
    let gap =
        Some(between(1)).filter(|gap| gap.len() < 2 || gap.contains(|sign| sign != ' ')).unwrap_or_else(|| " ".into());
    let body = cell(0).start..cell(picture.parts.len() - 1).end;
    Ok(Alignment { signs: signs.collect(), gap, row_break: between(picture.columns), body })
}

fn must_differ(one: Part, other: Part) -> bool {
    match (one, other) {
        (Part::Block | Part::Floor(_), Part::Block | Part::Floor(_)) => true,
        (Part::Side { is_upright, .. }, Part::Side { is_upright: other, .. }) => is_upright == other,
        (Part::Block, Part::End(_)) | (Part::End(_), Part::Block) => true,
        _ => false,
    }
}
