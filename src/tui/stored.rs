//! The small files that the app keeps between runs: a line that names the file and its version, a line for each
//! record, and `end`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rustix::fs::{FlockOperation, flock};

use crate::{disk, words};

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 1 << 20;

pub(super) trait Stored: Default {
    /// The file's name in its folder.
    const NAME: &str;

    /// Takes in the words of one line. None if they mean nothing.
    fn read_record(&mut self, words: &[&str]) -> Option<()>;

    fn records(&self) -> Vec<String>;
}

enum Fault {
    /// With the number of the first line that is wrong.
    Damaged(usize),
    /// It may be whole, so it is left alone.
    Unusable(String),
}

/// What the file holds, or else the default and a message. A damaged file is set aside, under a name of its own.
pub(super) fn load<T: Stored>(folder: Option<&Path>) -> (T, Option<String>) {
    match folder.map(|folder| read(&folder.join(T::NAME))) {
        None => (T::default(), None),
        Some(Ok(stored)) => (stored, None),
        Some(Err(_)) => update(folder, &mut |_| ()),
    }
}

/// Changes the file as it stands now, under a lock, so that two apps lose nothing of each other's. It gives what the
/// file then holds, and a message if anything was amiss.
pub(super) fn update<T: Stored>(folder: Option<&Path>, change: &mut dyn FnMut(&mut T)) -> (T, Option<String>) {
    let (mut stored, name) = (T::default(), T::NAME);
    let Some(folder) = folder else {
        change(&mut stored);
        return (stored, None);
    };
    let (path, lock) = (folder.join(name), lock(folder, name));
    let set_aside = match read(&path) {
        Ok(found) => {
            stored = found;
            Ok(None)
        }
        Err(Fault::Damaged(line)) => set_aside(&path).map(|aside| Some((line, aside))),
        Err(Fault::Unusable(why)) => Err(io::Error::other(why)),
    };
    change(&mut stored);
    let lines = [vec![format!("hedgerow {name} {VERSION}")], stored.records(), vec!["end\n".to_owned()]];
    let saved = lock.and_then(|_held| {
        let set_aside = set_aside?;
        disk::save(&path, lines.concat().join("\n").as_bytes()).map(|()| set_aside)
    });
    let message = match saved {
        Ok(None) => return (stored, None),
        Ok(Some((line, aside))) => {
            format!("Your {name} were damaged at line {line}, and are set aside as {}", aside.display())
        }
        Err(error) => format!("Your {name} cannot be kept in {}: {error}", path.display()),
    };
    (stored, Some(words::printable(&message)))
}

fn lock(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join(format!(".{name}.lock")))?;
    // A file system without locks is no reason to keep nothing.
    _ = flock(&lock, FlockOperation::LockExclusive);
    Ok(lock)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|count| path.with_extension(format!("damaged-{count}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &aside).map(|()| aside)
}

fn read<T: Stored>(path: &Path) -> Result<T, Fault> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        read => read.map_err(|error| Fault::Unusable(error.to_string()))?,
    };
    let (text, mut stored) = (encoding_rs::UTF_8.decode(&bytes).0, T::default());
    let lines = (1..).zip(text.lines()).map(|(number, line)| (number, Vec::from_iter(line.split_whitespace())));
    let mut lines = lines.filter(|(_, words)| !words.is_empty());
    let version = match lines.next().as_ref().map(|(_, words)| &words[..]) {
        Some(["hedgerow", name, version]) if *name == T::NAME => version.parse::<u32>().ok(),
        _ => None,
    };
    if version.ok_or(Fault::Damaged(1))? > VERSION {
        return Err(Fault::Unusable("a later hedgerow wrote that file".to_owned()));
    }
    while let Some((number, words)) = lines.next() {
        if words == ["end"] {
            return lines.next().map_or(Ok(stored), |(number, _)| Err(Fault::Damaged(number)));
        }
        stored.read_record(&words).ok_or(Fault::Damaged(number))?;
    }
    Err(Fault::Damaged(text.lines().count()))
}
