//! The options that choose the start, the goal and the moves between them.

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::ensure;

use crate::cli::values;
use crate::world::{Diagonal, Kind};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Route")]
pub(in crate::cli) struct Route {
    /// The start: X,Y from 0,0, a cell's number, or a node's id or name
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    pub(in crate::cli) from: Option<String>,
    /// The goal, written like the start
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    pub(in crate::cli) to: Option<String>,
    /// When a move on a tile map may be diagonal
    #[arg(long, value_name = "RULE", value_parser = values::diagonal())]
    pub(in crate::cli) diagonal: Option<Diagonal>,
}

impl Route {
    pub(super) fn suits(&self, kind: Kind) -> Result<()> {
        let is_possible = kind == Kind::Tiles || self.diagonal.is_none_or(|rule| rule == Diagonal::Never);
        ensure!(is_possible, "--diagonal is for tile maps, and this is a {}; leave it out", kind.noun());
        Ok(())
    }
}
