//! Running another program on many mazes, marking what it prints, and shrinking the first maze that it fails on.

mod flaw;
mod grid_case;
mod hearing;
mod input_format;
mod patterns;
mod process;
mod road_case;
mod suite;
mod test_case;
#[cfg(test)]
mod tests;

pub(crate) use hearing::{Failure, Hearing, Ruling};
pub(crate) use input_format::{INPUT_FORMATS, InputFormat};
pub(crate) use process::{Interrupts, UserProgram};
