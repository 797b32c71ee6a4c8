//! What `--wall` names: characters such as `+-|`, or whole cells such as `-1` or `29,30`.

use super::{Separator, TextGrid};
use crate::format::{Notes, numbers, text};
use crate::words;

pub(in crate::format) struct NamedWalls<'a> {
    /// Each character or cell.
    names: Vec<&'a str>,
    /// Those of one character.
    pub(in crate::format) glyphs: String,
    numbers: Vec<f64>,
}

impl<'a> NamedWalls<'a> {
    pub(in crate::format) fn new(option: &'a str, grid: &TextGrid<'a>) -> Self {
        let option = super::separator::bit(option);
        let listed: Vec<&str> = option.split([',', ';', ' ']).filter(|name| !name.is_empty()).collect();
        let is_cell = |name: &&str| numbers::is_numeral(name) || grid.has_cell(|cell| cell == *name);
        // Where every cell is one character, `12` names two of them.
        let is_list = grid.separator != Separator::Packed
            && listed.iter().any(|name| name.chars().count() > 1 && is_cell(name))
            && (listed.len() > 1 || option.starts_with('-') || !grid.has_single_cells());
        let names = if is_list { listed } else { text::glyphs(option).map(|(_, glyph)| glyph).collect() };
        let glyphs = names.iter().filter_map(|name| name.parse::<char>().ok()).collect();
        Self { numbers: names.iter().filter_map(|name| numbers::real(name)).collect(), glyphs, names }
    }

    /// Numbers are compared by value, so `0` names `0.0` too.
    pub(in crate::format) fn contains(&self, cell: &str) -> bool {
        match cell.parse::<char>() {
            Ok(glyph) => self.glyphs.contains(glyph),
            Err(_) => {
                let is_named = |number| self.numbers.contains(&number);
                self.names.contains(&cell) || !self.numbers.is_empty() && numbers::real(cell).is_some_and(is_named)
            }
        }
    }

    /// Notes those that the grid does not have.
    pub(in crate::format) fn note_absent(&self, grid: &TextGrid, notes: &Notes) {
        let is_present = |name: &str| {
            let number = numbers::real(name);
            name.trim_matches([' ', ',']).is_empty()
                || grid.has_cell(|cell| {
                    cell == name || number.is_some() && cell.len() > 1 && numbers::real(cell) == number
                })
        };
        let absent: Vec<String> =
            self.names.iter().filter(|name| !is_present(name)).map(|name| text::quoted(name)).collect();
        if !absent.is_empty() {
            notes.add(format!("no tile is {}, which --wall names", words::either(absent)));
        }
    }
}
