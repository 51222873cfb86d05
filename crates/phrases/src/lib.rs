//! Every fixed word that a reader sees, in books, sites and hints: one file for each language.

mod marks;
mod names;
mod rules;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::{Display, Write};
use std::sync::{Arc, LazyLock, Mutex};

/// Each language's tag and its file. English comes first.
const LANGUAGES: &[(&str, &str)] = &[
    ("en", include_str!("../data/en.toml")),
    ("de", include_str!("../data/de.toml")),
    ("es", include_str!("../data/es.toml")),
    ("fr", include_str!("../data/fr.toml")),
];

/// Phrases by key, which is `name` or `group.name`.
#[derive(Clone, Debug)]
pub struct Phrases {
    tag: String,
    texts: HashMap<String, String>,
    /// The keys whose English stands in for a language that has no file.
    stand_ins: BTreeSet<String>,
    used_stand_ins: Arc<Mutex<BTreeSet<String>>>,
}

impl Phrases {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Phrases> = LazyLock::new(|| Phrases::of("en"));
        &ENGLISH
    }

    /// The tags of the languages that are built in.
    pub fn languages() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|&(tag, _)| tag)
    }

    /// The phrases for a tag such as `de` or `de-CH`; English where the language has no file.
    pub fn of(tag: &str) -> Self {
        let language = tag.trim().split(['-', '_']).next().unwrap_or_default();
        let file = LANGUAGES.iter().find(|(known, _)| known.eq_ignore_ascii_case(language));
        let table: toml::Table = file.unwrap_or(&LANGUAGES[0]).1.parse().expect("a valid file");
        let mut texts = HashMap::new();
        flatten("", &table["phrases"], &mut texts);
        let stand_ins = texts.keys().filter(|_| file.is_none()).cloned().collect();
        Self { tag: tag.trim().replace('_', "-"), texts, stand_ins, used_stand_ins: Arc::default() }
    }

    /// The language that was asked for, as a page declares it.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Adds a phrase, or replaces one.
    pub fn set(&mut self, key: &str, text: &str) {
        self.stand_ins.remove(key);
        self.texts.insert(key.into(), one_line(text));
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        BTreeSet::from_iter(self.texts.keys().map(String::as_str)).into_iter()
    }

    /// The placeholders that a phrase is given; none if there is no such phrase.
    pub fn placeholders_of(&self, key: &str) -> Option<Vec<&str>> {
        let phrase = Self::english().texts.get(key).or(self.texts.get(key))?;
        // No built-in `hint` uses `{moves}`: it is for a language whose steps have no words.
        Some(placeholders(phrase).chain((key == "hint").then_some("moves")).collect())
    }

    pub fn get(&self, key: &str) -> &str {
        debug_assert!(self.texts.contains_key(key), "there is no phrase {key}");
        if self.stand_ins.contains(key) {
            self.used_stand_ins.lock().expect("no holder panics").insert(key.into());
        }
        self.texts.get(key).map_or("", String::as_str)
    }

    /// A group's phrases, by their names within it, with their placeholders unfilled.
    pub fn group(&self, group: &str) -> BTreeMap<&str, &str> {
        let within = |key| Some((str::strip_prefix(key, group)?.strip_prefix('.')?, self.get(key)));
        self.keys().filter_map(within).collect()
    }

    /// A phrase with its placeholders filled in. The values are never searched for more.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        one_line(&self.fill_verbatim(key, values))
    }

    /// As [`Phrases::fill`], for values that have no spaces to tidy. Hints are made by the thousand.
    pub fn fill_verbatim(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        // In so short a text, a plain loop is quicker than `str::find`.
        let find = |text: &str, mark| text.bytes().position(|byte| byte == mark);
        let (mut rest, mut filled) = (self.get(key), String::with_capacity(128));
        while let Some(open) = find(rest, b'{') {
            filled += &rest[..open];
            rest = &rest[open + 1..];
            let name = find(rest, b'}').map(|close| &rest[..close]);
            match values.iter().find(|(known, _)| Some(*known) == name) {
                Some((name, value)) => {
                    write!(filled, "{value}").expect("a string takes any text");
                    rest = &rest[name.len() + 1..];
                }
                None => filled.push('{'),
            }
        }
        filled + rest
    }

    /// A note that lists the phrases used so far that are English for want of a translation.
    pub fn still_english(&self) -> Option<String> {
        let used = self.used_stand_ins.lock().expect("no holder panics");
        let keys = Vec::from_iter(used.iter().map(String::as_str)).join(", ");
        let built_in = Vec::from_iter(Self::languages()).join(", ");
        (!used.is_empty()).then(|| {
            format!(
                "the built-in languages are {built_in}, so these phrases are still in English \
                 until [phrases] replaces them: {keys}"
            )
        })
    }
}

fn flatten(key: &str, value: &toml::Value, texts: &mut HashMap<String, String>) {
    match value {
        toml::Value::Table(table) => {
            table.iter().for_each(|(name, value)| flatten(&format!("{key}.{name}"), value, texts))
        }
        text => drop(texts.insert(key[1..].into(), one_line(text.as_str().expect("text")))),
    }
}

/// The names between braces in a phrase.
pub fn placeholders(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
}

/// With each run of spaces and line breaks as one space. No-break spaces stay.
pub fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_the_english_keys_with_the_same_placeholders() {
        let outline = |phrases: &Phrases| -> Vec<String> {
            let keyed = phrases.texts.iter();
            keyed
                .map(|(key, text)| format!("{key} {:?}", BTreeSet::from_iter(placeholders(text))))
                .collect()
        };
        let english = BTreeSet::from_iter(outline(Phrases::english()));
        for language in Phrases::languages() {
            let other = BTreeSet::from_iter(outline(&Phrases::of(language)));
            assert_eq!(english.symmetric_difference(&other).next(), None, "{language}");
        }
    }

    #[test]
    fn a_tag_is_read_by_its_language_in_any_case() {
        for tag in ["de", "DE", "de-CH", "de_AT", " de "] {
            assert_eq!(Phrases::of(tag).get("answers"), "Lösungen");
        }
    }

    #[test]
    fn only_the_stand_ins_that_were_used_are_still_english() {
        let mut dutch = Phrases::of("nl");
        dutch.set("answers", "Oplossingen");
        assert_eq!(["answers", "notes"].map(|key| dutch.get(key)), ["Oplossingen", "Notes"]);
        assert!(dutch.still_english().unwrap().ends_with("them: notes"));
        let british = Phrases::of("en-GB");
        assert!(british.get("notes") == "Notes" && british.still_english().is_none());
    }

    #[test]
    fn placeholders_may_be_reordered_and_values_stay_text() {
        let mut phrases = Phrases::of("en");
        phrases.set("range", "{last} {, {first}");
        assert_eq!(phrases.fill("range", &[("first", &"{last}"), ("last", &2)]), "2 {, {last}");
    }
}
