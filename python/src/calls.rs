//! The calls that `generating.py` and `bank.py` give their arguments to.

use std::ffi::OsString;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use gridsmith::{Bank, Ending, Error, Generator, Import, Options, Record, Selection};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use crate::values::{Failure, Fields, ending_name, replacements, value};
use crate::worker::{Cancel, Worker, run};

/// A selection's keys and values, as the command line writes them.
type Keys = Vec<(String, String)>;

fn selection(keys: Keys) -> Result<Selection, Error> {
    keys.iter().try_fold(Selection::new(), |selection, (key, value)| selection.with(key, value))
}

/// The seed, the threads, the time limit in seconds, and whether to rate.
type Run = (Option<u64>, usize, Option<f64>, bool);

fn options((seed, threads, seconds, rate_se): Run) -> PyResult<Options> {
    let limit = seconds.map(Duration::try_from_secs_f64).transpose();
    let limit = limit.map_err(|cause| PyValueError::new_err(format!("time_limit: {cause}")))?;
    let options = Options::new().threads(threads).rate_se(rate_se);
    let options = seed.into_iter().fold(options, Options::seed);
    Ok(limit.into_iter().fold(options, Options::time_limit))
}

/// The bank of the last call, which after a take has a connection that the next can use.
static LAST_BANK: Mutex<Option<(PathBuf, Bank)>> = Mutex::new(None);

fn bank(path: PathBuf, options: Options, cancel: Cancel) -> Bank {
    let mut last = LAST_BANK.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|(last_path, _)| *last_path != path);
    let (_, bank) = last.get_or_insert_with(|| (path.clone(), Bank::at(path)));
    bank.clone().with_options(options.cancel_on(cancel))
}

/// Raised for good when the process that opens banks is told to end.
static STOPPING: LazyLock<Cancel> = LazyLock::new(Cancel::default);

#[pyfunction]
pub fn stop() {
    STOPPING.store(true, Relaxed);
}

/// Does work that is usually too quick to be worth a thread of its own. Only [`stop`] cancels it.
fn ask_bank<T: Send>(
    py: Python,
    path: PathBuf,
    work: impl FnOnce(Bank) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let outcome = py.detach(|| work(bank(path, Options::new(), STOPPING.clone())));
    py.check_signals()?;
    Ok(outcome.map_err(Failure::from)?)
}

#[pyfunction]
pub fn close_bank() {
    LAST_BANK.lock().unwrap_or_else(PoisonError::into_inner).take();
}

/// Records that a worker is making or reading.
#[pyclass(frozen)]
pub struct Records(Mutex<Option<Worker<Fields>>>);

#[pymethods]
impl Records {
    fn next(&self, py: Python) -> PyResult<Option<Fields>> {
        let Ok(mut worker) = self.0.lock_py_attached(py) else { return Ok(None) };
        worker.as_mut().map_or(Ok(None), |worker| worker.next(py))
    }

    fn close(&self, py: Python) {
        if let Some(worker) = self.0.lock_py_attached(py).ok().and_then(|mut it| it.take()) {
            worker.stop(py);
        }
    }
}

#[pyfunction]
pub fn generate(count: usize, keys: Keys, how: Run, config: Option<PathBuf>) -> PyResult<Records> {
    let options = options(how)?;
    let worker = Worker::spawn(move |cancel, results| {
        let mut generator =
            Generator::new(selection(keys)?).with_options(options.cancel_on(cancel));
        if let Some(config) = config {
            generator = generator.config(config);
        }
        let made = generator.for_each(count, |record| _ = results.send(Ok(record.into())))?;
        let shortfall = made.shortfall.filter(|_| made.ending == Ending::GaveUp);
        shortfall.map_or(Ok(()), |message| Err(Failure { class: "GaveUpError", message }))
    })?;
    Ok(Records(Mutex::new(Some(worker))))
}

#[pyfunction]
pub fn records(path: PathBuf, keys: Keys, unpublished: bool) -> PyResult<Records> {
    let worker = Worker::spawn(move |cancel, results| {
        let (bank, wanted) = (bank(path, Options::new(), cancel), selection(keys)?);
        let send = |record: Record| {
            results.send(Ok(record.into())).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        };
        let scan = if unpublished { Bank::try_for_each_unpublished } else { Bank::try_for_each };
        Ok(scan(&bank, &wanted, send).map(drop)?)
    })?;
    Ok(Records(Mutex::new(Some(worker))))
}

#[pyfunction]
pub fn stock(py: Python, path: PathBuf, keys: Keys) -> PyResult<u64> {
    run(py, move |cancel| bank(path, Options::new(), cancel).stock(&selection(keys)?))
}

#[pyfunction]
pub fn fill(
    py: Python<'_>,
    path: PathBuf,
    config: PathBuf,
    how: Run,
) -> PyResult<Bound<'_, PyAny>> {
    let options = options(how)?;
    let done = run(py, move |cancel| bank(path, options, cancel).fill(config))?;
    value(
        py,
        "Filled",
        (done.added, done.short, ending_name(done.ending), done.shortfalls, done.seed),
    )
}

#[pyfunction]
pub fn take(
    py: Python,
    path: PathBuf,
    batch: String,
    count: usize,
    keys: Keys,
) -> PyResult<Vec<Fields>> {
    let taken = ask_bank(py, path, |bank| bank.take(&batch, count, &selection(keys)?))?;
    Ok(taken.into_iter().map(Fields::from).collect())
}

#[pyfunction]
pub fn read(
    py: Python,
    path: PathBuf,
    name: String,
    start: u64,
    count: usize,
) -> PyResult<Vec<Fields>> {
    let records = ask_bank(py, path, |bank| bank.read(&name, start, count))?;
    Ok(records.into_iter().map(Fields::from).collect())
}

#[pyfunction]
pub fn get(py: Python, path: PathBuf, id: String) -> PyResult<Fields> {
    Ok(ask_bank(py, path, |bank| bank.get(&id))?.into())
}

#[pyfunction]
pub fn retire(
    py: Python<'_>,
    path: PathBuf,
    ids: Vec<String>,
    reason: Option<String>,
) -> PyResult<Bound<'_, PyAny>> {
    let retire = move |cancel| bank(path, Options::new(), cancel).retire(&ids, reason.as_deref());
    let done = run(py, retire)?;
    value(py, "Retired", (done.count, replacements(py, done.replacements)?, done.kept))
}

/// A file's name or else text.
#[derive(FromPyObject)]
pub struct Source(Option<PathBuf>, String);

#[pyfunction]
pub fn import_(
    py: Python<'_>,
    path: PathBuf,
    source: Source,
    variant: Option<String>,
    published: Option<String>,
    how: Run,
) -> PyResult<Bound<'_, PyAny>> {
    let options = options(how)?;
    let done = run(py, move |cancel| {
        let input = source.0.map_or(Import::text(source.1), Import::file);
        let variant = variant.map(|name| name.parse()).transpose()?;
        let input = variant.into_iter().fold(input, Import::variant);
        let input = published.as_deref().into_iter().fold(input, Import::published);
        bank(path, options, cancel).import(&input)
    })?;
    let errors = Vec::from_iter(done.errors.into_iter().map(|it| (it.line, it.cause)));
    let (twice, replaced) = (done.published_twice, replacements(py, done.replacements)?);
    let fields = (done.added, done.duplicate, done.rejected, errors, done.notes, twice, replaced);
    value(py, "Imported", fields)
}

#[pyfunction]
pub fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
    let code = py.detach(|| gridsmith::run_command(arguments));
    // Only a Rust program's own end does this. A closed pipe is no error.
    let _ = std::io::stdout().flush();
    code
}
