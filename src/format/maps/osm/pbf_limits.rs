//! Measures what the blocks of a PBF file unpack to, before any is decoded.
//!
//! The library would cut a block short at its limit without saying so, and sets no limit on them all.

use std::io::{self, Read};

use flate2::bufread::ZlibDecoder;
use protobuf::well_known_types::empty::Empty;
use protobuf::{Message, UnknownValueRef};

use crate::format::ParseError;
use crate::format::maps::limits::too_large;

/// The specification's limit.
const MAX_BLOCK_BYTES: u64 = 32 << 20;

/// Beyond one full block, how many times its own size a file may unpack to. Real extracts reach 2 or 3.
const MAX_SWELLING: u64 = 100;

/// The numbers of the fields `BlobHeader.datasize`, `Blob.raw` and `Blob.zlib_data`.
const DATA_SIZE: u32 = 3;
const RAW: u32 = 1;
const ZLIB_DATA: u32 = 3;

pub(super) fn check(mut bytes: &[u8]) -> Result<(), ParseError> {
    let mut allowance = MAX_BLOCK_BYTES + MAX_SWELLING * bytes.len() as u64;
    while !bytes.is_empty() {
        let size = unpacked_size(&next_blob(&mut bytes)?)?;
        if size >= MAX_BLOCK_BYTES {
            return Err(too_large("a block unpacks past the limit of 32 MiB; download the file again"));
        }
        let swollen =
            || too_large(format!("it unpacks past the limit of {MAX_SWELLING} times its size; download it again"));
        allowance = allowance.checked_sub(size).ok_or_else(swollen)?;
    }
    Ok(())
}

/// `Empty` knows no fields, and so keeps them all by number.
fn next_blob(bytes: &mut &[u8]) -> Result<Empty, ParseError> {
    let mut take = |length: u64| bytes.split_off(..length as usize).ok_or_else(|| damaged("it ends inside a block"));
    let length = take(4)?.iter().fold(0, |length, &byte| length << 8 | u64::from(byte));
    if length >= 64 << 10 {
        return Err(damaged("a block's header is past the limit of 64 KiB"));
    }
    let header = Empty::parse_from_bytes(take(length)?).map_err(damaged)?;
    match header.unknown_fields().get(DATA_SIZE) {
        Some(UnknownValueRef::Varint(size)) if size < MAX_BLOCK_BYTES => {
            Empty::parse_from_bytes(take(size)?).map_err(damaged)
        }
        _ => Err(damaged("a block has no size, or one past the limit of 32 MiB")),
    }
}

/// It stops counting at the limit.
fn unpacked_size(blob: &Empty) -> Result<u64, ParseError> {
    match [RAW, ZLIB_DATA].map(|field| blob.unknown_fields().get(field)) {
        [Some(UnknownValueRef::LengthDelimited(raw)), _] => Ok(raw.len() as u64),
        [_, Some(UnknownValueRef::LengthDelimited(packed))] => {
            io::copy(&mut ZlibDecoder::new(packed).take(MAX_BLOCK_BYTES), &mut io::sink()).map_err(damaged)
        }
        _ => Err(ParseError::new("a block is not compressed with zlib; rewrite the file with osmium cat")),
    }
}

pub(super) fn damaged(cause: impl ToString) -> ParseError {
    ParseError::new(format!("the PBF is damaged ({:.120}); check that the file is whole", cause.to_string()))
}
