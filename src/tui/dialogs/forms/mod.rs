//! The forms, one a file.

mod empty;
mod generate;
mod node;
mod options;
mod race;
mod size;
mod write;

pub(crate) use empty::empty;
pub(crate) use generate::generate;
pub(crate) use node::node;
pub(crate) use options::options;
pub(crate) use race::race;
pub(crate) use write::write;
