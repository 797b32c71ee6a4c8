//! How often each character occurs in a grid.

use std::collections::BTreeMap;

use super::Separator;
use crate::collections::IndirectSort;

#[derive(Default)]
pub(in crate::format) struct Census(BTreeMap<char, usize>);

impl Census {
    /// Leaves out blanks, and what only separates or quotes the cells.
    pub(super) fn of(rows: &[&str], separator: Separator) -> Self {
        if separator == Separator::Booleans {
            let cells = || rows.iter().flat_map(|row| separator.cells(row));
            let counts = [('0', "0"), ('1', "1")].map(|(c, bit)| (c, cells().filter(|&cell| cell == bit).count()));
            return Self(counts.into_iter().filter(|&(_, count)| count > 0).collect());
        }
        let (mut ascii, mut counts) = ([0; 128], BTreeMap::new());
        for c in rows.iter().flat_map(|row| row.chars()) {
            *ascii.get_mut(c as usize).unwrap_or_else(|| counts.entry(c).or_default()) += 1;
        }
        counts.extend(('\0'..).zip(ascii));
        let is_syntax = |c: char| matches!(separator, Separator::Mark(mark) if c == mark || "\"'".contains(c));
        counts.retain(|&c, &mut count| count > 0 && !c.is_whitespace() && !is_syntax(c));
        Self(counts)
    }

    pub(in crate::format) fn count_of(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.0.iter().filter(|&(&c, _)| wanted(c)).map(|(_, count)| count).sum()
    }

    pub(in crate::format) fn count_in(&self, set: &str) -> usize {
        self.count_of(|c| set.contains(c))
    }

    /// Each character, the commonest first.
    pub(in crate::format) fn most_common(&self) -> impl Iterator<Item = char> {
        let mut glyphs: Vec<char> = self.0.keys().copied().collect();
        glyphs.sort_indirect_by_key(|c| std::cmp::Reverse(self.0[c]));
        glyphs.into_iter()
    }

    pub(in crate::format) fn commonest(&self, set: &str) -> Option<char> {
        set.chars().rev().filter(|c| self.0.contains_key(c)).max_by_key(|c| self.0[c])
    }
}
