//! `.xlsx` workbooks. Each sheet becomes the CSV that it would be saved as, with a line for each
//! row, and is then read as any other text.

use std::io::{self, Cursor, Read, Write};
use std::ops::Range;
use std::sync::Arc;

use calamine::{DataRef, Reader as _, SheetType, Xlsx};
use zip::ZipArchive;

use crate::cells::{self, quote};
use crate::limits::{self, STYLES_BYTES, WORKBOOK_BYTES, WORKBOOK_PARTS};

pub const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// From here up, a spreadsheet keeps only the first digits of a number.
const LEAST_ROUNDED: f64 = 1e15;

pub struct Worksheet {
    pub name: String,
    pub text: Arc<[u8]>,
    /// Whether it has only digits and blanks, so that it is meant as grids, however damaged.
    pub is_all_digits: bool,
}

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The sheets that have anything in them, or why the file is refused.
pub fn read(source: impl Read) -> io::Result<Result<Vec<Worksheet>, String>> {
    let mut bytes = Vec::new();
    source.take(WORKBOOK_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(check_size(&bytes).and_then(|()| sheets(&bytes)))
}

fn damaged(error: impl ToString) -> String {
    format!("the workbook is damaged: {}", quote(&error.to_string()))
}

fn too_large(what: &str, limit: usize) -> String {
    format!("{}: save it as CSV, which has none", limits::too_large(what, limit))
}

/// Unpacks every part and keeps none of it, since the sizes that a file states may be false.
fn check_size(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > WORKBOOK_BYTES {
        return Err(too_large("workbook", WORKBOOK_BYTES));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > WORKBOOK_PARTS {
        return Err(format!("the workbook has more parts than the limit of {WORKBOOK_PARTS}"));
    }
    let (mut room, mut has_sheets) = (WORKBOOK_BYTES as u64, false);
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(too_large("unpacked workbook", WORKBOOK_BYTES))?;
        if name.ends_with("styles.xml") && size > STYLES_BYTES as u64 {
            return Err(too_large("workbook's list of styles", STYLES_BYTES));
        }
        has_sheets |= name.ends_with("workbook.xml");
    }
    if has_sheets {
        return Ok(());
    }
    Err("the input is a zip file, but no .xlsx workbook: unpack it, or save it as CSV".to_owned())
}

fn sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, String> {
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = workbook.sheets_metadata().iter().filter(|it| it.typ == SheetType::WorkSheet);
    let names: Vec<String> = listed.map(|sheet| sheet.name.clone()).collect();
    if names.len() > WORKBOOK_PARTS {
        return Err(format!("the workbook has more sheets than the limit of {WORKBOOK_PARTS}"));
    }
    let (mut sheets, mut room) = (Vec::new(), WORKBOOK_BYTES);
    for name in names {
        let extent = Extent::of(&mut workbook, &name)?;
        let text = csv_of(&mut workbook, &name, extent.columns(), room)?;
        room -= text.len();
        if !text.is_empty() {
            sheets.push(Worksheet { name, text: text.into(), is_all_digits: extent.is_all_digits });
        }
    }
    Ok(sheets)
}

/// Gives the row, the column and the text of each cell that has any, without holding the sheet.
fn each_cell(
    workbook: &mut Workbook<'_>,
    name: &str,
    mut visit: impl FnMut(usize, usize, &str) -> Result<(), String>,
) -> Result<(), String> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    // Many cells can share one long string, so the file's size does not bound their text.
    let mut room = WORKBOOK_BYTES;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let ((row, column), text) = (cell.get_position(), text_of(cell.get_value()));
        room = room.checked_sub(text.len()).ok_or_else(too_much_text)?;
        if !text.trim().is_empty() {
            visit(row as usize, column as usize, text.trim())?;
        }
    }
    Ok(())
}

fn too_much_text() -> String {
    too_large("text of the workbook's cells", WORKBOOK_BYTES)
}

fn text_of(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if *number >= LEAST_ROUNDED => {
            format!("{number:E}").replace('E', "E+")
        }
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(flag) => flag.to_string().to_uppercase(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year:04}-{month:02}-{day:02}");
            if moment.is_duration() || moment.as_f64() < 1.0 {
                let seconds = (moment.as_f64() * 86_400.0).round() as i64;
                format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
            } else if (hour, minute, second) == (0, 0, 0) {
                date
            } else {
                format!("{date} {hour:02}:{minute:02}:{second:02}")
            }
        }
    }
}

/// The columns that a sheet uses.
struct Extent {
    first: usize,
    end: usize,
    is_all_digits: bool,
    has_nine: bool,
}

impl Extent {
    fn of(workbook: &mut Workbook<'_>, name: &str) -> Result<Self, String> {
        let mut extent = Self { first: usize::MAX, end: 0, is_all_digits: true, has_nine: false };
        each_cell(workbook, name, |_, column, text| {
            (extent.first, extent.end) = (extent.first.min(column), extent.end.max(column + 1));
            extent.is_all_digits &= text.len() == 1 && cells::count(text) == 1;
            extent.has_nine |= text == "9";
            Ok(())
        })?;
        Ok(extent)
    }

    /// A grid in the corner of a sheet may have no given in its first or last column.
    fn columns(&self) -> Range<usize> {
        let is_corner_grid = self.is_all_digits && self.has_nine && self.end <= 9;
        if is_corner_grid { 0..9 } else { self.first..self.end }
    }
}

fn csv_of(
    workbook: &mut Workbook<'_>,
    name: &str,
    columns: Range<usize>,
    room: usize,
) -> Result<Vec<u8>, String> {
    let mut text = Vec::new();
    // Where the next character goes.
    let mut place = (0, columns.start);
    let mut is_cell_filled = false;
    let pad = |text: &mut Vec<u8>, commas| text.extend_from_slice(&b",".repeat(commas));
    each_cell(workbook, name, |row, column, cell| {
        if (row, column) < place || ((row, column) == place && is_cell_filled) {
            return Err(damaged("its cells are out of order"));
        }
        while place.0 < row && text.len() <= room {
            pad(&mut text, columns.end - 1 - place.1);
            text.push(b'\n');
            place = (place.0 + 1, columns.start);
        }
        if text.len() > room {
            return Err(too_much_text());
        }
        pad(&mut text, column - place.1);
        (place, is_cell_filled) = ((row, column), true);
        // A line break would part the lines' numbers from the rows'.
        let cell = cell.replace(['\n', '\r', '\t'], " ");
        if columns.len() > 1 && cell.contains([',', '"']) {
            write!(text, "\"{}\"", cell.replace('"', "\"\"")).map_err(damaged)
        } else {
            text.write_all(cell.as_bytes()).map_err(damaged)
        }
    })?;
    if is_cell_filled {
        pad(&mut text, columns.end - 1 - place.1);
    }
    if text.len() > room { Err(too_much_text()) } else { Ok(text) }
}
