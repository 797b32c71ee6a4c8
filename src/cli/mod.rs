//! Arguments, one file a command, and exit codes.

use std::process::ExitCode;

/// The whole program.
pub fn main() -> ExitCode {
    todo!()
}
