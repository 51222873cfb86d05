//! The date by which a schedule goes.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// A zone that this release does not know counts as UTC.
pub(crate) fn today_in(time_zone: &str) -> Date {
    TimeZone::get(time_zone).unwrap_or(TimeZone::UTC).to_datetime(Timestamp::now()).date()
}
