//! The text above and below a maze, with the figures in it that change from one maze to the next.

use std::ops::Range;

use super::imitation::{Refusal, line_after};
use crate::world::{Maze, World};

/// Something that a header says of its maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    Width,
    Height,
    /// `end` is 0 for the start and 1 for the goal, and `origin` the number of the first row and column.
    Coordinate {
        end: usize,
        is_column: bool,
        origin: u32,
    },
    Nodes,
    /// How many lines of roads there are, if each road has so many.
    Roads(usize),
    /// The name of the start or of the goal.
    Name(usize),
}

impl Fact {
    fn of(self, maze: &Maze) -> String {
        let (world, ends) = (maze.world(), [maze.start(), maze.goals()[0]]);
        match (self, world.size(), world) {
            (Self::Width, Some(size), _) => size.width().to_string(),
            (Self::Height, Some(size), _) => size.height().to_string(),
            (Self::Coordinate { end, is_column, origin }, Some(size), _) => {
                let (x, y) = size.position(ends[end]);
                (origin + if is_column { x } else { y }).to_string()
            }
            (Self::Roads(each), _, World::Graph(graph)) => (each * graph.edges().len()).to_string(),
            (Self::Name(end), ..) => world.place(ends[end]),
            _ => world.node_count().to_string(),
        }
    }
}

/// The words of the margins that could be facts, in their order.
pub(super) struct Figures<'a> {
    text: &'a str,
    /// The maze itself.
    body: Range<usize>,
    words: Vec<Range<usize>>,
}

/// The text around a maze.
#[derive(Clone, Debug, Default)]
pub(super) struct Margins {
    /// The head and the tail: texts, each with the fact that follows it.
    parts: [Vec<(String, Option<Fact>)>; 2],
}

impl<'a> Figures<'a> {
    pub(super) fn new(text: &'a str, body: Range<usize>, is_name: &dyn Fn(&str) -> bool) -> Self {
        let mut words = Vec::new();
        for margin in [0..body.start, body.end..text.len()] {
            for word in text[margin].split(|sign: char| !sign.is_alphanumeric()) {
                let start = word.as_ptr() as usize - text.as_ptr() as usize;
                let numbers = word.split('x').map(|number| number.parse::<u64>().ok().map(|_| number.len()));
                match numbers.collect::<Option<Vec<usize>>>().as_deref() {
                    // As in `5x8`.
                    Some(&[first, _]) => words.extend([start..start + first, start + first + 1..start + word.len()]),
                    Some([_]) => words.push(start..start + word.len()),
                    _ => words.extend((!word.is_empty() && is_name(word)).then(|| start..start + word.len())),
                }
            }
        }
        Self { text, body, words }
    }

    /// The plans that account for the most words, if those account for all that could change. A plan is the facts in
    /// their order, and `states` says whether a word gives a fact.
    pub(super) fn explain(
        &self,
        plans: &[Vec<Fact>],
        states: &dyn Fn(&str, Fact) -> bool,
    ) -> Result<Vec<Margins>, Refusal> {
        let word = |index: usize| &self.text[self.words[index].clone()];
        let placed = |plan: &Vec<Fact>| {
            let mut rest = 0..self.words.len();
            plan.iter().map(|&fact| Some((rest.find(|&index| states(word(index), fact))?, fact))).collect()
        };
        let mut placings: Vec<Vec<(usize, Fact)>> = plans.iter().filter_map(placed).collect();
        let most = placings.iter().map(Vec::len).max().unwrap_or(0);
        placings.retain(|placing| placing.len() == most);
        // A first line may count the mazes, and a last line of 0 or -1 close the file.
        let is_constant = |index: usize| match self.words[index].start {
            start if start < self.body.start => index == 0 && word(index) == "1",
            start => word(index) == "0" || word(index) == "1" && self.text[..start].ends_with('-'),
        };
        let left_over = |placing: &Vec<(usize, Fact)>| {
            (0..self.words.len()).find(|&index| !is_constant(index) && placing.iter().all(|slot| slot.0 != index))
        };
        if let Some(index) =
            placings.iter().map(left_over).collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max())
        {
            let cause = format!("its {} is neither the maze's size nor its start or goal", word(index));
            return Err(Refusal { line: line_after(&self.text[..self.words[index].start]), cause });
        }
        Ok(placings
            .iter()
            .filter(|placing| left_over(placing).is_none())
            .map(|placing| self.margins(placing))
            .collect())
    }

    fn margins(&self, placing: &[(usize, Fact)]) -> Margins {
        let part = |margin: Range<usize>| {
            let (mut pieces, mut from) = (Vec::new(), margin.start);
            for (word, fact) in placing.iter().map(|&(index, fact)| (&self.words[index], fact)) {
                if margin.contains(&word.start) {
                    pieces.push((self.text[from..word.start].to_owned(), Some(fact)));
                    from = word.end;
                }
            }
            pieces.push((self.text[from..margin.end].to_owned(), None));
            pieces
        };
        Margins { parts: [0..self.body.start, self.body.end..self.text.len()].map(part) }
    }
}

/// Whether a word is what a fact comes to for this maze.
pub(super) fn is_true(word: &str, fact: Fact, maze: &Maze) -> bool {
    fact.of(maze) == word
}

impl Margins {
    /// With no facts.
    pub(super) fn plain(head: &str, tail: &str) -> Self {
        Self { parts: [head, tail].map(|text| vec![(text.to_owned(), None)]) }
    }

    /// Whether there were any, with nothing else, above or below the maze.
    pub(super) fn drop_blank_lines(&mut self) -> bool {
        let mut has_dropped = false;
        for (part, kept) in self.parts.iter_mut().zip([0, 1]) {
            if let [(text, None)] = &mut part[..]
                && text.trim().is_empty()
                && text.matches('\n').count() > kept
            {
                (*text, has_dropped) = ("\n".repeat(kept), true);
            }
        }
        has_dropped
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.parts.iter().flatten().filter_map(|piece| piece.1)
    }

    pub(super) fn around(&self, body: &str, maze: &Maze) -> String {
        let filled =
            |(text, fact): &(String, Option<Fact>)| text.clone() + &fact.map(|it| it.of(maze)).unwrap_or_default();
        let [head, tail] = self.parts.each_ref().map(|part| part.iter().map(filled).collect::<String>());
        head + body + &tail
    }
}
