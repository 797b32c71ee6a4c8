//! Numbers and users' text, as people read them.

use std::borrow::Cow;
use std::time::Duration;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 wall`, `2 walls`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A cost with at most two decimals, or three significant digits when it is below 1.
pub(crate) fn decimal(value: f64) -> String {
    let places = if value > 0.0 && value < 1.0 { (2.0 - value.log10().floor()).min(9.0) as usize } else { 2 };
    format!("{value:.places$}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A figure with all its digits, less the noise that adding fractions leaves.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn exact(value: f64) -> String {
    if value.fract() == 0.0 { value } else { format!("{value:.12e}").parse().unwrap_or(value) }.to_string()
}

/// Two different costs, each with enough decimals to show that.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn apart(a: f64, b: f64) -> [String; 2] {
    let ways: [fn(f64) -> String; 2] = [decimal, exact];
    let shown = ways.into_iter().map(|show| [a, b].map(show)).find(|[a, b]| a != b);
    shown.unwrap_or_else(|| [a, b].map(|value| value.to_string()))
}

/// A figure in five characters or so, for the inside of a cell.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn brief(value: f64) -> String {
    match value {
        ..0.01 | 1e12.. if value > 0.0 => format!("{value:.0e}"),
        ..10.0 => decimal((value * 100.0).round() / 100.0),
        ..1e3 => decimal((value * 10.0).round() / 10.0),
        ..1e5 => format!("{value:.0}"),
        ..1e7 => format!("{:.0}k", value / 1e3),
        ..1e10 => format!("{:.0}M", value / 1e6),
        _ => format!("{:.0}G", value / 1e9),
    }
}

/// A time in the unit that keeps it short.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn duration(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let (value, unit) = match seconds {
        ..0.0009995 => (seconds * 1e6, "µs"),
        ..0.9995 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{value:.*} {unit}", usize::from(value < 9.95))
}

/// Whether a spreadsheet would take a text for a formula, or for one with apostrophes before it.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Text for a CSV file, with an apostrophe before it if a spreadsheet would take it for a formula.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn spreadsheet_text(text: String) -> String {
    if is_formula(&text) { format!("'{text}") } else { text }
}

/// Text from a file, with everything that a terminal would obey or reorder replaced.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_unsafe(c) { '?' } else { c }).collect()
}

/// A name in Unicode's composed form, for comparing: `é` is the same whether it was typed as one character or two.
pub(crate) fn canonical(name: &str) -> Cow<'_, str> {
    #[cfg(feature = "unicode")]
    if !name.is_ascii() {
        return unicode_normalization::UnicodeNormalization::nfc(name).collect();
    }
    name.into()
}

/// A map's credit, which must stay legible where there is no ©.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn credit(text: &str, ascii: bool) -> String {
    printable(text).replace('©', if ascii { "(c)" } else { "©" })
}

/// `a, b or c`.
pub(crate) fn either(choices: impl IntoIterator<Item = impl ToString>) -> String {
    let choices: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
    match choices.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_naturally() {
        assert_eq!([0, 999, 1000, 1234567].map(grouped), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!([1, 2].map(|n| counted(n, "wall")), ["1 wall", "2 walls"]);
        assert_eq!([0.0, 100.0, 1.5, 12.3456, 0.001234].map(decimal), ["0", "100", "1.5", "12.35", "0.00123"]);
        assert_eq!(
            [0.0, 0.004, 1.414, 28.28, 6298.4, 123456.0].map(brief),
            ["0", "4e-3", "1.41", "28.3", "6298", "123k"]
        );
        assert_eq!([4, 31_000, 2_500_000].map(|n| duration(Duration::from_micros(n))), ["4.0 µs", "31 ms", "2.5 s"]);
        assert_eq!([9_970, 999_700].map(|n| duration(Duration::from_nanos(n))), ["10 µs", "1.0 ms"]);
    }

    #[test]
    fn escapes_and_direction_overrides_become_text() {
        assert_eq!(printable("Zürich\x1b[2J\u{9b}\u{202e}"), "Zürich?[2J??");
    }
}
