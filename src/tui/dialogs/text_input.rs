//! A line of text being typed.

use std::path::PathBuf;

use ratatui::text::Span;

use crate::render::{Theme, Tone, shortened};
use crate::terminal::Key;
use crate::words;

const LONGEST: usize = 4096;

#[derive(Default)]
pub(super) struct TextInput {
    pub(super) text: String,
    /// What it means to leave it empty.
    pub(super) placeholder: &'static str,
    /// Whether the text is only a suggestion, which typing replaces.
    pub(super) is_suggested: bool,
}

impl TextInput {
    pub(super) fn suggesting(text: impl Into<String>, placeholder: &'static str) -> Self {
        Self { text: text.into(), placeholder, is_suggested: true }
    }

    /// Says whether the key was for it.
    pub(super) fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Char(glyph) => self.append(glyph.encode_utf8(&mut [0; 4])),
            Key::Backspace => drop(self.text.pop()),
            Key::Ctrl('u') | Key::Delete => self.text.clear(),
            Key::Ctrl('w') => {
                self.text.truncate(self.text.trim_end_matches('/').rfind('/').map_or(0, |slash| slash + 1))
            }
            _ => return false,
        }
        self.is_suggested = false;
        true
    }

    pub(super) fn append(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggested) {
            self.text.clear();
        }
        self.text
            .extend(text.chars().filter(|glyph| !glyph.is_control()).take(LONGEST.saturating_sub(self.text.len())));
    }

    /// The end of the text, which is where the typing is.
    pub(super) fn spans(&self, columns: usize, is_focused: bool, theme: Theme) -> Vec<Span<'static>> {
        let reversed = |text: &str| text.chars().rev().collect::<String>();
        let tail = reversed(&shortened(&reversed(&words::printable(&self.text)), columns.saturating_sub(1)));
        let placeholder = if self.text.is_empty() { self.placeholder } else { "" };
        vec![
            Span::styled(tail, theme.tone(if is_focused && self.is_suggested { Tone::Selected } else { Tone::Strong })),
            Span::styled(if is_focused { " " } else { "" }, theme.tone(Tone::Selected)),
            Span::styled(placeholder, theme.tone(Tone::Quiet)),
        ]
    }
}

/// The path that a shell would make of typed text. It is never `-`, which elsewhere means a standard stream.
pub(super) fn typed_path(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(if text == "-" { "./-" } else { text }),
    }
}
