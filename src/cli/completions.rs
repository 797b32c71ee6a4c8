//! `hedgerow completions`.

use clap::{Args, Command};
use clap_complete::Shell;
use color_eyre::Result;

use super::console::Console;
use super::exit::Exit;

const EXAMPLES: &str = "\
Examples:
  hedgerow completions bash > ~/.local/share/bash-completion/completions/hedgerow
  hedgerow completions fish > ~/.config/fish/completions/hedgerow.fish";

/// Print a script that completes commands and options in a shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut program: Command, console: &Console) -> Result<Exit> {
        // Written to memory, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "hedgerow", &mut script);
        console.print(&String::from_utf8(script)?)?;
        Ok(Exit::Done)
    }
}
