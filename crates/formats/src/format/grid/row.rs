//! One line of a grid.

use crate::cells;

/// How a row of cells from a spreadsheet writes a blank: as nothing at all.
pub const EMPTY_FIELD: char = ',';

pub enum GridLine {
    /// A rule between rows. Simple Sudoku's have stars at the corners.
    Border {
        is_starred: bool,
    },
    Row(GridRow),
}

#[derive(Clone, Debug, Default)]
pub struct GridRow {
    /// With 0 for a blank.
    pub values: Vec<u8>,
    /// The blank that it uses, if that also draws borders or pads rows in other files.
    pub doubtful_blank: Option<char>,
    /// Whether its cells are lists of candidates.
    pub has_pencil_marks: bool,
    /// What is wrong with it, apart from its length.
    pub fault: Option<String>,
}

fn is_divider(character: char) -> bool {
    character.is_whitespace()
        || "|+!:,;/[]\"'=".contains(character)
        || ('\u{2500}'..='\u{257f}').contains(&character)
}

fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_divider).filter(|group| !group.is_empty())
}

/// Whether the cells come in groups of one size, so that none can have strayed from its place.
fn is_even(text: &str) -> bool {
    let mut sizes = groups(text).map(|group| group.chars().count());
    sizes.next().is_none_or(|first| sizes.all(|size| size == first))
}

/// The values of a whole board on one line, with dividers between its cells, boxes or rows.
pub fn spaced_board(text: &str) -> Option<Vec<u8>> {
    let values = groups(text).flat_map(str::chars).map(cells::value_of);
    let values = values.collect::<Option<Vec<u8>>>()?;
    (matches!(values.len(), 81 | 441) && is_even(text)).then_some(values)
}

impl GridLine {
    /// Whether it may be no more than decoration.
    pub fn may_be_filler(&self) -> bool {
        !matches!(self, Self::Row(row) if !row.is_doubtful())
    }

    /// Reads a line that is mostly cells or borders, and short of a whole board.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.split('#').next().unwrap_or_default();
        if let Some(row) = GridRow::of_fields(line).or_else(|| GridRow::of_pencil_marks(line)) {
            return Some(Self::Row(row));
        }
        let (length, count) = (groups(line).flat_map(str::chars).count(), cells::count(line));
        if length == count && is_border(line) {
            return Some(Self::Border { is_starred: line.contains("*-") });
        }
        let is_row = (1..=40).contains(&count) && count * 3 >= length * 2 && !has_word(line);
        is_row.then(|| Self::Row(GridRow::of_cells(line)))
    }
}

/// Three letters together are a word, as in `Date 2030-01-01`, and no slip in a row.
fn has_word(line: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && cells::value_of(c).is_none();
    line.split(|c| !is_letter(c)).any(|letters| letters.chars().count() >= 3)
}

/// Whether a line of dividers and cell characters is a rule, or an empty row of a table.
fn is_border(line: &str) -> bool {
    let count = cells::count(line);
    if count == 0 {
        return !line.chars().all(|c| "!:/[]'".contains(c));
    }
    let has_digits = line.contains(|c: char| c.is_ascii_digit());
    let is_blank_row = line.matches('.').count() >= 9 || (count == 9 && !line.contains(['+', '=']));
    line.contains(['-', '*', '=']) && !has_digits && !is_blank_row
}

impl GridRow {
    /// Whether it could as well be a border, or an empty row of a spreadsheet.
    pub fn is_doubtful(&self) -> bool {
        self.doubtful_blank.is_some() && self.values.len() == 9 && self.values == [0; 9]
    }

    /// Whether it is as wide as a row of a 9 by 9 grid or a samurai.
    pub fn is_whole(&self) -> bool {
        matches!(self.values.len(), 9 | 18 | 21) && self.fault.is_none()
    }

    fn of_fields(line: &str) -> Option<Self> {
        let delimiter = [',', ';', '\t'].into_iter().find(|&d| line.matches(d).count() == 8)?;
        let fields = line.split(delimiter).map(|field| field.trim().trim_matches('"'));
        let value = |field: &str| match field.as_bytes() {
            [] => Some(0),
            &[only] => cells::value_of(only.into()),
            _ => None,
        };
        let values = fields.clone().map(value).collect::<Option<_>>()?;
        let doubtful_blank = fields.clone().any(str::is_empty).then_some(EMPTY_FIELD);
        Some(Self { values, doubtful_blank, ..Self::default() })
    }

    fn of_pencil_marks(line: &str) -> Option<Self> {
        let is_list = |group: &str| {
            group.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
                && group.as_bytes().is_sorted_by(|one, other| one < other)
        };
        let lists = groups(line);
        let is_marked = lists.clone().all(is_list) && lists.clone().any(|list| list.len() > 1);
        (is_marked && lists.clone().count() == 9).then(|| {
            let values =
                lists.map(|list| if list.len() == 1 { list.as_bytes()[0] - b'0' } else { 0 });
            Self { values: values.collect(), has_pencil_marks: true, ..Self::default() }
        })
    }

    fn of_cells(line: &str) -> Self {
        // Stars and dashes are dividers where the row is complete without them.
        let undivided = line.replace(['*', '-'], " ");
        let is_divided = cells::count(&undivided) == 9 && !matches!(cells::count(line), 18 | 21);
        let line = if is_divided { &undivided } else { line };
        let marks = || groups(line).flat_map(str::chars);
        let fault = match marks().find(|&mark| cells::value_of(mark).is_none()) {
            Some(stray) => Some(format!("has {stray:?}, which is not a digit or a blank")),
            None => (cells::count(line) == 9 && !is_even(line))
                .then(|| "has its cells in uneven groups".to_owned()),
        };
        Self {
            values: marks().map(|mark| cells::value_of(mark).unwrap_or(0)).collect(),
            doubtful_blank: marks().find(|mark| matches!(mark, '*' | '-')),
            has_pencil_marks: false,
            fault,
        }
    }
}
