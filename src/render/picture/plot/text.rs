//! A plot as lines of text.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use super::axis::Axis;
use super::data::Plot;
use crate::render::picture::text::Lettering;

/// Of the plotting area, in characters.
const FEWEST_ROWS: u16 = 12;
const NARROWEST: u16 = 24;
const WIDEST: usize = 100;
/// What tells the series apart without colour.
const MARKS: [&str; 10] = ["o", "x", "*", "#", "@", "%", "&", "$", "=", "^"];
/// Those of the sixteen that can be read on dark and on light.
const COLOURS: [u8; 5] = [4, 1, 2, 5, 6];

impl Plot {
    /// The axes and the series, without the titles, in this many columns if that can be done.
    pub(crate) fn text(&self, lettering: Lettering, columns: usize) -> String {
        let [x, y] = self.axes();
        let left = Axis::label(y.ticks[y.ticks.len() - 1]).len() as u16 + 2;
        let names = self.series.iter().map(|series| series.name.len()).max().unwrap_or(0) as u16 + 4;
        let width = (columns.min(WIDEST) as u16).saturating_sub(left + names + 1).max(NARROWEST);
        // As many rows between any two marks as between any others.
        let gaps = y.ticks.len() as u16 - 1;
        let rows = FEWEST_ROWS.max(self.series.len() as u16).next_multiple_of(gaps) + 1;
        let area = Rect::new(left, 1, width, rows);
        let buffer = Buffer::empty(Rect::new(0, 0, area.right() + names, area.bottom() + 3));
        let mut plot = TextPlot { buffer, area, lettering };
        plot.draw_axes(&x, &y);
        plot.draw_series(self, &x, &y);
        plot.lines()
    }
}

struct TextPlot {
    buffer: Buffer,
    /// Where the series are drawn.
    area: Rect,
    lettering: Lettering,
}

impl TextPlot {
    fn column(&self, share: f64) -> u16 {
        self.area.x + (share * f64::from(self.area.width - 1)).round() as u16
    }

    fn row(&self, share: f64) -> u16 {
        self.area.bottom() - 1 - (share * f64::from(self.area.height - 1)).round() as u16
    }

    fn put(&mut self, column: u16, row: u16, text: &str, style: Style) {
        self.buffer.set_string(column, row, text, style);
    }

    fn draw_axes(&mut self, x: &Axis, y: &Axis) {
        let (area, plain, lettering) = (self.area, Style::new(), self.lettering);
        self.put(0, 0, &y.title, plain);
        (area.top()..area.bottom()).for_each(|row| self.put(area.x - 1, row, lettering.either("│", "|"), plain));
        for &tick in &y.ticks {
            let label = format!("{:>1$} {2}", Axis::label(tick), usize::from(area.x - 2), lettering.either("┤", "+"));
            self.put(0, self.row(y.share(tick)), &label, plain);
        }
        let line = lettering.either("└", "+").to_owned() + &lettering.either("─", "-").repeat(area.width.into());
        self.put(area.x - 1, area.bottom(), &line, plain);
        let mut free = 0;
        for &tick in &x.ticks {
            let (column, label) = (self.column(x.share(tick)), Axis::label(tick));
            let start = column.saturating_sub(label.len() as u16 / 2);
            if start >= free {
                self.put(column, area.bottom(), lettering.either("┬", "+"), plain);
                self.put(start, area.bottom() + 1, &label, plain);
                free = start + label.len() as u16 + 1;
            }
        }
        self.put(area.x + area.width.saturating_sub(x.title.len() as u16) / 2, area.bottom() + 2, &x.title, plain);
    }

    fn draw_series(&mut self, plot: &Plot, x: &Axis, y: &Axis) {
        let colour = |index: usize| Color::Indexed(COLOURS[index % COLOURS.len()]);
        let marker = if self.lettering.ascii { Marker::Custom('.') } else { Marker::Braille };
        // The series stand side by side at each point, so that their ranges do not hide one another.
        let count = plot.series.len() as u16;
        let column_of = |this: &Self, index: usize, at: f64| {
            let first = this
                .column(x.share(at))
                .saturating_sub(count / 2)
                .clamp(this.area.x, this.area.right() - count.min(NARROWEST));
            first + index as u16
        };
        let lines: Vec<Line> = (plot.series.iter().enumerate())
            .flat_map(|(index, series)| series.points.windows(2).map(move |pair| (index, pair[0], pair[1])))
            .map(|(index, from, to)| {
                let across = |at| f64::from(column_of(self, index, at) - self.area.x) / f64::from(self.area.width - 1);
                Line::new(across(from.x), y.share(from.mean), across(to.x), y.share(to.mean), colour(index))
            })
            .collect();
        let canvas = Canvas::default().marker(marker).x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]);
        canvas.paint(|context| lines.iter().for_each(|line| context.draw(line))).render(self.area, &mut self.buffer);

        for (index, height) in plot.name_heights(y, 1.0 / f64::from(self.area.height - 1)) {
            let (series, mark, style) =
                (&plot.series[index], MARKS[index % MARKS.len()], Style::new().fg(colour(index)));
            for point in &series.points {
                let (column, bar) = (column_of(self, index, point.x), self.lettering.either("│", "|"));
                let [top, middle, bottom] = [point.high, point.mean, point.low].map(|value| self.row(y.share(value)));
                (top..=bottom).for_each(|row| self.put(column, row, if row == middle { mark } else { bar }, style));
            }
            self.put(self.area.right() + 2, self.row(height), &format!("{mark} {}", series.name), style);
        }
    }

    fn lines(&self) -> String {
        let line = |row: &[Cell]| {
            let runs = row.chunk_by(|a, b| a.fg == b.fg).map(|run| {
                let text: String = run.iter().map(Cell::symbol).collect();
                match run[0].fg {
                    Color::Indexed(colour) if self.lettering.coloured => format!("\x1b[3{colour}m{text}\x1b[0m"),
                    _ => text,
                }
            });
            runs.collect::<String>().trim_end().to_owned() + "\n"
        };
        self.buffer.content.chunks(self.buffer.area.width.into()).map(line).collect()
    }
}
