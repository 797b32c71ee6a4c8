//! Running another program on many mazes, marking what it prints, and shrinking the first maze that it fails on.

mod class;
mod flaw;
mod grid_case;
mod hearing;
mod input_format;
mod like;
mod patterns;
mod problem;
mod process;
mod promises;
mod road_case;
mod suite;
mod test_case;
#[cfg(test)]
mod tests;
mod user_program;

pub(crate) use class::{Grade, Score, grade};
pub(crate) use hearing::{Failure, Hearing};
pub(crate) use input_format::{INPUT_FORMATS, InputFormat, Layout};
pub(crate) use problem::{Category, Problem};
pub(crate) use process::Interrupts;
pub(crate) use user_program::UserProgram;
