//! The one place that compares the readings of a file, and opens it or refuses it.
//!
//! A reader that cannot go on says why, and offers the flags that might settle it. Each offer is tried here, so a
//! refusal names only flags that work, and each gives a maze of its own.

use super::opened::Opened;
use super::{Flag, ReadError, ReadErrorKind, ReadOptions, Reading};

/// As many as a person will look through.
const MOST_READINGS: usize = 8;
/// How many questions may follow one another, as the lines, the format, the walls and the ends do.
const MOST_QUESTIONS: usize = 4;
const MOST_TRIALS: usize = 64;
/// How much text is read again, in all. A large file still gets a few trials.
const MOST_BYTES: usize = 64 << 20;

/// Why a file did not open, and the ways in which it does.
struct Refusal {
    error: ReadError,
    found: Vec<(Reading, Opened)>,
}

pub(super) struct Trials<'a> {
    read: &'a dyn Fn(&ReadOptions) -> Result<Opened, ReadError>,
    left: usize,
}

impl<'a> Trials<'a> {
    pub(super) fn new(read: &'a dyn Fn(&ReadOptions) -> Result<Opened, ReadError>, bytes: usize) -> Self {
        Self { read, left: (MOST_BYTES / bytes.max(1)).clamp(8, MOST_TRIALS) }
    }

    pub(super) fn settle(mut self, options: &ReadOptions) -> Result<Opened, ReadError> {
        self.open(options, 0).map_err(|refusal| {
            let described = |(reading, opened): (Reading, Opened)| Reading {
                meaning: format!("{} ({})", reading.meaning, opened.extent()),
                ..reading
            };
            refusal.error.with_readings(refusal.found.into_iter().map(described).collect())
        })
    }

    fn open(&mut self, options: &ReadOptions, depth: usize) -> Result<Opened, Box<Refusal>> {
        let error = match (self.read)(options) {
            Ok(opened) => return Ok(opened),
            Err(error) => error,
        };
        let (mut found, mut failures) = (Vec::<(Reading, Opened)>::new(), Vec::new());
        let mut is_settled = error.offers_every_reading();
        for offer in error.readings() {
            if self.left == 0 || depth == MOST_QUESTIONS || found.len() == MOST_READINGS {
                is_settled = false;
                break;
            }
            self.left -= 1;
            let outcomes = match self.open(&options.with(&offer.flags), depth + 1) {
                Ok(opened) => vec![(Reading::default(), opened)],
                Err(refusal) => {
                    is_settled &= refusal.found.is_empty();
                    failures.extend(matches!(offer.flags[..], [Flag::As(_)]).then_some(refusal.error));
                    refusal.found
                }
            };
            for (further, opened) in outcomes {
                if found.len() < MOST_READINGS && found.iter().all(|(_, other)| other.maze != opened.maze) {
                    found.push((followed(offer, further), opened));
                }
            }
        }
        if is_settled && found.len() == 1 {
            return Ok(found.remove(0).1);
        }
        let has_format = found.iter().any(|(reading, _)| reading.flags.iter().all(|flag| flag.name() != "--lines"));
        let error = match furthest(failures) {
            Some(failure) if error.kind() == ReadErrorKind::Ambiguous && !has_format => failure,
            _ => error,
        };
        Err(Box::new(Refusal { error, found }))
    }
}

/// An offer with the answer to the question that it led to.
fn followed(offer: &Reading, further: Reading) -> Reading {
    let is_kept = |flag: &&Flag| further.flags.iter().all(|other| other.name() != flag.name());
    let flags = offer.flags.iter().filter(is_kept).chain(&further.flags).cloned().collect();
    let comma = if further.meaning.is_empty() { "" } else { ", " };
    Reading { meaning: format!("{}{comma}{}", offer.meaning, further.meaning), flags }
}

/// Where no format reads a file, the reader that got furthest was the likeliest to be right. The ends come last of all.
fn furthest(failures: Vec<ReadError>) -> Option<ReadError> {
    failures.into_iter().max_by_key(|error| (error.kind() == ReadErrorKind::Endpoint, error.line(), error.column()))
}
