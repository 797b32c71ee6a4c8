//! Improves a small puzzle by hill climbing: change one number, and keep the change if the puzzle is no worse.

use super::rules::{highest_number, landings, long_enough};
use crate::generate::carving::{Carving, Pass};
use crate::generate::observer::{BuildObserver, Mark};
use crate::world::{Node, Size};

/// Each trial searches the whole grid, so larger grids keep the route that they were given.
pub(super) const MOST_CELLS: usize = 1600;

pub(super) struct HillClimb {
    scorer: Scorer,
    score: i32,
    /// From the goal back to the start.
    solution: Vec<Node>,
    tried: usize,
    trials: usize,
}

impl HillClimb {
    pub(super) fn new(carving: &Carving<impl BuildObserver>) -> Self {
        let cells = carving.size.cells();
        let mut scorer =
            Scorer { size: carving.size, visits: vec![None; cells], queue: Vec::new(), solution: Vec::new() };
        let score = scorer.score(&carving.cells).expect("the decoys leave one shortest solution");
        let trials = (cells * 200).min(8_000).min(4_000_000 / cells);
        Self { solution: scorer.solution.clone(), scorer, score, tried: 0, trials }
    }

    /// How much worse a change may make the puzzle. It falls to 0, as in annealing, to escape local maxima early on.
    fn tolerance(&self) -> i32 {
        (Scorer::MOVE as usize * (self.trials - self.tried) / self.trials) as i32
    }

    fn keep(&mut self, carving: &mut Carving<impl BuildObserver>, cell: Node, number: u8) {
        carving.set(cell, number);
        let text = match self.scorer.solution.len().cmp(&self.solution.len()) {
            std::cmp::Ordering::Greater => "Changed {a}, and the one shortest solution grows to {n} move{s}.",
            std::cmp::Ordering::Equal => "Changed {a} to vary the decoys. The solution stays at {n} move{s}.",
            std::cmp::Ordering::Less => "Changed {a}: a solution of {n} move{s} is shorter, but has more decoys.",
        };
        if self.solution != self.scorer.solution {
            self.solution.iter().for_each(|&cell| carving.mark(cell, Mark::Done));
            self.solution.clone_from(&self.scorer.solution);
            self.solution.iter().for_each(|&cell| carving.mark(cell, Mark::Trail));
        }
        carving.end_step(text, [cell; 2], self.solution.len() as u32 - 1);
    }
}

impl Pass for HillClimb {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.tried == self.trials {
            return false;
        }
        self.tried += 1;
        let cell = carving.rng.below(carving.size.last());
        let number = 1 + carving.rng.below(highest_number(carving.size, cell).into()) as u8;
        let before = std::mem::replace(&mut carving.cells[cell as usize], number);
        let score = if number == before { None } else { self.scorer.score(&carving.cells) };
        carving.cells[cell as usize] = before;
        if let Some(score) = score.filter(|score| score + self.tolerance() >= self.score) {
            self.score = score;
            self.keep(carving, cell, number);
        }
        true
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.tried, self.trials)
    }
}

#[derive(Clone, Copy)]
struct Reached {
    moves: u32,
    parent: Node,
    /// Whether two shortest ways lead here.
    is_tied: bool,
}

/// Rates puzzles, by a breadth-first search whose memory is reused.
struct Scorer {
    size: Size,
    visits: Vec<Option<Reached>>,
    queue: Vec<Node>,
    /// Of the last puzzle that had a score, from the goal back to the start.
    solution: Vec<Node>,
}

impl Scorer {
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
        self.visits[0] = Some(Reached { moves: 0, parent: 0, is_tied: false });
        self.queue.clear();
        self.queue.push(0);
        let mut taken = 0;
        while let Some(&cell) = self.queue.get(taken)
            && let Some(Reached { moves, is_tied, .. }) = self.visits[cell as usize]
        {
            taken += 1;
            landings(self.size, cell, numbers[cell as usize]).for_each(|to| match &mut self.visits[to as usize] {
                Some(visit) => visit.is_tied |= visit.moves == moves + 1,
                unvisited => {
                    *unvisited = Some(Reached { moves: moves + 1, parent: cell, is_tied });
                    self.queue.push(to);
                }
            });
        }
    }
}
