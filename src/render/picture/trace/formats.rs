//! The table of steps as text, Markdown, CSV and LaTeX.

use color_eyre::Result;
use unicode_width::UnicodeWidthStr;

use super::latex;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TraceFormat {
    Table,
    Markdown,
    Csv,
    Latex,
}

/// A row's cells. The node is the second of `fixed`, and the rest of those are figures.
pub(super) struct TraceCells {
    pub(super) fixed: Vec<String>,
    /// The frontier and the explored set.
    pub(super) lists: [Vec<String>; 2],
}

const NODE: usize = 1;

impl TraceCells {
    fn joined(&self) -> impl Iterator<Item = String> {
        self.fixed.iter().cloned().chain(self.lists.iter().map(|list| list.join(", ")))
    }

    /// As one row, or as several if its lists are long, since a page can break only between rows.
    fn in_parts(&self) -> Vec<Vec<String>> {
        const LONGEST_PART: usize = 240;
        let lists = self.lists.each_ref().map(|list| wrapped(list, LONGEST_PART));
        let part = |index: usize| {
            let fixed = self.fixed.iter().map(|cell| if index == 0 { cell.clone() } else { String::new() });
            fixed.chain(lists.iter().map(|list| list.get(index).cloned().unwrap_or_default())).collect()
        };
        (0..lists[0].len().max(lists[1].len())).map(part).collect()
    }
}

impl TraceFormat {
    pub(crate) const ALL: [Self; 4] = [Self::Table, Self::Markdown, Self::Csv, Self::Latex];

    pub(crate) fn name(self) -> &'static str {
        ["table", "markdown", "csv", "latex"][self as usize]
    }

    /// What a table in this format needs of the program that shows it.
    pub(crate) fn caveat(self, table: &str) -> Option<String> {
        let letter = table.chars().find(|&letter| self == Self::Latex && !latex::is_built_in(letter))?;
        Some(format!("for letters such as {letter}, compile with lualatex and a font that has them"))
    }

    /// The first row is the heading. `columns` is the width of a table.
    pub(super) fn write(self, rows: &[TraceCells], columns: usize) -> Result<String> {
        Ok(match self {
            Self::Table => table(rows, columns),
            Self::Markdown => markdown(rows),
            Self::Csv => csv(rows)?,
            Self::Latex => latex::table(&rows.iter().flat_map(TraceCells::in_parts).collect::<Vec<_>>(), NODE),
        })
    }
}

/// Lists go on over further lines, so that the table fits the terminal.
fn table(rows: &[TraceCells], columns: usize) -> String {
    const GAP: usize = 2;
    const NARROWEST_LIST: usize = 14;
    // One vast name must not widen every row.
    const WIDEST_CELL: usize = 40;
    let widest = |width: &dyn Fn(&TraceCells) -> usize| rows.iter().map(width).max().unwrap_or(0);
    let widths: Vec<usize> =
        (0..rows[0].fixed.len()).map(|column| widest(&|row| row.fixed[column].width()).min(WIDEST_CELL)).collect();
    let used = widths.iter().map(|width| width + GAP).sum::<usize>();
    let room = columns.saturating_sub(used + GAP).max(2 * NARROWEST_LIST);
    let frontier_width = widest(&|row| row.lists[0].join(", ").width()).min(room * 11 / 20);
    let pad = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));

    let mut text = String::new();
    for row in rows {
        let (frontier, explored) =
            (wrapped(&row.lists[0], frontier_width), wrapped(&row.lists[1], room - frontier_width));
        for index in 0..frontier.len().max(explored.len()) {
            let mut line = String::new();
            for (column, (cell, &width)) in row.fixed.iter().zip(&widths).enumerate() {
                let cell = if index == 0 { cell } else { "" };
                line += &if column == NODE {
                    format!("{cell}{}  ", pad(cell, width))
                } else {
                    format!("{}{cell}  ", pad(cell, width))
                };
            }
            let [left, right] = [&frontier, &explored].map(|lines| lines.get(index).map_or("", String::as_str));
            text += format!("{line}{left}{}  {right}", pad(left, frontier_width)).trim_end();
            text.push('\n');
        }
    }
    text
}

/// At least one line. No item is split.
fn wrapped(items: &[String], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = vec![String::new()];
    for (index, item) in items.iter().enumerate() {
        let item = if index + 1 < items.len() { format!("{item},") } else { item.clone() };
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = item,
            Some(line) if line.width() + 1 + item.width() <= width => *line += &format!(" {item}"),
            _ => lines.push(item),
        }
    }
    lines
}

fn is_figure(column: usize, row: &TraceCells) -> bool {
    column != NODE && column < row.fixed.len()
}

fn markdown(rows: &[TraceCells]) -> String {
    let escape = |c: char| if "\\`*_[]<>|&~$!".contains(c) { format!("\\{c}") } else { c.to_string() };
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let mut lines: Vec<String> =
        rows.iter().map(|row| line(row.joined().map(|cell| cell.chars().map(escape).collect()).collect())).collect();
    let rule =
        (0..rows[0].joined().count()).map(|column| if is_figure(column, &rows[0]) { "---:" } else { "---" }.to_owned());
    lines.insert(1, line(rule.collect()));
    lines.concat()
}

fn csv(rows: &[TraceCells]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row.joined().map(words::spreadsheet_text)))?;
    Ok(String::from_utf8(writer.into_inner()?)?)
}
