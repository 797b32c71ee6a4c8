//! The ways in which a table says that a road is one-way.

use crate::format::{Content, Flag, ParseError, ReadErrorKind, numbers, text};

/// Which way a road may be taken, given the order of its nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum RoadDirection {
    Forward,
    Backward,
    Both,
}

impl RoadDirection {
    /// The ends of a road in the order that it is travelled, and whether it is one-way.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(in crate::format) fn direct<T>(self, first: T, second: T) -> (T, T, bool) {
        if self == Self::Backward { (second, first, true) } else { (first, second, self == Self::Forward) }
    }

    /// That of the arrow between two nodes. A plain dash says nothing.
    pub(super) fn of_link(link: &str) -> Option<Self> {
        match link {
            "-" | "--" => None,
            "<->" => Some(Self::Both),
            "<-" => Some(Self::Backward),
            _ => Some(Self::Forward),
        }
    }
}

/// Asks whether the roads are one-way, unless the user has said.
pub(in crate::format) fn ask(question: ParseError, content: &Content) -> Result<(), ParseError> {
    let question = question.of_kind(ReadErrorKind::Ambiguous).offer("one-way roads", [Flag::Directed]);
    if content.options.has_direction() { Ok(()) } else { Err(question.offer("two-way roads", [Flag::Undirected])) }
}

/// Asks if a line that was passed over says the opposite of what the roads have been read as.
pub(in crate::format) fn heed_aside(are_one_way: bool, content: &Content) -> Result<(), ParseError> {
    // networkx heads a list with the time in GMT, and gives each two-way road once.
    let words: &[&str] = if are_one_way { &["undirected", "bidirectional", "GMT"] } else { &["directed", "digraph"] };
    let says = |line: &&str| {
        line.split(|c: char| !c.is_alphabetic()).any(|word| words.iter().any(|known| word.eq_ignore_ascii_case(known)))
    };
    let aside = content.notes.aside();
    let Some(line) = text::filled_lines(&aside).find(says).filter(|_| !content.notes.is_program.get()) else {
        return Ok(());
    };
    let place = content.text.find(line).map_or(line, |start| &content.text[start..start + line.len()]);
    ask(
        ParseError::about(place, if are_one_way { "suggests two-way roads" } else { "suggests one-way roads" }),
        content,
    )
}

/// Whether a value could be nothing but a direction, so that it shows what a vaguely headed column is.
pub(super) fn is_spelled_out(value: &str) -> bool {
    spelled_out(&value.to_ascii_lowercase()).is_some()
}

fn spelled_out(value: &str) -> Option<RoadDirection> {
    match value {
        "directed" | "oneway" | "one-way" | "one way" | "forward" | "ft" | "->" => Some(RoadDirection::Forward),
        "reverse" | "reversed" | "backward" | "tf" | "<-" => Some(RoadDirection::Backward),
        "undirected" | "twoway" | "two-way" | "two way" | "both" | "bidirectional" | "mutual" | "<->" => {
            Some(RoadDirection::Both)
        }
        _ => None,
    }
}

/// Reads a column that says whether each road is one-way.
pub(in crate::format) struct DirectionColumn {
    /// Whether it is headed `twoway` or the like, so that yes means both ways.
    is_inverted: bool,
    /// With `B` for both, as in OpenStreetMap's shapefiles, `F` is forward and `T` backward.
    pub(super) has_b: bool,
    /// With `FT` or `TF`, as in ArcGIS, `N` is a closed road.
    has_ft: bool,
    /// Whether the user has said that `T` and `F` are true and false.
    pub(super) has_truths: bool,
}

impl DirectionColumn {
    /// `values` is the whole column, since any one of them can change what the others mean.
    pub(in crate::format) fn new(is_inverted: bool, values: impl Iterator<Item = String>) -> Self {
        let mut column = Self { is_inverted, has_b: false, has_ft: false, has_truths: false };
        for value in values.map(|value| value.to_ascii_lowercase()) {
            column.has_b |= value == "b";
            column.has_ft |= value == "ft" || value == "tf";
        }
        column
    }

    /// None for a value that stands for an empty cell.
    pub(in crate::format) fn read(&mut self, field: &str) -> Result<Option<RoadDirection>, ParseError> {
        let (yes, no) = if self.is_inverted {
            (RoadDirection::Both, RoadDirection::Forward)
        } else {
            (RoadDirection::Forward, RoadDirection::Both)
        };
        if matches!(field, "T" | "F") && !self.has_b && !self.has_truths {
            return Err(ParseError::about(field, "could be a truth or a direction; write yes and no, or TF and FT"));
        }
        let value = field.to_ascii_lowercase();
        Ok(Some(match (value.as_str(), numbers::real(field)) {
            ("nan" | "na" | "null" | "none" | "\\n", _) => return Ok(None),
            ("b", _) => RoadDirection::Both,
            ("f", _) if self.has_b => RoadDirection::Forward,
            ("t", _) if self.has_b => RoadDirection::Backward,
            ("true" | "t" | "yes" | "y", _) | (_, Some(1.0)) => yes,
            ("false" | "f" | "no", _) | (_, Some(0.0)) => no,
            ("n", _) if !self.has_ft => no,
            (_, Some(-1.0)) if !self.is_inverted => RoadDirection::Backward,
            _ => spelled_out(&value).ok_or_else(|| {
                ParseError::about(field, "does not say which way the road runs; write yes, no or reverse")
            })?,
        }))
    }
}
