//! The names of a site's files, and how to tell them from the user's own.

use jiff::civil::Date;

/// The subfolder of the dated files.
pub const DAYS: &str = "days";
pub const FEED: &str = "feed.xml";

pub(crate) const PAGE: &str = ".html";
pub(crate) const SHEET: &str = "-print.html";
pub(crate) const RECORD: &str = ".json";

pub(crate) const INDEX: &str = "index.html";
pub(crate) const EMBED: &str = "embed.html";
pub(crate) const LATEST_SHEET: &str = "print.html";
pub(crate) const LATEST_RECORD: &str = "today.json";
pub(crate) const LATEST_DATE: &str = "today.js";

/// A signature lies within this many bytes of the start.
pub const SIGNED_BYTES: u64 = 200;

const SIGNATURES: [&str; 4] = [
    r#"<meta name="generator" content="gridsmith">"#,
    "<generator>gridsmith</generator>",
    r#"{"generator":"gridsmith""#,
    "/* generator: gridsmith */",
];

/// Whether a file that starts like this names gridsmith as its generator.
pub fn is_signed(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    SIGNATURES.iter().any(|signature| head.contains(signature))
}

pub(crate) fn day_file(date: Date, ending: &str) -> String {
    format!("{DAYS}/{date}{ending}")
}

/// The path of a day's JSON, from the top folder.
pub fn record_file(date: Date) -> String {
    day_file(date, RECORD)
}

/// The day whose file, in [`DAYS`], has this name.
pub fn day_of(name: &str) -> Option<Date> {
    let stems = [PAGE, SHEET, RECORD].map(|ending| name.strip_suffix(ending));
    // The library would also read `20270131` and `2027-01-31 10`, which are the user's names.
    let exactly = |stem: &str| stem.parse().ok().filter(|date: &Date| date.to_string() == stem);
    stems.into_iter().flatten().find_map(exactly)
}

/// Whether a file in the top folder exists only while the site has a day.
pub fn is_of_latest_day(name: &str) -> bool {
    [LATEST_SHEET, LATEST_RECORD].contains(&name)
}
