//! Half of a symmetric matrix, with or without its diagonal: rows that each grow or shrink by one.

use super::cells::{MatrixCells, is_no_road};
use super::labels::{is_text, is_weight};
use crate::format::{Content, ParseError, numbers, text};
use crate::world::{Edge, Names, Node};

pub(super) struct Triangle<'a> {
    /// From the size or the first row to the last.
    used: &'a str,
    rows: Vec<&'a str>,
    is_upper: bool,
    has_diagonal: bool,
    has_names: bool,
}

fn cells(row: &str) -> impl DoubleEndedIterator<Item = &str> {
    let has_decimal_commas = row.contains(';');
    let is_separator = move |c: char| c.is_whitespace() || c == ';' || c == ',' && !has_decimal_commas;
    row.split(is_separator).filter(|cell| !cell.is_empty())
}

impl<'a> Triangle<'a> {
    pub(super) fn find(content: &Content<'a>) -> Option<Self> {
        Self::in_rows(content).or_else(|| Self::wrapped(content.text))
    }

    /// A lower half whose rows run on from line to line. Each ends at its 0, and there is no other.
    fn wrapped(text: &'a str) -> Option<Self> {
        let first = text::head(text).find(|line| cells(line).next() == Some("0"))?;
        let lines = text::filled_lines(&text[text::offset(text, first)..]);
        let mut weights = lines.take_while(|line| cells(line).all(is_weight)).flat_map(cells).peekable();
        let mut rows = Vec::new();
        while let Some(&first) = weights.peek() {
            let are_roads = weights.by_ref().take(rows.len()).all(|cell| cell != "0");
            rows.push(text::span(text, first, weights.next().filter(|&last| are_roads && last == "0")?));
        }
        Self::of(text::span(text, first, rows.get(3).and(rows.last())?), &rows, None)
    }

    fn in_rows(content: &Content<'a>) -> Option<Self> {
        let is_row = |line: &&str| {
            let mut cells = cells(line);
            let first = cells.next().is_some_and(is_weight);
            let mut rest = cells.peekable();
            (first || rest.peek().is_some()) && rest.all(is_weight) && !text::is_comment(line)
        };
        let rows: Vec<&str> = match content.array() {
            Some(grid) => grid.rows().collect(),
            None => {
                let mut lines = text::filled_lines(content.text).skip_while(|line| !is_row(line));
                // Three rows tell a vast grid from a triangle.
                let rows: Vec<&str> = lines.by_ref().take_while(is_row).take(3).collect();
                let lengths: Vec<usize> = rows.iter().map(|row| cells(row).count()).collect();
                lengths.windows(2).any(|pair| pair[0].abs_diff(pair[1]) == 1).then_some(())?;
                let rows = text::filled_lines(&content.text[text::offset(content.text, rows[0])..]);
                rows.clone().skip_while(is_row).all(|line| !is_row(&line)).then(|| rows.take_while(is_row).collect())?
            }
        };
        let used = text::span(content.text, rows.first()?, rows.last()?);
        let size = numbers::whole(rows[0]).and_then(|size| Self::of(used, &rows[1..], Some(size)));
        size.or_else(|| Self::of(used, &rows, None))
    }

    fn of(used: &'a str, rows: &[&'a str], size: Option<u64>) -> Option<Self> {
        let has_names = cells(rows.first()?).next().is_some_and(is_text);
        let weights = |row| cells(row).skip(usize::from(has_names));
        let lengths = || rows.iter().map(|row| weights(row).count());
        let is_upper = lengths().eq((1..=rows.len()).rev());
        let on_diagonal = |row| if is_upper { weights(row).next() } else { cells(row).next_back() };
        let has_diagonal = rows.iter().all(|row| on_diagonal(row).is_some_and(is_no_road));
        let count = (rows.len() + usize::from(!has_diagonal)) as u64;
        let is_triangle = (is_upper || lengths().eq(1..=rows.len())) && count > 2 && (has_diagonal || !has_names);
        (is_triangle && size.is_none_or(|size| size == count)).then(|| Self {
            used,
            rows: rows.to_vec(),
            is_upper,
            has_diagonal,
            has_names,
        })
    }

    pub(super) fn read(&self, content: &Content) -> Result<(Names, Vec<Edge>), ParseError> {
        match content.array() {
            Some(grid) => grid.check(content)?,
            None => content.notes.pass_over_around(content.text, self.used),
        }
        let (mut found, gap) = (MatrixCells::new(self.used.contains(';'), content), Node::from(!self.has_diagonal));
        for (index, row) in (0..).zip(&self.rows) {
            let (from, first) = if self.is_upper { (index, index + gap) } else { (index + gap, 0) };
            for (to, cell) in (first..).zip(cells(row).skip(usize::from(self.has_names))) {
                found.add(cell, cell, from, to)?;
            }
        }
        let one_way = content.options.directed;
        let edges = found.finish(content)?.into_iter().map(|edge| Edge { one_way, ..edge }).collect();
        let names = self.rows.iter().filter_map(|row| cells(row).next()).map(str::to_owned);
        let numbered = Names::Numbered { first: 0, count: self.rows.len() as u32 + gap };
        let names: Vec<String> = names.take_while(|_| self.has_names).collect();
        if let Some(index) = (0..names.len()).find(|&index| names[..index].contains(&names[index])) {
            return Err(ParseError::at(self.rows[index], "this node has a second row; keep one"));
        }
        Ok((if self.has_names { Names::Listed(names) } else { numbered }, edges))
    }
}
