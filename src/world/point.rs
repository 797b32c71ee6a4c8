/// A place on a map, with y growing upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right, or east.
    pub x: f64,
    /// Upwards, or north.
    pub y: f64,
}

impl Point {
    /// Uses only operations that every machine rounds alike, which `hypot` is not.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> f64 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        (dx * dx + dy * dy).sqrt()
    }
}

/// Puts the lowest x and y at 0, and gives the highest.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(super) fn move_to_origin(points: &mut [Point]) -> Point {
    let extreme = |points: &[Point], pick: fn(f64, f64) -> f64| {
        points.iter().copied().reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) }).unwrap_or_default()
    };
    let low = extreme(points, f64::min);
    points.iter_mut().for_each(|point| *point = Point { x: point.x - low.x, y: point.y - low.y });
    extreme(points, f64::max)
}
