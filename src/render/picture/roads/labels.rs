//! Finding room for text among the roads of a diagram.

use std::f32::consts::TAU;

use crate::render::picture::drawing::{Label, Vec2, vec2};
use crate::render::picture::font;

/// How far text keeps from a road, and from other text.
const CLEARANCE: f32 = 6.0;

pub(super) struct LabelPlacer {
    page: Vec2,
    roads: Vec<(Vec2, Vec2)>,
    /// The centre and half the size of each node and each label so far.
    boxes: Vec<(Vec2, Vec2)>,
}

impl LabelPlacer {
    /// Each node has a centre and a radius.
    pub(super) fn new(page: Vec2, roads: Vec<(Vec2, Vec2)>, nodes: impl Iterator<Item = (Vec2, f32)>) -> Self {
        Self { page, roads, boxes: nodes.map(|(centre, radius)| (centre, vec2(radius, radius) * 0.8)).collect() }
    }

    /// Moves a label from the centre of its node to the clearest side of it, with room of this size below it.
    /// A name is never left out.
    pub(super) fn by_node(&mut self, label: Label, radius: f32, below: Vec2) -> Label {
        let half = vec2(half_size(&label).x.max(below.x / 2.0), half_size(&label).y + below.y / 2.0);
        let sides = (0..24).map(|step| step as f32 * TAU / 24.0).map(|angle| vec2(angle.sin(), -angle.cos()));
        let lean = |part: f32| (part * 1.6).clamp(-1.0, 1.0);
        let near_then_far =
            [0.0, 0.6].into_iter().flat_map(|gap| sides.clone().map(move |side| (side, gap * label.size)));
        let spots = near_then_far.map(|(side, gap)| {
            label.centre + side * (radius + gap) + vec2(lean(side.x) * half.x, lean(side.y) * half.y)
        });
        // A wider box tells a spot that is barely clear from one that is plainly this node's.
        let crowding = |&spot: &Vec2| (self.clashes(spot, half), self.clashes(spot, half + vec2(14.0, 14.0)));
        let near = spots.clone().take(24).min_by_key(crowding).filter(|near| crowding(near).0 == 0);
        let centre = near.or_else(|| spots.min_by_key(crowding)).unwrap_or(label.centre);
        self.boxes.push((centre, half));
        Label { centre: centre - vec2(0.0, below.y / 2.0), ..label }
    }

    /// Moves a label beside its road, if there is a spot where no other road is as near. Otherwise it goes on the road
    /// itself, and the answer says so.
    pub(super) fn by_road(&mut self, label: Label, (from, to): (Vec2, Vec2)) -> (Label, bool) {
        let (half, across) = (half_size(&label), (to - from).unit().turned());
        let reach = (across.x * half.x).abs() + (across.y * half.y).abs() + 2.0;
        let shares = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];
        let mut spots =
            shares.into_iter().flat_map(|share| [reach, -reach].map(|side| from + (to - from) * share + across * side));
        let roads_near =
            |spot: Vec2| self.roads.iter().filter(|&&road| crosses(road, spot, half + vec2(8.0, 8.0))).count();
        let beside = spots.find(|&spot| self.clashes(spot, half) == 0 && roads_near(spot) <= 1);
        let along = shares.into_iter().map(|share| from + (to - from) * share);
        let centre = beside.or_else(|| along.min_by_key(|&spot| self.clashes(spot, half))).unwrap_or(from);
        self.boxes.push((centre, half));
        (Label { centre, ..label }, beside.is_none())
    }

    /// What a box would cover. A road under text can still be followed, so it counts for least.
    fn clashes(&self, centre: Vec2, half: Vec2) -> usize {
        let overlaps = |&&(other, size): &&(Vec2, Vec2)| {
            (centre.x - other.x).abs() < half.x + size.x && (centre.y - other.y).abs() < half.y + size.y
        };
        let (low, high) = (centre - half, centre + half);
        let is_off_page = low.x < 0.0 || low.y < 0.0 || high.x > self.page.x || high.y > self.page.y;
        let roads = self.roads.iter().filter(|&&road| crosses(road, centre, half)).count();
        roads + 8 * (self.boxes.iter().filter(overlaps).count() + usize::from(is_off_page))
    }
}

fn half_size(label: &Label) -> Vec2 {
    vec2(font::width(&label.text, label.size) / 2.0 + CLEARANCE, label.size * 0.4 + CLEARANCE)
}

/// Whether a line meets a box: neither the box's axes nor the line's normal keeps them apart.
fn crosses((from, to): (Vec2, Vec2), centre: Vec2, half: Vec2) -> bool {
    let (middle, reach) = ((from + to) * 0.5 - centre, (to - from) * 0.5);
    let normal = reach.turned();
    middle.x.abs() <= half.x + reach.x.abs()
        && middle.y.abs() <= half.y + reach.y.abs()
        && middle.dot(normal).abs() <= half.x * normal.x.abs() + half.y * normal.y.abs()
}
