use crate::world::Size;

/// How a grid is cut into patches, and a number for each gate.
#[derive(Clone, Copy)]
pub(super) struct Patches {
    pub(super) size: Size,
    pub(super) patch_width: u32,
    pub(super) patch_height: u32,
}

impl Patches {
    /// Patches are square if they can be, and as large on a narrow grid.
    pub(super) fn new(size: Size, side: u32) -> Self {
        let patch_width = (side * side / size.height()).clamp(side, side * side / 2).min(size.width());
        Self { size, patch_width, patch_height: (side * side / patch_width).min(side * side / 2) }
    }

    /// Gates on the rows between patches come first, then those on the columns.
    pub(super) fn gate(self, x: u32, y: u32) -> u32 {
        if y > 0 && y.is_multiple_of(self.patch_height) {
            (y / self.patch_height - 1) * self.size.width() + x
        } else {
            self.gates_on_rows() + (x / self.patch_width - 1) * self.size.height() + y
        }
    }

    fn gates_on_rows(self) -> u32 {
        (self.size.height() - 1) / self.patch_height * self.size.width()
    }

    pub(super) fn gate_count(self) -> u32 {
        self.gates_on_rows() + (self.size.width() - 1) / self.patch_width * self.size.height()
    }
}
