//! Worlds and replays, drawn into a terminal buffer or a picture.

mod ascii;
mod atlas;
mod camera;
mod canvas;
mod cells;
mod dots;
mod ground;
mod jumps;
mod lines;
mod look;
mod overview;
pub(crate) mod picture;
mod pixels;
pub(crate) mod plain;
mod relief;
mod roads;
mod role;
mod story;
mod text;
mod theme;
mod tiles;
mod view;
mod walls;

pub(crate) use ascii::to_ascii;
pub(crate) use atlas::Atlas;
pub(crate) use camera::{Camera, Lens};
use canvas::Spot;
pub(crate) use cells::arrow;
pub(crate) use ground::{Ground, Place, Zoom, place_of};
pub(crate) use look::{Colours, Look};
pub(crate) use relief::Relief;
pub(crate) use role::Role;
pub(crate) use story::{Building, Searching, Story};
pub(crate) use text::{shortened, wrapped};
pub(crate) use theme::{Theme, Tone};
pub(crate) use view::{Trace, View};
