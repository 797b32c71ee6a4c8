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
        let (mut found, mut failures, mut mended) = (Vec::<(Reading, Opened)>::new(), Vec::new(), Vec::new());
        let (mut is_settled, given) = (error.offers_every_reading(), options.as_flags());
        for offer in error.readings() {
            // A flag that the user has given cannot be given again.
            let flags = offer.flags.iter().filter(|flag| !given.contains(flag)).cloned().collect();
            let offer = &Reading { flags, ..offer.clone() };
            if self.left == 0 || depth == MOST_QUESTIONS || found.len() == MOST_READINGS {
                is_settled = false;
                break;
            }
            self.left -= 1;
            let outcomes = match self.open(&options.with(&offer.flags), depth + 1) {
                Ok(opened) => vec![(Reading::default(), opened)],
                // A reading that asks more is followed. One that fails is mended only if there is no other.
                Err(refusal) if refusal.error.kind() == ReadErrorKind::Malformed || refusal.found.is_empty() => {
                    is_settled &= refusal.found.is_empty();
                    let has_format = matches!(offer.flags[..], [Flag::As(_), ..]);
                    if has_format { &mut failures } else { &mut mended }.push((offer.clone(), *refusal));
                    Vec::new()
                }
                Err(refusal) => {
                    is_settled = false;
                    refusal.found
                }
            };
            for (further, opened) in outcomes {
                // Any two short lines of a file pass for a maze.
                let is_scrap = matches!(offer.flags[..], [Flag::Lines(_)])
                    && opened
                        .maze
                        .world()
                        .size()
                        .is_some_and(|size| size.width().min(size.height()) == 1 && opened.format.name != "lines");
                if !is_scrap && found.len() < MOST_READINGS && found.iter().all(|(_, other)| other.maze != opened.maze)
                {
                    found.push((followed(offer, further), opened));
                }
            }
        }
        if is_settled && found.len() == 1 {
            return Ok(found.remove(0).1);
        }
        let mend = |(offer, refusal): (Reading, Refusal)| {
            refusal.found.into_iter().map(move |(further, opened)| (followed(&offer, further), opened))
        };
        let is_question = error.kind() == ReadErrorKind::Ambiguous && found.is_empty();
        Err(Box::new(match furthest(failures).filter(|_| options.format.is_none()) {
            _ if !is_question => Refusal { error, found },
            Some(failure) => Refusal { error: failure.1.error.clone(), found: mend(failure).collect() },
            None => Refusal { error, found: mended.into_iter().flat_map(mend).take(MOST_READINGS).collect() },
        }))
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
fn furthest(failures: Vec<(Reading, Refusal)>) -> Option<(Reading, Refusal)> {
    let reach = |error: &ReadError| (error.kind() == ReadErrorKind::Endpoint, error.line(), error.column());
    failures.into_iter().max_by_key(|(_, refusal)| reach(&refusal.error))
}
