use std::path::PathBuf;

use super::yours::Printout;
use crate::format::ReadOptions;
use crate::generate::Generator;
use crate::render::Look;
use crate::search::{SearchOptions, Solver};
use crate::world::{Shape, Size};

/// What the command line asks of the app.
pub(crate) struct Launch {
    /// `-` is standard input. Without one, a maze is generated.
    pub(crate) file: Option<PathBuf>,
    pub(crate) coords: Option<PathBuf>,
    /// The endpoints and the diagonal rule apply to a generated maze too.
    pub(crate) options: ReadOptions,
    pub(crate) generator: &'static Generator,
    pub(crate) shape: Shape,
    pub(crate) size: Option<Size>,
    pub(crate) seed: Option<u64>,
    pub(crate) loops: u8,
    pub(crate) solver: Option<&'static Solver>,
    /// What the user's own program printed for the maze in `file`.
    pub(crate) printout: Option<Printout>,
    pub(crate) search_options: SearchOptions,
    /// Steps a second, above 0.
    pub(crate) speed: Option<f64>,
    pub(crate) paused: bool,
    pub(crate) demo: bool,
    /// Whether it begins with the game.
    pub(crate) play: bool,
    pub(crate) look: Look,
    pub(crate) bandwidth: Option<u32>,
    /// Draws a seed that nobody has chosen.
    pub(crate) fresh_seed: fn() -> u64,
}
