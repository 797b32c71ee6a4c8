//! What the app says of a path or a log that it has marked.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::notice::Notice;
use crate::mark::{Marking, Slip, Verdict};
use crate::render::{Role, Tone};
use crate::replay::Moment;
use crate::world::World;

pub(super) struct Review {
    pub(super) verdict: Verdict,
    pub(super) headline: String,
    slip: Option<Slip>,
    /// A sentence to follow the headline, without its full stop.
    remark: Option<String>,
    is_path: bool,
    has_shown_wrong_step: AtomicBool,
}

impl Review {
    pub(super) fn new(marking: &Marking, slip: Option<Slip>, remark: Option<String>, is_path: bool) -> Self {
        Self {
            verdict: marking.verdict,
            headline: marking.headline(),
            slip,
            remark,
            is_path,
            has_shown_wrong_step: AtomicBool::new(false),
        }
    }

    /// The step that shows the first thing wrong.
    fn wrong_step(&self) -> Option<u64> {
        self.slip.as_ref().map(|slip| slip.kept as u64 + u64::from(slip.taken.is_some()))
    }

    /// That step, the first time that it is asked for.
    pub(super) fn take_wrong_step(&self) -> Option<u64> {
        self.wrong_step().filter(|_| !self.has_shown_wrong_step.swap(true, Relaxed))
    }

    pub(super) fn slip_at(&self, step: u64) -> Option<&Slip> {
        self.slip.as_ref().filter(|_| self.wrong_step() == Some(step))
    }

    pub(super) fn tone(&self) -> Tone {
        match self.verdict {
            Verdict::Right => Tone::Good,
            Verdict::Longer | Verdict::Miscounted => Tone::Warning,
            _ => Tone::Bad,
        }
    }

    /// None for a step that the solver's own words describe.
    pub(super) fn status(&self, moment: Moment, is_at_end: bool, world: &World) -> Option<Notice> {
        let (step, slip) = (moment.step(), self.slip_at(moment.step()));
        if is_at_end || slip.is_some() {
            let taken = slip.and_then(|slip| slip.taken).map(|_| format!("{} was taken", Role::Current.glyph()));
            let due = slip.filter(|slip| !slip.due.is_empty()).map(|_| format!("{} was due", Role::Choice.glyph()));
            let sentences =
                self.remark.clone().into_iter().chain(taken.into_iter().chain(due).reduce(|a, b| format!("{a}, {b}")));
            let detail: Vec<String> = sentences.map(|sentence| sentence + ".").collect();
            return Some(Notice::new(self.tone(), &self.headline).with_detail(detail.join(" ")));
        }
        let place = world.place(moment.current()?);
        match self.wrong_step().filter(|&wrong| step > wrong) {
            _ if self.is_path && step == 1 => Some(format!("Yours begins at {place}.")),
            _ if self.is_path => Some(format!("Yours makes move {}, to {place}.", step - 1)),
            wrong => wrong.map(|wrong| format!("Yours took {place}. It went wrong at step {wrong}.")),
        }
        .map(Notice::plain)
    }
}
