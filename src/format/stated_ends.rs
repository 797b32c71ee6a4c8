//! A start and a goal that the text beside a maze states, as `start = (1, 2)` and `Goal: Quay` do.

use super::markers::{Hint, Markers};
use super::{ParseError, numbers, text};
use crate::world::{Graph, World};

const KEYWORDS: [&[&str]; 2] = [
    &["start", "starting", "source", "src", "origin", "entrance", "entry", "begin", "init", "initial"],
    &["goal", "end", "ending", "target", "dest", "destination", "dst", "finish", "exit"],
];
/// What may stand between a keyword and its place.
const FILLERS: [&str; 23] = [
    "at", "is", "x", "y", "r", "c", "row", "col", "column", "pos", "position", "point", "cell", "node", "vertex",
    "city", "state", "location", "new", "int", "make", "pair", "coords",
];

/// Tells the markers of any ends that `aside` states. A program counts from 0, and other text may count from 1.
pub(super) fn heed(aside: &str, text: &str, world: &World, is_program: bool, markers: &mut Markers) {
    let words = words(aside);
    let (statement, hints) = match world {
        World::Graph(graph) => {
            let [start, goal] = KEYWORDS.map(|keywords| node(aside, &words, keywords, graph));
            let Some((statement, _)) = start.or(goal) else { return };
            let places = [start, goal].map(|end| end.map(|(_, name)| name.to_owned()));
            (statement, vec![Hint { meaning: "as it says".into(), places }])
        }
        _ => {
            let [start, goal] = KEYWORDS.map(|keywords| pair(aside, &words, keywords));
            let Some((statement, _)) = start.or(goal) else { return };
            let mut hints = Hint::of_pairs([start, goal].map(|end| end.map(|(_, pair)| pair)), !is_program);
            let labels = self::words(statement);
            let find = |names: &[&str]| labels.iter().position(|label| is_one_of(label, names));
            // A program's x may as well be its first index, and so the row.
            let has_axes = !is_program || statement.contains(['"', ':']);
            let axes = find(&["y"]).zip(find(&["x"])).filter(|_| has_axes);
            if let Some((row, column)) = find(&["row", "r"]).zip(find(&["col", "column", "c"])).or(axes) {
                hints.retain(|hint| hint.meaning.starts_with("row") == (row < column));
            }
            (statement, hints)
        }
    };
    let statement = text::lines(statement).next().unwrap_or(statement);
    let place = text.find(statement).map_or(&text[..0], |offset| &text[offset..]);
    let message = format!("{} seems to give the start or the goal, but not how it counts", text::quoted(statement));
    markers.state(ParseError::at(place, message), hints);
}

/// Runs of letters or of digits, and single signs. `startRow` is two words.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let mut before = first;
        let is_over = |&(_, c): &(usize, char)| {
            let is_hump = std::mem::replace(&mut before, c).is_lowercase() && c.is_uppercase();
            is_hump || !(first.is_alphabetic() && c.is_alphabetic() || first.is_ascii_digit() && c.is_ascii_digit())
        };
        let (word, after) = rest.split_at(rest.char_indices().skip(1).find(is_over).map_or(rest.len(), |(end, _)| end));
        words.push(word);
        rest = after.trim_start();
    }
    words
}

fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

/// The first keyword that two whole numbers follow, with the text from the one to the others.
fn pair<'a>(text: &'a str, words: &[&'a str], keywords: &[&str]) -> Option<(&'a str, [u64; 2])> {
    (0..words.len()).filter(|&index| is_one_of(words[index], keywords)).find_map(|index| {
        let is_sign = |word: &str| "=:([{,;_\"'".contains(word);
        let is_part = |word: &&&str| {
            numbers::whole(word).is_some() || is_sign(word) || is_one_of(word, &FILLERS) || is_one_of(word, keywords)
        };
        // `start[0]` and `(start, 0, 0)` only use it.
        let is_used = text::after(text, words[index]).starts_with(['[', ',']);
        let rest = words[index + 1..].iter().take(20).take_while(is_part).filter(|_| !is_used);
        let mut found = rest.filter_map(|word| Some((*word, numbers::whole(word)?)));
        let ((_, first), (last, second)) = (found.next()?, found.next()?);
        let close = text::after(text, last).get(..1).filter(|close| ")]}".contains(close));
        Some((text::span(text, words[index], close.unwrap_or(last)), [first, second]))
    })
}

/// The first keyword that begins a statement whose value is a node, and that node's name.
fn node<'a>(text: &'a str, words: &[&'a str], keywords: &[&str], graph: &Graph) -> Option<(&'a str, &'a str)> {
    (0..words.len()).filter(|&index| is_one_of(words[index], keywords)).find_map(|index| {
        let line = text::lines(&text[text::offset(text, words[index])..]).next()?;
        let value = match line.split_once([':', '=']) {
            Some((label, value)) => {
                let is_label = |word: &&str| !word.contains(char::is_alphanumeric) || is_one_of(word, &FILLERS);
                self::words(text::after(label, words[index])).iter().all(is_label).then_some(value)?
            }
            None => text::after(line, words[index]).strip_prefix([' ', '\t', ','])?,
        };
        let name = value.split([',', ';', '}', '#']).next()?.trim().trim_matches(['"', '\'']);
        graph.node(name).map(|_| (line, name))
    })
}
