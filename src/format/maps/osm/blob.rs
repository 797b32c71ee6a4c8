//! The compressed blocks of a PBF file, within the limits.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::ZlibDecoder;
use protozero::Message;

use crate::format::ParseError;
use crate::format::maps::limits::too_large;

/// The specification's limit.
const MAX_BLOCK_BYTES: u64 = 32 << 20;

/// Beyond one full block, how many times its own size a file may unpack to. Real extracts reach 2 or 3.
const MAX_SWELLING: u64 = 100;

pub(super) struct Blob<'a> {
    pub(super) kind: &'a str,
    data: &'a [u8],
    /// What it says that it unpacks to. None if it is not compressed.
    size: Option<u64>,
}

/// Every block of a file, still packed, so that a file past the limits is refused before any work.
pub(super) fn all(mut bytes: &[u8]) -> Result<Vec<Blob<'_>>, ParseError> {
    let (mut allowance, mut blobs) = (MAX_BLOCK_BYTES + MAX_SWELLING * bytes.len() as u64, Vec::new());
    while !bytes.is_empty() {
        let blob = Blob::next(&mut bytes)?;
        let size = blob.size.unwrap_or(blob.data.len() as u64);
        if size >= MAX_BLOCK_BYTES {
            return Err(too_large("a block unpacks past the limit of 32 MiB; download the file again"));
        }
        let swollen =
            || too_large(format!("it unpacks past the limit of {MAX_SWELLING} times its size; download it again"));
        allowance = allowance.checked_sub(size).ok_or_else(swollen)?;
        blobs.push(blob);
    }
    Ok(blobs)
}

impl<'a> Blob<'a> {
    /// The numbers are those of the fields of `BlobHeader` and `Blob` in fileformat.proto.
    fn next(bytes: &mut &'a [u8]) -> Result<Self, ParseError> {
        let mut take =
            |length: u64| bytes.split_off(..length as usize).ok_or_else(|| damaged("it ends inside a block"));
        let length = take(4)?.iter().fold(0, |length, &byte| length << 8 | u64::from(byte));
        if length >= 64 << 10 {
            return Err(damaged("a block's header is past the limit of 64 KiB"));
        }
        let (mut kind, mut length_of_blob) = ("", MAX_BLOCK_BYTES);
        for field in Message::new(take(length)?).fields() {
            let field = field?;
            match field.number {
                1 => kind = field.value.get_string()?,
                3 => length_of_blob = field.value.get_uint64()?,
                _ => {}
            }
        }
        if length_of_blob >= MAX_BLOCK_BYTES {
            return Err(damaged("a block has no size, or one past the limit of 32 MiB"));
        }
        let (mut raw, mut size, mut packed) = (None, None, None);
        for field in Message::new(take(length_of_blob)?).fields() {
            let field = field?;
            match field.number {
                1 => raw = Some(field.value.get_bytes()?),
                2 => size = Some(field.value.get_uint64()?),
                3 => packed = Some(field.value.get_bytes()?),
                _ => {}
            }
        }
        match (raw, packed) {
            (Some(data), _) => Ok(Self { kind, data, size: None }),
            (_, Some(data)) if size.is_some() => Ok(Self { kind, data, size }),
            (_, Some(_)) => Err(damaged("a block does not say what it unpacks to")),
            _ => Err(ParseError::new("a block is not compressed with zlib; rewrite the file with osmium cat")),
        }
    }

    pub(super) fn unpacked(&self) -> Result<Cow<'a, [u8]>, ParseError> {
        let Some(size) = self.size else { return Ok(self.data.into()) };
        let mut bytes = Vec::with_capacity(size as usize);
        ZlibDecoder::new(self.data)
            .take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| damaged(&cause.to_string()))?;
        if bytes.len() as u64 == size { Ok(bytes.into()) } else { Err(damaged("a block is not the size that it says")) }
    }
}

impl From<protozero::Error> for ParseError {
    fn from(_: protozero::Error) -> Self {
        damaged("a field is cut short, or of the wrong type")
    }
}

pub(super) fn damaged(cause: &str) -> ParseError {
    ParseError::new(format!("the PBF is damaged ({cause:.120}); check that the file is whole"))
}
