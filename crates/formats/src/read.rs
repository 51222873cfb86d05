//! Reading puzzles from a stream, in order. Each line is judged afresh, so formats may be mixed.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use gridsmith_board::{Grid, Puzzle, Rule, Symbols, Variant};

use crate::cells::{self, quote};
use crate::draft::Draft;
use crate::format::{Format, Parser};
use crate::found::{Found, FullGrids, ListedSkips, Skipped};
use crate::item::Item;
use crate::limits::{self, RECORD_BYTES};
use crate::lines::{Lines, OVERLONG};
use crate::prose;
use crate::workbook::{self, Worksheet};

/// A longer line is no list of the names of rules.
const LONGEST_CAPTION: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The only format to look for.
    pub format: Option<&'static Format>,
    /// The variant of puzzles that do not state their own. Those that state another are refused.
    pub variant: Option<Variant>,
    pub symbols: Option<Symbols>,
    /// Whether a person is typing, so that a grid ends at its last row, not at the line after.
    pub is_typed: bool,
    /// Whether the source never keeps its reader waiting, so that looking ahead costs nothing.
    pub is_file: bool,
    /// Whether a full grid is a board to examine, unless it is the answer to a puzzle in the input.
    pub takes_full_grids: bool,
}

/// Yields each puzzle or fault of a stream. An `io::Error` means that the source itself failed.
///
/// ```
/// use gridsmith_formats::{ReadOptions, Reader};
///
/// let text = format!("# two boards\n{}\n12345\n", ".".repeat(81));
/// let reader = Reader::new(std::io::Cursor::new(text), ReadOptions::default())?;
/// let items = reader.collect::<Result<Vec<_>, _>>()?;
/// assert!(items[0].puzzle.is_ok());
/// assert_eq!((items[1].line, items[1].puzzle.clone()), (3, Err("expected 81 cells, found 5".into())));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader {
    lines: Lines,
    found: Found,
    options: ReadOptions,
    parsers: Vec<Box<dyn Parser>>,
    /// The parser that took the last line, and may be part way through a puzzle.
    active: Option<usize>,
    /// Whether the last line was just 81 cells, and no option or comment changes what such a line
    /// means. More like it can then be taken without asking the parsers.
    is_plain: bool,
    is_after_gap: bool,
    /// The worksheets that are still to be read, and the names of those that hold no puzzle.
    sheets: VecDeque<Worksheet>,
    idle_sheets: Vec<String>,
    has_ended: bool,
}

impl Reader {
    /// Reads the first bytes, to see whether they are text.
    pub fn new(source: impl Read + Send + 'static, options: ReadOptions) -> io::Result<Self> {
        let mut source = BufReader::new(source);
        let start = source.fill_buf()?;
        let refusal = not_text(start);
        if start.starts_with(workbook::ZIP_SIGNATURE) {
            return Ok(match workbook::read(source)? {
                Ok(sheets) => Self::of_sheets(sheets, options),
                Err(cause) => Self::refusing(cause, options),
            });
        }
        if let Some(cause) = refusal {
            return Ok(Self::refusing(cause, options));
        }
        // A terminal reports its end only once, so a source that has ended is not asked again.
        let has_ended = start.is_empty();
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Ok(Self { has_ended, ..Self::of_text(text, options) })
    }

    fn of_text(text: impl Read + Send + 'static, options: ReadOptions) -> Self {
        let mut found = Found::default();
        (found.assumed, found.symbols) = (options.variant, options.symbols);
        found.is_typed = options.is_typed;
        found.full_grids = match options.format {
            _ if !options.takes_full_grids => FullGrids::None,
            Some(format) if format.name == Format::LINE.name => FullGrids::All,
            _ => FullGrids::Unasked,
        };
        Self {
            lines: Lines::new(Box::new(text), options.symbols),
            found,
            options,
            parsers: Format::parsers(options.format),
            active: None,
            is_plain: false,
            is_after_gap: false,
            sheets: VecDeque::new(),
            idle_sheets: Vec::new(),
            has_ended: false,
        }
    }

    fn refusing(cause: String, options: ReadOptions) -> Self {
        let mut reader = Self { has_ended: true, ..Self::of_text(io::empty(), options) };
        reader.found.refuse(1, cause);
        reader
    }

    /// Passes over the sheets of notes and totals, unless there are no others.
    fn of_sheets(sheets: Vec<Worksheet>, options: ReadOptions) -> Self {
        let options = ReadOptions { is_file: true, is_typed: false, ..options };
        let has_board = |sheet: &Worksheet| {
            let options = ReadOptions { takes_full_grids: true, ..options };
            let mut items = Self::of_text(Cursor::new(sheet.text.clone()), options).flatten();
            String::from_utf8_lossy(&sheet.text).lines().any(prose::holds_cells)
                || sheet.is_all_digits
                || items.any(|item| item.puzzle.is_ok())
        };
        let mut reader = Self::of_text(io::empty(), options);
        let (mut used, mut idle): (Vec<_>, Vec<_>) = sheets.into_iter().partition(has_board);
        if used.is_empty() {
            std::mem::swap(&mut used, &mut idle);
        }
        reader.idle_sheets = idle.into_iter().map(|sheet| sheet.name).collect();
        reader.sheets = used.into();
        reader
    }

    /// Yields these skipped things too, as items that say so.
    pub fn list_skipped(&mut self, listing: ListedSkips) {
        self.found.listing = listing;
    }

    /// Up to `most` items, and none at the end. It gives fewer rather than wait for a slow source.
    pub fn next_batch(&mut self, most: usize) -> io::Result<Vec<Item>> {
        let mut batch = Vec::with_capacity(most.min(4096));
        loop {
            let can_look_ahead = self.options.is_file || self.lines.is_ready();
            let is_plain = self.is_plain && self.found.takes_plain_lines();
            let held =
                if self.has_ended || is_plain { 0 } else { self.found.unsettled(can_look_ahead) };
            let settled = self.found.items.len().saturating_sub(held);
            batch.extend(self.found.items.drain(..settled.min(most - batch.len())));
            if is_plain {
                self.take_plain_lines(&mut batch, most);
            }
            let would_wait = !batch.is_empty() && !self.lines.is_ready();
            if batch.len() >= most || would_wait || self.has_ended {
                return Ok(batch);
            }
            match self.step() {
                Err(error) if error.kind() == OVERLONG => self.refuse_line(error.to_string()),
                result => result?,
            }
        }
    }

    /// What has been passed over that a user might have meant as a puzzle.
    pub fn notes(&self) -> Vec<String> {
        let idle =
            |name: &String| format!("skipped the sheet {}, which has no puzzle", quote(name));
        self.idle_sheets.iter().map(idle).chain(self.found.notes()).collect()
    }

    /// The fast path: lines of 81 digits and dots, straight from the buffer.
    fn take_plain_lines(&mut self, batch: &mut Vec<Item>, most: usize) {
        let variant = self.options.variant.unwrap_or_default();
        while self.found.items.is_empty()
            && batch.len() < most
            && let Some(values) = self.lines.take_plain()
        {
            let (line, puzzle) =
                (self.lines.number(), Puzzle::new(variant, Grid::from_array(values)));
            if self.found.admits(line, &puzzle) {
                batch.push(Item::bare(line, Ok(puzzle)));
            } else {
                self.found.list(Item::bare(line, Ok(puzzle)), Skipped::Answer, ListedSkips::All);
            }
        }
    }

    /// Goes on to the next worksheet, or else ends the input.
    fn end_text(&mut self) {
        self.activate(None);
        self.parsers.iter_mut().for_each(|parser| parser.end(&mut self.found));
        let Some(Worksheet { name, text, .. }) = self.sheets.pop_front() else {
            self.found.end();
            self.has_ended = true;
            return;
        };
        let is_one_of_several = self.found.sheet.is_some() || !self.sheets.is_empty();
        self.found.start_sheet(is_one_of_several.then_some(name));
        self.lines = Lines::new(Box::new(Cursor::new(text)), self.options.symbols);
        self.parsers = Format::parsers(self.options.format);
    }

    /// Reads a line, a document or a tag.
    fn step(&mut self) -> io::Result<()> {
        self.is_plain = false;
        if !self.lines.load()? {
            self.end_text();
            return Ok(());
        }
        let line = self.lines.rest();
        let inside = self.active.filter(|&at| self.parsers[at].continues(line));
        let reader = if inside.is_some() {
            inside
        } else if prose::is_gap(line) || prose::is_comment(line) {
            None
        } else {
            self.parsers.iter_mut().position(|parser| parser.claims(line, &self.found))
        };
        let Some(at) = reader else {
            self.read_prose();
            self.lines.skip_line();
            return Ok(());
        };
        self.is_plain =
            cells::plain_line(line).is_some() && inside.is_none() && self.allows_plain();
        self.is_after_gap = false;
        self.activate(Some(at));
        self.parsers[at].read(&mut self.lines, &mut self.found)
    }

    fn allows_plain(&self) -> bool {
        let variant = self.options.variant.unwrap_or_default();
        let needs_more = variant.side() != 9
            || variant.has(Rule::Killer)
            || variant.has(Rule::Jigsaw)
            || variant.has_marks();
        !needs_more && self.options.symbols.is_none()
    }

    /// Turns to another parser, or to none, and lets the last one finish what it had begun.
    fn activate(&mut self, parser: Option<usize>) {
        if let Some(last) = self.active
            && self.active != parser
        {
            self.parsers[last].close(self.lines.number(), &mut self.found);
        }
        self.active = parser;
    }

    /// Reads a line that no format claims.
    fn read_prose(&mut self) {
        let (number, line) = (self.lines.number(), self.lines.rest().trim().to_owned());
        let is_set_apart = std::mem::replace(&mut self.is_after_gap, line.is_empty());
        if let Some((key, role, value)) = prose::statement(&line) {
            self.activate(None);
            self.found.heading.get_or_insert_default().restate(key, role, value);
        } else if line.is_empty() || prose::is_comment(&line) {
            if let Some(at) = self.active {
                self.parsers[at].pause(&mut self.found);
            }
            if prose::holds_cells(&line) {
                self.found.skip(number, Skipped::Comment);
            } else if line.len() <= LONGEST_CAPTION {
                self.found.read_caption(&line, false);
            }
        } else if line.contains('\0') && self.found.last_was_grid.is_none() {
            self.refuse_line("the input is not a text file, or not UTF-8".to_owned());
            self.lines.abandon();
        } else if line.len() > RECORD_BYTES {
            self.refuse_line(limits::too_large("line", RECORD_BYTES));
        } else {
            self.activate(None);
            let is_set_apart = is_set_apart || prose::is_label(&line);
            let is_caption = |found: &mut Found| found.accept_words(number, &line, is_set_apart);
            if !(prose::is_remark(&line) || prose::is_words(&line) && is_caption(&mut self.found)) {
                self.refuse_line(self.why_not(&line));
            } else if line.len() <= LONGEST_CAPTION {
                let is_detail = prose::is_remark(&line) || line.contains(": ");
                self.found.read_caption(&line, !is_detail);
            }
        }
    }

    fn why_not(&self, line: &str) -> String {
        if let Some(format) = self.options.format
            && format.name != Format::LINE.name
        {
            return format!("expected the {} format, found {}", format.name, quote(line));
        }
        match self.found.finish(Ok(Draft::of_line(line))) {
            Err(cause) => cause,
            Ok(_) => format!("expected a puzzle, found {}", quote(line)),
        }
    }

    fn refuse_line(&mut self, cause: String) {
        self.activate(None);
        self.found.refuse(self.lines.number(), cause);
    }
}

impl Iterator for Reader {
    type Item = io::Result<Item>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_batch(1).map(|mut batch| batch.pop()).transpose()
    }
}

/// Names a kind of file that people pass by mistake.
fn not_text(start: &[u8]) -> Option<String> {
    let kind = infer::get(start).filter(|kind| kind.matcher_type() != infer::MatcherType::Text)?;
    let advice = match kind.extension() {
        "sqlite" => {
            ": export its table of puzzles as CSV, or if this SQLite file is a bank, use merge"
        }
        "xls" => ": save it as .xlsx with no password, or as CSV",
        "gz" | "xz" | "bz2" | "zst" | "7z" => ": unpack it first",
        _ => "",
    };
    // Some kinds of file are known by just their first two letters, with which a title may also
    // start. So a zero byte must confirm that this is not text. A PDF may have none near its start.
    (start.contains(&0) || kind.extension() == "pdf")
        .then(|| format!("the input is {}, not a text file{advice}", kind.mime_type()))
}

/// Whether a command-line argument that names no file is meant as a puzzle.
pub fn looks_like_puzzle(text: &str, symbols: Option<Symbols>) -> bool {
    let text = &symbols.map_or(text.to_owned(), |symbols| cells::respell(text, &symbols));
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=10).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_lowercase())
    });
    let is_cells = cells::count(text) * 10 >= text.len() * 9 && !text.contains('/');
    let claims = |mut parser: Box<dyn Parser>| parser.claims(text, &Found::default());
    // A short name such as `../1` would pass for a row of a grid.
    let is_no_name = || text.len() > 40 || text.contains([':', '{', '[', '<', '~', '#', '=']);
    let is_puzzle = (is_cells && text.len() > 2)
        || (is_no_name() && Format::parsers(None).into_iter().any(claims));
    text.contains('\n') || (is_puzzle && !has_extension)
}
