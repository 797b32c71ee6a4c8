//! `:`: any action of the key table, found by typing.

use ratatui::layout::{Position, Size};
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Popup, Reply, turned};
use super::text_input::TextInput;
use crate::collections::IndirectSort;
use crate::render::{Theme, Tone};
use crate::terminal::{Arrow, Key};
use crate::tui::keys::{Action, Keymap, Situation, table};
use crate::tui::request::Request;

const WIDTH: u16 = 44;
const ROWS: u16 = 10;

struct Entry {
    name: &'static str,
    /// The word of the hint line, which finds it too.
    hint: &'static str,
    /// Empty if no key of this mode asks for it.
    key: String,
    action: Action,
}

struct Palette {
    entries: Vec<Entry>,
    typed: TextInput,
    selected: usize,
}

pub(crate) fn palette(keymap: &Keymap, situation: Option<Situation>) -> Box<dyn Dialog> {
    static EVERYWHERE: Keymap = Keymap { groups: &[&table::MODES, &table::WRITE, &table::OPTIONS], hints: &[] };
    let mut entries: Vec<Entry> = Vec::new();
    for (keymap, has_keys) in [(keymap, true), (&EVERYWHERE, false)] {
        for binding in keymap.working(situation) {
            for (name, key, action) in binding.named_actions() {
                if action != Action::Palette && entries.iter().all(|entry| entry.action != action) {
                    let key = if has_keys { key_name(key) } else { String::new() };
                    entries.push(Entry { name, hint: binding.hint, key, action });
                }
            }
        }
    }
    let typed = TextInput { placeholder: "type what you want to do", ..TextInput::default() };
    Box::new(Palette { entries, typed, selected: 0 })
}

fn key_name(key: Key) -> String {
    match key {
        Key::Char(' ') => "space".into(),
        Key::Char(glyph) => glyph.into(),
        Key::Arrow(arrow) => ["↑", "→", "↓", "←"][arrow as usize].into(),
        Key::BackTab => "shift+tab".into(),
        named => format!("{named:?}").to_lowercase(),
    }
}

impl Palette {
    /// Those in which each word typed begins a word, with those that begin so first.
    fn found(&self) -> Vec<&Entry> {
        let typed = self.typed.text.trim().to_lowercase();
        let has = |entry: &Entry, word: &str| {
            [entry.name, entry.hint]
                .iter()
                .flat_map(|text| text.split(' '))
                .any(|own| own.to_lowercase().starts_with(word))
        };
        let mut found: Vec<_> = self.entries.iter().filter(|it| typed.split(' ').all(|word| has(it, word))).collect();
        found.sort_indirect_by_key(|entry| !entry.name.starts_with(&typed));
        found
    }

    /// The first entry on show, and how many rows there are.
    fn page(&self, room: Size) -> (usize, usize) {
        let rows = usize::from(room.height.saturating_sub(1).clamp(1, ROWS));
        (self.selected / rows * rows, rows)
    }

    fn choose(&self, index: usize) -> Reply {
        self.found().get(index).map_or(Reply::Stay, |entry| Reply::Submit(Box::new(Request::Act(entry.action))))
    }
}

impl Dialog for Palette {
    fn press(&mut self, key: Key) -> Reply {
        match key {
            Key::Esc => return Reply::Close,
            Key::Ctrl('c') => return Reply::Pass,
            Key::Enter => return self.choose(self.selected),
            Key::Arrow(Arrow::Down) | Key::Tab => self.selected = turned(self.selected, self.found().len(), true),
            Key::Arrow(Arrow::Up) | Key::BackTab => self.selected = turned(self.selected, self.found().len(), false),
            _ if self.typed.press(key) => self.selected = 0,
            _ => {}
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str) {
        self.typed.append(text);
        self.selected = 0;
    }

    fn click(&mut self, at: Position, room: Size) -> Reply {
        usize::from(at.y).checked_sub(1).map_or(Reply::Stay, |row| self.choose(self.page(room).0 + row))
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let (width, (first, rows), found) = (room.width.min(WIDTH), self.page(room), self.found());
        let mut lines = vec![Line::from(Span::styled(": ", theme.tone(Tone::Accent)))];
        lines[0].extend(self.typed.spans(usize::from(width) - 2, true, theme));
        for (index, Entry { name, key, .. }) in found.iter().enumerate().skip(first).take(rows) {
            let (mark, tone) = if index == self.selected { ('▸', Tone::Accent) } else { (' ', Tone::Normal) };
            let key = format!("{key:>0$}", usize::from(width).saturating_sub(name.chars().count() + 2));
            let name = Span::styled(format!("{mark} {name}"), theme.tone(tone));
            lines.push(Line::from(vec![name, Span::styled(key, theme.tone(Tone::Quiet))]));
        }
        lines.extend(found.is_empty().then(|| Line::styled("  Nothing here is called that.", theme.tone(Tone::Quiet))));
        lines.resize(rows + 1, Line::default());
        let hints = vec![("↑↓", "choose"), ("enter", "do it"), ("esc", "cancel")];
        Popup { title: "Find an action", width, lines, focus: 0, hints }
    }
}
