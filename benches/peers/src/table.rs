//! Markdown tables, printed row by row as the figures come in.

pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn ratio_header() {
    header(&["work", "gridsmith", "peer", "times faster", "target"]);
}

/// Compares seconds of CPU time per puzzle.
pub fn ratio(work: &str, name: &str, (ours, theirs): (f64, f64), target: Option<f64>) {
    let times = theirs / ours;
    let target = target.map_or(String::new(), |target| verdict(target, times >= target));
    println!("| {work} | {} | {name}, {} | {times:.1} | {target} |", time(ours), time(theirs));
}

pub fn limit_header() {
    header(&["work", "measured", "target"]);
}

pub fn at_most(work: &str, measured: f64, limit: f64, unit: &str) {
    let target = verdict(format_args!("at most {limit}"), measured <= limit);
    println!("| {work} | {} {unit} | {target} |", rounded(measured));
}

pub fn at_least(work: &str, measured: f64, limit: f64, unit: &str) {
    let target = verdict(format_args!("at least {limit}"), measured >= limit);
    println!("| {work} | {} {unit} | {target} |", rounded(measured));
}

pub fn figure(work: &str, measured: f64, unit: &str) {
    println!("| {work} | {} {unit} | |", rounded(measured));
}

fn verdict(target: impl std::fmt::Display, is_met: bool) -> String {
    format!("{target}{}", if is_met { "" } else { " **missed**" })
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", rounded(seconds * 1e6)),
        _ => format!("{} ms", rounded(seconds * 1e3)),
    }
}

fn rounded(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ => format!("{value:.0}"),
    }
}
