//! A busy program, a link and a terminal, on a clock that moves a millisecond at a time.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::first_difference;
use crate::terminal::Layers;
use crate::terminal::output::{FRAME_INTERVAL, FrameWriter, Pacer};
use crate::terminal::support::Emulator;

const AREA: Rect = Rect::new(0, 0, 100, 30);
const STEP: Duration = Duration::from_millis(1);
/// What SSH adds to a write.
const OVERHEAD: usize = 44;

#[derive(Clone, Copy)]
pub(super) struct SimulatedLink {
    /// Zero is a stall.
    pub(super) kbit: usize,
    pub(super) round_trip_ms: u32,
    /// Each reply takes up to this much longer.
    pub(super) jitter_ms: u32,
    /// Of every ten replies.
    pub(super) replies_lost: usize,
    /// The replies come from a multiplexer before the link.
    pub(super) is_multiplexed: bool,
}

impl SimulatedLink {
    pub(super) const fn new(kbit: usize, round_trip_ms: u32) -> Self {
        Self { kbit, round_trip_ms, jitter_ms: 0, replies_lost: 0, is_multiplexed: false }
    }

    fn one_way(self) -> Duration {
        STEP * self.round_trip_ms / 2
    }
}

/// Every step changes every cell: some 15 kB, or 3.6 Mbit/s.
#[derive(Default)]
struct Animation {
    step: usize,
    keys: usize,
}

impl Animation {
    fn draw(&self, buffer: &mut Buffer) -> Layers {
        for (index, cell) in buffer.content.iter_mut().enumerate() {
            cell.set_char('┼').set_fg(Color::Indexed((index / 5 + self.step) as u8));
        }
        buffer.set_string(0, 29, format!("step {}", self.step), Style::reset());
        buffer.set_string(40, 15, format!("key {:04}", self.keys), Style::reset());
        Layers { overlay: Rect::new(40, 15, 8, 1), bulk: Rect { height: 29, ..AREA } }
    }
}

/// What reached the terminal, a second.
#[derive(Debug)]
pub(super) struct Rates {
    pub(super) frames: usize,
    pub(super) bytes: usize,
}

pub(super) struct Simulation {
    pub(super) link: SimulatedLink,
    pub(super) output: FrameWriter,
    pub(super) now: Duration,
    scene: Animation,
    next_tick: Option<Duration>,
    terminal: Emulator,
    /// Frames waiting for the wire, with the bits that each has left to send.
    queue: VecDeque<(String, usize)>,
    /// These three hold what is on its way, with the time that it arrives.
    frames: VecDeque<(Duration, String)>,
    replies: VecDeque<(Duration, Position)>,
    keys: VecDeque<(Duration, ())>,
    frames_shown: usize,
    bytes_shown: usize,
}

impl Simulation {
    pub(super) fn new(link: SimulatedLink, bandwidth: Option<u32>) -> Self {
        let mut simulation = Self {
            link,
            output: FrameWriter::new(Pacer::new(bandwidth, link.is_multiplexed)),
            now: Duration::ZERO,
            scene: Animation::default(),
            next_tick: Some(Duration::ZERO),
            terminal: Emulator::new(AREA.width, AREA.height),
            queue: VecDeque::new(),
            frames: VecDeque::new(),
            replies: VecDeque::new(),
            keys: VecDeque::new(),
            frames_shown: 0,
            bytes_shown: 0,
        };
        let opening = simulation.output.opening("", AREA, Duration::ZERO);
        simulation.output.restart(AREA);
        // At their worst, the opening and the first frame share a packet.
        let first = simulation.next_frame().expect("the first frame waits for nothing");
        simulation.send(opening + &first);
        simulation
    }

    pub(super) fn run(&mut self, seconds: u32) -> Rates {
        let (frames, bytes) = (self.frames_shown, self.bytes_shown);
        (0..seconds * 1000).for_each(|_| self.step());
        let rate = |count| count / seconds as usize;
        Rates { frames: rate(self.frames_shown - frames), bytes: rate(self.bytes_shown - bytes) }
    }

    /// Presses a key at the terminal, and returns the milliseconds until its effect shows there.
    pub(super) fn key_delay(&mut self) -> u128 {
        let wanted = format!("key {:04}", self.scene.keys + self.keys.len() + 1);
        self.press();
        self.time_until(|this| this.terminal.screen().contents_between(15, 40, 15, 48) == wanted)
    }

    /// Of keys pressed at odd moments over some five seconds.
    pub(super) fn worst_key_delay(&mut self) -> u128 {
        let delay_after = |pause| {
            (0..pause).for_each(|_| self.step());
            self.key_delay()
        };
        (200..300).step_by(11).map(delay_after).max().unwrap()
    }

    /// Holds a key down for a second.
    pub(super) fn hold_key(&mut self) {
        for _ in 0..40 {
            self.press();
            (0..25).for_each(|_| self.step());
        }
    }

    /// Pauses the program, and returns the milliseconds until the terminal shows its picture.
    pub(super) fn converge(&mut self) -> u128 {
        self.next_tick = None;
        let time = self.time_until(|this| {
            this.output.next_frame(this.now).is_none() && this.queue.is_empty() && this.frames.is_empty()
        });
        let mut drawn = Buffer::empty(AREA);
        self.scene.draw(&mut drawn);
        assert_eq!(first_difference(&self.terminal, &drawn), None);
        time
    }

    fn press(&mut self) {
        self.keys.push_back((self.now + self.link.one_way(), ()));
    }

    fn time_until(&mut self, condition: impl Fn(&Self) -> bool) -> u128 {
        let start = self.now;
        while !condition(self) {
            assert!(self.now < start + Duration::from_secs(60), "the screen is frozen");
            self.step();
        }
        (self.now - start).as_millis()
    }

    fn step(&mut self) {
        self.now += STEP;
        self.carry();
        while let Some(tag) = arrived(&mut self.replies, self.now) {
            self.output.acknowledge(tag, self.now);
        }
        while arrived(&mut self.keys, self.now).is_some() {
            self.scene.keys += 1;
            self.output.picture_changed(true);
        }
        if self.next_tick.is_some_and(|due| self.now >= due) {
            self.next_tick = Some(self.now + FRAME_INTERVAL);
            self.scene.step += 1;
            self.output.picture_changed(false);
        }
        if let Some(frame) = self.next_frame() {
            self.send(frame);
        }
    }

    fn next_frame(&mut self) -> Option<String> {
        self.output.frame(self.now, |buffer| self.scene.draw(buffer))
    }

    fn send(&mut self, frame: String) {
        if self.link.is_multiplexed {
            let replies = Emulator::new(AREA.width, AREA.height).feed(frame.as_bytes());
            self.replies.extend(replies.iter().map(|reply| (self.now, position_in(reply))));
        }
        let bits = (frame.len() + OVERHEAD) * 8;
        self.queue.push_back((frame, bits));
    }

    fn carry(&mut self) {
        let mut capacity = self.link.kbit;
        while let Some((frame, bits)) = self.queue.pop_front() {
            if bits > capacity {
                self.queue.push_front((frame, bits - capacity));
                break;
            }
            capacity -= bits;
            self.frames.push_back((self.now + self.link.one_way(), frame));
        }
        while let Some(frame) = arrived(&mut self.frames, self.now) {
            self.show(&frame);
        }
    }

    fn show(&mut self, frame: &str) {
        self.frames_shown += 1;
        self.bytes_shown += frame.len();
        let replies = self.terminal.feed(frame.as_bytes());
        if !self.link.is_multiplexed && self.frames_shown * 7 % 10 >= self.link.replies_lost {
            let jitter = STEP * (self.frames_shown as u32 * 7919 % (self.link.jitter_ms + 1));
            let arrival = self.now + self.link.one_way() + jitter;
            self.replies.extend(replies.iter().map(|reply| (arrival, position_in(reply))));
        }
    }
}

fn arrived<T>(on_the_way: &mut VecDeque<(Duration, T)>, now: Duration) -> Option<T> {
    on_the_way.front().filter(|(arrival, _)| *arrival <= now)?;
    on_the_way.pop_front().map(|(_, thing)| thing)
}

fn position_in(reply: &str) -> Position {
    let (row, column) = reply[2..reply.len() - 1].split_once(';').unwrap();
    Position::new(column.parse::<u16>().unwrap() - 1, row.parse::<u16>().unwrap() - 1)
}
