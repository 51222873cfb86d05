//! What is running low.

use super::{PublicationReport, Report, ScheduleReport};
use crate::fill::TargetStock;

/// When something counts as running low.
#[derive(Clone, Debug)]
pub struct Thresholds {
    /// A `stock` target is low below this share of its amount.
    pub stock_percent: u8,
    /// A schedule is low with fewer unbroken days than this ahead of today, or in stock after those.
    pub days: u16,
    /// The names of schedules that have ended.
    pub ignored: Vec<String>,
}

impl Report {
    /// One reason for each thing that is running low.
    pub fn warnings(&self, limits: &Thresholds) -> Vec<String> {
        let mut warnings = Vec::new();
        for TargetStock { target, in_stock, stock, .. } in &self.targets {
            let Some(wanted) = *stock else { continue };
            if u128::from(*in_stock) * 100 < u128::from(wanted) * u128::from(limits.stock_percent) {
                warnings.push(format!("target \"{target}\" has {in_stock} of {wanted} in stock"));
            }
        }
        for PublicationReport { name, schedule, .. } in &self.publications {
            let Some(ScheduleReport { last_date, days_ahead, first_gap, days_of_stock }) = schedule
            else {
                continue;
            };
            if limits.ignored.contains(name) {
                continue;
            }
            if *days_ahead < limits.days.into()
                && let Some(gap) = first_gap
            {
                let mut warning = format!("schedule {name:?} has no puzzle for {gap}");
                if gap.date > *last_date {
                    warning += &format!(": it has no day after {last_date}");
                }
                warnings.push(warning);
            }
            if *days_of_stock < limits.days.into() {
                warnings.push(format!("schedule {name:?} has stock for {days_of_stock} more days"));
            }
        }
        warnings
    }
}
