//! Gives the terminal back when the event loop cannot: when the process aborts, or is too busy to heed a signal.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGABRT, SIGSYS, SIGTRAP};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::{SigId, low_level};

use super::signals;
use super::tty::EmergencyReset;

/// How long the loop has to end by itself.
const GRACE: Duration = Duration::from_secs(1);
/// These allow no going on. Rust aborts when memory or the stack runs out.
const FATAL: [i32; 3] = [SIGABRT, SIGSYS, SIGTRAP];
/// The runtime's own message was written on the app's screen, and has gone with it.
const ABORTED: &str = "hedgerow was aborted; it may have run out of memory.\r\n";
const CUT_OFF: &str = "hedgerow was too busy to close in order, and has been ended.\r\n";

/// On watch until it is dropped.
pub(super) struct Watchdog {
    handlers: Vec<SigId>,
    thread: Handle,
    _alive: Sender<()>,
}

impl Watchdog {
    pub(super) fn start(reset: EmergencyReset) -> io::Result<Self> {
        let (reset, mut endings) = (Arc::new(reset), Signals::new(signals::endings())?);
        let (alive, dropped) = mpsc::channel();
        let handlers = FATAL.into_iter().map(|signal| reset_on(signal, reset.clone())).collect::<io::Result<_>>()?;
        let watchdog = Self { handlers, thread: endings.handle(), _alive: alive };
        thread::Builder::new().spawn(move || {
            if let Some(signal) = endings.forever().next()
                && dropped.recv_timeout(GRACE) == Err(RecvTimeoutError::Timeout)
            {
                reset.apply(CUT_OFF);
                low_level::exit(128 + signal);
            }
        })?;
        Ok(watchdog)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.thread.close();
        self.handlers.iter().for_each(|&handler| _ = low_level::unregister(handler));
    }
}

/// `abort` ends the process as soon as the handler returns, so this work cannot be left to a thread.
fn reset_on(signal: i32, reset: Arc<EmergencyReset>) -> io::Result<SigId> {
    let handler = move || {
        reset.apply(ABORTED);
        let _ = low_level::emulate_default_handler(signal);
    };
    // SAFETY: both calls are async-signal-safe. They make system calls, and neither allocate, lock nor panic.
    unsafe { low_level::register(signal, handler) }
}
