//! Runs a program on a real pty, and plays the terminal at the other end.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use filedescriptor::FileDescriptor;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{self, Action, LocalModes, OptionalActions};
use tempfile::TempDir;

use super::Emulator;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// How often a condition is looked at while there is no output.
const GLANCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };

/// A command, to be run at 80x24 in an empty folder that is also its home and its state directory.
pub struct Setup {
    command: CommandBuilder,
    size: PtySize,
    folder: TempDir,
}

impl Setup {
    pub fn new(argv: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = CommandBuilder::from_argv(argv.into_iter().map(|word| word.as_ref().to_owned()).collect());
        command.env_clear();
        command.cwd(folder.path());
        let home = folder.path().to_owned();
        Self { command, size: PtySize::default(), folder }
            .env("PATH", std::env::var_os("PATH").unwrap_or_default())
            .env("TERM", "xterm-256color")
            .env("LANG", "C.UTF-8")
            .env("HOME", &home)
            .env("XDG_STATE_HOME", &home)
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn size(self, cols: u16, rows: u16) -> Self {
        Self { size: PtySize { cols, rows, ..self.size }, ..self }
    }

    pub fn start(self) -> Session {
        let pair = native_pty_system().openpty(self.size).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let line = Line {
            // portable-pty's own reader cannot time out, and its writer types a last line when dropped.
            ours: FileDescriptor::dup(&pair.master.as_raw_fd().unwrap()).unwrap(),
            theirs: rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty()).unwrap().into(),
            master: pair.master,
        };
        Session {
            first_settings: line.settings(),
            line: Some(line),
            child: pair.slave.spawn_command(self.command).unwrap(),
            folder: self.folder,
            terminal: Emulator::new(self.size.cols, self.size.rows),
            output: Vec::new(),
            requests: 0,
            held_replies: None,
        }
    }
}

struct Line {
    master: Box<dyn MasterPty + Send>,
    ours: FileDescriptor,
    /// The program's end, to see what it leaves there.
    theirs: File,
}

impl Line {
    fn settings(&self) -> String {
        format!("{:?}", termios::tcgetattr(&self.ours).unwrap())
    }
}

/// A running program. Dropping it kills the program.
pub struct Session {
    /// None after a hang-up.
    line: Option<Line>,
    child: Box<dyn Child + Send + Sync>,
    folder: TempDir,
    first_settings: String,
    pub terminal: Emulator,
    /// All that the program has written.
    pub output: Vec<u8>,
    /// For the cursor's position. The app ends each frame with one.
    pub requests: usize,
    held_replies: Option<String>,
}

impl Session {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().expect("the terminal has hung up")
    }

    /// Sends the keys in one write.
    pub fn press(&mut self, keys: &str) {
        self.line().ours.write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.terminal.resize(cols, rows);
        self.claim_size(cols, rows);
    }

    /// Changes only the size that the program is told.
    pub fn claim_size(&mut self, cols: u16, rows: u16) {
        self.line().master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
    }

    /// As when the connection drops.
    pub fn hang_up(&mut self) {
        self.line = None;
    }

    pub fn take_output(&mut self, is_taken: bool) {
        termios::tcflow(&self.line().theirs, if is_taken { Action::OOn } else { Action::OOff }).unwrap();
    }

    pub fn hold_replies(&mut self) {
        self.held_replies = Some(String::new());
    }

    pub fn release_replies(&mut self) {
        let replies = self.held_replies.take().unwrap_or_default();
        self.press(&replies);
    }

    /// Blanks the screen behind the program's back, so that only a repaint can fill it.
    pub fn wipe(&mut self) {
        self.terminal.feed(b"\x1b[2J");
    }

    pub fn shows(&self, words: &str) -> bool {
        self.terminal.text().contains(words)
    }

    /// Serves the program until the condition holds.
    #[track_caller]
    pub fn wait(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !condition(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}, with this screen:\n{}",
                self.terminal.text()
            );
            self.serve();
        }
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) {
        self.wait(&format!("`{words}`"), |session| session.shows(words));
    }

    #[track_caller]
    pub fn see_no(&mut self, words: &str) {
        self.wait(&format!("`{words}` to go"), |session| !session.shows(words));
    }

    /// Answers a question, which the app allows only once it knows that the question is on the screen.
    #[track_caller]
    pub fn answer(&mut self, question: &str, key: &str) {
        self.see(question);
        self.wait("the question's frame to end", |session| {
            let output = &session.output;
            output.ends_with(b"\x1b[6n") || output.ends_with(b"\x1b[6n\x1b[?2026l")
        });
        self.press(key);
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for the program to end by itself, and not by a signal's default action.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.wait("the program to end", Self::has_ended);
        while self.serve() {}
        let status = self.child.wait().unwrap();
        assert_eq!(status.signal(), None);
        status.exit_code()
    }

    /// The modes and settings are as they were found.
    #[track_caller]
    pub fn assert_restored(&mut self) {
        assert_eq!(self.terminal.changed_modes(), [""; 0]);
        assert_eq!(self.line().settings(), self.first_settings);
    }

    /// What the shell would find typed at its prompt.
    pub fn unread_input(&mut self) -> String {
        let theirs = &mut self.line().theirs;
        let mut settings = termios::tcgetattr(&*theirs).unwrap();
        settings.local_modes -= LocalModes::ICANON;
        termios::tcsetattr(&*theirs, OptionalActions::Now, &settings).unwrap();
        let mut unread = String::new();
        // It ends in "would block", having kept what there was.
        let _ = theirs.read_to_string(&mut unread);
        unread
    }

    /// Takes the next output and answers it. Returns whether there was any.
    pub fn serve(&mut self) -> bool {
        let mut watched: Vec<_> = self.line.iter().map(|line| PollFd::new(&line.ours, PollFlags::IN)).collect();
        if poll(&mut watched, Some(&GLANCE)).unwrap_or(0) == 0 {
            return false;
        }
        let mut buffer = [0; 1 << 14];
        let length = self.line().ours.read(&mut buffer).unwrap_or(0);
        self.output.extend(&buffer[..length]);
        for reply in self.terminal.feed(&buffer[..length]) {
            self.requests += 1;
            match &mut self.held_replies {
                Some(held) => held.push_str(&reply),
                None => self.press(&reply),
            }
        }
        length > 0
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.hang_up();
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
