//! Tests of every solver in the table, on seeded random mazes of every kind.

mod any_angle;
mod contract;
mod courses;
mod explorers;
mod hierarchy;
mod library;
mod mazes;
mod oracle;
mod restrictions;
mod results;
mod wording;
