//! The app without a terminal or a clock, for the tests and the benchmarks.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::host::Host;
use super::launch::Launch;
use crate::format::ReadOptions;
use crate::generate::{GENERATORS, Generator};
use crate::render::Look;
use crate::search::SearchOptions;
use crate::terminal::{Arrow, Event, Key, Program};
use crate::world::{Shape, Size};

const FRAME: Duration = Duration::from_millis(33);

/// Not part of the library's promise: it may change in any release.
pub struct Headless {
    pub(super) app: App,
    pub(super) buffer: Buffer,
    now: Duration,
}

impl Headless {
    /// A generated maze, paused at its search's first step.
    pub fn new(generator: &str, size: Size, columns: u16, rows: u16) -> Self {
        let generator = Generator::named(generator).unwrap_or(GENERATORS[0]);
        let launch = Launch { generator, size: Some(size), ..Self::launch() };
        Self::start(launch, Self::host(), columns, rows)
    }

    /// A file or a generated maze, with keys that wait for their work no longer than they do in a terminal.
    pub fn impatient(file: Option<PathBuf>, generator: &str, size: Size, columns: u16, rows: u16) -> Self {
        let generator = Generator::named(generator).unwrap_or(GENERATORS[0]);
        let host = Host::real(Self::host().fresh_seed).without_folders();
        Self::start(Launch { file, generator, size: Some(size), ..Self::launch() }, host, columns, rows)
    }

    pub(super) fn launch() -> Launch {
        Launch {
            file: None,
            coords: None,
            options: ReadOptions::default(),
            generator: GENERATORS[0],
            shape: Shape::default(),
            size: None,
            seed: Some(7),
            loops: 0,
            solver: None,
            printout: None,
            search_options: SearchOptions::default(),
            speed: None,
            paused: true,
            demo: false,
            play: false,
            look: Look::default(),
            bandwidth: None,
            fresh_seed: || 99,
        }
    }

    /// Every key waits for its work, so nothing depends on the machine's speed.
    pub(super) fn host() -> Host {
        Host { clock: || Duration::ZERO, patience: Duration::MAX, ..Host::real(|| 99).without_folders() }
    }

    pub(super) fn start(launch: Launch, host: Host, columns: u16, rows: u16) -> Self {
        let mut headless = Self { app: App::new(launch, host), buffer: Buffer::empty(Rect::ZERO), now: Duration::ZERO };
        headless.resize(columns, rows);
        headless
    }

    pub(super) fn resize(&mut self, columns: u16, rows: u16) {
        self.buffer.resize(Rect::new(0, 0, columns, rows));
        self.send([Event::Resize(self.buffer.area)]);
    }

    /// Sends keys in one burst. Those without a character are named, as in `e<right><s-down><esc>`.
    pub fn press(&mut self, mut keys: &str) {
        self.send(std::iter::from_fn(|| {
            let length = if keys.starts_with('<') { keys.find('>')? + 1 } else { keys.chars().next()?.len_utf8() };
            let (name, rest) = keys.split_at(length);
            keys = rest;
            key_named(name).map(Event::Key)
        }));
    }

    pub(super) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.app.handle(event));
        self.app.tick(self.now);
        self.app.question_seen();
    }

    /// Lets a frame's time pass, and says whether the app is still busy.
    pub fn tick(&mut self) -> bool {
        self.now += FRAME;
        self.app.tick(self.now);
        self.app.question_seen();
        self.app.is_busy()
    }

    /// Draws a whole frame, as the event loop does.
    pub fn draw(&mut self) {
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
    }
}

fn key_named(name: &str) -> Option<Key> {
    let arrows = [("up>", Arrow::Up), ("right>", Arrow::Right), ("down>", Arrow::Down), ("left>", Arrow::Left)];
    Some(match (name, arrows.into_iter().find(|arrow| name.ends_with(arrow.0))) {
        (_, Some((_, arrow))) if name.starts_with("<s-") => Key::Shift(arrow),
        (_, Some((_, arrow))) => Key::Arrow(arrow),
        ("<enter>", _) => Key::Enter,
        ("<esc>", _) => Key::Esc,
        ("<tab>", _) => Key::Tab,
        ("<home>", _) => Key::Home,
        ("<end>", _) => Key::End,
        ("<backspace>", _) => Key::Backspace,
        ("<c-c>", _) => Key::Ctrl('c'),
        _ => Key::Char(name.chars().next()?),
    })
}
