//! Numbers as files write them.

use super::{Notes, ParseError, ReadErrorKind, literal};
use crate::words;
use crate::world::{MAX_NODES, Node, Size, Tiles};

/// Digits alone. One too large to hold is as large as can be, so that it meets a limit rather than a syntax error.
pub(super) fn whole(field: &str) -> Option<u64> {
    let add =
        |sum: u64, byte: u8| byte.is_ascii_digit().then(|| sum.saturating_mul(10).saturating_add((byte & 15).into()));
    field.bytes().try_fold(0, add).filter(|_| !field.is_empty())
}

/// A number with a decimal point or comma, small enough that sums and squares of its like stay finite.
pub(super) fn real(field: &str) -> Option<f64> {
    if let Some(number) = whole(field).filter(|&number| number < 1 << f64::MANTISSA_DIGITS) {
        return Some(number as f64);
    }
    let respelt = || field.contains([',', '−']).then(|| field.replacen(',', ".", 1).replacen('−', "-", 1));
    let parsed = field.parse().ok().or_else(|| respelt()?.parse().ok());
    parsed.filter(|number: &f64| number.abs() < 1e100)
}

/// The digits of a whole number that a table has written as `3.0`.
pub(super) fn without_point(field: &str) -> Option<&str> {
    field.strip_suffix(".0").filter(|digits| whole(digits).is_some())
}

/// Whether a field is how programs write a number that is infinite.
pub(super) fn is_infinite(field: &str) -> bool {
    let words = ["inf", "infinity", "∞", "np.inf", "math.inf", "int_max", "integer.max_value", "sys.maxsize"];
    let field = literal::wrapped_number(field).map_or(field, |(number, _)| number);
    words.iter().any(|word| field.strip_prefix('+').unwrap_or(field).eq_ignore_ascii_case(word))
}

/// Whether a field was meant as a number, though it may be mistyped, infinite or missing.
pub(super) fn is_numeral(field: &str) -> bool {
    let unsigned = field.trim_start_matches(['-', '−', '+', '.', '$', '€', '£', '¥']);
    let is_missing =
        || ["nan", "na", "n/a", "#n/a", "null", "none"].iter().any(|word| field.eq_ignore_ascii_case(word));
    unsigned.starts_with(|c: char| c.is_ascii_digit()) || is_infinite(unsigned) || is_missing()
}

/// Reads the weights or costs of one file, which must agree on what a comma or a point means.
pub(super) struct Amounts {
    noun: &'static str,
    /// Whether the file is known to write decimal commas, as those with semicolons do.
    decimal_commas: bool,
    mark: Option<char>,
    /// The first such as `1.500`, where commas are expected, which is fifteen hundred in much of the world.
    doubt: Option<ParseError>,
    /// Whether a number such as `2.5` or `1500` shows that the file does not group thousands with a point.
    has_decimal_points: bool,
}

impl Amounts {
    pub(super) fn new(noun: &'static str, decimal_commas: bool) -> Self {
        Self { noun, decimal_commas, mark: None, doubt: None, has_decimal_points: false }
    }

    /// Refuses a file in which nothing has settled what its points mean.
    pub(super) fn finish(self, _notes: &Notes) -> Result<(), ParseError> {
        self.doubt.filter(|_| !self.has_decimal_points).map_or(Ok(()), Err)
    }

    /// A number that is not negative.
    pub(super) fn read(&mut self, field: &str) -> Result<f64, ParseError> {
        let (noun, a) = (self.noun, if self.noun.starts_with('e') { "an" } else { "a" });
        if field.is_empty() {
            return Err(ParseError::at(field, format!("{a} {noun} is missing here; write a number")));
        }
        let Some(amount) = real(field) else {
            return Err(ParseError::about(
                field,
                format_args!("is not {a} {noun}; write a plain number, such as 4 or 2.5"),
            ));
        };
        if amount < 0.0 {
            return Err(ParseError::about(field, format_args!("is a negative {noun}; shortest paths need 0 or more")));
        }
        let Some(mark) = field.chars().find(|c| matches!(c, '.' | ',')) else {
            self.has_decimal_points |= amount >= 1000.0;
            if amount >= (1u64 << f64::MANTISSA_DIGITS) as f64 && is_rounded(field, amount) {
                return Err(ParseError::about(field, format_args!("has too many digits to hold; round the {noun}s")));
            }
            return Ok(amount.abs());
        };
        let is_group =
            |(high, low): (&str, &str)| low.len() == 3 && (1..=3).contains(&high.len()) && !high.starts_with('0');
        let may_be_thousands = field.split_once(mark).is_some_and(is_group);
        let unclear =
            |remedy| ParseError::about(field, format_args!("may have a decimal mark or a thousands mark; {remedy}"));
        if *self.mark.get_or_insert(mark) != mark || mark == ',' && may_be_thousands && !self.decimal_commas {
            return Err(unclear("write decimals with a point, and no commas"));
        }
        match mark {
            ',' => self.decimal_commas = true,
            _ if !may_be_thousands => self.has_decimal_points = true,
            _ if self.decimal_commas && self.doubt.is_none() => {
                self.doubt = Some(unclear("among semicolons, write decimals with a comma, and no points"));
            }
            _ => {}
        }
        Ok(amount.abs())
    }
}

/// Whether the digits of a whole number are neither those of `amount` nor those that it is printed with.
fn is_rounded(field: &str, amount: f64) -> bool {
    let digits = field.trim_start_matches(['+', '0']);
    whole(digits).is_some() && digits != format!("{amount:.0}") && digits != amount.to_string()
}

/// A tile's cost in units of `10^-decimals`, if it is a whole number of them and within the limit.
pub(super) fn units(cost: f64, decimals: u8) -> Option<u32> {
    let scaled = cost * 10f64.powi(decimals.into());
    let is_exact = (scaled - scaled.round()).abs() <= scaled * 1e-12;
    (is_exact && (0.0..=Tiles::MAX_COST.into()).contains(&scaled.round())).then_some(scaled.round() as u32)
}

/// Appends `units / 10^decimals`, with all its places.
pub(super) fn push(text: &mut Vec<u8>, units: u32, decimals: u8) {
    let (start, mut rest) = (text.len(), units);
    for place in 0usize.. {
        if place == usize::from(decimals) && place > 0 {
            text.push(b'.');
        }
        text.push(b'0' + (rest % 10) as u8);
        rest /= 10;
        if rest == 0 && place >= decimals.into() {
            break;
        }
    }
    text[start..].reverse();
}

/// The size that a header at `place` claims.
pub(super) fn size(width: u64, height: u64, place: &str) -> Result<Size, ParseError> {
    Size::counted(width, height).map_err(|error| ParseError::from(error).placed(place))
}

/// The number of nodes that a file has or claims at `place`.
pub(super) fn node_count(count: u64, place: &str) -> Result<u32, ParseError> {
    if count == 0 {
        return Err(ParseError::at(place, "there are no nodes; a road map needs at least one"));
    }
    if count > MAX_NODES as u64 {
        let (count, limit) = (words::grouped(count), words::grouped(MAX_NODES as u64));
        let message = format!("{count} nodes are past the limit of {limit}; use a smaller map");
        return Err(ParseError::at(place, message).of_kind(ReadErrorKind::TooLarge));
    }
    Ok(count as u32)
}

/// Appends a line for each row of a grid, with what `cell` appends for each cell.
pub(super) fn push_rows(text: &mut Vec<u8>, size: Size, is_spaced: bool, cell: impl Fn(&mut Vec<u8>, Node)) {
    for y in 0..size.height() {
        for x in 0..size.width() {
            if is_spaced && x > 0 {
                text.push(b' ');
            }
            cell(text, size.at(x, y));
        }
        text.push(b'\n');
    }
}

#[inline]
pub(super) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
