//! `w`: what to write, and where.

use std::path::Path;

use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic, Value};
use crate::tui::dialogs::text_input::typed_path;
use crate::tui::document::Document;
use crate::tui::request::Request;

const FILE: usize = 0;
const WHAT: usize = 1;
const MAZE: &str = "the maze";
const PICTURE: &str = "a picture of the search";

struct WriteForm;

pub(crate) fn write(document: &Document, has_search: bool) -> Box<dyn Dialog> {
    let path = document
        .path
        .as_ref()
        .map_or_else(|| format!("{}.maze", document.stem()).into(), |path| path.with_extension("maze"));
    let mut fields = vec![Field::text("File", path.to_string_lossy(), "")];
    if has_search {
        fields.push(Field::choice("What", [MAZE, PICTURE], MAZE));
    }
    Form::open("Write", "write", fields, WriteForm)
}

fn has_extension(field: &Field, wanted: &str) -> bool {
    Path::new(field.typed()).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_picture(fields: &[Field]) -> bool {
    fields.get(WHAT).is_some_and(|what| what.index() == 1)
}

impl FormLogic for WriteForm {
    fn note(&self, fields: &[Field], _focus: usize) -> String {
        match is_picture(fields) {
            true => "The search as it stands, as .svg, .png or .txt. A race gets a file for each solver.",
            false => "The extension decides. .maze keeps everything; .txt, .json, .map and .csv suit other programs; .svg and .png are pictures.",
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
        Ok(Request::Write { path, is_picture, may_overwrite: false })
    }

    /// The extension and the choice follow each other.
    fn changed(&self, fields: &mut [Field], focus: usize) {
        if focus == FILE {
            let is_picture = ["svg", "png"].iter().any(|extension| has_extension(&fields[FILE], extension));
            let is_clear = is_picture || has_extension(&fields[FILE], "maze");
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
