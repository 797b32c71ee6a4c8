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

/// A reading, and the maze that it gives.
type Found = (Reading, Opened);

/// Why a file did not open, and the ways in which it does.
struct Refusal {
    error: ReadError,
    found: Vec<Found>,
}

pub(super) struct Trials<'a> {
    read: &'a dyn Fn(&ReadOptions) -> Result<Opened, ReadError>,
    left: usize,
}

impl<'a> Trials<'a> {
    pub(super) fn new(read: &'a dyn Fn(&ReadOptions) -> Result<Opened, ReadError>, bytes: usize) -> Self {
        Self { read, left: (MOST_BYTES / bytes.max(1)).clamp(MOST_READINGS, MOST_TRIALS) }
    }

    pub(super) fn settle(mut self, options: &ReadOptions) -> Result<Opened, ReadError> {
        self.open(options, 0).map_err(|refusal| {
            let described = |(reading, opened): Found| Reading {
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
        let (mut answers, mut failures) = (Vec::new(), Vec::new());
        let (mut is_settled, given) = (error.offers_every_reading(), options.as_flags());
        for offer in error.readings() {
            if self.left == 0 || depth == MOST_QUESTIONS || !offer.flags.iter().all(Flag::is_printable) {
                is_settled = false;
                continue;
            }
            self.left -= 1;
            // A flag that the user has given cannot be given again.
            let flags = offer.flags.iter().filter(|flag| !given.contains(flag)).cloned().collect();
            let offer = Reading { flags, ..offer.clone() };
            match self.open(&options.with(&offer.flags), depth + 1) {
                Ok(opened) => answers.push(vec![(offer, opened)]),
                Err(refusal) => {
                    let Refusal { error, found } = *refusal;
                    let found =
                        Vec::from_iter(found.into_iter().map(|(further, opened)| (followed(&offer, further), opened)));
                    is_settled &= found.is_empty();
                    // A reading that asks more is followed. One that fails is mended only if there is no other.
                    match error.kind() == ReadErrorKind::Malformed || found.is_empty() {
                        true => failures.push((matches!(offer.flags[..], [Flag::As(_), ..]), Refusal { error, found })),
                        false => answers.push(found),
                    }
                }
            }
        }
        let mut found = distinct(answers);
        if is_settled && found.len() == 1 {
            return Ok(found.remove(0).1);
        } else if !found.is_empty() || error.kind() != ReadErrorKind::Ambiguous {
            return Err(Box::new(Refusal { error, found }));
        }
        let (formats, others): (Vec<_>, Vec<_>) = failures.into_iter().partition(|(is_format, _)| *is_format);
        // Where no format reads a file, the reader that got furthest was the likeliest to be right. The ends come last.
        let reach = |error: &ReadError| (error.kind() == ReadErrorKind::Endpoint, error.line(), error.column());
        let furthest = formats.into_iter().map(|(_, refusal)| refusal).max_by_key(|refusal| reach(&refusal.error));
        let mended = || distinct(others.into_iter().map(|(_, refusal)| refusal.found).collect());
        Err(Box::new(furthest.unwrap_or_else(|| Refusal { error, found: mended() })))
    }
}

/// The readings that each give a maze of their own. Of too many, each offer keeps its first.
fn distinct(answers: Vec<Vec<Found>>) -> Vec<Found> {
    let mut kept: Vec<(usize, Found)> = Vec::new();
    for (rank, (reading, opened)) in answers.into_iter().flat_map(|found| found.into_iter().enumerate()) {
        // Any two short lines of a file pass for a maze.
        let is_thin = opened.maze.world().size().is_some_and(|size| size.width().min(size.height()) == 1);
        let is_scrap = matches!(reading.flags[..], [Flag::Lines(_), ..]) && is_thin && opened.format.name != "lines";
        if !is_scrap && kept.iter().all(|(_, (_, other))| other.maze != opened.maze) {
            kept.push((rank, (reading, opened)));
        }
        if kept.len() > MOST_READINGS {
            kept.remove((0..kept.len()).max_by_key(|&index| kept[index].0).unwrap_or(0));
        }
    }
    kept.into_iter().map(|(_, found)| found).collect()
}

/// An offer with the answer to the question that it led to.
fn followed(offer: &Reading, further: Reading) -> Reading {
    let is_kept = |flag: &&Flag| further.flags.iter().all(|other| other.name() != flag.name());
    let flags = offer.flags.iter().filter(is_kept).chain(&further.flags).cloned().collect();
    let comma = if further.meaning.is_empty() { "" } else { ", " };
    Reading { meaning: format!("{}{comma}{}", offer.meaning, further.meaning), flags }
}
