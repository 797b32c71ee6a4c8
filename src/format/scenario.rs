//! Moving AI scenarios: queries on a map, each with its published length.

use std::collections::HashMap;

use super::decode::decode;
use super::{Notes, ParseError, ReadError, ReadErrorKind, Source, numbers, text};

/// One query of a Moving AI scenario.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) struct Query {
    /// Where it stands in the file.
    pub(crate) line: usize,
    /// Index into `ScenarioFile::maps`.
    pub(crate) map: usize,
    pub(crate) map_size: (u32, u32),
    pub(crate) start: (u32, u32),
    pub(crate) goal: (u32, u32),
    pub(crate) length: f64,
}

#[derive(Default)]
pub(crate) struct ScenarioFile {
    /// Base names, each once.
    pub(crate) maps: Vec<String>,
    pub(crate) queries: Vec<Query>,
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) notes: Vec<String>,
}

const LAYOUT: &str = "write bucket, map, width, height, start x, start y, goal x, goal y and length";

#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn read_scenario(source: &Source) -> Result<ScenarioFile, ReadError> {
    let text = decode(&source.name, &source.bytes)?;
    let (notes, placed) = (Notes::default(), |error: ParseError| error.in_file(&source.name, &text));
    let scenario = parse(&text, &notes).map_err(placed)?;
    Ok(ScenarioFile { notes: notes.into_list().map(|note| placed(note).to_string()).collect(), ..scenario })
}

pub(super) fn is_scenario(text: &str) -> bool {
    let is_query = |line| split(line).is_ok_and(|(map, ..)| map.contains(char::is_alphabetic));
    text::head(text).take(20).any(is_query)
}

fn parse(text: &str, notes: &Notes) -> Result<ScenarioFile, ParseError> {
    let (mut scenario, mut indices) = (ScenarioFile::default(), HashMap::new());
    for (index, line) in text::lines(text).map(str::trim).enumerate() {
        let first = text::first_word(line).0;
        if scenario.queries.is_empty() && first.eq_ignore_ascii_case("version") {
            continue;
        }
        let is_query = numbers::whole(first).is_some()
            || line.split_whitespace().filter(|word| numbers::is_numeral(word)).count() > 4;
        if !is_query || text::is_comment(line) {
            notes.pass_over(line);
            continue;
        }
        let (map, [width, height, start_x, start_y, goal_x, goal_y], length) = split(line)?;
        let map = *indices.entry(map).or_insert_with(|| {
            scenario.maps.push(map.to_owned());
            scenario.maps.len() - 1
        });
        let (map_size, start, goal) = ((width, height), (start_x, start_y), (goal_x, goal_y));
        scenario.queries.push(Query { line: index + 1, map, map_size, start, goal, length });
    }
    if scenario.queries.is_empty() {
        return Err(
            ParseError::new("it has no queries; give a Moving AI .scen file").of_kind(ReadErrorKind::Unrecognised)
        );
    }
    Ok(scenario)
}

/// The map's base name, the six whole numbers and the length. Read from the right, as a name may hold spaces.
fn split(line: &str) -> Result<(&str, [u32; 6], f64), ParseError> {
    let mut rest = text::first_word(line).1;
    let mut take = || {
        let too_short = || ParseError::at(line, format!("this query has too few fields; {LAYOUT}"));
        let (others, field) = rest.rsplit_once(char::is_whitespace).ok_or_else(too_short)?;
        rest = others.trim_end();
        Ok::<_, ParseError>(field)
    };
    let length = numbers::Amounts::new("length", true).read(take()?)?;
    let mut wholes = [0; 6];
    for whole in wholes.iter_mut().rev() {
        let field = take()?;
        *whole =
            field.parse().map_err(|_| ParseError::about(field, format_args!("is not a whole number; {LAYOUT}")))?;
    }
    Ok((rest.trim_matches('"').rsplit(['/', '\\']).next().unwrap_or(rest), wholes, length))
}
