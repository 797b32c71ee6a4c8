//! The line that a wall is drawn along.

/// A place in a drawing, with y growing downwards. The centres of two neighbours are about one unit apart.
pub(crate) type Place = (f64, f64);

pub(super) fn distance(a: Place, b: Place) -> f64 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Curve {
    Line(Place, Place),
    /// The places `centre + radius * (cos a, sin a)`, for `a` in radians from the first angle to the second. With y
    /// growing downwards, a rising angle turns clockwise. An arc is at most a sixth of a turn.
    Arc {
        centre: Place,
        radius: f64,
        angles: [f64; 2],
    },
}

impl Curve {
    /// The place at a share of its length, from 0 to 1.
    pub(crate) fn at(self, share: f64) -> Place {
        let between = |from: f64, to: f64| from + (to - from) * share;
        match self {
            Self::Line(from, to) => (between(from.0, to.0), between(from.1, to.1)),
            Self::Arc { centre, radius, angles } => {
                let (sin, cos) = between(angles[0], angles[1]).sin_cos();
                (centre.0 + radius * cos, centre.1 + radius * sin)
            }
        }
    }

    /// Both ends, and enough places between them that straight lines stray from it by under 0.005.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn points(self) -> impl Iterator<Item = Place> {
        let pieces = match self {
            Self::Line(..) => 1.0,
            Self::Arc { radius, angles, .. } => ((angles[1] - angles[0]).abs() * radius.sqrt() * 5.0).ceil().max(1.0),
        };
        (0..=pieces as u32).map(move |piece| self.at(f64::from(piece) / pieces))
    }
}
