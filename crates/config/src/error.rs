//! A mistake in a configuration file.

use std::fmt;

use crate::unknown_name;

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

/// What is usually meant by a line that is not TOML.
pub(crate) fn syntax_advice(line: &str) -> &'static str {
    if line.contains(['“', '”', '‘', '’']) {
        "; TOML needs straight quotes (\"), not curly ones"
    } else if line.contains('\u{a0}') {
        "; the line has a no-break space, where TOML needs a plain one"
    } else if line.contains('\0') {
        "; save the file as UTF-8"
    } else if line.starts_with("```") {
        "; delete the lines of backticks around the text"
    } else if line.contains('\\') {
        "; put a path with backslashes in single quotes"
    } else if line.contains("..") && !line.contains(['"', '\'']) {
        "; write a range as [22, 26]"
    } else {
        ""
    }
}

/// One of serde's messages, in the words of someone who writes TOML and not Rust.
pub(crate) fn reworded(message: &str) -> String {
    if let Some(key) = message.strip_prefix("missing field ") {
        return format!("the key {:?} is missing", key.trim_matches('`'));
    }
    // The others read "unknown field `a`, expected one of `b`, `c`" or "invalid type: a, expected b".
    let Some((found, expected)) = message.rsplit_once(", expected ") else {
        return message.to_owned();
    };
    if let Some(key) = found.strip_prefix("unknown field ") {
        return unknown_name("key", key.trim_matches('`'), expected.split('`').skip(1).step_by(2));
    }
    let Some((_, found)) = found.split_once(": ") else { return message.to_owned() };
    let expected = match expected {
        "a string" => "text in quotes",
        "a boolean" => "true or false, without quotes",
        "a sequence" => "a list",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number, from 0 and not too large",
        "i64" => "a whole number",
        "f32" | "f64" => "a number",
        _ if expected.starts_with("struct ") => "a table",
        _ => expected,
    };
    let found = match found.split_once(' ') {
        Some(("string", text)) => format!("the text {text:.42}"),
        _ if found == "sequence" => "a list".to_owned(),
        _ if found == "map" => "a table".to_owned(),
        _ => found.split('`').nth(1).unwrap_or(found).to_owned(),
    };
    format!("expected {expected}, found {found}")
}
