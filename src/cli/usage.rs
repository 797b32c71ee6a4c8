//! Parsing the command line, and saying in two lines at most what is wrong with it.

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Command, Parser};

use super::console::Console;
use super::exit::Exit;
use super::help;
use super::look::LookOptions;

/// The arguments, or the exit status once the help, the version or a mistake has been printed.
pub(super) fn parse<A: Parser>() -> Result<A, Exit> {
    let mut command = help::grouped(A::command());
    let parsed = command.try_get_matches_from_mut(std::env::args_os()).and_then(|matches| {
        refuse_misplaced(&command, &matches)?;
        A::from_arg_matches(&matches)
    });
    parsed.map_err(|error| {
        if error.use_stderr() {
            let misspelt = (error.kind() == ErrorKind::UnknownArgument).then(|| misspelt_command(A::command()));
            let error = misspelt.flatten().unwrap_or(error);
            return Console::new(&LookOptions::default()).fail(&condense(&error.to_string()));
        }
        // Help that nobody reads to its end is no failure.
        let _ = error.print();
        Exit::Done
    })
}

/// `slove maze.txt` reads as two files. With no place for a file, clap suggests the command that was meant.
fn misspelt_command(command: Command) -> Option<clap::Error> {
    let error = command.mut_arg("file", |file| file.long("file")).try_get_matches().err()?;
    error.get(ContextKind::SuggestedSubcommand).is_some().then_some(error)
}

/// The app's arguments parse before a command too, where they would be ignored.
fn refuse_misplaced(command: &Command, matches: &ArgMatches) -> Result<(), clap::Error> {
    let Some(name) = matches.subcommand_name() else { return Ok(()) };
    let is_given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    match command.get_arguments().find(|arg| !arg.is_global_set() && is_given(arg.get_id().as_str())) {
        None => Ok(()),
        Some(arg) => {
            let what = arg.get_long().map_or("the file".to_owned(), |long| format!("--{long}"));
            let message = format!("{what} stands before the command; begin with 'hedgerow {name}'");
            Err(clap::Error::raw(ErrorKind::ArgumentConflict, message))
        }
    }
}

/// clap's cause on one line, and its tips or else a pointer to the help on another.
fn condense(message: &str) -> String {
    let mut paragraphs = message.split("\n\n").map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    let cause = paragraphs.next().unwrap_or_default();
    let advice = paragraphs.find(|paragraph| !paragraph.starts_with("Usage:")).unwrap_or_default();
    format!("{}\n{advice}", cause.trim_start_matches("error: ")).trim_end().to_owned()
}
