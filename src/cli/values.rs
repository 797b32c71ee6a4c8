//! The values that options take. Names come from the tables, so help and completions follow them.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::disk::PICTURES;
use crate::format::{FORMATS, Format, Travel};
use crate::generate::{GENERATORS, Generator};
use crate::judge::{INPUT_FORMATS, InputFormat};
use crate::mark::{Accept, Axes, LogRule, Style};
use crate::search::{Heuristic, SOLVERS, SearchOptions, Solver};
use crate::world::Diagonal;

/// A parser for the names of these rows, each a name, a summary and a value.
fn one_of<T: Copy + Send + Sync + 'static>(
    rows: impl IntoIterator<Item = (&'static str, &'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let rows: Vec<_> = rows.into_iter().collect();
    let names = rows.iter().map(|&(name, summary, _)| match summary {
        "" => PossibleValue::new(name),
        _ => PossibleValue::new(name).help(summary),
    });
    PossibleValuesParser::new(names)
        .try_map(move |name| rows.iter().find(|row| row.0 == name).map(|row| row.2).ok_or("it is not in the list"))
}

pub(super) fn solver() -> impl TypedValueParser<Value = &'static Solver> {
    let names =
        SOLVERS.iter().map(|solver| PossibleValue::new(solver.name).aliases(solver.aliases).help(solver.summary));
    PossibleValuesParser::new(names).try_map(|name| Solver::named(&name).ok_or("it is not in the list"))
}

/// A parser for the names of these values.
pub(super) fn named<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    one_of(values.map(|value| (name(value), "", value)))
}

pub(super) fn generator() -> impl TypedValueParser<Value = &'static Generator> {
    one_of(GENERATORS.iter().map(|&generator| (generator.name, generator.summary, generator)))
}

pub(super) fn readable_format() -> impl TypedValueParser<Value = &'static Format> {
    one_of(FORMATS.iter().map(|&format| (format.name, format.summary, format)))
}

pub(super) fn writable_format() -> impl TypedValueParser<Value = &'static str> {
    let formats = FORMATS.iter().filter(|format| format.is_writable()).map(|format| (format.name, format.summary));
    let pictures = PICTURES.map(|picture| (picture.name, picture.summary));
    one_of(formats.chain(pictures).map(|(name, summary)| (name, summary, name)))
}

pub(super) fn input_format() -> impl TypedValueParser<Value = &'static InputFormat> {
    one_of(INPUT_FORMATS.iter().map(|format| (format.name, format.summary, format)))
}

pub(super) fn accept() -> impl TypedValueParser<Value = Accept> {
    one_of([
        ("shortest", "A shortest path", Accept::Shortest),
        ("legal", "Any legal path, as a DFS gives", Accept::Legal),
        ("cost", "A shortest path, or its length alone", Accept::Cost),
    ])
}

pub(super) fn style() -> impl TypedValueParser<Value = Style> {
    let styles = [
        (Style::Pairs { axes: Axes::ColumnFirst, origin: 0 }, "Pairs give the column, then the row"),
        (Style::Pairs { axes: Axes::RowFirst, origin: 0 }, "Pairs give the row, then the column"),
        (Style::Cells, "Cell numbers, row by row from 0"),
        (Style::Moves, "Moves, in which D is down"),
        (Style::Keys, "Moves as keys, in which D is right"),
        (Style::Drawing, "The maze with the path drawn on it"),
    ];
    one_of(styles.map(|(style, summary)| (style.flag(), summary, style)))
}

/// Takes any solver's name, and offers those whose logs can be marked.
pub(super) fn logged_solver() -> impl TypedValueParser<Value = &'static Solver> {
    let value = |solver: &&'static Solver| {
        let is_markable = LogRule::solvers().contains(&solver.name);
        PossibleValue::new(solver.name).aliases(solver.aliases).help(solver.summary).hide(!is_markable)
    };
    PossibleValuesParser::new(SOLVERS.iter().map(value))
        .try_map(|name| Solver::named(&name).ok_or("it is not in the list"))
}

pub(super) fn heuristic() -> impl TypedValueParser<Value = Heuristic> {
    named(Heuristic::ALL, Heuristic::name)
}

pub(super) fn travel() -> impl TypedValueParser<Value = Travel> {
    let modes =
        [(Travel::Car, "Roads for cars, one-way streets obeyed"), (Travel::Foot, "All but motorways, both ways")];
    one_of(modes.map(|(travel, summary)| (travel.name(), summary, travel)))
}

pub(super) fn diagonal() -> impl TypedValueParser<Value = Diagonal> {
    let summary = |rule| match rule {
        Diagonal::Never => "Only up, down, left and right",
        Diagonal::Clear => "When both tiles beside the move are open",
        Diagonal::Cut => "When at least one tile beside the move is open",
    };
    one_of(Diagonal::ALL.map(|rule| (rule.name(), summary(rule), rule)))
}

pub(super) fn within<T: std::str::FromStr + PartialOrd + std::fmt::Display>(
    text: &str,
    what: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give {what} from {} to {}", range.start(), range.end()))
}

pub(super) fn weight(text: &str) -> Result<f64, String> {
    within(text, "a number", 0.0..=SearchOptions::MAX_WEIGHT)
}

pub(super) fn speed(text: &str) -> Result<f64, String> {
    within(text, "a number of steps a second", 0.01..=1e9)
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    within(text, "a whole number", 0..=u64::MAX)
}

pub(super) fn percent(text: &str) -> Result<u8, String> {
    within(text.strip_suffix('%').unwrap_or(text), "a whole percentage", 0..=100)
}

pub(super) fn maze_count(text: &str) -> Result<usize, String> {
    within(text, "a whole number", 1..=100_000)
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    within(text.strip_suffix('s').unwrap_or(text), "a number of seconds", 0.01..=3600.0).map(Duration::from_secs_f64)
}

pub(super) fn threads(text: &str) -> Result<usize, String> {
    within(text, "a whole number", 1..=256)
}

pub(super) fn bandwidth(text: &str) -> Result<u32, String> {
    within(text, "a whole number of kbit/s", 1..=10_000_000)
}
