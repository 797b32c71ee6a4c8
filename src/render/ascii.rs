//! `--ascii`, applied once to the finished frame so that nothing can slip past it.

use ratatui::buffer::Buffer;

const STAND_INS: &[(&str, char)] = &[
    ("─–", '-'),
    ("│", '|'),
    ("┌┐└┘├┤┬┴┼╭╮╰╯╵╷╴╶◇", '+'),
    ("━┃┏┓┗┛┣┫┳┻╋╹╻╸╺◆", '*'),
    ("═║╔╗╚╝╠╣╦╩╬•▓", '%'),
    ("╲↖↘", '\\'),
    ("╱↗↙", '/'),
    ("█▇▆", '#'),
    ("▒▅▄", '='),
    ("░…", '~'),
    ("·▃▂", '.'),
    ("▁", '_'),
    ("○", 'o'),
    ("●", '@'),
    ("×", 'x'),
    ("µ", 'u'),
    ("←◂", '<'),
    ("→▸▶", '>'),
    ("↑", '^'),
    ("↓", 'v'),
    ("‖", '"'),
    ("■", '#'),
];

pub(crate) fn to_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = STAND_INS.iter().find(|(symbols, _)| symbols.contains(cell.symbol()));
        cell.set_char(stand_in.map_or('?', |&(_, plain)| plain));
    }
}
