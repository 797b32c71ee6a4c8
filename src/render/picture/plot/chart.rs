//! A plot as a `Drawing` in the shape of a slide.

use std::convert::Infallible;

use plotters::prelude::{ChartBuilder, Circle, Color, DrawingAreaErrorKind, EmptyElement, IntoDrawingArea, IntoFont};
use plotters::prelude::{PathElement, RGBColor, Text};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::Axis;
use super::data::Plot;
use crate::render::picture::drawing::{Drawing, Label, vec2};
use crate::render::picture::font;
use crate::render::picture::palette::{self, Colour};

const WIDTH: f32 = 1920.0;
const HEIGHT: f32 = 1200.0;
const LETTERING: f32 = 32.0;
const MARGIN: f32 = 56.0;
/// Above the plotting area, for the titles, and below it, for the axis.
const HEAD: f32 = 250.0;
const FOOT: f32 = 110.0;

impl Plot {
    pub(crate) fn drawing(&self) -> Result<Drawing, DrawingAreaErrorKind<Infallible>> {
        let mut drawing = Drawing { title: self.title.clone(), ..Drawing::new(vec2(WIDTH, HEIGHT)) };
        let [x, y] = self.axes();
        let subtitle = font::fitted(&self.subtitle, LETTERING, WIDTH - 2.0 * MARGIN);
        drawing.write(Label::new(&self.title, vec2(WIDTH / 2.0, 76.0), 1.5 * LETTERING, palette::INK));
        drawing.write(Label::new(&self.subtitle, vec2(WIDTH / 2.0, 138.0), subtitle, palette::FAINT));
        // Level, above its axis, where it is easier to read than turned on its side.
        let y_title = vec2(MARGIN + font::width(&y.title, LETTERING) / 2.0, HEAD - 1.6 * LETTERING);
        drawing.write(Label::new(&y.title, y_title, LETTERING, palette::INK));
        self.draw_chart(&mut drawing, x, y)?;
        Ok(drawing)
    }

    fn draw_chart(&self, drawing: &mut Drawing, x: Axis, y: Axis) -> Result<(), DrawingAreaErrorKind<Infallible>> {
        let lettering = |colour| ("sans-serif", LETTERING).into_font().color(&rgb(colour));
        let widest_name = self.series.iter().map(|series| font::width(series.name, LETTERING)).fold(0.0, f32::max);
        let widest_figure = font::width(&Axis::label(y.ticks[y.ticks.len() - 1]), LETTERING);
        let (area, height) = (drawing.into_drawing_area(), HEIGHT - HEAD - FOOT - MARGIN);
        let mut chart = ChartBuilder::on(&area)
            .margin(MARGIN)
            .margin_top(HEAD)
            .margin_right(MARGIN + widest_name + 2.0 * LETTERING)
            .x_label_area_size(FOOT)
            .y_label_area_size(widest_figure + LETTERING)
            .build_cartesian_2d(x.clone(), y.clone())?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .bold_line_style(rgb(palette::RULE).stroke_width(2))
            .axis_style(rgb(palette::FAINT).stroke_width(2))
            .set_all_tick_mark_size(10)
            .label_style(lettering(palette::FAINT))
            .axis_desc_style(lettering(palette::INK))
            .x_label_formatter(&|&value| Axis::label(value))
            .y_label_formatter(&|&value| Axis::label(value))
            .x_desc(&x.title)
            .draw()?;

        let (right, bottom) = chart.backend_coord(&(x.ticks[x.ticks.len() - 1], y.ticks[0]));
        for (index, share) in self.name_heights(&y, f64::from(1.25 * LETTERING / height)) {
            let (series, colour) = (&self.series[index], palette::SERIES[index % palette::SERIES.len()]);
            // The series stand side by side at each point, so that their ranges do not hide one another.
            let shift = (2 * index as i32 + 1 - self.series.len() as i32) * if self.series.len() > 4 { 3 } else { 6 };
            let at = |x: f64, y: f64| {
                let (across, down) = chart.backend_coord(&(x, y));
                (across + shift, down)
            };
            let means: Vec<_> = series.points.iter().map(|point| at(point.x, point.mean)).collect();
            area.draw(&PathElement::new(means.clone(), rgb(colour).stroke_width(6)))?;
            for (point, &mean) in series.points.iter().zip(&means) {
                let ends = [point.low, point.high].map(|end| at(point.x, end));
                let thin = rgb(colour).stroke_width(3);
                area.draw(&PathElement::new(ends, thin))?;
                for end in ends {
                    area.draw(&(EmptyElement::at(end) + PathElement::new([(-8, 0), (8, 0)], thin)))?;
                }
                area.draw(&Circle::new(mean, 11, rgb(colour).filled()))?;
            }
            let left = means.last().map_or(right, |last| last.0 - shift) + (1.6 * LETTERING) as i32;
            let style = lettering(colour).pos(Pos::new(HPos::Left, VPos::Center));
            area.draw(&Text::new(series.name, (left, bottom - (share as f32 * height) as i32), style))?;
        }
        Ok(())
    }
}

fn rgb(Colour([red, green, blue]): Colour) -> RGBColor {
    RGBColor(red, green, blue)
}
