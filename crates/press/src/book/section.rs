//! A run of like puzzles.

use gridsmith_board::{Symbols, Variant};
use gridsmith_catalog::{Levels, Selector};
use gridsmith_config::{ConfigError, ConfigFile, Key, Spanned, read_symbols, selecting_table};
use gridsmith_phrases::{Phrases, one_line};

use super::Proofreader;

const MOST_PUZZLES: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Section {
    pub selector: Selector,
    pub count: usize,
    pub title: String,
    pub symbols: Option<Symbols>,
    /// What its puzzles are called, in place of their level.
    pub label: Option<String>,
    pub(crate) intro: Option<String>,
    /// What the section itself says. The book's options fill the gaps.
    pub(crate) options: Options,
}

/// The keys that a book sets for all its sections, and a section for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub per_page: Option<usize>,
    pub solutions_per_page: Option<usize>,
    pub pencil_marks: Option<bool>,
    pub hints: Option<bool>,
}

impl Options {
    pub fn counts(
        file: &ConfigFile,
        per_page: &Key<i64>,
        solutions_per_page: &Key<i64>,
    ) -> Result<Self, ConfigError> {
        Ok(Self {
            per_page: file.check(per_page, |&count| match count {
                1 | 2 | 4 | 6 => Ok(count as usize),
                _ => Err(format!("a page holds 1, 2, 4 or 6 puzzles, not {count}")),
            })?,
            solutions_per_page: file.check(solutions_per_page, |&count| match count {
                1..=12 => Ok(count as usize),
                _ => Err(format!("a page holds 1 to 12 solutions, not {count}")),
            })?,
            ..Self::default()
        })
    }
}

selecting_table! {
    pub struct SectionKeys {
        count: Key<usize>,
        title: Key<String>,
        label: Key<String>,
        intro: Key<String>,
        symbols: Key<String>,
        per_page: Key<i64>,
        solutions_per_page: Key<i64>,
        pencil_marks: Option<bool>,
        hints: Option<bool>,
    }
}

impl Section {
    pub(super) fn read(
        file: &ConfigFile,
        table: &Spanned<SectionKeys>,
        levels: &Levels,
        phrases: &Phrases,
        proofreader: &mut Proofreader,
    ) -> Result<Self, ConfigError> {
        let keys = table.get_ref();
        let selector = keys.selector_keys().resolve(file, levels)?;
        let count = file.within(&keys.count, 1..=MOST_PUZZLES)?;
        let title = proofreader.optional(&keys.title)?;
        let label = proofreader.optional(&keys.label)?.map(|text| one_line(&text));
        let symbols = file.check(&keys.symbols, |text| read_symbols(text, selector.variant))?;
        proofreader.take(&keys.symbols)?;
        let counts = Options::counts(file, &keys.per_page, &keys.solutions_per_page)?;
        Ok(Self {
            title: title.map_or_else(
                || default_title(&selector, label.as_deref(), phrases),
                |text| one_line(&text),
            ),
            count: count
                .ok_or_else(|| file.error_at(table.span(), "the key \"count\" is missing"))?,
            selector,
            symbols,
            label,
            intro: proofreader.optional(&keys.intro)?,
            options: Options { pencil_marks: keys.pencil_marks, hints: keys.hints, ..counts },
        })
    }
}

fn default_title(selector: &Selector, label: Option<&str>, phrases: &Phrases) -> String {
    let level = label.or_else(|| Some(phrases.level(selector.level.as_ref()?)));
    match (level, selector.hardest, selector.variant) {
        (Some(level), _, variant) => phrases.with_variant(level, variant),
        (None, Some(rung), Variant::CLASSIC) => phrases.technique(rung).to_owned(),
        (None, None, Variant::CLASSIC) => phrases.get("puzzles").to_owned(),
        (None, _, variant) => phrases.variant(variant),
    }
}
