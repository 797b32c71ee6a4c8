//! `v`: the route on a road map, street by street.

use ratatui::layout::{Position, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::dialog::{Dialog, Popup, Reply, turned};
use crate::render::{Theme, Tone, shortened};
use crate::terminal::{Arrow, Key};
use crate::tui::request::Request;
use crate::tui::workspace::Workspace;
use crate::world::{Leg, Node, World};

const WIDTH: u16 = 72;
const COST_WIDTH: usize = 9;

struct Legs {
    /// The whole route's cost and where it begins.
    summary: String,
    rows: Vec<LegRow>,
    selected: usize,
}

struct LegRow {
    street: String,
    cost: String,
    from: Node,
    end: String,
}

/// The error says why there is nothing to list.
pub(crate) fn legs(workspace: &Workspace) -> Result<Box<dyn Dialog>, &'static str> {
    let world = workspace.maze().world();
    let World::Graph(graph) = world else { return Err("Only a road map has streets") };
    let report = workspace.search.report().ok_or("The search has not found its route yet")?;
    let (Some(cost), [start, _, ..]) = (report.cost, &report.path[..]) else { return Err("There is no route to list") };
    let row = |leg: &Leg| LegRow {
        street: leg.along(),
        cost: world.cost_in_words(leg.cost),
        from: leg.from,
        end: leg.end(world),
    };
    let rows = graph.legs(&report.path).ok_or("The roads of this map have no names")?.iter().map(row).collect();
    let summary = format!("{} from {}", world.cost_in_words(cost), world.describe(*start));
    Ok(Box::new(Legs { summary, rows, selected: 0 }))
}

impl Legs {
    /// The first leg on show, and how many rows there are.
    fn page(&self, room: Size) -> (usize, usize) {
        let rows = usize::from(room.height.saturating_sub(2).max(1)).min(self.rows.len());
        (self.selected.saturating_sub(rows / 2).min(self.rows.len() - rows), rows)
    }

    fn show(&self, index: usize) -> Reply {
        self.rows.get(index).map_or(Reply::Stay, |leg| Reply::Submit(Box::new(Request::Show(leg.from))))
    }
}

impl Dialog for Legs {
    fn press(&mut self, key: Key) -> Reply {
        match key {
            Key::Esc | Key::Char('v') => return Reply::Close,
            Key::Enter => return self.show(self.selected),
            Key::Arrow(Arrow::Down) => self.selected = turned(self.selected, self.rows.len(), true),
            Key::Arrow(Arrow::Up) => self.selected = turned(self.selected, self.rows.len(), false),
            _ => return Reply::Pass,
        }
        Reply::Stay
    }

    fn click(&mut self, at: Position, room: Size) -> Reply {
        usize::from(at.y).checked_sub(2).map_or(Reply::Stay, |row| self.show(self.page(room).0 + row))
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let (width, (first, rows)) = (room.width.min(WIDTH), self.page(room));
        let name_width = usize::from(width).saturating_sub(COST_WIDTH + 4) / 2;
        let line = |mark: char, street: &str, cost: &str, end: &str, tone: Tone| {
            let street = shortened(street, name_width);
            let gap = " ".repeat(name_width.saturating_sub(street.width()));
            Line::from(vec![
                Span::styled(format!("{mark} {street}{gap}{cost:>COST_WIDTH$}  "), theme.tone(tone)),
                Span::styled(shortened(end, name_width), theme.tone(Tone::Quiet)),
            ])
        };
        let mut lines = vec![
            Line::styled(shortened(&self.summary, width.into()), theme.tone(Tone::Strong)),
            line(' ', "Along", "", "To", Tone::Quiet),
        ];
        for (index, leg) in self.rows.iter().enumerate().skip(first).take(rows) {
            let (mark, tone) = if index == self.selected { ('▸', Tone::Accent) } else { (' ', Tone::Normal) };
            lines.push(line(mark, &leg.street, &leg.cost, &leg.end, tone));
        }
        let hints = vec![("↑↓", "leg"), ("enter", "show where it begins"), ("esc", "close")];
        Popup { title: "Route", width, lines, focus: 0, hints }
    }
}
