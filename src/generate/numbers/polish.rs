//! Makes a small puzzle better by trial: change one number, and keep the change if the puzzle is no worse.

use super::{highest_number, landings, long_enough};
use crate::generate::site::{Machine, Site};
use crate::generate::watcher::{Mark, Watcher};
use crate::world::{Node, Size};

/// Each trial searches the whole grid, so larger grids keep the route that they were given.
pub(super) const MOST_CELLS: usize = 1600;

pub(super) struct Polish {
    judge: Judge,
    score: i32,
    /// From the goal back to the start.
    solution: Vec<Node>,
    tried: usize,
    trials: usize,
}

impl Polish {
    pub(super) fn new(site: &Site<impl Watcher>) -> Self {
        let cells = site.size.cells();
        let mut judge = Judge { size: site.size, visits: vec![None; cells], queue: Vec::new(), solution: Vec::new() };
        let score = judge.score(&site.cells).expect("the decoys leave one shortest solution");
        let trials = (cells * 200).min(8_000).min(4_000_000 / cells);
        Self { solution: judge.solution.clone(), judge, score, tried: 0, trials }
    }

    /// How much worse a change may make the puzzle. Early leniency gets it out of ruts.
    fn leniency(&self) -> i32 {
        (Judge::MOVE as usize * (self.trials - self.tried) / self.trials) as i32
    }

    fn keep(&mut self, site: &mut Site<impl Watcher>, cell: Node, number: u8) {
        site.set(cell, number);
        let text = match self.judge.solution.len().cmp(&self.solution.len()) {
            std::cmp::Ordering::Greater => "Changed {a}, and the one shortest solution grows to {n} move{s}.",
            std::cmp::Ordering::Equal => "Changed {a} to vary the decoys. The solution stays at {n} move{s}.",
            std::cmp::Ordering::Less => "Changed {a}: a solution of {n} move{s} is shorter, but has more decoys.",
        };
        if self.solution != self.judge.solution {
            self.solution.iter().for_each(|&cell| site.mark(cell, Mark::Done));
            self.solution.clone_from(&self.judge.solution);
            self.solution.iter().for_each(|&cell| site.mark(cell, Mark::Trail));
        }
        site.say(text, [cell; 2], self.solution.len() as u32 - 1);
    }
}

impl Machine for Polish {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        if self.tried == self.trials {
            return false;
        }
        self.tried += 1;
        let cell = site.dice.below(site.size.last());
        let number = 1 + site.dice.below(highest_number(site.size, cell).into()) as u8;
        let before = std::mem::replace(&mut site.cells[cell as usize], number);
        let score = if number == before { None } else { self.judge.score(&site.cells) };
        site.cells[cell as usize] = before;
        if let Some(score) = score.filter(|score| score + self.leniency() >= self.score) {
            self.score = score;
            self.keep(site, cell, number);
        }
        true
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.tried, self.trials)
    }
}

#[derive(Clone, Copy)]
struct Visit {
    moves: u32,
    parent: Node,
    /// Whether two shortest ways lead here.
    is_tied: bool,
}

/// Rates puzzles, by a breadth-first search whose memory is reused.
struct Judge {
    size: Size,
    visits: Vec<Option<Visit>>,
    queue: Vec<Node>,
    /// Of the last puzzle that had a score, from the goal back to the start.
    solution: Vec<Node>,
}

impl Judge {
    // What each of these is worth, beside 1 for a cell that can be reached.
    const MOVE: i32 = 8;
    const FORK: i32 = 2;
    const DIRECTION: i32 = 40;
    const ZERO: i32 = -20;

    /// None unless there is exactly one shortest solution.
    fn score(&mut self, numbers: &[u8]) -> Option<i32> {
        self.search(numbers);
        let (size, goal) = (self.size, self.size.last());
        self.visits[goal as usize].filter(|visit| !visit.is_tied)?;
        let parent = |&cell: &Node| self.visits[cell as usize].filter(|_| cell != 0).map(|visit| visit.parent);
        self.solution.clear();
        self.solution.extend(std::iter::successors(Some(goal), parent));
        let (mut directions, mut forks) = (0u8, 0);
        for pair in self.solution.windows(2) {
            let (to, from) = (pair[0], pair[1]);
            directions |= 1 << (2 * u8::from(to > from) + u8::from(to.abs_diff(from) < size.width()));
            let is_new = |other: Node| other != to && parent(&other) == Some(from);
            forks += i32::from(landings(size, from, numbers[from as usize]).any(is_new));
        }
        let moves = (self.solution.len() - 1).min(long_enough(size)) as i32;
        let zeros = numbers.iter().filter(|&&number| number == 0).count() as i32;
        let variety = Self::DIRECTION * directions.count_ones() as i32 + Self::FORK * forks.min(moves);
        Some(Self::MOVE * moves + variety + Self::ZERO * zeros + self.queue.len() as i32)
    }

    fn search(&mut self, numbers: &[u8]) {
        self.visits.fill(None);
        self.visits[0] = Some(Visit { moves: 0, parent: 0, is_tied: false });
        self.queue.clear();
        self.queue.push(0);
        let mut taken = 0;
        while let Some(&cell) = self.queue.get(taken)
            && let Some(Visit { moves, is_tied, .. }) = self.visits[cell as usize]
        {
            taken += 1;
            landings(self.size, cell, numbers[cell as usize]).for_each(|to| match &mut self.visits[to as usize] {
                Some(visit) => visit.is_tied |= visit.moves == moves + 1,
                unvisited => {
                    *unvisited = Some(Visit { moves: moves + 1, parent: cell, is_tied });
                    self.queue.push(to);
                }
            });
        }
    }
}
