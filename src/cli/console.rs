//! Standard output and standard error, as the commands use them.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use clap::builder::styling::Style;
use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::exit::Exit;
use super::json;
use super::look::LookOptions;
use crate::progress::Progress;
use crate::render::Colours;
use crate::render::plain::{self, Align};
use crate::{disk, words};

/// Work that ends sooner shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

pub(super) struct Console {
    pub(super) ascii: bool,
    pub(super) coloured: bool,
    /// The notes so far, for the JSON.
    notes: Mutex<Vec<String>>,
}

#[derive(Serialize)]
struct WithNotes<'a, T> {
    #[serde(flatten)]
    object: T,
    notes: &'a [String],
}

impl Console {
    pub(super) fn new(options: &LookOptions) -> Self {
        let look = options.resolve();
        let coloured = look.colours != Colours::None && (options.insists_on_colour() || io::stdout().is_terminal());
        Self { ascii: look.ascii, coloured, notes: Mutex::default() }
    }

    /// Prints whole lines, in which users' text has been made printable.
    pub(super) fn print(&self, text: &str) -> Result<()> {
        disk::print(self.spelled(text).as_bytes())
    }

    /// Prints a struct as one object, with the notes so far as its last field.
    pub(super) fn print_json(&self, object: &impl Serialize) -> Result<()> {
        disk::print(json::line(&WithNotes { object, notes: &self.notes() }, self.ascii)?.as_bytes())
    }

    /// Prints an array of objects, each with the notes so far.
    pub(super) fn print_json_array(&self, objects: impl IntoIterator<Item = impl Serialize>) -> Result<()> {
        let notes = &self.notes();
        let objects: Vec<_> = objects.into_iter().map(|object| WithNotes { object, notes }).collect();
        disk::print(json::line(&objects, self.ascii)?.as_bytes())
    }

    pub(super) fn bold(&self, text: &str) -> String {
        let style = if self.coloured { Style::new().bold() } else { Style::new() };
        format!("{style}{text}{style:#}")
    }

    /// A headline over the figures that there are.
    pub(super) fn summary<const N: usize>(&self, headline: &str, figures: [(&str, Option<String>); N]) -> String {
        let rows: Vec<_> = figures.into_iter().filter_map(|(label, value)| Some([label.to_owned(), value?])).collect();
        format!("{}\n{}", self.bold(headline), plain::table(&rows, [Align::Left; 2]))
    }

    pub(super) fn table<const N: usize>(
        &self,
        heading: [&str; N],
        aligns: [Align; N],
        rows: impl Iterator<Item = [String; N]>,
    ) -> String {
        let table = plain::table(&[heading.map(str::to_owned)].into_iter().chain(rows).collect::<Vec<_>>(), aligns);
        let (heading, body) = table.split_once('\n').unwrap_or_default();
        format!("{}\n{body}", self.bold(heading))
    }

    /// How many columns a drawing may take.
    pub(super) fn columns(&self) -> usize {
        rustix::termios::tcgetwinsize(io::stdout())
            .ok()
            .filter(|size| size.ws_col > 0)
            .map_or(100, |size| size.ws_col.into())
    }

    /// Tells the user of something that was passed over, assumed or left out: on standard error, and in the JSON.
    pub(super) fn note(&self, message: &str) {
        let mut notes = self.notes();
        if !notes.iter().any(|note| note == message) {
            notes.push(message.to_owned());
            self.say(message);
        }
    }

    fn notes(&self) -> MutexGuard<'_, Vec<String>> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says something on standard error alone.
    pub(super) fn say(&self, message: &str) {
        let lines: Vec<String> = message.lines().map(words::printable).collect();
        // There is nowhere left to report a failure.
        let _ = io::stderr().write_all(self.spelled(&format!("hedgerow: {}\n", lines.join("\n"))).as_bytes());
    }

    pub(super) fn fail(&self, message: &str) -> Exit {
        self.say(message);
        Exit::BadInput
    }

    fn spelled(&self, text: &str) -> String {
        if self.ascii { plain::in_ascii(text) } else { text.to_owned() }
    }
}

/// Does some work, and shows its progress on a terminal if it takes long.
pub(super) fn watched<T>(doing: &str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    let _bar = io::stderr().is_terminal().then(|| Bar::show(doing.to_owned(), progress.clone()));
    work(&progress)
}

/// A thread that draws the progress of some work, until this is dropped.
struct Bar(Option<(Sender<()>, JoinHandle<()>)>);

impl Bar {
    fn show(doing: String, progress: Progress) -> Self {
        let (working, ended) = mpsc::channel();
        Self(Some((working, thread::spawn(move || show_progress(&doing, &progress, &ended)))))
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((working, thread)) = self.0.take() {
            drop(working);
            let _ = thread.join();
        }
    }
}

fn show_progress(doing: &str, progress: &Progress, ended: &Receiver<()>) {
    const STEPS: u64 = 1000;
    let goes_on = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !goes_on(PATIENCE) {
        return;
    }
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    let measured = style("{msg} [{bar:30}] {percent}% {elapsed}").progress_chars("=> ");
    let unmeasured = style("{msg} {spinner} {elapsed}").tick_chars("|/-\\ ");
    let bar = ProgressBar::new(STEPS).with_elapsed(PATIENCE).with_style(unmeasured);
    while goes_on(REDRAW) {
        if let Some(fraction) = progress.fraction() {
            bar.set_style(measured.clone());
            bar.set_position((fraction * STEPS as f64) as u64);
        }
        bar.set_message(progress.stage().unwrap_or(doing).to_owned());
        bar.tick();
    }
    bar.finish_and_clear();
}
