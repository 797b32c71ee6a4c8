//! Colours at each depth that a terminal may have, and how light they are.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use ratatui::style::Color;

/// How many colours may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    Indexed,
    #[default]
    True,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Background {
    /// Text must then be legible on both.
    #[default]
    Unknown,
    Dark,
    Light,
}

pub(super) type Rgb = [u8; 3];

/// The levels of each channel in the 256-colour palette's cube, which begins at 16. Its greys begin at 232.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// At this luminance, black and white text have the same contrast.
const MIDDLE: f32 = 0.179;

/// One colour at each depth: true, 256 and 16.
#[derive(Clone, Copy)]
pub(super) struct Swatch(pub(super) u32, pub(super) u8, pub(super) Color);

impl Swatch {
    /// With the nearest of the 256 colours.
    pub(super) fn of([red, green, blue]: Rgb, named: Color) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]), nearest_index([red, green, blue]), named)
    }

    pub(super) fn rgb(self) -> Rgb {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }

    pub(super) fn at(self, depth: Colours) -> Color {
        match depth {
            Colours::None => Color::Reset,
            Colours::Sixteen => self.2,
            Colours::Indexed => Color::Indexed(self.1),
            Colours::True => Color::from_u32(self.0),
        }
    }

    /// As text: made lighter or darker until it stands out from the background.
    pub(super) fn legible(self, depth: Colours, background: Background) -> Color {
        const STEPS: u8 = 20;
        if depth == Colours::Sixteen {
            return legible_named(self.2, background);
        }
        let wanted = legible_luminances(background);
        let is_legible = |colour: &Color| rgb_of(*colour).is_none_or(|rgb| wanted.contains(&luminance(rgb)));
        let end = if luminance(self.rgb()) < *wanted.start() { [255; 3] } else { [0; 3] };
        let shift = |step: u8| Self::of(mix(self.rgb(), end, f32::from(step) / f32::from(STEPS)), self.2);
        let mut candidates = [self].into_iter().chain((1..STEPS).map(shift)).map(|swatch| swatch.at(depth));
        // Among 256 colours, the steps may pass over a narrow range.
        let distance = |colour: &Color| {
            rgb_of(*colour).map(|rgb| (0..3).map(|at| u32::from(rgb[at].abs_diff(self.rgb()[at])).pow(2)).sum::<u32>())
        };
        let nearest = || (16..232).map(Color::Indexed).filter(is_legible).min_by_key(distance);
        candidates.find(is_legible).or_else(nearest).unwrap_or(Color::Reset)
    }
}

/// A gradient at each depth: the true colours that it passes through, and its steps among 256 and 16.
#[derive(Clone, Copy)]
pub(super) struct Ramp(pub(super) &'static [u32], pub(super) &'static [u8], pub(super) &'static [Color]);

impl Ramp {
    /// One of `levels` even steps along it.
    #[inline]
    pub(super) fn at(&self, level: u8, levels: u8) -> Swatch {
        let along = f32::from(level) / f32::from(levels - 1) * (self.0.len() - 1) as f32;
        let stop = |index: usize| Swatch(self.0[index.min(self.0.len() - 1)], 0, Color::Reset).rgb();
        let [red, green, blue] = mix(stop(along as usize), stop(along as usize + 1), along - (along as usize) as f32);
        let band = |count: usize| usize::from(level) * count / usize::from(levels);
        Swatch(u32::from_be_bytes([0, red, green, blue]), self.1[band(self.1.len())], self.2[band(self.2.len())])
    }
}

/// Those with a contrast of 4.5 against the usual dark or light backgrounds, or of 3 against both.
fn legible_luminances(background: Background) -> RangeInclusive<f32> {
    match background {
        Background::Dark => 0.28..=1.0,
        Background::Light => 0.0..=0.165,
        Background::Unknown => 0.168..=0.27,
    }
}

/// The 16 colours are the user's to define, so this keeps to those that the common palettes agree on.
fn legible_named(named: Color, background: Background) -> Color {
    use Color::*;
    let [on_dark, on_light, on_either] = match named {
        Red | LightRed => [LightRed, Red, LightRed],
        Yellow | LightYellow => [LightYellow, Red, LightRed],
        Green | LightGreen => [Green, Reset, Reset],
        Blue | LightBlue | Cyan | LightCyan => [Cyan, Blue, LightBlue],
        Magenta | LightMagenta => [LightMagenta, Magenta, Reset],
        _ => [Reset; 3],
    };
    match background {
        Background::Dark => on_dark,
        Background::Light => on_light,
        Background::Unknown => on_either,
    }
}

/// Black or white, whichever reads better on a colour.
pub(super) fn text_on(fill: Color) -> Color {
    use Color::*;
    match (fill, rgb_of(fill).is_some_and(is_dark)) {
        (Reset, _) => Reset,
        (Rgb(..), true) => Rgb(255, 255, 255),
        (Rgb(..), false) => Rgb(0, 0, 0),
        (Indexed(_), true) => Indexed(231),
        (Indexed(_), false) => Indexed(16),
        (Black | Blue | Magenta | Red | DarkGray, _) => White,
        _ => Black,
    }
}

/// A fill, made dark enough for a light line to show on it.
pub(super) fn darkened(fill: Color, depth: Colours) -> Color {
    use Color::*;
    let Some(rgb) = rgb_of(fill) else {
        return match fill {
            Black | Blue | Magenta | Red | DarkGray => fill,
            Cyan | LightBlue | LightCyan => Blue,
            LightRed => Red,
            _ => DarkGray,
        };
    };
    let darker = (1..10).map(|step| Swatch::of(mix(rgb, [0; 3], step as f32 / 12.0), Black).at(depth));
    [fill].into_iter().chain(darker).find(|&colour| rgb_of(colour).is_some_and(is_dark)).unwrap_or(Black)
}

pub(super) fn is_dark(rgb: Rgb) -> bool {
    luminance(rgb) < MIDDLE
}

/// Relative luminance as WCAG defines it, from 0 for black to 1 for white.
pub(super) fn luminance(rgb: Rgb) -> f32 {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        let linear = |level: f32| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
        std::array::from_fn(|level| linear(level as f32 / 255.0))
    });
    let [red, green, blue] = rgb.map(|level| LINEAR[usize::from(level)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// None for a colour that the user's palette defines.
pub(super) fn rgb_of(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ 232..) => Some([8 + 10 * (index - 232); 3]),
        Color::Indexed(index @ 16..) => Some([36, 6, 1].map(|unit| CUBE[usize::from((index - 16) / unit % 6)])),
        _ => None,
    }
}

/// `share` runs from 0, all `from`, to 1, all `to`.
pub(super) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share) as u8)
}

fn nearest_index(rgb: Rgb) -> u8 {
    let [red, green, blue] = rgb.map(|level| (0..6).min_by_key(|&step| CUBE[usize::from(step)].abs_diff(level)));
    let [darkest, lightest] = [rgb.iter().min(), rgb.iter().max()].map(|level| level.copied().unwrap_or(0));
    if lightest - darkest < 16 {
        return 232 + (rgb[1].saturating_sub(3) / 10).min(23);
    }
    16 + 36 * red.unwrap_or(0) + 6 * green.unwrap_or(0) + blue.unwrap_or(0)
}
