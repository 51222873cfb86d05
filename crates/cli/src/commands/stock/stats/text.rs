//! The report as tables and bars.

use std::fmt::{self, Display, Formatter};

use gridsmith_bank::{Count, FORECAST_DAYS};

use super::report::{Bar, PublicationReport, Report, RunReport, ScheduleReport, VariantReport};
use crate::commands::stock::summary::counted;

const LONGEST_BAR: u64 = 40;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Count { total, published, unpublished } = self.count;
        let total = counted(total, "puzzle");
        write!(f, "{}: {total}, {unpublished} in stock, {published} published", self.bank)?;
        if let Some(run) = self.runs.last() {
            write!(f, "\nlast fill: {run}")?;
        }
        for (count, lack) in [(self.stale, "a stale grade"), (self.unrated, "no se rating")] {
            if count > 0 {
                write!(f, "\n{count} with {lack}: `gridsmith regrade` mends that")?;
            }
        }
        self.variants.iter().try_for_each(|variant| variant.write_stock(f))?;
        write_publications(f, &self.publications)?;
        self.variants.iter().try_for_each(|variant| variant.write_histograms(f))
    }
}

impl Display for RunReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (started, ending) = (self.started, self.finished.map_or(", unfinished", |_| ""));
        write!(f, "{started:.0}, seed {}, {} added{ending}", self.seed, self.added)
    }
}

/// The width of a column that holds these texts.
fn widest<'a>(texts: impl Iterator<Item = &'a String>, least: usize) -> usize {
    texts.map(|text| text.chars().count()).fold(least, usize::max)
}

impl VariantReport {
    fn write_stock(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = widest(self.levels.iter().map(|level| &level.name), 18);
        write!(f, "\n\n{:width$}   in stock  published      total", self.variant)?;
        for Bar { name, count: Count { total, published, unpublished } } in &self.levels {
            write!(f, "\n  {name:width$} {unpublished:8} {published:10} {total:10}")?;
        }
        Ok(())
    }

    fn write_histograms(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let histograms = [
            ("hardest rung", &self.hardest),
            ("effort, in seconds", &self.effort),
            ("clues", &self.clues),
            ("se", &self.se),
        ];
        for (title, bars) in histograms {
            let Some(most) = bars.iter().map(|bar| bar.count.total).max() else { continue };
            write!(f, "\n\n{} by {title} (# in stock, - published)", self.variant)?;
            for Bar { name, count } in bars {
                let length = |count: u64| (count * LONGEST_BAR).div_ceil(most) as usize;
                let stock = "#".repeat(length(count.unpublished));
                write!(f, "\n  {name:18} {:8}  {stock:-<1$}", count.total, length(count.total))?;
            }
        }
        Ok(())
    }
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
            write!(f, "\n    {schedule}")?;
        }
    }
    Ok(())
}

impl Display for ScheduleReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let days = counted(self.days_ahead.abs(), "day");
        let when = if self.days_ahead < 0 { "ago" } else { "ahead" };
        let at_least = if self.days_of_stock == FORECAST_DAYS { "at least " } else { "" };
        let stock = counted(self.days_of_stock, "day");
        write!(
            f,
            "scheduled until {} ({days} {when}); {at_least}{stock} of stock left",
            self.last_date
        )
    }
}
