//! OpenStreetMap's PBF. Fields have the numbers that osmformat.proto gives them.

use protozero::Message;
use protozero::field::Field;

use super::blob::{self, damaged};
use super::extract::Extract;
use super::relation::Members;
use crate::format::maps::highway::Tags;
use crate::format::{Notes, ParseError, text};

/// A file begins with the length of its first block's header, and that header with the block's type.
pub(super) fn is_pbf(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0, 0]) && bytes.get(4..).is_some_and(|header| header.starts_with(b"\x0a\x09OSMHeader"))
}

pub(super) fn read(bytes: &[u8], extract: &mut Extract, notes: &Notes) -> Result<(), ParseError> {
    for blob in blob::all(bytes)? {
        match blob.kind {
            "OSMHeader" => check_features(Message::new(&blob.unpacked()?))?,
            "OSMData" => Block::new(Message::new(&blob.unpacked()?))?.read(extract)?,
            kind => notes.add(format!("passed over a block of the type {}", text::quoted(kind))),
        }
    }
    Ok(())
}

/// The specification has a reader refuse a file that requires what it does not know.
fn check_features(header: Message) -> Result<(), ParseError> {
    for field in header.fields() {
        let Field { number: 4, value } = field? else { continue };
        match value.get_string()? {
            "OsmSchema-V0.6" | "DenseNodes" | "LocationsOnWays" => {}
            "HistoricalInformation" => {
                return Err(ParseError::new("it is a map's history; keep one moment with osmium time-filter"));
            }
            other => {
                let feature = text::quoted(other);
                let message = format!("it requires the unknown feature {feature}; rewrite it with osmium cat");
                return Err(ParseError::new(message));
            }
        }
    }
    Ok(())
}

/// A `PrimitiveBlock`.
struct Block<'a> {
    /// None for one that is not UTF-8, which matters only if it is used.
    strings: Vec<Option<&'a str>>,
    groups: Vec<Message<'a>>,
    /// In nanodegrees, like the offsets of latitude and longitude.
    granularity: i64,
    offsets: [i64; 2],
}

/// The numbers in each field of a node, a way, a relation or a run of dense nodes, which have little else.
#[derive(Default)]
struct Columns([Vec<i64>; 11]);

impl Columns {
    fn read(&mut self, message: Message) -> Result<(), ParseError> {
        self.0.iter_mut().for_each(Vec::clear);
        for field in message.fields() {
            // 4 and 5 say who made it, and when.
            let Field { number: number @ (1..=3 | 8..=10), value } = field? else { continue };
            for item in value.get_repeated_int64()? {
                self.0[number as usize].push(item?);
            }
        }
        Ok(())
    }

    /// Turns zigzag-coded differences into the numbers themselves.
    fn add_up(&mut self, fields: &[usize]) {
        for &field in fields {
            let mut sum = 0i64;
            for number in &mut self.0[field] {
                sum = sum.wrapping_add((*number as u64 >> 1) as i64 ^ -(*number & 1));
                *number = sum;
            }
        }
    }
}

impl<'a> Block<'a> {
    fn new(message: Message<'a>) -> Result<Self, ParseError> {
        let mut block = Self { strings: Vec::new(), groups: Vec::new(), granularity: 100, offsets: [0; 2] };
        for field in message.fields() {
            let Field { number, value } = field?;
            match number {
                1 => {
                    for string in value.get_message()?.fields() {
                        block.strings.push(string?.value.get_string().ok());
                    }
                }
                2 => block.groups.push(value.get_message()?),
                17 => block.granularity = value.get_int64()?,
                19 => block.offsets[0] = value.get_int64()?,
                20 => block.offsets[1] = value.get_int64()?,
                _ => {}
            }
        }
        Ok(block)
    }

    fn read(&self, extract: &mut Extract) -> Result<(), ParseError> {
        let mut columns = Columns::default();
        for field in self.groups.iter().flat_map(Message::fields) {
            let Field { number: number @ 1..=4, value } = field? else { continue };
            columns.read(value.get_message()?)?;
            match number {
                1 | 2 => self.nodes(&mut columns, extract)?,
                3 => self.way(&mut columns, extract)?,
                _ => self.relation(&mut columns, extract)?,
            }
        }
        Ok(())
    }

    /// A node has the fields of a run of one dense node, but for its tags.
    fn nodes(&self, columns: &mut Columns, extract: &mut Extract) -> Result<(), ParseError> {
        columns.add_up(&[1, 8, 9]);
        let [_, ids, keys, values, .., lats, lons, dense_tags] = &columns.0;
        if ids.len() != lats.len() || ids.len() != lons.len() {
            return Err(damaged("a node has no place"));
        }
        let mut dense_tags = &dense_tags[..];
        for ((&id, &lat), &lon) in ids.iter().zip(lats).zip(lons) {
            let [lat, lon] = self.degrees([lat, lon]);
            extract.node(id, lat, lon)?;
            let mut tags = if ids.len() == 1 { self.tags(keys, values)? } else { Tags::default() };
            // A 0 ends each node's keys and values.
            while let Some(&key) = dense_tags.split_off_first().filter(|&&key| key != 0) {
                tags.set(self.string(key)?, self.string(dense_tags.split_off_first().copied().unwrap_or(-1))?);
            }
            extract.node_tags(id, &tags);
        }
        Ok(())
    }

    fn way(&self, columns: &mut Columns, extract: &mut Extract) -> Result<(), ParseError> {
        columns.add_up(&[8, 9, 10]);
        let [_, id, keys, values, .., nodes, lats, lons] = &columns.0;
        for ((&id, &lat), &lon) in nodes.iter().zip(lats).zip(lons) {
            // osmium marks a place that it does not know with one off the globe.
            let [lat, lon] = self.degrees([lat, lon]);
            if lat.abs() <= 90.0 {
                extract.node(id, lat, lon)?;
            }
        }
        extract.way(*id.first().ok_or_else(|| damaged("a way has no id"))?, &self.tags(keys, values)?, nodes);
        Ok(())
    }

    fn relation(&self, columns: &mut Columns, extract: &mut Extract) -> Result<(), ParseError> {
        columns.add_up(&[9]);
        let ([_, _, keys, values, .., roles, ids, kinds], mut members) = (&columns.0, Members::default());
        for ((&role, &id), &kind) in roles.iter().zip(ids).zip(kinds) {
            members.add(["node", "way"].get(kind as usize).unwrap_or(&"relation"), self.string(role)?, id);
        }
        extract.relation(&self.tags(keys, values)?, members);
        Ok(())
    }

    fn degrees(&self, place: [i64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (self.offsets[axis] as f64 + self.granularity as f64 * place[axis] as f64) / 1e9)
    }

    fn string(&self, index: i64) -> Result<&'a str, ParseError> {
        self.strings.get(index as usize).copied().flatten().ok_or_else(|| damaged("a tag is not text"))
    }

    fn tags(&self, keys: &[i64], values: &[i64]) -> Result<Tags, ParseError> {
        let mut tags = Tags::default();
        for (index, &key) in keys.iter().enumerate() {
            tags.set(self.string(key)?, self.string(values.get(index).copied().unwrap_or(-1))?);
        }
        Ok(tags)
    }
}
