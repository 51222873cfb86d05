//! Daily schedules, static feeds and the player.
//!
//! Internal to gridsmith: this API may change in any release.

mod assets;
mod book;
mod config;
mod day;
mod folder;
mod labels;
mod page_data;
mod pages;
mod site;
mod templates;

pub use book::{HtmlBook, HtmlSection, html_book};
pub use config::DailyConfig;
pub use folder::FolderError;
pub use site::Site;
