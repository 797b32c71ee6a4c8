//! The best that the player has done on each level.

use std::collections::BTreeMap;
use std::time::Duration;

use super::stored::Stored;

pub(super) const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    pub(super) stars: u8,
    pub(super) time: Duration,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scores(BTreeMap<u32, Score>);

impl Scores {
    /// The level after the highest that has been won.
    pub(super) fn level_reached(&self) -> u32 {
        self.0.keys().next_back().map_or(1, |highest| highest + 1)
    }

    pub(super) fn best(&self, level: u32) -> Option<Score> {
        self.0.get(&level).copied()
    }

    pub(super) fn stars(&self) -> u32 {
        self.0.values().map(|score| u32::from(score.stars)).sum()
    }

    /// The most stars and the least time count, even from different games.
    pub(super) fn add(&mut self, level: u32, score: Score) {
        let best = self.0.entry(level).or_insert(score);
        *best = Score { stars: best.stars.max(score.stars), time: best.time.min(score.time) };
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|(&level, &score)| self.add(level, score));
    }
}

impl Stored for Scores {
    const NAME: &str = "scores";

    fn read_record(&mut self, words: &[&str]) -> Option<()> {
        let ["level", level, "stars", stars, "milliseconds", time] = words else { return None };
        let level = level.parse().ok().filter(|level| (1..u32::MAX).contains(level))?;
        let stars = stars.parse().ok().filter(|stars| (1..=MOST_STARS).contains(stars))?;
        self.add(level, Score { stars, time: Duration::from_millis(time.parse().ok()?) });
        Some(())
    }

    fn records(&self) -> Vec<String> {
        let record = |(level, score): (&u32, &Score)| {
            format!("level {level} stars {} milliseconds {}", score.stars, score.time.as_millis())
        };
        self.0.iter().map(record).collect()
    }
}

pub(super) fn stars(count: u8) -> String {
    "★".repeat(count.into()) + &"·".repeat((MOST_STARS - count).into())
}
