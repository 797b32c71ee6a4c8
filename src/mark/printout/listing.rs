//! Every sequence of places or moves in a printout that could be its path.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::line::{LineReader, PrintedLine};
use super::mention::{Mention, Notation};
use super::topic::LineTopic;

/// How much there is to say that a sequence is the answer, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::mark) enum Evidence {
    /// It is called something else, or is a place or two in a sentence.
    Doubtful,
    /// It is too short to tell from other output.
    Slight,
    /// It was pieced together from among other words.
    Scattered,
    Drawn,
    Listed,
    /// It is called the path.
    Labelled,
}

pub(in crate::mark) struct Listing<'a> {
    /// Not empty, and all in one notation.
    pub(in crate::mark) mentions: Vec<Mention<'a>>,
    /// Counted from 1.
    pub(in crate::mark) lines: RangeInclusive<usize>,
    pub(in crate::mark) evidence: Evidence,
}

/// What is kept of a line that mentions something.
struct LineSummary<'a> {
    whole: Listing<'a>,
    phrases: Vec<Listing<'a>>,
    topic: Option<LineTopic>,
    form: u64,
    is_bare: bool,
    /// Whether only blank lines part it from the entry before.
    follows: bool,
}

/// Leaves out the lines that `is_skipped` picks by their number.
pub(in crate::mark) fn listings<'a>(
    text: &'a str,
    notation: Notation,
    is_skipped: impl Fn(usize) -> bool,
) -> Vec<Listing<'a>> {
    let (mut reader, mut entries, mut follows) = (LineReader::new(notation), Vec::new(), false);
    for (text, lines) in logical_lines(text).filter(|(text, _)| !text.trim().is_empty()) {
        let line = reader.read(text).filter(|_| !is_skipped(*lines.start()));
        entries.extend(line.as_ref().map(|line| LineSummary::new(line, lines, notation, follows)));
        follows = line.is_some();
    }
    let mut found = Vec::new();
    let same_form = |above: &LineSummary, below: &LineSummary| below.follows && above.form == below.form;
    for block in entries.chunk_by_mut(same_form).filter(|block| block.len() > 1) {
        found.extend(columns(block, notation));
    }
    found.extend(wrapped(&entries, notation));
    found.extend(scattered(&entries));
    found.extend(entries.into_iter().flat_map(|entry| entry.phrases));
    found.iter_mut().filter(|listing| are_legs(&listing.mentions)).for_each(|listing| listing.mentions.dedup());
    found
}

/// Lines with their numbers. A list that a pretty-printer has spread over several is one.
fn logical_lines(text: &str) -> impl Iterator<Item = (&str, RangeInclusive<usize>)> {
    let (mut lines, mut offset) = (text.split_inclusive('\n').zip(1..).peekable(), 0);
    std::iter::from_fn(move || {
        let (start, first, mut depth) = (offset, lines.peek()?.1, 0);
        loop {
            let (line, number) = lines.next()?;
            offset += line.len();
            depth += line.matches(['(', '[', '{']).count() as i64 - line.matches([')', ']', '}']).count() as i64;
            let is_left_open = line.trim_end().ends_with(['(', '[', '{', ',']);
            let goes_on = |(next, _): &(&str, usize)| is_left_open || next.starts_with([' ', '\t', ')', ']', '}']);
            if depth <= 0 || !lines.peek().is_some_and(goes_on) {
                return Some((&text[start..offset], first..=number));
            }
        }
    })
}

impl<'a> LineSummary<'a> {
    fn new(line: &PrintedLine<'a>, lines: RangeInclusive<usize>, notation: Notation, follows: bool) -> Self {
        let (mentions, is_bare): (Vec<_>, _) = (line.mentions().collect(), line.is_bare());
        let listing = |mentions: &[Mention<'a>], evidence| Listing {
            mentions: mentions.to_vec(),
            lines: lines.clone(),
            evidence,
        };
        let mut phrases = Vec::new();
        for phrase in line.phrases(notation) {
            let is_all = phrase.span.len() == mentions.len();
            let is_field = is_all && line.is_field() && phrase.topic == Some(LineTopic::Path);
            let evidence = match evidence(phrase.span.len(), phrase.topic, notation) {
                _ if line.names_ends(&phrase) && line.is_an_order() => Evidence::Slight,
                _ if line.names_ends(&phrase) => Evidence::Doubtful,
                Evidence::Slight if is_field && (!notation.is_numeric() || mentions.len() == 2) => Evidence::Labelled,
                Evidence::Slight if !is_bare && phrase.topic.is_none() => Evidence::Doubtful,
                evidence => evidence,
            };
            phrases.push(listing(&mentions[phrase.span], evidence));
        }
        if mentions.len() > 2 && line.is_dictionary() {
            // A path that was traced from the goal has its last leg first.
            let reversed: Vec<_> = mentions.rchunks(2).flatten().copied().collect();
            let legs = [&mentions, &reversed].into_iter().find(|legs| are_legs(legs));
            phrases.extend(legs.map(|legs| listing(legs, scattered_evidence(legs.len(), line.topic()))));
        }
        if phrases.len() > 1 && phrases.iter().all(|phrase| phrase.mentions.len() <= 2) {
            phrases.push(listing(&mentions, scattered_evidence(mentions.len(), line.topic())));
        }
        let (topic, form) = (line.topic(), line.form(0));
        Self { whole: listing(&mentions, Evidence::Doubtful), phrases, topic, form, is_bare, follows }
    }

    fn mentions(&self) -> &[Mention<'a>] {
        &self.whole.mentions
    }
}

fn evidence(count: usize, topic: Option<LineTopic>, notation: Notation) -> Evidence {
    // Two cell numbers are more often one pair.
    let least = if matches!(notation, Notation::Cells) { 3 } else { 2 };
    match topic {
        Some(LineTopic::Expansions | LineTopic::Aside) => Evidence::Doubtful,
        _ if count < least => Evidence::Slight,
        Some(LineTopic::Path) => Evidence::Labelled,
        None => Evidence::Listed,
    }
}

fn scattered_evidence(count: usize, topic: Option<LineTopic>) -> Evidence {
    if count > 2 && topic.is_none_or(|topic| topic == LineTopic::Path) {
        Evidence::Scattered
    } else {
        Evidence::Doubtful
    }
}

/// One listing from several entries. `weigh` is given its length.
fn gather<'e, 'a: 'e>(
    entries: impl IntoIterator<Item = &'e LineSummary<'a>>,
    pick: impl Fn(&'e LineSummary<'a>) -> &'e [Mention<'a>],
    weigh: impl FnOnce(usize) -> Evidence,
) -> Listing<'a> {
    let (mut mentions, mut first, mut last) = (Vec::new(), usize::MAX, 0);
    for entry in entries {
        mentions.extend(pick(entry));
        (first, last) = (first.min(*entry.whole.lines.start()), *entry.whole.lines.end());
    }
    Listing { evidence: weigh(mentions.len()), mentions, lines: first..=last }
}

/// Lines of one form, each with a step of the path, and perhaps its number, its cost or its parent.
fn columns<'a>(block: &mut [LineSummary<'a>], notation: Notation) -> Vec<Listing<'a>> {
    let weigh = |count| evidence(count, block[0].topic, notation);
    let is_leg =
        |two: &[LineSummary]| matches!((two[0].mentions(), two[1].mentions()), ([_, to], [from, _]) if to == from);
    if !matches!(block[0].mentions()[0], Mention::Move(..)) && block.windows(2).all(is_leg) {
        let legs = gather(&*block, LineSummary::mentions, weigh);
        block.iter_mut().for_each(|entry| entry.phrases.clear());
        return vec![legs];
    }
    let widest = block.iter().map(|entry| entry.mentions().len()).max().unwrap_or(0);
    // The numbers of a bare line are a pair or a row of the maze.
    let is_table = matches!(notation, Notation::Cells)
        && block[0].is_bare
        && block.iter().flat_map(|entry| &entry.phrases).any(|phrase| phrase.mentions.len() > 1);
    if widest > 3 || is_table {
        return Vec::new();
    }
    let column = |index: usize| gather(&*block, |entry| entry.mentions().get(index..=index).unwrap_or_default(), weigh);
    (0..widest).map(column).collect()
}

/// A list that goes on over bare lines.
fn wrapped<'a>(entries: &[LineSummary<'a>], notation: Notation) -> Vec<Listing<'a>> {
    let (mut found, mut rest) = (Vec::new(), entries);
    while let [first, others @ ..] = rest {
        let goes_on = |entry: &&LineSummary| {
            let begins_again =
                entry.mentions()[0] == first.mentions()[0] && !matches!(entry.mentions()[0], Mention::Move(..));
            entry.follows && entry.is_bare && !begins_again
        };
        // A number on a line of its own is a count or a cost.
        let is_open = first.phrases.len() == 1
            && match first.mentions().len() {
                1 => first.is_bare && !notation.is_numeric(),
                _ => first.is_bare || first.topic.is_some(),
            };
        let block;
        (block, rest) = rest.split_at(1 + if is_open { others.iter().take_while(goes_on).count() } else { 0 });
        if block.len() > 1 && block.iter().any(|entry| entry.mentions().len() > 2) {
            found.push(gather(block, LineSummary::mentions, |count| evidence(count, first.topic, notation)));
        }
    }
    found
}

/// A place or a move to a line, with other lines between: those of each form, and then all of them.
fn scattered<'a>(entries: &[LineSummary<'a>]) -> Vec<Listing<'a>> {
    let single = || entries.iter().filter(|entry| entry.mentions().len() == 1);
    let (mut groups, mut numbers) = (Vec::<Vec<&LineSummary>>::new(), HashMap::new());
    for entry in single() {
        let number = *numbers.entry(entry.form).or_insert(groups.len());
        groups.resize_with(groups.len().max(number + 1), Vec::new);
        groups[number].push(entry);
    }
    if groups.len() > 1 {
        groups.push(single().filter(|entry| entry.topic.is_none_or(|topic| topic == LineTopic::Path)).collect());
    }
    let listing = |group: Vec<&LineSummary<'a>>| {
        let topic = group[0].topic;
        gather(group, LineSummary::mentions, |count| scattered_evidence(count, topic))
    };
    groups.into_iter().filter(|group| group.len() > 1).map(listing).collect()
}

/// As in `A B, B C, C D`.
fn are_legs(mentions: &[Mention]) -> bool {
    let has_places =
        mentions.len() >= 4 && mentions.len().is_multiple_of(2) && !matches!(mentions[0], Mention::Move(..));
    has_places && mentions[1..].chunks_exact(2).all(|two| two[0] == two[1])
}
