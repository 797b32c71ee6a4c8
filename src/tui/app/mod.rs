//! The app as a value: events change it, and drawing reads it.

pub(super) mod demo;
mod game;
mod input;
mod jobs;
mod loading;
mod looks;
mod requests;
mod typeahead;
mod writing;

use std::sync::Arc;
use std::time::Duration;

use color_eyre::Result;
use color_eyre::eyre::eyre;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use self::jobs::{LoadJob, WriteJob};
use super::algorithm::{self, Runnable};
use super::controller::Controller;
use super::dialogs::{self, Dialog};
use super::history::History;
use super::host::Host;
use super::launch::Launch;
use super::layout::ScreenLayout;
use super::notice::Notice;
use super::origin::Origin;
use super::panes::{self, footer};
use super::recovery::{self, Autosave};
use super::request::{GeneratorSettings, Request};
use super::timeline::Timeline;
use super::workspace::{Preferences, Workspace};
use super::yours::Yours;
use crate::format::ReadOptions;
use crate::render::{Theme, Tone, put_stand_ins};
use crate::terminal::{Event, Key, Layers, Program, Property};

/// How long a notice covers a running commentary.
const NOTICE_TIME: Duration = Duration::from_secs(3);
/// How often the file of `--answer` or `--log` is looked at.
const REREAD_TIME: Duration = Duration::from_millis(250);

pub(super) struct App {
    pub(super) theme: Theme,
    /// None until the first maze has arrived.
    pub(super) controller: Option<Controller>,
    pub(super) dialog: Option<Box<dyn Dialog>>,
    host: Host,
    layout: ScreenLayout,
    settings: GeneratorSettings,
    startup: Startup,
    history: History,
    autosave: Autosave,
    loading: Option<LoadJob>,
    writing: Option<WriteJob>,
    /// Keys pressed while a maze is being loaded, written or edited in the background.
    typeahead: Vec<Key>,
    /// A dialog that another has come in front of.
    shelved: Option<Box<dyn Dialog>>,
    /// What the user was about to do when they stopped to save.
    after_saving: Option<Request>,
    /// With the time that it has left.
    notice: Option<(Notice, Duration)>,
    /// None after a pause, which must not count as time played.
    last_tick: Option<Duration>,
    /// When the first key since the last tick was taken up.
    burst_began: Option<Duration>,
    /// With when its file is next to be looked at.
    yours: Option<(Arc<Yours>, Duration)>,
    has_quit: bool,
    failure: Option<String>,
}

/// How the first maze is to be shown.
struct Startup {
    preferences: Preferences,
    timeline: Timeline,
    /// The seed and endpoints of a maze to generate, which waits to hear the screen's size.
    order: Option<(Option<u64>, ReadOptions)>,
}

impl App {
    pub(super) fn new(launch: Launch, host: Host) -> Self {
        let Launch { generator, size, loops, options, .. } = launch;
        let yours = launch.printout.map(|printout| Yours::new(printout, launch.solver));
        let row = yours.clone().map(|yours| yours as Arc<dyn Runnable>);
        let preferences = Preferences {
            algorithms: row.clone().into_iter().chain(algorithm::built_in()).collect(),
            chosen: row.or(launch.solver.map(algorithm::of)),
            options: launch.search_options,
            is_maze_focused: false,
        };
        let timeline = Timeline::new(launch.speed, launch.paused);
        let mut app = Self {
            theme: Theme(launch.look),
            controller: None,
            dialog: host.state_folder.as_deref().and_then(recovery::find).map(dialogs::recovery),
            autosave: Autosave::new(host.state_folder.clone()),
            host,
            layout: ScreenLayout::standard(),
            settings: GeneratorSettings {
                generator,
                shape: launch.shape,
                size,
                loops,
                diagonal: options.diagonal,
                farthest_ends: options.farthest_ends,
            },
            startup: Startup {
                preferences,
                timeline,
                order: (launch.file.is_none() && !launch.play).then(|| (launch.seed, options.clone())),
            },
            history: History::default(),
            loading: None,
            writing: None,
            typeahead: Vec::new(),
            shelved: None,
            after_saving: None,
            notice: None,
            last_tick: None,
            burst_began: None,
            yours: yours.filter(|yours| yours.can_change()).map(|yours| (yours, Duration::ZERO)),
            has_quit: false,
            failure: None,
        };
        app.recall_settings();
        if launch.play {
            app.resume_game();
        } else if let Some(path) = launch.file {
            app.load(Origin::File { path, coords: launch.coords, options });
            app.insist_on_loading();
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
        let controller = self.controller.as_mut()?;
        controller.finish_editing();
        self.autosave.close(&mut controller.workspace.document)
    }

    /// The status line, unless a race's timeline has its place.
    fn status(&self) -> Option<Notice> {
        let work = || {
            let writing = || self.writing.as_ref().map(WriteJob::describe);
            self.loading.as_ref().map(LoadJob::describe).or_else(writing).map(Notice::plain)
        };
        let notice = || self.notice.as_ref().map(|notice| notice.0.clone());
        self.failure_notice().cloned().or_else(work).or_else(notice).or_else(|| self.controller.as_ref()?.status())
    }

    /// Whether the status line is about to be replaced by the next step's.
    fn is_commentary(&self) -> bool {
        self.notice.is_none()
            && self
                .workspace()
                .is_some_and(|it| !it.timeline.paused && !it.timeline.is_at_end() && it.timeline.total().is_some())
    }

    fn failure_notice(&self) -> Option<&Notice> {
        self.notice.as_ref().map(|notice| &notice.0).filter(|notice| notice.tone == Tone::Bad)
    }

    pub(super) fn workspace(&self) -> Option<&Workspace> {
        self.controller.as_ref().map(|controller| &controller.workspace)
    }

    /// The mode's panes, then the two lines under them, then any dialog on top.
    fn draw_screen(&self, layout: &ScreenLayout, buffer: &mut Buffer) -> Layers {
        let (theme, controller) = (self.theme, self.controller.as_ref());
        let mut layers = match controller {
            Some(controller) => controller.draw(theme, buffer),
            None => {
                let labels = Vec::from_iter(self.startup.preferences.algorithms.iter().map(|each| each.label()));
                panes::draw_empty(layout, &labels, theme, buffer)
            }
        };
        let popup = self.dialog.as_ref().map(|dialog| dialog.popup(dialogs::room(layout.body), theme));
        let status = self.status();
        if let (None, Some(controller)) = (&status, controller) {
            panes::timeline::draw(&controller.workspace.timeline, controller.areas().timeline, theme, buffer);
        }
        let hints = popup.as_ref().map_or_else(|| self.keymap().hints(self.situation()), |popup| popup.hints.clone());
        let rows = controller.map_or(0, |controller| controller.areas().extra_status_rows);
        let area = Rect { y: layout.status.y - rows, height: rows + 1, ..layout.status };
        footer::draw(status.as_ref(), hints, (area, layout.hints), self.is_commentary(), theme, buffer);
        if let Some(popup) = popup {
            layers.overlay = panes::frame::draw_popup(popup, layout.body, theme, buffer);
        }
        layers
    }

    fn tell(&mut self, notice: Option<Notice>) {
        self.notice = notice.map(|notice| (notice, NOTICE_TIME)).or(self.notice.take());
    }

    fn is_occupied(&self) -> bool {
        self.loading.is_some() || self.writing.is_some() || self.is_editing()
    }

    fn is_editing(&self) -> bool {
        self.controller.as_ref().is_some_and(Controller::is_editing)
    }

    /// Starts and polls the work that earlier keys asked for.
    fn catch_up(&mut self) {
        self.poll_writing(self.host.patience);
        self.poll_loading();
        self.dialog.iter_mut().for_each(|dialog| dialog.tick(self.host.patience));
        if let Some(controller) = self.controller.as_mut().filter(|_| self.loading.is_none()) {
            controller.update(None);
        }
        self.release_keys();
    }

    fn reread_yours(&mut self, now: Duration) {
        let (Some((yours, due)), Some(controller)) = (&mut self.yours, &mut self.controller) else { return };
        if now < *due {
            return;
        }
        *due = now + REREAD_TIME;
        if controller.is_editing() || !yours.has_changed() {
            return;
        }
        let selected = controller.workspace.search.algorithm.clone();
        if controller.searches().iter().any(|search| search.algorithm.name() == Yours::NAME) {
            controller.select(selected);
        } else if selected.name() == Yours::NAME {
            controller.workspace.search_again();
        }
    }

    fn resize(&mut self, screen: Rect) {
        self.layout = ScreenLayout::of(screen).unwrap_or(self.layout);
        if let Some(controller) = &mut self.controller {
            controller.resize(self.layout);
        }
        if let Some((seed, options)) = self.startup.order.take() {
            self.generate(self.settings.clone(), seed, options);
            self.insist_on_loading();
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

    fn learn_round_trip(&mut self, time: Duration) {
        self.controller.iter_mut().for_each(|controller| controller.workspace.host.round_trip = time);
    }

    fn tick(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.last_tick.unwrap_or(now));
        self.reread_yours(now);
        self.catch_up();
        self.dialog.iter_mut().for_each(|dialog| dialog.tick(self.host.patience));
        if let Some(controller) = self.controller.as_mut().filter(|_| self.loading.is_none()) {
            let was_busy = controller.is_busy();
            controller.tick(now, elapsed);
            let has_ended =
                was_busy && controller.workspace.timeline.is_at_end() && !controller.workspace.timeline.paused;
            // An error waits for a key; anything else gives way to the commentary, and at once to the result.
            self.notice = self.notice.take().and_then(|(notice, left)| match left.checked_sub(elapsed) {
                _ if notice.tone == Tone::Bad => Some((notice, left)),
                left => left.filter(|_| !has_ended).map(|left| (notice, left)),
            });
        }
        if let Some(controller) = self.controller.as_mut().filter(|controller| !controller.is_editing()) {
            let warning = self.autosave.tick(&mut controller.workspace.document, now, self.host.patience);
            self.tell(warning.map(Notice::refusal));
        }
        self.burst_began = None;
        self.last_tick = self.is_busy().then_some(now);
    }

    fn draw(&self, buffer: &mut Buffer) -> Layers {
        let Some(layout) = ScreenLayout::of(buffer.area) else {
            Span::raw("Terminal too small").render(buffer.area, buffer);
            return Layers::default();
        };
        let layers = self.draw_screen(&layout, buffer);
        put_stand_ins(self.theme.0, buffer);
        layers
    }

    fn is_busy(&self) -> bool {
        let is_working = |each: &Controller| each.is_busy() || self.autosave.is_busy(&each.workspace.document);
        self.is_occupied()
            || self.dialog.as_ref().is_some_and(|dialog| dialog.is_busy())
            || self.controller.as_ref().is_some_and(is_working)
    }

    fn alarm(&self) -> Option<Duration> {
        self.controller.as_ref()?.state().alarm.into_iter().chain(self.yours.as_ref().map(|(_, due)| *due)).min()
    }

    fn has_unseen_question(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.is_unseen())
    }

    fn question_seen(&mut self) {
        self.dialog.iter_mut().for_each(|dialog| dialog.seen());
    }

    fn has_quit(&self) -> bool {
        self.has_quit || self.failure.is_some()
    }
}
