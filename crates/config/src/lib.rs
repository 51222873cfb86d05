//! TOML files read with errors that name the line.
//!
//! Internal to gridsmith: this API may change in any release.
//!
//! A kind of file is a serde struct. A [`Key`] remembers its place, for checks made after reading.
//!
//! ```
//! use gridsmith_config::{ConfigFile, Key};
//!
//! #[derive(Debug, serde::Deserialize)]
//! #[serde(deny_unknown_fields)]
//! struct Keys {
//!     per_page: Key<u8>,
//! }
//!
//! let error = ConfigFile::new("book.toml", "per_paeg = 2").read::<Keys>().unwrap_err().to_string();
//! assert!(error.starts_with("book.toml:1: unknown key \"per_paeg\"; did you mean \"per_page\"?"));
//!
//! let file = ConfigFile::new("book.toml", "per_page = 7");
//! let error = file.within(&file.read::<Keys>()?.per_page, 1..=6).unwrap_err().to_string();
//! assert!(error.starts_with("book.toml:1: per_page: 7 is too large: the most is 6"));
//! # Ok::<(), gridsmith_config::ConfigError>(())
//! ```

mod error;
mod file;
mod list;
mod names;
mod phrases;
mod range;
mod selecting_table;
mod selector;
mod shared;
mod symbols;

pub use error::ConfigError;
pub use file::{ConfigFile, Key};
pub use list::List;
pub use names::{Named, choose, nearest, unknown_name};
pub use phrases::built_in_language;
pub use range::Bounds;
pub use selecting_table::SelectingTable;
pub use selector::{
    Context, Form, KeyError, SELECTOR_KEYS, SelectorKey, SelectorKeys, SelectorValues,
};
pub use shared::Grading;
pub use symbols::read_symbols;
pub use toml::Spanned;
