//! How many bytes may be on their way: what the link carries in a round trip, and a little more to keep it busy.

use std::time::Duration;

/// The least that is worth a frame's overhead on a slow link.
pub(super) const SMALL_FRAME: usize = 512;
/// Most of an 80x24 screen, and half a second at 64 kbit/s.
const INITIAL: f64 = 4096.0;
/// The most that one reply can multiply the bytes in flight by.
const GROWTH: f64 = 3.0;
/// Seconds of delay that mean nothing.
const NOISE: f64 = 0.015;
/// Sending a little faster than the replies come is how a faster link is found.
const PACE_GAIN: f64 = 1.25;

/// One frame's journey.
pub(super) struct RoundTrip {
    pub(super) time: Duration,
    pub(super) bytes: usize,
    /// When it was sent, itself included.
    pub(super) in_flight: usize,
}

/// Times are in seconds.
pub(super) struct Window {
    size: f64,
    /// The round trip with nothing queued. Zero until a reply has come.
    base: f64,
    /// The latest round trips, newest first. Only what all of them show counts as a queue, and not as jitter.
    recent: [f64; 3],
    /// The same for small frames that had the link to themselves.
    recent_alone: [f64; 3],
}

impl Window {
    pub(super) fn new() -> Self {
        Self { size: INITIAL, base: 0.0, recent: [0.0; 3], recent_alone: [0.0; 3] }
    }

    pub(super) fn size(&self) -> usize {
        self.size as usize
    }

    /// The bytes a second that spread the window over a round trip.
    pub(super) fn pace(&self) -> f64 {
        PACE_GAIN * self.size / self.recent[0].min(self.target()).max(0.001)
    }

    pub(super) fn latest_round_trip(&self) -> Duration {
        Duration::from_secs_f64(self.recent[0])
    }

    /// The round trip to aim for. Its excess over the base is what a key's effect waits in the queue.
    fn target(&self) -> f64 {
        self.base * 1.25 + 0.04
    }

    pub(super) fn learn_delay(&mut self, trip: &RoundTrip) {
        let time = trip.time.as_secs_f64().max(1e-6);
        remember(&mut self.recent, time);
        if self.base == 0.0 || time < self.base {
            self.base = time;
            self.recent_alone.fill(0.0);
        }
        if trip.in_flight == trip.bytes && trip.bytes < 2 * SMALL_FRAME {
            remember(&mut self.recent_alone, time);
            // Late with no queue to blame: the route itself has grown longer.
            if least(self.recent_alone) > self.target() {
                self.base = least(self.recent_alone);
            }
        }
    }

    /// Follows [`Self::learn_delay`] for the same trip.
    pub(super) fn learn_rate(&mut self, trip: &RoundTrip) {
        let (time, in_flight) = (self.recent[0], trip.in_flight as f64);
        // The link carried all that was in flight within the trip, and this frame within the trip's excess.
        let least_rate = (in_flight / time).max(trip.bytes as f64 / (time - self.base + NOISE));
        let fitting = (least_rate * self.target()).min(in_flight * GROWTH);
        if fitting > self.size || least(self.recent) > self.target() {
            self.size = fitting.max(SMALL_FRAME as f64);
        }
    }
}

fn remember(recent: &mut [f64], time: f64) {
    recent.rotate_right(1);
    recent[0] = time;
}

fn least(times: [f64; 3]) -> f64 {
    times.into_iter().fold(f64::INFINITY, f64::min)
}
