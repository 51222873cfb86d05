//! From bytes as they were saved to UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub type Source = Box<dyn Read + Send>;

/// Files that people pass by mistake, by their first four bytes.
const NOT_TEXT: [(&[u8], &str); 9] = [
    (b"\x1f\x8b", "gzip data: unpack it first"),
    (b"PK\x03\x04", "a zip archive or a spreadsheet: unpack it, or save it as CSV"),
    (b"\xd0\xcf\x11\xe0", "an old Office document: save it as CSV"),
    (b"%PDF", "a PDF, not a text file"),
    (b"\x89PNG", "a picture, not a text file"),
    (b"\xff\xd8\xff", "a picture, not a text file"),
    (b"\xff\xfe\0\0", "UTF-32: save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32: save it as UTF-8"),
    (b"SQLi", "a SQLite database: use export to list a bank's puzzles, or merge to add them"),
];

/// The source as UTF-8, or what it is instead of text.
pub fn decode(mut source: Source) -> io::Result<Result<Source, String>> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Ok(Err(format!("the input is {kind}")));
    }
    let encoding = match start[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, _] => Some(UTF_16BE),
        _ => None,
    };
    // A terminal reports its end only once, so a source that has ended is not asked again.
    let rest: Source = if start.len() < 4 { Box::new(io::empty()) } else { source };
    let whole = Cursor::new(start).chain(rest);
    Ok(Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
        None => Box::new(whole),
    }))
}
