//! The Interactive Sudoku Solver's constraint strings: `.Cage~15~R1C3~R1C4.Windoku.~R1C3_1`.

mod lines;

use gridsmith_board::{Cell, Rule};

use super::{Code, Format, first_word};
use crate::cells::{self, quote};
use crate::draft::{Draft, Parsed};
use crate::marks::{MarkDraft, StatedMark};
use crate::names;
use crate::outlines::CageDraft;
use crate::rules::{StatedRules, unsupported};

pub const FORMAT: Format = Format {
    parser: Some(|| Box::new(lines::Constraints::default())),
    code: Some(Code { recognises, read }),
    ..Format::named("iss")
};

/// The constraints that are only a name, and their rules.
const FLAGS: [(&str, &str); 6] = [
    ("Windoku", "hyper"),
    ("AntiKing", "anti-king"),
    ("AntiKnight", "anti-knight"),
    ("AntiConsecutive", "non-consecutive"),
    ("StrictKropki", "kropki"),
    ("StrictXV", "xv"),
];

#[derive(Clone, Copy)]
enum Form {
    /// Cells, with a mark between each two that share an edge.
    Pairs,
    /// Cells in order, perhaps after this number. Any other number makes it another rule.
    Line(Option<&'static str>),
    /// A sum, and then a row or a column such as `R1`.
    Outside,
}

/// The constraints that are marks, with their kinds.
const MARKS: &[(&str, &str, Form)] = &[
    ("WhiteDot", "white", Form::Pairs),
    ("BlackDot", "black", Form::Pairs),
    ("X", "x", Form::Pairs),
    ("V", "v", Form::Pairs),
    ("GreaterThan", "greater", Form::Pairs),
    ("Thermo", "thermo", Form::Line(None)),
    ("Arrow", "arrow", Form::Line(None)),
    ("Whisper", "whisper", Form::Line(Some("5"))),
    ("Sandwich", "sandwich", Form::Outside),
];

fn constraints(word: &str) -> impl Iterator<Item = &str> {
    word.split('.').filter(|constraint| !constraint.is_empty())
}

fn recognises(word: &str) -> bool {
    let starts_well =
        matches!(word.trim_start_matches('.').as_bytes(), [b'~', b'R', ..] | [b'A'..=b'Z', ..]);
    word.starts_with('.') && starts_well && (word.contains("~R") || word.contains("~C"))
}

fn read(text: &str) -> Parsed {
    let word = first_word(text);
    let side = match constraints(word).find_map(|constraint| constraint.strip_prefix("Shape~")) {
        Some(size) => {
            names::side_in(size).ok_or(format!("there is no {} Sudoku here", quote(size)))?
        }
        None => 9,
    };
    let mut board = Board {
        side,
        glyphs: vec!['.'; side * side],
        rules: StatedRules::default(),
        marks: Vec::new(),
    };
    // A jigsaw's regions come on top of the boxes, unless it says that there are none.
    let is_jigsaw = word.contains(".NoBoxes") && word.contains(".Jigsaw");
    for constraint in constraints(word) {
        let parts: Vec<&str> = constraint.split('~').collect();
        match parts[..] {
            ["" | "Given", ref givens @ ..] => {
                givens.iter().try_for_each(|it| board.add_given(it))?
            }
            ["Cage", sum, ref cells @ ..] => board.rules.cages.push(board.cage(sum, cells)),
            ["Diagonal", slope @ ("1" | "-1")] => board.rules.add_diagonal(side, slope == "-1"),
            ["Shape", _] => {}
            ["NoBoxes"] if is_jigsaw => {}
            ["Jigsaw", map] if is_jigsaw => {
                board.rules.regions = Some(map.chars().map(String::from).collect());
            }
            ["Jigsaw", _] => return Err(unsupported("Jigsaw as well as boxes")),
            _ => board.add_named(parts[0], &parts[1..])?,
        }
    }
    let Board { glyphs, mut rules, marks, .. } = board;
    rules.marks.get_or_insert_default().list = marks;
    Ok(Draft { rules, ..Draft::of_square(side, String::from_iter(glyphs)) })
}

struct Board {
    side: usize,
    glyphs: Vec<char>,
    rules: StatedRules,
    marks: Vec<MarkDraft>,
}

/// Rows and columns above 9 are the letters from `a`.
fn coordinate(text: &str) -> Option<usize> {
    usize::from_str_radix(text, if text.len() == 1 { 36 } else { 10 }).ok()
}

impl Board {
    fn cell(&self, name: &str) -> Result<Cell, String> {
        let numbers = name.strip_prefix('R').and_then(|rest| rest.split_once('C'));
        match numbers.map(|(row, column)| (coordinate(row), coordinate(column))) {
            Some((Some(row), Some(column))) => cells::named(&format!("R{row}C{column}"), self.side),
            _ => cells::named(name, self.side),
        }
    }

    fn cells(&self, names: &[&str]) -> Result<Vec<Cell>, String> {
        names.iter().map(|name| self.cell(name)).collect()
    }

    /// Takes `R1C3_1`, or a list of just the odd or the even digits.
    fn add_given(&mut self, text: &str) -> Result<(), String> {
        let refusal = || format!("expected a given such as R1C3_1, found {}", quote(text));
        let (name, digits) = text.split_once('_').ok_or_else(refusal)?;
        let cell = self.cell(name)?;
        let digit = |text: &str| text.parse().ok().filter(|digit| (1..=self.side).contains(digit));
        let mut digits: Vec<usize> =
            digits.split('_').map(digit).collect::<Option<_>>().ok_or_else(refusal)?;
        digits.sort_unstable();
        if let [digit] = digits[..] {
            let glyph = cells::glyph_of(digit as i64).ok_or_else(refusal)?;
            let earlier = std::mem::replace(&mut self.glyphs[cell.index()], glyph);
            let is_new = earlier == '.' || earlier == glyph;
            return if is_new { Ok(()) } else { Err(format!("{name} is given twice")) };
        }
        let are_all_from = |first: usize| digits.iter().copied().eq((first..=self.side).step_by(2));
        let parity = [("odd", 1), ("even", 2)].into_iter().find(|&(_, first)| are_all_from(first));
        let (kind, _) = parity.ok_or_else(|| unsupported(&format!("candidates {text}")))?;
        self.marks.push(Ok(StatedMark::new(kind, &[cell])));
        Ok(())
    }

    fn cage(&self, sum: &str, names: &[&str]) -> CageDraft {
        Ok((self.cells(names)?, read_sum(sum)?))
    }

    fn add_named(&mut self, name: &str, arguments: &[&str]) -> Result<(), String> {
        if let Some((_, rule)) =
            FLAGS.into_iter().find(|&(own, _)| own == name && arguments.is_empty())
        {
            self.rules.flags.extend(Rule::from_name(rule));
            return Ok(());
        }
        let row = MARKS.iter().find(|&&(own, ..)| own == name);
        let &(_, kind, form) = row.ok_or_else(|| unsupported(name))?;
        let marks = match (form, arguments) {
            (Form::Line(Some(usual)), [number, names @ ..]) if !number.starts_with('R') => {
                if *number != usual {
                    return Err(unsupported(&format!("{name}~{number}")));
                }
                self.cells(names).map(|cells| StatedMark::along(kind, &cells))
            }
            (Form::Line(_), names) => {
                self.cells(names).map(|cells| StatedMark::along(kind, &cells))
            }
            (Form::Pairs, names) => self.cells(names).map(|cells| self.pairs(kind, &cells)),
            (Form::Outside, _) => Ok(vec![self.outside(kind, arguments)]),
        };
        self.marks.extend(marks.unwrap_or_else(|cause| vec![Err(cause)]));
        Ok(())
    }

    fn pairs(&self, kind: &str, cells: &[Cell]) -> Vec<MarkDraft> {
        let place = |cell: Cell| (cell.index() / self.side, cell.index() % self.side);
        let touch = |one: Cell, other: Cell| {
            place(one).0.abs_diff(place(other).0) + place(one).1.abs_diff(place(other).1) == 1
        };
        let is_joined = |&cell: &Cell| cells.iter().any(|&other| touch(cell, other));
        // As one mark, the cells are refused with what is wrong with them.
        if cells.len() <= 2 || cells.len() > self.glyphs.len() || !cells.iter().all(is_joined) {
            return vec![Ok(StatedMark::new(kind, cells))];
        }
        let mut marks = Vec::new();
        for (at, &one) in cells.iter().enumerate() {
            let later = cells[at + 1..].iter().filter(|&&other| touch(one, other));
            marks.extend(later.map(|&other| Ok(StatedMark::new(kind, &[one, other]))));
        }
        marks
    }

    fn outside(&self, kind: &str, arguments: &[&str]) -> MarkDraft {
        let refusal =
            || format!("expected a sum and a row or column, found {}", quote(&arguments.join("~")));
        let [sum, line] = arguments else { return Err(refusal()) };
        let number = line.strip_prefix(['R', 'C']).and_then(coordinate).ok_or_else(refusal)?;
        StatedMark::outside(kind, self.side, line.starts_with('R'), number, read_sum(sum)?)
    }
}

fn read_sum(sum: &str) -> Result<i64, String> {
    sum.parse().map_err(|_| format!("{} is not a sum", quote(sum)))
}
