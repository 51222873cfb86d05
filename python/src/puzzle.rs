//! The class `Puzzle`. Its documentation is in `_native.pyi`.

use std::path::PathBuf;

use gridsmith::{Error, Solutions, Variant};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::values::{Failure, Fields, cages, marks, steps, value};
use crate::worker::run;

/// A classic board has this many solutions counted sooner than anyone would press Ctrl-C.
const QUICK_COUNT: u64 = 10_000;

/// A board of any variant. It may have no solution, or several.
#[pyclass(module = "gridsmith", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Puzzle(gridsmith::Puzzle);

impl Puzzle {
    /// A thread would cost more than a classic puzzle's answer.
    fn ask<T: Send + 'static>(
        &self,
        py: Python,
        is_quick: bool,
        question: impl FnOnce(&gridsmith::Puzzle) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        if is_quick && self.0.variant() == Variant::Classic {
            return Ok(py.detach(|| question(&self.0)).map_err(Failure::from)?);
        }
        let puzzle = self.0.clone();
        run(py, move |_| question(&puzzle))
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (source, variant = None))]
    fn new(source: Bound<PyAny>, variant: Option<&str>) -> PyResult<Self> {
        let text: String = value(source.py(), "as_text", (&source,))?.extract()?;
        let puzzle = source.py().detach(|| match variant {
            Some(name) => gridsmith::Puzzle::parse_variant(name.parse()?, &text),
            None => text.parse(),
        });
        Ok(Self(puzzle.map_err(Failure::from)?))
    }

    #[getter]
    fn puzzle(&self) -> String {
        self.0.cells()
    }

    #[getter]
    fn variant(&self) -> String {
        self.0.variant().to_string()
    }

    #[getter]
    fn regions(&self) -> Option<String> {
        self.0.regions()
    }

    #[getter]
    fn cages<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Bound<'py, PyDict>>>> {
        cages(py, &self.0)
    }

    #[getter]
    fn marks<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Bound<'py, PyDict>>>> {
        marks(py, &self.0)
    }

    #[getter]
    fn clues(&self) -> usize {
        self.0.clues()
    }

    #[getter]
    fn canonical(&self, py: Python) -> String {
        py.detach(|| self.0.canonical())
    }

    #[getter]
    fn id(&self, py: Python) -> String {
        py.detach(|| self.0.id())
    }

    fn check<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let check = self.ask(py, true, |puzzle| Ok(puzzle.check()))?;
        let solutions = match check.solutions {
            _ if check.gave_up => "unknown",
            Solutions::None => "none",
            Solutions::Unique => "unique",
            Solutions::Multiple => "multiple",
        };
        let clashes = check.clashes.into_iter();
        let clashes = clashes.map(|it| value(py, "Clash", (it.house, it.digit, it.cells)));
        value(py, "Check", (solutions, clashes.collect::<PyResult<Vec<_>>>()?))
    }

    fn count_solutions(&self, py: Python, limit: u64) -> PyResult<u64> {
        self.ask(py, limit <= QUICK_COUNT, move |puzzle| puzzle.try_count_solutions(limit))
    }

    fn solve(&self, py: Python) -> PyResult<String> {
        self.ask(py, true, gridsmith::Puzzle::solve)
    }

    #[pyo3(signature = (config = None))]
    fn grade(&self, py: Python, config: Option<PathBuf>) -> PyResult<Fields> {
        let record = self.ask(py, true, |puzzle| match config {
            Some(config) => puzzle.grade_with_config(config),
            None => puzzle.grade(),
        })?;
        Ok(record.into())
    }

    fn explain<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        steps(py, self.ask(py, true, gridsmith::Puzzle::explain)?)
    }

    #[pyo3(signature = (entries = None, notes = None, language = "en", technique = None))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        entries: Option<String>,
        notes: Option<Vec<String>>,
        language: &str,
        technique: Option<String>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let language = language.to_owned();
        let hint = self.ask(py, true, move |puzzle| {
            let (entries, notes) = (entries.as_deref(), notes.as_deref());
            match technique {
                Some(technique) => puzzle.hint_by(&technique, entries, notes, &language),
                None => puzzle.hint(entries, notes, &language),
            }
        })?;
        let mistakes = hint.mistakes.iter();
        let mistakes = mistakes.map(|it| value(py, "Mistake", (it.cell, it.digit, it.kind)));
        value(py, "Hint", (steps(py, hint.steps)?, mistakes.collect::<PyResult<Vec<_>>>()?))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Puzzle('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}
