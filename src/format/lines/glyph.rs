//! The characters that lines are drawn with.

use crate::world::Direction;

pub(super) const NORTH: u8 = Direction::North.bit();
pub(super) const EAST: u8 = Direction::East.bit();
pub(super) const SOUTH: u8 = Direction::South.bit();
pub(super) const WEST: u8 = Direction::West.bit();
pub(super) const LEVEL: u8 = EAST | WEST;
pub(super) const UPRIGHT: u8 = NORTH | SOUTH;

/// A `Direction::bit` for each way that a character's line runs; 0 if it draws none.
#[inline]
pub(super) fn arms(c: char) -> u8 {
    static TABLE: [u8; '╿' as usize + 1] = {
        let (mut table, mut code) = ([0; '╿' as usize + 1], 0);
        while code < table.len() {
            table[code] = arms_of(char::from_u32(code as u32).unwrap());
            code += 1;
        }
        table
    };
    TABLE.get(c as usize).copied().unwrap_or(0)
}

const fn arms_of(c: char) -> u8 {
    match c {
        '-' | '_' | '=' | '–' | '—' | '‾' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '╼' | '╾' => {
            LEVEL
        }
        '|' | '¦' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '╽' | '╿' => UPRIGHT,
        '+' | '┼'..='╋' | '╪'..='╬' => LEVEL | UPRIGHT,
        '┌'..='┏' | '╒'..='╔' | '╭' => EAST | SOUTH,
        '┐'..='┓' | '╕'..='╗' | '╮' => WEST | SOUTH,
        '└'..='┗' | '╘'..='╚' | '╰' => EAST | NORTH,
        '┘'..='┛' | '╛'..='╝' | '╯' => WEST | NORTH,
        '├'..='┣' | '╞'..='╠' => UPRIGHT | EAST,
        '┤'..='┫' | '╡'..='╣' => UPRIGHT | WEST,
        '┬'..='┳' | '╤'..='╦' => LEVEL | SOUTH,
        '┴'..='┻' | '╧'..='╩' => LEVEL | NORTH,
        '╴' | '╸' => WEST,
        '╵' | '╹' => NORTH,
        '╶' | '╺' => EAST,
        '╷' | '╻' => SOUTH,
        _ => 0,
    }
}

/// Whether a line turns, branches or ends here.
#[inline]
pub(super) fn is_joint(arms: u8) -> bool {
    !matches!(arms, 0 | LEVEL | UPRIGHT)
}

/// Posts in some drawings, and a path or an ornament in others.
pub(super) fn may_be_post(c: char) -> bool {
    matches!(c, 'o' | 'O' | '.' | '*' | '#' | ':' | '·' | '•' | '●' | '○')
}

/// What may stand in a gap without closing it: a path or an arrow.
pub(super) fn is_trail(c: char) -> bool {
    matches!(c, '.' | '*' | 'o' | '·' | '•' | '●' | '○' | '<' | '>' | '^' | 'v' | 'V' | '←'..='↓' | '@')
}
