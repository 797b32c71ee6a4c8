//! The street that each road of a map belongs to.

use std::collections::HashMap;

/// How important a road is, the most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum RoadClass {
    Motorway,
    Primary,
    Secondary,
    Tertiary,
    Residential,
    Service,
    Path,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl RoadClass {
    pub(crate) const ALL: [Self; 7] =
        [Self::Motorway, Self::Primary, Self::Secondary, Self::Tertiary, Self::Residential, Self::Service, Self::Path];

    /// As in native files, and a value of OpenStreetMap's `highway` tag.
    pub(crate) fn name(self) -> &'static str {
        ["motorway", "primary", "secondary", "tertiary", "residential", "service", "path"][self as usize]
    }
}

/// What many roads share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Street {
    /// Empty if it has none. As written: pass it through `words::printable` before showing it.
    pub(crate) name: String,
    pub(crate) class: Option<RoadClass>,
}

/// A street's place in `Streets`. The default is the street with no name and no class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StreetId(u32);

/// A street for each edge, in four bytes. A map without streets pays nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Streets {
    /// `StreetId(n)` is at `n - 1`.
    distinct: Vec<Street>,
    ids: HashMap<Street, StreetId>,
    /// Edges past its end have the default street.
    of_edge: Vec<StreetId>,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Streets {
    pub(crate) fn is_empty(&self) -> bool {
        self.of_edge.iter().all(|&id| id == StreetId::default())
    }

    pub(crate) fn intern(&mut self, street: Street) -> StreetId {
        if street == Street::default() {
            return StreetId::default();
        }
        *self.ids.entry(street).or_insert_with_key(|street| {
            self.distinct.push(street.clone());
            StreetId(self.distinct.len() as u32)
        })
    }

    pub(crate) fn of(&self, edge: usize) -> &Street {
        static NONE: Street = Street { name: String::new(), class: None };
        self.id(edge).0.checked_sub(1).map_or(&NONE, |index| &self.distinct[index as usize])
    }

    fn id(&self, edge: usize) -> StreetId {
        self.of_edge.get(edge).copied().unwrap_or_default()
    }

    /// Returns the street that the edge had.
    pub(crate) fn set(&mut self, edge: usize, street: StreetId) -> StreetId {
        let old = self.id(edge);
        if street != old {
            self.of_edge.resize(self.of_edge.len().max(edge + 1), StreetId::default());
            self.of_edge[edge] = street;
        }
        old
    }

    pub(super) fn insert_edge(&mut self, edge: usize) {
        if edge < self.of_edge.len() {
            self.of_edge.insert(edge, StreetId::default());
        }
    }

    pub(super) fn remove_edge(&mut self, edge: usize) -> StreetId {
        if edge < self.of_edge.len() { self.of_edge.remove(edge) } else { StreetId::default() }
    }
}

impl PartialEq for Streets {
    fn eq(&self, other: &Self) -> bool {
        (0..self.of_edge.len().max(other.of_edge.len())).all(|edge| self.of(edge) == other.of(edge))
    }
}
