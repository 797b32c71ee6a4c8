//! A terminal to run programs on. The unit tests of `src/terminal` and `benches/ssh.rs` include it too.

#![allow(dead_code, unused_imports, reason = "each of the three users needs only a part")]

mod emulator;
mod pty;
mod sshd;

pub use emulator::Emulator;
pub use pty::{Session, Setup};
pub use sshd::{Server, find_program, quoted};
