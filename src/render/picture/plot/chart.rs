//! A plot as a `Drawing` in the shape of a slide.

use super::axis::Axis;
use super::data::Plot;
use crate::render::picture::drawing::{Drawing, Label, Piece, Vec2, vec2};
use crate::render::picture::{font, palette};

const SIZE: Vec2 = vec2(1920.0, 1200.0);
const LETTERING: f32 = 32.0;
const MARGIN: f32 = 56.0;
/// The top and the bottom of the plotting area.
const TOP: f32 = 250.0;
const BOTTOM: f32 = 1034.0;
const TICK: f32 = 10.0;

impl Plot {
    pub(crate) fn drawing(&self) -> Drawing {
        let mut drawing = Drawing { title: self.title.clone(), ..Drawing::new(SIZE) };
        let subtitle = font::fitted(&self.subtitle, LETTERING, SIZE.x - 2.0 * MARGIN);
        drawing.write(Label::new(&self.title, vec2(SIZE.x / 2.0, 76.0), 1.5 * LETTERING, palette::INK));
        drawing.write(Label::new(&self.subtitle, vec2(SIZE.x / 2.0, 138.0), subtitle, palette::FAINT));

        let ([x, y], width) = (self.axes(), |text: &str| font::width(text, LETTERING));
        let widest_name = self.series.iter().map(|series| width(series.name)).fold(0.0, f32::max);
        let left = MARGIN + width(&Axis::label(y.range().end)) + LETTERING;
        let right = SIZE.x - MARGIN - widest_name - 2.0 * LETTERING;
        let across = |value: f64| left + (right - left) * x.share(value) as f32;
        let down = |share: f64| BOTTOM - (BOTTOM - TOP) * share as f32;
        let mut write = |text: &str, x, y, colour| drawing.write(Label::new(text, vec2(x, y), LETTERING, colour));

        // Level, above its axis, where it is easier to read than turned on its side.
        write(&y.title, MARGIN + width(&y.title) / 2.0, TOP - 1.6 * LETTERING, palette::INK);
        write(&x.title, (left + right) / 2.0, BOTTOM + 3.0 * LETTERING, palette::INK);
        let mut rules = Vec::new();
        let mut axes =
            vec![Piece::Move(vec2(left, TOP)), Piece::Line(vec2(left, BOTTOM)), Piece::Line(vec2(right, BOTTOM))];
        for &tick in &x.ticks {
            write(&Axis::label(tick), across(tick), BOTTOM + 1.2 * LETTERING, palette::FAINT);
            axes.extend(Piece::segment(vec2(across(tick), BOTTOM), vec2(across(tick), BOTTOM + TICK)));
        }
        for &tick in &y.ticks {
            let (label, level) = (Axis::label(tick), down(y.share(tick)));
            write(&label, left - 2.0 * TICK - width(&label) / 2.0, level, palette::FAINT);
            axes.extend(Piece::segment(vec2(left - TICK, level), vec2(left, level)));
            rules.extend(Piece::segment(vec2(left, level), vec2(right, level)));
        }
        drawing.stroke(rules, palette::RULE, 2.0);
        drawing.stroke(axes, palette::FAINT, 2.0);

        for (index, share) in self.name_heights(&y, f64::from(1.25 * LETTERING / (BOTTOM - TOP))) {
            let (series, colour) = (&self.series[index], palette::SERIES[index % palette::SERIES.len()]);
            // The series stand side by side at each point, so that their ranges do not hide one another.
            let count = self.series.len() as f32;
            let shift = (2.0 * index as f32 + 1.0 - count) * if count > 4.0 { 3.0 } else { 6.0 };
            let at = |x: f64, value: f64| vec2(across(x) + shift, down(y.share(value)));
            drawing.stroke(Piece::through(series.points.iter().map(|point| at(point.x, point.mean))), colour, 6.0);
            for point in &series.points {
                let (low, high, cap) = (at(point.x, point.low), at(point.x, point.high), vec2(8.0, 0.0));
                let bar = [(low, high), (low - cap, low + cap), (high - cap, high + cap)];
                drawing.stroke(bar.into_iter().flat_map(|(from, to)| Piece::segment(from, to)), colour, 3.0);
                drawing.fill([Piece::Circle { centre: at(point.x, point.mean), radius: 11.0 }], colour);
            }
            let end = series.points.last().map_or(right, |last| across(last.x));
            let centre = vec2(end + 1.6 * LETTERING + width(series.name) / 2.0, down(share));
            drawing.write(Label::new(series.name, centre, LETTERING, colour));
        }
        drawing
    }
}
