//! Daily schedules, static feeds and the player.
//!
//! Internal to gridsmith: this API may change in any release.

mod assets;
mod book;
mod config;
mod day;
mod edition;
pub mod files;
mod labels;
mod page_data;
mod pages;
mod seal;
mod site;
mod templates;
mod theme;

pub use book::{HtmlBook, HtmlSection, html_book};
pub use config::DailyConfig;
pub use day::ScheduledPuzzle;
pub use page_data::Face;
pub use pages::feed_mark_in;
pub use site::{Output, Site};
