//! `n` in the editor: an empty maze to begin from.

use ratatui::layout::Rect;

use super::size::{SIZE_NOTE, typed_size};
use crate::render::Extent;
use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic};
use crate::tui::origin::Origin;
use crate::tui::request::Request;
use crate::world::Kind;

const KINDS: [(Kind, &str); 4] = [
    (Kind::Walls, "Cells with no walls between them yet."),
    (Kind::Tiles, "Open tiles, to paint obstacles and costs on."),
    (Kind::Jumps, "A 1 in every cell, to type over."),
    (Kind::Graph, "A start and a goal, to add nodes and roads to."),
];

struct EmptyForm {
    pane: Rect,
}

pub(crate) fn empty(kind: Kind, pane: Rect) -> Box<dyn Dialog> {
    let fields = vec![
        Field::choice("Kind", KINDS.map(|each| each.0.noun()), kind.noun()),
        Field::text("Size", "", "fill the pane"),
    ];
    Form::open("Empty grid", "begin", fields, EmptyForm { pane })
}

impl FormLogic for EmptyForm {
    fn note(&self, fields: &[Field], focus: usize) -> String {
        if focus == 0 { KINDS[fields[0].index()].1 } else { SIZE_NOTE }.into()
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let kind = KINDS[fields[0].index()].0;
        let size = typed_size(&fields[1])?.unwrap_or_else(|| Extent::size_to_fill(kind, self.pane));
        Ok(Request::Open(Origin::Empty { kind, size }))
    }
}
