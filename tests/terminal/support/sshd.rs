//! Real OpenSSH with throwaway keys and no open port: ssh starts `sshd -i` as its `ProxyCommand`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use super::Setup;

/// Only a label: with a `ProxyCommand`, ssh looks nothing up.
const HOST: &str = "hedgerow.invalid";

pub struct Server {
    sshd: PathBuf,
    folder: TempDir,
}

impl Server {
    /// None where OpenSSH is not installed.
    pub fn new() -> Option<Self> {
        let (sshd, keygen) = find_program("ssh").and(find_program("sshd").zip(find_program("ssh-keygen")))?;
        let folder = TempDir::new().unwrap();
        let home = folder.path();
        for key in ["host_key", "user_key"] {
            let made = Command::new(&keygen).args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(home.join(key)).status();
            assert!(made.unwrap().success());
        }
        let host_key = fs::read_to_string(home.join("host_key.pub")).unwrap();
        fs::write(home.join("known_hosts"), format!("{HOST} {host_key}")).unwrap();
        fs::write(home.join("sshd_config"), server_settings(home)).unwrap();
        if cfg!(target_os = "linux") && rustix::process::geteuid().is_root() {
            // As root, Debian's sshd needs this empty folder, which its service would have made.
            let _ = fs::create_dir("/run/sshd");
        }
        Some(Self { sshd, folder })
    }

    /// The home and state directory of whoever logs in.
    pub fn home(&self) -> &Path {
        self.folder.path()
    }

    /// `ssh -t` to a shell command. `relay`, unless empty, is a command that runs sshd and stands for the link.
    pub fn connect(&self, relay: &str, command: &str) -> Setup {
        let home = self.home().display();
        let options = [
            format!("ProxyCommand={relay} {} -i -e -f {}", quoted(&self.sshd), quoted(self.home().join("sshd_config"))),
            format!("IdentityFile=\"{home}/user_key\""),
            format!("UserKnownHostsFile=\"{home}/known_hosts\""),
            "IdentitiesOnly=yes".to_owned(),
            "BatchMode=yes".to_owned(),
            "Compression=no".to_owned(),
        ]
        .map(|option| format!("-o{option}"));
        let options = options.iter().map(String::as_str);
        Setup::new(["ssh", "-t", "-F", "none"].into_iter().chain(options).chain([HOST, command]))
    }
}

fn server_settings(home: &Path) -> String {
    let home = home.display();
    format!(
        r#"HostKey "{home}/host_key"
AuthorizedKeysFile "{home}/user_key.pub"
PasswordAuthentication no
KbdInteractiveAuthentication no
StrictModes no
PermitUserRC no
SetEnv "HOME={home}" "XDG_STATE_HOME={home}"
LogLevel ERROR
"#
    )
}

/// Looks where servers are kept as well as on the `PATH`.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/sbin".into(), "/usr/local/sbin".into()]);
    folders.map(|folder| folder.join(name)).find(|program| program.is_file())
}

/// As one word for a shell.
pub fn quoted(path: impl AsRef<Path>) -> String {
    format!("'{}'", path.as_ref().to_str().unwrap().replace('\'', r"'\''"))
}
