//! The report of a panic, which is held back until the terminal can show it.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{OnceLock, mpsc};
use std::{env, thread};

use color_eyre::config::{HookBuilder, PanicHook, Theme};

use crate::words;

static HOOK: OnceLock<PanicHook> = OnceLock::new();

/// Sets up color-eyre, for errors and for panics.
pub(crate) fn install_reports() {
    let command = Vec::from_iter(env::args_os().map(|word| words::printable(&word.to_string_lossy()))).join(" ");
    let term = words::printable(&env::var("TERM").unwrap_or_default());
    let section = format!(
        "This is a bug in hedgerow. Please report it, with all of this text.\n\
         Version:  {} on {} {}\nCommand:  {command}\nTERM:     {term}",
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
    );
    let builder = HookBuilder::default().theme(Theme::new()).display_env_section(false).panic_section(section);
    let (panics, errors) = builder.into_hooks();
    // These fail only if there are hooks already, and those will do.
    let _ = (errors.install(), HOOK.set(panics));
    panic::set_hook(Box::new(|panic| drop(io::stderr().write_all(report(panic).as_bytes()))));
}

/// color-eyre has a backtrace only if that was asked for beforehand, and a crash at a key may never come again. The
/// message comes last, so that it is still on the screen.
fn report(panic: &PanicHookInfo) -> String {
    let text = HOOK.get().map_or_else(|| format!("hedgerow {panic}"), |hook| hook.panic_report(panic).to_string());
    if env::var_os("RUST_BACKTRACE").is_some() {
        text + "\n"
    } else {
        format!("{}\n{text}\n", Backtrace::force_capture())
    }
}

/// How some work ended, and what any thread said in panicking meanwhile.
pub(super) struct Caught<T> {
    outcome: thread::Result<T>,
    messages: String,
}

pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Caught<T> {
    let (sender, messages) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = sender.send(report(panic));
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    Caught { outcome, messages: messages.try_iter().collect() }
}

impl<T> Caught<T> {
    /// Prints the messages, and carries on with the panic if there was one.
    pub(super) fn release(self) -> T {
        let _ = io::stderr().write_all(self.messages.as_bytes());
        self.outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))
    }
}
