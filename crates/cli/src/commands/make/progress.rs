//! Progress on standard error: bars on a terminal, log lines anywhere else.

use std::time::{Duration, Instant};

use gridsmith_pipeline::{Event, Report, Settings, TargetReport};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

/// The first log line comes at the first save. Later ones come ever less often, down to this.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// Leaves room for a bar in 80 columns.
const WIDEST_LABEL: usize = 28;

pub enum Progress {
    Bars(Vec<ProgressBar>),
    Lines { last: Instant, silence: Duration },
}

impl Progress {
    pub fn new(settings: &Settings, may_draw: bool) -> Self {
        let simd = gridsmith_search::Simd::current().name();
        tracing::info!(seed = settings.seed, threads = settings.usable_threads(), simd, "starting");
        if !(may_draw && crate::logging::has_bars()) {
            return Self::Lines { last: Instant::now(), silence: Duration::ZERO };
        }
        let labels: Vec<String> = settings.targets.iter().map(ToString::to_string).collect();
        let width =
            labels.iter().map(|label| label.chars().count()).max().unwrap_or(0).min(WIDEST_LABEL);
        let style = ProgressStyle::with_template("{prefix} [{wide_bar}] {pos:>6}/{len:6} {msg:22}");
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

    pub fn show(&mut self, event: Event, report: &Report) {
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
