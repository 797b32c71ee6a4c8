//! Signals, as something that can be waited for beside the tty.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::process::{self, Resource, Signal};
use signal_hook::consts::signal::*;
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::ExitReason;

pub(super) struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    is_ending: Arc<AtomicBool>,
}

/// What has been asked since the last look.
#[derive(Default)]
pub(super) struct Requests {
    pub(super) exit: Option<ExitReason>,
    pub(super) suspend: bool,
    pub(super) resume: bool,
    pub(super) resize: bool,
}

impl Signals {
    pub(super) fn catch() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        let caught = endings().chain([SIGXFSZ, SIGTSTP, SIGCONT, SIGWINCH]);
        let (delivery, is_ending) = (SignalDelivery::with_pipe(read, write, SignalOnly, caught)?, Arc::default());
        for signal in endings() {
            signal_hook::flag::register(signal, Arc::clone(&is_ending))?;
        }
        Ok(Self { delivery, is_ending })
    }

    /// Whether a signal has asked for the end. It is cheap enough to ask between keys.
    pub(super) fn is_ending(&self) -> bool {
        self.is_ending.load(Ordering::Relaxed)
    }

    pub(super) fn take(&mut self) -> Requests {
        let mut requests = Requests::default();
        for signal in self.delivery.pending() {
            match signal {
                SIGTSTP => requests.suspend = true,
                SIGCONT => requests.resume = true,
                SIGWINCH => requests.resize = true,
                SIGHUP => requests.exit = Some(ExitReason::Hangup),
                SIGXFSZ if has_file_size_limit() => {}
                _ => requests.exit = requests.exit.or(Some(ExitReason::Signal(signal))),
            }
        }
        requests
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.delivery.get_read().as_fd()
    }
}

/// The signals that would end the process where it stands, and that it can outlive long enough to close in order.
pub(super) fn endings() -> impl Iterator<Item = i32> {
    let asked = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGIO, SIGXCPU];
    asked
        .into_iter()
        .filter(|&signal| signal != SIGHUP || !is_ignored(signal))
        .chain((!has_file_size_limit()).then_some(SIGXFSZ))
}

/// As SIGHUP is under `nohup`. Catching it would undo that.
pub(crate) fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills that one in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Under `ulimit -f`, SIGXFSZ only means that a write has failed, which the writer reports.
fn has_file_size_limit() -> bool {
    process::getrlimit(Resource::Fsize).current.is_some()
}

/// Whether a shell is there to say `fg`. Such a shell gives each job a process group of its own; under
/// `ssh -t HOST hedgerow` there is none, and a stopped process would stay stopped.
pub(super) fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Returns once the job is continued. The shell waits for all of a job, such as a script that started the app.
pub(super) fn stop_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(Signal::STOP)?)
}
