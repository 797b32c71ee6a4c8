//! Turns the program's pictures into frames that fit the link.

mod cell_writer;
mod pacer;
mod picture;
mod rendition;
mod screen;
mod window;

use std::time::Duration;

use crossterm::Command;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    BeginSynchronizedUpdate, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::Layers;
pub(super) use pacer::Pacer;
use screen::Screen;

pub(super) const FRAME_INTERVAL: Duration = Duration::from_micros(33_000);
/// A frame this early still goes, so that frames keep in step with ticks that take uneven time.
const EARLINESS: Duration = Duration::from_millis(16);

/// Clicks, drags, their SGR form and bracketed paste. crossterm's command would ask for every motion of the mouse too.
const REPORTS_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h";
const REPORTS_OFF: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l";
const ERASE_SCREEN: &str = "\x1b[H\x1b[J";
const REQUEST_POSITION: &str = "\x1b[6n";

pub(super) struct FrameWriter {
    pacer: Pacer,
    /// None until the size is known.
    screen: Option<Screen>,
    picture: Buffer,
    layers: Layers,
    /// The program would now draw something else than `picture`.
    is_outdated: bool,
    /// The user is waiting to see the effect of a key.
    is_urgent: bool,
    /// The screen may differ from `picture`.
    is_behind: bool,
    is_overlay_behind: bool,
    last_frame: Duration,
    requests: u32,
}

impl FrameWriter {
    pub(super) fn new(pacer: Pacer) -> Self {
        Self {
            pacer,
            screen: None,
            picture: Buffer::default(),
            layers: Layers::default(),
            is_outdated: false,
            is_urgent: false,
            is_behind: false,
            is_overlay_behind: false,
            last_frame: Duration::ZERO,
            requests: 0,
        }
    }

    /// Sets the modes, and asks at once for a reply, which shows early whether the terminal gives any. Without line
    /// wrap, writing the bottom right cell cannot scroll. The questions go first, so that this reply follows theirs.
    pub(super) fn opening(&mut self, questions: &str, area: Rect, now: Duration) -> String {
        self.pacer.forget_flights();
        let modes = [&ansi(EnterAlternateScreen), &ansi(Hide), &ansi(DisableLineWrap), REPORTS_ON, questions];
        self.with_request(modes.concat(), area, now)
    }

    /// GNU screen by default, and mosh, have no alternate screen: the picture is erased, or the prompt would stand in
    /// it.
    pub(super) fn closing() -> String {
        let reset = ansi(SetAttribute(Attribute::Reset));
        [REPORTS_OFF, &reset, ERASE_SCREEN, &ansi(EnableLineWrap), &ansi(LeaveAlternateScreen), &ansi(Show)].concat()
    }

    /// For text that draws nothing and ends by resetting the style. It is acknowledged as a frame is.
    pub(super) fn between_frames(&mut self, text: &str, now: Duration) -> String {
        if let Some(screen) = &mut self.screen {
            screen.note_style_reset();
        }
        self.with_request(text.to_owned(), self.picture.area, now)
    }

    /// Forgets what is on the screen. Returns whether the area is new.
    pub(super) fn restart(&mut self, area: Rect) -> bool {
        let is_new = self.screen.replace(Screen::new(area)).is_none() || area != self.picture.area;
        self.picture.resize(area);
        self.picture_changed(true);
        is_new
    }

    pub(super) fn picture_changed(&mut self, by_user: bool) {
        self.is_outdated = true;
        self.is_urgent |= by_user;
    }

    pub(super) fn acknowledge(&mut self, tag: Position, now: Duration) {
        self.pacer.acknowledge(tag, now);
    }

    /// The number of the last request, if all of the overlay that the program would now draw has gone before it.
    pub(super) fn request_after_overlay(&self) -> Option<u32> {
        (!self.is_outdated && !self.is_overlay_behind).then_some(self.requests.wrapping_sub(1))
    }

    /// Whether a reply is to this request or a later one.
    pub(super) fn answers(&self, reply: Position, request: u32) -> bool {
        (request..self.requests).any(|request| tag(request, self.picture.area) == reply)
    }

    /// How long a frame may take to be seen, where no reply will tell.
    pub(super) fn blind_delay(&self) -> Option<Duration> {
        self.pacer.blind_delay()
    }

    pub(super) fn round_trip(&self) -> Duration {
        self.pacer.round_trip()
    }

    pub(super) fn is_owed_replies(&self, now: Duration) -> bool {
        self.pacer.is_owed_replies(now)
    }

    /// How long the replies that are owed may take.
    pub(super) fn patience(&self) -> Duration {
        self.pacer.patience() * 2
    }

    /// When a frame can next be sent, unless a reply or a key comes first. None once the screen is true.
    pub(super) fn next_frame(&self, now: Duration) -> Option<Duration> {
        if self.picture.area.is_empty() || !(self.is_outdated || self.is_behind) {
            return None;
        }
        let pause = match (self.is_urgent, self.is_outdated) {
            (true, _) => Duration::ZERO,
            (false, true) => FRAME_INTERVAL - EARLINESS,
            // The rest of a picture need not wait while the link stands idle.
            (false, false) if self.pacer.is_link_idle() => Duration::ZERO,
            (false, false) => FRAME_INTERVAL + EARLINESS,
        };
        Some(self.pacer.ready_at(now, self.is_urgent).max(self.last_frame + pause))
    }

    /// The bytes to send now, if any. `draw` is called only when there is room for its work.
    pub(super) fn frame(&mut self, now: Duration, draw: impl FnOnce(&mut Buffer) -> Layers) -> Option<String> {
        self.next_frame(now).filter(|&due| due <= now)?;
        if self.is_outdated {
            self.picture.reset();
            self.layers = draw(&mut self.picture);
            picture::normalise(&mut self.picture);
        }
        let budget = self.pacer.allowance(now, self.is_urgent);
        let update = self.screen.as_mut()?.update(&self.picture, self.layers, budget);
        (self.is_outdated, self.is_urgent, self.is_behind) = (false, false, !update.is_complete);
        self.is_overlay_behind = !update.is_overlay_complete;
        if update.text.is_empty() {
            return None;
        }
        self.last_frame = now;
        let text = [ansi(BeginSynchronizedUpdate), update.text, ansi(EndSynchronizedUpdate)].concat();
        Some(self.with_request(text, self.picture.area, now))
    }

    /// Ends a frame by asking where the cursor is, having put it in a place that tells this frame from its neighbours.
    fn with_request(&mut self, text: String, area: Rect, now: Duration) -> String {
        let tag = tag(self.requests, area);
        self.requests = self.requests.wrapping_add(1);
        let text = format!("{text}{}{REQUEST_POSITION}", MoveTo(tag.x, tag.y));
        self.pacer.record(tag, text.len(), now);
        text
    }
}

fn ansi(command: impl Command) -> String {
    let mut text = String::new();
    command.write_ansi(&mut text).expect("a string takes any text");
    text
}

/// Near the top left, where a smaller window than we believe in still has it, but off the top row, whose reports are
/// the same bytes as F3 with a modifier.
fn tag(count: u32, area: Rect) -> Position {
    let columns = u32::from(area.width.clamp(1, 40));
    let top = u16::from(area.height > 1);
    let rows = u32::from((area.height - top).clamp(1, 8));
    Position::new((count % columns) as u16, top + (count / columns % rows) as u16)
}

#[cfg(test)]
mod tests;
