//! Squares, for a maze with a mask or with crossings. A plain rectangle of them is a `Walls`.

use super::lattice::Lattice;

pub(super) static LATTICE: Lattice = Lattice {
    sides: |_, _| 0b1111,
    centre: |x, y| (x as f64 + 0.5, y as f64 + 0.5),
    pitch: (1.0, 1.0),
    wall_length: 1.0,
    moves_between: |a, b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1),
};
