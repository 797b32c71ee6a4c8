//! Reading the `key.csv` of a folder that `sheet` wrote.

use std::path::{Path, PathBuf};

use color_eyre::Result;
use color_eyre::eyre::eyre;

use crate::cli::options::called;
use crate::format::Format;
use crate::progress::Progress;
use crate::{disk, mark};

const KEY: &str = "key.csv";

pub(in crate::cli) struct KeyRow {
    pub(in crate::cli) number: u64,
    pub(in crate::cli) file: PathBuf,
    pub(in crate::cli) format: Option<&'static str>,
    /// From a column that the teacher has added; empty if there is none.
    pub(in crate::cli) student: String,
}

/// None if the path is neither a folder with a key nor the key itself.
pub(in crate::cli) fn read(path: &Path) -> Result<Option<Vec<KeyRow>>> {
    let key = if path.ends_with(KEY) { path.to_owned() } else { path.join(KEY) };
    if !key.is_file() {
        return Ok(None);
    }
    let text = mark::decode(&disk::load_source(&key, &Progress::default())?.bytes);
    // A spreadsheet may have saved it with semicolons.
    let delimiter = if text.lines().next().is_some_and(|heading| heading.contains(';')) { b';' } else { b',' };
    let mut table =
        csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).trim(csv::Trim::All).from_reader(text.as_bytes());
    let heading = table.headers()?.clone();
    let column = |name: &str| heading.iter().position(|own| own.eq_ignore_ascii_case(name));
    let (Some(number), Some(file)) = (column("maze"), column("file")) else { return Ok(None) };
    let row = |(record, line): (csv::Result<csv::StringRecord>, usize)| {
        let record = record?;
        let field = |index: Option<usize>| index.and_then(|index| record.get(index)).unwrap_or_default();
        Ok(KeyRow {
            number: field(Some(number))
                .parse()
                .map_err(|_| eyre!("{}: line {line}: it has no maze's number", called(&key)))?,
            file: key.with_file_name(field(Some(file))),
            format: Format::named(field(column("format"))).map(|format| format.name),
            student: field(column("student")).to_owned(),
        })
    };
    let is_blank =
        |record: &csv::Result<csv::StringRecord>| record.as_ref().is_ok_and(|it| it.iter().all(str::is_empty));
    table.records().zip(2..).filter(|(record, _)| !is_blank(record)).map(row).collect::<Result<_>>().map(Some)
}

/// The row that an answer is for: by the student whom its file or its folder is named after, or else by the number there.
pub(in crate::cli) fn row_for<'k>(key: &'k [KeyRow], answer: &Path) -> Result<&'k KeyRow, String> {
    let names = [answer.file_stem(), answer.parent().and_then(Path::file_name)];
    let names = names.map(|name| name.unwrap_or_default().to_string_lossy().to_lowercase());
    let is_for = |row: &&KeyRow, name: &String| !row.student.is_empty() && row.student.to_lowercase() == *name;
    if let Some(row) = names.iter().find_map(|name| key.iter().find(|row| is_for(row, name))) {
        return Ok(row);
    }
    let numbers =
        |name: &str| name.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect::<Vec<u64>>();
    let in_name = |name: &String| match name.rsplit_once("maze").map(|(_, rest)| numbers(rest)).as_deref() {
        Some([first, ..]) => vec![*first],
        _ => numbers(name),
    };
    match names.iter().map(in_name).find(|numbers| !numbers.is_empty()).as_deref() {
        Some(&[number]) => {
            key.iter().find(|row| row.number == number).ok_or_else(|| format!("the key has no maze {number}"))
        }
        _ => Err("its name does not say which maze it is for; put the number there, as in ann-maze-07.txt".to_owned()),
    }
}
