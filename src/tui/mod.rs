//! The app: its state, its keys and its panes.

mod advice;
mod algorithm;
mod app;
mod controller;
mod dialogs;
mod disk_file;
mod document;
mod headless;
mod history;
mod host;
mod job;
mod keys;
mod launch;
mod layout;
mod modes;
mod notice;
mod origin;
mod panes;
mod recovery;
mod request;
mod review;
mod reviewed_run;
mod scoreboard;
mod scores;
mod search_run;
mod settings;
mod stored;
#[cfg(test)]
mod tests;
mod timeline;
mod workspace;
mod write_order;
mod yours;

use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::process::ExitCode;

use color_eyre::Result;
use color_eyre::eyre::bail;

use self::app::App;
use self::app::demo::Demo;
pub use self::headless::Headless;
use self::host::Host;
pub(crate) use self::launch::Launch;
pub(crate) use self::yours::Printout;
use crate::disk;
use crate::terminal::{ExitReason, Terminal};

pub(crate) fn run(launch: Launch) -> Result<ExitCode> {
    let (terminal, bandwidth) = (Terminal::open()?, launch.bandwidth);
    if launch.file.as_deref().is_some_and(disk::is_stream) && io::stdin().is_terminal() {
        bail!("`-` reads a maze from a pipe, and there is none; try `hedgerow generate | hedgerow -`");
    }
    let (mut host, is_demo) = (Host::real(launch.fresh_seed), launch.demo);
    // A demo takes no answers, so the offer to recover edits waits for the next start.
    host.state_folder.take_if(|_| is_demo);
    let mut app = App::new(launch, host);
    // A small file has been read by now, so a bad one is refused without a flash of the app.
    app.failure()?;
    let exit = catch_unwind(AssertUnwindSafe(|| {
        if is_demo { terminal.run(&mut Demo::new(&mut app), bandwidth) } else { terminal.run(&mut app, bandwidth) }
    }));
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
