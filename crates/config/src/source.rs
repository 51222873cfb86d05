//! A file's text, and the lines that offsets in it fall on.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::ConfigError;

const MAX_FILE_BYTES: u64 = 1 << 20;
const QUOTED_CHARACTERS: usize = 100;

#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    /// What relative paths start from.
    pub folder: PathBuf,
    pub text: String,
    /// Whether some bytes were not text. That is harmless in a comment.
    pub garbled: bool,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), folder: PathBuf::new(), text, garbled: false }
    }

    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        let name = path.display().to_string();
        let refuse = |cause| ConfigError { file: name.clone(), line: None, cause };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| refuse(format!("cannot be read: {error}")))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(refuse("is larger than the limit of 1 MiB".to_owned()));
        }
        // A byte-order mark overrides this guess.
        let encoding = match bytes[..] {
            [1..=255, 0, ..] => UTF_16LE,
            [0, 1..=255, ..] => UTF_16BE,
            _ => UTF_8,
        };
        let (text, _, garbled) = encoding.decode(&bytes);
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        Ok(Self { folder, garbled, ..Self::new(&name, &text) })
    }

    /// The number and text of the line that holds this byte.
    pub fn line_at(&self, offset: usize) -> (usize, &str) {
        // A fault at the very end belongs to the last line that has anything on it.
        let before = &self.text.as_bytes()[..offset.min(self.text.trim_end().len())];
        let index = before.iter().filter(|&&byte| byte == b'\n').count();
        (index + 1, self.text.lines().nth(index).unwrap_or_default())
    }

    pub fn error(&self, offset: Option<usize>, cause: impl Display) -> ConfigError {
        let line = offset.map(|offset| self.line_at(offset)).map(|(number, text)| {
            let shown = text.trim().chars().take(QUOTED_CHARACTERS);
            (number, shown.map(|c| if c.is_control() { ' ' } else { c }).collect())
        });
        ConfigError { file: self.name.clone(), line, cause: cause.to_string() }
    }

    pub fn syntax_error(&self, error: &toml::de::Error) -> ConfigError {
        let offset = error.span().map(|span| span.start);
        let line = offset.map_or("", |offset| self.line_at(offset).1);
        let advice = if line.contains(['“', '”', '‘', '’']) {
            "; TOML needs straight quotes (\"), not curly ones"
        } else if line.contains('\u{a0}') {
            "; the line has a no-break space, where TOML needs a plain one"
        } else if line.starts_with("```") {
            "; delete the lines of backticks around the text"
        } else if line.contains('\\') {
            "; put a path with backslashes in single quotes"
        } else if line.contains("..") && !line.contains(['"', '\'']) {
            "; write a range as [22, 26]"
        } else {
            ""
        };
        self.error(offset, format_args!("not valid TOML: {}{advice}", error.message()))
    }
}
