//! A run of like puzzles.

use gridsmith_board::{Rule, Symbols, Variant};
use gridsmith_catalog::{Levels, Selector};
use gridsmith_config::{ConfigError, ConfigFile, Key, Spanned, selecting_table};
use gridsmith_draw::stand_in;
use gridsmith_phrases::{Phrases, one_line};

use super::page::OwnPage;
use super::sources::Sources;
use super::symbols::SymbolsKey;

const MOST_PUZZLES: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Section {
    pub selector: Selector,
    pub count: usize,
    pub title: String,
    /// For pictures and numbers, these are [stand-ins](stand_in).
    pub symbols: Option<Symbols>,
    /// What its puzzles are called, in place of their level.
    pub label: Option<String>,
    pub(crate) intro: Option<String>,
    /// The publisher's own, before its puzzles.
    pub(crate) page: Option<OwnPage>,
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
                1 | 2 | 4 | 6 | 9 => Ok(count as usize),
                _ => {
                    Err(format!("a page holds 1, 2, 4 or 6 puzzles, or 9 small ones, not {count}"))
                }
            })?,
            solutions_per_page: file.check(solutions_per_page, |&count| match count {
                1..=48 => Ok(count as usize),
                _ => Err(format!("a page holds 1 to 48 solutions, not {count}")),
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
        page: Key<String>,
        symbols: Key<SymbolsKey>,
        per_page: Key<i64>,
        solutions_per_page: Key<i64>,
        pencil_marks: Option<bool>,
        hints: Option<bool>,
    }
}

impl Section {
    /// How many times the room of a digit each of its symbols needs.
    pub(crate) fn crowding(&self) -> f32 {
        self.symbols.map_or(1.0, |symbols| stand_in::crowding(symbols.chars()))
    }

    pub(crate) fn has_pictures(&self) -> bool {
        self.symbols.is_some_and(|symbols| stand_in::picture(symbols.chars()[0]).is_some())
    }

    /// Whether it counts on past 9 in numbers.
    pub(crate) fn has_numbers(&self) -> bool {
        let is_number = |&symbol: &char| stand_in::number(symbol).is_some();
        self.symbols.is_some_and(|symbols| symbols.chars().iter().any(is_number))
    }

    /// The symbols that a reader must be told of: none for digits, or for numbers.
    pub(crate) fn listed_symbols(&self) -> Vec<String> {
        match self.symbols {
            Some(symbols) if !self.has_numbers() => {
                let used = symbols.chars().iter().take(self.selector.variant.size());
                used.map(char::to_string).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn read(
        file: &ConfigFile,
        table: &Spanned<SectionKeys>,
        levels: &Levels,
        phrases: &Phrases,
        sources: &mut Sources,
    ) -> Result<Self, ConfigError> {
        let keys = table.get_ref();
        let selector = keys.selector_keys().resolve(file, levels)?;
        let count = file.within(&keys.count, 1..=MOST_PUZZLES)?;
        let title = sources.proofreader.optional(&keys.title)?;
        let label = sources.proofreader.optional(&keys.label)?.map(|text| one_line(&text));
        let symbols = sources.symbols(file, &keys.symbols, selector.variant)?;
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
            intro: sources.proofreader.optional(&keys.intro)?,
            page: OwnPage::read_key(file, &keys.page, sources)?,
            options: Options { pencil_marks: keys.pencil_marks, hints: keys.hints, ..counts },
        })
    }
}

/// Pictures are for children, and so is a book that starts at 4x4 and stays small and free of sums.
pub fn seem_for_children(sections: &[Section]) -> bool {
    let variants = || sections.iter().map(|section| section.selector.variant);
    let stays_small = variants().all(|variant| variant.size() <= 6 && !variant.has(Rule::Killer));
    sections.iter().any(Section::has_pictures)
        || (stays_small && variants().any(|it| it.size() == 4))
}

fn default_title(selector: &Selector, label: Option<&str>, phrases: &Phrases) -> String {
    let level = label.or_else(|| Some(phrases.level(selector.level.as_ref()?)));
    match (level, selector.technique(), selector.variant) {
        (Some(level), _, variant) => phrases.with_variant(level, variant),
        (None, Some(technique), Variant::CLASSIC) => phrases.technique(technique).to_owned(),
        (None, Some(technique), variant) if selector.teaches.is_some() => {
            phrases.with_variant(phrases.technique(technique), variant)
        }
        (None, None, Variant::CLASSIC) => phrases.get("puzzles").to_owned(),
        (None, _, variant) => phrases.variant(variant),
    }
}
