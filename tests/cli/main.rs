//! The commands, run as a user would run them.

#![cfg(feature = "app")]

mod check;
mod docs;
mod generate;
mod inputs;
mod judge;
mod pdf;
mod pictures;
mod reports;
mod sheet;
mod shell;
mod slides;
mod solve;
mod sweep;
mod trace;
mod usage;
