//! Words to the effect that there is no path.

use super::token::{Token, tokens};

/// `t` is the end of `can't` and `doesn't`.
const NEGATIONS: [&str; 10] = ["no", "not", "t", "cannot", "cant", "never", "unable", "failed", "none", "without"];
const SUBJECTS: [&str; 12] =
    ["path", "route", "solution", "solv", "way", "exit", "reach", "escape", "connect", "possible", "answer", "get"];
const DENIALS: [&str; 9] = [
    "unreachable",
    "unsolvable",
    "impossible",
    "nopath",
    "trapped",
    "disconnected",
    "inaccessible",
    "insoluble",
    "infeasible",
];
/// `No shorter path` does not deny that there is one.
const COMPARISONS: [&str; 7] = ["shorter", "cheaper", "better", "other", "more", "error", "file"];
/// What a function returns for no path.
const EMPTY_VALUES: [&str; 11] =
    ["none", "null", "nil", "false", "no", "inf", "infinity", "nothing", "undefined", "failure", "fail"];
const KEYS: [&str; 13] = [
    "path",
    "route",
    "solution",
    "found",
    "result",
    "answer",
    "cost",
    "distance",
    "length",
    "moves",
    "solvable",
    "solved",
    "reachable",
];
/// How many words a negation may stand from its subject.
const REACH: usize = 4;

pub(in crate::mark) struct Denial {
    /// Counted from 1.
    pub(in crate::mark) line: usize,
    /// A bare `None` may also be what a function returned after it had printed a path.
    pub(in crate::mark) is_explicit: bool,
}

/// The last line that says in words that there is no path, or else the last that is only an empty value.
pub(in crate::mark) fn denial(text: &str) -> Option<Denial> {
    let denials = text.lines().zip(1..).filter_map(|(text, line)| {
        let tokens = tokens(text);
        let is_explicit = is_sentence(&tokens) || has_empty_field(&tokens);
        let is_bare = || empty_value(&tokens).is_some_and(|length| tokens[length..].iter().all(|t| t.is_sign_in(".!")));
        (is_explicit || is_bare() || is_empty_tuple(&tokens)).then_some(Denial { line, is_explicit })
    });
    denials.max_by_key(|denial| denial.is_explicit)
}

/// The line of standard error in which a program says that there is no path, as in `Exception: no solution`.
pub(crate) fn no_path_error(stderr: &str) -> Option<&str> {
    // A traceback indents the code that it quotes, and a runtime's own errors quote a name or call it undefined.
    let messages = stderr.lines().filter(|line| !line.starts_with([' ', '\t'])).filter_map(|it| it.rsplit(": ").next());
    let is_own = |token: &Token| !token.is_sign_in("\"`=") && !token.is_one_of(&["defined", "undefined", "function"]);
    let is_plain = |message: &&str| !message.contains(" '") && !message.starts_with('\'');
    messages.filter(is_plain).find(|message| {
        let tokens = tokens(message);
        tokens.iter().all(is_own) && is_sentence(&tokens)
    })
}

fn is_sentence(tokens: &[Token]) -> bool {
    let words: Vec<&Token> = tokens.iter().filter(|token| token.is_word()).collect();
    let is_denied = |index: usize| {
        let near = &words[index.saturating_sub(REACH)..words.len().min(index + REACH + 1)];
        let subject = if words[index].is_one_of(&["failed"]) { "search" } else { "found" };
        let is_terse = words.len() <= 3 && near.iter().any(|word| word.is_one_of(&[subject]));
        words[index].is_one_of(&NEGATIONS) && (is_terse || near.iter().any(|word| word.has_stem(&SUBJECTS)))
    };
    // A traceback quotes code, such as `if not path:`.
    let is_code = words.first().is_some_and(|word| ["if", "while", "assert"].contains(&word.text));
    let is_about_something_else = is_code || words.iter().any(|word| word.is_one_of(&COMPARISONS));
    !is_about_something_else && (words.iter().any(|word| word.is_one_of(&DENIALS)) || (0..words.len()).any(is_denied))
}

/// How many tokens the empty value has that these begin with.
fn empty_value(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [open, close, ..] if ["[]", "()", "{}"].contains(&[open.text, close.text].concat().as_str()) => Some(2),
        [value, ..] if value.is_one_of(&EMPTY_VALUES) || value.whole() == Some(-1) || value.text == "∞" => Some(1),
        _ => None,
    }
}

/// As in `Path: None`, `the distance is -1` and `"found": false`.
fn has_empty_field(tokens: &[Token]) -> bool {
    (0..tokens.len()).filter(|&key| tokens[key].is_one_of(&KEYS)).any(|key| {
        let rest = &tokens[key + 1..];
        let link =
            rest.iter().take_while(|token| token.is_sign_in(":=\"'?") || token.is_one_of(&["is", "exists"])).count();
        let is_followed = |length| rest.get(link + length).is_some_and(|next: &Token| !next.is_sign());
        empty_value(&rest[link..]).is_some_and(|length| !is_followed(length))
    })
}

/// As in `(inf, [])` and `None 0`.
fn is_empty_tuple(tokens: &[Token]) -> bool {
    let is_part =
        |token: &Token| token.is_sign_in("()[],") || token.whole() == Some(0) || empty_value(&[*token]).is_some();
    let has_empty =
        (0..tokens.len()).any(|start| tokens[start].whole().is_none() && empty_value(&tokens[start..]).is_some());
    tokens.len() <= 8 && tokens.iter().all(is_part) && has_empty
}
