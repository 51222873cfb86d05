//! A file's text, the values in it, and the lines that they stand on.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::ConfigError;
use crate::error::{reworded, syntax_advice};
use crate::range::within;

const MAX_FILE_BYTES: u64 = 1 << 20;
const QUOTED_CHARACTERS: usize = 100;

/// A key that may be absent, with the place of its value.
pub type Key<T> = Option<Spanned<T>>;

#[derive(Clone, Debug)]
pub struct ConfigFile {
    name: String,
    folder: PathBuf,
    pub(crate) text: String,
}

impl ConfigFile {
    /// Built-in text, which messages call `name`. Paths are relative to the working folder.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), folder: PathBuf::new(), text }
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
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        Ok(Self { folder, ..Self::new(&name, &text) })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The folder that the file's relative paths start from.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether the top level has this key.
    pub fn has(&self, key: &str) -> Result<bool, ConfigError> {
        Ok(self.parse()?.get_ref().contains_key(key))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, ConfigError> {
        T::deserialize(Deserializer::from(self.parse()?)).map_err(|error| {
            let cause = reworded(error.message());
            match error.span().filter(|span| !span.is_empty()) {
                Some(span) => self.error_at(span, cause),
                None => self.error(cause),
            }
        })
    }

    pub(crate) fn parse(&self) -> Result<Spanned<DeTable<'_>>, ConfigError> {
        let mut root = DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let advice = syntax_advice(self.line_at(offset).1);
            self.error_on_line(offset, format_args!("not valid TOML: {}{advice}", error.message()))
        })?;
        root.get_mut().iter_mut().try_for_each(|(_, value)| self.settle_text(value))?;
        Ok(root)
    }

    /// Turns each date into text, so that `title = 2030-01-31` needs no quotes. It also refuses
    /// text that was not UTF-8: the file as a whole is not refused, as a comment may hold any bytes.
    fn settle_text(&self, value: &mut Spanned<DeValue<'_>>) -> Result<(), ConfigError> {
        let span = value.span();
        match value.get_mut() {
            DeValue::Table(table) => table.iter_mut().try_for_each(|(_, v)| self.settle_text(v))?,
            DeValue::Array(items) => items.iter_mut().try_for_each(|v| self.settle_text(v))?,
            DeValue::Datetime(date) => *value.get_mut() = DeValue::String(date.to_string().into()),
            DeValue::String(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                return Err(self.error_at(span, "the text is not UTF-8; save the file as UTF-8"));
            }
            _ => {}
        }
        Ok(())
    }

    /// Converts a key's value. A refusal is reported at its line.
    pub fn check<'a, T, U, E: Display>(
        &self,
        key: &'a Key<T>,
        convert: impl FnOnce(&'a T) -> Result<U, E>,
    ) -> Result<Option<U>, ConfigError> {
        let Some(value) = key else { return Ok(None) };
        convert(value.get_ref()).map(Some).map_err(|cause| self.error_at(value.span(), cause))
    }

    pub fn within<T: Copy + PartialOrd + Display>(
        &self,
        key: &Key<T>,
        allowed: RangeInclusive<T>,
    ) -> Result<Option<T>, ConfigError> {
        self.check(key, |&number| within(number, &allowed))
    }

    /// A path, which is relative to the file.
    pub fn path(&self, key: &Key<String>) -> Result<Option<PathBuf>, ConfigError> {
        self.check(key, |path| match path.trim() {
            "" => Err("the path is empty"),
            _ => Ok(self.folder.join(path)),
        })
    }

    /// Every text in a table whose keys are not fixed, by its dotted key.
    pub fn texts(&self, table: &str) -> Result<Vec<(String, Spanned<String>)>, ConfigError> {
        let root = self.parse()?;
        let mut pending = Vec::from_iter(root.get_ref().get(table).map(|t| (String::new(), t)));
        let mut texts = Vec::new();
        while let Some((key, value)) = pending.pop() {
            match value.get_ref() {
                DeValue::Table(items) => {
                    pending.extend(items.iter().map(|(name, v)| (format!("{key}.{name}"), v)));
                }
                DeValue::String(text) if !key.is_empty() => {
                    texts.push((key[1..].to_owned(), Spanned::new(value.span(), text.to_string())));
                }
                _ if key.is_empty() => return Err(self.error_at(value.span(), "expected a table")),
                _ => return Err(self.error_at(value.span(), "expected text in quotes")),
            }
        }
        texts.sort_by_key(|(_, text)| text.span().start);
        Ok(texts)
    }

    /// An error about the file as a whole.
    pub fn error(&self, cause: impl Display) -> ConfigError {
        ConfigError { file: self.name.clone(), line: None, cause: cause.to_string() }
    }

    /// An error about a table, or about a value, whose key it then names.
    pub fn error_at(&self, span: Range<usize>, cause: impl Display) -> ConfigError {
        let before = self.text.get(..span.start).unwrap_or_default().trim_end_matches([' ', '\t']);
        let Some(up_to_key) = before.strip_suffix('=') else {
            return self.error_on_line(span.start, cause);
        };
        // A key starts its line, or follows a brace or a comma in an inline table.
        let key = up_to_key.rsplit(['\n', '{', ',']).next().unwrap_or_default().trim();
        self.error_on_line(span.start, format_args!("{key}: {cause}"))
    }

    /// An error at a key of one of the file's `[[tables]]`, or at its header if it lacks the key.
    pub fn error_in<T>(&self, table: &Spanned<T>, key: &str, cause: impl Display) -> ConfigError {
        let root = self.parse().map(Spanned::into_inner).unwrap_or_default();
        let mut tables = root.values().flat_map(|value| match value.get_ref() {
            DeValue::Array(tables) => tables,
            _ => std::slice::from_ref(value),
        });
        let parsed_table = tables.find(|parsed| parsed.span() == table.span());
        let span = match parsed_table.and_then(|parsed| parsed.get_ref().get(key)) {
            Some(value) => value.span(),
            None => table.span(),
        };
        self.error_on_line(span.start, cause)
    }

    fn error_on_line(&self, offset: usize, cause: impl Display) -> ConfigError {
        let (number, text) = self.line_at(offset);
        let shown = text.trim().chars().take(QUOTED_CHARACTERS);
        let shown = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
        ConfigError { line: Some((number, shown)), ..self.error(cause) }
    }

    fn line_at(&self, offset: usize) -> (usize, &str) {
        // A fault at the very end belongs to the last line that has anything on it.
        let before = &self.text.as_bytes()[..offset.min(self.text.trim_end().len())];
        let index = before.iter().filter(|&&byte| byte == b'\n').count();
        (index + 1, self.text.lines().nth(index).unwrap_or_default())
    }
}
