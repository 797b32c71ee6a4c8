//! The lines of a log that name the nodes taken.

use std::collections::HashMap;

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
    mentions: usize,
}

impl<'a> Transcript<'a> {
    /// A program may also print what it pushes, and its path. The expansions are told apart by their words.
    pub(super) fn find(text: &'a str, notation: Notation) -> Option<Self> {
        let (mut reader, mut all) = (LineReader::new(notation), HashMap::<u64, LineSeries>::new());
        for (text, number) in text.lines().zip(1..) {
            let Some(line) = reader.read(text) else { continue };
            let new = || LineSeries { topic: line.topic(), steps: Vec::new(), lists: Vec::new(), mentions: 0 };
            let series = all.entry(line.form()).or_insert_with(new);
            series.steps.push((number, line.plainest(notation)));
            series.mentions += line.mentions().len();
            if line.mentions().len() > 2 && series.lists.len() < 2 && line.phrases(notation).len() == 1 {
                series.lists.push((number, line.mentions().collect()));
            }
        }
        let likelihood = |series: &LineSeries| {
            let topic = [Some(LineTopic::Path), Some(LineTopic::Aside), None, Some(LineTopic::Expansions)];
            let is_substantial = series.steps.len() > 1 || !series.lists.is_empty();
            let brevity = std::cmp::Reverse((series.mentions, series.steps[0].0));
            let is_about_steps = series.topic.is_none_or(|topic| topic == LineTopic::Expansions);
            (is_substantial, is_about_steps, series.steps.len(), topic.iter().position(|&t| t == series.topic), brevity)
        };
        let LineSeries { mut steps, lists, .. } = all.into_values().max_by_key(likelihood)?;
        if let [(line, places)] = &lists[..] {
            if steps.len() == 1 {
                return Some(Self { steps: places.iter().map(|&place| (*line, place)).collect(), is_one_line: true });
            }
            // The path, printed at the end.
            steps.pop_if(|last| last.0 == *line);
        }
        Some(Self { steps, is_one_line: false })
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
