//! Roads, one a line: `u v weight`, or CSV.

mod attributes;
mod claim;
mod columns;
pub(super) mod direction;
mod doubts;
mod headings;
pub(super) mod nodes;
mod places;
mod read;
pub(super) mod rows;
mod table;
mod write;

use super::{Format, Writer};
use crate::world::Kind;
pub(super) use claim::is_headed;

pub(super) static FORMAT: Format = Format {
    name: "edges",
    summary: "roads, one a line: from, to and weight",
    takes: &["--coords", "--directed", "--undirected", "--columns"],
    recognise: claim::recognise,
    read: read::read,
    writer: Some(Writer { extensions: &["csv"], kinds: &[Kind::Graph], fit: write::fit, write: write::write }),
};
