//! What the shades of a tile map cost, along the foot of a pane.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::render::{Role, Theme, cost_legend};
use crate::world::World;

pub(super) fn draw(world: &World, pane: Rect, theme: Theme, buffer: &mut Buffer) {
    let World::Tiles(tiles) = world else { return };
    let (Some(row), legend) = (pane.inner(Margin::new(1, 0)).rows().next_back(), cost_legend(tiles)) else { return };
    let line = |title: &'static str, text: fn(&str) -> String| {
        let entries =
            legend.iter().filter(|(role, _)| !title.is_empty() || *role != Role::Plain).flat_map(|(role, costs)| {
                let sign = if *role == Role::Plain { title.to_owned() } else { role.glyph().to_string() };
                [Span::styled(sign, theme.fill(*role)), Span::raw(text(costs) + " ")]
            });
        Line::from_iter(entries).style(Style::reset())
    };
    // Where the ranges are too long, each shade gives its dearest cost.
    let dearest = |costs: &str| costs.rsplit_once('–').map_or(costs.to_owned(), |(_, high)| format!("≤{high}"));
    let forms = [line("Cost ", str::to_owned), line("Cost ", dearest), line("", dearest)];
    if let Some(line) = forms.into_iter().find(|line| line.width() <= row.width.into()) {
        let width = line.width() as u16;
        line.render(Rect { x: row.x + (row.width - width) / 2, width, ..row }, buffer);
    }
}
