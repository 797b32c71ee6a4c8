//! Plain text for the commands and for files: tables, and ASCII for terminals that need it.

use unicode_width::UnicodeWidthStr;

/// Where a column's text stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

/// A wider cell juts out of its column, so that one long name does not pad every other row.
const WIDEST_COLUMN: usize = 48;

/// Rows in columns two spaces apart, each row a line.
pub(crate) fn table<const N: usize>(rows: &[[String; N]], aligns: [Align; N]) -> String {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].width()).filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).zip(aligns).map(|((text, width), align)| {
            let padding = " ".repeat(width.saturating_sub(text.width()));
            if align == Align::Left { format!("{text}{padding}  ") } else { format!("{padding}{text}  ") }
        });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// The nearest ASCII, column for column, so that tables stay aligned.
pub(crate) fn in_ascii(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            _ if character.is_ascii() => plain.push(character),
            'µ' => plain.push('u'),
            '×' => plain.push('x'),
            '–' | '—' => plain.push('-'),
            _ => plain += &"?".repeat(character.to_string().width()),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_whatever_the_script() {
        let rows = [["東京", "5 µs"], ["Ås", "12 ms"]].map(|row| row.map(str::to_owned));
        let text = table(&rows, [Align::Left, Align::Right]);
        assert_eq!(text, "東京   5 µs\nÅs    12 ms\n");
        assert_eq!(in_ascii(&text), "????   5 us\n?s    12 ms\n");
    }
}
