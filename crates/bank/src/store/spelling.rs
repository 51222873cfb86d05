//! A puzzle and its solution as the text of five columns.

use gridsmith_board::{Cage, Grid, Mark, Puzzle, Regions, Variant};
use gridsmith_catalog::Entry;
use rusqlite::types::ValueRef;

/// The texts of `givens`, `cages`, `solution`, `regions` and `marks`. They can be used for the next
/// row.
#[derive(Default)]
pub(crate) struct Spelling([Vec<u8>; 5]);

impl Spelling {
    pub(crate) fn columns(&mut self, Entry { puzzle, solution, .. }: &Entry) -> [ValueRef<'_>; 5] {
        self.0.iter_mut().for_each(Vec::clear);
        let [givens, cages, solved, regions, marks] = &mut self.0;
        puzzle.givens().push_text(givens);
        Cage::push_list(puzzle.cages(), cages);
        solution.push_text(solved);
        puzzle.regions().inspect(|all| all.push_text(regions));
        Mark::push_list(puzzle.marks(), marks);
        self.0.each_ref().map(|it| if it.is_empty() { ValueRef::Null } else { ValueRef::Text(it) })
    }

    /// The puzzle and the solution in those columns, or what is wrong with them.
    pub(crate) fn read(variant: Variant, columns: [ValueRef; 5]) -> Result<(Puzzle, Grid), String> {
        let text = |at: usize, name| match columns[at] {
            ValueRef::Null => Ok(""),
            value => value.as_str().map_err(|_| format!("its column {name} is not text")),
        };
        let (givens, regions) = (text(0, "givens")?, text(3, "regions")?);
        let puzzle = parse(variant, givens, regions, text(1, "cages")?, text(4, "marks")?)?;
        let solution = Grid::parse(variant, text(2, "solution")?);
        Ok((puzzle, solution.map_err(|error| format!("its solution: {error}"))?))
    }
}

/// Regions, cages and marks are empty where the puzzle has none.
pub(super) fn parse(
    variant: Variant,
    givens: &str,
    regions: &str,
    cages: &str,
    marks: &str,
) -> Result<Puzzle, String> {
    let givens = Grid::parse(variant, givens).map_err(|error| format!("its puzzle: {error}"))?;
    let regions = (!regions.is_empty()).then(|| Regions::parse(variant, regions)).transpose();
    let regions = regions.map_err(|error| format!("its regions: {error}"))?;
    let cages = Cage::parse_list(variant, cages).map_err(|error| format!("its cages: {error}"))?;
    let puzzle =
        Puzzle::from_parts(variant, givens, regions, cages).map_err(|error| error.to_string())?;
    Mark::parse_list(variant, marks)
        .and_then(|marks| puzzle.with_marks(marks))
        .map_err(|error| format!("its marks: {error}"))
}
