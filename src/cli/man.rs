//! `hedgerow man`: one page for the app and every command.

use std::io;

use clap::{Args, Command};
use clap_mangen::Man;
use color_eyre::Result;

use super::console::Console;
use super::exit::Exit;
use super::help;

const EXAMPLES: &str = "\
Examples:
  hedgerow man | man -l -
  hedgerow man > ~/.local/share/man/man1/hedgerow.1";

/// Print the manual page
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Manual;

type Section = fn(&Man, &mut dyn io::Write) -> io::Result<()>;

impl Manual {
    pub(super) fn run(self, program: Command, console: &Console) -> Result<Exit> {
        let program = program.disable_help_subcommand(true);
        let opening = [Man::render_title, Man::render_name_section, Man::render_synopsis_section];
        let mut page = roff(&program, &opening)?;
        let groups = help::groups(&program);
        page += &(roff(&program, &[Man::render_description_section])? + &overview(&groups));
        page += &roff(&program, &[Man::render_options_section])?;
        for command in groups.iter().flat_map(|group| &group.1) {
            page += &chapter(command, &program)?;
        }
        page += &format!(".SH \"EXAMPLES AND EXIT STATUS\"\n{}", closing_words(&program));
        console.print(&page)?;
        Ok(Exit::Done)
    }
}

fn roff(command: &Command, sections: &[Section]) -> Result<String> {
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    sections.iter().try_for_each(|section| section(&man, &mut text))?;
    Ok(String::from_utf8(text)?)
}

/// The commands by what they are for, a line each.
fn overview(groups: &[(&str, Vec<&Command>)]) -> String {
    let entry = |command: &&Command| {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        format!(".TP 14\n.B {}\n{}\n", command.get_name(), escaped(&about))
    };
    let group = |(heading, commands): &(&str, Vec<&Command>)| {
        format!(".SS {heading}\n") + &String::from_iter(commands.iter().map(entry))
    };
    ".SH COMMANDS\n".to_owned() + &String::from_iter(groups.iter().map(group))
}

/// A command under one heading. The options that it shares with the app stand in its synopsis only.
fn chapter(command: &Command, program: &Command) -> Result<String> {
    let name = format!("hedgerow {}", command.get_name());
    let command = command.clone().bin_name(&name).disable_help_flag(true);
    let is_shared = |arg: &clap::Arg| !arg.is_positional() && program.get_arguments().any(|other| other == arg);
    let own = command.clone().mut_args(|arg| if is_shared(&arg) { arg.hide(true) } else { arg }.help_heading(None));
    let body = roff(&command, &[Man::render_description_section, Man::render_synopsis_section])?
        + &roff(&own, &[Man::render_options_section])?;
    let lines: Vec<_> = body.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line }).collect();
    Ok(format!(".SH \"{}\"\n{}\n.PP\n{}", name.to_uppercase(), lines.join("\n"), closing_words(&command)))
}

/// What follows the options in `--help`, line for line.
fn closing_words(command: &Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    format!(".nf\n{}\n.fi\n", escaped(&text))
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\e").replace('-', "\\-")
}
