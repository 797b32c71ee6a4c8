//! What counts against a reading of a picture, and which of those faults leave it without an answer.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    NoOuterWall,
    /// A robot's map, which marks no ends.
    Map,
    /// The ends are known, but are in no maze, so all the paper is floor.
    OpenPaper,
    NoRoute,
    /// No route, and the floor is in more pieces than a wall too many would leave.
    Broken,
    /// The route between the openings barely enters the maze.
    Shallow,
    /// The ends that the user gives are both on the walls, which may then be the floor.
    InInk,
    /// The walls are so thick that they may be the floor.
    ThickWalls,
    OtherDrawing,
    TwoMazes,
    NoOpening,
    CutOff,
    NoRoom,
    Openings,
    /// Spots and openings could both be the ends.
    Spots,
    /// Lines of another colour meet the walls as walls do, and have been left out.
    ColouredWalls,
    /// Cracks have been left open.
    Narrow,
    /// Faint lines have been left out.
    FaintLines,
    TooFine,
}

impl Doubt {
    /// How much it counts against one reading of a picture, among others.
    pub(super) fn weight(self) -> u32 {
        match self {
            Self::NoOuterWall | Self::Map | Self::OpenPaper => 50,
            Self::NoRoute | Self::Broken => 40,
            Self::Shallow | Self::InInk | Self::ThickWalls => 30,
            Self::OtherDrawing => 25,
            Self::NoOpening => 20,
            Self::CutOff => 15,
            Self::NoRoom => 12,
            Self::Openings => 10,
            Self::ColouredWalls => 5,
            Self::Narrow => 2,
            Self::FaintLines => 1,
            Self::TwoMazes | Self::Spots | Self::TooFine => 0,
        }
    }

    /// Whether it leaves no sign that a maze has been found at all.
    pub(super) fn is_grave(self) -> bool {
        self.weight() >= 30 || self == Self::NoOpening
    }

    /// Whether it is gone once the user has given the start, the goal or both.
    pub(super) fn is_settled_by(self, [has_start, has_goal]: [bool; 2]) -> bool {
        match self {
            Self::NoRoom => has_goal,
            Self::NoOpening | Self::Openings | Self::Spots | Self::Shallow => has_start && has_goal,
            Self::CutOff | Self::OtherDrawing | Self::TwoMazes => has_start && has_goal,
            _ => false,
        }
    }

    /// Why the ends cannot be told, if it means that.
    pub(super) fn refusal(self) -> Option<&'static str> {
        Some(match self {
            Self::NoOuterWall => "no whole outer wall was found, and no pair of markers",
            Self::Map => "a robot's map marks no start or goal",
            Self::NoRoute => "no route joins what look like the ends",
            Self::Broken => {
                "no route joins the ends: one is walled in, or corridors pass under others, which cannot be read"
            }
            Self::Shallow => "the route between the openings barely enters the maze",
            Self::ThickWalls => "either the dark or the light parts could be the walls",
            Self::TwoMazes => "the picture has more than one maze",
            Self::NoOpening => "the maze has no openings and no pair of markers",
            Self::NoRoom => "the maze has one opening, and no clear goal",
            Self::Openings => "the maze has more than two openings",
            Self::Spots => "either the spots or the openings could be the ends",
            _ => return None,
        })
    }
}
