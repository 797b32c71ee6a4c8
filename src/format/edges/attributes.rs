//! The dictionary that networkx writes after an edge's nodes, as in `0 1 {'weight': 3, 'color': 'red'}`.

use crate::format::text;

/// The dictionary at the end of a line, braces included.
pub(super) fn find(line: &str) -> Option<&str> {
    let dictionary = &line[line.find('{').filter(|&start| start > 0)?..];
    let dictionary = &dictionary[..=dictionary.rfind('}')?];
    let is_last = text::after(line, dictionary).trim_start_matches(['"', ' ']).chars().next().is_none_or(|c| c == '#');
    (is_last && dictionary[1..].trim_start().starts_with(['\'', '"', '}'])).then_some(dictionary)
}

/// Each key with its value, both unquoted. An entry without a colon is all key.
pub(super) fn entries(dictionary: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut quote, mut depth) = (None, 0i32);
    let entries = dictionary[1..dictionary.len() - 1].split(move |c| {
        match (quote, c) {
            (None, '\'' | '"') => quote = Some(c),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            _ if quote == Some(c) => quote = None,
            _ => {}
        }
        c == ',' && quote.is_none() && depth == 0
    });
    entries.filter(|entry| !entry.trim().is_empty()).map(|entry| {
        let colon = ["':", "\":"].into_iter().find_map(|end| entry.find(end)).map_or(entry.len(), |end| end + 1);
        (bare(&entry[..colon]), bare(entry[colon..].trim_start_matches(':')))
    })
}

/// Without its quotes, or the `np.float64(...)` that NumPy puts around a number.
fn bare(value: &str) -> &str {
    let value = value.trim();
    let number = value.strip_prefix("np.").and_then(|call| call.split_once('(')?.1.strip_suffix(')'));
    number.unwrap_or(value).trim_matches(['\'', '"'])
}
