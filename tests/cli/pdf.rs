//! Reads back the PDF files that the program writes.

use std::collections::HashMap;

use miniz_oxide::inflate::decompress_to_vec_zlib;

/// A page's width and height in points, and its lines of text in the order that they are drawn.
#[derive(Debug)]
pub struct Page {
    pub size: [f32; 2],
    pub lines: Vec<String>,
}

/// Each byte as one character, so that a file can be searched as text.
fn latin1(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(byte)).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

/// The bytes of a string, written as `<hex>` or as `(text with \escapes)`.
fn string(written: &str) -> Vec<u8> {
    let (mut rest, mut bytes) = (&written[1..written.len() - 1], Vec::new());
    while !rest.is_empty() {
        let (byte, length) = match rest.as_bytes() {
            _ if written.starts_with('<') => (u8::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'7', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', letter, ..] => ("btn?fr".find(char::from(*letter)).map_or(*letter, |index| 8 + index as u8), 2),
            other => (other[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}

pub fn pages(file: &[u8]) -> Vec<Page> {
    let text = latin1(file);
    assert!(text.starts_with("%PDF-") && text.ends_with("%%EOF"));
    let codes = |written: &str| -> Vec<u16> {
        string(written).chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])).collect()
    };
    let pairs = text.split("beginbfchar\n").skip(1).flat_map(|part| part.split_once("endbfchar").unwrap().0.lines());
    let letters: HashMap<u16, String> = (pairs.filter_map(|line| line.split_once(' ')))
        .map(|(code, letter)| (codes(code)[0], String::from_utf16(&codes(letter)).unwrap()))
        .collect();
    let page = |entries: &str| {
        let size: Vec<f32> = between(entries, "/MediaBox [0 0 ", "]").split(' ').map(|n| n.parse().unwrap()).collect();
        let object = format!("\n{} 0 obj", between(entries, "/Contents ", " "));
        let stream = between(text.split_once(&object).unwrap().1, "stream\n", "\nendstream");
        let content = decompress_to_vec_zlib(&stream.chars().map(|letter| letter as u8).collect::<Vec<_>>()).unwrap();
        let content = latin1(&content);
        let shown = content.lines().filter_map(|line| line.strip_suffix("Tj")).map(|written| codes(written.trim()));
        let lines = shown.map(|codes| codes.iter().map(|code| letters[code].as_str()).collect()).collect();
        Page { size: [size[0], size[1]], lines }
    };
    text.split("/Type /Page\n").skip(1).map(page).collect()
}
