//! The app: its state, its keys and its panes.

mod app;
mod dialogs;
mod document;
mod edit;
mod headless;
mod history;
mod host;
mod job;
mod keys;
mod layout;
mod notice;
mod panes;
mod play;
mod race;
mod recovery;
mod search;
mod source;
mod stage;
#[cfg(test)]
mod tests;
mod tree;

use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

use color_eyre::Result;
use color_eyre::eyre::bail;

use self::app::App;
pub use self::headless::Headless;
use self::host::Host;
use crate::disk;
use crate::format::ReadOptions;
use crate::generate::Generator;
use crate::render::Look;
use crate::search::{SearchOptions, Solver};
use crate::terminal::{ExitReason, Terminal};
use crate::world::Size;

/// What the command line asks of the app.
pub(crate) struct Launch {
    /// `-` is standard input. Without one, a maze is generated.
    pub(crate) file: Option<PathBuf>,
    pub(crate) coords: Option<PathBuf>,
    /// The endpoints and the diagonal rule apply to a generated maze too.
    pub(crate) options: ReadOptions,
    pub(crate) generator: &'static Generator,
    pub(crate) size: Option<Size>,
    pub(crate) seed: Option<u64>,
    pub(crate) loops: u8,
    pub(crate) solver: Option<&'static Solver>,
    pub(crate) tuning: SearchOptions,
    /// Steps a second, above 0.
    pub(crate) speed: Option<f64>,
    pub(crate) paused: bool,
    pub(crate) look: Look,
    pub(crate) bandwidth: Option<u32>,
    /// Draws a seed that nobody has chosen.
    pub(crate) fresh_seed: fn() -> u64,
}

pub(crate) fn run(launch: Launch) -> Result<ExitCode> {
    let (terminal, bandwidth) = (Terminal::open()?, launch.bandwidth);
    if launch.file.as_deref().is_some_and(disk::is_stream) && io::stdin().is_terminal() {
        bail!("`-` reads a maze from a pipe, and there is none; try `hedgerow generate | hedgerow -`");
    }
    let host = Host::real(launch.fresh_seed);
    let mut app = App::new(launch, host);
    // A small file has been read by now, so a bad one is refused without a flash of the app.
    app.failure()?;
    let exit = catch_unwind(AssertUnwindSafe(|| terminal.run(&mut app, bandwidth)));
    if let Some(farewell) = app.close() {
        // The terminal may have gone.
        let _ = writeln!(io::stderr(), "{farewell}");
    }
    let exit = exit.unwrap_or_else(|panic| resume_unwind(panic))?;
    app.failure()?;
    Ok(match exit {
        ExitReason::Quit => ExitCode::SUCCESS,
        ExitReason::Hangup => ExitCode::from(129),
        ExitReason::Signal(number) => ExitCode::from(128 + number as u8),
    })
}
