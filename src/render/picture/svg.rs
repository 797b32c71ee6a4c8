//! A drawing as an SVG file.

use base64::prelude::{BASE64_STANDARD, Engine};
use color_eyre::Result;

use super::drawing::{self, Drawing, Label, Piece, Shape, Vec2};
use super::{font, palette};

/// A PNG has two pixels for each of the SVG's, to stay sharp in print.
const SCALE: f32 = 0.5;

impl Drawing {
    pub(crate) fn svg(&self) -> Result<Vec<u8>> {
        let (corner, size, shown) = (self.corner, self.size, self.size * SCALE);
        let mut lines = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}" viewBox="{} {}" role="img">"#,
                shown.x,
                shown.y,
                pair(corner),
                pair(size)
            ),
            format!("<title>{}</title>", escaped(&self.title)),
            format!(
                r#"<g font-family="{}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#,
                font::FAMILY
            ),
            element(&Shape::Fill(vec![Piece::Box { corner, size }], palette::PAPER))?,
        ];
        for shape in &self.shapes {
            lines.push(element(shape)?);
        }
        lines.push("</g>\n</svg>\n".to_owned());
        Ok(lines.join("\n").into_bytes())
    }
}

fn element(shape: &Shape) -> Result<String> {
    Ok(match shape {
        Shape::Fill(pieces, colour) => format!(r#"<path fill="{colour}" d="{}"/>"#, outline(pieces)),
        Shape::Stroke(pieces, colour, width) => {
            format!(r#"<path fill="none" stroke="{colour}" stroke-width="{}" d="{}"/>"#, tidy(*width), outline(pieces))
        }
        Shape::Text(label) => text(label),
        Shape::Pixels(image, zoom) => format!(
            r#"<image width="{}" height="{}" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{}"/>"#,
            image.width() * zoom,
            image.height() * zoom,
            BASE64_STANDARD.encode(drawing::encode(image)?)
        ),
    })
}

fn text(label: &Label) -> String {
    let (x, y, size) = (tidy(label.centre.x), tidy(label.baseline()), tidy(label.size));
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}">{}</text>"#, label.colour, escaped(&label.text))
}

fn outline(pieces: &[Piece]) -> String {
    let written = pieces.iter().map(|&piece| match piece {
        Piece::Move(to) => format!("M{}", pair(to)),
        Piece::Line(to) => format!("L{}", pair(to)),
        Piece::Curve { towards, to } => format!("Q{} {}", pair(towards), pair(to)),
        Piece::Arc { radius, to } => {
            format!("A{0} {0} 0 0 {1} {2}", tidy(radius.abs()), u8::from(radius > 0.0), pair(to))
        }
        Piece::Box { corner, size } => format!("M{}h{1}v{2}h-{1}z", pair(corner), tidy(size.x), tidy(size.y)),
        Piece::Circle { centre, radius } => {
            let (r, across) = (tidy(radius), tidy(radius) * 2.0);
            format!("M{}m-{r} 0a{r} {r} 0 1 1 {across} 0a{r} {r} 0 1 1-{across} 0z", pair(centre))
        }
    });
    written.collect()
}

fn pair(point: Vec2) -> String {
    format!("{} {}", tidy(point.x), tidy(point.y))
}

fn tidy(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// Text that stays text, in ASCII.
fn escaped(text: &str) -> String {
    let spelled = text.chars().map(|letter| match letter {
        // XML allows these in no form.
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => "?".to_owned(),
        '&' | '<' | '>' | '"' | '\u{7f}'.. => format!("&#{};", u32::from(letter)),
        _ => letter.to_string(),
    });
    spelled.collect()
}
