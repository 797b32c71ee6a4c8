//! The app as a value: events change it, and drawing reads it.

mod arrival;
mod input;
mod request;
mod waiting;
mod writing;

use std::time::Duration;

use color_eyre::Result;
use color_eyre::eyre::eyre;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::arrival::Arrival;
pub(super) use self::request::{Making, Request};
use self::writing::Writing;
use super::dialogs::{self, Dialog};
use super::history::History;
use super::host::Host;
use super::layout::Layout;
use super::notice::Notice;
use super::source::Source;
use super::stage::{Choices, Pace, Stage};
use super::{Launch, panes, recovery};
use crate::format::ReadOptions;
use crate::render::{Theme, Tone};
use crate::terminal::{Event, Key, Layers, Program, Property};

/// How long a notice covers a running commentary.
const NOTICE_TIME: Duration = Duration::from_secs(3);

pub(super) struct App {
    pub(super) theme: Theme,
    /// None until the first maze has arrived.
    pub(super) stage: Option<Stage>,
    pub(super) dialog: Option<Box<dyn Dialog>>,
    host: Host,
    layout: Layout,
    making: Making,
    opening: Opening,
    history: History,
    arrival: Option<Arrival>,
    writing: Option<Writing>,
    /// Keys for a stage that is not ready for them yet.
    waiting: Vec<Key>,
    /// A dialog that another has come in front of.
    shelved: Option<Box<dyn Dialog>>,
    /// What the user was about to do when they stopped to save.
    after_saving: Option<Request>,
    /// With the time that it has left.
    notice: Option<(Notice, Duration)>,
    /// None after a pause, which must not count as time played.
    last_tick: Option<Duration>,
    has_quit: bool,
    failure: Option<String>,
}

/// How the first maze is to be shown.
struct Opening {
    choices: Choices,
    paused: bool,
    /// The seed and endpoints of a maze to generate, which waits to hear the screen's size.
    order: Option<(Option<u64>, ReadOptions)>,
}

impl App {
    pub(super) fn new(launch: Launch, host: Host) -> Self {
        let Launch { generator, size, loops, solver, tuning, paused, options, .. } = launch;
        let choices =
            Choices { solver, tuning, pace: Pace { fixed: launch.speed, factor: 1.0 }, is_maze_focused: false };
        let mut app = Self {
            theme: Theme(launch.look),
            stage: None,
            dialog: host.state_folder.as_deref().and_then(recovery::find).map(dialogs::recovery),
            host,
            layout: Layout::standard(),
            making: Making { generator, size, loops, diagonal: options.diagonal },
            opening: Opening { choices, paused, order: launch.file.is_none().then(|| (launch.seed, options.clone())) },
            history: History::default(),
            arrival: None,
            writing: None,
            waiting: Vec::new(),
            shelved: None,
            after_saving: None,
            notice: None,
            last_tick: None,
            has_quit: false,
            failure: None,
        };
        if let Some(path) = launch.file {
            app.fetch(Source::File { path, coords: launch.coords, options });
            app.catch_up();
        }
        app
    }

    /// Why the first maze could not be had.
    pub(super) fn failure(&self) -> Result<()> {
        self.failure.as_ref().map_or(Ok(()), |failure| Err(eyre!("{failure}")))
    }

    /// Puts unsaved edits somewhere safe, and returns what to tell the user about that.
    pub(super) fn close(&mut self) -> Option<String> {
        self.finish_writing();
        let document = self.stage.as_mut().map(|stage| &mut stage.document).filter(|each| each.has_unsaved_edits())?;
        let folder = self.host.state_folder.as_deref().ok_or_else(|| eyre!("there is no home folder"));
        Some(match folder.and_then(|folder| recovery::rescue(folder, document)) {
            Ok(path) => format!("Your unsaved edits are in {}; the next start offers them.", path.display()),
            Err(error) => format!("Your unsaved edits could not be kept: {error}"),
        })
    }

    /// The status line, unless a race's timeline has its place.
    pub(super) fn status(&self) -> Option<Notice> {
        let errand =
            self.arrival.as_ref().map(Arrival::describe).or_else(|| self.writing.as_ref().map(Writing::describe));
        let notice = || self.notice.as_ref().map(|notice| notice.0.clone());
        errand.map(Notice::plain).or_else(notice).or_else(|| self.stage.as_ref()?.status())
    }

    fn tell(&mut self, notice: Option<Notice>) {
        self.notice = notice.map(|notice| (notice, NOTICE_TIME)).or(self.notice.take());
    }

    fn is_occupied(&self) -> bool {
        self.arrival.is_some() || self.writing.is_some()
    }

    /// Starts and polls the work that earlier keys asked for.
    fn catch_up(&mut self) {
        self.poll_writing(self.host.patience);
        self.poll_arrival();
        if let Some(stage) = self.stage.as_mut().filter(|_| self.arrival.is_none()) {
            stage.catch_up();
        }
        self.release_keys();
    }

    fn resize(&mut self, screen: Rect) {
        self.layout = Layout::of(screen).unwrap_or(self.layout);
        if let Some(stage) = &mut self.stage {
            stage.resize(self.layout);
        }
        if let Some((seed, options)) = self.opening.order.take() {
            self.generate(self.making, seed, options);
        }
    }
}

impl Program for App {
    fn handle(&mut self, event: Event) {
        match event {
            Event::Resize(screen) => self.resize(screen),
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => self.paste(&text),
        }
    }

    fn learn(&mut self, property: Property) {
        match property {
            Property::TrueColour => self.theme.0.learn_true_colour(),
            Property::Background(rgb) => self.theme.0.learn_background(rgb),
        }
    }

    fn tick(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.last_tick.unwrap_or(now));
        self.catch_up();
        if let Some(stage) = self.stage.as_mut().filter(|_| self.arrival.is_none()) {
            let was_busy = stage.is_busy();
            stage.tick(now, elapsed);
            let has_ended = was_busy && stage.is_at_end() && !stage.paused;
            // An error waits for a key; anything else gives way to the commentary, and at once to the result.
            self.notice = self.notice.take().and_then(|(notice, left)| match left.checked_sub(elapsed) {
                _ if notice.tone == Tone::Bad => Some((notice, left)),
                left => left.filter(|_| !has_ended).map(|left| (notice, left)),
            });
        }
        self.last_tick = self.is_busy().then_some(now);
    }

    fn draw(&self, buffer: &mut Buffer) -> Layers {
        panes::draw(self, buffer)
    }

    fn is_busy(&self) -> bool {
        self.is_occupied() || self.stage.as_ref().is_some_and(Stage::is_busy)
    }

    fn has_quit(&self) -> bool {
        self.has_quit || self.failure.is_some()
    }
}
