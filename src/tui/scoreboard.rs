//! What each solver makes of the maze on show.
