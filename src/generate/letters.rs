//! Words as a mask, in a bold font.

use tiny_skia::{FillRule, PathBuilder, Rect, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::words;
use crate::world::{Bitmap, Cells, Mask, Size};

const MOST_LETTERS: usize = 100;
const MOST_LINES: usize = 5;
/// In pixels.
const EM: f32 = 160.0;
/// Small letters lose their holes with fewer than nine cells to the em.
const COARSEST: u32 = 18;
/// Added between letters, so that they do not run together in coarse cells.
const TRACKING: f32 = 0.06 * EM;
const LEADING: f32 = 1.15 * EM;
/// Thick enough to hold a row of the coarsest cells.
const BAR: f32 = COARSEST as f32 + 2.0;

/// The maze takes the words on however many lines suit its size, unless they have line breaks of their own.
pub(crate) fn text_mask(text: &str) -> Result<Mask, String> {
    let face = Face::parse(dejavu::sans::bold(), 0).expect("the built-in font is whole");
    if text.chars().count() > MOST_LETTERS {
        return Err(format!("the text is past the limit of {MOST_LETTERS} letters"));
    }
    // The font has Hebrew and Arabic, but nothing here joins their letters or sets them from right to left.
    let can_draw = |letter: char| face.glyph_index(letter).is_some() && !('\u{590}'..'\u{900}').contains(&letter);
    if let Some(letter) = text.chars().find(|&letter| !letter.is_whitespace() && !can_draw(letter)) {
        let letter = words::printable(&letter.to_string());
        return Err(format!(
            "the built-in font cannot draw \"{letter}\"; make a picture of the text, and use it as a mask"
        ));
    }
    let mut layouts: Vec<Vec<String>> = match text.trim().contains('\n') {
        true => vec![text.trim().lines().map(|line| line.trim().to_owned()).collect()],
        false => (1..=MOST_LINES).map(|lines| wrapped(text, lines)).collect(),
    };
    layouts.dedup();
    let pictures: Option<Vec<Bitmap>> = layouts.iter().map(|lines| draw(&face, lines)).collect();
    Ok(Mask::of_pictures("text", pictures.ok_or("the text has no letters; give a word or two")?))
}

/// The words on at most so many lines, with the longest as short as can be.
fn wrapped(text: &str, most_lines: usize) -> Vec<String> {
    let within = |width: usize| {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if line.chars().count() + 1 + word.chars().count() <= width => *line += &format!(" {word}"),
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    };
    (1..=MOST_LETTERS).map(within).find(|lines| lines.len() <= most_lines).unwrap_or_default()
}

/// The lines centred, and trimmed to their ink; none if there is no ink.
fn draw(face: &Face<'_>, lines: &[String]) -> Option<Bitmap> {
    let mut pen = Pen { path: PathBuilder::new(), origin: (0.0, 0.0), scale: EM / f32::from(face.units_per_em()) };
    for line in lines {
        let glyphs =
            line.chars().filter_map(|letter| face.glyph_index(if letter.is_whitespace() { ' ' } else { letter }));
        let scale = pen.scale;
        let advance = |glyph| match face.glyph_hor_advance(glyph) {
            None | Some(0) => 0.0,
            Some(units) => f32::from(units) * scale + TRACKING,
        };
        pen.origin = (-glyphs.clone().map(advance).sum::<f32>() / 2.0, pen.origin.1 + LEADING);
        // Letters stand on a bar. Joined at their nearest points instead, `Mia` would read as `MTa`.
        let bar =
            Rect::from_xywh(pen.origin.0 + TRACKING, pen.origin.1 - 2.0, -2.0 * pen.origin.0 - 3.0 * TRACKING, BAR);
        if let Some(bar) = bar.filter(|_| glyphs.clone().filter(|&glyph| advance(glyph) > 0.0).count() > 1) {
            pen.path.push_rect(bar);
        }
        for glyph in glyphs {
            face.outline_glyph(glyph, &mut pen);
            pen.origin.0 += advance(glyph);
        }
    }
    let path = pen.path.finish()?;
    let bounds = path.bounds().round()?;
    let mut ink = tiny_skia::Mask::new(bounds.width(), bounds.height())?;
    ink.fill_path(&path, FillRule::Winding, false, Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32));
    let size = Size::counted(bounds.width().into(), bounds.height().into()).ok()?;
    Some(Bitmap {
        cells: Cells::Square,
        size,
        inside: ink.data().iter().map(|&ink| ink > 0).collect(),
        coarsest: COARSEST,
    })
}

struct Pen {
    path: PathBuilder,
    origin: (f32, f32),
    scale: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.0, to.1);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.0, to.1);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (towards, to) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(towards.0, towards.1, to.0, to.1);
    }

    /// TrueType has no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
