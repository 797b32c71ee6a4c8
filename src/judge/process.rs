//! One run of the user's program, within limits of time and output.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::problem::Problem;

/// The most that a run may print, on each of its two streams.
pub(super) const MAX_OUTPUT: usize = 4 << 20;
/// How soon a run notices that it is no longer wanted, or that the program has ended and left its pipes to a child.
const TICK: Duration = Duration::from_millis(10);
/// A longer pause between two looks means that hedgerow itself was stopped, which is not held against the program.
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
    CalledOff,
}

pub(crate) struct ProgramRun {
    pub(super) ending: Ending,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
    pub(super) time: Duration,
}

/// Whatever can be asked to solve a maze.
pub(crate) trait Contestant: Sync {
    fn run(&self, problem: &Problem, limit: Duration, is_wanted: &dyn Fn() -> bool) -> io::Result<ProgramRun>;
}

/// A program and all that it starts, which end when this is dropped.
pub(super) struct ProcessGroup(Child);

pub(super) fn spawn(command: &mut Command) -> io::Result<ProcessGroup> {
    command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map(ProcessGroup)
}

impl ProcessGroup {
    pub(super) fn watch(mut self, limit: Duration, is_wanted: &dyn Fn() -> bool) -> io::Result<ProgramRun> {
        let pipes = [self.0.stdout.take().map(OwnedFd::from), self.0.stderr.take().map(OwnedFd::from)];
        let mut streams = pipes.map(|pipe| Capture { pipe: pipe.map(File::from), bytes: Vec::new() });
        let (mut time, mut last_look) = (Duration::ZERO, Instant::now());
        let stopped = loop {
            // Asked first, so that all that it printed before it ended is read below.
            let has_ended = self.has_ended()?;
            let has_read = read_ready(&mut streams, if has_ended { Duration::ZERO } else { TICK })?;
            time += std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_PAUSE);
            match () {
                () if streams.iter().any(|stream| stream.bytes.len() > MAX_OUTPUT) => {
                    break Some(Ending::TooMuchOutput);
                }
                () if has_ended && !has_read => break None,
                () if has_ended => self.kill(),
                () if !is_wanted() => break Some(Ending::CalledOff),
                () if time > limit => break Some(Ending::OutOfTime),
                () => {}
            }
        };
        self.kill();
        let status = self.0.wait()?;
        std::mem::forget(self);
        let [stdout, stderr] = streams.map(|stream| stream.bytes);
        Ok(ProgramRun { ending: stopped.unwrap_or(Ending::Exited(status)), stdout, stderr, time })
    }

    /// Leaves the program unreaped, so that its number, which is the group's, cannot pass to another process.
    fn has_ended(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.0)), options)?.is_some())
    }

    fn kill(&mut self) {
        // Either may be gone already; and the program itself may have left its group.
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.kill();
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
        let _ = self.0.wait();
    }
}

struct Capture {
    /// None once it has been read to its end.
    pipe: Option<File>,
    bytes: Vec<u8>,
}

/// Waits at most so long for output, reads once from each stream that has some, and says whether any had.
fn read_ready(streams: &mut [Capture; 2], wait: Duration) -> io::Result<bool> {
    let pipes = streams.iter().filter_map(|stream| stream.pipe.as_ref());
    let mut waiting: Vec<PollFd> = pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
    // With both closed, the program is about to end.
    let wait = if waiting.is_empty() { wait / 10 } else { wait };
    match poll(&mut waiting, Timespec::try_from(wait).ok().as_ref()) {
        Err(rustix::io::Errno::INTR) => return Ok(true),
        result => result?,
    };
    let ready: Vec<bool> = waiting.iter().map(|pipe| !pipe.revents().is_empty()).collect();
    let mut buffer = [0; 1 << 16];
    for (stream, _) in
        streams.iter_mut().filter(|stream| stream.pipe.is_some()).zip(&ready).filter(|(_, ready)| **ready)
    {
        match stream.pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer))? {
            0 => stream.pipe = None,
            count => stream.bytes.extend(&buffer[..count]),
        }
    }
    Ok(ready.contains(&true))
}

/// The signals that would end hedgerow. The programs are in groups of their own, which Ctrl-C does not reach, so
/// hedgerow must live long enough to end them.
#[derive(Default)]
pub(crate) struct Interrupts(Arc<AtomicUsize>);

impl Interrupts {
    /// A signal that is ignored, as SIGHUP is under `nohup`, stays so.
    pub(crate) fn catch(is_ignored: fn(i32) -> bool) -> io::Result<Self> {
        let interrupts = Self::default();
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)) {
            signal_hook::flag::register_usize(signal, Arc::clone(&interrupts.0), signal as usize)?;
        }
        Ok(interrupts)
    }

    /// An error if a signal has come.
    pub(super) fn check(&self) -> io::Result<()> {
        if self.0.load(Relaxed) == 0 { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    }

    /// Ends hedgerow as the signal would have, if one has come.
    pub(crate) fn obey(&self) -> io::Result<()> {
        self.check().or_else(|_| signal_hook::low_level::emulate_default_handler(self.0.load(Relaxed) as i32))
    }
}
