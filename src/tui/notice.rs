use super::advice::without_flags;
use crate::render::Tone;

/// A line for the status bar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notice {
    pub(super) text: String,
    pub(super) tone: Tone,
    /// Follows the text, without its tone.
    pub(super) detail: String,
    /// Whether the detail may be left out where the line has no room for it.
    pub(super) is_detail_optional: bool,
}

impl Notice {
    pub(super) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: without_flags(&text.into()), tone, detail: String::new(), is_detail_optional: false }
    }

    pub(super) fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: without_flags(&detail.into()), ..self }
    }

    pub(super) fn with_optional_detail(self, detail: impl Into<String>) -> Self {
        Self { is_detail_optional: true, ..self.with_detail(detail) }
    }

    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self::new(Tone::Normal, text)
    }

    /// Why a key did nothing.
    pub(super) fn refusal(text: impl Into<String>) -> Self {
        Self::new(Tone::Warning, text)
    }

    pub(super) fn failure(error: impl std::fmt::Display) -> Self {
        Self::new(Tone::Bad, format!("{error:#}"))
    }
}
