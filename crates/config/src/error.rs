//! A mistake in a configuration file.

use std::fmt;

/// Prints as `FILE:LINE: cause`, with the line's text below.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ConfigError {
    pub(crate) file: String,
    /// The line's number and text, unless the fault lies with the file as a whole.
    pub(crate) line: Option<(usize, String)>,
    pub(crate) cause: String,
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, cause } = self;
        match line {
            Some((number, text)) => write!(f, "{file}:{number}: {cause}\n  line {number}: {text}"),
            None => write!(f, "{file}: {cause}"),
        }
    }
}
