//! `o`: a file, with completion, or a built-in sample.

use ratatui::layout::{Position, Size};
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Popup, Reply, turned};
use super::text_input::{TextInput, typed_path};
use crate::format::ReadOptions;
use crate::render::{Theme, Tone, shortened};
use crate::samples::{SAMPLES, Sample};
use crate::terminal::{Arrow, Key};
use crate::tui::origin::Origin;
use crate::tui::request::Request;
use crate::words;

const WIDTH: u16 = 72;
const NAME_WIDTH: usize = 23;
const ROWS: u16 = 16;
/// Listing a vast folder whole would hold up the keys.
const MOST_ENTRIES: usize = 20_000;

struct Completion {
    /// What completing to it would type. A folder's ends in a slash.
    text: String,
    sample: Option<&'static Sample>,
}

struct Picker {
    entry: TextInput,
    candidates: Vec<Completion>,
    selected: Option<usize>,
}

pub(crate) fn open() -> Box<dyn Dialog> {
    let entry = TextInput { placeholder: "type a path, or choose with the arrows", ..TextInput::default() };
    Box::new(Picker { entry, candidates: candidates(""), selected: None })
}

/// The samples, then the files and folders, that begin as the text does.
fn candidates(typed: &str) -> Vec<Completion> {
    let (folder, begun) = typed.split_at(typed.rfind('/').map_or(0, |slash| slash + 1));
    let entries = std::fs::read_dir(typed_path(if folder.is_empty() { "." } else { folder })).into_iter().flatten();
    let mut files: Vec<String> = (entries.flatten().take(MOST_ENTRIES))
        .filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
        .filter(|(name, _)| name.starts_with(begun) && (!begun.is_empty() || !name.starts_with('.')))
        .map(|(name, path)| format!("{folder}{name}{}", if path.is_dir() { "/" } else { "" }))
        .collect();
    files.sort_unstable();
    let samples = SAMPLES.iter().filter(|sample| sample.name.starts_with(typed));
    let samples = samples.map(|sample| Completion { text: sample.name.to_owned(), sample: Some(sample) });
    samples.chain(files.into_iter().map(|text| Completion { text, sample: None })).collect()
}

impl Picker {
    fn retype(&mut self, text: String) {
        (self.candidates, self.selected) = (candidates(&text), None);
        self.entry.text = text;
    }

    /// As far as the candidates agree.
    fn complete(&mut self) {
        let mut texts = self.candidates.iter().map(|candidate| candidate.text.as_str());
        let Some(first) = texts.nth(self.selected.unwrap_or(0)) else { return };
        let agreed = texts.filter(|_| self.selected.is_none()).fold(first, |agreed, text| {
            let same = agreed.chars().zip(text.chars()).take_while(|(a, b)| a == b);
            &agreed[..same.map(|pair| pair.0.len_utf8()).sum()]
        });
        self.retype(agreed.to_owned());
    }

    /// The selection; else what is typed, if it is there; else the only thing that it could mean.
    fn accept(&mut self) -> Reply {
        let is_there = typed_path(&self.entry.text).exists();
        let index = self.selected.or((!is_there && self.candidates.len() == 1).then_some(0));
        let candidate = index.map(|index| &self.candidates[index]);
        let text = candidate.map_or(self.entry.text.clone(), |candidate| candidate.text.clone());
        let origin = match (candidate.and_then(|candidate| candidate.sample), typed_path(&text)) {
            (Some(sample), _) => Origin::sample(sample),
            _ if text.is_empty() => return self.press(Key::Arrow(Arrow::Down)),
            (_, path) if path.is_dir() => {
                self.retype(format!("{}/", text.trim_end_matches('/')));
                return Reply::Stay;
            }
            (_, path) => Origin::File { path, coords: None, options: ReadOptions::default() },
        };
        Reply::Submit(Box::new(Request::Open(origin)))
    }

    /// The first candidate on show, and how many rows there are.
    fn page(&self, room: Size) -> (usize, usize) {
        let rows = usize::from(room.height.saturating_sub(2).clamp(1, ROWS));
        (self.selected.unwrap_or(0) / rows * rows, rows)
    }

    fn line(&self, index: usize, theme: Theme) -> Line<'static> {
        let Some(Completion { text, sample }) = self.candidates.get(index) else { return Line::default() };
        let name = words::printable(&text[text.trim_end_matches('/').rfind('/').map_or(0, |slash| slash + 1)..]);
        let (mark, tone) = if self.selected == Some(index) { ("▸ ", Tone::Accent) } else { ("  ", Tone::Normal) };
        let name = if sample.is_some() { format!("{:NAME_WIDTH$} ", shortened(&name, NAME_WIDTH)) } else { name };
        let summary = Span::styled(sample.map_or("", |sample| sample.summary), theme.tone(Tone::Quiet));
        Line::from(vec![Span::styled(format!("{mark}{name}"), theme.tone(tone)), summary])
    }
}

impl Dialog for Picker {
    fn press(&mut self, key: Key) -> Reply {
        let count = self.candidates.len();
        match key {
            Key::Esc => return Reply::Close,
            Key::Ctrl('c') => return Reply::Pass,
            Key::Enter => return self.accept(),
            Key::Tab | Key::Arrow(Arrow::Right) => self.complete(),
            Key::Arrow(Arrow::Down) if count > 0 => {
                self.selected = Some(self.selected.map_or(0, |at| turned(at, count, true)))
            }
            Key::Arrow(Arrow::Up) if count > 0 => {
                self.selected = Some(turned(self.selected.unwrap_or(0), count, false))
            }
            _ if self.entry.press(key) => self.retype(self.entry.text.clone()),
            _ => {}
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str) {
        self.entry.append(text);
        self.retype(self.entry.text.clone());
    }

    fn click(&mut self, at: Position, room: Size) -> Reply {
        let (first, rows) = self.page(room);
        let row = usize::from(at.y).checked_sub(1).filter(|&row| row < rows && first + row < self.candidates.len());
        let Some(row) = row else { return Reply::Stay };
        self.selected = Some(first + row);
        self.accept()
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let (width, (first, rows)) = (room.width.min(WIDTH), self.page(room));
        let mut path = Line::from(Span::styled("File  ", theme.tone(Tone::Accent)));
        path.extend(self.entry.spans(usize::from(width).saturating_sub(6), true, theme));
        let mut lines: Vec<Line<'_>> =
            [path].into_iter().chain((first..first + rows).map(|index| self.line(index, theme))).collect();
        let more = self.candidates.len().saturating_sub(first + rows);
        lines.push(Line::styled(
            if more > 0 { format!("  and {more} more") } else { String::new() },
            theme.tone(Tone::Quiet),
        ));
        let hints = vec![("↑↓", "choose"), ("tab", "complete"), ("enter", "open"), ("esc", "cancel")];
        Popup { title: "Open a sample or a file", width, lines, focus: 0, hints }
    }
}
