//! What a reader passed over or ignored. A note is only for what cannot change the answer; all else is refused.

use std::cell::{Cell, RefCell};

use super::{ParseError, text};
use crate::words;

/// How many notes of each sort are spelled out. The rest are counted.
const MOST_LISTED: usize = 12;
/// How much of the text beside a maze is searched for what it says about it.
const MOST_ASIDE: usize = 1 << 16;

/// The notes on one reading. Like a `ParseError`, a note points at a slice of the text, and so gets its line.
#[derive(Default)]
pub(super) struct Notes {
    /// Kept apart from the others, so that a long title cannot crowd them out.
    passed_over: RefCell<NoteList>,
    others: RefCell<NoteList>,
    /// The text that was passed over.
    aside: RefCell<String>,
    /// Whether that is a program, which counts from 0.
    pub(super) is_program: Cell<bool>,
}

#[derive(Default)]
struct NoteList {
    first: Vec<ParseError>,
    more: u64,
}

impl NoteList {
    fn push(&mut self, note: impl FnOnce() -> ParseError) {
        if self.first.len() < MOST_LISTED { self.first.push(note()) } else { self.more += 1 }
    }

    fn into_notes(self, rest: impl FnOnce(u64) -> String) -> impl Iterator<Item = ParseError> {
        self.first.into_iter().chain((self.more > 0).then(|| ParseError::new(rest(self.more))))
    }
}

impl Notes {
    /// A note on the whole file.
    pub(super) fn add(&self, message: impl Into<String>) {
        self.others.borrow_mut().push(|| ParseError::new(message));
    }

    /// A note on `piece`, a slice of the text.
    pub(super) fn add_at(&self, piece: &str, message: impl Into<String>) {
        self.others.borrow_mut().push(|| ParseError::at(piece, message));
    }

    /// Notes each line of a slice of the text that is not blank.
    ///
    /// This is the rule for every reader. A line with the shape of the data is data, or an error. Any other line comes
    /// here, unless the format's own specification makes it a comment.
    pub(super) fn pass_over(&self, lines: &str) {
        self.set_aside(lines);
        for line in text::lines(lines).filter(|line| !text::is_blank(line)) {
            let note = || ParseError::at(line, format!("passed over {}", text::quoted_up_to(line.trim(), 60)));
            self.passed_over.borrow_mut().push(note);
        }
    }

    /// Passes over the lines of `text` above and below those that hold `used`, a slice of it.
    pub(super) fn pass_over_around(&self, text: &str, used: &str) {
        let (above, below) = text::lines_around(text, used);
        self.pass_over(above);
        self.pass_over(below);
    }

    /// Passes over the program around `used`, a slice of `text`. A long one gets a single note.
    pub(super) fn pass_over_program(&self, text: &str, used: &str, noun: &str) {
        let (above, below) = text::lines_around(text, used);
        if text::filled_lines(above).chain(text::filled_lines(below)).nth(3).is_some() {
            self.add_at(used, format!("took this {noun}, and passed over the rest of the file"));
        } else {
            self.pass_over_around(text, used);
        }
        self.aside.take();
        self.is_program.set(true);
        self.set_aside(text::after(text, used));
        self.set_aside(&text[..text::offset(text, used)]);
    }

    /// Keeps text that is no part of the maze, but may speak of it.
    pub(super) fn set_aside(&self, text: &str) {
        let mut aside = self.aside.borrow_mut();
        if aside.len() < MOST_ASIDE && !text.is_empty() {
            aside.extend(text.chars().take(MOST_ASIDE / 2).chain(['\n']));
        }
    }

    pub(super) fn aside(&self) -> String {
        self.aside.borrow().clone()
    }

    pub(super) fn into_list(self) -> impl Iterator<Item = ParseError> {
        let lines = |count| format!("passed over {}", words::counted(count, "more line"));
        let others = |count| format!("and {}", words::counted(count, "more note"));
        self.passed_over.into_inner().into_notes(lines).chain(self.others.into_inner().into_notes(others))
    }
}
