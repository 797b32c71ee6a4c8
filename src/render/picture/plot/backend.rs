//! Lets `plotters` draw into a `Drawing`, so that a plot has the font and the file formats of every other picture.

use std::convert::Infallible;

use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind};

use crate::render::picture::drawing::{Drawing, Label, Piece, Vec2, vec2};
use crate::render::picture::font;
use crate::render::picture::palette::Colour;

type Drawn<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

impl DrawingBackend for &mut Drawing {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.dimensions(1.0)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawn {
        self.fill([Piece::square(point(at), 0.5)], opaque(colour));
        Ok(())
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn {
        let pieces = path.into_iter().map(point).enumerate();
        let pieces = pieces.map(|(index, to)| if index == 0 { Piece::Move(to) } else { Piece::Line(to) });
        self.stroke(pieces, opaque(style.color()), style.stroke_width() as f32);
        Ok(())
    }

    fn draw_circle<S: BackendStyle>(&mut self, centre: BackendCoord, radius: u32, style: &S, _filled: bool) -> Drawn {
        self.fill([Piece::Circle { centre: point(centre), radius: radius as f32 }], opaque(style.color()));
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let size = style.size() as f32;
        let across = match style.anchor().h_pos {
            HPos::Left => 0.5,
            HPos::Center => 0.0,
            HPos::Right => -0.5,
        };
        let down = match style.anchor().v_pos {
            VPos::Top => 0.5,
            VPos::Center => 0.0,
            VPos::Bottom => -0.5,
        };
        let centre = point(at) + vec2(across * font::width(text, size), down * size);
        self.write(Label::new(text, centre, size, opaque(style.color())));
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(&self, text: &str, style: &S) -> Drawn<(u32, u32)> {
        Ok((font::width(text, style.size() as f32) as u32, style.size() as u32))
    }
}

fn point((x, y): BackendCoord) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn opaque(colour: BackendColor) -> Colour {
    Colour(colour.rgb.into())
}
