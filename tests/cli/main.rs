//! The commands, run as a user would run them.

#![cfg(feature = "app")]

mod docs;
mod generate;
mod pictures;
mod reports;
mod shell;
mod solve;
mod usage;
