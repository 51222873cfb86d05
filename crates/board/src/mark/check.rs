//! Refusing a mark that cannot be drawn, or that its variant does not have.

use crate::{Cell, Layout, Mark, MarkKind, Rule, Site, Variant};

/// Why a mark is malformed. Marks are numbered from 1, in the order given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("mark {mark}: {cause}")]
pub struct MarkError {
    pub mark: usize,
    pub cause: String,
}

impl Mark {
    /// Makes and checks the mark with this `number` from what a file says of it.
    pub fn from_stated(
        variant: Variant,
        number: usize,
        kind: &str,
        cells: &[i64],
        sum: Option<i64>,
    ) -> Result<Self, MarkError> {
        let refusal = |cause| MarkError { mark: number, cause };
        let Some(kind) = MarkKind::from_name(kind) else {
            let known: Vec<_> = MarkKind::all().iter().map(|kind| kind.name).collect();
            let found: String = kind.chars().take(40).collect();
            return Err(refusal(format!("unknown kind {found:?}: expected {}", known.join(", "))));
        };
        check_kind(variant, kind).map_err(refusal)?;
        check_sum(variant, kind, sum).map_err(refusal)?;
        let cells = cells.iter().map(|&cell| checked_cell(variant, cell));
        let cells = cells.collect::<Result<_, _>>().map_err(refusal)?;
        let mark = Self { kind, cells, sum: sum.map(|sum| sum as u8) };
        check_cells(variant.layout(), &mark).map_err(refusal)?;
        Ok(mark)
    }
}

pub(crate) fn validate(variant: Variant, marks: &[Mark]) -> Result<(), MarkError> {
    let check = |mark: &Mark| {
        check_kind(variant, mark.kind)?;
        check_sum(variant, mark.kind, mark.sum.map(i64::from))?;
        for cell in &mark.cells {
            checked_cell(variant, cell.index() as i64)?;
        }
        check_cells(variant.layout(), mark)
    };
    for (number, mark) in (1..).zip(marks) {
        check(mark).map_err(|cause| MarkError { mark: number, cause })?;
    }
    Ok(())
}

fn check_kind(variant: Variant, kind: &MarkKind) -> Result<(), String> {
    let shows = |rule: &Rule| rule.marks().contains(&kind);
    if variant.rules().any(|rule| shows(&rule)) {
        return Ok(());
    }
    let rules: Vec<_> = Rule::ALL.into_iter().filter(shows).map(Rule::name).collect();
    Err(format!("{variant:#} puzzle has no {}, which needs {}", kind.noun, rules.join(" or ")))
}

fn check_sum(variant: Variant, kind: &MarkKind, sum: Option<i64>) -> Result<(), String> {
    let noun = kind.noun;
    match (&kind.site, sum) {
        (Site::Outside(_), None) => Err(format!("the {noun} lacks its `sum`")),
        (Site::Outside(site), Some(sum)) => {
            let greatest = i64::from((site.greatest)(variant.size()));
            if (0..=greatest).contains(&sum) {
                return Ok(());
            }
            Err(format!("the {noun} {sum} is out of range (0 to {greatest})"))
        }
        (_, Some(_)) => Err(format!("the {noun} takes no `sum`")),
        (_, None) => Ok(()),
    }
}

fn checked_cell(variant: Variant, cell: i64) -> Result<Cell, String> {
    let last = variant.layout().positions() - 1;
    match usize::try_from(cell) {
        Ok(index) if index <= last => Ok(Cell::new(index)),
        _ => Err(format!("cell {cell} is out of range (0 to {last})")),
    }
}

fn check_cells(layout: &Layout, mark: &Mark) -> Result<(), String> {
    let (noun, cells, size) = (mark.kind.noun, &mark.cells[..], layout.size());
    let (least, most) = match &mark.kind.site {
        Site::Cell => (1, 1),
        Site::Edge => (2, 2),
        Site::Line(line) => (2, (line.most_cells)(size)),
        Site::Outside(_) => (size, size),
    };
    let count = cells.len();
    if least < most && count > most {
        return Err(format!(
            "the {noun} is too long: it has {count} cells, and {size} digits allow at most {most}"
        ));
    }
    if !(least..=most).contains(&count) {
        let bound = if least < most { "at least " } else { "" };
        let unit = if least == 1 { "cell" } else { "cells" };
        return Err(format!("the {noun} needs {bound}{least} {unit}, but has {count}"));
    }
    if let Some(at) = (1..count).find(|&at| cells[..at].contains(&cells[at])) {
        return Err(format!("the {noun} lists {} twice", layout.cell_name(cells[at])));
    }
    if let Site::Outside(_) = mark.kind.site {
        let (row, column) = layout.position(cells[0]);
        let is_row = cells.iter().all(|&cell| layout.position(cell).0 == row);
        if is_row || cells.iter().all(|&cell| layout.position(cell).1 == column) {
            return Ok(());
        }
        return Err(format!("the cells of the {noun} are not one whole row or column"));
    }
    for pair in cells.windows(2) {
        let fault = match (layout.distance(pair[0], pair[1]), &mark.kind.site) {
            ((0, 1) | (1, 0), _) | ((1, 1), Site::Line(_)) => continue,
            ((1, 1), _) => "do not touch along an edge",
            _ => "do not touch",
        };
        let (one, other) = (layout.cell_name(pair[0]), layout.cell_name(pair[1]));
        return Err(format!("the cells {one} and {other} of the {noun} {fault}"));
    }
    Ok(())
}
