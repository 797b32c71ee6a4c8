//! `/`: a street, a corner or a node of a road map, found by typing.

use ratatui::layout::{Position, Size};
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Popup, Reply, turned};
use super::text_input::TextInput;
use crate::render::{Theme, Tone, shortened};
use crate::terminal::{Arrow, Key};
use crate::tui::request::Request;
use crate::world::{Address, Endpoint, Graph};

const WIDTH: u16 = 60;
const ROWS: u16 = 10;
const MOST_FOUND: usize = 50;

/// What can be done with the place that is chosen.
const USES: [(&str, Option<Endpoint>); 3] =
    [("show it", None), ("start here", Some(Endpoint::Start)), ("goal here", Some(Endpoint::Goal))];
const USE_WIDTH: usize = 12;

struct Find {
    graph: Graph,
    typed: TextInput,
    found: Vec<Address>,
    selected: usize,
    /// An index of `USES`.
    purpose: usize,
}

pub(crate) fn find(graph: &Graph) -> Box<dyn Dialog> {
    let typed = TextInput { placeholder: "a place, a street, or two with & for a corner", ..TextInput::default() };
    let mut find = Find { graph: graph.clone(), typed, found: Vec::new(), selected: 0, purpose: 0 };
    find.search();
    Box::new(find)
}

impl Find {
    fn search(&mut self) {
        (self.found, self.selected) = (self.graph.completions(&self.typed.text, MOST_FOUND), 0);
    }

    /// The first address on show, and how many rows there are.
    fn page(&self, room: Size) -> (usize, usize) {
        let rows = usize::from(room.height.saturating_sub(2).clamp(1, ROWS));
        (self.selected / rows * rows, rows)
    }

    fn choose(&self, index: usize) -> Reply {
        let Some(&Address { node, .. }) = self.found.get(index) else { return Reply::Stay };
        Reply::Submit(Box::new(USES[self.purpose].1.map_or(Request::Show(node), |role| Request::Put(role, node))))
    }
}

impl Dialog for Find {
    fn press(&mut self, key: Key) -> Reply {
        match key {
            Key::Esc => return Reply::Close,
            Key::Ctrl('c') => return Reply::Pass,
            Key::Enter => return self.choose(self.selected),
            Key::Arrow(Arrow::Down) => self.selected = turned(self.selected, self.found.len(), true),
            Key::Arrow(Arrow::Up) => self.selected = turned(self.selected, self.found.len(), false),
            Key::Arrow(Arrow::Right) | Key::Tab => self.purpose = turned(self.purpose, USES.len(), true),
            Key::Arrow(Arrow::Left) | Key::BackTab => self.purpose = turned(self.purpose, USES.len(), false),
            _ if self.typed.press(key) => self.search(),
            _ => {}
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str) {
        self.typed.append(text);
        self.search();
    }

    fn click(&mut self, at: Position, room: Size) -> Reply {
        let (first, rows) = self.page(room);
        match usize::from(at.y) {
            0 => {}
            row if row <= rows => return self.choose(first + row - 1),
            _ => self.purpose = (usize::from(at.x) / USE_WIDTH).min(USES.len() - 1),
        }
        Reply::Stay
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let (width, (first, rows)) = (room.width.min(WIDTH), self.page(room));
        let columns = usize::from(width) - 2;
        let mut lines = vec![Line::from(Span::styled("/ ", theme.tone(Tone::Accent)))];
        lines[0].extend(self.typed.spans(columns, true, theme));
        for (index, address) in self.found.iter().enumerate().skip(first).take(rows) {
            let (mark, tone) = if index == self.selected { ('▸', Tone::Accent) } else { (' ', Tone::Normal) };
            lines.push(Line::styled(format!("{mark} {}", shortened(&address.label, columns)), theme.tone(tone)));
        }
        if self.found.is_empty() && !self.typed.text.is_empty() {
            lines.push(Line::styled("  Nothing on this map is called that.", theme.tone(Tone::Quiet)));
        }
        lines.resize(rows + 1, Line::default());
        lines.push(Line::from_iter(USES.iter().enumerate().map(|(index, (name, _))| {
            let tone = if index == self.purpose { Tone::Selected } else { Tone::Quiet };
            Span::styled(format!("{name:^USE_WIDTH$}"), theme.tone(tone))
        })));
        let hints = vec![("↑↓", "place"), ("←→", "what for"), ("enter", USES[self.purpose].0), ("esc", "cancel")];
        Popup { title: "Find a place", width, lines, focus: 0, hints }
    }
}
