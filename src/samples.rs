//! The files of `mazes/`, built into the program.

pub(crate) struct Sample {
    pub(crate) name: &'static str,
    /// What it shows, in 44 characters at most.
    pub(crate) summary: &'static str,
    /// Opens with no options and no other file.
    pub(crate) bytes: &'static [u8],
}

pub(crate) static SAMPLES: &[Sample] = &[];
