use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Text cut to a number of columns, with an ellipsis if any is lost.
pub(crate) fn shortened(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |glyph: &char| {
        used += glyph.width().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).chain((columns > 0).then_some('…')).collect()
}

/// Text broken at spaces into lines of at most this many columns.
pub(crate) fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= columns => *line = format!("{line} {word}"),
            _ => lines.push(shortened(word, columns)),
        }
    }
    lines
}
