//! Well-known kinds of file that hedgerow does not read, so that a refusal can say what a file is.

use super::{ParseError, ReadErrorKind, text};

/// What a file of each kind begins with, and its refusal.
const SIGNATURES: [(&[u8], &str); 12] = [
    (b"\x1f\x8b", "it is compressed with gzip; unpack it with gunzip"),
    (b"BZh", "it is compressed with bzip2; unpack it with bunzip2"),
    (b"\xfd7zXZ", "it is compressed with xz; unpack it with unxz"),
    (b"\x28\xb5\x2f\xfd", "it is compressed with zstd; unpack it with unzstd"),
    (b"7z\xbc\xaf", "it is a 7-Zip archive; unpack it, and open the maze inside"),
    (b"\xd0\xcf\x11\xe0", "it is an Excel or Word file; save it as CSV or as plain text"),
    (b"\x93NUMPY", "it is a NumPy array; save it as text with numpy.savetxt"),
    (b"SQLite format 3", "it is an SQLite database; export its table of roads as CSV"),
    (b"\0\0\x27\x0a", "it is a shapefile; export its lines as GeoJSON"),
    (b"%PDF-", "it is a PDF document; convert it with pdftoppm -png -r 200 -singlefile maze.pdf maze"),
    (b"II*\0", TIFF),
    (b"MM\0*", TIFF),
];

const TIFF: &str = "it is a TIFF picture; convert it with ImageMagick, as in magick maze.tif maze.png";
const HEIC: (&[u8], &str) =
    (b"", "it is a HEIC or AVIF picture; export it as JPEG, or use heif-convert maze.heic maze.jpg");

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
        [_, _, _, _, b'f', b't', b'y', b'p', b'h' | b'a', b'e' | b'v', ..] => Some(&HEIC),
        _ => SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)),
    };
    let unknown = "it is neither text nor a binary format that hedgerow knows; save it as UTF-8 text or as PNG";
    known.map_or(unknown, |(_, refusal)| refusal)
}

/// A kind of text file: what it is, the remedy, and words that its first lines all have.
type TextKind = (&'static str, &'static str, &'static [&'static str]);

const AS_CSV: &str = "export a layer as CSV, and open that as blocks, naming the ids of the walls";
const AS_EDGES: &str = "save it as a list of edges, such as A,B,4";
const AS_GEOJSON: &str = "export its lines as GeoJSON";

const TEXTS: [TextKind; 24] = [
    ("a Tiled map", AS_CSV, &["<map ", "tilewidth="]),
    ("a Tiled map", AS_CSV, &["\"tilewidth\"", "\"layers\""]),
    ("a Tiled map", AS_CSV, &["\"compressionlevel\"", "\"layers\""]),
    ("a Tiled map", AS_CSV, &["\"infinite\"", "\"layers\""]),
    ("a Tiled tileset", "open a layer of the map that uses it, exported as CSV", &["<tileset ", "tilewidth="]),
    ("an LDtk project", AS_CSV, &["\"LDtk"]),
    ("a Godot scene", "save the map as text, with # for a wall", &["[gd_scene"]),
    ("a GML graph", AS_EDGES, &["graph [", "node [", " id "]),
    ("a GML graph", AS_EDGES, &["graph\n[", " node\n", " id "]),
    ("a GEXF graph", AS_EDGES, &["<gexf"]),
    ("a Pajek network", AS_EDGES, &["*Vertices "]),
    ("a Pajek network", AS_EDGES, &["*vertices "]),
    ("a Matrix Market file", AS_EDGES, &["%%MatrixMarket"]),
    ("a TSPLIB problem", AS_EDGES, &["DIMENSION", "EDGE_WEIGHT_TYPE"]),
    ("a DIMACS colouring graph", AS_EDGES, &["p edge ", "\ne "]),
    ("a DIMACS flow problem", AS_EDGES, &["p max ", "\na "]),
    ("a GPX track", AS_GEOJSON, &["<gpx"]),
    ("a KML map", AS_GEOJSON, &["<kml"]),
    ("a web page", "download the raw file that it shows", &["<html"]),
    ("an SVG drawing", "convert it with rsvg-convert -w 2000 maze.svg -o maze.png", &["<svg"]),
    ("a PDF document", "convert it with pdftoppm -png -r 200 -singlefile maze.pdf maze", &["%PDF-"]),
    ("rich text", "save it as plain text", &["{\\rtf"]),
    ("a Jupyter notebook", "copy the maze into a file of its own", &["\"cells\"", "\"cell_type\""]),
    ("a Git LFS pointer", "fetch the file itself with git lfs pull", &["version https://git-lfs"]),
];

/// The refusal of a text of a well-known kind, which says how to get a maze out of it.
pub(super) fn text(text: &str) -> Option<ParseError> {
    let head = &text[..(0..=text.len().min(1 << 16)).rfind(|&end| text.is_char_boundary(end))?];
    let kind = TEXTS.iter().find(|(_, _, words)| words.iter().all(|word| head.contains(word)));
    let message = match (kind, robot_picture(head)) {
        (Some((kind, remedy, _)), _) => format!("it is {kind}, which hedgerow does not read; {remedy}"),
        (_, Some(picture)) => {
            format!("it only describes a robot's map; open its picture, {}", text::quoted_up_to(picture, 200))
        }
        _ => return None,
    };
    Some(ParseError::new(message).of_kind(ReadErrorKind::Unrecognised))
}

/// The picture that the YAML of ROS's map server names.
fn robot_picture(head: &str) -> Option<&str> {
    let value = |key| text::head(head).take(40).find_map(|line| line.strip_prefix(key));
    value("resolution:")?;
    Some(value("image:")?.split(" #").next()?.trim().trim_matches(['"', '\'']))
}

/// The refusal of a text that no format claims.
pub(super) fn unknown(text: &str) -> &'static str {
    if is_json(text) {
        "it is JSON, but has no grid, walls or roads that hedgerow knows"
    } else {
        "it looks like no maze or road map that hedgerow knows"
    }
}

/// Whether it begins as an object does, or a list of them.
pub(super) fn is_json(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[').strip_prefix('{');
    let key = rest.and_then(|rest| rest.trim_start().strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}
