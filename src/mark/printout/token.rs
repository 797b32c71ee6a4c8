//! A line as numbers, words and signs.

use crate::format::wrapped_number;

/// No place has a longer number, and sums of two cannot overflow.
const MOST_DIGITS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mark) enum Lexeme {
    Whole(i64),
    /// A number that is no part of a place: a fraction, or the `1` of `maze1`.
    Figure,
    Word,
    Sign(char),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::mark) struct Token<'a> {
    pub(super) lexeme: Lexeme,
    pub(super) text: &'a str,
    /// Where it begins in the line.
    pub(super) offset: usize,
}

impl Token<'_> {
    pub(super) fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    pub(super) fn whole(&self) -> Option<i64> {
        if let Lexeme::Whole(number) = self.lexeme { Some(number) } else { None }
    }

    pub(super) fn is_word(&self) -> bool {
        self.lexeme == Lexeme::Word
    }

    pub(super) fn is_sign(&self) -> bool {
        matches!(self.lexeme, Lexeme::Sign(_))
    }

    pub(super) fn is_sign_in(&self, signs: &str) -> bool {
        matches!(self.lexeme, Lexeme::Sign(sign) if signs.contains(sign))
    }

    /// Whether it is one of these words, in any case.
    pub(super) fn is_one_of(&self, words: &[&str]) -> bool {
        self.is_word() && words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// Whether it is a word that begins with one of these, in any case.
    pub(super) fn has_stem(&self, stems: &[&str]) -> bool {
        let begins = |stem: &&str| self.text.get(..stem.len()).is_some_and(|head| head.eq_ignore_ascii_case(stem));
        self.is_word() && stems.iter().any(begins)
    }
}

pub(in crate::mark) fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut offset) = (Vec::new(), 0);
    while let Some(first) = line[offset..].chars().next() {
        let (rest, before) = (&line[offset..], line[..offset].chars().next_back().unwrap_or(' '));
        if first.is_whitespace() {
            offset += first.len_utf8();
            continue;
        }
        // As in `np.int64(3)`.
        if let Some((inner, length)) =
            (first.is_alphabetic() && !before.is_alphanumeric()).then(|| wrapped_number(rest)).flatten()
        {
            let start = offset + rest.find(inner).unwrap_or(0);
            tokens.extend(self::tokens(inner).into_iter().map(|token| Token { offset: start + token.offset, ..token }));
            offset += length;
            continue;
        }
        // The dashes of `1-2-3` and of `(0,0)-1` only separate.
        let is_minus = first == '-' && !before.is_alphanumeric() && !"-)]".contains(before);
        let (lexeme, length) = match number(&rest[usize::from(is_minus)..]) {
            Some((_, length)) if before.is_alphabetic() => (Lexeme::Figure, length),
            Some((Lexeme::Whole(size), length)) if is_minus => (Lexeme::Whole(-size), length + 1),
            Some((lexeme, length)) => (lexeme, length + usize::from(is_minus)),
            None if first.is_alphabetic() => (Lexeme::Word, word_length(rest)),
            None => (Lexeme::Sign(first), first.len_utf8()),
        };
        tokens.push(Token { lexeme, text: &rest[..length], offset });
        offset += length;
    }
    tokens
}

/// The unsigned number that a text begins with, and its length.
fn number(text: &str) -> Option<(Lexeme, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (whole, rest) = text.split_at(Some(digits(text)).filter(|&length| length > 0)?);
    let decimals = rest.strip_prefix('.').map_or("", |rest| &rest[..digits(rest)]);
    let length = whole.len() + decimals.len() + usize::from(!decimals.is_empty());
    // As NumPy's `savetxt` writes every number.
    if let Some(exponent) = text[length..].strip_prefix("e+").or(text[length..].strip_prefix("E+")).map(digits) {
        let length = length + 2 + exponent;
        let value = text[..length].parse().ok().filter(|value: &f64| value.fract() == 0.0 && *value < 1e15);
        return Some((value.map_or(Lexeme::Figure, |value| Lexeme::Whole(value as i64)), length));
    }
    let is_whole = whole.len() <= MOST_DIGITS && decimals.bytes().all(|digit| digit == b'0');
    Some((whole.parse().ok().filter(|_| is_whole).map_or(Lexeme::Figure, Lexeme::Whole), length))
}

/// `shortestPath` is two words.
fn word_length(text: &str) -> usize {
    let mut was_lower = false;
    let mut is_over = |letter: char| {
        let is_hump = std::mem::replace(&mut was_lower, letter.is_lowercase()) && letter.is_uppercase();
        is_hump || !letter.is_alphabetic()
    };
    text.find(&mut is_over).unwrap_or(text.len())
}
