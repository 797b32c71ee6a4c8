//! The options that choose the start, the goal and the moves between them.

use clap::{Args, ValueEnum};
use color_eyre::Result;
use color_eyre::eyre::ensure;

use crate::cli::values;
use crate::format::ReadOptions;
use crate::world::{Diagonal, Kind};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Choosing the start, goal and moves")]
pub(in crate::cli) struct RouteFlags {
    /// The start: X,Y from 0,0, a cell's number, a node's id or name, a street, or "A & B" for a corner
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    pub(in crate::cli) from: Option<String>,
    /// The goal, written like the start
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    pub(in crate::cli) to: Option<String>,
    /// Where the start and goal are, unless --from or --to says
    #[arg(long, value_name = "WHERE")]
    ends: Option<Ends>,
    /// When a move on a tile map may be diagonal
    #[arg(long, value_name = "RULE", value_parser = values::diagonal())]
    pub(in crate::cli) diagonal: Option<Diagonal>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Ends {
    /// At the ends of a perfect maze's longest path, and far apart in any other
    Farthest,
}

impl RouteFlags {
    /// These options alone.
    pub(in crate::cli) fn options(&self) -> Result<ReadOptions> {
        let Self { from, to, ends, diagonal } = self.clone();
        ensure!(
            ends.is_none() || from.is_none() || to.is_none(),
            "--from and --to leave --ends nothing to choose; leave one out"
        );
        Ok(ReadOptions { from, to, diagonal, farthest_ends: ends.is_some(), ..ReadOptions::default() })
    }

    pub(super) fn suits(&self, kind: Kind) -> Result<()> {
        let is_possible = kind == Kind::Tiles || self.diagonal.is_none_or(|rule| rule == Diagonal::Never);
        ensure!(is_possible, "--diagonal is for tile maps, and this is a {}; leave it out", kind.noun());
        Ok(())
    }
}
