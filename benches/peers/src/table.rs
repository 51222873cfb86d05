//! Markdown tables, printed row by row as the figures come in.

pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn ratio_header() {
    header(&["work", "gridsmith", "peer", "times faster"]);
}

/// Compares seconds of CPU time per puzzle.
pub fn ratio(work: &str, name: &str, (ours, theirs): (f64, f64)) {
    println!("| {work} | {} | {name}, {} | {} |", time(ours), time(theirs), rounded(theirs / ours));
}

pub fn figure_header() {
    header(&["work", "measured"]);
}

pub fn figure(work: &str, measured: f64, unit: &str) {
    println!("| {work} | {} {unit} |", rounded(measured));
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", rounded(seconds * 1e6)),
        ..1.0 => format!("{} ms", rounded(seconds * 1e3)),
        _ => format!("{} s", rounded(seconds)),
    }
}

pub fn rounded(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ => format!("{value:.0}"),
    }
}
