//! Finding a road map's names in a line, though they may hold spaces and signs.

use std::collections::HashMap;
use std::ops::Range;

use super::token::{Token, tokens};
use crate::words;
use crate::world::{Graph, Node, Space};

/// A name of more tokens is not looked for.
const LONGEST: usize = 24;
/// On a map of more names, the words beside a list are not each compared with them all.
const MOST_SEARCHED: usize = 2000;
/// What may stand between two names of a list.
const SEPARATORS: &str = ",;>→|-";

pub(in crate::mark) struct NameIndex {
    exact: HashMap<String, Node>,
    /// Each name in small letters; none where two names share that.
    folded: HashMap<String, Option<Node>>,
    /// The most tokens in a name.
    longest: usize,
    are_numbers: bool,
}

impl NameIndex {
    pub(in crate::mark) fn new(graph: &Graph) -> Self {
        let mut index = Self { exact: HashMap::new(), folded: HashMap::new(), longest: 1, are_numbers: true };
        for node in 0..graph.node_count() as Node {
            let name = graph.name(node);
            if name.parse::<i64>().is_err() {
                index.are_numbers = false;
                index.longest = index.longest.max(tokens(&name).len()).min(LONGEST);
                index.folded.entry(name.to_lowercase()).and_modify(|shared| *shared = None).or_insert(Some(node));
            }
            index.exact.insert(name, node);
        }
        index
    }

    pub(super) fn are_numbers(&self) -> bool {
        self.are_numbers
    }

    /// The tokens of each name, the longest that fits; and of whatever stands in a list of names and is not one.
    pub(super) fn find_all(&self, line: &str, tokens: &[Token]) -> Vec<(Range<usize>, Option<Node>)> {
        let (mut found, mut start) = (Vec::<(Range<usize>, Option<Node>)>::new(), 0);
        while start < tokens.len() {
            let mut spans = (start + 1..=tokens.len().min(start + self.longest)).rev().map(|end| start..end);
            let name = spans.find_map(|span| Some((span.clone(), Some(self.node(line, &tokens[span])?))));
            let is_listed =
                || found.last().is_some_and(|(before, _)| tokens[before.end..start].iter().all(Token::is_sign));
            let name = name.filter(|(span, _)| span.len() > 1 || !is_a_star(&tokens[start..]) || is_listed());
            let stray_number =
                || (self.are_numbers && tokens[start].whole().is_some()).then_some((start..start + 1, None));
            if let Some(letters) = self.letters(&tokens[start]).filter(|_| name.is_none()) {
                found.extend(letters.into_iter().map(|node| (start..start + 1, Some(node))));
            }
            let Some((span, node)) = name.or_else(stray_number) else {
                start += 1;
                continue;
            };
            let gap = found.last().map(|(before, _)| before.end..span.start);
            found.extend(gap.and_then(|gap| stranger(tokens, gap)).map(|span| (span, None)));
            start = span.end;
            found.push((span, node));
        }
        if let (Some((first, _)), Some((last, _)), ..=MOST_SEARCHED) = (found.first(), found.last(), self.folded.len())
        {
            let before = self.misspelt_end(line, tokens, (0..first.start).rev().collect());
            let after = self.misspelt_end(line, tokens, (last.end..tokens.len()).collect());
            found.splice(..0, before.map(|span| (span, None)));
            found.extend(after.map(|span| (span, None)));
        }
        found
    }

    /// The words just beyond an end of a list, if they are nearly a name. `outwards` has the tokens that lie there.
    fn misspelt_end(&self, line: &str, tokens: &[Token], outwards: Vec<usize>) -> Option<Range<usize>> {
        let (signs, rest) = outwards.split_at(outwards.iter().position(|&index| !tokens[index].is_sign())?);
        let words = &rest[..rest.iter().take_while(|&&index| tokens[index].is_word()).count()];
        let is_listed = signs.iter().any(|&index| tokens[index].is_sign_in(SEPARATORS));
        let is_key = tokens.get(words.iter().max()? + 1).is_some_and(|next| next.is_sign_in(":="));
        let span = *words.iter().min().filter(|_| is_listed && !is_key)?..words.iter().max()? + 1;
        self.near_miss(&line[tokens[span.start].offset..tokens[span.end - 1].end()]).map(|_| span)
    }

    /// The node whose name is a letter or two from this one.
    pub(in crate::mark) fn near_miss(&self, name: &str) -> Option<Node> {
        let (name, most) = (name.to_lowercase(), if name.len() > 5 { 2 } else { 1 });
        let alike = self.folded.iter().filter(|(known, _)| known.len() > 2 && known.len().abs_diff(name.len()) <= most);
        let rated = alike.filter_map(|(known, node)| Some((misspelt_letters(known, &name), (*node)?)));
        rated.min().filter(|&(distance, _)| distance <= most).map(|(_, node)| node)
    }

    /// A path of one-letter names may be written as one word, such as `SAG`.
    fn letters(&self, token: &Token) -> Option<Vec<Node>> {
        let capitals = token.text.matches(char::is_uppercase).map(|letter| self.exact.get(letter).copied());
        capitals
            .collect::<Option<Vec<_>>>()
            .filter(|nodes| nodes.len() > 1 && nodes.len() == token.text.chars().count())
    }

    fn node(&self, line: &str, tokens: &[Token]) -> Option<Node> {
        let (start, end) = (tokens[0].offset, tokens[tokens.len() - 1].end());
        let is_inside_a_word = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() || c == '_');
        if is_inside_a_word(line[..start].chars().next_back()) || is_inside_a_word(line[end..].chars().next()) {
            return None;
        }
        let text = words::canonical(&line[start..end]);
        let as_number = || self.exact.get(&tokens[0].whole().filter(|_| tokens.len() == 1)?.to_string()).copied();
        self.exact.get(&*text).copied().or_else(as_number).or_else(|| *self.folded.get(&text.to_lowercase())?)
    }
}

/// How many letters lie between the beginning and the end that two names share. Two that are swapped count as one.
fn misspelt_letters(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(|name| name.chars().collect::<Vec<_>>());
    let head = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let tail = one[head..].iter().rev().zip(other[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    match [&one, &other].map(|name| &name[head..name.len() - tail]) {
        [[a, b], [c, d]] if (a, b) == (d, c) => 1,
        [one, other] => one.len().max(other.len()),
    }
}

/// Whether these begin with the algorithm's name or an article, which is not the node A.
fn is_a_star(tokens: &[Token]) -> bool {
    match tokens {
        [a, ..] if !a.is_one_of(&["a"]) => false,
        // As in `A* -> B`, where a program stars its nodes.
        [_, _, dash, head, ..] if dash.text == "-" && head.text == ">" => false,
        [a, star, ..] if star.text == "*" => star.offset == a.end(),
        [_, dash, star, ..] if dash.text == "-" => star.is_one_of(&["star"]),
        [_, next, ..] => next.is_one_of(&["star"]) || next.has_stem(&["path", "route", "solution", "short", "cheap"]),
        _ => false,
    }
}

/// The words in the gap between two names, if the same separator stands on both sides of them.
fn stranger(tokens: &[Token], gap: Range<usize>) -> Option<Range<usize>> {
    let first = gap.clone().find(|&index| tokens[index].is_word())?;
    let last = gap.clone().rfind(|&index| !tokens[index].is_sign())?;
    let signs = |span: Range<usize>| tokens[span].iter().map(|token| token.text).collect::<String>();
    let (before, after) = (signs(gap.start..first), signs(last + 1..gap.end));
    let is_listed = before == after && before.contains(|sign| SEPARATORS.contains(sign));
    // A cost, or the name of a road, may stand between the names too.
    let is_name = !tokens[first..=last].iter().any(|token| token.is_sign_in(":=") || token.whole().is_some());
    (is_listed && is_name).then_some(first..last + 1)
}
