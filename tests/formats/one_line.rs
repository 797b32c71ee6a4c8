//! Damage to one line of a valid file gives the same maze, another maze that uses the line, an error or a note.

use std::fs;
use std::mem::discriminant;
use std::sync::LazyLock;

use hedgerow::{Maze, read_maze};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{config, good_files, name};

#[derive(Clone, Debug)]
struct Sample {
    lines: Vec<String>,
    format: Option<String>,
}

impl Sample {
    fn read(&self) -> Option<(Maze, Vec<String>)> {
        read_maze((self.lines.join("\n") + "\n").as_bytes(), self.format.as_deref())
            .map(|opened| (opened.maze, opened.notes))
            .ok()
    }

    /// Whether the maze would be any different, or not open, if this line were blank or gone.
    fn uses(&self, line: usize, maze: &Maze) -> bool {
        let mut without = self.clone();
        without.lines.remove(line);
        without.read().is_none_or(|(other, _)| other != *maze)
    }
}

/// The text files that open alone, in the formats that are made of lines. The others have a grammar, and a parser for it.
static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let sample = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).ok().filter(|text| !text.trim_start().starts_with(['<', '{']))?;
        let format = name(&path).split_once(".as=").and_then(|(_, rest)| Some(rest.split_once('.')?.0.to_owned()));
        let has_grammar =
            [".dot", ".gv", ".json", "dictionaries.py", ".geojsonl"].iter().any(|end| name(&path).ends_with(end));
        Some(Sample { lines: text.lines().map(str::to_owned).collect(), format }).filter(|_| !has_grammar)
    };
    good_files().into_iter().filter_map(sample).filter(|sample| sample.read().is_some()).collect()
});

/// What slips into a line, or takes the place of a piece of it.
const SLIPS: [&str; 24] = [
    "", " ", "\t", ",", ";", "\"", "'", "#", "# ", "%", "//", "[", "]", "{", "-", ".", "x", "O", "7", "inf", "nan",
    "New York", "END", "é",
];

fn is_comment_by_specification(sample: &Sample, line: &str) -> bool {
    let has = |start: &str| sample.lines.iter().any(|line| line.starts_with(start));
    has("hedgerow ") && line.trim_start().starts_with('#') || has("p sp") && line.starts_with('c')
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn no_line_is_dropped_in_silence(
        sample: Index,
        line: Index,
        place in prop_oneof![Just(None), any::<Index>().prop_map(Some), any::<Index>().prop_map(Some)],
        lost in 0..3usize,
        slip in select(&SLIPS[..]),
    ) {
        let whole = sample.get(&SAMPLES);
        let (line, mut damaged) = (line.index(whole.lines.len()), whole.clone());
        let glyphs: Vec<char> = whole.lines[line].chars().collect();
        let (before, after) = glyphs.split_at(place.map_or(0, |place| place.index(glyphs.len() + 1)));
        let text: String = before.iter().copied().chain(slip.chars()).chain(after.iter().copied().skip(lost)).collect();
        let is_erased = text.trim_matches([' ', '\t', ',', ';']).is_empty() || is_comment_by_specification(whole, &text);
        damaged.lines[line] = text;

        let (original, old_notes) = whole.read().unwrap();
        let Some((maze, notes)) = damaged.read() else { return Ok(()) };
        if maze != original && !is_erased && notes.iter().all(|note| old_notes.contains(note)) {
            // The damaged line counts, and so does each line that counted before in a maze of the same kind.
            let is_same_kind = discriminant(maze.world()) == discriminant(original.world());
            for other in (0..whole.lines.len()).filter(|&other| other == line || is_same_kind && whole.uses(other, &original)) {
                let is_data = damaged.lines[other].contains(char::is_alphanumeric) || other == line;
                prop_assert!(!is_data || damaged.uses(other, &maze), "line {} of {:#?}", other + 1, damaged);
            }
        }
    }
}
