//! TOML files read with errors that name the line.
//!
//! Internal to gridsmith: this API may change in any release.
//!
//! ```
//! use gridsmith_config::Table;
//!
//! let mut table = Table::parse("book.toml", "title = 'Volume 1'\nper_paeg = 2\n")?;
//! assert_eq!(table.require::<String>("title")?, "Volume 1");
//! assert_eq!(table.take::<u8>("per_page")?, None);
//! let error = table.finish().unwrap_err().to_string();
//! assert!(error.starts_with("book.toml:2: unknown key \"per_paeg\"; did you mean \"per_page\"?"));
//! # Ok::<(), gridsmith_config::ConfigError>(())
//! ```

mod error;
mod names;
mod range;
mod selector;
mod source;
mod table;
mod tree;
mod value;

pub use error::ConfigError;
pub use names::{Named, nearest, unknown_name};
pub use range::Bounds;
pub use selector::{check_level, read_pattern};
pub use table::Table;
pub use tree::Value;
pub use value::FromValue;
