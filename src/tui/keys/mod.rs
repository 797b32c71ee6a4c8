//! The keys: one table for dispatch, the hint line, the help, `:` and the manual.

mod action;
mod keymap;
pub(super) mod table;

pub(super) use action::Action;
#[cfg(test)]
pub(super) use keymap::Binding;
pub(super) use keymap::{KeyGroup, KeyHint, Keymap, Situation, bind};
