use crate::render::Tone;

/// A line for the status bar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notice {
    pub(super) text: String,
    pub(super) tone: Tone,
    /// Follows the text, without its tone.
    pub(super) detail: String,
}

impl Notice {
    pub(super) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone, detail: String::new() }
    }

    pub(super) fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self::new(Tone::Normal, text)
    }

    /// Why a key did nothing.
    pub(super) fn refusal(text: impl Into<String>) -> Self {
        Self::new(Tone::Warning, text)
    }

    pub(super) fn failure(error: impl ToString) -> Self {
        Self::new(Tone::Bad, error.to_string())
    }
}
