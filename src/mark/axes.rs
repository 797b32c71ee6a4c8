/// The order of the two numbers of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axes {
    ColumnFirst,
    RowFirst,
}

impl Axes {
    /// The order that was fixed, or else both.
    pub(super) fn choices(fixed: Option<Self>) -> impl Iterator<Item = Self> {
        [Self::ColumnFirst, Self::RowFirst].into_iter().filter(move |&axes| fixed.is_none_or(|fixed| fixed == axes))
    }

    /// Turns a pair as written into x and y, or back.
    pub(super) fn turn(self, (first, second): (i64, i64)) -> (i64, i64) {
        if self == Self::ColumnFirst { (first, second) } else { (second, first) }
    }
}
