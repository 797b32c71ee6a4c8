//! Signals, as something that can be waited for beside the tty.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::ExitReason;

pub(super) struct Signals(SignalDelivery<UnixStream, SignalOnly>);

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
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        SignalDelivery::with_pipe(read, write, SignalOnly, caught).map(Self)
    }

    pub(super) fn take(&mut self) -> Requests {
        let mut requests = Requests::default();
        for signal in self.0.pending() {
            match signal {
                SIGTSTP => requests.suspend = true,
                SIGCONT => requests.resume = true,
                SIGWINCH => requests.resize = true,
                SIGHUP => requests.exit = Some(ExitReason::Hangup),
                _ => requests.exit = requests.exit.or(Some(ExitReason::Signal(signal))),
            }
        }
        requests
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.get_read().as_fd()
    }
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
