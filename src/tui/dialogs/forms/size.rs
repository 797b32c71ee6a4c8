//! The Size field, which two forms share.

use crate::tui::dialogs::form::Field;
use crate::world::{Size, SizeError};

pub(super) const SIZE_NOTE: &str = "Columns x rows, such as 40x20. Leave it empty to fill the pane.";

/// None for an empty field.
pub(super) fn typed_size(field: &Field) -> Result<Option<Size>, String> {
    let typed = Some(field.typed()).filter(|text| !text.is_empty());
    typed.map(str::parse).transpose().map_err(|error: SizeError| format!("Size: {error}"))
}
