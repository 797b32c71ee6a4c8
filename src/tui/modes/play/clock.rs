//! The time played, which does not punish a slow link.

use std::time::Duration;

/// It runs from the first move to the last. It leaves out the round trip after each key, in which the player cannot
/// yet see what the key did, down to the pace of a quick typist.
#[derive(Default)]
pub(crate) struct Clock {
    pub(crate) played: Duration,
    /// When the last key came, and the time played by then.
    last_key: Option<(Duration, Duration)>,
    /// Whether a key has come since the last frame.
    has_key: bool,
    is_stopped: bool,
    round_trip: Duration,
}

impl Clock {
    pub(super) fn note_key(&mut self) {
        self.has_key = true;
    }

    pub(super) fn tick(&mut self, now: Duration, round_trip: Duration, stops: bool) {
        const QUICKEST: Duration = Duration::from_millis(100);
        if let Some((then, played)) = self.last_key.filter(|_| !self.is_stopped) {
            let pause = now.saturating_sub(then);
            self.played = self.played.max(played + pause.saturating_sub(round_trip).max(pause.min(QUICKEST)));
        }
        if std::mem::take(&mut self.has_key) {
            self.last_key = Some((now, self.played));
        }
        (self.round_trip, self.is_stopped) = (round_trip, stops);
    }

    pub(crate) fn is_running(&self) -> bool {
        self.last_key.is_some() && !self.is_stopped
    }

    /// When it next shows another second.
    pub(crate) fn next_second(&self) -> Option<Duration> {
        let (then, played) = self.last_key.filter(|_| !self.is_stopped)?;
        Some(then + self.round_trip + Duration::from_secs(self.played.as_secs() + 1) - played)
    }

    pub(crate) fn text(&self) -> String {
        if self.is_stopped { result_time(self.played) } else { minutes(self.played) }
    }
}

fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// Under a minute, it has tenths of a second.
pub(crate) fn result_time(time: Duration) -> String {
    if time.as_secs() < 60 { format!("{:.1} s", time.as_secs_f64()) } else { minutes(time) }
}
