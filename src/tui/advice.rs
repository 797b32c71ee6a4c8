//! Messages that the commands share with the app, without the advice to type a flag.

/// What the app has a key for.
const KEYS: [(&str, &str); 5] = [
    ("give them with --from and --to", "set them with s and t"),
    ("give --from and --to", "set them with s and t"),
    ("choose with --from", "choose with s"),
    ("choose with --to", "choose with t"),
    (".svg or --format picture", ".svg"),
];

fn has_flag(text: &str) -> bool {
    let is_flag = |word: &str| {
        word.trim_start_matches('(').strip_prefix("--").is_some_and(|name| name.starts_with(char::is_lowercase))
    };
    // Users' own text is in quotation marks.
    text.split('"').step_by(2).flat_map(str::split_whitespace).any(is_flag)
}

/// A flag that has a key becomes that key. Any other goes, with its brackets or its clause.
pub(super) fn without_flags(message: &str) -> String {
    if !has_flag(message) {
        return message.to_owned();
    }
    let mut text = KEYS.iter().fold(message.to_owned(), |text, (flags, keys)| text.replace(flags, keys));
    while let Some((start, length)) = text.find(" (--").and_then(|start| Some((start, text[start..].find(')')?))) {
        text.replace_range(start..=start + length, "");
    }
    let kept = text.split("; ").enumerate().filter_map(|(index, part)| {
        let clauses: Vec<&str> = part.split(", ").take_while(|clause| !has_flag(clause)).collect();
        // The first part is the cause, which must stay.
        match clauses.is_empty() {
            true => (index == 0).then(|| part.replace(" --", " ")),
            false => Some(clauses.join(", ")),
        }
    });
    kept.collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn causes_stay_and_flags_go() {
        for (message, shown) in [
            (
                "movingai has no start or goal; give them with --from and --to",
                "movingai has no start or goal; set them with s and t",
            ),
            ("the file has only numbers, so open it with --as jumps", "the file has only numbers"),
            ("it fills a cell; wall the cell in, or try --as blocks", "it fills a cell; wall the cell in"),
            ("it has no roads for cars; try --travel foot", "it has no roads for cars"),
            ("It fits Dijkstra (--solver dijkstra).", "It fits Dijkstra."),
            ("It fits A* with --weight 2", "It fits A* with weight 2"),
            ("passed over \"a --b\"; a -- b", "passed over \"a --b\"; a -- b"),
        ] {
            assert_eq!(without_flags(message), shown);
        }
    }
}
