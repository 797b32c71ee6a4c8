//! The user's command, and the maze that each run of it is handed.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::problem::Problem;
use super::process::{self, Contestant, ProgramRun};
use crate::words;

const SHELLS: [&str; 4] = ["sh", "bash", "dash", "zsh"];

pub(crate) struct UserProgram {
    /// As the user gave it, with `{}`, `{from}` and `{to}` still in it. Not empty.
    pub(crate) command: Vec<OsString>,
    /// Where it runs, as an absolute path.
    pub(crate) folder: PathBuf,
    /// The name under which it looks for the maze in its folder, if it does.
    pub(crate) file_name: Option<OsString>,
}

impl Contestant for UserProgram {
    /// The file is its standard input too, so a program that never reads holds nothing up.
    fn run(&self, problem: &Problem, limit: Duration, is_wanted: &dyn Fn() -> bool) -> io::Result<ProgramRun> {
        self.script_fault().map_or(Ok(()), |fault| Err(self.cannot_run(&fault)))?;
        let scratch = tempfile::Builder::new().prefix("hedgerow-").tempdir()?;
        let usual_name = Path::new("maze").with_extension(&problem.extension).into_os_string();
        let file = scratch.path().join(self.file_name.as_ref().unwrap_or(&usual_name));
        fs::write(&file, &problem.input)?;
        // Runs go on side by side, and the user's own file of that name must stay, so each has a folder of links.
        if let Some(name) = &self.file_name {
            for entry in fs::read_dir(&self.folder)?.flatten().filter(|entry| entry.file_name() != *name) {
                symlink(entry.path(), scratch.path().join(entry.file_name()))?;
            }
        }
        let [from, to] = problem.ends();
        let filled = |word: &OsString| match word.to_str() {
            Some(word) => {
                let word = word.replace("{from}", &from).replace("{to}", &to);
                word.split("{}").map(OsStr::new).collect::<Vec<_>>().join(file.as_os_str())
            }
            None => word.clone(),
        };
        let mut command = Command::new(self.script().unwrap_or_else(|| self.command[0].clone().into()));
        command.args(self.command[1..].iter().map(filled)).stdin(File::open(&file)?);
        command.current_dir(if self.file_name.is_some() { scratch.path() } else { &self.folder });
        let child = process::spawn(&mut command).map_err(|error| self.cannot_run(&self.explain(&error)))?;
        child.watch(limit, is_wanted)
    }
}

impl UserProgram {
    /// The program, if it is named by a path and not looked for.
    fn script(&self) -> Option<PathBuf> {
        self.command[0].as_encoded_bytes().contains(&b'/').then(|| self.folder.join(&self.command[0]))
    }

    /// What is wrong with a script's first line. The system would blame something else.
    fn script_fault(&self) -> Option<String> {
        let is_shell = SHELLS.iter().any(|shell| self.command[0] == *shell);
        let script = if is_shell { self.folder.join(self.command.get(1)?) } else { self.script()? };
        let mut head = Vec::new();
        File::open(script).ok()?.take(256).read_to_end(&mut head).ok()?;
        let head = String::from_utf8_lossy(&head);
        let first = head.split('\n').next()?;
        if first.ends_with('\r') && (is_shell || first.starts_with("#!")) {
            return Some("the script has Windows line ends; save it with LF, or convert it with dos2unix".into());
        }
        if first.starts_with("\u{feff}#!") && !is_shell {
            return Some("a byte-order mark hides its #! line; save it as UTF-8 without one".into());
        }
        let is_on_path = |name| {
            std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).any(|it| it.join(name).is_file())
        };
        let missing = match first.strip_prefix("#!").filter(|_| !is_shell)?.split_whitespace().collect::<Vec<_>>()[..] {
            [interpreter, ..] if !self.folder.join(interpreter).is_file() => interpreter,
            [env, name] if env.ends_with("/env") && !is_on_path(name) => name,
            _ => return None,
        };
        Some(format!("its #! line names {missing}, and there is no such program"))
    }

    fn explain(&self, error: &io::Error) -> String {
        let cause = match error.kind() {
            io::ErrorKind::NotFound if self.command[0].as_encoded_bytes().contains(&b' ') => {
                "there is no such program; give its arguments without quotes"
            }
            io::ErrorKind::NotFound if self.script().is_some() => "there is no such program",
            io::ErrorKind::NotFound => "there is no such program; for one in this folder, begin its name with ./",
            io::ErrorKind::PermissionDenied => "it is not executable; name its interpreter first, such as python3",
            _ if error.raw_os_error() == Some(rustix::io::Errno::NOEXEC.raw_os_error()) => {
                "it has no #! line, and is no program for this machine; name its interpreter first, such as python3"
            }
            _ => return error.to_string(),
        };
        cause.to_owned()
    }

    fn cannot_run(&self, cause: &str) -> io::Error {
        io::Error::other(words::printable(&format!("cannot run {}: {cause}", self.command[0].to_string_lossy())))
    }
}
