//! Work that may be long, done on a thread so that keys are still answered.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::progress::{Cancelled, Progress};

/// What work gives, with its type erased, so that the thread and the channel are compiled only once.
type Answer = Result<Box<dyn Any + Send>, Cancelled>;
type Work = Box<dyn FnOnce(&Progress) -> Answer + Send>;

enum State<T> {
    Waiting(Work),
    Running(Receiver<thread::Result<Answer>>),
    Done(Option<T>),
}

/// It starts when it is first polled, so one that is replaced at once costs nothing. Dropping it calls it off.
pub(super) struct Job<T> {
    state: State<T>,
    progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn new(work: impl FnOnce(&Progress) -> Result<T, Cancelled> + Send + 'static) -> Self {
        let work: Work = Box::new(|progress| Ok(Box::new(work(progress)?)));
        Self { state: State::Waiting(work), progress: Progress::default() }
    }

    pub(super) fn done(result: T) -> Self {
        Self { state: State::Done(Some(result)), progress: Progress::default() }
    }

    /// The first poll waits as long as `patience`, so that small work shows in the same frame as its key.
    pub(super) fn poll(&mut self, patience: Duration) -> Option<&mut T> {
        self.state = match std::mem::replace(&mut self.state, State::Done(None)) {
            State::Waiting(work) => State::after(start(work, self.progress.clone()), patience),
            State::Running(receiver) => State::after(receiver, Duration::ZERO),
            done => done,
        };
        if let State::Done(result) = &mut self.state { result.as_mut() } else { None }
    }

    /// Polls, and hands over the result.
    pub(super) fn take(&mut self, patience: Duration) -> Option<T> {
        self.poll(patience);
        if let State::Done(result) = &mut self.state { result.take() } else { None }
    }

    pub(super) fn wait(&mut self, patience: Duration) {
        self.poll(Duration::ZERO);
        self.state = match std::mem::replace(&mut self.state, State::Done(None)) {
            State::Running(receiver) => State::after(receiver, patience),
            state => state,
        };
    }

    /// Calls it off, and waits as long as `patience` for its thread to let go of what it holds.
    pub(super) fn cancel(self, patience: Duration) {
        self.progress.cancel();
        if let State::Running(receiver) = &self.state {
            let _ = receiver.recv_timeout(patience);
        }
    }

    pub(super) fn get(&self) -> Option<&T> {
        if let State::Done(result) = &self.state { result.as_ref() } else { None }
    }

    pub(super) fn is_pending(&self) -> bool {
        !matches!(self.state, State::Done(_))
    }

    /// Whether it is in a part of its work that has a name of its own.
    pub(super) fn is_in_stage(&self) -> bool {
        self.progress.stage().is_some()
    }

    /// `Solving… 40%`.
    pub(super) fn describe(&self, doing: &str) -> String {
        let doing = self.progress.stage().unwrap_or(doing);
        match self.progress.fraction() {
            Some(share) => format!("{doing}… {:.0}%", (share * 100.0).floor()),
            None => format!("{doing}…"),
        }
    }
}

fn start(work: Work, progress: Progress) -> Receiver<thread::Result<Answer>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(catch_unwind(AssertUnwindSafe(|| work(&progress)))).is_ok());
    receiver
}

impl<T: 'static> State<T> {
    fn after(receiver: Receiver<thread::Result<Answer>>, patience: Duration) -> Self {
        match receiver.recv_timeout(patience) {
            Ok(Ok(result)) => Self::Done(result.ok().map(|result| *result.downcast().expect("`new` boxed a T"))),
            Ok(Err(panic)) => resume_unwind(panic),
            Err(_) => Self::Running(receiver),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
