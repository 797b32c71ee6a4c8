//! Decides when a frame may go and how large it may be, from the terminal's replies and the time.
//!
//! Two limits apply. The window bounds the bytes not yet acknowledged. Credit, earned at a steady rate, spreads them
//! out, and is the only limit where replies are missing or say nothing of the link.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Position;

use super::window::{RoundTrip, SMALL_FRAME, Window};

/// Bytes a second for a link that cannot be measured: half of 256 kbit/s.
const BLIND_RATE: f64 = 16_000.0;
/// The silence after which that rate is reached. Until then the first reply may only be behind a very slow link.
const BLIND_RAMP: Duration = Duration::from_secs(5);
/// The seconds of credit that can be saved up: at the measured pace, and under a ceiling.
const PACED_BURST: f64 = 0.05;
const CEILING_BURST: f64 = 0.25;
/// The bounds on how long a reply is waited for.
const MIN_PATIENCE: Duration = Duration::from_secs(1);
const MAX_PATIENCE: Duration = Duration::from_secs(3);
/// Older frames are taken for lost. Fewer than there are tags.
const MAX_FLIGHTS: usize = 256;
/// The budget of the frame that measures the bare round trip.
const PROBE: usize = 32;

struct SentFrame {
    tag: Position,
    bytes: usize,
    sent: Duration,
    in_flight: usize,
    calibration: Calibration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Calibration {
    /// No reply has ever come.
    Unanswered,
    /// SSH may have packed the first request with the first frame, and rates are only as good as the bare round trip.
    /// So the link is left to empty, for one tiny frame to cross alone.
    Draining,
    Measuring,
}

pub(in crate::terminal) struct Pacer {
    /// In bytes a second.
    ceiling: Option<f64>,
    is_blind: bool,
    window: Window,
    calibration: Calibration,
    flights: VecDeque<SentFrame>,
    /// Since when a reply has been awaited.
    waiting_since: Duration,
    /// In bytes, as of `credited`. Below zero after a frame that overran.
    credit: f64,
    credited: Duration,
}

impl Pacer {
    /// `bandwidth` is in kbit/s. `is_blind` says that the replies come from this side of the link.
    pub(in crate::terminal) fn new(bandwidth: Option<u32>, is_blind: bool) -> Self {
        Self {
            ceiling: bandwidth.map(|kbit| f64::from(kbit.max(1)) * 125.0).or(is_blind.then_some(BLIND_RATE)),
            is_blind,
            window: Window::new(),
            calibration: Calibration::Unanswered,
            flights: VecDeque::new(),
            waiting_since: Duration::ZERO,
            credit: f64::INFINITY,
            credited: Duration::ZERO,
        }
    }

    /// When there will be room for a frame, if no reply comes first.
    pub(super) fn ready_at(&self, now: Duration, is_urgent: bool) -> Duration {
        let lacking = self.least_frame() - self.credit(now) - self.reserve(is_urgent) as f64;
        let credited = if lacking < 1.0 { now } else { now + Duration::from_secs_f64(lacking / self.rate(now)) };
        if self.room(now, is_urgent) > 0 { credited } else { credited.max(self.overdue_at()) }
    }

    /// The bytes that a frame may take, once it is ready.
    pub(super) fn allowance(&self, now: Duration, is_urgent: bool) -> usize {
        ((self.credit(now) + self.reserve(is_urgent) as f64) as usize).min(self.room(now, is_urgent))
    }

    pub(super) fn record(&mut self, tag: Position, bytes: usize, now: Duration) {
        (self.credit, self.credited) = (self.credit(now) - bytes as f64, now);
        if self.flights.is_empty() || (self.calibration != Calibration::Unanswered && now >= self.overdue_at()) {
            self.waiting_since = now;
        }
        if self.calibration == Calibration::Draining && self.flights.is_empty() && bytes < SMALL_FRAME {
            self.calibration = Calibration::Measuring;
        }
        if self.flights.len() == MAX_FLIGHTS {
            self.flights.pop_front();
        }
        self.flights.push_back(SentFrame {
            tag,
            bytes,
            sent: now,
            in_flight: self.in_flight() + bytes,
            calibration: self.calibration,
        });
    }

    /// A reply stands for the frames before its own too, whose replies must have been lost.
    pub(super) fn acknowledge(&mut self, tag: Position, now: Duration) {
        let Some(lost) = self.flights.iter().position(|flight| flight.tag == tag) else { return };
        (self.credit, self.credited, self.waiting_since) = (self.credit(now), now, now);
        let flight = &self.flights[lost];
        let trip = RoundTrip { time: now - flight.sent, bytes: flight.bytes, in_flight: flight.in_flight };
        self.window.learn_delay(&trip);
        if lost == 0 && flight.calibration == Calibration::Measuring {
            self.window.learn_rate(&trip);
        }
        self.flights.drain(..=lost);
        if self.calibration == Calibration::Unanswered {
            self.calibration = Calibration::Draining;
        }
    }

    /// For when another program has had the terminal, and with it any replies.
    pub(super) fn forget_flights(&mut self) {
        self.flights.clear();
    }

    /// None where the replies come from the user's own terminal.
    pub(super) fn blind_delay(&self) -> Option<Duration> {
        if self.calibration == Calibration::Unanswered {
            Some(MAX_PATIENCE)
        } else {
            self.is_blind.then_some(MIN_PATIENCE)
        }
    }

    pub(super) fn round_trip(&self) -> Duration {
        self.window.latest_round_trip()
    }

    pub(super) fn is_link_idle(&self) -> bool {
        self.flights.is_empty()
    }

    pub(super) fn is_owed_replies(&self, now: Duration) -> bool {
        !self.flights.is_empty() && !self.is_mute(now)
    }

    /// How long a silence must last to mean that replies were lost.
    pub(super) fn patience(&self) -> Duration {
        (self.window.latest_round_trip() * 2).clamp(MIN_PATIENCE, MAX_PATIENCE)
    }

    fn overdue_at(&self) -> Duration {
        self.waiting_since + self.patience()
    }

    fn is_mute(&self, now: Duration) -> bool {
        self.calibration == Calibration::Unanswered && !self.flights.is_empty() && now >= self.overdue_at()
    }

    fn in_flight(&self) -> usize {
        self.flights.iter().map(|flight| flight.bytes).sum()
    }

    /// What the answer to a key may borrow, so that it need not wait for a reply.
    fn reserve(&self, is_urgent: bool) -> usize {
        if is_urgent { self.least_frame() as usize * 3 / 2 } else { 0 }
    }

    /// What the window has room for: nothing, or enough for a frame.
    fn room(&self, now: Duration, is_urgent: bool) -> usize {
        let room = (self.window.size() + self.reserve(is_urgent)).saturating_sub(self.in_flight());
        match self.calibration {
            Calibration::Unanswered if self.is_mute(now) => usize::MAX,
            Calibration::Draining if !is_urgent && self.flights.is_empty() => PROBE,
            Calibration::Draining if !is_urgent && now < self.overdue_at() => 0,
            _ if room >= self.least_frame() as usize => room,
            // Lost replies and a stalled link look alike. A trickle mends the first and does the second little harm.
            _ if now >= self.overdue_at() => SMALL_FRAME,
            _ => 0,
        }
    }

    fn least_frame(&self) -> f64 {
        self.ceiling.map_or(f64::INFINITY, |rate| rate / 10.0).clamp(64.0, SMALL_FRAME as f64)
    }

    fn ceiling(&self, now: Duration) -> f64 {
        let certainty = (now - self.waiting_since).div_duration_f64(BLIND_RAMP).min(1.0);
        self.ceiling.unwrap_or(if self.is_mute(now) { BLIND_RATE * certainty.powi(2) } else { f64::INFINITY })
    }

    fn rate(&self, now: Duration) -> f64 {
        self.window.pace().min(self.ceiling(now))
    }

    fn credit(&self, now: Duration) -> f64 {
        let most = (self.window.pace() * PACED_BURST).min(self.ceiling(now) * CEILING_BURST).max(self.least_frame());
        (self.credit + self.rate(now) * (now - self.credited).as_secs_f64()).min(most)
    }
}
