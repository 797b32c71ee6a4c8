//! The commands under headings, by what the user wants to do. clap itself has one heading for them all.

use clap::Command;
use clap::builder::StyledStr;

/// A command that is in no group is listed with the last.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Solve a maze", &["solve", "compare", "mst"]),
    ("Make or convert a maze", &["generate", "convert"]),
    ("Learn and teach", &["trace", "sheet"]),
    ("Test your own solver", &["check", "judge"]),
    ("Measure the solvers", &["sweep", "scenario"]),
    ("Set up", &["completions", "man"]),
];

/// Each heading, with its commands.
pub(super) fn groups(program: &Command) -> Vec<(&'static str, Vec<&Command>)> {
    let is_grouped = |command: &Command| GROUPS.iter().any(|(_, names)| names.contains(&command.get_name()));
    let commands = |names: &[&str]| names.iter().filter_map(|name| program.find_subcommand(name)).collect();
    let mut groups: Vec<(_, Vec<_>)> = GROUPS.iter().map(|&(heading, names)| (heading, commands(names))).collect();
    groups[GROUPS.len() - 1].1.extend(program.get_subcommands().filter(|command| !is_grouped(command)));
    groups
}

/// The program, with the groups in its help in place of clap's list.
pub(super) fn grouped(program: Command) -> Command {
    let (header, literal) = (program.get_styles().get_header(), program.get_styles().get_literal());
    let width = program.get_subcommands().map(|command| command.get_name().len()).max().unwrap_or(0);
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for (heading, commands) in groups(&program) {
        template += &format!("\n{header}{heading}:{header:#}\n");
        for command in commands {
            let about = command.get_about().map(StyledStr::to_string).unwrap_or_default();
            template += &format!("  {literal}{:width$}{literal:#}  {about}\n", command.get_name());
        }
    }
    template += "\n{all-args}{after-help}";
    program.help_template(template).mut_subcommands(|command| command.hide(true))
}
