//! The classes of `values.py` and `errors.py`, made from Rust's values.

use gridsmith::{Cage, Candidate, Ending, Error, ErrorKind, Mark, Record, Replacement, Step};
use pyo3::IntoPyObjectExt;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyTuple, PyType};

/// An instance of a class of `values.py`, or the result of a function there.
pub fn value<'py>(
    py: Python<'py>,
    name: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("gridsmith.values")?.call_method1(name, fields)
}

/// A record's fields, which the worker spells out while Python is busy with earlier ones.
pub struct Fields {
    record: Record,
    puzzle: gridsmith::Puzzle,
    texts: [String; 5],
    /// As JSON.
    practice: Option<String>,
}

impl From<Record> for Fields {
    fn from(record: Record) -> Self {
        let puzzle = record.puzzle();
        let variant = puzzle.variant().to_string();
        let texts = [record.id(), puzzle.cells(), record.solution(), record.canonical(), variant];
        let practice = record.practice().map(|practice| practice.to_string());
        Self { record, puzzle, texts, practice }
    }
}

impl<'py> IntoPyObject<'py> for Fields {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let Self { record, puzzle, texts: [id, cells, solution, canonical, variant], practice } =
            self;
        let practice = practice.map(|json| py.import("json")?.call_method1("loads", (json,)));
        let fields = [
            id.into_bound_py_any(py)?,
            cells.into_bound_py_any(py)?,
            solution.into_bound_py_any(py)?,
            canonical.into_bound_py_any(py)?,
            variant.into_bound_py_any(py)?,
            puzzle.regions().into_bound_py_any(py)?,
            cages(py, &puzzle)?.into_bound_py_any(py)?,
            puzzle.clues().into_bound_py_any(py)?,
            record.symmetry().into_bound_py_any(py)?,
            record.level().into_bound_py_any(py)?,
            record.hardest().into_bound_py_any(py)?,
            record.techniques().into_py_dict(py)?.into_any(),
            record.effort().into_bound_py_any(py)?,
            record.se().into_bound_py_any(py)?,
            record.se_exact().into_bound_py_any(py)?,
            record.number().into_bound_py_any(py)?,
            record.date().into_bound_py_any(py)?,
            record.slot().into_bound_py_any(py)?,
            marks(py, &puzzle)?.into_bound_py_any(py)?,
            practice.transpose()?.into_bound_py_any(py)?,
        ];
        CLASS.import(py, "gridsmith.values", "Record")?.call1(PyTuple::new(py, fields)?)
    }
}

pub fn cages<'py>(
    py: Python<'py>,
    puzzle: &gridsmith::Puzzle,
) -> PyResult<Option<Vec<Bound<'py, PyDict>>>> {
    let cage = |Cage { sum, cells, .. }| {
        [("sum", sum.into_bound_py_any(py)?), ("cells", cells.into_bound_py_any(py)?)]
            .into_py_dict(py)
    };
    let cages = Some(puzzle.cages()).filter(|cages| !cages.is_empty());
    cages.map(|cages| cages.into_iter().map(cage).collect()).transpose()
}

pub fn marks<'py>(
    py: Python<'py>,
    puzzle: &gridsmith::Puzzle,
) -> PyResult<Option<Vec<Bound<'py, PyDict>>>> {
    if !puzzle.variant().has_marks() {
        return Ok(None);
    }
    let mut marks = Vec::new();
    for Mark { kind, cells, sum, .. } in puzzle.marks() {
        let mark = PyDict::new(py);
        mark.set_item("kind", kind)?;
        mark.set_item("cells", cells)?;
        if let Some(sum) = sum {
            mark.set_item("sum", sum)?;
        }
        marks.push(mark);
    }
    Ok(Some(marks))
}

pub fn steps(py: Python<'_>, all: Vec<Step>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    let pairs = |all: &[Candidate]| Vec::from_iter(all.iter().map(|it| (it.cell, it.digit)));
    let step = |Step { technique, text, place, remove, cells, name, .. }| {
        value(py, "Step", (technique, text, pairs(&place), pairs(&remove), cells, name))
    };
    all.into_iter().map(step).collect()
}

pub fn replacements(py: Python<'_>, all: Vec<Replacement>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    all.into_iter().map(|it| value(py, "Replacement", (it.publication, it.old, it.new))).collect()
}

pub fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Complete => "complete",
        Ending::TimeLimit => "time_limit",
        _ => "gave_up",
    }
}

/// An exception of `errors.py`, which a thread can make without Python.
pub struct Failure {
    pub class: &'static str,
    pub message: String,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let class = match error.kind() {
            ErrorKind::Parse => "ParseError",
            ErrorKind::NoSolution => "NoSolutionError",
            ErrorKind::MultipleSolutions => "MultipleSolutionsError",
            ErrorKind::Selection => "SelectionError",
            ErrorKind::GaveUp => "GaveUpError",
            ErrorKind::Config => "ConfigError",
            ErrorKind::Input => "InputError",
            ErrorKind::Bank => "BankError",
            ErrorKind::OutOfStock => "OutOfStockError",
            ErrorKind::Ledger => "LedgerError",
            ErrorKind::Busy => "BusyError",
            _ => "Error",
        };
        Self { class, message: error.to_string() }
    }
}

impl From<Failure> for PyErr {
    fn from(Failure { class, message }: Failure) -> Self {
        Python::attach(|py| {
            let errors = py.import("gridsmith.errors");
            let made = errors.and_then(|errors| errors.call_method1(class, (message,)));
            made.map_or_else(|error| error, Self::from_value)
        })
    }
}
