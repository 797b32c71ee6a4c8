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
}

impl Host {
    pub(super) const PATIENCE: Duration = Duration::from_millis(12);

    pub(super) fn real(fresh_seed: fn() -> u64) -> Self {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        let chosen = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        let state = chosen.or_else(|| Some(std::env::home_dir()?.join(".local/state")));
        let state_folder = state.map(|folder| folder.join("hedgerow"));
        Self { fresh_seed, clock: || EPOCH.elapsed(), patience: Self::PATIENCE, state_folder }
    }
}
