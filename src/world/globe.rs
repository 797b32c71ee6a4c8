//! Places on the Earth, and the flat map that they are drawn and searched on.

use super::Point;

/// The Earth's mean radius, in metres.
const RADIUS: f64 = 6_371_008.8;
const METRES_A_DEGREE: f64 = RADIUS * std::f64::consts::PI / 180.0;

/// A latitude and a longitude, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LatLon {
    pub(crate) lat: f64,
    pub(crate) lon: f64,
}

impl LatLon {
    /// None if there is no such place. Longitudes may run to 360, as on maps of the Pacific.
    pub(crate) fn new(lat: f64, lon: f64) -> Option<Self> {
        (lat.abs() <= 90.0 && lon.abs() <= 360.0).then(|| Self::rounded(lat, lon))
    }

    /// Points with longitude as x and latitude as y; none unless all are on the globe.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn of_all(points: &[Point]) -> Option<Vec<Self>> {
        points.iter().map(|point| Self::new(point.y, point.x)).collect()
    }

    /// Nine decimals are a tenth of a millimetre, and survive being projected and brought back.
    fn rounded(lat: f64, lon: f64) -> Self {
        let round = |degrees: f64| (degrees * 1e9).round() / 1e9 + 0.0;
        Self { lat: round(lat), lon: round(wrapped(lon)) }
    }

    /// The great-circle distance by the haversine formula, rounded up to a millimetre so that all machines agree.
    pub(crate) fn metres_to(self, other: Self) -> f64 {
        let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
        let narrowing = self.lat.to_radians().cos() * other.lat.to_radians().cos();
        let half_chord = (haversine(other.lat - self.lat) + narrowing * haversine(other.lon - self.lon)).sqrt();
        (2.0 * RADIUS * half_chord.min(1.0).asin() * 1e3).ceil() / 1e3
    }
}

/// The same longitude, from -180 to 180.
fn wrapped(lon: f64) -> f64 {
    if lon.abs() <= 180.0 { lon } else { (lon + 180.0).rem_euclid(360.0) - 180.0 }
}

/// An equirectangular projection: x and y are metres east and north of a centre, and true to scale near it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Projection {
    centre: LatLon,
    metres_a_degree_east: f64,
}

impl Projection {
    pub(crate) fn about(centre: LatLon) -> Self {
        // At a pole all longitudes would fall on one line, and could not be told apart again.
        let narrowing = centre.lat.to_radians().cos().max(0.01);
        Self { centre, metres_a_degree_east: METRES_A_DEGREE * narrowing }
    }

    /// Centred on these places, even if they lie on both sides of the 180th meridian.
    pub(crate) fn fitting(places: &[LatLon]) -> Self {
        let range = |degrees: fn(&LatLon) -> f64| {
            places.iter().map(degrees).fold((f64::MAX, f64::MIN), |(low, high), each| (low.min(each), high.max(each)))
        };
        let (south, north) = range(|place| place.lat);
        let (atlantic, pacific) = (range(|place| place.lon), range(|place| place.lon.rem_euclid(360.0)));
        let (west, east) = if pacific.1 - pacific.0 < (atlantic.1 - atlantic.0) / 2.0 { pacific } else { atlantic };
        Self::about(LatLon::rounded(south.midpoint(north), west.midpoint(east)))
    }

    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn centre(&self) -> LatLon {
        self.centre
    }

    pub(crate) fn project(&self, place: LatLon) -> Point {
        let x = wrapped(place.lon - self.centre.lon) * self.metres_a_degree_east;
        Point { x, y: (place.lat - self.centre.lat) * METRES_A_DEGREE }
    }

    pub(crate) fn unproject(&self, point: Point) -> LatLon {
        let lat = (self.centre.lat + point.y / METRES_A_DEGREE).clamp(-90.0, 90.0);
        LatLon::rounded(lat, self.centre.lon + point.x / self.metres_a_degree_east)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn at(lat: f64, lon: f64) -> LatLon {
        LatLon::new(lat, lon).unwrap()
    }

    #[test]
    fn a_quarter_of_a_great_circle_is_as_long_either_way_round() {
        for other in [at(90.0, 0.0), at(0.0, -90.0), at(45.0, 90.0)] {
            assert_eq!(at(0.0, 0.0).metres_to(other).round(), 10_007_557.0);
        }
    }

    #[test]
    fn a_square_is_drawn_square_at_sixty_north_and_across_the_date_line() {
        for (west, east) in [(10.0, 10.02), (179.99, -179.99)] {
            let corners = [at(59.995, west), at(60.005, east)];
            let [a, b] = corners.map(|corner| Projection::fitting(&corners).project(corner));
            assert_eq!([(b.x - a.x).round(), (b.y - a.y).round()], [1112.0, 1112.0]);
        }
    }

    proptest! {
        #[test]
        fn a_place_comes_back_exactly(lats in [-90.0..90.0, -90.0..90.0], lons in [-179.9..179.9, -179.9..179.9]) {
            let (projection, place) = (Projection::about(at(lats[0], lons[0])), at(lats[1], lons[1]));
            prop_assert_eq!(projection.unproject(projection.project(place)), place);
        }
    }
}
