//! What is inside a maze's outer wall, whatever its shape, and where the openings in that wall are.

use crate::collections::IndirectSort;
use crate::format::image::blobs::{Adjacency, Blob, Blobs};
use crate::format::image::raster::{Pixel, PixelBox, Raster, beside, centroid, distance};

/// The radius of the disc that is rolled round the outside, in half widths of a corridor. It is too large to enter
/// an opening of two cells.
const DISC: f32 = 3.0;
/// With more openings than this, or a larger share of the outline open, there is no outer wall.
const MOST_OPENINGS: usize = 8;
const MOST_OPEN_SHARE: f32 = 0.25;
/// Nor is there one if it encloses less floor than this share of its box: that is a crevice in some other drawing.
const LEAST_FLOOR_SHARE: f32 = 0.03;

pub(super) struct Enclosure {
    pub(super) half_width: f32,
    /// How far each pixel is from a wall.
    pub(super) clearance: Raster<f32>,
    pub(super) inside: Raster<bool>,
}

impl Enclosure {
    /// The room that the disc needs round the walls.
    pub(super) fn margin(half_width: f32) -> i32 {
        (DISC * half_width) as i32 + 3
    }

    pub(super) fn new(walls: &Raster<bool>, half_width: f32) -> Self {
        let (bounds, clearance, radius) = (walls.bounds, walls.distances(), DISC * half_width);
        let from_centres = Raster::flood(bounds, bounds.low, &|pixel| clearance[pixel] > radius).distances();
        // A little extra reach leaves no slivers of floor along the outside of a slanting wall.
        let reach = radius + (half_width / 3.0).min(1.5);
        let outside = Raster::flood(bounds, bounds.low, &|pixel| from_centres[pixel] <= reach && !walls[pixel]);
        Self { half_width, clearance, inside: outside.map(|is_outside| !is_outside) }
    }

    pub(super) fn contains(&self, pixel: Pixel) -> bool {
        self.inside.get(pixel)
    }

    /// The share of the maze that is wall.
    pub(super) fn wall_share(&self) -> f32 {
        let walls = self.clearance.values.iter().filter(|&&clearance| clearance == 0.0).count();
        walls as f32 / self.inside.count() as f32
    }

    /// The floor that is more than `padding` from a wall. Padding closes cracks.
    pub(super) fn floor(&self, padding: f32) -> FloorPlan {
        let bounds = self.inside.bounds;
        let regions = Raster::from_fn(bounds, |pixel| self.inside[pixel] && self.clearance[pixel] > padding);
        let regions = regions.blobs(Adjacency::Four);
        let is_on_outline = |&pixel: &Pixel| beside(pixel).into_iter().any(|next| !self.contains(next));
        let outline = bounds.pixels().filter(|&pixel| self.inside[pixel]).filter(is_on_outline).count();
        let mouths = |region: &Blob| region.edge.iter().copied().filter(is_on_outline).collect::<Vec<_>>();
        let main = regions.list.iter().max_by_key(|region| region.area);
        // A hollow in the outline is a small region that opens to the outside, and leads nowhere.
        let is_hollow = |region: &Blob| (region.area as f32) < 12.0 * self.half_width.powi(2);
        let others = regions.list.iter().filter(|region| Some(region.label) != main.map(|main| main.label));
        let mut open = main.map_or_else(Vec::new, mouths);
        let mut openings = self.openings(&open, padding);
        if openings.len() < 2 {
            open.extend(others.clone().filter(|region| !is_hollow(region)).flat_map(mouths));
            openings = self.openings(&open, padding);
        }
        let main_area = main.map_or(0, |main| main.area);
        let cut_off: u32 = others.filter(|region| !is_hollow(region)).map(|region| region.area).sum();
        let main = main.map_or(0, |main| main.label);
        let is_floor = |region: &Blob| region.label == main || !is_hollow(region) || mouths(region).is_empty();
        FloorPlan {
            floor: regions.mask(bounds, is_floor),
            has_outer_wall: main_area as f32 >= LEAST_FLOOR_SHARE * self.inside.values.len() as f32
                && openings.len() <= MOST_OPENINGS
                && open.len() as f32 <= MOST_OPEN_SHARE * outline as f32,
            is_mostly_cut_off: cut_off > main_area,
            openings,
            padding,
            regions,
            main,
        }
    }

    /// The middle of each opening, in reading order. An arrow or a printed route may part one opening in two.
    fn openings(&self, mouths: &[Pixel], padding: f32) -> Vec<Pixel> {
        let Some(bounds) = mouths.iter().map(|&pixel| PixelBox::at(pixel)).reduce(PixelBox::union) else {
            return Vec::new();
        };
        let mut mask = Raster::<bool>::blank(bounds);
        mouths.iter().for_each(|&pixel| mask[pixel] = true);
        let mut parts = mask.blobs(Adjacency::Eight).list;
        parts.retain(|part| part.area as f32 + 2.0 * padding >= 0.5 * self.half_width);
        parts.sort_indirect_by_key(|part| u32::MAX - part.area);
        let mut openings = Vec::<Pixel>::new();
        for part in parts {
            let centre = centroid(part.edge.iter().copied());
            let middle = part.edge.iter().copied().min_by_key(|&pixel| (distance(pixel, centre) * 16.0) as u32);
            let is_new =
                |&middle: &Pixel| openings.iter().all(|&known| distance(known, middle) > 1.9 * self.half_width);
            openings.extend(middle.filter(is_new));
        }
        openings.sort_unstable();
        openings
    }

    /// The roomiest place of the main floor near the middle of the shape, and whether it is plainly the goal: wider
    /// than a junction, or the centre of a round maze.
    pub(super) fn middle(&self, plan: &FloorPlan) -> Option<(Pixel, bool)> {
        let bounds = self.inside.bounds;
        let centre = centroid(bounds.pixels().filter(|&pixel| self.inside[pixel]));
        let merit = |pixel: Pixel| self.clearance[pixel] - 0.25 * distance(pixel, centre);
        let floor = bounds.pixels().filter(|&pixel| plan.floor[pixel] && plan.regions.labels[pixel] == plan.main);
        let (_, middle) = floor.map(|pixel| (merit(pixel), pixel)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let room = self.clearance[middle];
        let is_round = || {
            let inside = || bounds.pixels().filter(|&pixel| self.inside[pixel]);
            let radius = inside().map(|pixel| distance(pixel, centre)).fold(0.0, f32::max);
            inside().count() as f32 >= 0.75 * std::f32::consts::PI * radius * radius
        };
        let is_room = room >= 1.55 * self.half_width && distance(middle, centre) <= 2.0 * room;
        Some((middle, is_room || distance(middle, centre) <= room && is_round()))
    }
}

pub(super) struct FloorPlan {
    pub(super) floor: Raster<bool>,
    pub(super) padding: f32,
    pub(super) openings: Vec<Pixel>,
    pub(super) has_outer_wall: bool,
    /// Whether most of the floor cannot be reached from its largest region.
    pub(super) is_mostly_cut_off: bool,
    regions: Blobs,
    /// The label of the largest region.
    main: u32,
}
