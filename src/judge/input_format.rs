//! The shapes in which a program can be given its maze.

/// What the mazes of a format are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Material {
    Blocks,
    Costs,
    Walls,
    Jumps,
    Roads,
}

#[derive(Debug)]
pub(crate) struct InputFormat {
    /// Also that of the format that reads it.
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) extension: &'static str,
    pub(super) material: Material,
}

pub(crate) static INPUT_FORMATS: [InputFormat; 6] = [
    row("blocks", "rows of #, ., S and G; no outer wall is promised", "txt", Material::Blocks),
    row("costs", "the same, with a digit from 1 to 9 for each floor tile", "txt", Material::Costs),
    row("edges", "CSV under from,to,weight: two-way roads, from S to G", "csv", Material::Roads),
    row("jumps", "a number maze: its side, then a number on each line", "txt", Material::Jumps),
    row("wall-list", "JSON with the size and each wall as two cells", "json", Material::Walls),
    row("lines", "thin walls drawn with lines; +---+ with --ascii", "txt", Material::Walls),
];

const fn row(name: &'static str, summary: &'static str, extension: &'static str, material: Material) -> InputFormat {
    InputFormat { name, summary, extension, material }
}
