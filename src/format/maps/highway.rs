//! What OpenStreetMap's tags say about a road, a barrier or a turn.

use crate::format::Travel;
use crate::format::edges::direction::RoadDirection;
use crate::world::{RestrictionKind, RoadClass, Street};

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

/// The values of `barrier` that stop everyone, unless other tags say otherwise.
const WALLS: [&str; 7] = ["wall", "city_wall", "retaining_wall", "fence", "hedge", "ditch", "guard_rail"];

/// Those that a car can drive through, besides gates. Any other, such as a bollard or a block, stops it.
const OPEN_TO_CARS: [&str; 11] = [
    "arch",
    "border_control",
    "cattle_grid",
    "checkpoint",
    "door",
    "entrance",
    "height_restrictor",
    "kerb",
    "sally_port",
    "spikes",
    "toll_booth",
];

/// The values of `highway` that are not for walkers.
const NOT_ON_FOOT: [&str; 5] = ["motorway", "motorway_link", "busway", "bus_guideway", "raceway"];

/// The keys that say who may pass, for a car and for a walker, the most specific first.
const CAR_KEYS: [&str; 4] = ["motorcar", "motor_vehicle", "vehicle", "access"];
const FOOT_KEYS: [&str; 2] = ["foot", "access"];

const OTHER_KEYS: [&str; 13] = [
    "highway",
    "ferry",
    "name",
    "oneway",
    "ref",
    "junction",
    "route",
    "motorroad",
    "barrier",
    "locked",
    "type",
    "restriction",
    "except",
];

/// Why a way is not a road of the map.
#[derive(Clone, Copy)]
pub(super) enum Exclusion {
    NotHighway,
    OtherTravel,
    Closed,
    UnknownDirection,
}

/// How a way may be travelled.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub(super) direction: RoadDirection,
    /// Whether it is only for those who are going to or from a place on it.
    pub(super) is_local: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    Closed,
    Local,
    Open,
}

impl Access {
    /// Of a list such as `agricultural;destination`, the most open. None for a value such as `unknown`.
    fn of(values: &str) -> Option<Self> {
        let one = |value: &str| match value.trim().to_ascii_lowercase().as_str() {
            "yes" | "designated" | "official" | "permissive" | "public" | "discouraged" => Some(Self::Open),
            "destination" | "customers" => Some(Self::Local),
            "no" | "private" | "permit" | "delivery" | "agricultural" | "forestry" | "emergency" | "military"
            | "psv" | "bus" | "residents" | "restricted" | "use_sidepath" => Some(Self::Closed),
            _ => None,
        };
        values.split(';').filter_map(one).max()
    }
}

fn access_keys(travel: Travel) -> &'static [&'static str] {
    if travel == Travel::Car { &CAR_KEYS } else { &FOOT_KEYS }
}

/// The same without `access`: the names of the traveller's own modes of transport.
fn modes(travel: Travel) -> &'static [&'static str] {
    let keys = access_keys(travel);
    &keys[..keys.len() - 1]
}

/// The tags of a node, a way or a relation that bear on travel.
#[derive(Default)]
pub(super) struct Tags(Vec<Tag>);

/// `oneway:foot=yes` has the key `oneway` and the qualifier `foot`.
struct Tag {
    key: &'static str,
    qualifier: &'static str,
    value: String,
}

impl Tags {
    /// Says whether it is a tag that bears on travel.
    pub(super) fn set(&mut self, key: &str, value: &str) -> bool {
        let among = |lists: [&[&'static str]; 3], word| lists.into_iter().flatten().copied().find(|&each| each == word);
        let (key, qualifier) = key.split_once(':').unwrap_or((key, ""));
        let Some(key) = among([&OTHER_KEYS, &CAR_KEYS, &FOOT_KEYS], key) else { return false };
        let Some(qualifier) = among([&["", "forward", "backward", "conditional"], &CAR_KEYS, &FOOT_KEYS], qualifier)
        else {
            return false;
        };
        self.0.retain(|tag| (tag.key, tag.qualifier) != (key, qualifier));
        // OpenStreetMap's own limit. In PBF, every way could otherwise share one very long string.
        self.0.push(Tag { key, qualifier, value: value.chars().take(255).collect() });
        true
    }

    /// Empty if it is absent.
    fn get(&self, key: &str) -> &str {
        self.qualified(key, "").unwrap_or_default()
    }

    fn qualified(&self, key: &str, qualifier: &str) -> Option<&str> {
        let tag = self.0.iter().find(|tag| (tag.key, tag.qualifier) == (key, qualifier));
        tag.map(|tag| tag.value.as_str()).filter(|value| !value.is_empty())
    }

    /// The value of a key for the traveller's most specific mode of transport, as in `oneway:motorcar`.
    fn for_mode(&self, key: &str, travel: Travel) -> Option<&str> {
        modes(travel).iter().find_map(|mode| self.qualified(key, mode))
    }

    /// What the first of these keys says, in one direction if that is `forward` or `backward`.
    fn access(&self, keys: &[&str], direction: &str) -> Option<Access> {
        keys.iter().find_map(|key| [direction, ""].into_iter().find_map(|each| Access::of(self.qualified(key, each)?)))
    }

    pub(super) fn has_highway(&self) -> bool {
        !self.get("highway").is_empty()
    }

    fn is_ferry(&self) -> bool {
        self.get("route") == "ferry"
    }

    /// It is called by its name, or else its number, such as `A 7`.
    pub(super) fn street(&self) -> Street {
        let ferry = if self.is_ferry() { "Ferry" } else { "" };
        let name = [self.get("name"), self.get("ref"), ferry].into_iter().find(|name| !name.is_empty());
        let class = self.qualified("highway", "").map(class).or(self.is_ferry().then_some(RoadClass::Service));
        Street { name: name.unwrap_or_default().to_owned(), class }
    }

    pub(super) fn passage(&self, travel: Travel) -> Result<Passage, Exclusion> {
        let highway = self.get("highway");
        if highway.is_empty() && !self.is_ferry() {
            return Err(Exclusion::NotHighway);
        } else if ABSENT.contains(&highway) {
            return Err(Exclusion::Closed);
        }
        let is_usual = match travel {
            // `ferry` gives the class of the road that a ferry continues.
            Travel::Car => [highway, self.get("ferry")].into_iter().any(|kind| class(kind) != RoadClass::Path),
            Travel::Foot => !NOT_ON_FOOT.contains(&highway) && self.get("motorroad") != "yes",
        };
        // `access=yes` does not let a car onto a footway.
        let keys = if is_usual || self.is_ferry() { access_keys(travel) } else { modes(travel) };
        let usual = if is_usual { Access::Open } else { Access::Closed };
        let [forward, backward] = ["forward", "backward"].map(|way| self.access(keys, way).unwrap_or(usual));
        if forward.max(backward) == Access::Closed {
            return Err(if is_usual { Exclusion::Closed } else { Exclusion::OtherTravel });
        }
        let oneway = self.direction(travel).ok_or(Exclusion::UnknownDirection)?;
        let forward = if oneway == RoadDirection::Backward { Access::Closed } else { forward };
        let backward = if oneway == RoadDirection::Forward { Access::Closed } else { backward };
        let direction = match (forward, backward) {
            (Access::Closed, Access::Closed) => return Err(Exclusion::Closed),
            (_, Access::Closed) => RoadDirection::Forward,
            (Access::Closed, _) => RoadDirection::Backward,
            _ => RoadDirection::Both,
        };
        Ok(Passage { direction, is_local: forward.max(backward) == Access::Local })
    }

    /// None for a `oneway` such as `reversible`, which gives no fixed direction.
    pub(super) fn direction(&self, travel: Travel) -> Option<RoadDirection> {
        let is_car = travel == Travel::Car;
        let is_implied = self.get("highway") == "motorway" || matches!(self.get("junction"), "roundabout" | "circular");
        let oneway = self.for_mode("oneway", travel).unwrap_or(if is_car { self.get("oneway") } else { "no" });
        match oneway.to_ascii_lowercase().as_str() {
            "" if is_implied => Some(RoadDirection::Forward),
            "yes" | "true" | "1" => Some(RoadDirection::Forward),
            "-1" | "reverse" => Some(RoadDirection::Backward),
            "" | "no" | "false" | "0" | "alternating" => Some(RoadDirection::Both),
            _ => None,
        }
    }

    /// Whether a node is a barrier that the traveller cannot pass.
    pub(super) fn stops(&self, travel: Travel) -> bool {
        let barrier = self.get("barrier");
        if matches!(barrier, "" | "no") {
            return false;
        }
        let is_wide_gate = barrier.ends_with("gate") && !matches!(barrier, "kissing_gate" | "wicket_gate");
        let is_shut = match travel {
            Travel::Car => !is_wide_gate && !OPEN_TO_CARS.contains(&barrier),
            Travel::Foot => WALLS.contains(&barrier),
        };
        let locked = (self.get("locked") == "yes").then_some(Access::Closed);
        let access = self.access(modes(travel), "").or(locked).or(self.access(&["access"], ""));
        access.map_or(is_shut, |access| access == Access::Closed)
    }

    /// The kind of a relation that restricts a car's turns, and whether it is about a U-turn.
    pub(super) fn turn_restriction(&self) -> Option<(RestrictionKind, bool)> {
        let is_for_cars = |mode: &str| modes(Travel::Car).contains(&mode.trim());
        let scope = self.get("type").strip_prefix("restriction")?;
        if !(scope.is_empty() || scope.strip_prefix(':').is_some_and(is_for_cars))
            || self.get("except").split(';').any(is_for_cars)
        {
            return None;
        }
        let value = self.for_mode("restriction", Travel::Car).unwrap_or(self.get("restriction"));
        match value.split_once('_')? {
            // It forbids the turn only while the light is red.
            (_, turn) if turn.ends_with("on_red") => None,
            ("no", turn) => Some((RestrictionKind::No, turn == "u_turn")),
            ("only", turn) => Some((RestrictionKind::Only, turn == "u_turn")),
            _ => None,
        }
    }

    /// Whether it has a rule for the traveller that holds only at some times, or in some weather.
    pub(super) fn is_conditional(&self, travel: Travel) -> bool {
        let for_cars: &[&str] = if travel == Travel::Car { &["oneway", "restriction"] } else { &[] };
        access_keys(travel).iter().chain(for_cars).any(|key| self.qualified(key, "conditional").is_some())
    }
}
