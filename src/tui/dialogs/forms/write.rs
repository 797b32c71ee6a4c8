//! `w`: what to write, and where.

use std::path::Path;

use crate::disk;
use crate::format::FORMATS;
use crate::render::picture::{Annotation, Detail, Paper, Show, TraceFormat};
use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic, Value};
use crate::tui::dialogs::text_input::typed_path;
use crate::tui::disk_file::DiskFile;
use crate::tui::document::Document;
use crate::tui::request::Request;
use crate::tui::search_run::SearchRun;
use crate::tui::write_order::{Content, WriteOrder, generator_of};

const FILE: usize = 0;
const WHAT: usize = 1;
/// Its label and its choices follow `WHAT`.
const HOW: usize = 2;

const BY_EXTENSION: &str = "by extension";

/// One thing that can be written.
#[derive(Clone, Copy)]
struct What {
    name: &'static str,
    /// The first is the usual one. The maze has those of its formats too.
    extensions: &'static [&'static str],
    how: (&'static str, &'static [&'static str]),
    note: &'static str,
    /// Takes the place and the name of the choice in `HOW`.
    content: fn(usize, &'static str) -> Content,
}

const MAZE: What = What {
    name: "maze",
    extensions: &["maze"],
    how: ("Format", &[BY_EXTENSION]),
    note: ".maze keeps everything; .txt, .json, .map, .csv, .dot and .graphml suit other programs.",
    content: |index, format| Content::Maze((index > 0).then_some(format)),
};
const PICTURE: What = What {
    name: "picture",
    extensions: &["svg", "png", "pdf", "txt", "jpg", "jpeg"],
    how: ("Show", &["search", "path", "values", "maze", "maze with h"]),
    note: "The search as it stands, as .svg, .png, .pdf or .txt. A race gets a file for each solver.",
    content: |_, shown| Content::Picture(show(shown)),
};
const ANIMATION: What = What {
    name: "animation",
    extensions: &["gif"],
    how: ("Show", &["search", "path", "values"]),
    note: "The whole search as a GIF of a few seconds.",
    content: |_, shown| Content::Animation(show(shown)),
};
const PAGE: What = What {
    name: "page",
    extensions: &["pdf"],
    how: ("Paper", &["A4", "Letter"]),
    note: "The bare maze and its rules, to print and solve with a pencil.",
    content: |index, _| Content::Page(Paper::ALL[index]),
};
const STEPS: What = What {
    name: "steps",
    extensions: &["txt", "md", "csv", "tex"],
    how: ("Format", &["table", "Markdown", "CSV", "LaTeX"]),
    note: "A textbook's table of the whole search, with the frontier after each step.",
    content: |index, _| Content::Steps(TraceFormat::ALL[index]),
};
const CARVING: What = What {
    name: "carving",
    extensions: &["gif"],
    how: ("Format", &["GIF"]),
    note: "How the generator made this maze, as a GIF of a few seconds.",
    content: |_, _| Content::Carving,
};

fn show(name: &str) -> Show {
    let (detail, annotations) = match name {
        "search" => return Show::default(),
        "path" => return Show { detail: Detail::Path, ..Show::default() },
        "values" => (Detail::Search, Annotation::ALL.to_vec()),
        "maze" => (Detail::Maze, Vec::new()),
        _ => (Detail::Maze, vec![Annotation::H]),
    };
    Show { detail, has_every_estimate: annotations == [Annotation::H], annotations, needs_search: true }
}

struct WriteForm {
    own_file: Option<DiskFile>,
    choices: Vec<What>,
    /// Those that the maze can be written in.
    formats: Vec<&'static str>,
}

pub(crate) fn write(document: &Document, searches: &[SearchRun]) -> Box<dyn Dialog> {
    /// It takes longer than a frame to ask each format about a larger maze.
    const QUICK_TO_CHECK: usize = 100_000;
    let (maze, has_search) = (&document.maze, !searches.is_empty());
    let has_steps = has_search && searches.iter().all(|search| search.algorithm.review().is_none());
    let choices = [
        (MAZE, true),
        (PICTURE, has_search),
        (ANIMATION, has_search),
        (PAGE, true),
        (STEPS, has_steps),
        (CARVING, generator_of(maze).is_some()),
    ];
    let is_large = maze.world().node_count() > QUICK_TO_CHECK;
    let formats = FORMATS.iter().filter(|format| format.is_writable() && (is_large || format.can_hold(maze)));
    let form = WriteForm {
        own_file: document.file.clone(),
        choices: choices.into_iter().filter_map(|(what, applies)| applies.then_some(what)).collect(),
        formats: formats.map(|format| format.name).chain((!has_search).then_some("picture")).collect(),
    };
    let unnamed = || format!("{}.maze", document.stem()).into();
    let path = document.file.as_ref().map_or_else(unnamed, |file| file.path.with_extension("maze"));
    let fields = vec![
        Field::text("File", path.to_string_lossy(), ""),
        Field::choice("What", form.choices.iter().map(|what| what.name), MAZE.name),
        form.how(&MAZE),
    ];
    Form::open("Write", "write", fields, form)
}

fn choose(field: &mut Field, place: usize) {
    if let Value::Choice(_, index) = &mut field.value {
        *index = place;
    }
}

impl WriteForm {
    fn is_own(&self, path: &Path) -> bool {
        self.own_file.as_ref().is_some_and(|file| file.is(path))
    }

    fn what(&self, fields: &[Field]) -> &What {
        &self.choices[fields[WHAT].index()]
    }

    fn how(&self, what: &What) -> Field {
        let formats = self.formats.iter().filter(|_| what.name == MAZE.name);
        Field::choice(what.how.0, what.how.1.iter().chain(formats).copied(), "")
    }

    fn content(&self, fields: &[Field]) -> Content {
        let Value::Choice(names, index) = &fields[HOW].value else { unreachable!("it is always a choice") };
        (self.what(fields).content)(*index, names[*index])
    }

    fn extension(&self, fields: &[Field]) -> &'static str {
        match self.content(fields) {
            Content::Maze(Some(format)) => disk::extension_for(format),
            Content::Steps(_) => STEPS.extensions[fields[HOW].index()],
            _ => self.what(fields).extensions[0],
        }
    }

    /// Chooses what a typed name is for, unless it suits the present choice. The maze's own file is for the maze.
    fn follow_name(&self, fields: &mut [Field]) {
        let path = typed_path(fields[FILE].typed());
        let extension = if self.is_own(&path) { "maze".to_owned() } else { disk::extension(&path).unwrap_or_default() };
        let suits = |what: &What| what.extensions.contains(&extension.as_str());
        let is_a_format = self.what(fields).name == MAZE.name && ["txt", "csv"].contains(&extension.as_str());
        if let Some(place) = self.choices.iter().position(suits).filter(|_| !suits(self.what(fields)) && !is_a_format) {
            choose(&mut fields[WHAT], place);
            fields[HOW] = self.how(&self.choices[place]);
        }
        let format = STEPS.extensions.iter().position(|&known| known == extension);
        if let Some(place) = format.filter(|_| self.what(fields).name == STEPS.name) {
            choose(&mut fields[HOW], place);
        }
    }
}

impl FormLogic for WriteForm {
    fn note(&self, fields: &[Field], _focus: usize) -> String {
        match self.content(fields) {
            Content::Maze(_) if self.is_own(&typed_path(fields[FILE].typed())) => {
                "This saves the maze in the file that it came from."
            }
            _ => self.what(fields).note,
        }
        .into()
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let (mut path, content, what) = (typed_path(fields[FILE].typed()), self.content(fields), self.what(fields));
        if path.file_name().is_none() || path.is_dir() {
            return Err("Give the file a name".into());
        }
        if path.extension().is_none() {
            path.set_extension(self.extension(fields));
        }
        if what.name != MAZE.name && self.is_own(&path) {
            return Err("That is the maze's own file, and a picture would replace it. Give another name.".into());
        }
        let extension = disk::extension(&path).unwrap_or_default();
        if what.name != MAZE.name && !what.extensions.contains(&extension.as_str()) {
            return Err(format!("End the name in .{}, or choose something else to write.", self.extension(fields)));
        }
        Ok(Request::Write(WriteOrder { path, content, may_overwrite: false }))
    }

    /// The name's extension and the choices follow each other.
    fn changed(&self, fields: &mut [Field], focus: usize) {
        if focus == FILE {
            return self.follow_name(fields);
        }
        let (what, path) = (self.what(fields), typed_path(fields[FILE].typed()));
        if focus == WHAT {
            fields[HOW] = self.how(what);
        }
        let extension = self.extension(fields);
        // A picture keeps the extension that was typed for it. So does a file that is neither, until Enter says why not.
        let is_kept = focus == HOW && what.name == PICTURE.name
            || self.is_own(&path) && disk::extension(&path).as_deref() != Some("maze");
        if let (false, Value::Text(entry)) = (is_kept, &mut fields[FILE].value) {
            entry.text = Path::new(entry.text.trim()).with_extension(extension).to_string_lossy().into_owned();
        }
    }
}
