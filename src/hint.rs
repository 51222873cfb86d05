//! Help on a board that a player has started.

use std::fmt;

use gridsmith_board::Symbols;
use gridsmith_catalog::Entry;
use gridsmith_config::{Named, built_in_language};
use gridsmith_formats::push_json;
use gridsmith_logic::{Progress, Question, Technique, explain_from};

use crate::{Error, ErrorKind, Puzzle, Step};

/// What to tell a player. If there are any mistakes, there are no steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// None repeats what the notes already show.
    pub steps: Vec<Step>,
    /// In reading order.
    pub mistakes: Vec<Mistake>,
}

/// Something that a player has written which the solution does not bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// From 0, row by row.
    pub cell: usize,
    /// The digit that is wrong, or the one that is missing.
    pub digit: u8,
    /// `wrong` for an entry, or `missing` for notes that lack the true digit.
    pub kind: &'static str,
}

/// A puzzle at the first moment that needs the technique that it teaches. It prints as the JSON of
/// a record's `practice`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Practice {
    /// The givens and every digit found so far, spelt like [`Puzzle::cells`].
    pub entries: String,
    /// Each cell's candidates.
    pub notes: Vec<String>,
    /// The step to find.
    pub step: Step,
    json: String,
}

impl Puzzle {
    /// The steps to the next digit, from a player's board.
    ///
    /// `entries` is spelt like [`Puzzle::cells`], with or without the givens. `notes` has a string
    /// for each cell with all of its candidates, where an empty one says nothing. `language` is a
    /// tag such as `en` or `de-CH`.
    ///
    /// ```
    /// let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
    /// let puzzle: gridsmith::Puzzle = line.parse()?;
    /// assert!(puzzle.hint(None, None, "de")?.steps[0].text.starts_with("In Block 7"));
    ///
    /// let mistake = puzzle.hint(Some(&format!("5{}", ".".repeat(80))), None, "en")?.mistakes[0];
    /// assert_eq!((mistake.cell, mistake.digit, mistake.kind), (0, 5, "wrong"));
    /// # Ok::<(), gridsmith::Error>(())
    /// ```
    pub fn hint(
        &self,
        entries: Option<&str>,
        notes: Option<&[String]>,
        language: &str,
    ) -> Result<Hint, Error> {
        self.answer(Question::NextDigit, entries, notes, language)
    }

    /// As [`Puzzle::hint`], but with every step of one technique that the board has, shortest first.
    pub fn hint_by(
        &self,
        technique: &str,
        entries: Option<&str>,
        notes: Option<&[String]>,
        language: &str,
    ) -> Result<Hint, Error> {
        let refusal = |cause| Error::new(ErrorKind::Selection, cause);
        let technique = Technique::parse(technique).map_err(refusal)?;
        technique.check(self.0.variant()).map_err(refusal)?;
        self.answer(Question::Every(technique), entries, notes, language)
    }

    fn answer(
        &self,
        question: Question,
        entries: Option<&str>,
        notes: Option<&[String]>,
        language: &str,
    ) -> Result<Hint, Error> {
        let phrases =
            built_in_language(language).map_err(|cause| Error::new(ErrorKind::Selection, cause))?;
        let symbols = Symbols::default();
        let progress = Progress::read(self.0.variant(), entries, notes, &symbols)
            .map_err(|cause| Error::new(ErrorKind::Parse, cause))?;
        let solution = self.solution()?;
        Ok(match progress.on(&self.0, &solution) {
            Ok(board) => {
                let steps = explain_from(&board, &solution, question, &symbols, phrases);
                Hint { steps: steps.into_iter().map(Step::from_inner).collect(), ..Hint::default() }
            }
            Err(mistakes) => {
                let mistakes = mistakes.into_iter().map(|it| Mistake {
                    cell: it.cell.index(),
                    digit: it.digit.value(),
                    kind: it.kind.name(),
                });
                Hint { mistakes: mistakes.collect(), ..Hint::default() }
            }
        })
    }
}

impl Practice {
    pub(crate) fn of(entry: &Entry, technique: Technique) -> Option<Self> {
        let (fields, mut json) = (entry.practice(technique, None)?, Vec::new());
        push_json(&mut json, &fields);
        Some(Self {
            entries: fields.entries,
            notes: fields.notes,
            step: Step::from_inner(fields.step),
            json: String::from_utf8_lossy(&json).trim_end().to_owned(),
        })
    }
}

impl fmt::Display for Practice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.json)
    }
}
