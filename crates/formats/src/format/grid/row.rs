//! One line of a grid.

use gridsmith_board::Shape;

use crate::cells::{self, groups, is_cell, is_even, lone_glyph};

/// Stands in `doubtful_blank` for a blank that a table writes as an empty field.
pub const EMPTY_FIELD: char = ',';

/// Stands for a first field such as `Row 1`, which may turn out to be the label of its row.
pub const LABEL: char = '?';
const LONGEST_LABEL: usize = 7;

pub enum GridLine {
    /// A rule between rows. Simple Sudoku's have stars at the corners.
    Border {
        is_starred: bool,
    },
    Row(GridRow),
}

#[derive(Clone, Debug, Default)]
pub struct GridRow {
    pub glyphs: Vec<char>,
    /// The blank that it uses, if that is a dash, a star or an empty field. A row of only those may
    /// as well be a border or padding, which only the rows around it can tell.
    pub doubtful_blank: Option<char>,
    /// Whether each cell is a field, so that the first row or column may be labels.
    pub is_table: bool,
    /// Whether its cells are lists of candidates.
    pub has_candidates: bool,
    /// Whether its cells come in groups of unequal size, so that one may have strayed from its
    /// place.
    pub is_uneven: bool,
    /// The whole line, if it has words, which may name a rule.
    pub with_note: Option<String>,
}

impl GridLine {
    /// Reads a line that is mostly cells or borders. A row may end with a note.
    pub fn parse(line: &str) -> Option<Self> {
        // The usual row needs none of the trials below.
        let is_usual = line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b' ' | b'|'));
        if is_usual && cells::count(line) == 9 && line.matches('|').count() <= 4 {
            let glyphs = line.chars().filter(|&glyph| is_cell(glyph)).collect();
            return Some(Self::Row(GridRow {
                glyphs,
                is_uneven: !is_even(line),
                ..Default::default()
            }));
        }
        let line = line.split('#').next().unwrap_or_default();
        let line = &cells::with_plain_blanks(&line.replace("&nbsp;", " "));
        let readings =
            [GridRow::of_letters, GridRow::of_fields, GridRow::of_large, GridRow::of_candidates];
        if let Some(row) = readings.into_iter().find_map(|read| read(line)) {
            return Some(Self::Row(row));
        }
        if let Some(cells) = before_note(line) {
            return Some(Self::Row(GridRow::of_cells(cells)));
        }
        let (length, count) = (groups(line).flat_map(str::chars).count(), cells::count(line));
        if length == count && is_border(line) {
            return Some(Self::Border { is_starred: line.contains("*-") });
        }
        // A damaged row is still a row if two thirds of it are cells, so that its grid can name it.
        let is_row = (1..=cells::HALF_A_BOARD).contains(&count)
            && count * 3 >= length * 2
            && !has_word(line);
        is_row.then(|| Self::Row(GridRow::of_cells(line)))
    }
}

pub fn is_letter(glyph: char) -> bool {
    glyph.is_alphabetic() && !is_cell(glyph)
}

/// Three letters together are a word, as in `Date 2030-01-01`, and no slip in a row.
pub fn has_word(line: &str) -> bool {
    line.split(|glyph| !is_letter(glyph)).any(|letters| letters.chars().count() >= 3)
}

/// The nine cells that start a line, if what follows them cannot be more cells.
fn before_note(line: &str) -> Option<&str> {
    let (ninth, _) = line.match_indices(is_cell).nth(8)?;
    let (row, note) = line.split_at(ninth + 1);
    let (size, next) = (groups(row).next()?.len(), groups(note).next()?);
    let is_cells = next.chars().count() == 1 || (cells::count(next) == size && next.len() == size);
    let is_note = !is_cells && (note.contains(is_letter) || cells::count(note) < 9);
    let is_date = row.contains('0') && row.contains(['.', '-', '/', ':']);
    let is_row = groups(row).flat_map(str::chars).all(is_cell) && is_even(row) && !is_date;
    let is_apart = note.starts_with(cells::is_divider) && !row.contains("---");
    (is_row && is_apart && is_note && !next.chars().all(|glyph| "-*".contains(glyph)))
        .then_some(row)
}

/// Whether a line of dividers and cell characters is a rule, or an empty row of a table.
fn is_border(line: &str) -> bool {
    let count = cells::count(line);
    if count == 0 {
        return !line.chars().all(|c| "!:/[]'".contains(c));
    }
    let has_digits = line.contains(|c: char| c.is_ascii_digit());
    let is_side = count == 9 || (Shape::of_size(count).is_some() && is_even(line));
    let is_blank_row = line.matches('.').count() >= 9 || (is_side && !line.contains(['+', '=']));
    line.contains(['-', '*', '=']) && !has_digits && !is_blank_row
}

fn is_bar(glyph: char) -> bool {
    "|│┃║┆┊╎".contains(glyph)
}

/// What lies between a bar that starts the line and one that ends it, or that only a note follows.
fn inside_frame(line: &str) -> Option<&str> {
    let (inside, after) = line.trim().strip_prefix(is_bar)?.rsplit_once(is_bar)?;
    let is_note = after.len() > 3 && after.contains(is_letter);
    (after.is_empty() || is_note).then_some(inside)
}

/// Cuts a row at its bars, or if it has no frame, at its commas, semicolons or tabs.
fn split_fields(line: &str) -> Vec<&str> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| line.contains(delimiter));
    let mut fields: Vec<&str> = match (inside_frame(line), delimiter) {
        (Some(inside), _) => inside.split(is_bar).collect(),
        (None, Some(delimiter)) => line.split(delimiter).collect(),
        (None, None) => line.split(is_bar).collect(),
    };
    if !line.contains(is_bar) {
        return fields;
    }
    // Where cells are padded, two bars together are a thick one.
    if line.contains(' ') && fields.iter().all(|field| field.len() != 1) {
        fields.retain(|field| !field.is_empty());
    }
    cells_by_place(&fields).unwrap_or(fields)
}

/// The cells of three boxes of equal width, where spaces are blanks and only its place tells a
/// cell.
fn cells_by_place<'a>(boxes: &[&'a str]) -> Option<Vec<&'a str>> {
    let width = boxes.first()?.len();
    let (start, step) = match width {
        3 | 5 => (0, width / 2),
        7 | 9 => (1, width / 3),
        _ => return None,
    };
    let cells = |text: &&'a str| [0, 1, 2].map(|at| text.get(start + at * step..)?.get(..1));
    let cells: Vec<&str> = boxes.iter().flat_map(cells).collect::<Option<_>>()?;
    let written = |fields: &[&str]| fields.concat().replace(' ', "").len();
    let is_regular = boxes.len() == 3 && boxes.iter().all(|text| text.len() == width);
    (is_regular && written(&cells) == written(boxes) && cells.contains(&" ")).then_some(cells)
}

impl GridRow {
    /// Whether it could as well be a border, or an empty row of a spreadsheet.
    pub fn is_doubtful(&self) -> bool {
        let blanks = if self.doubtful_blank == Some(EMPTY_FIELD) { "." } else { "-*" };
        self.doubtful_blank.is_some() && self.glyphs.iter().all(|&glyph| blanks.contains(glyph))
    }

    /// The side of the board that it could be a row of. A samurai's may have spaces off the board.
    pub fn side(&self) -> Option<usize> {
        let side = if self.glyphs.len() == 18 { cells::SAMURAI_SIDE } else { self.glyphs.len() };
        cells::shape_of(side).map(|_| side)
    }

    /// Whether it has the length of some board's row, and no fault.
    pub fn is_whole(&self) -> bool {
        self.side().is_some() && self.fault().is_none()
    }

    /// What is wrong with it, apart from its length.
    pub fn fault(&self) -> Option<String> {
        match self.glyphs.iter().find(|&&glyph| !cells::is_cell_of(self.glyphs.len(), glyph)) {
            Some(stray) => Some(format!("has {stray:?}, which is not a digit or a blank")),
            None => self.is_uneven.then(|| "has its cells in uneven groups".to_owned()),
        }
    }

    /// Reads a row of a spreadsheet, of Markdown or of a drawn table, where a blank may be empty.
    fn of_fields(line: &str) -> Option<Self> {
        // A drawn row with spaces for blanks and no frame lacks the padding of its outer boxes.
        let is_bare = line.len() <= 21
            && !line.contains(cells::is_blank)
            && line.match_indices('|').map(|(at, _)| at).eq([6, 14]);
        let line = if is_bare { &format!("| {line:21} |") } else { line };
        let fields = split_fields(line);
        let may_have_label = fields.len() == 10;
        if !may_have_label && cells::shape_of(fields.len()).is_none() {
            return None;
        }
        let mut glyphs = String::new();
        for (at, field) in fields.iter().enumerate() {
            let text = field.trim().trim_matches('"').replace("**", "");
            glyphs.push(match lone_glyph(&text) {
                Some(glyph) => glyph,
                None if text.is_empty() => ' ',
                None if may_have_label && at == 0 && text.len() <= LONGEST_LABEL => LABEL,
                None => return None,
            });
        }
        let doubtful_blank = match glyphs.chars().find(|glyph| " -*".contains(*glyph)) {
            Some(' ') => Some(EMPTY_FIELD),
            other => other,
        };
        let glyphs = glyphs.replace(' ', ".").chars().collect();
        Some(Self { glyphs, doubtful_blank, is_table: true, ..Self::default() })
    }

    /// Reads a row of a board above 9 by 9, whose digits are letters or spaced numbers.
    fn of_large(line: &str) -> Option<Self> {
        let glyphs: Vec<char> = match groups(line).map(lone_glyph).collect() {
            Some(spaced) => spaced,
            None if is_even(line) => groups(line).flat_map(str::chars).collect(),
            None => return None,
        };
        let row = Self::of_glyphs(glyphs);
        let is_rule = row.glyphs.iter().all(|glyph| "-*".contains(*glyph));
        // A title in capitals has neither blanks nor digits, nor spaces between its letters.
        let is_title = cells::count(line) == 0 && groups(line).count() < 3;
        (matches!(row.glyphs.len(), 12 | 16) && row.is_whole() && !is_rule && !is_title)
            .then_some(row)
    }

    /// Reads a row whose cells are lists of candidates. A list of one is taken for a digit.
    fn of_candidates(line: &str) -> Option<Self> {
        let is_digits = |group: &str| group.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
        let is_list = |group: &str| group.len() > 1 && group.as_bytes().is_sorted_by(|a, b| a < b);
        let lists = groups(line).map(|group| group.trim_matches(['{', '}', '(', ')', '*']));
        let lists: Vec<&str> = lists.filter(|list| !list.is_empty()).collect();
        // Long lists run into one another, so there may be fewer than nine.
        let is_candidates = (5..=9).contains(&lists.len())
            && lists.concat().len() > 9
            && lists.iter().all(|list| is_digits(list))
            && lists.iter().any(|list| is_list(list));
        let glyphs =
            (0..9).map(|at| lists.get(at).and_then(|list| list.parse().ok()).unwrap_or('.'));
        is_candidates.then(|| Self {
            glyphs: glyphs.collect(),
            has_candidates: true,
            ..Self::default()
        })
    }

    fn of_cells(line: &str) -> Self {
        // Stars and dashes are dividers where the row is complete without them.
        let undivided = line.replace(['*', '-'], " ");
        let is_divided = cells::count(&undivided) == 9 && !matches!(cells::count(line), 18 | 21);
        let line = if is_divided { &undivided } else { line };
        let glyphs: Vec<char> = groups(line).flat_map(str::chars).collect();
        Self {
            is_uneven: glyphs.len() < 18
                && cells::shape_of(glyphs.len()).is_some()
                && !is_even(line),
            ..Self::of_glyphs(glyphs)
        }
    }

    fn of_glyphs(glyphs: Vec<char>) -> Self {
        let doubtful_blank = glyphs.iter().copied().find(|glyph| matches!(glyph, '*' | '-'));
        Self { glyphs, doubtful_blank, ..Self::default() }
    }

    /// Reads a row of a jigsaw's map whose regions are letters. Two neighbours must be the same, or
    /// it is the names of the columns.
    fn of_letters(line: &str) -> Option<Self> {
        let letters: Vec<u8> = groups(line).flat_map(str::bytes).collect();
        let side = letters.len();
        let is_label = |letter: &u8| (b'A'..).take(side).any(|label| label == *letter);
        let is_map = matches!(side, 6 | 8 | 9)
            && letters.iter().all(is_label)
            && letters.windows(2).any(|pair| pair[0] == pair[1]);
        let digits = letters.iter().map(|letter| char::from(letter - b'A' + b'1'));
        is_map.then(|| Self::of_glyphs(digits.collect()))
    }
}
