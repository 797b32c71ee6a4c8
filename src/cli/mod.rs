//! Arguments, one file a command, and exit codes.

mod app;
mod check;
mod compare;
mod completions;
mod console;
mod convert;
mod exit;
mod generate;
mod help;
mod json;
mod judge;
mod legs;
mod look;
mod man;
mod marking;
mod mst;
mod options;
mod scenario;
mod sheet;
mod solve;
mod summary;
mod sweep;
mod trace;
mod usage;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use color_eyre::Result;

use console::Console;

const EXAMPLES: &str = "\
Examples:
  hedgerow                               Watch a maze being carved and solved
  hedgerow maze.txt                      Watch your own maze being solved
  hedgerow solve maze.txt -o search.svg  Solve it, and draw the search
  hedgerow compare maze.txt              See how every solver does on it
  hedgerow generate | hedgerow solve -   Make a maze and solve it

Exit status: 0 done or found, 1 no path, 2 bad input or usage, 3 gave up.";

/// Watch, compare and trust maze and path-finding algorithms
///
/// Without a command, hedgerow opens its app on FILE or on a new maze. Press ? there for the keys.
#[derive(Parser)]
#[command(name = "hedgerow", version, max_term_width = 100, args_override_self = true, after_help = EXAMPLES)]
#[command(override_usage = "hedgerow [OPTIONS] [FILE]\n       hedgerow <COMMAND> [OPTIONS]")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    app: app::AppCommand,
    #[command(flatten)]
    look: look::LookOptions,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Generate(generate::Generate),
    Convert(convert::Convert),
    Compare(compare::Compare),
    Trace(trace::Trace),
    Check(check::Check),
    Judge(judge::Judge),
    Mst(mst::Mst),
    Scenario(scenario::Scenario),
    Sheet(sheet::SheetCommand),
    Sweep(sweep::Sweep),
    Completions(completions::Completions),
    Man(man::Manual),
}

/// The whole program.
pub fn main() -> ExitCode {
    crate::terminal::install_reports();
    // Once this is caught, a write past `ulimit -f` fails like any other, and its temporary file is removed.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let arguments = match usage::parse::<Arguments>() {
        Ok(arguments) => arguments,
        Err(exit) => return exit.into(),
    };
    let console = Console::new(&arguments.look);
    run(arguments, &console).unwrap_or_else(|error| console.fail(&format!("{error:#}")).into())
}

fn run(arguments: Arguments, console: &Console) -> Result<ExitCode> {
    if arguments.command.is_some() {
        crate::disk::protect_inputs();
    }
    let exit = match arguments.command {
        None => return arguments.app.run(arguments.look.resolve()),
        Some(Command::Solve(solve)) => solve.run(console),
        Some(Command::Generate(generate)) => generate.run(console),
        Some(Command::Convert(convert)) => convert.run(console),
        Some(Command::Compare(compare)) => compare.run(console),
        Some(Command::Trace(trace)) => trace.run(console),
        Some(Command::Check(check)) => check.run(console),
        Some(Command::Judge(judge)) => judge.run(console),
        Some(Command::Mst(mst)) => mst.run(console),
        Some(Command::Scenario(scenario)) => scenario.run(console),
        Some(Command::Sheet(sheet)) => sheet.run(console),
        Some(Command::Sweep(sweep)) => sweep.run(console),
        Some(Command::Completions(completions)) => completions.run(Arguments::command(), console),
        Some(Command::Man(manual)) => manual.run(Arguments::command(), console),
    };
    exit.map(ExitCode::from)
}
