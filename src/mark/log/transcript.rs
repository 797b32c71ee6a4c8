//! The lines of a log that name the nodes taken.

use std::collections::HashMap;

use crate::collections::IndirectSort;
use crate::mark::printout::{LineReader, LineTopic, Mention, Notation};
use crate::words;

pub(super) struct Transcript<'a> {
    /// Each step's line, counted from 1, and its place. Not empty.
    pub(super) steps: Vec<(usize, Mention<'a>)>,
    /// Whether the steps are one list on one line, and so have no lines of their own.
    pub(super) is_one_line: bool,
}

/// The lines that one statement of the program printed.
struct LineSeries<'a> {
    topic: Option<LineTopic>,
    steps: Vec<(usize, Mention<'a>)>,
    /// The lines that are nothing but a list, with their places.
    lists: Vec<(usize, Vec<Mention<'a>>)>,
    indented: Vec<usize>,
    mentions: usize,
}

impl LineSeries<'_> {
    /// How much its words say that it is the expansions. Neighbours have more lines, so those count only after this.
    fn standing(&self) -> (bool, bool, bool) {
        let (is_substantial, is_named) =
            (self.steps.len() > 1 || !self.lists.is_empty(), self.topic == Some(LineTopic::Expansions));
        (is_substantial, is_named || self.topic.is_none(), is_named && self.lists.is_empty())
    }

    /// Whether it begins before the other and goes on among its lines, as nodes do among their neighbours.
    fn leads(&self, other: &Self) -> bool {
        let span = other.steps[0].0..other.steps[other.steps.len() - 1].0;
        self.steps[0].0 < span.start && self.steps.iter().any(|step| span.contains(&step.0))
    }
}

impl<'a> Transcript<'a> {
    /// A program may also print what it pushes, and its path. The expansions are told apart by their words.
    pub(super) fn find(text: &'a str, notation: Notation) -> Option<Self> {
        let (mut reader, mut all) = (LineReader::new(notation), HashMap::<u64, LineSeries>::new());
        for (text, number) in text.lines().zip(1..) {
            let Some(line) = reader.read(text) else { continue };
            let new = || LineSeries {
                topic: line.topic(),
                steps: Vec::new(),
                lists: Vec::new(),
                indented: Vec::new(),
                mentions: 0,
            };
            let (form, place) = line.step(notation);
            let series = all.entry(form).or_insert_with(new);
            series.steps.push((number, place));
            // Numbers may be only aligned.
            if text.starts_with([' ', '\t']) && !text.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
                series.indented.push(number);
            }
            series.mentions += line.mentions().len();
            if line.mentions().len() > 2 && series.lists.len() < 2 && line.phrases(notation).len() == 1 {
                series.lists.push((number, line.mentions().collect()));
            }
        }
        let likelihood = |series: &LineSeries| {
            let topic = [Some(LineTopic::Path), Some(LineTopic::Aside), None, Some(LineTopic::Expansions)];
            let brevity = std::cmp::Reverse((series.mentions, series.steps[0].0));
            (series.standing(), series.steps.len(), topic.iter().position(|&t| t == series.topic), brevity)
        };
        let mut all: Vec<LineSeries> = all.into_values().collect();
        all.sort_indirect_by_key(likelihood);
        let longest = all.pop()?;
        let is_leader = |series: &LineSeries| {
            series.standing() == longest.standing() && series.lists.is_empty() && series.leads(&longest)
        };
        let LineSeries { mut steps, lists, indented, .. } = all.into_iter().rfind(is_leader).unwrap_or(longest);
        // Neighbours may differ only by their indent. A recursion that indents by depth comes back to the margin at
        // most once, for its result.
        if steps.len() - indented.len() > 2 && indented.first() != Some(&steps[0].0) {
            steps.retain(|step| indented.binary_search(&step.0).is_err());
        }
        if let [(line, places)] = &lists[..] {
            if steps.len() == 1 {
                return Some(Self { steps: places.iter().map(|&place| (*line, place)).collect(), is_one_line: true });
            }
            // The path, printed at the end.
            steps.pop_if(|last| last.0 == *line);
        }
        Some(Self { steps, is_one_line: false })
    }

    /// Whether its first steps are the same in another notation, which then need not be tried on a long log.
    pub(super) fn is_alike_in(&self, text: &'a str, notation: Notation) -> bool {
        self.steps.iter().take(16).all(|&(number, place)| {
            let line = text.lines().nth(number - 1).and_then(|text| LineReader::new(notation).read(text));
            line.is_some_and(|line| line.step(notation).1 == place)
        })
    }

    /// What is called the step at this index: its line or, in one list, its place in that.
    pub(super) fn number(&self, index: usize) -> usize {
        if self.is_one_line { index + 1 } else { self.steps[index].0 }
    }

    /// A note of the lines that are neither blank nor steps.
    pub(super) fn passed_over(&self, text: &str) -> Option<String> {
        let is_step = |line: &usize| self.steps.binary_search_by_key(line, |step| step.0).is_ok();
        let mut others = text.lines().zip(1..).filter(|(text, line)| !text.trim().is_empty() && !is_step(line));
        let (first, line) = others.next()?;
        let first = words::printable(&first.trim().chars().take(40).collect::<String>());
        Some(match others.count() {
            0 => format!("line {line}: \"{first}\" is no step, and was passed over"),
            more => format!(
                "line {line}: \"{first}\" is no step, and was passed over with {} more",
                words::grouped(more as u64)
            ),
        })
    }
}
