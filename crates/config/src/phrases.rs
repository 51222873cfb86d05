//! A publication's `language` and `[phrases]`.

use std::sync::{LazyLock, OnceLock};

use gridsmith_catalog::{Levels, capitalised};
use gridsmith_phrases::{Phrases, placeholders};

use crate::{ConfigError, ConfigFile, choose, unknown_name};

/// The phrases for a tag such as `de-CH`, where no file can supply those that a language lacks.
pub fn built_in_language(tag: &str) -> Result<&'static Phrases, String> {
    // Reading a language's file takes longer than a hint does.
    static READ: LazyLock<Vec<(&str, OnceLock<Phrases>)>> =
        LazyLock::new(|| Phrases::languages().map(|tag| (tag, OnceLock::new())).collect());
    let language = tag.split(['-', '_']).next().unwrap_or_default();
    let (tag, phrases) = choose("language", language, READ.iter().map(|known| (known.0, known)))?;
    Ok(phrases.get_or_init(|| Phrases::of(tag)))
}

impl ConfigFile {
    /// The phrases of a language and the names of these levels, with `[phrases]` on top.
    pub fn phrases(&self, language: Option<&str>, levels: &Levels) -> Result<Phrases, ConfigError> {
        let mut phrases = Phrases::of(language.filter(|tag| !tag.is_empty()).unwrap_or("en"));
        for name in levels.names() {
            let key = format!("level.{name}");
            if phrases.placeholders_of(&key).is_none() {
                phrases.set(&key, &capitalised(name));
            }
        }
        for (key, text) in self.texts("phrases")? {
            check(&phrases, &key, text.get_ref()).map_err(|it| self.error_at(text.span(), it))?;
            phrases.set(&key, text.get_ref());
        }
        Ok(phrases)
    }
}

/// Refuses a replacement for no phrase, or one with a placeholder that would stay unfilled.
fn check(phrases: &Phrases, key: &str, text: &str) -> Result<(), String> {
    let Some(known) = phrases.placeholders_of(key) else {
        let group = key.rfind('.').map_or("", |dot| &key[..=dot]);
        let in_group = phrases.keys().filter_map(|name| name.strip_prefix(group));
        let names: Vec<&str> = in_group.filter(|name| !name.contains('.')).collect();
        return Err(match names.is_empty() {
            true => unknown_name("key", key, phrases.keys()),
            false => unknown_name("key", &key[group.len()..], names),
        });
    };
    match placeholders(text).find(|found| !known.contains(found)) {
        Some(stray) if known.is_empty() => {
            Err(format!("this phrase has no placeholders, so {{{stray}}} means nothing"))
        }
        Some(stray) => Err(unknown_name("placeholder", stray, known)),
        None => Ok(()),
    }
}

#[test]
fn a_misspelt_key_or_placeholder_names_its_line_and_the_nearest() {
    for (text, nearest) in [
        ("[phrases]\nanswrs = 'x'", "\"answers\""),
        ("[phrases.level]\nesy = 'x'", "\"easy\""),
        ("[phrases]\npuzzle = 'Nr. {numbr}'", "\"number\""),
        ("[phrases]\nnotes = '{page}'", "no placeholders"),
    ] {
        let read = ConfigFile::new("book.toml", text).phrases(None, &Levels::default());
        let error = read.unwrap_err().to_string();
        assert!(error.starts_with("book.toml:2:") && error.contains(nearest), "{error}");
    }
}
