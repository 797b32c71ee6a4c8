//! A dialog of labelled fields.

use ratatui::layout::Size;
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
}

pub(super) struct Field {
    pub(super) label: &'static str,
    pub(super) value: Value,
}

impl Field {
    pub(super) fn choice(label: &'static str, names: impl IntoIterator<Item = &'static str>, chosen: &str) -> Self {
        let names: Vec<_> = names.into_iter().collect();
        let chosen = names.iter().position(|&name| name == chosen).unwrap_or(0);
        Self { label, value: Value::Choice(names, chosen) }
    }

    pub(super) fn text(label: &'static str, suggestion: impl Into<String>, placeholder: &'static str) -> Self {
        Self { label, value: Value::Text(TextInput::suggesting(suggestion, placeholder)) }
    }

    /// The place of the choice; 1 for a tick.
    pub(super) fn index(&self) -> usize {
        match self.value {
            Value::Choice(_, index) => index,
            Value::Tick(is_ticked) => is_ticked.into(),
            Value::Text(_) => 0,
        }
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
            Value::Text(entry) => {
                lines[0].push_span(" ");
                lines[0].extend(entry.spans(width.saturating_sub(LABEL_WIDTH + 1), is_focused, theme));
            }
            Value::Choice(names, chosen) => {
                for (index, name) in names.iter().enumerate() {
                    if lines
                        .last()
                        .is_some_and(|line| line.width() + name.len() + 2 > width && line.width() > LABEL_WIDTH)
                    {
                        lines.push(Line::from(" ".repeat(LABEL_WIDTH)));
                    }
                    let (last, tone) = (lines.len() - 1, if index == *chosen { Tone::Selected } else { Tone::Normal });
                    lines[last].push_span(Span::styled(format!(" {name} "), theme.tone(tone)));
                }
            }
        }
        lines
    }
}

/// What is particular to one form.
pub(super) trait FormLogic {
    /// A word on the field in focus.
    fn note(&self, fields: &[Field], focus: usize) -> String;

    /// The error says what to mend.
    fn submit(&self, fields: &[Field]) -> Result<Request, String>;

    /// Lets other fields follow the one in focus.
    fn changed(&self, _fields: &mut [Field], _focus: usize) {}
}

pub(super) struct Form<P> {
    title: &'static str,
    /// What `Enter` does.
    verb: &'static str,
    fields: Vec<Field>,
    logic: P,
    focus: usize,
    complaint: Option<String>,
}

impl<P: FormLogic + 'static> Form<P> {
    pub(super) fn open(title: &'static str, verb: &'static str, fields: Vec<Field>, logic: P) -> Box<dyn Dialog> {
        Box::new(Self { title, verb, fields, logic, focus: 0, complaint: None })
    }
}

impl<P: FormLogic> Dialog for Form<P> {
    fn press(&mut self, key: Key) -> Reply {
        self.complaint = None;
        let count = self.fields.len();
        match (key, &mut self.fields[self.focus].value) {
            (Key::Esc, _) => return Reply::Close,
            (Key::Ctrl('c'), _) | (Key::Char('q'), Value::Choice(..) | Value::Tick(_)) => return Reply::Pass,
            (Key::Enter, _) => match self.logic.submit(&self.fields) {
                Ok(request) => return Reply::Submit(Box::new(request)),
                Err(complaint) => self.complaint = Some(complaint),
            },
            (Key::Arrow(Arrow::Down) | Key::Tab, _) => self.focus = turned(self.focus, count, true),
            (Key::Arrow(Arrow::Up) | Key::BackTab, _) => self.focus = turned(self.focus, count, false),
            (Key::Arrow(_) | Key::Char(' '), Value::Choice(names, index)) => {
                *index = turned(*index, names.len(), key != Key::Arrow(Arrow::Left));
                self.logic.changed(&mut self.fields, self.focus);
            }
            (Key::Arrow(_) | Key::Char(' ' | 'x'), Value::Tick(is_ticked)) => *is_ticked ^= true,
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

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let (width, mut lines, mut focus) = (room.width.min(WIDTH), Vec::new(), 0);
        for (index, field) in self.fields.iter().enumerate() {
            focus = if index == self.focus { lines.len() } else { focus };
            lines.extend(field.lines(width.into(), index == self.focus, theme));
        }
        let note = || (self.logic.note(&self.fields, self.focus), Tone::Quiet);
        let (note, tone) = self.complaint.clone().map_or_else(note, |complaint| (complaint, Tone::Bad));
        let mut note = wrapped(&note, usize::from(width).saturating_sub(2));
        // A steady height keeps the dialog from jumping about.
        note.resize(NOTE_LINES.max(note.len()), String::new());
        lines.push(Line::default());
        lines.extend(note.into_iter().map(|line| Line::styled(format!("  {line}"), theme.tone(tone))));
        let change = match self.fields[self.focus].value {
            Value::Choice(..) => ("←→", "choose"),
            Value::Text(_) => ("type", "to change"),
            Value::Tick(_) => ("space", "tick"),
        };
        let hints = vec![("↑↓", "field"), change, ("enter", self.verb), ("esc", "cancel")];
        Popup { title: self.title, width, lines, focus, hints }
    }
}
