//! A dialog of labelled fields.

use ratatui::layout::{Position, Size};
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Popup, Reply, turned};
use super::text_input::TextInput;
use crate::render::{Theme, Tone, wrapped};
use crate::terminal::{Arrow, Key};
use crate::tui::request::Request;

const WIDTH: u16 = 64;
const LABEL_WIDTH: usize = 13;
const NOTE_LINES: usize = 2;

pub(super) enum Value {
    Choice(Vec<&'static str>, usize),
    Text(TextInput),
    Tick(bool),
    /// Whether the fields after it show.
    Fold(bool),
}

pub(super) struct Field {
    pub(super) label: &'static str,
    pub(super) value: Value,
    pub(super) is_hidden: bool,
}

impl Field {
    pub(super) fn new(label: &'static str, value: Value) -> Self {
        Self { label, value, is_hidden: false }
    }

    pub(super) fn choice(label: &'static str, names: impl IntoIterator<Item = &'static str>, chosen: &str) -> Self {
        let names: Vec<_> = names.into_iter().collect();
        let chosen = names.iter().position(|&name| name == chosen).unwrap_or(0);
        Self::new(label, Value::Choice(names, chosen))
    }

    pub(super) fn text(label: &'static str, suggestion: impl Into<String>, placeholder: &'static str) -> Self {
        Self::new(label, Value::Text(TextInput::suggesting(suggestion, placeholder)))
    }

    /// The place of the choice; 1 for a tick.
    pub(super) fn index(&self) -> usize {
        match self.value {
            Value::Choice(_, index) => index,
            Value::Tick(is_on) | Value::Fold(is_on) => is_on.into(),
            Value::Text(_) => 0,
        }
    }

    pub(super) fn chosen(&self) -> &'static str {
        if let Value::Choice(names, index) = &self.value { names.get(*index).unwrap_or(&"") } else { "" }
    }

    pub(super) fn typed(&self) -> &str {
        if let Value::Text(entry) = &self.value { entry.text.trim() } else { "" }
    }

    /// With a point or a comma before its decimals. `1,000` could be either, so it is none.
    pub(super) fn number(&self) -> Option<f64> {
        let is_ambiguous = self.typed().split_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && whole != "0");
        self.typed().replace(',', ".").parse().ok().filter(|_| !is_ambiguous)
    }

    fn lines(&self, width: usize, is_focused: bool, theme: Theme) -> Vec<Line<'static>> {
        let (mark, tone) = if is_focused { ("▸ ", Tone::Accent) } else { ("  ", Tone::Normal) };
        let label =
            |text: String| Line::from(Span::styled(format!("{mark}{text:0$}", LABEL_WIDTH - 2), theme.tone(tone)));
        let mut lines = vec![label(self.label.to_owned())];
        match &self.value {
            Value::Tick(is_ticked) => {
                lines[0] = label(format!("[{}] {}", if *is_ticked { 'x' } else { ' ' }, self.label))
            }
            Value::Fold(is_open) => lines[0] = label(format!("[{}] {}", if *is_open { '-' } else { '+' }, self.label)),
            Value::Text(entry) => {
                lines[0].push_span(" ");
                lines[0].extend(entry.spans(width.saturating_sub(LABEL_WIDTH + 1), is_focused, theme));
            }
            Value::Choice(names, chosen) => {
                for (index, (name, at)) in names.iter().zip(places(names, width)).enumerate() {
                    lines.resize(usize::from(at.y) + 1, Line::from(" ".repeat(LABEL_WIDTH)));
                    let tone = if index == *chosen { Tone::Selected } else { Tone::Normal };
                    lines[usize::from(at.y)].push_span(Span::styled(format!(" {name} "), theme.tone(tone)));
                }
            }
        }
        lines
    }
}

/// Where each of a field's choices begins, in its own lines.
fn places(names: &[&str], width: usize) -> Vec<Position> {
    let (mut column, mut row, mut places) = (LABEL_WIDTH, 0, Vec::new());
    for name in names {
        if column + name.len() + 2 > width && column > LABEL_WIDTH {
            (column, row) = (LABEL_WIDTH, row + 1);
        }
        places.push(Position::new(column as u16, row));
        column += name.len() + 2;
    }
    places
}

/// What is particular to one form.
pub(super) trait FormLogic {
    /// The room that its preview takes, beside the fields.
    fn preview_size(&self) -> Size {
        Size::ZERO
    }

    fn preview(&self, _fields: &[Field], _theme: Theme) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// A word on the field in focus.
    fn note(&self, fields: &[Field], focus: usize) -> String;

    /// The error says what to mend.
    fn submit(&self, fields: &[Field]) -> Result<Request, String>;

    /// Lets other fields follow the one in focus.
    fn changed(&self, _fields: &mut [Field], _focus: usize) {}
}

pub(super) struct Form {
    title: &'static str,
    /// What `Enter` does.
    verb: &'static str,
    fields: Vec<Field>,
    logic: Box<dyn FormLogic>,
    focus: usize,
    complaint: Option<String>,
}

impl Form {
    pub(super) fn open(
        title: &'static str,
        verb: &'static str,
        fields: Vec<Field>,
        logic: impl FormLogic + 'static,
    ) -> Box<dyn Dialog> {
        Box::new(Self { title, verb, fields, logic: Box::new(logic), focus: 0, complaint: None })
    }

    /// The indices of the fields that show.
    fn shown(&self) -> Vec<usize> {
        let fold = self.fields.iter().position(|field| matches!(field.value, Value::Fold(false)));
        (0..fold.map_or(self.fields.len(), |fold| fold + 1)).filter(|&index| !self.fields[index].is_hidden).collect()
    }

    fn move_focus(&mut self, forwards: bool) {
        let shown = self.shown();
        let place = shown.iter().position(|&index| index == self.focus).unwrap_or(0);
        self.focus = shown[turned(place, shown.len(), forwards)];
    }

    /// The columns of the fields, and of the whole form. Where there is no room, there is no preview.
    fn widths(&self, room: Size) -> (u16, u16) {
        const FIELDS: u16 = 42;
        match self.logic.preview_size().width {
            preview @ 1.. if room.width > FIELDS + preview => (FIELDS, FIELDS + 1 + preview),
            _ => (room.width.min(WIDTH), room.width.min(WIDTH)),
        }
    }

    /// The fields, and beside them any preview.
    fn body(&self, room: Size, theme: Theme) -> (Vec<Line<'static>>, usize) {
        let ((width, whole), mut lines, mut focus) = (self.widths(room), Vec::new(), 0);
        for index in self.shown() {
            focus = if index == self.focus { lines.len() } else { focus };
            lines.extend(self.fields[index].lines(width.into(), index == self.focus, theme));
        }
        if width < whole {
            lines.resize(lines.len().max(self.logic.preview_size().height.into()), Line::default());
            for (line, beside) in lines.iter_mut().zip(self.logic.preview(&self.fields, theme)) {
                line.push_span(" ".repeat(usize::from(width + 1).saturating_sub(line.width())));
                line.extend(beside.spans.into_iter().map(|span| span.patch_style(beside.style)));
            }
        }
        (lines, focus)
    }
}

impl Dialog for Form {
    fn press(&mut self, key: Key) -> Reply {
        self.complaint = None;
        match (key, &mut self.fields[self.focus].value) {
            (Key::Esc, _) => return Reply::Close,
            (Key::Ctrl('c'), _) | (Key::Char('q'), Value::Choice(..) | Value::Tick(_) | Value::Fold(_)) => {
                return Reply::Pass;
            }
            (Key::Enter, _) => match self.logic.submit(&self.fields) {
                Ok(request) => return Reply::Submit(Box::new(request)),
                Err(complaint) => self.complaint = Some(complaint),
            },
            (Key::Arrow(Arrow::Down) | Key::Tab, _) => self.move_focus(true),
            (Key::Arrow(Arrow::Up) | Key::BackTab, _) => self.move_focus(false),
            (Key::Arrow(_) | Key::Char(' '), Value::Choice(names, index)) => {
                *index = turned(*index, names.len(), key != Key::Arrow(Arrow::Left));
                self.logic.changed(&mut self.fields, self.focus);
            }
            (Key::Arrow(_) | Key::Char(' ' | 'x'), Value::Tick(is_on) | Value::Fold(is_on)) => *is_on ^= true,
            (_, Value::Text(entry)) => {
                entry.press(key);
                self.logic.changed(&mut self.fields, self.focus);
            }
            _ => {}
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str) {
        if let Value::Text(entry) = &mut self.fields[self.focus].value {
            entry.append(text);
            self.logic.changed(&mut self.fields, self.focus);
        }
    }

    fn click(&mut self, at: Position, room: Size) -> Reply {
        let (width, plain) = (usize::from(self.widths(room).0), Theme(Default::default()));
        if usize::from(at.y) == self.body(room, plain).0.len() {
            return self.press(Key::Enter);
        }
        let mut row = at.y;
        for index in self.shown().into_iter().filter(|_| usize::from(at.x) < width) {
            let field = &mut self.fields[index];
            if let Some(rest) = row.checked_sub(field.lines(width, false, plain).len() as u16) {
                row = rest;
                continue;
            }
            match &mut field.value {
                Value::Choice(names, chosen) => {
                    *chosen = places(names, width).iter().rposition(|it| it.y == row && it.x <= at.x).unwrap_or(*chosen)
                }
                Value::Tick(is_on) | Value::Fold(is_on) => *is_on ^= true,
                Value::Text(_) => {}
            }
            (self.focus, self.complaint) = (index, None);
            self.logic.changed(&mut self.fields, index);
            break;
        }
        Reply::Stay
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let (width, (mut lines, focus)) = (self.widths(room).1, self.body(room, theme));
        let note = || (self.logic.note(&self.fields, self.focus), Tone::Quiet);
        let (note, tone) = self.complaint.clone().map_or_else(note, |complaint| (complaint, Tone::Bad));
        let mut note = wrapped(&note, usize::from(width).saturating_sub(2));
        // A steady height keeps the dialog from jumping about.
        note.resize(NOTE_LINES.max(note.len()), String::new());
        lines.push(Line::styled(format!("[ {} ]", self.verb), theme.tone(Tone::Accent)).right_aligned());
        lines.extend(note.into_iter().map(|line| Line::styled(format!("  {line}"), theme.tone(tone))));
        let change = match self.fields[self.focus].value {
            Value::Choice(..) => ("←→", "choose"),
            Value::Text(_) => ("type", "to change"),
            Value::Tick(_) => ("space", "tick"),
            Value::Fold(_) => ("space", "open, close"),
        };
        let hints = vec![("↑↓", "field"), change, ("enter", self.verb), ("esc", "cancel")];
        Popup { title: self.title, width, lines, focus, hints }
    }
}
