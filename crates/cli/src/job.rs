//! An operation as the command line runs it: stopped by signals, and followed on standard error.

use std::time::{Duration, Instant};

use gridsmith_bank::{OffProfile, Place, Replacement};
use gridsmith_ops::{Event, Job};

use crate::batches::ThreadsArg;
use crate::outcome::tell;
use crate::progress::{Progress, explain_shortfalls};
use crate::signals::{OnSignal, cancel_flag, respond};

/// Short jobs log nothing of how far they have come.
const QUIET: Duration = Duration::from_secs(10);

pub fn job<'a>() -> Job<'a> {
    job_reading("")
}

/// `input` is what messages call the file whose lines they name.
pub fn job_reading<'a>(input: &str) -> Job<'a> {
    let (input, mut progress, mut last_logged) = (input.to_owned(), None, Instant::now());
    let observer = move |event: Event| match event {
        Event::FillStarted(settings) => {
            respond(OnSignal::WindUp);
            progress = Some(Progress::new(settings, true));
        }
        Event::Filling(event, report) => progress.iter_mut().for_each(|it| it.show(event, report)),
        Event::FillEnded(settings, report) => {
            respond(OnSignal::Die);
            progress = None;
            explain_shortfalls(report, settings);
        }
        Event::Imported(report) => {
            let (added, duplicate, rejected) = (report.added, report.duplicate, report.rejected);
            if last_logged.elapsed() >= Duration::from_secs(1) {
                tracing::info!(added, duplicate, rejected, "stored");
            }
        }
        Event::Rejected(line, cause) => tell(format_args!("error: {input}: line {line}: {cause}")),
        Event::AlsoPublished(line, names) => {
            let names = names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ");
            tell(format_args!("warning: {input}: line {line}: also published in {names}"));
        }
        Event::Regraded(regraded) => tracing::info!(regraded, "stored"),
        Event::Examined(puzzles) if last_logged.elapsed() >= QUIET => {
            tracing::info!(puzzles, "progress");
            last_logged = Instant::now();
        }
        Event::Examined(_) | Event::Settled(..) => {}
    };
    Job { cancel: cancel_flag(), observer: Box::new(observer), ..Job::default() }
}

pub fn job_on<'a>(threads: ThreadsArg) -> Job<'a> {
    Job { threads: threads.nonzero(), ..job() }
}

/// Tells of each, and says whether every one of them found another puzzle.
pub fn tell_replacements(replacements: &[Replacement]) -> bool {
    for replacement in replacements {
        let advice = match (&replacement.new, replacement.place.date) {
            (Some(_), Some(_)) => "",
            (Some(_), None) => ": files made before now still have the old one",
            (None, Some(_)) => ": the slot is empty until you run `fill` and `schedule`",
            (None, None) => ": run `fill`, then make it again",
        };
        tell(format_args!("warning: {replacement}{advice}"));
    }
    replacements.iter().all(|replacement| replacement.new.is_some())
}

/// Tells of a publication's released places whose puzzles have since been retired.
pub fn tell_retired(retired: &[(String, Place)]) {
    for (id, place) in retired {
        tell(format_args!(
            "warning: {place} has the retired puzzle {id}: `gridsmith replace` gives it another"
        ));
    }
}

pub fn tell_off_profile(off_profile: &[OffProfile]) {
    for taken in off_profile {
        tell(format_args!("note: {taken}"));
    }
}
