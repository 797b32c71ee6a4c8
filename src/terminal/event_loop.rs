//! Joins the tty, the signals and the clock to a program.

use std::io;
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use super::input::{Decoded, Decoder};
use super::output::{FRAME_INTERVAL, FrameWriter, Pacer};
use super::signals::{self, Signals};
use super::tty::{self, Tty};
use super::watchdog::Watchdog;
use super::{Event, ExitReason, Key, Program, Property, query};

/// A new size is taken once it has stood this long, or at the latest this long after the first change.
const RESIZE_QUIET: Duration = Duration::from_millis(50);
const RESIZE_LATEST: Duration = Duration::from_millis(250);
const READ_SIZE: usize = 4096;
/// So that endless input cannot keep the screen and the signals waiting.
const READS_PER_TURN: usize = 16;

pub(super) struct EventLoop {
    tty: Tty,
    signals: Signals,
    /// While the terminal is ours.
    watchdog: Option<Watchdog>,
    /// What to ask the terminal about itself.
    questions: String,
    has_tried_true_colour: bool,
    decoder: Decoder,
    output: FrameWriter,
    /// Moved on by each suspension.
    started: Instant,
    next_tick: Duration,
    /// The program has had events since its last tick.
    has_news: bool,
    resize: Option<Resize>,
    /// The request that followed a question on its way to the screen, and when that was sent.
    question: Option<(u32, Duration)>,
    /// GNU screen answers our requests itself but forwards the question about the background, so no reply tells
    /// whether that answer is still to come. This is until when it may.
    background_due: Option<Duration>,
    is_in_gnu_screen: bool,
}

#[derive(Clone, Copy)]
struct Resize {
    began: Duration,
    due: Duration,
}

impl EventLoop {
    pub(super) fn new(tty: Tty, pacer: Pacer, questions: String, is_in_gnu_screen: bool) -> io::Result<Self> {
        Ok(Self {
            tty,
            signals: Signals::catch()?,
            watchdog: None,
            questions,
            has_tried_true_colour: false,
            decoder: Decoder::default(),
            output: FrameWriter::new(pacer),
            started: Instant::now(),
            next_tick: Duration::ZERO,
            has_news: false,
            resize: None,
            question: None,
            background_due: None,
            is_in_gnu_screen,
        })
    }

    /// To be followed by [`Self::leave`], however it ends.
    pub(super) fn run(&mut self, program: &mut impl Program) -> io::Result<ExitReason> {
        loop {
            match self.turn(program) {
                Ok(None) => {}
                Ok(Some(exit)) => return Ok(exit),
                Err(error) if tty::is_hangup(&error) => return Ok(ExitReason::Hangup),
                Err(error) => return Err(error),
            }
        }
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn turn(&mut self, program: &mut impl Program) -> io::Result<Option<ExitReason>> {
        let requests = self.signals.take();
        if requests.exit.is_some() {
            return Ok(requests.exit);
        }
        if requests.resume && self.tty.is_in_background() {
            return self.stop().map(|()| None);
        }
        if !self.tty.is_raw() {
            self.enter(program)?;
        } else if requests.resume {
            // Stopped without warning: the shell has had the terminal since.
            self.tty.make_raw()?;
            self.take_size(program)?;
        }
        self.debounce_resize(requests.resize, program)?;
        let suspend = self.dispatch_input(program)? || requests.suspend;
        self.tick(program);
        if program.has_quit() {
            return Ok(Some(ExitReason::Quit));
        }
        if suspend && signals::has_job_control() {
            self.leave();
            return self.stop().map(|()| None);
        }
        if self.can_draw()
            && let Some(frame) = self.output.frame(self.now(), |buffer| program.draw(buffer))
        {
            self.tty.send(&frame)?;
        }
        let sent = || Some((self.output.request_after_overlay()?, self.now()));
        self.question = self.question.or_else(sent).filter(|_| program.has_unseen_question());
        let sleep = self.next_duty(program).map(|due| due.saturating_sub(self.now()));
        self.tty.wait(Some(self.signals.as_fd()), sleep).map(|()| None)
    }

    fn can_draw(&self) -> bool {
        self.resize.is_none() && !self.tty.is_backed_up()
    }

    /// When there is next something to do unasked.
    fn next_duty(&self, program: &impl Program) -> Option<Duration> {
        let tick = self.tick_due(program);
        let frame = self.output.next_frame(self.now()).filter(|_| self.can_draw());
        [tick, frame, self.resize.map(|resize| resize.due), self.decoder.deadline()].into_iter().flatten().min()
    }

    fn tick_due(&self, program: &impl Program) -> Option<Duration> {
        if program.is_busy() { Some(self.next_tick) } else { program.alarm() }
    }

    fn tick(&mut self, program: &mut impl Program) {
        let now = self.now();
        let is_due = self.tick_due(program).is_some_and(|due| now >= due);
        if is_due || self.has_news {
            program.learn_round_trip(self.output.round_trip());
            program.tick(now);
            self.output.picture_changed(self.has_news);
            self.has_news = false;
            // Keeps to the beat when a little late, but makes up for no missed ticks.
            let is_on_beat = is_due && now < self.next_tick + FRAME_INTERVAL;
            self.next_tick = if is_on_beat { self.next_tick } else { now } + FRAME_INTERVAL;
        }
    }

    /// Everything that has arrived. The output is told of the acknowledgements among it.
    fn read_input(&mut self) -> io::Result<Vec<Decoded>> {
        let (mut buffer, mut inputs, now) = ([0; READ_SIZE], Vec::new(), self.now());
        for _ in 0..READS_PER_TURN {
            let bytes = self.tty.read(&mut buffer)?;
            self.decoder.feed(bytes, now, &mut inputs);
            if bytes.is_empty() {
                break;
            }
        }
        for input in &inputs {
            if let Decoded::CursorAt(position) = input {
                self.output.acknowledge(*position, now);
            } else if let Decoded::Property(Property::Background(_)) = input {
                self.background_due = None;
            }
        }
        Ok(inputs)
    }

    /// Returns whether `Ctrl-Z` was among it.
    fn dispatch_input(&mut self, program: &mut impl Program) -> io::Result<bool> {
        for input in self.read_input()? {
            if self.question.is_some_and(|question| self.was_seen_before(&input, question)) {
                self.question = None;
                program.question_seen();
            }
            match input {
                // A signal must not wait behind a long queue of slow keys.
                _ if program.has_quit() || self.signals.is_ending() => break,
                Decoded::Event(Event::Key(Key::Ctrl('z'))) if signals::has_job_control() => return Ok(true),
                Decoded::Event(Event::Key(Key::Ctrl('z'))) | Decoded::CursorAt(_) => {}
                Decoded::Event(Event::Key(Key::Ctrl('l'))) => self.take_size(program)?,
                Decoded::StyleReport => self.try_true_colour()?,
                Decoded::Property(property) => {
                    program.learn(property);
                    self.output.picture_changed(false);
                }
                Decoded::Event(event) => {
                    program.handle(event);
                    self.has_news = true;
                }
            }
        }
        Ok(false)
    }

    /// Keys and replies share one stream, so a key that follows the reply to a frame was typed with that frame on show.
    fn was_seen_before(&self, input: &Decoded, (request, sent): (u32, Duration)) -> bool {
        match self.output.blind_delay() {
            Some(delay) => self.now() >= sent + delay,
            None => matches!(input, Decoded::CursorAt(reply) if self.output.answers(*reply, request)),
        }
    }

    fn try_true_colour(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.has_tried_true_colour, true) {
            return Ok(());
        }
        let question = self.output.between_frames(query::TRY_TRUE_COLOUR, self.now());
        self.tty.send(&question)
    }

    fn debounce_resize(&mut self, has_changed: bool, program: &mut impl Program) -> io::Result<()> {
        let now = self.now();
        if has_changed {
            let began = self.resize.map_or(now, |resize| resize.began);
            self.resize = Some(Resize { began, due: (now + RESIZE_QUIET).min(began + RESIZE_LATEST) });
        }
        if self.resize.take_if(|resize| now >= resize.due).is_some() {
            self.take_size(program)?;
        }
        Ok(())
    }

    /// Starts the screen afresh, at whatever size it now has.
    fn take_size(&mut self, program: &mut impl Program) -> io::Result<()> {
        let area = self.tty.area()?;
        if self.output.restart(area) {
            program.handle(Event::Resize(area));
        }
        self.has_news = true;
        Ok(())
    }

    fn enter(&mut self, program: &mut impl Program) -> io::Result<()> {
        self.tty.make_raw()?;
        self.watchdog = Some(Watchdog::start(self.tty.emergency_reset(FrameWriter::closing())?)?);
        let opening = self.output.opening(&self.questions, self.tty.area()?, self.now());
        self.tty.send(&opening)?;
        self.background_due = self.is_in_gnu_screen.then(|| self.now() + self.output.patience());
        self.take_size(program)
    }

    fn stop(&mut self) -> io::Result<()> {
        let before = Instant::now();
        signals::stop_job()?;
        self.started += before.elapsed();
        Ok(())
    }

    /// Puts the terminal back, as far as it is still there.
    pub(super) fn leave(&mut self) {
        self.watchdog = None;
        if self.tty.is_raw() {
            let _ = self.tty.send(&FrameWriter::closing()).and_then(|()| self.settle());
            self.tty.restore();
        }
    }

    /// Waits for the last output to be taken and for the replies still owed, which would land on the shell's prompt.
    fn settle(&mut self) -> io::Result<()> {
        let deadline = self.now() + self.output.patience();
        while (self.tty.is_backed_up() || self.output.is_owed_replies(self.now())) && self.now() < deadline {
            self.tty.wait(None, Some(deadline.saturating_sub(self.now())))?;
            self.read_input()?;
        }
        while let Some(left) = self.background_due.and_then(|due| due.checked_sub(self.now())) {
            self.tty.wait(None, Some(left))?;
            self.read_input()?;
        }
        Ok(())
    }
}
