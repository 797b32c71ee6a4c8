//! What the terminal can show, from the options and the environment.

use std::env;

use clap::{Args, ValueEnum};

use crate::render::{Background, Colours, Look, ThemeName, WallStyle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Choice {
    #[default]
    Auto,
    Never,
    #[value(name = "16", alias = "always")]
    Sixteen,
    #[value(name = "256")]
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum BackgroundChoice {
    #[default]
    Auto,
    Dark,
    Light,
}

/// The `TERM`s of terminals that always have 24-bit colour. Alacritty cannot be asked, and the rest then need not be.
const TRUE_COLOUR_TERMS: [&str; 6] = ["alacritty", "foot", "wezterm", "xterm-ghostty", "ghostty", "xterm-kitty"];

#[derive(Args, Default)]
#[command(next_help_heading = "Display", next_display_order = 900)]
pub(super) struct LookOptions {
    /// How many colours to use; NO_COLOR means never
    #[arg(long, global = true, value_name = "WHEN", value_enum, default_value_t)]
    color: Choice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// The terminal's background, if it does not say
    #[arg(long, value_name = "SHADE", value_enum, default_value_t)]
    background: BackgroundChoice,
    /// How the app draws walls [default: as last time, at first light]
    #[arg(long, value_name = "STYLE", value_enum)]
    wall_style: Option<WallStyle>,
    /// The app's colours [default: as last time, at first ocean]
    #[arg(long, value_name = "NAME", value_enum)]
    theme: Option<ThemeName>,
}

impl LookOptions {
    pub(super) fn resolve(&self) -> Look {
        self.resolve_in(|name| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned())
    }

    /// Whether the colours were asked for, and so are wanted in a pipe too.
    pub(super) fn insists_on_colour(&self) -> bool {
        self.color != Choice::Auto
    }

    /// `variable` gives the empty string for one that is not set.
    fn resolve_in(&self, variable: impl Fn(&str) -> String) -> Look {
        let term = variable("TERM");
        let colours = match self.color {
            Choice::Never => Colours::None,
            Choice::Sixteen => Colours::Sixteen,
            Choice::Indexed => Colours::Indexed,
            Choice::True => Colours::True,
            Choice::Auto if !variable("NO_COLOR").is_empty() || term == "dumb" => Colours::None,
            Choice::Auto if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str()) => Colours::True,
            Choice::Auto if term.ends_with("-direct") => Colours::True,
            Choice::Auto if TRUE_COLOUR_TERMS.iter().any(|name| term.starts_with(name)) => Colours::True,
            Choice::Auto if term.contains("256") => Colours::Indexed,
            Choice::Auto => Colours::Sixteen,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(&variable).find(|locale| !locale.is_empty());
        let is_linux_console = term == "linux" || term.starts_with("linux-") || term.ends_with(".linux");
        let background = match self.background {
            BackgroundChoice::Dark => Background::Dark,
            BackgroundChoice::Light => Background::Light,
            BackgroundChoice::Auto if is_linux_console => Background::Dark,
            BackgroundChoice::Auto => background_in(&variable("COLORFGBG")),
        };
        Look {
            colours,
            are_colours_guessed: self.color == Choice::Auto && matches!(colours, Colours::Sixteen | Colours::Indexed),
            background,
            is_background_chosen: self.background != BackgroundChoice::Auto,
            ascii: self.ascii || locale.is_some_and(|locale| names_another_encoding(&locale)),
            is_linux_console,
            walls: self.wall_style.unwrap_or_default(),
            theme: self.theme.unwrap_or_default(),
            are_walls_chosen: self.wall_style.is_some(),
            is_theme_chosen: self.theme.is_some(),
        }
    }
}

/// rxvt, Konsole and iTerm2 set `COLORFGBG`, whose last field is the background's number among the 16 colours.
fn background_in(colorfgbg: &str) -> Background {
    match colorfgbg.rsplit(';').next() {
        Some("0" | "8") => Background::Dark,
        Some("7" | "15") => Background::Light,
        _ => Background::Unknown,
    }
}

/// A locale is `language[.encoding][@modifier]`. SSH often passes none, so silence means UTF-8.
fn names_another_encoding(locale: &str) -> bool {
    locale.split_once('.').is_some_and(|(_, rest)| !rest.to_lowercase().replace('-', "").starts_with("utf8"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(color: Choice, environment: &str) -> Look {
        let value = |name: &str| environment.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        LookOptions { color, ..LookOptions::default() }.resolve_in(|name| value(name).unwrap_or_default().to_owned())
    }

    #[test]
    fn colours_follow_the_environment_unless_chosen() {
        for (choice, environment, colours) in [
            (Choice::Auto, "", Colours::Sixteen),
            (Choice::Auto, "TERM=xterm NO_COLOR=", Colours::Sixteen),
            (Choice::Auto, "TERM=tmux-256color", Colours::Indexed),
            (Choice::Auto, "TERM=xterm COLORTERM=truecolor", Colours::True),
            (Choice::Auto, "TERM=xterm-direct", Colours::True),
            (Choice::Auto, "TERM=alacritty", Colours::True),
            (Choice::Auto, "TERM=xterm-kitty", Colours::True),
            (Choice::Auto, "TERM=foot-extra", Colours::True),
            (Choice::Auto, "COLORTERM=24bit NO_COLOR=1", Colours::None),
            (Choice::Auto, "TERM=dumb", Colours::None),
            (Choice::Indexed, "NO_COLOR=1", Colours::Indexed),
            (Choice::Never, "COLORTERM=truecolor", Colours::None),
        ] {
            assert_eq!(look(choice, environment).colours, colours, "{environment}");
        }
    }

    #[test]
    fn the_terminal_corrects_a_guess_but_not_a_choice() {
        for (choice, environment, colours) in [
            (Choice::Auto, "TERM=xterm", Colours::True),
            (Choice::Auto, "NO_COLOR=1", Colours::None),
            (Choice::Sixteen, "TERM=xterm", Colours::Sixteen),
        ] {
            let mut look = look(choice, environment);
            look.learn_true_colour();
            assert_eq!(look.colours, colours, "{environment}");
        }
    }

    #[test]
    fn the_environment_may_tell_the_background() {
        let backgrounds = ["", "COLORFGBG=0;default;15", "COLORFGBG=15;0", "TERM=linux"];
        let backgrounds = backgrounds.map(|environment| look(Choice::Auto, environment).background);
        assert_eq!(backgrounds, [Background::Unknown, Background::Light, Background::Dark, Background::Dark]);
    }

    #[test]
    fn only_a_locale_that_names_another_encoding_means_ascii() {
        for unicode in ["", "LANG=C", "LANG=C.utf8", "LANG=de_DE.UTF-8@euro", "LC_ALL=C.UTF-8 LANG=ru_RU.KOI8-R"] {
            assert!(!look(Choice::Auto, unicode).ascii, "{unicode}");
        }
        for other in ["LANG=en_US.ISO-8859-1", "LC_CTYPE=ja_JP.eucJP LANG=C.UTF-8"] {
            assert!(look(Choice::Auto, other).ascii, "{other}");
        }
    }
}
