//! The output against vt100, which says what a terminal would show.

mod frames;
mod pacing;
mod simulation;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::terminal::support::Emulator;

/// The first cell at which the terminal does not show a drawn buffer.
fn first_difference(terminal: &Emulator, drawn: &Buffer) -> Option<String> {
    for y in 0..drawn.area.height {
        let mut x = 0;
        while x < drawn.area.width {
            let (wanted, shown) = (&drawn[(x, y)], terminal.screen().cell(y, x).unwrap());
            let is_cut = wanted.cell_width() == 2 && drawn.cell((x + 1, y)).is_none_or(|next| next.symbol() != " ");
            let symbol = if is_cut { " " } else { wanted.symbol() };
            if !looks_like(shown, symbol, wanted) {
                return Some(format!("at {x},{y}: {shown:?} for {wanted:?}"));
            }
            x += symbol.cell_width();
        }
    }
    None
}

fn looks_like(shown: &vt100::Cell, symbol: &str, style: &Cell) -> bool {
    let has = |modifier| style.modifier.contains(modifier);
    let has_ink = symbol != " " || has(Modifier::REVERSED) || has(Modifier::UNDERLINED);
    let ink = (colour(style.fg), has(Modifier::BOLD), has(Modifier::DIM), has(Modifier::ITALIC));
    shown.contents().trim() == symbol.trim()
        && shown.bgcolor() == colour(style.bg)
        && (shown.inverse(), shown.underline()) == (has(Modifier::REVERSED), has(Modifier::UNDERLINED))
        && (!has_ink || (shown.fgcolor(), shown.bold(), shown.dim(), shown.italic()) == ink)
}

fn colour(colour: Color) -> vt100::Color {
    match colour {
        Color::Reset => vt100::Color::Default,
        Color::Red => vt100::Color::Idx(1),
        Color::Gray => vt100::Color::Idx(7),
        Color::LightBlue => vt100::Color::Idx(12),
        Color::Indexed(index) => vt100::Color::Idx(index),
        Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
        _ => unreachable!("no test draws in {colour}"),
    }
}
