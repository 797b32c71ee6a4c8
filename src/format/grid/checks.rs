//! Refusing a grid whose layout is wrong, and noting what stands around it.

use super::{Layout, TextGrid, arrays, blank_line};
use crate::collections::IndirectSort;
use crate::format::markers::Markers;
use crate::format::{Content, ParseError, ReadErrorKind};
use crate::words;
use crate::world::Size;

impl<'a> TextGrid<'a> {
    /// Refuses a program with several arrays that could each be the maze.
    pub(in crate::format) fn check_alone(&self, content: &Content) -> Result<(), ParseError> {
        let Layout::Arrays(arrays) = &self.layout else { return Ok(()) };
        let mut arrays = arrays.clone();
        arrays.sort_indirect_by_key(|(_, source)| source.as_ptr());
        let [_, (_, second), ..] = arrays[..] else { return Ok(()) };
        let error = ParseError::at(second, "a second array begins here, and either could be the maze");
        Err(arrays.iter().fold(error.of_kind(ReadErrorKind::Ambiguous), |error, (name, source)| {
            error.offer(format!("the array {name}").trim_end(), [content.only(source)])
        }))
    }

    /// Refuses a grid whose layout is wrong, and notes the lines around it.
    pub(in crate::format) fn check(&self, content: &Content) -> Result<(), ParseError> {
        self.check_alone(content)?;
        let notes = &content.notes;
        if let Layout::Arrays(_) = self.layout {
            notes.pass_over_program(content.text, self.used, "array");
            arrays::between_rows(self.used, &self.rows).for_each(|text| notes.pass_over(text));
        } else {
            notes.pass_over_around(content.text, self.used);
        }
        if let Layout::Labelled = self.layout {
            notes.add_at(self.used, "ignored the labels of the columns and of the rows");
        }
        self.header.note_surplus(notes);
        self.error.clone().map_or(Ok(()), Err)
    }

    /// Reads a grid whose rows must all be as long as each other. `value` is given each field and its cell.
    pub(in crate::format) fn numbers<T>(
        &self,
        content: &Content,
        mut value: impl FnMut(&'a str, u32, &mut Markers) -> Result<T, ParseError>,
    ) -> Result<(Size, Vec<T>, Markers), ParseError> {
        self.check(content)?;
        let width = self.rows().next().map_or(0, |row| self.fields(row).count());
        let height = self.rows().count();
        let size = Size::counted(width as u64, height as u64)?;
        let (mut values, mut markers) = (Vec::new(), Markers::default());
        for row in self.rows() {
            let (before, mut fields) = (values.len(), self.fields(row));
            for field in fields.by_ref().take(width) {
                values.push(value(field, values.len() as u32, &mut markers)?);
            }
            match values.len() - before + fields.count() {
                0 => return Err(blank_line(row)),
                found if found != width => {
                    let found = words::counted(found as u64, "cell");
                    let message = format!("this row has {found} and the first has {width}");
                    return Err(ParseError::at(row, message));
                }
                _ => {}
            }
        }
        self.header.check(size, &mut markers)?;
        Ok((size, values, markers))
    }
}
