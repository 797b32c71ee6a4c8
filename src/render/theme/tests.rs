//! Contrast, as WCAG measures it, of every role and tone on the terminals that people have.

use std::collections::BTreeSet;

use clap::ValueEnum;

use super::*;
use crate::render::ThemeName;
use crate::render::colour::{Rgb, luminance, rgb_of};

const DARK: [u32; 4] = [0x000000, 0x282828, 0x002b36, 0x300a24];
const LIGHT: [u32; 2] = [0xffffff, 0xfdf6e3];
const NAMED: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};
#[rustfmt::skip]
const XTERM: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
    0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
/// The Linux console's.
#[rustfmt::skip]
const VGA: [u32; 16] = [
    0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa,
    0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
];
/// GNOME Terminal's, which always names its background.
#[rustfmt::skip]
const TANGO: [u32; 16] = [
    0x2e3436, 0xcc0000, 0x4e9a06, 0xc4a000, 0x3465a4, 0x75507b, 0x06989a, 0xd3d7cf,
    0x555753, 0xef2929, 0x8ae234, 0xfce94f, 0x729fcf, 0xad7fa8, 0x34e2e2, 0xeeeeec,
];

#[derive(Clone, Copy, Debug)]
struct Display {
    theme: Theme,
    background: u32,
    palette: [u32; 16],
    is_bold_bright: bool,
}

impl Display {
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        let backgrounds = [(Background::Dark, &DARK[..]), (Background::Light, &LIGHT)];
        for (known, actual) in backgrounds.into_iter().flat_map(|(kind, each)| each.iter().map(move |&rgb| (kind, rgb)))
        {
            for background in [known, Background::Unknown] {
                let mut add = |colours, palette, is_bold_bright| {
                    for &theme in ThemeName::value_variants() {
                        let theme = Theme(Look { colours, background, theme, ..Look::default() });
                        all.push(Self { theme, background: actual, palette, is_bold_bright });
                    }
                };
                add(Colours::True, XTERM, false);
                add(Colours::Indexed, XTERM, false);
                // A tinted background comes with a palette made for it.
                if [DARK[0], LIGHT[0]].contains(&actual) {
                    for palette in [XTERM, VGA].into_iter().chain((background == known).then_some(TANGO)) {
                        add(Colours::Sixteen, palette, false);
                        add(Colours::Sixteen, palette, true);
                    }
                }
            }
        }
        all
    }

    fn rgb(self, colour: Color, is_bold: bool) -> Option<Rgb> {
        let named = NAMED.iter().position(|&each| each == colour);
        let named = named.map(|index| if is_bold && self.is_bold_bright { index | 8 } else { index });
        named.map(|index| Swatch(self.palette[index], 0, colour).rgb()).or(rgb_of(colour))
    }

    /// Of a style's text with what is behind it. The terminal's own text is taken to be legible on its own background.
    fn contrast(self, style: Style) -> f32 {
        let own = Swatch(self.background, 0, Color::Reset).rgb();
        let behind = self.rgb(style.bg.unwrap_or_default(), false).unwrap_or(own);
        let text = self.rgb(style.fg.unwrap_or_default(), style.add_modifier.contains(Modifier::BOLD));
        let [text, behind] = [text.unwrap_or(own.map(|level| !level)), behind].map(luminance);
        (text.max(behind) + 0.05) / (text.min(behind) + 0.05)
    }

    /// WCAG's figure for text where we choose the colours and know the background, and that for graphics elsewhere.
    fn least_for_text(self) -> f32 {
        let Look { colours, background, .. } = self.theme.0;
        if colours == Colours::Sixteen || background == Background::Unknown { 3.0 } else { 4.5 }
    }
}

fn roles() -> impl Iterator<Item = Role> {
    use Role::*;
    type Shaded = fn(u8) -> Role;
    let shaded: [(Shaded, _); 7] = [
        (Cost, 1..Role::COSTS + 1),
        (Set, 0..Role::SETS),
        (Heat, 0..Role::HEATS),
        (Explored, 0..Role::SHADES),
        (Backward, 0..Role::SHADES),
        (Filled, 0..Role::SHADES),
        (Waiting, 0..Role::WAITS),
    ];
    let single = [
        Plain, SideStreet, Faint, Hidden, Wall, Seam, Reached, Layer, Frontier, Track, Path, Choice, Current, Landmark,
        Start, Goal, Player,
    ];
    shaded.into_iter().flat_map(|(role, shades)| shades.map(role)).chain(single)
}

fn tones() -> impl Iterator<Item = Tone> {
    use Tone::*;
    [Normal, Quiet, Strong, Accent, Selected, Good, Warning, Bad].into_iter()
}

#[test]
fn no_role_or_tone_is_left_out_of_these_tests() {
    let name = |text: &str| text.trim().chars().take_while(char::is_ascii_alphabetic).collect::<String>();
    let declared = |source: &str| {
        let lines = source.lines().skip_while(|line| !line.contains(" enum ")).skip(1).take_while(|line| *line != "}");
        lines.map(name).filter(|name| !name.is_empty()).collect::<BTreeSet<_>>()
    };
    assert_eq!(declared(include_str!("../role.rs")), roles().map(|role| name(&format!("{role:?}"))).collect());
    assert_eq!(declared(include_str!("mod.rs")), tones().map(|tone| format!("{tone:?}")).collect());
}

/// `cases` gives a display's styles, each with its name and the least contrast that it may have.
#[track_caller]
fn assert_contrast(cases: impl Fn(Display) -> Vec<(String, Style, f32)>) {
    let mut faults = Vec::new();
    for display in Display::all() {
        let Look { colours, background, theme, .. } = display.theme.0;
        for (name, style, least) in cases(display) {
            let (contrast, actual) = (display.contrast(style), display.background);
            if contrast < least {
                faults.push(format!(
                    "{name}: {contrast:.2} < {least} in {theme:?} {colours:?} on {background:?} {actual:06x}"
                ));
            }
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_tone_is_legible() {
    assert_contrast(|on| tones().map(|tone| (format!("{tone:?}"), on.theme.tone(tone), on.least_for_text())).collect());
}

#[test]
fn every_role_is_legible_as_a_fill_and_as_ink() {
    assert_contrast(|on| {
        let styles = |role| [("fill", on.theme.fill(role)), ("ink", on.theme.ink(role))].map(|style| (role, style));
        let solid = roles().filter(|role| !role.is_texture()).flat_map(styles);
        solid.map(|(role, (kind, style))| (format!("{role:?} {kind}"), style, on.least_for_text())).collect()
    });
}

#[test]
fn every_area_differs_from_the_background_and_walls_clearly() {
    assert_contrast(|on| {
        let least = |role| match role {
            Role::Wall => 2.5,
            // Brightness says little of a yellow on white, or of a pure blue on black.
            _ if on.theme.0.colours == Colours::Sixteen => 1.05,
            _ => 1.15,
        };
        // A seam has fills on every side.
        let areas = roles().filter(|role| !matches!(role, Role::Plain | Role::Seam));
        areas.map(|role| (format!("{role:?}"), Style::new().fg(on.theme.colour(role)), least(role))).collect()
    });
}

#[test]
fn routes_show_over_every_fill() {
    assert_contrast(|on| {
        let line = |(route, role): (Role, Role)| {
            let over = on.theme.colour(role);
            (format!("{route:?} over {role:?}"), Style::new().bg(over).patch(on.theme.line(route, over)), 3.0)
        };
        roles().flat_map(|role| [(Role::Path, role), (Role::Track, role)]).map(line).collect()
    });
}

#[test]
fn the_heat_map_grows_steadily_darker() {
    let theme = Theme(Look::default());
    let heats = (0..Role::HEATS).filter_map(|level| rgb_of(theme.colour(Role::Heat(level))));
    assert!(heats.map(luminance).is_sorted_by(|near, far| near > far));
}

#[test]
fn each_wave_grows_steadily_lighter_and_has_several_steps_at_every_depth() {
    for on in Display::all() {
        let mut colours = Vec::from_iter((0..Role::SHADES).map(|shade| on.theme.colour(Role::Explored(shade))));
        colours.dedup();
        assert!(colours.len() > 1 && !colours.contains(&on.theme.colour(Role::Layer)), "{:?}", on.theme);
        let lights = colours.into_iter().filter_map(rgb_of).map(luminance);
        assert!(on.theme.0.colours != Colours::True || lights.is_sorted(), "{:?}", on.theme);
    }
}

fn distance(a: Rgb, b: Rgb) -> f32 {
    a.iter().zip(b).map(|(&a, b)| f32::from(a.abs_diff(b)).powi(2)).sum::<f32>().sqrt()
}

#[test]
fn the_route_is_never_the_frontiers_colour() {
    for on in Display::all() {
        let own_text = Swatch(on.background, 0, Color::Reset).rgb().map(|level| !level);
        let both = |role: Role| {
            let colours = [on.theme.colour(role), on.theme.ink(role).fg.unwrap_or_default()];
            colours.map(|colour| on.rgb(colour, false).unwrap_or(own_text))
        };
        for frontier in [Role::Frontier, Role::Waiting(0), Role::Waiting(1)] {
            for (route, frontier) in both(Role::Path).into_iter().zip(both(frontier)) {
                assert!(distance(route, frontier) > 60.0, "{route:?} and {frontier:?} in {on:?}");
            }
        }
    }
}

#[test]
fn the_colour_blind_theme_keeps_its_states_apart_without_red_and_green() {
    let theme = Theme(Look { theme: ThemeName::ColourBlind, ..Look::default() });
    let (middle, last) = (Role::SHADES / 2, Role::SHADES - 1);
    let states = [Role::Explored(middle), Role::Backward(last), Role::Frontier, Role::Path, Role::Current, Role::Goal];
    // Viénot, Brettel and Mollon's shares of red in what is left of red and green: for protanopes, and deuteranopes.
    for red_share in [0.112, 0.293] {
        let seen = states.map(|role| {
            let [red, green, blue] = rgb_of(theme.colour(role)).unwrap();
            let linear = |level: u8| (f32::from(level) / 255.0).powf(2.2);
            let yellow = ((red_share * linear(red) + (1.0 - red_share) * linear(green)).powf(1.0 / 2.2) * 255.0) as u8;
            [yellow, yellow, blue]
        });
        for (a, b) in (0..states.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            assert!(distance(seen[a], seen[b]) > 60.0, "{:?} and {:?}", states[a], states[b]);
        }
    }
}
