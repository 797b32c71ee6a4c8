//! Worlds and replays, drawn into a terminal buffer or a picture.

mod ascii;
mod camera;
mod canvas;
mod cells;
mod density;
mod dots;
mod extent;
mod jumps;
mod lines;
mod look;
mod overlay;
mod overview;
pub(crate) mod picture;
mod pixels;
pub(crate) mod plain;
mod roads;
mod role;
mod spatial_index;
mod text;
mod theme;
mod tiles;
mod view;
mod walls;

pub(crate) use ascii::to_ascii;
pub(crate) use camera::{Camera, Viewport};
use canvas::Spot;
pub(crate) use cells::arrow;
pub(crate) use density::Density;
pub(crate) use extent::{Extent, Place, Zoom, place_of};
pub(crate) use look::{Colours, Look};
pub(crate) use overlay::{BuildOverlay, Overlay, SearchOverlay};
pub(crate) use role::Role;
pub(crate) use spatial_index::SpatialIndex;
pub(crate) use text::{shortened, wrapped};
pub(crate) use theme::{Theme, Tone};
pub(crate) use view::{RouteLine, View};
