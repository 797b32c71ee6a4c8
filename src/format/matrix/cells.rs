//! The cells of a matrix: which are roads, and which say that there is none.

use crate::format::numbers::{self, Amounts};
use crate::format::{Content, Flag, ParseError};
use crate::world::{Edge, Node};

pub(in crate::format) fn is_no_road(cell: &str) -> bool {
    numbers::real(cell).is_some_and(|weight| weight == 0.0 || may_be_infinite(weight)) || is_blank(cell)
}

/// Whether it is one of the numbers that programs use for infinity.
fn may_be_infinite(weight: f64) -> bool {
    weight >= 999.0
        && ([32767.0, 65535.0, 1e9, 2147483647.0].contains(&weight) || (weight + 1.0).log10().fract() == 0.0)
}

/// Whether a cell says in some other way than 0 that there is no road.
pub(super) fn is_blank(cell: &str) -> bool {
    ["", "-", "–", ".", "x", "X", "nan", "NaN", "NA", "None", "null"].contains(&cell)
        || numbers::is_infinite(cell)
        || cell.starts_with('-') && numbers::real(cell) == Some(-1.0)
}

/// Collects the roads, so that memory follows them and not the square of the nodes.
pub(super) struct MatrixCells<'a> {
    amounts: Amounts,
    /// One-way, row by row.
    arcs: Vec<Edge>,
    /// The first 0, and whether any cell has another way to say that there is no road.
    zero: Option<&'a str>,
    pub(super) has_blanks: bool,
    /// The numbers that the user says are no road.
    walls: Option<Vec<f64>>,
}

impl<'a> MatrixCells<'a> {
    pub(super) fn new(has_semicolons: bool, content: &Content) -> Self {
        let walls = content.wall().map(|cells| cells.split(',').filter_map(numbers::real).collect());
        let amounts = Amounts::new("weight", has_semicolons);
        Self { amounts, arcs: Vec::new(), zero: None, has_blanks: false, walls }
    }

    /// `line` is where a question about the cell points.
    pub(super) fn add(&mut self, cell: &str, line: &'a str, from: Node, to: Node) -> Result<(), ParseError> {
        if is_blank(cell) {
            self.has_blanks |= from != to;
            return Ok(());
        }
        let weight = self.amounts.read(cell)?;
        self.zero = self.zero.or((weight == 0.0 && from != to).then_some(line));
        let is_named = self.walls.as_ref().map_or(weight == 0.0, |walls| walls.contains(&weight));
        let is_road = !is_named && (weight > 0.0 || from != to);
        self.arcs.extend(is_road.then_some(Edge { from, to, weight, one_way: true }));
        Ok(())
    }

    pub(super) fn finish(self, content: &Content) -> Result<Vec<Edge>, ParseError> {
        let wall = |cells: &str| [Flag::Wall(cells.into())];
        let dearest = self.arcs.iter().map(|arc| arc.weight).fold(0.0, f64::max);
        if self.walls.is_none() && may_be_infinite(dearest) {
            let question = ParseError::doubt(format!("{dearest} may stand for no road"));
            return Err(question
                .offer(format!("{dearest} is no road"), wall(&format!("0,{dearest}")))
                .offer("it is a weight", wall("0")));
        } else if let Some(zero) = self.zero.filter(|_| self.has_blanks && self.walls.is_none()) {
            let question =
                ParseError::doubt("0 may be a road that is free, since other cells say no road in another way");
            return Err(question.placed(zero).offer("0 is no road", wall("0")).offer("0 is a free road", wall("inf")));
        }
        self.amounts.finish(&content.notes).map(|()| self.arcs)
    }
}
