/// What a part of the picture stands for. The theme turns it into colours.
///
/// Where two must share a character, the later one wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Role {
    #[default]
    Plain,
    /// A minor road that nothing has reached.
    SideStreet,
    /// Floor or road that nothing has reached, where leaving it blank would hide the maze.
    Faint,
    /// A dear tile, from 1 to `COSTS`.
    Cost(u8),
    /// Not yet carved, or not yet seen.
    Hidden,
    Wall,
    /// A wall of pixels, which is darker than any floor beside it.
    Seam,
    /// One of Kruskal's sets, below `SETS`.
    Set(u8),
    /// A distance on the heat map, from 0 up to `HEATS`.
    Heat(u8),
    /// Walked or built, where there is no scale to shade by.
    Reached,
    /// A filled dead end, in a shade below `SHADES`.
    Filled(u8),
    /// Explored from the start.
    Explored(u8),
    /// Explored from the goal.
    Backward(u8),
    /// Explored, in the layer that is being expanded.
    Layer,
    /// In the frontier, behind nodes of a better priority: from 0, far behind, up to `WAITS`.
    Waiting(u8),
    Frontier,
    /// Where the player has walked, or the way to the cursor.
    Track,
    Path,
    /// Somewhere that the next move could land.
    Choice,
    Current,
    /// A node that the heuristic measures from.
    Landmark,
    Start,
    Goal,
    Player,
}

impl Role {
    pub(crate) const COSTS: u8 = 3;
    pub(crate) const SETS: u8 = 24;
    pub(crate) const HEATS: u8 = 60;
    pub(crate) const SHADES: u8 = 40;
    pub(crate) const WAITS: u8 = 2;
    pub(crate) const SHORTCUT: Self = Self::Backward(Self::SHADES * 3 / 4);
    pub(crate) const EXPLORED: Self = Self::Reached;

    /// For the set that a node names. Scattered, so that sets named after neighbouring cells differ.
    pub(crate) fn of_set(name: u32) -> Self {
        Self::Set(((name.wrapping_mul(0x9e37_79b9) >> 16) % u32::from(Self::SETS)) as u8)
    }

    /// For a share of the greatest distance, from 0 to 1.
    pub(crate) fn heat(share: f64) -> Self {
        Self::Heat(((share * f64::from(Self::HEATS)) as u8).min(Self::HEATS - 1))
    }

    /// For a share of a search's scale, from 0 to 1.
    #[inline]
    pub(crate) fn shade(share: f32) -> u8 {
        ((share * f32::from(Self::SHADES)) as u8).min(Self::SHADES - 1)
    }

    /// The sign that says the same as the colour.
    pub(crate) fn glyph(self) -> char {
        match self {
            Self::Plain | Self::SideStreet | Self::Faint => ' ',
            Self::Cost(level) => ['░', '▒', '▓'][usize::from(level - 1)],
            Self::Hidden => '░',
            Self::Wall | Self::Seam => '█',
            Self::Set(set) => char::from(b'a' + set),
            Self::Heat(level) => char::from(b'0' + level / (Self::HEATS / 10)),
            Self::Filled(_) => '×',
            Self::Reached | Self::Explored(_) | Self::Layer => '·',
            Self::Backward(_) => ':',
            Self::Waiting(_) | Self::Frontier => '○',
            Self::Track => '•',
            Self::Path => '◆',
            Self::Choice => '◇',
            Self::Current => '●',
            Self::Landmark => 'L',
            Self::Start => 'S',
            Self::Goal => 'G',
            Self::Player => '@',
        }
    }

    /// Whether it colours a region, and so the passages between cells too.
    pub(crate) fn is_region(self) -> bool {
        (Self::Set(0)..=Self::Layer).contains(&self)
    }

    pub(crate) fn is_frontier(self) -> bool {
        matches!(self, Self::Waiting(_) | Self::Frontier)
    }

    /// Whether it is drawn as a coloured pattern on the terminal's own background, rather than as a fill.
    pub(crate) fn is_texture(self) -> bool {
        matches!(self, Self::SideStreet | Self::Faint | Self::Cost(_) | Self::Hidden | Self::Wall)
    }

    /// Whether its colour says all, so that its sign is needed only where there is no colour.
    pub(crate) fn is_wash(self) -> bool {
        matches!(self, Self::Set(_) | Self::Heat(_) | Self::Explored(_) | Self::Backward(_) | Self::Layer)
    }
}
