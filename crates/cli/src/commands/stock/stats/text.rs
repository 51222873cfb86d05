//! The report as tables and bars.

use std::fmt::{self, Display, Formatter};

use gridsmith_bank::{Count, FORECAST_DAYS};
use gridsmith_ops::stats::{
    Bar, PublicationReport, Report, RunReport, ScheduleReport, VariantReport,
};

use crate::commands::make::target_table;
use crate::outcome::counted;

const LONGEST_BAR: u64 = 40;

pub struct Text<'a>(pub &'a Report);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(report) = self;
        let Count { total, published, unpublished, retired } = report.count;
        let total = counted(total, "puzzle");
        write!(f, "{}: {total}, {unpublished} in stock, {published} published", report.bank)?;
        let set_aside = report.set_aside.min(retired);
        for (count, state) in [(retired - set_aside, "retired"), (set_aside, "set aside")] {
            if count > 0 {
                write!(f, ", {count} {state}")?;
            }
        }
        for (count, lack) in [(report.stale, "a stale grade"), (report.unrated, "no se rating")] {
            if count > 0 {
                write!(f, "\n{count} with {lack}: `gridsmith regrade` mends that")?;
            }
        }
        if !report.targets.is_empty() {
            write!(f, "\n\n{}", target_table(&report.targets))?;
        }
        report.variants.iter().try_for_each(|variant| write_stock(f, variant))?;
        write_publications(f, &report.publications)?;
        write_runs(f, &report.runs)?;
        report.variants.iter().try_for_each(|variant| write_histograms(f, variant))
    }
}

fn write_runs(f: &mut Formatter<'_>, runs: &[RunReport]) -> fmt::Result {
    if !runs.is_empty() {
        f.write_str("\n\nfills (UTC)            added     short per second  ending      seed")?;
    }
    for RunReport { started, added, short, per_second, ending, seed, .. } in runs {
        let started = started.strftime("%F %R");
        write!(f, "\n  {started} {added:9} {short:9} {per_second:10}  {ending:11} {seed}")?;
    }
    Ok(())
}

/// The width of a column that holds these texts.
fn widest<'a>(texts: impl Iterator<Item = &'a String>, least: usize) -> usize {
    texts.map(|text| text.chars().count()).fold(least, usize::max)
}

fn write_stock(f: &mut Formatter<'_>, variant: &VariantReport) -> fmt::Result {
    let width =
        widest(variant.levels.iter().map(|level| &level.name), variant.variant.len().max(18));
    write!(f, "\n\n{:width$}   in stock  published      total", variant.variant)?;
    for Bar { name, count: Count { total, published, unpublished, .. } } in &variant.levels {
        write!(f, "\n  {name:width$} {unpublished:8} {published:10} {total:10}")?;
    }
    Ok(())
}

fn write_histograms(f: &mut Formatter<'_>, variant: &VariantReport) -> fmt::Result {
    let histograms = [
        ("hardest rung", &variant.hardest),
        ("effort, in seconds", &variant.effort),
        ("clues", &variant.clues),
        ("se", &variant.se),
    ];
    for (title, bars) in histograms {
        let Some(most) = bars.iter().map(|bar| bar.count.total).max() else { continue };
        write!(f, "\n\n{} by {title} (# in stock, - published)", variant.variant)?;
        for Bar { name, count } in bars {
            let length = |count: u64| (count * LONGEST_BAR).div_ceil(most) as usize;
            let stock = "#".repeat(length(count.unpublished));
            write!(f, "\n  {name:18} {:8}  {stock:-<1$}", count.total, length(count.total))?;
        }
    }
    Ok(())
}

fn write_publications(f: &mut Formatter<'_>, publications: &[PublicationReport]) -> fmt::Result {
    if publications.is_empty() {
        return Ok(());
    }
    let width = widest(publications.iter().map(|publication| &publication.name), 18);
    write!(f, "\n\n{:width$}    puzzles   released  created     kind", "publications")?;
    for PublicationReport { name, kind, created, puzzles, released, schedule } in publications {
        let created = created.strftime("%F");
        write!(f, "\n  {name:width$} {puzzles:8} {released:10}  {created}  {kind}")?;
        if let Some(schedule) = schedule {
            write_schedule(f, schedule)?;
        }
    }
    Ok(())
}

fn write_schedule(f: &mut Formatter<'_>, schedule: &ScheduleReport) -> fmt::Result {
    let ScheduleReport { last_date, days_ahead, first_gap, days_of_stock } = schedule;
    let days = counted(days_ahead.abs(), "day");
    write!(f, "\n    scheduled until {last_date}")?;
    match first_gap {
        Some(gap) if gap.date <= *last_date => {
            let unbroken = counted(days_ahead.max(&0), "unbroken day");
            write!(f, ", but not for {gap}\n    {unbroken} ahead")?;
        }
        _ if *days_ahead < 0 => write!(f, " ({days} ago)")?,
        _ => write!(f, " ({days} ahead)")?,
    }
    let at_least = if *days_of_stock == FORECAST_DAYS { "at least " } else { "" };
    write!(f, "; {at_least}{} of stock left", counted(days_of_stock, "day"))
}
