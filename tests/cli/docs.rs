//! Every command that the docs show is run.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{ROOT, Shell, matches};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(ROOT);
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|file| file.unwrap().path());
    let pages = docs.chain([root.join("README.md"), root.join("mazes/README.md")]);
    pages.filter(|page| page.exists() && page.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The lines of each fenced block in a language, without the fence's indentation.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<Vec<&'a str>> {
    let (mut lines, mut blocks) = (page.lines(), Vec::new());
    while let Some(line) = lines.next() {
        let Some((indent, named)) = line.split_once("```").filter(|(indent, _)| indent.trim().is_empty()) else {
            continue;
        };
        let body = lines.by_ref().take_while(|line| line.trim() != "```");
        let body = body.map(|line| line.strip_prefix(indent).unwrap_or(line)).collect();
        if named == language {
            blocks.push(body);
        }
    }
    blocks
}

fn trimmed<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(str::trim_end).collect::<Vec<_>>().join("\n").trim_end().to_owned()
}

/// A page's commands share a folder, so one may read what an earlier one wrote.
#[test]
fn console_blocks_show_what_the_program_prints() {
    let (mut count, mut faults) = (0, Vec::new());
    for page in pages() {
        let (text, shell) = (fs::read_to_string(&page).unwrap(), Shell::new());
        let blocks = blocks(&text, "console");
        for example in blocks.iter().flat_map(|block| block.chunk_by(|_, next| !next.starts_with("$ "))) {
            let command = example[0].strip_prefix("$ ").expect("a console block begins with a command");
            // A time in a table is padded to its column, so the space before it is no more certain than its digits.
            let shown = trimmed(example[1..].iter().copied()).replace(" ......", "...");
            let printed = trimmed(shell.run(&format!("exec 2>&1; {command}")).stdout.lines());
            if !matches(&shown, &printed) {
                faults.push(format!("{}: $ {command}\nshows:\n{shown}\nbut prints:\n{printed}\n", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 0 && faults.is_empty(), "{}", faults.join("\n"));
}

/// The line as the program's own machine would run it, if it is about the program.
fn local(line: &str) -> Option<String> {
    let line = line.split(" #").next()?.trim();
    if line.starts_with("ssh ") {
        let start = line.find("hedgerow")?;
        let quote = line[..start].chars().find(|letter| "'\"".contains(*letter));
        return Some(line[start..].trim_end_matches(|letter| Some(letter) == quote).to_owned());
    }
    (line == "hedgerow" || line.starts_with("hedgerow ")).then(|| line.to_owned())
}

/// Without a terminal, the app can get only as far as asking for one.
#[test]
fn shell_blocks_run_or_reach_the_app() {
    for page in pages() {
        let (text, shell) = (fs::read_to_string(&page).unwrap(), Shell::new());
        for line in blocks(&text, "sh").concat().into_iter().filter_map(local) {
            let ran = shell.run(&line);
            let is_app = ran.status == 2 && ran.stderr.contains("the app needs a terminal");
            assert!(is_app || ran.status == 0, "{}: {line}: {}", page.display(), ran.stderr);
        }
    }
}

#[test]
fn the_manual_has_every_command_and_option() {
    let page = |name| fs::read_to_string(Path::new(ROOT).join(format!("docs/{name}.md"))).unwrap();
    let (overview, shell) = (page("commands"), Shell::new());
    let help = shell.output("hedgerow -h");
    let listed = help.lines().take_while(|line| *line != "Arguments:");
    let commands = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands =
        BTreeSet::from_iter(commands.filter(|command| *command != "help" && !command.is_empty()).chain([""]));
    assert!(commands.contains("judge"), "{help}");
    let mut missing = Vec::new();
    for command in commands {
        assert!(overview.contains(&format!("hedgerow {command}")), "{command}");
        let own_page = match command {
            "check" | "judge" => page("debugging"),
            "sheet" | "sweep" => page("slides"),
            _ => String::new(),
        };
        let help = shell.output(&format!("hedgerow {command} -h"));
        let options = help.split_whitespace().filter(|word| word.len() > 2 && word.starts_with("--"));
        let options = options.map(|option| option.trim_end_matches(|letter: char| !letter.is_alphanumeric()));
        let is_shown = |option: &&str| [&overview, &own_page].iter().any(|page| page.contains(&format!("`{option}")));
        missing.extend(options.filter(|option| !is_shown(option)).map(|option| format!("{command} {option}")));
    }
    assert_eq!(missing, [""; 0]);
}
