//! What the words around some places say that they are.

use super::token::{Token, tokens};

const PATH_STEMS: [&str; 9] =
    ["path", "route", "solution", "answer", "result", "moves", "directions", "actions", "itinerary"];
const OTHER_PATH_STEMS: [&str; 7] = ["explor", "visit", "expan", "traversal", "partial", "expected", "reference"];
const EXPANSION_STEMS: [&str; 11] =
    ["visit", "explor", "expan", "closed", "pop", "dequeu", "current", "order", "process", "travers", "seen"];
const ASIDE_STEMS: [&str; 14] = [
    "frontier", "fringe", "queue", "stack", "heap", "open", "push", "enqueu", "add", "neighb", "success", "wall",
    "obstacle", "skip",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::mark) enum LineTopic {
    Path,
    Expansions,
    /// The frontier, the neighbours, the walls, another path.
    Aside,
}

impl LineTopic {
    /// That of the last word that has one.
    pub(super) fn of(tokens: &[Token]) -> Option<Self> {
        // `Popped from the queue` is not about the queue.
        let source = tokens.iter().rposition(|token| token.is_one_of(&["from", "off"]));
        let is_source = |&index: &usize| {
            Self::of_last(&tokens[..index]) == Some(Self::Expansions) && Self::of_last(tokens) == Some(Self::Aside)
        };
        Self::of_last(&tokens[..source.filter(is_source).unwrap_or(tokens.len())])
    }

    pub(in crate::mark) fn of_text(text: &str) -> Option<Self> {
        Self::of(&tokens(text))
    }

    /// Whether a line says that a path has been found, as `Solution:` does and `Looking for a path in:` does not.
    pub(in crate::mark) fn announces_path(line: &str) -> bool {
        let tokens = tokens(line);
        let is_under_way = |token: &Token| token.is_word() && token.text.ends_with("ing");
        let is_found = Self::of(&tokens) == Some(Self::Path) || tokens.iter().any(|word| word.is_one_of(&["solved"]));
        is_found && !tokens.iter().any(is_under_way)
    }

    fn of_last(tokens: &[Token]) -> Option<Self> {
        // `Explored path` and `expected_path` are not the answer, and `already visited` is no step.
        let follows = |index: usize, stems: &[&str]| {
            tokens[..index].iter().rfind(|token| token.text != "_").is_some_and(|token| token.has_stem(stems))
        };
        tokens.iter().enumerate().rev().find_map(|(index, token)| match token {
            _ if !token.is_word() || token.is_one_of(&["success", "successful", "successfully"]) => None,
            _ if token.has_stem(&PATH_STEMS) => {
                let is_another = follows(index, &OTHER_PATH_STEMS);
                Some(if is_another { Self::Aside } else { Self::Path })
            }
            _ if token.has_stem(&EXPANSION_STEMS) => {
                Some(if follows(index, &["already"]) { Self::Aside } else { Self::Expansions })
            }
            _ => token.has_stem(&ASIDE_STEMS).then_some(Self::Aside),
        })
    }

    /// The topic of the lines below a line that has no places, given that of the lines above it.
    /// `Visited:` is a heading, and `Visited 17 nodes` ends the reach of one.
    pub(super) fn below(tokens: &[Token], above: Option<Self>) -> Option<Self> {
        let words = tokens.iter().filter(|token| token.is_word()).count();
        let is_short = words <= 3 && tokens.iter().all(|token| token.is_word() || token.is_sign());
        match tokens.last() {
            _ if words == 0 => above,
            Some(last) if is_short || last.is_sign_in(":") => Self::of(tokens),
            _ => None,
        }
    }
}
