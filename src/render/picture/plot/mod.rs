//! A line plot with the spread at each point, as a `Drawing` or as text.

mod axis;
mod chart;
mod data;
mod text;

pub(crate) use data::{Plot, Series, Spread};
