//! Log lines on standard error.

use std::io::{IsTerminal, stderr};
use std::sync::OnceLock;

use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

static HAS_BARS: OnceLock<bool> = OnceLock::new();

/// Whether standard error is for a person, who is shown progress bars.
pub fn has_bars() -> bool {
    HAS_BARS.get() == Some(&true)
}

pub fn start(format: LogFormat) {
    // A terminal shows progress bars in place of the progress lines that cron gets.
    let has_bars = *HAS_BARS.get_or_init(|| stderr().is_terminal() && format == LogFormat::Text);
    let filter = EnvFilter::try_from_default_env()
        .unwrap_or_else(|_| EnvFilter::new(if has_bars { "warn" } else { "info" }));
    let lines = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(stderr)
        .with_target(false)
        .log_internal_errors(false)
        .with_ansi(has_bars);
    match format {
        LogFormat::Text => lines.init(),
        LogFormat::Json => lines.json().init(),
    }
}
