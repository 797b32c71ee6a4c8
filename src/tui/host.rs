use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// What the app takes from the machine that it runs on. Tests give it their own.
#[derive(Clone)]
pub(super) struct Host {
    pub(super) fresh_seed: fn() -> u64,
    /// The time since any fixed moment.
    pub(super) clock: fn() -> Duration,
    /// How long a key waits for the work that it starts.
    pub(super) patience: Duration,
    /// Where unsaved edits go when the app is cut off.
    pub(super) state_folder: Option<PathBuf>,
    /// Where the settings are kept.
    pub(super) config_folder: Option<PathBuf>,
    /// Where the scores are kept.
    pub(super) data_folder: Option<PathBuf>,
    /// How long it takes for a key to come and its effect to go back. Zero until that is known.
    pub(super) round_trip: Duration,
}

impl Host {
    pub(super) const PATIENCE: Duration = Duration::from_millis(12);

    pub(super) fn real(fresh_seed: fn() -> u64) -> Self {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self {
            fresh_seed,
            clock: || EPOCH.elapsed(),
            patience: Self::PATIENCE,
            state_folder: xdg_folder("XDG_STATE_HOME", ".local/state"),
            config_folder: xdg_folder("XDG_CONFIG_HOME", ".config"),
            data_folder: xdg_folder("XDG_DATA_HOME", ".local/share"),
            round_trip: Duration::ZERO,
        }
    }

    /// The same, but it reads and writes none of the user's folders.
    pub(super) fn without_folders(self) -> Self {
        Self { state_folder: None, config_folder: None, data_folder: None, ..self }
    }
}

fn xdg_folder(variable: &str, under_home: &str) -> Option<PathBuf> {
    let chosen = std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(chosen.or_else(|| Some(std::env::home_dir()?.join(under_home)))?.join("hedgerow"))
}
