//! A board, and what can be asked of it.

use std::fmt;
use std::io::Cursor;
use std::path::Path;
use std::str::FromStr;

use gridsmith_board::{Canonical, Grid};
use gridsmith_catalog::Levels;
use gridsmith_formats::{PuzzleFields, ReadOptions, Reader, push_json};
use gridsmith_search::{NotUnique, count_solutions};

use crate::generator::levels_of;
use crate::{Check, Error, ErrorKind, Record, Step, Variant};

/// A board of any variant. It may have no solution, or several.
///
/// It parses from any format that the command line reads, and prints as one line that parses back:
/// its [cells](Puzzle::cells) if it is classic, and otherwise a JSON record with its rules.
///
/// ```
/// let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
/// let puzzle: gridsmith::Puzzle = line.replace('.', "0").parse()?;
/// assert_eq!(puzzle.to_string(), line);
/// assert_eq!(puzzle.clues(), 31);
/// # Ok::<(), gridsmith::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(pub(crate) gridsmith_board::Puzzle);

/// A killer's cage.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cage {
    /// Its cells, which repeat no digit.
    pub cells: Vec<usize>,
    /// What they add up to, if that is given.
    pub sum: Option<u32>,
}

/// A dot, a letter, a sign, a line or a sum outside the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// Its name in a record, such as `white` or `thermo`.
    pub kind: &'static str,
    /// In order: a thermometer's bulb, an arrow's circle and the greater cell come first.
    pub cells: Vec<usize>,
    /// A sandwich's.
    pub sum: Option<u32>,
}

impl Puzzle {
    /// Parses text that does not state its own variant, such as a bare line.
    pub fn parse_variant(variant: Variant, text: &str) -> Result<Self, Error> {
        Self::read(text, Some(variant))
    }

    fn read(text: &str, variant: Option<Variant>) -> Result<Self, Error> {
        let refuse = |cause: &dyn fmt::Display| Error::new(ErrorKind::Parse, cause);
        let options = ReadOptions {
            variant: variant.map(Variant::inner),
            takes_full_grids: true,
            ..Default::default()
        };
        let items = Reader::new(Cursor::new(text.to_owned()), options)
            .and_then(|reader| reader.take(2).collect::<Result<Vec<_>, _>>());
        let puzzles = items.map_err(|error| refuse(&error))?.into_iter().map(|item| {
            item.puzzle.map_err(|cause| refuse(&format_args!("line {}: {cause}", item.line)))
        });
        match &puzzles.collect::<Result<Vec<_>, _>>()?[..] {
            [puzzle] => Ok(Self(puzzle.clone())),
            [] => Err(refuse(&"the text holds no puzzle")),
            _ => Err(refuse(&"the text holds more than one puzzle")),
        }
    }

    /// Which rules it follows.
    pub fn variant(&self) -> Variant {
        Variant::from_inner(self.0.variant())
    }

    /// Its givens, row by row, with `.` for a blank and `A` to `G` for 10 to 16. A samurai has 441,
    /// with `-` off the board.
    pub fn cells(&self) -> String {
        self.0.givens().to_string()
    }

    /// The number of given digits.
    pub fn clues(&self) -> usize {
        self.0.clues()
    }

    /// A killer's cages; none for another variant.
    pub fn cages(&self) -> Vec<Cage> {
        let cages = self.0.cages().iter().map(|cage| Cage {
            cells: cage.cells.iter().map(|cell| cell.index()).collect(),
            sum: cage.sum.map(u32::from),
        });
        cages.collect()
    }

    /// Its marks, if its rules have any.
    pub fn marks(&self) -> Vec<Mark> {
        let marks = self.0.marks().iter().map(|mark| Mark {
            kind: mark.kind.name,
            cells: mark.cells.iter().map(|cell| cell.index()).collect(),
            sum: mark.sum.map(u32::from),
        });
        marks.collect()
    }

    /// A jigsaw's regions, as one character for each cell; none for another variant.
    pub fn regions(&self) -> Option<String> {
        self.0.regions().map(ToString::to_string)
    }

    /// Finds any repeated digits, and whether there is one solution.
    pub fn check(&self) -> Check {
        Check::of(&self.0)
    }

    /// Counts solutions, stopping at `limit`. If the search [gives up](Check::gave_up), these are
    /// the ones that it found: [`Puzzle::try_count_solutions`] tells the two apart.
    ///
    /// ```
    /// let empty: gridsmith::Puzzle = ".".repeat(81).parse()?;
    /// assert_eq!(empty.count_solutions(100), 100);
    /// assert_eq!(empty.solve().unwrap_err().kind(), gridsmith::ErrorKind::MultipleSolutions);
    /// # Ok::<(), gridsmith::Error>(())
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        count_solutions(&self.0, limit).count
    }

    /// Counts solutions, stopping at `limit`. It is an error if the search gives up first.
    pub fn try_count_solutions(&self, limit: u64) -> Result<u64, Error> {
        match count_solutions(&self.0, limit) {
            found if found.gave_up && found.count < limit => {
                Err(Error::not_unique(NotUnique::GaveUp))
            }
            found => Ok(found.count),
        }
    }

    /// The cells of the solution, row by row. It is an error if there is not exactly one.
    pub fn solve(&self) -> Result<String, Error> {
        Ok(self.solution()?.to_string())
    }

    pub(crate) fn solution(&self) -> Result<Grid, Error> {
        count_solutions(&self.0, 2).unique().map_err(Error::not_unique)
    }

    /// Grades and rates it, with the default levels. It must have exactly one solution.
    ///
    /// ```
    /// let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
    /// let record = line.parse::<gridsmith::Puzzle>()?.grade()?;
    /// assert_eq!((record.level(), record.hardest()), ("easy", "hidden-single-box"));
    /// assert_eq!(record.se(), Some(1.2));
    /// # Ok::<(), gridsmith::Error>(())
    /// ```
    pub fn grade(&self) -> Result<Record, Error> {
        self.grade_by(&Levels::default())
    }

    /// As [`Puzzle::grade`], with the levels of a configuration file. So the puzzle gets the level
    /// that a bank filled from that file gives it.
    pub fn grade_with_config(&self, config: impl AsRef<Path>) -> Result<Record, Error> {
        self.grade_by(&levels_of(config.as_ref())?)
    }

    fn grade_by(&self, levels: &Levels) -> Result<Record, Error> {
        let entry = gridsmith_pipeline::appraise(&[&self.0], true).swap_remove(0);
        Ok(Record::new(entry.map_err(Error::not_unique)?, levels))
    }

    /// The steps to its solution, simplest first. It must have exactly one.
    ///
    /// ```
    /// let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
    /// let steps = line.parse::<gridsmith::Puzzle>()?.explain()?;
    /// println!("{}", steps[0].text);
    /// assert_eq!(steps.iter().flat_map(|step| &step.place).count(), 50);
    /// # Ok::<(), gridsmith::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Vec<Step>, Error> {
        let steps = gridsmith_logic::explain(&self.0, &self.solution()?);
        Ok(steps.into_iter().map(Step::from_inner).collect())
    }

    /// The one spelling that it shares with all of its disguises.
    ///
    /// ```
    /// let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
    /// let puzzle: gridsmith::Puzzle = line.parse()?;
    /// let turned: gridsmith::Puzzle = line.chars().rev().collect::<String>().parse()?;
    /// assert_ne!(puzzle, turned);
    /// assert_eq!((puzzle.canonical(), puzzle.id()), (turned.canonical(), turned.id()));
    /// # Ok::<(), gridsmith::Error>(())
    /// ```
    pub fn canonical(&self) -> String {
        Canonical::of(&self.0).to_string()
    }

    /// A short name for its canonical form, the same in every bank and release.
    pub fn id(&self) -> String {
        Canonical::of(&self.0).id().to_string()
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, None)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.variant() == Variant::Classic {
            return self.0.givens().fmt(f);
        }
        let mut line = Vec::new();
        push_json(&mut line, &PuzzleFields::of(&self.0));
        f.write_str(String::from_utf8_lossy(&line).trim_end())
    }
}
