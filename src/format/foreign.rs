//! Well-known kinds of file that hedgerow does not read, so that a refusal can say what a file is.

/// What a file of each kind begins with, and its refusal.
const SIGNATURES: [(&[u8], &str); 9] = [
    (b"\x1f\x8b", "it is compressed with gzip; unpack it with gunzip"),
    (b"BZh", "it is compressed with bzip2; unpack it with bunzip2"),
    (b"\xfd7zXZ", "it is compressed with xz; unpack it with unxz"),
    (b"\x28\xb5\x2f\xfd", "it is compressed with zstd; unpack it with unzstd"),
    (b"7z\xbc\xaf", "it is a 7-Zip archive; unpack it, and open the maze inside"),
    (b"\xd0\xcf\x11\xe0", "it is an Excel or Word file; save it as CSV or as plain text"),
    (b"\x93NUMPY", "it is a NumPy array; save it as text with numpy.savetxt"),
    (b"SQLite format 3", "it is an SQLite database; export its table of roads as CSV"),
    (b"\0\0\x27\x0a", "it is a shapefile; export its lines as GeoJSON"),
];

/// What the name of a file inside a ZIP archive shows the archive to be.
const ZIPPED: [(&[u8], &str); 4] = [
    (b"xl/w", "it is an Excel workbook; save the sheet as CSV"),
    (b"opendocument.spreadsheet", "it is an OpenDocument spreadsheet; save the sheet as CSV"),
    (b"word/", "it is a Word document; save the maze as plain text"),
    (b"", "it is a ZIP archive; unpack it, and open the maze inside"),
];

/// The refusal of bytes that are not text.
pub(super) fn binary(bytes: &[u8]) -> &'static str {
    // An archive lists its files at its end.
    let tail = &bytes[bytes.len().saturating_sub(1 << 16)..];
    let holds = |name: &[u8]| name.is_empty() || tail.windows(name.len()).any(|window| window == name);
    let known = match bytes {
        [b'P', b'K', 3, 4, ..] => ZIPPED.iter().find(|(name, _)| holds(name)),
        _ => SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)),
    };
    let unknown = "it is neither text nor a binary format that hedgerow knows; save it as UTF-8 text or as PNG";
    known.map_or(unknown, |(_, refusal)| refusal)
}
