//! `w`: what to write, and where.

use std::path::Path;

use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic, Value};
use crate::tui::dialogs::text_input::typed_path;
use crate::tui::disk_file::DiskFile;
use crate::tui::document::Document;
use crate::tui::request::Request;
use crate::tui::write_order::WriteOrder;

const FILE: usize = 0;
const WHAT: usize = 1;
const MAZE: &str = "the maze";
const PICTURE: &str = "a picture of the search";

struct WriteForm {
    own_file: Option<DiskFile>,
}

pub(crate) fn write(document: &Document, has_search: bool) -> Box<dyn Dialog> {
    let path = document
        .file
        .as_ref()
        .map_or_else(|| format!("{}.maze", document.stem()).into(), |file| file.path.with_extension("maze"));
    let mut fields = vec![Field::text("File", path.to_string_lossy(), "")];
    if has_search {
        fields.push(Field::choice("What", [MAZE, PICTURE], MAZE));
    }
    Form::open("Write", "write", fields, WriteForm { own_file: document.file.clone() })
}

fn has_extension(field: &Field, wanted: &str) -> bool {
    Path::new(field.typed()).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_picture(fields: &[Field]) -> bool {
    fields.get(WHAT).is_some_and(|what| what.index() == 1)
}

impl WriteForm {
    fn is_own(&self, path: &Path) -> bool {
        self.own_file.as_ref().is_some_and(|file| file.is(path))
    }
}

impl FormLogic for WriteForm {
    fn note(&self, fields: &[Field], _focus: usize) -> String {
        match is_picture(fields) {
            false if self.is_own(&typed_path(fields[FILE].typed())) => "This saves the maze in the file that it came from.",
            true => "The search as it stands, as .svg, .png, .pdf or .txt. A race gets a file for each solver.",
            false => "The extension decides. .maze keeps everything; .txt, .json, .map and .csv suit other programs; .svg, .png and .pdf are pictures.",
        }
        .into()
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let (mut path, is_picture) = (typed_path(fields[FILE].typed()), is_picture(fields));
        if path.file_name().is_none() || path.is_dir() {
            return Err("Give the file a name".into());
        }
        if path.extension().is_none() {
            path.set_extension(if is_picture { "svg" } else { "maze" });
        }
        if is_picture && self.is_own(&path) {
            return Err("That is the maze's own file, and a picture would replace it. Give another name.".into());
        }
        Ok(Request::Write(WriteOrder { path, is_picture, may_overwrite: false }))
    }

    /// The extension and the choice follow each other, but the maze's own file is for the maze.
    fn changed(&self, fields: &mut [Field], focus: usize) {
        if focus == FILE {
            let is_own = self.is_own(&typed_path(fields[FILE].typed()));
            let is_picture =
                !is_own && ["svg", "png", "pdf"].iter().any(|extension| has_extension(&fields[FILE], extension));
            let is_clear = is_picture || is_own || has_extension(&fields[FILE], "maze");
            if let Some(Field { value: Value::Choice(_, index), .. }) = fields.get_mut(WHAT).filter(|_| is_clear) {
                *index = is_picture.into();
            }
            return;
        }
        let (old, new) = if fields[WHAT].index() == 1 { ("maze", "svg") } else { ("svg", "maze") };
        if let (true, Value::Text(entry)) = (has_extension(&fields[FILE], old), &mut fields[FILE].value) {
            entry.text = Path::new(entry.text.trim()).with_extension(new).to_string_lossy().into_owned();
        }
    }
}
