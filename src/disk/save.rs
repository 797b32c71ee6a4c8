//! Writing a file so that a failure leaves the old one whole.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::inputs;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces a file, or leaves the old one whole. A device or a pipe is simply written to.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        metadata => Some(metadata?),
    };
    old.as_ref().map_or(Ok(()), inputs::check)?;
    let target = follow_links(path).filter(|_| old.as_ref().is_none_or(fs::Metadata::is_file));
    let Some(target) = target else { return OpenOptions::new().append(true).open(path)?.write_all(bytes) };
    if old.is_some() {
        // A rename would replace a file that the user may not write to.
        OpenOptions::new().write(true).open(&target)?;
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made like any new file, so that it has the mode that the umask gives, and errors name no temporary path.
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut file = tempfile::Builder::new().prefix(".hedgerow-").make_in(folder, create)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(target).map(drop).map_err(|failure| failure.error)
}

/// The file that `path` leads to, which need not exist. None for one that is already open, as `/dev/stdout` is.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        let Ok(link) = fs::read_link(&path) else { break };
        path = path.with_file_name("").join(link);
    }
    Some(path)
}
