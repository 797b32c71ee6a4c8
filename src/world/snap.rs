//! Endpoints given as `LAT,LON`.

use super::{Graph, LatLon, Node};

/// The node that is nearest to a place on the globe.
pub(crate) struct Snap {
    pub(crate) node: Node,
    /// How far it is from that place.
    pub(crate) metres: f64,
}

impl Graph {
    /// None unless this is a map of the globe, and `text` is `LAT,LON` in degrees.
    pub(crate) fn snap(&self, text: &str) -> Option<Snap> {
        let (lat, lon) = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',')?;
        let wanted = LatLon::new(lat.trim().parse().ok()?, lon.trim().parse().ok()?)?;
        let (globe, points) = (self.projection()?, self.coordinates()?);
        let snap = |(node, &point)| Snap { node, metres: globe.unproject(point).metres_to(wanted) };
        (0..).zip(points).map(snap).min_by(|a, b| a.metres.total_cmp(&b.metres))
    }
}
