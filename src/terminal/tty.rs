//! The terminal device: its settings, its size, and reads and writes that never block.

use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use ratatui::layout::Rect;
use rustix::event::{self, PollFd, PollFlags, Timespec};
use rustix::fs::{self, Mode, OFlags};
use rustix::io::{Errno, retry_on_intr};
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, Termios};

/// A pty can claim 65,535 each way. Beyond these, the app keeps to the top left.
const MAX_COLUMNS: u16 = 1000;
const MAX_ROWS: u16 = 500;
/// `_POSIX_VDISABLE`: no key has this meaning.
const NO_KEY: u8 = if cfg!(target_os = "linux") { 0 } else { 0xff };

pub(super) struct Tty {
    device: OwnedFd,
    /// The settings to put back, while they are changed.
    found: Option<Termios>,
    unsent: Vec<u8>,
    /// An emergency reset has begun, and nothing more may be written.
    is_abandoned: Arc<AtomicBool>,
}

impl Tty {
    /// Opens the terminal of standard output afresh, since making a shared descriptor non-blocking would upset the
    /// shell. Its own name comes first because macOS cannot poll `/dev/tty`; after `su`, only `/dev/tty` is allowed.
    pub(super) fn open() -> io::Result<Self> {
        if !io::stdout().is_terminal() {
            return Err(io::Error::other("standard output is not one"));
        }
        let flags = OFlags::RDWR | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = termios::ttyname(io::stdout(), Vec::new())
            .and_then(|name| fs::open(name, flags, Mode::empty()))
            .or_else(|_| fs::open("/dev/tty", flags, Mode::empty()))
            .map_err(|error| io::Error::other(format!("this one cannot be opened: {error}")))?;
        // A job started with `&` stops here until `fg`, and so never takes the shell's line editing for the norm.
        retry_on_intr(|| termios::tcdrain(&device))?;
        Ok(Self { device, found: None, unsent: Vec::new(), is_abandoned: Arc::default() })
    }

    pub(super) fn is_raw(&self) -> bool {
        self.found.is_some()
    }

    /// Whether another job has the terminal.
    pub(super) fn is_in_background(&self) -> bool {
        termios::tcgetpgrp(&self.device).is_ok_and(|foreground| foreground != rustix::process::getpgrp())
    }

    pub(super) fn make_raw(&mut self) -> io::Result<()> {
        let mut settings = self.found.clone().map_or_else(|| termios::tcgetattr(&self.device), Ok)?;
        self.found = Some(settings.clone());
        settings.make_raw();
        // `Ctrl-\` stays a signal, as the way out of a program that has stopped reading keys.
        settings.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
        settings.special_codes[SpecialCodeIndex::VINTR] = NO_KEY;
        settings.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
        Ok(retry_on_intr(|| termios::tcsetattr(&self.device, OptionalActions::Now, &settings))?)
    }

    pub(super) fn restore(&mut self) {
        self.unsent.clear();
        if let Some(found) = self.found.take() {
            let _ = retry_on_intr(|| termios::tcsetattr(&self.device, OptionalActions::Now, &found));
        }
    }

    /// For a terminal that is raw, and that `closing` puts back.
    pub(super) fn emergency_reset(&self, closing: String) -> io::Result<EmergencyReset> {
        let (device, found) = (self.device.try_clone()?, self.found.clone());
        Ok(EmergencyReset { device, found, closing, is_abandoned: self.is_abandoned.clone() })
    }

    /// Serial lines and some containers report 0x0. Then, as in curses, `COLUMNS` and `LINES` count, or else 80x24.
    pub(super) fn area(&self) -> io::Result<Rect> {
        let size = termios::tcgetwinsize(&self.device)?;
        let side = |reported: u16, variable: &str, usual: u16| {
            let named = || env::var(variable).ok()?.trim().parse().ok().filter(|&side| side > 0);
            if reported > 0 { reported } else { named().unwrap_or(usual) }
        };
        let (columns, rows) = (side(size.ws_col, "COLUMNS", 80), side(size.ws_row, "LINES", 24));
        Ok(Rect::new(0, 0, columns.min(MAX_COLUMNS), rows.min(MAX_ROWS)))
    }

    /// What has arrived, which may be nothing. The end of input is an error.
    pub(super) fn read<'a>(&self, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
        match rustix::io::read(&self.device, &mut *buffer) {
            Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(length) => Ok(&buffer[..length]),
            Err(Errno::AGAIN | Errno::INTR) => Ok(&[]),
            Err(error) => Err(error.into()),
        }
    }

    /// Writes as much as the terminal takes, and keeps the rest for [`Self::wait`].
    pub(super) fn send(&mut self, text: &str) -> io::Result<()> {
        self.unsent.extend_from_slice(text.as_bytes());
        self.flush()
    }

    pub(super) fn is_backed_up(&self) -> bool {
        !self.unsent.is_empty()
    }

    fn flush(&mut self) -> io::Result<()> {
        while self.is_backed_up() && !self.is_abandoned.load(Ordering::SeqCst) {
            match rustix::io::write(&self.device, &self.unsent) {
                Ok(0) | Err(Errno::AGAIN | Errno::INTR) => break,
                Ok(length) => drop(self.unsent.drain(..length)),
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    /// Sleeps until there is input, more output has been taken, `other` is readable or the time is up.
    pub(super) fn wait(&mut self, other: Option<BorrowedFd>, longest: Option<Duration>) -> io::Result<()> {
        let wanted = if self.is_backed_up() { PollFlags::IN | PollFlags::OUT } else { PollFlags::IN };
        let mut watched = vec![PollFd::from_borrowed_fd(self.device.as_fd(), wanted)];
        watched.extend(other.map(|other| PollFd::from_borrowed_fd(other, PollFlags::IN)));
        let longest = longest.and_then(|time| Timespec::try_from(time).ok());
        match event::poll(&mut watched, longest.as_ref()) {
            Ok(_) if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR | PollFlags::NVAL) => {
                Err(io::ErrorKind::UnexpectedEof.into())
            }
            Ok(_) | Err(Errno::INTR) => self.flush(),
            Err(error) => Err(error.into()),
        }
    }
}

/// Puts the terminal back from any thread, or from a signal handler.
pub(super) struct EmergencyReset {
    device: OwnedFd,
    found: Option<Termios>,
    closing: String,
    is_abandoned: Arc<AtomicBool>,
}

impl EmergencyReset {
    /// Async-signal-safe. The process must end afterwards.
    pub(super) fn apply(&self, message: &str) {
        /// For the last frame to drain and its reply to come.
        const SETTLING: Duration = Duration::from_millis(100);
        /// Ends a sequence and a synchronized update, in case a frame was cut short.
        const CANCEL: &str = "\x18\x1b[?2026l";
        self.is_abandoned.store(true, Ordering::SeqCst);
        thread::sleep(SETTLING);
        for text in [CANCEL, &self.closing, message] {
            let _ = rustix::io::write(&self.device, text.as_bytes());
        }
        let _ = termios::tcflush(&self.device, QueueSelector::IFlush);
        if let Some(found) = &self.found {
            let _ = termios::tcsetattr(&self.device, OptionalActions::Now, found);
        }
    }
}

/// Whether an error means that the terminal has gone.
pub(super) fn is_hangup(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::UnexpectedEof
        || matches!(Errno::from_io_error(error), Some(Errno::IO | Errno::NXIO | Errno::NOTTY | Errno::PIPE))
}
