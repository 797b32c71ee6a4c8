//! The overlays that ask the user something. Each answers with a `Request`, and changes nothing itself.

mod dialog;
mod find;
mod form;
mod forms;
mod guard;
mod keys;
mod legs;
mod notes;
mod open;
mod palette;
mod preview;
mod question;
mod text_input;

pub(super) use dialog::{Dialog, Popup, Reply, room};
pub(super) use find::find;
pub(super) use forms::{empty, generate, node, options, race, write};
pub(super) use keys::keys;
pub(super) use legs::legs;
pub(super) use notes::notes;
pub(super) use open::open;
pub(super) use palette::palette;
pub(super) use question::{ambiguous, ask, recovery, unsaved};
