//! The forms, one a file.

mod empty;
mod generate;
mod options;
mod race;
mod write;

pub(in crate::tui) use empty::empty;
pub(in crate::tui) use generate::generate;
pub(in crate::tui) use options::options;
pub(in crate::tui) use race::race;
pub(in crate::tui) use write::write;

use super::form::Field;
use crate::world::{Size, SizeError};

const SIZE_NOTE: &str = "Columns x rows, such as 40x20. Leave it empty to fill the pane.";

/// None for an empty field.
fn typed_size(field: &Field) -> Result<Option<Size>, String> {
    let typed = Some(field.typed()).filter(|text| !text.is_empty());
    typed.map(str::parse).transpose().map_err(|error: SizeError| format!("Size: {error}"))
}
