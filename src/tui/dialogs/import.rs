//! How to read a file: each reading as a small picture, and the options to correct it with.

use std::time::Duration;

use ratatui::layout::{Position, Size};
use ratatui::text::{Line, Span};

use crate::format::{FORMATS, Flag, ReadOptions};
use crate::render::{Theme, Tone, shortened, wrapped};
use crate::terminal::{Arrow, Key};
use crate::tui::dialogs::dialog::{Dialog, Popup, Reply, turned};
use crate::tui::dialogs::guard::guarded;
use crate::tui::dialogs::preview::preview;
use crate::tui::dialogs::text_input::TextInput;
use crate::tui::job::Job;
use crate::tui::origin::{Import, Loaded, Origin};
use crate::tui::request::Request;
use crate::words;

const WIDTH: u16 = 110;
const NARROWEST_PICTURE: u16 = 23;
const GAP: u16 = 2;
/// The lines of the cause above the pictures, and of the meaning below each.
const TEXT_LINES: usize = 2;
/// How many of the file's lines can be shown.
const MOST_LINES: usize = 5000;

/// Each row's label, and what it means to leave it empty. The first two are choices, and the others are typed.
const ROWS: [(&str, &str); 5] = [
    ("Reading", ""),
    ("Format", "as it looks"),
    ("Walls", "the usual characters"),
    ("Lines", "all; or such as 3-12"),
    ("Columns", "as headed; or such as weight,from,to"),
];
const FIRST_TYPED: usize = 2;

struct Card {
    meaning: String,
    options: ReadOptions,
    job: Job<Loaded>,
}

struct ImportDialog {
    import: Import,
    cards: Vec<Card>,
    chosen: usize,
    row: usize,
    /// The walls, lines and columns of the chosen card.
    typed: [TextInput; 3],
    /// The start of each of the file's first lines; none for a picture.
    lines: Vec<String>,
}

pub(crate) fn import(import: Import) -> Box<dyn Dialog> {
    let mut readings = import.readings.clone();
    let is_current = |(_, options): &(String, ReadOptions)| options.as_flags() == import.options.as_flags();
    let chosen = readings.iter().position(is_current);
    if readings.is_empty() {
        readings.push(("as it is now".into(), import.options.clone()));
    }
    let cards = readings.into_iter().map(|(meaning, options)| Card { meaning, job: trial(&import, &options), options });
    let start = |line: &str| words::printable(&line.chars().take(WIDTH.into()).collect::<String>().replace('\t', " "));
    let lines = import.input.text().map_or(Vec::new(), |text| text.lines().take(MOST_LINES).map(start).collect());
    let mut dialog =
        ImportDialog { cards: cards.collect(), import, chosen: 0, row: 0, typed: Default::default(), lines };
    dialog.choose(chosen.unwrap_or(0));
    guarded(Box::new(dialog))
}

fn with_options(import: &Import, options: &ReadOptions) -> Import {
    let mut import = import.clone();
    import.options = options.clone();
    import
}

fn trial(import: &Import, options: &ReadOptions) -> Job<Loaded> {
    let import = with_options(import, options);
    Job::new(move |_| Ok(import.read()))
}

/// Text wrapped to exactly `size`.
fn paragraph(text: &str, size: Size, tone: Tone, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = wrapped(text, size.width.into());
    let rest = lines.split_off(lines.len().min(usize::from(size.height) - 1)).join(" ");
    lines.push(rest);
    lines.resize(size.height.into(), String::new());
    lines.iter().map(|line| Span::styled(shortened(line, size.width.into()), theme.tone(tone)).into()).collect()
}

impl ImportDialog {
    fn choose(&mut self, index: usize) {
        let options = &self.cards[index].options;
        let values = [options.wall.clone(), options.lines.map(|lines| lines.to_string()), options.columns.clone()];
        let mut values = values.into_iter().map(Option::unwrap_or_default);
        self.typed = [2, 3, 4].map(|row| TextInput::suggesting(values.next().unwrap_or_default(), ROWS[row].1));
        self.chosen = index;
    }

    /// Reads the file again with what the rows say. Lines that are half typed leave the picture as it is.
    fn correct(&mut self) {
        let [wall, lines, columns] =
            self.typed.each_ref().map(|input| Some(input.text.clone()).filter(|text| !text.is_empty()));
        let Ok(lines) = lines.map(|lines| lines.parse()).transpose() else { return };
        let card = &mut self.cards[self.chosen];
        card.options = ReadOptions { wall, lines, columns, ..card.options.clone() };
        (card.meaning, card.job) = ("as corrected".into(), trial(&self.import, &card.options));
    }

    fn turn_format(&mut self, forwards: bool) {
        // The likeliest to be mistaken for one another come last in the table.
        let names: Vec<_> = [None].into_iter().chain(FORMATS.iter().rev().map(|format| Some(format.name))).collect();
        let format = &mut self.cards[self.chosen].options.format;
        *format = names[turned(names.iter().position(|name| name == format).unwrap_or(0), names.len(), forwards)];
        self.correct();
    }

    fn without_folder<'a>(&self, message: &'a str) -> &'a str {
        let name = &self.import.input.main.name;
        message.strip_prefix(&name[..name.rfind('/').map_or(0, |slash| slash + 1)]).unwrap_or(message)
    }

    fn rows(&self) -> usize {
        if self.lines.is_empty() { 1 } else { ROWS.len() }
    }

    fn complaint(&self) -> Option<&'static str> {
        let lines = Some(&self.typed[1].text).filter(|text| !text.is_empty())?;
        lines.parse::<crate::format::LineRange>().err()
    }

    /// How many pictures stand side by side, and the size of each. A correction shows the file beside its picture.
    fn panes(&self, room: Size) -> (usize, Size) {
        let width = room.width.min(WIDTH);
        let wanted = if self.row > 0 || self.cards.len() == 1 {
            1 + usize::from(!self.lines.is_empty())
        } else {
            self.cards.len()
        };
        let count = ((width + GAP) / (NARROWEST_PICTURE + GAP)).clamp(1, wanted as u16);
        let height = room.height.saturating_sub((2 * TEXT_LINES + self.rows() + 2) as u16).clamp(3, 18);
        (count.into(), Size::new((width + GAP) / count - GAP, height))
    }

    fn card(&self, index: usize, size: Size, theme: Theme) -> Vec<Line<'static>> {
        let card = &self.cards[index];
        let mut lines = match card.job.get() {
            Some(Loaded::Maze { document, .. }) => preview(document, size, theme),
            Some(Loaded::Ambiguous(import)) => paragraph(
                &format!("{}. Enter shows the choices.", self.without_folder(&import.cause)),
                size,
                Tone::Warning,
                theme,
            ),
            Some(Loaded::Failed(why)) => paragraph(self.without_folder(why), size, Tone::Bad, theme),
            None => paragraph("Reading…", size, Tone::Quiet, theme),
        };
        let tone = if index == self.chosen { Tone::Selected } else { Tone::Normal };
        let caption = format!("{}{}", if index == self.chosen { "▸ " } else { "" }, card.meaning);
        for mut line in paragraph(&words::printable(&caption), Size::new(size.width, TEXT_LINES as u16), tone, theme) {
            line.spans.insert(0, " ".repeat(usize::from(size.width).saturating_sub(line.width()) / 2).into());
            lines.push(line);
        }
        lines
    }

    /// The file's lines with their numbers, from just above those that are read.
    fn source(&self, size: Size, theme: Theme) -> Vec<Line<'static>> {
        let read = self.cards[self.chosen].options.lines.map_or(1..=usize::MAX, |range| range.lines());
        let height = usize::from(size.height) + TEXT_LINES - 1;
        let first = read.start().saturating_sub(3).min(self.lines.len().saturating_sub(height));
        let line = |(number, text): (usize, &String)| {
            let tone = if read.contains(&number) { Tone::Normal } else { Tone::Quiet };
            let text = shortened(text, usize::from(size.width).saturating_sub(5));
            Line::from(vec![
                Span::styled(format!("{number:4} "), theme.tone(Tone::Quiet)),
                Span::styled(text, theme.tone(tone)),
            ])
        };
        (1..).zip(&self.lines).skip(first).take(height).map(line).collect()
    }

    fn row_line(&self, row: usize, width: usize, theme: Theme) -> Line<'static> {
        let (mark, tone) = if row == self.row { ('▸', Tone::Accent) } else { (' ', Tone::Normal) };
        let mut line = Line::from(Span::styled(format!("{mark} {:9}", ROWS[row].0), theme.tone(tone)));
        let choice = |text: String| vec![Span::styled(format!("← {text} →"), theme.tone(Tone::Strong))];
        line.extend(match row {
            0 => choice(format!("{} of {}", self.chosen + 1, self.cards.len())),
            1 => choice(self.cards[self.chosen].options.format.unwrap_or(ROWS[row].1).into()),
            _ => self.typed[row - FIRST_TYPED].spans(width.saturating_sub(11), row == self.row, theme),
        });
        line
    }
}

impl Dialog for ImportDialog {
    fn press(&mut self, key: Key) -> Reply {
        let card = &self.cards[self.chosen];
        match (key, self.row) {
            (Key::Esc, _) => return Reply::Close,
            (Key::Ctrl('c'), _) | (Key::Char('q'), ..FIRST_TYPED) => return Reply::Pass,
            // The picture's place says what is wrong.
            (Key::Enter, _) if self.complaint().is_some() || matches!(card.job.get(), Some(Loaded::Failed(_))) => {}
            (Key::Enter, _) => {
                return Reply::Submit(Box::new(Request::Open(Origin::Bytes(with_options(
                    &self.import,
                    &card.options,
                )))));
            }
            (Key::Arrow(Arrow::Down) | Key::Tab, _) => self.row = turned(self.row, self.rows(), true),
            (Key::Arrow(Arrow::Up) | Key::BackTab, _) => self.row = turned(self.row, self.rows(), false),
            (Key::Arrow(way), 0) => self.choose(turned(self.chosen, self.cards.len(), way == Arrow::Right)),
            (Key::Arrow(way), 1) => self.turn_format(way == Arrow::Right),
            (_, row @ FIRST_TYPED..) if self.typed[row - FIRST_TYPED].press(key) => self.correct(),
            _ => {}
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str) {
        if let Some(field) = self.row.checked_sub(FIRST_TYPED) {
            self.typed[field].append(text);
            self.correct();
        }
    }

    /// A click chooses a picture, and another opens it.
    fn click(&mut self, at: Position, room: Size) -> Reply {
        let (count, size) = self.panes(room);
        let index = self.chosen / count * count + usize::from(at.x / (size.width + GAP));
        match usize::from(at.y).checked_sub(2 * TEXT_LINES + usize::from(size.height) + 1) {
            Some(row) => self.row = row.min(self.rows() - 1),
            None if self.row > 0 || index >= self.cards.len() || usize::from(at.y) < TEXT_LINES => {}
            None if index == self.chosen => return self.press(Key::Enter),
            None => self.choose(index),
        }
        Reply::Stay
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let (width, (count, size)) = (room.width.min(WIDTH), self.panes(room));
        let name = &self.import.input.main.name;
        let cause = self.without_folder(if self.import.cause.is_empty() { name } else { &self.import.cause });
        let mut lines = paragraph(&words::printable(cause), Size::new(width, TEXT_LINES as u16), Tone::Normal, theme);
        let panes: Vec<Vec<Line<'_>>> = if count == 2 && (self.row > 0 || self.cards.len() == 1) {
            vec![self.source(size, theme), self.card(self.chosen, size, theme)]
        } else {
            (self.chosen / count * count..self.cards.len())
                .take(count)
                .map(|index| self.card(index, size, theme))
                .collect()
        };
        lines.resize(2 * TEXT_LINES + usize::from(size.height) + 1, Line::default());
        for (place, pane) in panes.into_iter().enumerate() {
            for (line, part) in lines[TEXT_LINES..].iter_mut().zip(pane) {
                line.push_span(" ".repeat((place * usize::from(size.width + GAP)).saturating_sub(line.width())));
                line.extend(part.spans);
            }
        }
        let focus = lines.len() + self.row;
        lines.extend((0..self.rows()).map(|row| self.row_line(row, width.into(), theme)));
        let flags = Flag::typed(&self.cards[self.chosen].options.as_flags());
        let flags = format!("  {:9}{}", "Flags", if flags.is_empty() { "none" } else { &flags });
        let (text, tone) =
            self.complaint().map_or((flags, Tone::Quiet), |complaint| (format!("  {complaint}"), Tone::Bad));
        lines.push(Line::styled(shortened(&text, width.into()), theme.tone(tone)));
        let change = if self.row < FIRST_TYPED { ("←→", "choose") } else { ("type", "to change") };
        let mut hints = vec![change, ("↑↓", "correct"), ("enter", "open"), ("esc", "cancel")];
        hints.retain(|(keys, _)| *keys != "↑↓" || self.rows() > 1);
        Popup { title: "How should this be read?", width, lines, focus, hints }
    }

    /// One file is read at a time, the chosen reading first.
    fn tick(&mut self, patience: Duration) {
        let count = self.cards.len();
        for step in 0..count {
            if self.cards[(self.chosen + step) % count].job.poll(patience).is_none() {
                break;
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.cards.iter().any(|card| card.job.is_pending())
    }
}
