//! What can be doubtful about the reading of a picture, and what would settle it.

use std::fmt;

const NAME_THE_ENDS: &str = "give the ends as --from X,Ypx and --to X,Ypx, or with s and t in the app";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    NoOuterWall,
    /// The markers are not at the openings of any one maze.
    OpenPaper,
    NoRoute,
    NoOpening,
    /// Markers have been found among walls so thick that they may be the floor.
    ThickWalls,
    /// The light parts have been taken for walls, although the page may be light.
    Negative,
    OtherDrawing,
    CutOff,
    NoRoom,
    Openings(usize),
    Narrow,
    FaintLines,
    TooFine,
    ColouredLines,
    UnusedSpots,
    UnclearSpots,
}

impl Doubt {
    /// How much it counts against one reading of a picture, among others.
    pub(super) fn weight(self) -> u32 {
        match self {
            Self::NoOuterWall | Self::OpenPaper => 50,
            Self::NoRoute => 40,
            Self::OtherDrawing => 25,
            Self::NoOpening | Self::ThickWalls => 20,
            Self::CutOff => 15,
            Self::NoRoom => 12,
            Self::Openings(_) => 10,
            Self::Narrow => 2,
            Self::FaintLines => 1,
            Self::TooFine | Self::Negative | Self::ColouredLines | Self::UnusedSpots | Self::UnclearSpots => 0,
        }
    }

    /// Whether it leaves no sign that a maze has been found at all.
    pub(super) fn is_grave(self) -> bool {
        matches!(self, Self::NoOuterWall | Self::OpenPaper | Self::NoRoute | Self::NoOpening | Self::ThickWalls)
    }

    /// Whether it is gone once the user has given the start, the goal or both.
    pub(super) fn is_settled_by(self, [has_start, has_goal]: [bool; 2]) -> bool {
        match self {
            Self::NoRoom => has_goal,
            Self::NoOpening | Self::Openings(_) | Self::CutOff | Self::OtherDrawing => has_start && has_goal,
            Self::UnusedSpots | Self::UnclearSpots => has_start && has_goal,
            _ => false,
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let openings;
        let (what, remedy) = match self {
            Self::NoOuterWall => ("no whole outer wall was found, so the ends are guesses", NAME_THE_ENDS),
            Self::OpenPaper => (
                "no outer wall was found round the ends, so all the paper is floor",
                "if the route should not go round the outside, crop the picture",
            ),
            Self::NoRoute => {
                ("no route joins the ends", "if there should be one, rub out what blocks it, or use a sharper picture")
            }
            Self::NoOpening => {
                ("the maze has no openings and no pair of markers, so the ends are guesses", NAME_THE_ENDS)
            }
            Self::ThickWalls => {
                ("most of the maze is taken for wall", "if walls and floor are swapped, invert the picture")
            }
            Self::Negative => (
                "the light parts are taken for walls",
                "if they are the floor, mark the ends with a red and a green spot",
            ),
            Self::OtherDrawing => ("the picture has another drawing that may be a maze", "crop it to the one to solve"),
            Self::CutOff => ("most of the floor is cut off, so this may be no single maze", "crop the picture to one"),
            Self::NoRoom => ("the maze has one opening, so the goal is taken to be its middle", NAME_THE_ENDS),
            Self::Openings(count) => {
                openings = format!("the maze has {count} openings, of which the first and the last are taken");
                (openings.as_str(), NAME_THE_ENDS)
            }
            Self::Narrow => {
                ("the route squeezes through a gap much narrower than a corridor", "if that is a crack, ink it in")
            }
            Self::FaintLines => {
                ("faint lines are not taken for walls", "if they are walls, raise the picture's contrast")
            }
            Self::TooFine => ("the corridors are very narrow, and thin walls may be lost", "use a sharper picture"),
            Self::ColouredLines => {
                ("lines of another colour are not taken for walls", "if they are walls, make the picture grey")
            }
            Self::UnusedSpots => ("coloured spots in the maze are not taken for its ends", NAME_THE_ENDS),
            Self::UnclearSpots => ("two coloured spots are taken for the ends, and not the openings", NAME_THE_ENDS),
        };
        write!(formatter, "{what}; {remedy}")
    }
}
