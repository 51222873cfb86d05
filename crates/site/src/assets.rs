//! The player's script and styles, as esbuild has bundled them from `player/`.

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::civil::Date;

use crate::theme::Theme;

/// How a script or a style sheet says that it is ours.
macro_rules! signature {
    () => {
        "/* generator: gridsmith */\n"
    };
}

/// A file of the bundle, which says first that it is ours.
macro_rules! signed {
    ($name:literal) => {
        concat!(signature!(), include_str!(concat!("../player/bundle/", $name)))
    };
}

pub const SCRIPT: &str = signed!("main.js");
pub const ARCHIVE_STYLES: &str = include_str!("../player/bundle/archive.css");
const SHEET_STYLES: &str = signed!("sheet.css");

/// The script from which a page that is open, or in a cache, learns the site's latest date.
pub fn latest_date_script(date: Option<Date>) -> String {
    let date = date.map(|date| date.to_string()).unwrap_or_default();
    format!("{}document.currentScript.dataset.date = \"{date}\";\n", signature!())
}

pub fn player_styles(theme: &Theme) -> String {
    signed!("player.css").to_owned() + &theme.styles(include_str!("../player/bundle/dark.css"))
}

/// The files that a site's pages share.
pub struct Assets {
    /// Each one's name and contents.
    pub files: [(&'static str, String); 3],
    /// Goes in their addresses, so that a new page never meets an old script in a cache.
    pub version: String,
}

impl Assets {
    pub fn new(theme: &Theme) -> Self {
        let files = [
            ("player.js", SCRIPT.to_owned()),
            ("player.css", player_styles(theme)),
            ("sheet.css", SHEET_STYLES.to_owned()),
        ];
        let mut hasher = DefaultHasher::new();
        files.hash(&mut hasher);
        Self { files, version: format!("{:08x}", hasher.finish() as u32) }
    }
}

#[test]
fn the_assets_can_stand_inside_a_page() {
    assert!(!SCRIPT.contains("</") && !SCRIPT.contains("<!--"));
    assert!(!player_styles(&Theme::default()).contains("</"));
}
