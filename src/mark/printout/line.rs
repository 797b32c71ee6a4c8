//! A line of a printout, with the mentions in it and the words around them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::mention::{Mention, Notation, Sighting};
use super::pairs::parts_numbers;
use super::token::{Token, tokens};
use super::topic::LineTopic;

/// What a log calls the numbers that are no node.
const FIGURES: [&str; 11] = ["d", "dist", "distance", "cost", "g", "h", "f", "priority", "depth", "step", "time"];

pub(in crate::mark) struct PrintedLine<'a> {
    tokens: Vec<Token<'a>>,
    sightings: Vec<Sighting<'a>>,
    /// That of the heading above it.
    heading: Option<LineTopic>,
}

/// Mentions that follow one another in a line.
pub(in crate::mark) struct Phrase {
    /// Which of the line's mentions.
    pub(super) span: Range<usize>,
    pub(super) topic: Option<LineTopic>,
}

/// Reads line after line, and remembers the heading that they stand under.
pub(in crate::mark) struct LineReader<'n> {
    notation: Notation<'n>,
    heading: Option<LineTopic>,
}

impl<'n> LineReader<'n> {
    pub(in crate::mark) fn new(notation: Notation<'n>) -> Self {
        Self { notation, heading: None }
    }

    /// None if it mentions nothing.
    pub(in crate::mark) fn read<'a>(&mut self, text: &'a str) -> Option<PrintedLine<'a>> {
        let tokens = tokens(text);
        let sightings = self.notation.sightings(text, &tokens);
        let is_heading = tokens.last().is_some_and(|last| last.is_sign_in(":")) && LineTopic::of(&tokens).is_some();
        if sightings.is_empty() || is_heading {
            self.heading = LineTopic::below(&tokens, self.heading);
            return None;
        }
        let line = PrintedLine { tokens, sightings, heading: self.heading };
        if LineTopic::of(&line.tokens).is_some() {
            self.heading = None;
        }
        Some(line)
    }
}

impl<'a> PrintedLine<'a> {
    pub(in crate::mark) fn mentions(&self) -> impl DoubleEndedIterator<Item = Mention<'a>> + ExactSizeIterator {
        self.sightings.iter().map(|sighting| sighting.mention)
    }

    /// The tokens between a mention and the one before it. One past the last mention gives the rest of the line.
    fn gap(&self, index: usize) -> &[Token<'a>] {
        let start = index.checked_sub(1).map_or(0, |before| self.sightings[before].span.end);
        let end = self.sightings.get(index).map_or(self.tokens.len(), |sighting| sighting.span.start);
        // The letters of `DDR` share one token.
        &self.tokens[start.min(end)..end]
    }

    fn words(&self, gap: usize) -> impl Iterator<Item = &'a str> {
        // In `3,4,under` the word is a part of the place.
        self.gap(gap).iter().filter(|token| token.is_word() && token.text != "under").map(|token| token.text)
    }

    /// Whether it has no words but its mentions.
    pub(super) fn is_bare(&self) -> bool {
        (0..=self.sightings.len()).all(|gap| self.words(gap).next().is_none())
    }

    /// Whether it is a label, a colon and mentions, as in `Path: G`.
    pub(super) fn is_field(&self) -> bool {
        let mut signs = self.gap(0).iter().rev().take_while(|token| token.is_sign());
        signs.any(|sign| sign.is_sign_in(":=")) && self.words(self.sightings.len()).next().is_none()
    }

    /// Whether a phrase only says where a path runs, as in `Solving from S to G`.
    pub(super) fn names_ends(&self, phrase: &Phrase) -> bool {
        let before = self.gap(phrase.span.start).iter().rfind(|token| !token.is_sign_in("([{'\""));
        phrase.span.len() <= 2 && before.is_some_and(|word| word.is_one_of(&["from", "to", "between", "and"]))
    }

    /// Whether it tells of a move, as in `Go from S to G`.
    pub(super) fn is_an_order(&self) -> bool {
        self.gap(0).iter().any(|word| word.is_one_of(&["go", "move", "step", "walk", "drive"]))
    }

    /// What its first mention is about.
    pub(in crate::mark) fn topic(&self) -> Option<LineTopic> {
        LineTopic::of(self.gap(0)).or(self.heading)
    }

    /// Whether it is keys and values, as in `{A: B, B: C}`.
    pub(super) fn is_dictionary(&self) -> bool {
        let has_colon = |gap: usize| self.gap(gap).iter().any(|token| token.text == ":");
        self.sightings.len().is_multiple_of(2) && (1..self.sightings.len()).all(|gap| has_colon(gap) == (gap % 2 == 1))
    }

    /// The same for lines that one statement of a program printed: a hash of the words before the first mention, and
    /// of how many numbers stand before this one.
    pub(super) fn form(&self, mention: usize) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.words(0).for_each(|word| word.hash(&mut hasher));
        let before = &self.tokens[..self.sightings[mention].span.start];
        (self.topic(), before.iter().filter(|token| !token.is_sign() && !token.is_word()).count()).hash(&mut hasher);
        hasher.finish()
    }

    /// As a line of a log: its form, and the place that it takes.
    pub(in crate::mark) fn step(&self, notation: Notation) -> (u64, Mention<'a>) {
        // As in the heap entries `(f, count, (row, column))` and `(f, g, row, column)`.
        let is_entry = matches!(notation, Notation::Pairs { numbered: true })
            && self.sightings.len() > 1
            && self.gap(1).iter().all(|token| token.is_sign_in(",(["));
        let index = if is_entry { 1 } else { self.plainest(notation) };
        (self.form(is_entry.into()), self.sightings[index].mention)
    }

    /// The first mention that is not a cost, the step's number or a part of the time.
    fn plainest(&self, notation: Notation) -> usize {
        // As in `dist=4 node=17`.
        let is_figure = |&index: &usize| {
            let key = self.gap(index).iter().rfind(|token| !token.is_sign_in(":=\"'"));
            notation.is_numeric() && key.is_some_and(|key| key.is_one_of(&FIGURES))
        };
        if let Some(index @ 1..) = (0..self.sightings.len()).find(|index| !is_figure(index)) {
            return index;
        }
        // As in `3: 17`.
        if notation.is_numeric() && self.sightings.len() > 1 && self.gap(1).first().is_some_and(|t| t.is_sign_in(":.)"))
        {
            return 1;
        }
        let is_bracketed = |&index: &usize| self.gap(index).last().is_some_and(|token| token.is_sign_in("(["));
        let is_time = |three: &[Token]| {
            three[0].whole().is_some()
                && three[1].text == ":"
                && three[2].offset == three[1].end()
                && three[2].whole().is_some()
        };
        let after_time = (0..self.sightings.len())
            .find(is_bracketed)
            .filter(|&index| index > 0 && self.tokens.windows(3).any(is_time));
        after_time.unwrap_or(0)
    }

    pub(in crate::mark) fn phrases(&self, notation: Notation) -> Vec<Phrase> {
        let mut phrases = vec![Phrase { span: 0..1, topic: self.topic() }];
        // How many mentions there have been since a bracket closed a list.
        let mut listed = 1;
        for index in 1..self.sightings.len() {
            let brackets = self.gap(index).iter().filter(|token| token.is_sign_in(")]}")).count();
            let closes = brackets > usize::from(matches!(notation, Notation::Pairs { .. }));
            let last = phrases.len() - 1;
            if closes && listed > 2 || self.is_break(index, notation) {
                let is_inherited = phrases[last].span.len() <= 2;
                let topic = LineTopic::of(self.gap(index)).or(phrases[last].topic.filter(|_| is_inherited));
                phrases.push(Phrase { span: index..index + 1, topic });
                listed = 0;
            } else {
                phrases[last].span.end += 1;
            }
            listed = if closes { 1 } else { listed + 1 };
        }
        // As in `Path S -> G: S, A, G`.
        phrases
            .retain(|phrase| phrase.span.len() > 2 || !self.gap(phrase.span.end).iter().take(2).any(|t| t.text == ":"));
        phrases
    }

    /// Words part two mentions, unless they are repeated, as `to` is in `A to B to C`.
    fn is_break(&self, gap: usize, notation: Notation) -> bool {
        if notation.is_numeric() {
            return self.gap(gap).iter().any(|token| parts_numbers(token) && !token.is_one_of(&["to", "then"]));
        }
        let is_repeated = |other: usize| self.words(gap).eq(self.words(other));
        match self.words(gap).next() {
            // A route of one leg: `A to B, 4 km`.
            Some(_) if self.words(gap).eq(["to"]) && self.words(gap - 1).next().is_none() && gap == 1 => false,
            Some(_) => !is_repeated(gap - 1) && !is_repeated(gap + 1),
            None => self.gap(gap).iter().any(|token| token.text == ":") && self.gap(gap).iter().all(Token::is_sign),
        }
    }
}
