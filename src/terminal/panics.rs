//! Holds panic messages back until the terminal can show them.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::thread;

/// How some work ended, and what any thread said in panicking meanwhile.
pub(super) struct Caught<T> {
    outcome: thread::Result<T>,
    messages: String,
}

pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Caught<T> {
    let (sender, messages) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = sender.send(format!("hedgerow {panic}\n"));
        let trace = Backtrace::capture();
        if trace.status() == BacktraceStatus::Captured {
            let _ = sender.send(trace.to_string());
        }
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
