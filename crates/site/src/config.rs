//! The daily configuration file.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use gridsmith_board::Variant;
use gridsmith_catalog::{Levels, Schedule, Selector, Slot, Weekdays};
use gridsmith_config::{
    ConfigError, ConfigFile, Key, List, Spanned, choose, nearest, read_symbols, selecting_table,
};
use gridsmith_phrases::Phrases;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::labels::WEEKDAYS;
use crate::theme::{Theme, ThemeKeys};

#[derive(Clone, Debug)]
pub struct DailyConfig {
    /// The publication's name in the ledger.
    pub name: String,
    pub schedule: Schedule,
    pub phrases: Phrases,
    /// It changes with any of the phrases.
    pub(crate) words_hash: u64,
    pub(crate) theme: Theme,
    pub(crate) title: String,
    pub(crate) description: Option<String>,
    pub(crate) author: Option<String>,
    /// Where the site is served, ending in a slash.
    pub(crate) url: Option<String>,
    pub(crate) zone: TimeZone,
    /// By index into the schedule's slots.
    slot_titles: HashMap<usize, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyKeys {
    name: Key<String>,
    title: Key<String>,
    description: Option<String>,
    author: Key<String>,
    url: Key<String>,
    time_zone: Key<String>,
    language: Key<String>,
    #[serde(default)]
    theme: ThemeKeys,
    #[serde(default, rename = "phrases")]
    _phrases: IgnoredAny,
    #[serde(default)]
    slot: List<SlotKeys>,
    #[serde(default, rename = "bank")]
    _bank: IgnoredAny,
}

selecting_table! {
    struct SlotKeys {
        name: Key<String>,
        title: Key<String>,
        symbols: Key<String>,
        weekdays: Option<List<String>>,
    }
}

impl DailyConfig {
    /// Level names are checked against `levels`, which are the bank's.
    pub fn read(file: &ConfigFile, levels: &Levels) -> Result<Self, ConfigError> {
        let keys: DailyKeys = file.read()?;
        let line = |key| file.check(key, |text: &String| one_line(text));
        let zone = file.check(&keys.time_zone, |name| time_zone(name))?.unwrap_or(TimeZone::UTC);
        let time_zone = zone.iana_name().unwrap_or("UTC").to_owned();
        let language = file.check(&keys.language, |tag| language_tag(tag))?;
        let phrases = file.phrases(language, levels)?;
        // From a copy of its own, so that a level which no page shows is not listed as still English.
        let words = file.phrases(language, levels)?;
        let level_names =
            levels.names().map(|it| (it.to_owned(), words.level(it).to_owned())).collect();
        let mut config = Self {
            name: line(&keys.name)?.ok_or_else(|| file.error("the key \"name\" is missing"))?,
            schedule: Schedule { time_zone, slots: Vec::new(), level_names },
            title: line(&keys.title)?.unwrap_or_else(|| phrases.get("site.title").to_owned()),
            words_hash: hash_words(file, phrases.tag())?,
            phrases,
            theme: Theme::read(file, &keys.theme)?,
            description: keys.description,
            author: line(&keys.author)?,
            url: file.check(&keys.url, |url| site_address(url))?,
            zone,
            slot_titles: HashMap::new(),
        };
        if keys.slot.0.is_empty() {
            return Err(file.error("there is no [[slot]], so no day would have a puzzle"));
        }
        keys.slot.0.iter().try_for_each(|slot| config.add_slot(file, slot, levels))?;
        Ok(config)
    }

    fn add_slot(
        &mut self,
        file: &ConfigFile,
        table: &Spanned<SlotKeys>,
        levels: &Levels,
    ) -> Result<(), ConfigError> {
        let keys = table.get_ref();
        let name = file.check(&keys.name, |text| one_line(text))?;
        let title = file.check(&keys.title, |text| one_line(text))?;
        let weekdays = (keys.weekdays.as_ref().map_or(Ok(Weekdays::ALL), weekdays))
            .map_err(|cause| file.error_in(table, "weekdays", format_args!("weekdays: {cause}")))?;
        let selector = keys.selector_keys().resolve(file, levels)?;
        let symbols = file.check(&keys.symbols, |text| read_symbols(text, selector.variant))?;
        let slots = &mut self.schedule.slots;
        let is_taken = |name: &str| {
            slots.iter().any(|slot| slot.name == name && slot.weekdays.0 & weekdays.0 != 0)
        };
        let name = match name {
            Some(name) if is_taken(&name) => {
                let cause = format!("another slot is named {name:?} on one of the same weekdays");
                return Err(file.error_in(table, "name", cause));
            }
            Some(name) => name,
            None => default_name(&selector, is_taken),
        };
        self.slot_titles.extend(title.map(|title| (slots.len(), title)));
        slots.push(Slot { name, selector, weekdays, symbols });
        Ok(())
    }

    /// A slot's place in the file. One that has since left the file has none.
    pub(crate) fn slot_index(&self, name: &str, date: Date) -> Option<usize> {
        let mut slots = self.schedule.slots.iter();
        slots.position(|slot| slot.name == name && slot.weekdays.contains(date.weekday()))
    }

    pub(crate) fn slot_title(&self, name: &str, date: Date) -> Option<String> {
        self.slot_titles.get(&self.slot_index(name, date)?).cloned()
    }
}

/// It reads a copy of the language, since the phrases that are read count as used.
fn hash_words(file: &ConfigFile, tag: &str) -> Result<u64, ConfigError> {
    let (built_in, mut hasher) = (Phrases::of(tag), DefaultHasher::new());
    tag.hash(&mut hasher);
    built_in.keys().for_each(|key| built_in.get(key).hash(&mut hasher));
    for (key, text) in file.texts("phrases")? {
        (key, text.get_ref()).hash(&mut hasher);
    }
    Ok(hasher.finish())
}

/// `hard`, `hard-killer` or `puzzle`, with a number if the day already has one of that name.
fn default_name(selector: &Selector, is_taken: impl Fn(&str) -> bool) -> String {
    let grade = selector.level.as_deref().or(selector.technique().map(|it| it.name()));
    let stem = match (grade, selector.variant) {
        (grade, Variant::CLASSIC) => grade.unwrap_or("puzzle").to_owned(),
        (Some(grade), variant) => format!("{grade}-{variant}"),
        (None, variant) => variant.to_string(),
    };
    let mut name = stem.clone();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{stem}-{number}");
    }
    name
}

fn weekdays(days: &List<String>) -> Result<Weekdays, String> {
    if days.0.is_empty() {
        return Err("the list is empty; leave it out for every day".to_owned());
    }
    let add = |set: u8, day: &Spanned<String>| {
        choose("weekday", day.get_ref(), WEEKDAYS.into_iter().zip(0..7)).map(|day| set | 1 << day)
    };
    days.0.iter().try_fold(0, add).map(Weekdays)
}

fn one_line(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "" => Err("the text is empty"),
        line if line.contains(char::is_control) => {
            Err("the text has a line break or another control character")
        }
        line => Ok(line.to_owned()),
    }
}

fn language_tag(text: &str) -> Result<&str, String> {
    let tag = text.trim();
    let mut lengths = tag.split(['-', '_']).map(str::len);
    let is_tag = matches!(lengths.next(), Some(2 | 3))
        && lengths.all(|length| (1..=8).contains(&length))
        && tag.len() <= 35
        && tag.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    let built_in = Vec::from_iter(Phrases::languages()).join(", ");
    is_tag
        .then_some(tag)
        .ok_or_else(|| format!("{text:?} is not a language tag, like {built_in} or pt-BR"))
}

fn site_address(text: &str) -> Result<String, String> {
    let text = text.trim();
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or("");
    let is_stray = |c: char| c.is_whitespace() || c.is_control() || "?#".contains(c);
    if rest.is_empty() || rest.starts_with('/') || rest.contains(is_stray) {
        return Err(format!(
            "{text:?} is not a folder's address, like https://example.org/sudoku/"
        ));
    }
    Ok(format!("{}/", text.trim_end_matches('/')))
}

fn time_zone(name: &str) -> Result<TimeZone, String> {
    let zone = TimeZone::get(name.trim()).ok().filter(|zone| !zone.is_unknown());
    zone.ok_or_else(|| {
        let names: Vec<String> = jiff::tz::db().available().map(|name| name.to_string()).collect();
        let city = format!("/{}", name.trim().replace(' ', "_").to_lowercase());
        let known = || names.iter().map(String::as_str);
        let of_city = known().find(|known| known.to_lowercase().ends_with(&city));
        match of_city.or_else(|| nearest(name, known())) {
            Some(meant) => format!("unknown time zone {name:?}; did you mean {meant:?}?"),
            None => format!("unknown time zone {name:?}; write one like \"Europe/London\""),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<DailyConfig, String> {
        let file = ConfigFile::new("daily.toml", &format!("name = 'daily'\n{text}"));
        DailyConfig::read(&file, &Levels::default()).map_err(|error| error.to_string())
    }

    #[test]
    fn slots_are_named_for_what_they_hold_and_numbered_within_a_day() {
        let slots = "slot = [{level = 'easy'}, {level = 'easy'}, {variant = 'killer'}, {},
            {level = 'hard', variant = 'hyper', weekdays = ['mon']},
            {level = 'hard', variant = 'hyper', weekdays = ['tue']}]";
        let slots = read(slots).unwrap().schedule.slots;
        let names: Vec<_> = slots.iter().map(|slot| slot.name.as_str()).collect();
        assert_eq!(names, ["easy", "easy-2", "killer", "puzzle", "hard-hyper", "hard-hyper"]);
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, expected) in [
            ("", "no [[slot]]"),
            (
                "timezone = 'UTC'\n[[slot]]",
                ":2: unknown key \"timezone\"; did you mean \"time_zone\"",
            ),
            ("time_zone = 'Europe/Lundon'\n[[slot]]", "did you mean \"Europe/London\""),
            ("time_zone = 'new york'\n[[slot]]", "did you mean \"America/New_York\""),
            ("url = 'javascript:alert(1)'\n[[slot]]", ":2: url: "),
            ("title = \"a\\u0000\"\n[[slot]]", ":2: title: "),
            ("[[slot]]\nweekdays = ['monday']", "did you mean \"mon\""),
            ("language = 'German'\n[[slot]]", ":2: language: \"German\" is not a language tag"),
            ("[phrases.controls]\nhnit = 'Tip'\n[[slot]]", "did you mean \"hint\""),
            ("[theme]\naccent = 'red;}'\n[[slot]]", ":3: accent: "),
            ("[theme]\nfont = 'a}</style>'\n[[slot]]", ":3: font: "),
            ("[theme]\nbackground = '#fff'\ntext = '#eee'\n[[slot]]", ":4: text: "),
            ("[[slot]]\nweekdays = []", ":3: weekdays: the list is empty"),
            ("[[slot]]\nlevel = 'esy'", "did you mean \"easy\""),
            ("[[slot]]\nname = 'a'\n[[slot]]\nname = 'a'", ":5: another slot is named \"a\""),
        ] {
            let error = read(text).unwrap_err();
            assert!(error.contains(expected), "{text}: {error}");
        }
    }
}
