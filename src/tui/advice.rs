//! Advice in the app's own terms.
