//! Tests of every solver in the table, on seeded random mazes of all four kinds.

mod any_angle;
mod contract;
mod courses;
mod explorers;
mod library;
mod mazes;
mod oracle;
mod results;
mod wording;
