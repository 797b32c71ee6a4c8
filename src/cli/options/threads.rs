//! The option that limits the threads.

use clap::Args;

use crate::cli::values;
use crate::collections::threads;

#[derive(Args)]
#[command(next_help_heading = None::<&str>)]
pub(in crate::cli) struct Threads {
    /// How many threads to use; the result never depends on it [default: every core]
    #[arg(long, value_name = "N", value_parser = values::threads, allow_negative_numbers = true)]
    threads: Option<usize>,
}

impl Threads {
    /// Runs `work` here, with this many threads for whatever it shares out.
    pub(in crate::cli) fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        threads::limited(self.threads, work)
    }
}
