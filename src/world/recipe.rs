use super::{Shape, Size};

/// All that decides a generated maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) generator: String,
    pub(crate) size: Size,
    pub(crate) seed: u64,
    /// The percentage of dead ends to open.
    pub(crate) loops: u8,
    /// Already `fitted` to the size.
    pub(crate) shape: Shape,
}
