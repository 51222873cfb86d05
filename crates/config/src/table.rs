//! A TOML table whose keys are taken one by one.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::names::likeness;
use crate::source::Source;
use crate::tree::{Item, Value};
use crate::value::{mismatch, within};
use crate::{ConfigError, FromValue, unknown_name};

/// How like a missing key a stray one must be, to be taken for a misspelling of it.
const MISSPELLING: f64 = 0.7;

/// Ask for every key that the table may have, then call [`Table::finish`] to refuse the rest.
#[derive(Clone, Debug)]
pub struct Table {
    source: Arc<Source>,
    /// The offset of its header; the top level has none.
    start: Option<usize>,
    /// In the order of the file.
    items: Vec<Item>,
    /// The keys asked for so far, which are the valid ones.
    asked: Vec<String>,
}

impl Table {
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        Self::of_source(Source::load(path)?)
    }

    /// Reads built-in text, which messages call `name`. Paths are relative to the working folder.
    pub fn parse(name: &str, text: &str) -> Result<Self, ConfigError> {
        Self::of_source(Source::new(name, text))
    }

    fn of_source(source: Source) -> Result<Self, ConfigError> {
        let items = Item::parse_all(&source.text).map_err(|error| source.syntax_error(&error))?;
        Ok(Self { source: Arc::new(source), start: None, items, asked: Vec::new() })
    }

    /// The folder that the file's relative paths start from.
    pub fn folder(&self) -> &Path {
        &self.source.folder
    }

    pub fn has(&self, key: &str) -> bool {
        self.item(key).is_some()
    }

    /// Every key, in the order of the file, for a table whose keys the user chooses.
    pub fn keys(&self) -> Vec<String> {
        self.items.iter().map(|item| item.key.clone()).collect()
    }

    fn item(&self, key: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.key == key)
    }

    /// Accepts a key without reading it.
    pub fn allow(&mut self, key: &str) {
        if !self.was_asked(key) {
            self.asked.push(key.to_owned());
        }
    }

    fn was_asked(&self, key: &str) -> bool {
        self.asked.iter().any(|asked| asked == key)
    }

    pub fn take<T: FromValue>(&mut self, key: &str) -> Result<Option<T>, ConfigError> {
        self.take_with(key, Ok::<T, String>)
    }

    pub fn require<T: FromValue>(&mut self, key: &str) -> Result<T, ConfigError> {
        self.take(key)?.ok_or_else(|| self.missing(&[key]))
    }

    /// Takes a value and converts it. A refusal is reported at the key's line.
    pub fn take_with<T: FromValue, U, E: Display>(
        &mut self,
        key: &str,
        convert: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<Option<U>, ConfigError> {
        self.allow(key);
        let Some(Item { value, .. }) = self.item(key) else { return Ok(None) };
        let refuse = |cause: &dyn Display| self.error(key, format_args!("{key}: {cause}"));
        if self.source.garbled && is_garbled(value) {
            return Err(refuse(&"the text is not UTF-8; save the file as UTF-8"));
        }
        let value = T::from_value(value).map_err(|cause| refuse(&cause))?;
        convert(value).map(Some).map_err(|cause| refuse(&cause))
    }

    /// Takes a number that must lie in a range.
    pub fn take_within<T: FromValue + PartialOrd + Display>(
        &mut self,
        key: &str,
        allowed: RangeInclusive<T>,
    ) -> Result<Option<T>, ConfigError> {
        self.take_with(key, |number| within(number, &allowed))
    }

    /// Takes one of these names, and gives what it stands for.
    pub fn choice<T: Clone>(
        &mut self,
        key: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, ConfigError> {
        self.take_with(key, |word: String| choose(&word, choices))
    }

    /// Takes a list of these names.
    pub fn choices<T: Clone>(
        &mut self,
        key: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<Vec<T>>, ConfigError> {
        self.take_with(key, |words: Vec<String>| {
            words.iter().map(|word| choose(word, choices)).collect()
        })
    }

    /// Takes a path, which is relative to the file.
    pub fn path(&mut self, key: &str) -> Result<Option<PathBuf>, ConfigError> {
        let folder = self.folder().to_owned();
        self.take_with(key, |path: String| match path.trim() {
            "" => Err("the path is empty"),
            _ => Ok(folder.join(path)),
        })
    }

    /// Takes `[key]`.
    pub fn table(&mut self, key: &str) -> Result<Option<Self>, ConfigError> {
        self.allow(key);
        let expected = format!("a [{key}] table");
        self.item(key).map(|item| self.child(item.offset, &item.value, &expected)).transpose()
    }

    /// Takes every `[[key]]`. A lone `[key]` counts as one.
    pub fn tables(&mut self, key: &str) -> Result<Vec<Self>, ConfigError> {
        self.allow(key);
        let expected = format!("[[{key}]] tables");
        match self.item(key) {
            None => Ok(Vec::new()),
            Some(Item { value: Value::Array(tables), .. }) => {
                tables.iter().map(|(start, table)| self.child(*start, table, &expected)).collect()
            }
            Some(item) => Ok(vec![self.child(item.offset, &item.value, &expected)?]),
        }
    }

    fn child(&self, start: usize, value: &Value, expected: &str) -> Result<Self, ConfigError> {
        match value {
            Value::Table(items) => Ok(Self {
                source: Arc::clone(&self.source),
                start: Some(start),
                items: items.clone(),
                asked: Vec::new(),
            }),
            _ => Err(self.source.error(Some(start), mismatch(expected, value))),
        }
    }

    /// An error at the key's line, or at the table's header if the key is absent.
    ///
    /// It can be made at any time, even after [`Table::finish`].
    pub fn error(&self, key: &str, cause: impl Display) -> ConfigError {
        self.source.error(self.item(key).map(|item| item.offset).or(self.start), cause)
    }

    /// The error for a table that has none of these keys. It points at a misspelling, if any.
    pub fn missing(&self, keys: &[&str]) -> ConfigError {
        if let Some(error) = keys.iter().find_map(|key| self.refuse_misspelt(key).err()) {
            return error;
        }
        let keys: Vec<String> = keys.iter().map(|key| format!("{key:?}")).collect();
        self.source.error(self.start, format_args!("the key {} is missing", keys.join(" or ")))
    }

    /// Refuses a key that nobody asked for and that resembles this one.
    pub fn refuse_misspelt(&self, key: &str) -> Result<(), ConfigError> {
        let resembles = |stray: &&Item| likeness(&stray.key, key) >= MISSPELLING;
        let Some(Item { key: stray, .. }) = self.strays().find(resembles) else { return Ok(()) };
        Err(self.error(stray, format_args!("unknown key {stray:?}; did you mean {key:?}?")))
    }

    fn strays(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| !self.was_asked(&item.key))
    }

    /// Refuses the first key that nobody asked for.
    pub fn finish(&self) -> Result<(), ConfigError> {
        let Some(Item { key, .. }) = self.strays().next() else { return Ok(()) };
        Err(self.error(key, unknown_name("key", key, self.asked.iter().map(String::as_str))))
    }
}

fn choose<T: Clone>(word: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| *name == word).map(|(_, value)| value.clone());
    found.ok_or_else(|| unknown_name("value", word, choices.iter().map(|&(name, _)| name)))
}

fn is_garbled(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains(char::REPLACEMENT_CHARACTER),
        Value::Array(items) => items.iter().any(|(_, item)| is_garbled(item)),
        _ => false,
    }
}
