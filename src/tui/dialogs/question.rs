//! Questions that one key answers.

#[path = "import.rs"]
mod import;
pub(crate) use import::import as ambiguous;

use std::path::PathBuf;

use ratatui::layout::{Position, Size};
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Popup, Reply, turned};
use super::guard::guarded;
use crate::render::{Theme, Tone, wrapped};
use crate::terminal::{Arrow, Key};
use crate::tui::origin::Origin;
use crate::tui::recovery;
use crate::tui::request::Request;
use crate::words;

const WIDTH: u16 = 64;

/// A key, what it says, and what it asks for; nothing closes the question.
pub(crate) type Answer = (char, String, Option<Request>);

struct Question {
    title: &'static str,
    text: String,
    /// `Enter` takes the first unless the user moves, so that one is never destructive.
    answers: Vec<Answer>,
    focus: usize,
}

pub(crate) fn ask(title: &'static str, text: String, answers: Vec<Answer>) -> Box<dyn Dialog> {
    guarded(Box::new(Question { title, text, answers, focus: 0 }))
}

pub(crate) fn unsaved(request: Request) -> Box<dyn Dialog> {
    let answers = vec![
        ('w', "write them to a file first".into(), Some(Request::SaveFirst(Box::new(request.clone())))),
        ('y', "drop them and go on".into(), Some(Request::Discard(Box::new(request)))),
        ('n', "go back".into(), None),
    ];
    ask("Unsaved edits", "This maze has edits that are in no file. Drop them?".into(), answers)
}

pub(crate) fn recovery(path: PathBuf) -> Box<dyn Dialog> {
    let name = words::printable(&recovery::name_of(&path));
    let answers = vec![
        ('y', "recover them".into(), Some(Request::Open(Origin::Recovered(path.clone())))),
        ('n', "not now; ask at the next start".into(), None),
        ('d', "delete them".into(), Some(Request::DeleteRecovery(path))),
    ];
    ask("Recover edits", format!("hedgerow was cut off with unsaved edits to {name}. Recover them?"), answers)
}

impl Dialog for Question {
    fn press(&mut self, key: Key) -> Reply {
        let answer = match key {
            Key::Esc => return Reply::Close,
            Key::Ctrl('c') => return Reply::Submit(Box::new(Request::QuitNow)),
            Key::Char('q') => return Reply::Pass,
            Key::Enter => Some(self.focus),
            Key::Char(typed) => self.answers.iter().position(|answer| answer.0 == typed.to_ascii_lowercase()),
            Key::Arrow(_) | Key::Tab => {
                let forwards = !matches!(key, Key::Arrow(Arrow::Up | Arrow::Left));
                self.focus = turned(self.focus, self.answers.len(), forwards);
                None
            }
            _ => None,
        };
        answer.map_or(Reply::Stay, |index| {
            self.answers[index].2.take().map_or(Reply::Close, |request| Reply::Submit(Box::new(request)))
        })
    }

    fn click(&mut self, at: Position, room: Size) -> Reply {
        let first = wrapped(&self.text, room.width.min(WIDTH).into()).len() + 1;
        match usize::from(at.y).checked_sub(first).filter(|&index| index < self.answers.len()) {
            Some(index) => self.press(Key::Char(self.answers[index].0)),
            None => Reply::Stay,
        }
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let width = room.width.min(WIDTH);
        let mut lines: Vec<Line<'_>> =
            wrapped(&self.text, width.into()).into_iter().chain([String::new()]).map(Line::from).collect();
        let focus = lines.len() + self.focus;
        lines.extend(self.answers.iter().enumerate().map(|(index, (key, text, _))| {
            let (mark, tone) = if index == self.focus { ('▸', Tone::Strong) } else { (' ', Tone::Normal) };
            Line::from(vec![
                Span::styled(format!("{mark} {key}  "), theme.tone(Tone::Accent)),
                Span::styled(text.clone(), theme.tone(tone)),
            ])
        }));
        Popup {
            title: self.title,
            width,
            lines,
            focus,
            hints: vec![("↑↓", "choose"), ("enter", "answer"), ("esc", "cancel")],
        }
    }
}
