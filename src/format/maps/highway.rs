//! What OpenStreetMap's tags say about a road.

use crate::format::Travel;
use crate::format::edges::direction::RoadDirection;
use crate::world::RoadClass;

/// What the licence of the data asks to be shown with it.
pub(super) const CREDIT: &str = "© OpenStreetMap contributors";

/// The class of a value of the `highway` tag. Whatever is not for cars is a path.
pub(super) fn class(highway: &str) -> RoadClass {
    match highway.strip_suffix("_link").unwrap_or(highway) {
        "motorway" | "trunk" => RoadClass::Motorway,
        "primary" => RoadClass::Primary,
        "secondary" => RoadClass::Secondary,
        "tertiary" => RoadClass::Tertiary,
        "residential" | "unclassified" | "living_street" => RoadClass::Residential,
        "service" => RoadClass::Service,
        _ => RoadClass::Path,
    }
}

/// The values of `highway` for a road that is not there yet, or no longer.
const ABSENT: [&str; 8] = ["proposed", "planned", "construction", "abandoned", "razed", "demolished", "removed", "no"];

/// Why a way is not a road of the map.
#[derive(Clone, Copy)]
pub(super) enum Exclusion {
    NotHighway,
    OtherTravel,
    Closed,
    UnknownDirection,
}

/// The tags of a way that decide whether and how it is travelled. One that is absent is empty.
#[derive(Default)]
pub(super) struct Tags {
    pub(super) highway: String,
    oneway: String,
    junction: String,
    access: String,
    name: String,
    reference: String,
}

impl Tags {
    pub(super) fn set(&mut self, key: &str, value: &str) {
        let tag = match key {
            "highway" => &mut self.highway,
            "oneway" => &mut self.oneway,
            "junction" => &mut self.junction,
            "access" => &mut self.access,
            "name" => &mut self.name,
            "ref" => &mut self.reference,
            _ => return,
        };
        // OpenStreetMap's own limit. In PBF, every way could otherwise share one very long string.
        *tag = value.chars().take(255).collect();
    }

    /// Its name, or else its number, such as `A 7`.
    pub(super) fn into_name(self) -> String {
        if self.name.is_empty() { self.reference } else { self.name }
    }

    pub(super) fn direction(&self, travel: Travel) -> Result<RoadDirection, Exclusion> {
        match travel {
            _ if self.highway.is_empty() => Err(Exclusion::NotHighway),
            _ if ABSENT.contains(&self.highway.as_str()) => Err(Exclusion::Closed),
            Travel::Car if class(&self.highway) == RoadClass::Path => Err(Exclusion::OtherTravel),
            Travel::Foot if self.highway.starts_with("motorway") => Err(Exclusion::OtherTravel),
            _ if matches!(self.access.as_str(), "no" | "private") => Err(Exclusion::Closed),
            Travel::Foot => Ok(RoadDirection::Both),
            Travel::Car => self.traffic().ok_or(Exclusion::UnknownDirection),
        }
    }

    /// The way that cars go. None for a `oneway` such as `reversible`, which gives no fixed direction.
    pub(super) fn traffic(&self) -> Option<RoadDirection> {
        let is_implied = self.highway == "motorway" || matches!(self.junction.as_str(), "roundabout" | "circular");
        match self.oneway.to_ascii_lowercase().as_str() {
            "" if is_implied => Some(RoadDirection::Forward),
            "yes" | "true" | "1" => Some(RoadDirection::Forward),
            "-1" | "reverse" => Some(RoadDirection::Backward),
            "" | "no" | "false" | "0" | "alternating" => Some(RoadDirection::Both),
            _ => None,
        }
    }
}
