//! Choosing the mazes of a set: seeds are tried in turn, and a maze is kept if it is new and as long as was asked.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use color_eyre::Result;
use color_eyre::eyre::{bail, ensure};

use super::folder::Folder;
use crate::cli::options::MazeSpec;
use crate::collections::threads;
use crate::progress::Progress;
use crate::render::picture::Puzzle;
use crate::search::{Report, SearchOptions, Solver};
use crate::words;
use crate::world::Maze;

/// Seeds are tried this many at a time, or fewer where the mazes are large. The first batch says what is usual.
const BATCH: usize = 64;
const MOST_CELLS_IN_A_BATCH: usize = 1 << 23;
/// The search ends after a run of mazes that do not suit: a short run if it has taken long, or else a long one.
const FEWEST_MISSES: usize = 16;
const MOST_MISSES: usize = 50_000;
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct Selection<'a> {
    pub(super) spec: MazeSpec<'a>,
    /// The first to try.
    pub(super) seed: u64,
    pub(super) count: usize,
    pub(super) moves: Option<RangeInclusive<usize>>,
    /// Where the mazes become files. A puzzle's path is then through the maze that its file opens as.
    pub(super) folder: Option<Folder<'a>>,
}

impl Selection<'_> {
    /// The first mazes that suit, in the order of their seeds, whatever the number of threads.
    pub(super) fn choose(&self, progress: &Progress) -> Result<Vec<Puzzle>> {
        let (size, mut wanted) = (self.spec.size, self.moves.clone());
        let first = self.solve(self.seed).ok();
        let reopened = first.as_ref().map(|first| self.reopened(&first.maze)).transpose()?.flatten();
        let nodes = reopened.as_ref().or(first.as_ref().map(|first| &first.maze)).map(|maze| maze.world().node_count());
        let longest = nodes.unwrap_or(0).max(size.cells()) - 1;
        drop((first, reopened));
        ensure!(
            wanted.as_ref().is_none_or(|moves| *moves.start() <= longest),
            "no path through {size} has more than {}; lower --moves, or raise --size",
            words::counted(longest as u64, "move")
        );
        let batch = (MOST_CELLS_IN_A_BATCH / size.cells()).clamp(1, BATCH);
        let (mut chosen, mut lengths) = (Vec::<Puzzle>::new(), Vec::new());
        let (mut tried, mut misses, mut last_found) = (0, 0, Instant::now());
        while misses < MOST_MISSES && (misses < FEWEST_MISSES || last_found.elapsed() < PATIENCE) {
            let puzzles = self.solve_batch(tried, batch)?;
            lengths.extend(puzzles.iter().map(Puzzle::moves));
            let moves = wanted.get_or_insert_with(|| usual(&mut lengths));
            (tried, misses) = (tried + batch, misses + batch);
            for puzzle in puzzles.into_iter().filter(|puzzle| moves.contains(&puzzle.moves())) {
                if chosen.iter().all(|other| other.maze.world() != puzzle.maze.world()) {
                    chosen.push(puzzle);
                    (misses, last_found) = (0, Instant::now());
                }
                if chosen.len() == self.count {
                    return Ok(chosen);
                }
            }
            progress.report(chosen.len() as u64, self.count as u64)?;
        }
        let found = match chosen.len() {
            0 => "no maze".to_owned(),
            count => format!("only {}", words::counted(count as u64, "different maze")),
        };
        let (moves, usual) = (wanted.unwrap_or(0..=0), usual(&mut lengths));
        let seen = describe(lengths[0]..=lengths[lengths.len() - 1]);
        let advice = match (moves.start() <= usual.end() && usual.start() <= moves.end(), chosen.is_empty()) {
            (true, false) => "lower --count, or raise --size".to_owned(),
            _ => format!("try --moves {}-{}, or another --size or --generator", usual.start(), usual.end()),
        };
        bail!(
            "found {found} of {} in {} tries\nTheir shortest paths have {seen}; {advice}",
            describe(moves),
            words::grouped(tried as u64)
        )
    }

    /// A seed is passed over if its maze has a wall where the start or goal was asked for, unless they all have.
    fn solve_batch(&self, tried: usize, batch: usize) -> Result<Vec<Puzzle>> {
        let seeds = (tried..tried + batch).map(|offset| self.seed.wrapping_add(offset as u64));
        let results: Vec<Result<Puzzle>> = threads::map(seeds, |seed| self.solve(seed));
        if tried == 0 && results.iter().all(Result::is_err) {
            return results.into_iter().collect();
        }
        Ok(results.into_iter().flatten().collect())
    }

    fn reopened(&self, maze: &Maze) -> Result<Option<Maze>> {
        self.folder.map_or(Ok(None), |folder| folder.reopened(maze))
    }

    fn solve(&self, seed: u64) -> Result<Puzzle> {
        let unwatched = Progress::default();
        let maze = self.spec.make(seed, &unwatched)?;
        let reopened = self.reopened(&maze)?;
        let shown = reopened.as_ref().unwrap_or(&maze);
        let report =
            Report::run(shown, Solver::default_for(shown), &SearchOptions::default(), &unwatched, &Duration::default)?;
        ensure!(!report.path.is_empty(), "these mazes have no path between the start and the goal; choose others");
        Ok(Puzzle { maze, path: report.path })
    }
}

/// Within a tenth of the median. Sorts the lengths, of which there is at least one.
fn usual(lengths: &mut [usize]) -> RangeInclusive<usize> {
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    median - median / 10..=median + median / 10
}

/// `40 to 60 moves`, or `40 moves`.
pub(super) fn describe(moves: RangeInclusive<usize>) -> String {
    let most = words::counted(*moves.end() as u64, "move");
    if moves.start() == moves.end() { most } else { format!("{} to {most}", words::grouped(*moves.start() as u64)) }
}
