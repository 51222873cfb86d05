//! Progress on standard error: bars on a terminal, log lines anywhere else.

use std::time::{Duration, Instant};

use gridsmith_pipeline::{Ending, Event, Report, Settings, TargetReport};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::forecast::Forecasts;
use crate::logging::has_bars;
use crate::outcome::tell;

/// The first log line comes at the first save. Later ones come ever less often, down to this.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// Leaves room for a bar in 80 columns.
const WIDEST_LABEL: usize = 28;

pub struct Progress {
    view: View,
    forecasts: Forecasts,
}

enum View {
    Bars(Vec<ProgressBar>),
    Lines { last: Instant, silence: Duration },
}

impl Progress {
    pub fn new(settings: &Settings, may_draw: bool) -> Self {
        let forecasts = Forecasts::new(settings.targets.len());
        Self { view: View::new(settings, may_draw), forecasts }
    }

    pub fn show(&mut self, event: Event, report: &Report) {
        self.view.show(event, report);
        for forecast in self.forecasts.due(report) {
            match &self.view {
                View::Bars(bars) => bars[0].println(format!("note: {forecast}")),
                View::Lines { .. } if has_bars() => tell(format_args!("note: {forecast}")),
                View::Lines { .. } => tracing::warn!("{forecast}"),
            }
        }
    }
}

impl View {
    fn new(settings: &Settings, may_draw: bool) -> Self {
        let simd = gridsmith_search::Simd::current().name();
        tracing::info!(seed = settings.seed, threads = settings.usable_threads(), simd, "starting");
        if !(may_draw && has_bars()) {
            return Self::Lines { last: Instant::now(), silence: Duration::ZERO };
        }
        let labels = short_labels(settings);
        let width =
            labels.iter().map(|label| label.chars().count()).max().unwrap_or(0).min(WIDEST_LABEL);
        let style =
            ProgressStyle::with_template("{prefix} [{wide_bar}] {pos:>7}/{len:7} {msg:22!}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        let group = MultiProgress::new();
        let bar = |label: &String| {
            let bar = ProgressBar::new(0).with_style(style.clone());
            group.add(
                bar.with_prefix(format!("{label:width$.width$}"))
                    .with_finish(ProgressFinish::AndClear),
            )
        };
        Self::Bars(labels.iter().map(bar).collect())
    }

    fn show(&mut self, event: Event, report: &Report) {
        match self {
            Self::Bars(bars) => {
                for (bar, target) in bars.iter().zip(&report.targets) {
                    bar.set_length(target.added + target.short);
                    bar.set_position(target.added);
                    bar.set_message(outlook(target));
                }
            }
            // Lines count only what is stored, so that a log never promises what a crash lost.
            Self::Lines { last, silence }
                if event == Event::Saved && last.elapsed() >= *silence =>
            {
                let per_second = report.per_second().round();
                tracing::info!(
                    stored = report.added,
                    short = report.short(),
                    per_second,
                    "progress"
                );
                for TargetReport { label, added, short, attempts, .. } in &report.targets {
                    tracing::debug!(label, added, short, attempts, "target");
                }
                *last = Instant::now();
                *silence = (*silence * 2).clamp(Duration::from_secs(1), LONGEST_SILENCE);
            }
            Self::Lines { .. } => {}
        }
    }
}

/// Each target's number, as in the closing table, and the parts of its label that not all share.
fn short_labels(settings: &Settings) -> Vec<String> {
    let labels: Vec<String> = settings.targets.iter().map(ToString::to_string).collect();
    let is_shared = |part: &str| labels.iter().all(|label| label.split(", ").any(|it| it == part));
    let short = |(number, label): (usize, &String)| {
        let own: Vec<_> = label.split(", ").filter(|part| !is_shared(part)).collect();
        format!("{number} {}", if own.is_empty() { label.clone() } else { own.join(", ") })
    };
    (1..).zip(&labels).map(short).collect()
}

/// Warns of each target that is still short, and says why.
pub fn explain_shortfalls(report: &Report, settings: &Settings) {
    for target in report.targets.iter().filter(|target| target.short > 0) {
        let ending = match report.ending {
            _ if target.ran_out => None,
            _ if target.gave_up => Some(format!(
                "no progress in {} attempts; widen the target, or raise --give-up-after",
                settings.give_up_after
            )),
            Ending::TimeLimit => Some("the time limit was reached".to_owned()),
            Ending::Running | Ending::Finished | Ending::Interrupted => {
                Some("the run was interrupted".to_owned())
            }
        };
        let reason = target
            .shortfall_reason()
            .filter(|_| target.gave_up || report.ending != Ending::Interrupted);
        let why = ending.into_iter().chain(reason).collect::<Vec<_>>().join("; ");
        let TargetReport { label, short, wanted, .. } = target;
        let message = format!("target \"{label}\" is short by {short} of {wanted}: {why}");
        if has_bars() {
            tell(format_args!("error: {message}"));
        } else {
            tracing::error!("{message}");
        }
    }
}

/// The rate and the time left.
fn outlook(target: &TargetReport) -> String {
    let rate = target.per_second();
    match Duration::try_from_secs_f64((target.short as f64 / rate).ceil()) {
        _ if target.gave_up => "given up".to_owned(),
        _ if target.short == 0 => format!("{rate:.0}/s, done"),
        Ok(left) => format!("{rate:.0}/s, {} left", humantime::format_duration(left)),
        Err(_) => "searching".to_owned(),
    }
}
