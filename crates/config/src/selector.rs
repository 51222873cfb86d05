//! The keys that select puzzles. TOML files, the command line and the libraries all read this table.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use gridsmith_board::{Symmetry, Variant};
use gridsmith_catalog::{Levels, Pattern, Selector};
use gridsmith_logic::{Rung, Technique};

use crate::range::MOST_SE;
use crate::{Bounds, ConfigError, ConfigFile, Named, choose};

/// One key. Its value is always text as the command line writes it, whoever supplied it.
#[derive(Debug)]
pub struct SelectorKey {
    pub name: &'static str,
    pub form: Form,
    /// Its line in `--help`.
    pub help: &'static str,
    read: fn(&mut Selector, &str, &Context) -> Result<(), String>,
}

/// What kind of value a key takes.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// `--help` shows the placeholder, and any choices that are known before a bank is opened.
    Text { placeholder: &'static str, choices: fn() -> Vec<&'static str> },
    /// A range of numbers, or one of these words.
    Range { words: &'static [&'static str] },
    /// `true` or `false`. On the command line it is a flag with no value.
    Flag,
}

/// The value of `clues` that asks for removal until no orbit can go.
const MINIMAL: &str = "minimal";

/// The value of `variant` that selects from every variant of a bank.
const ALL_VARIANTS: &str = "all";

/// The keys are read in this order. `variant` is first because the meaning of others depends on it.
pub const SELECTOR_KEYS: &[SelectorKey] = &[
    SelectorKey {
        name: "variant",
        form: Form::Text { placeholder: "VARIANT", choices: Variant::names },
        help: "The kind of Sudoku, or from a bank, all [default: classic]",
        read: |selector, text, _| {
            if is_word(text, ALL_VARIANTS) {
                return Err(format!("{ALL_VARIANTS:?} only selects from a bank: name one variant"));
            }
            selector.variant = Named::parse(text)?;
            Ok(())
        },
    },
    SelectorKey {
        name: "level",
        form: Form::Text { placeholder: "NAME", choices: Vec::new },
        help: "The level: easy, medium, hard, expert or extreme, unless others are configured",
        read: |selector, text, context| {
            selector.level = Some(level_named(text, selector.variant, context.levels)?);
            Ok(())
        },
    },
    SelectorKey {
        name: "hardest",
        form: Form::Text { placeholder: "RUNG", choices: Rung::names },
        help: "The hardest technique that the puzzle needs",
        read: |selector, text, _| read_hardest(selector, text),
    },
    SelectorKey {
        name: "teaches",
        form: Form::Text { placeholder: "TECHNIQUE", choices: Technique::names },
        help: "A technique that the puzzle needs, and that finishes it with only the basics' help",
        read: |selector, text, _| {
            let technique: Technique = Named::parse(text)?;
            if let Some(case) = selector.teaches.filter(|&case| case != technique) {
                return Err(format!(
                    "`hardest` asks for {case}, so it cannot also teach {technique}"
                ));
            }
            technique.check(selector.variant)?;
            selector.teaches = Some(technique);
            Ok(())
        },
    },
    SelectorKey {
        name: "clues",
        form: Form::Range { words: &[MINIMAL] },
        help: "The number of clues: 24, 22..26, 22.. or ..26, ends included. To make puzzles with \
               no clue to spare: minimal",
        read: |selector, text, context| {
            if is_word(text, MINIMAL) {
                selector.minimal = true;
            } else {
                let cells = selector.variant.layout().cells().len();
                selector.clues = Some(context.range(text, cells as f64)?.clues(selector.variant)?);
            }
            Ok(())
        },
    },
    SelectorKey {
        name: "symmetry",
        form: Form::Text { placeholder: "SYMMETRY", choices: Symmetry::names },
        help: "A symmetry that the pattern of clues has",
        read: |selector, text, _| {
            selector.symmetry = Some(Named::parse(text)?);
            Ok(())
        },
    },
    SelectorKey {
        name: "se",
        form: Form::Range { words: &[] },
        help: "The Sudoku Explainer rating, such as 7..8.5",
        read: |selector, text, context| {
            selector.se = Some(context.range(text, MOST_SE)?.se()?);
            Ok(())
        },
    },
    SelectorKey {
        name: "effort",
        form: Form::Range { words: &[] },
        help: "The estimated solving time in seconds, such as 300..600",
        read: |selector, text, context| {
            selector.effort = Some(context.range(text, u32::MAX.into())?.effort()?);
            Ok(())
        },
    },
    SelectorKey {
        name: "pattern",
        form: Form::Text { placeholder: "PATTERN", choices: Vec::new },
        help: "Where the clues are: x for a clue and . for a blank, row by row, or a file of that",
        read: |selector, text, context| {
            selector.pattern = Some(read_pattern(selector.variant, text, context.folder)?);
            Ok(())
        },
    },
    SelectorKey {
        name: "balanced",
        form: Form::Flag,
        help: "Every digit is given and none is complete, and no box is empty or full",
        read: |selector, text, _| {
            selector.balanced = read_flag(text)?;
            Ok(())
        },
    },
];

impl SelectorKey {
    pub fn named(name: &str) -> Option<&'static Self> {
        SELECTOR_KEYS.iter().find(|key| key.name == name)
    }

    /// Refuses text that is not of the key's form, which needs no knowledge of the other keys.
    pub fn check_form(&self, text: &str) -> Result<(), String> {
        match self.form {
            Form::Text { .. } => Ok(()),
            Form::Range { words } if words.iter().any(|word| is_word(text, word)) => Ok(()),
            Form::Range { .. } => text.parse::<Bounds>().map(drop),
            Form::Flag => read_flag(text).map(drop),
        }
    }
}

/// What the values of keys are read against.
pub struct Context<'a> {
    pub levels: &'a Levels,
    /// Where the name of a pattern's file starts from.
    pub folder: &'a Path,
    /// Whether a range may end beyond what is possible. A program writes `22..=usize::MAX` on
    /// purpose, but a person who types 82 clues has slipped.
    pub allows_overshoot: bool,
}

impl Context<'_> {
    fn range(&self, text: &str, most: f64) -> Result<Bounds, String> {
        let mut bounds: Bounds = text.parse()?;
        if self.allows_overshoot && bounds.high.is_some_and(|high| high > most) {
            bounds.high = None;
        }
        Ok(bounds)
    }
}

/// A value that its key cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct KeyError {
    pub key: &'static str,
    pub cause: String,
}

/// The keys that somebody wrote, with their values not yet checked.
#[derive(Clone, Debug, Default)]
pub struct SelectorValues(BTreeMap<&'static str, String>);

impl SelectorValues {
    pub fn set(&mut self, key: &SelectorKey, text: String) {
        self.0.insert(key.name, text);
    }

    /// The variant, if a single one was named.
    pub fn variant(&self) -> Result<Option<Variant>, KeyError> {
        if self.is_of_all_variants() {
            return Ok(None);
        }
        let variant = self.0.get("variant").map(|name| Named::parse(name));
        variant.transpose().map_err(|cause| KeyError { key: "variant", cause })
    }

    fn is_of_all_variants(&self) -> bool {
        self.0.get("variant").is_some_and(|name| is_word(name, ALL_VARIANTS))
    }

    /// Makes it select every variant, unless it names one.
    pub fn default_to_all_variants(&mut self) {
        self.0.entry("variant").or_insert_with(|| ALL_VARIANTS.to_owned());
    }

    /// Its one selector or, for `all`, one for each of these variants to which its keys can apply:
    /// 4x4 has no level `expert`, for one. If they apply to none, the error is the first one's.
    pub fn resolve_among(
        &self,
        variants: &[Variant],
        context: &Context,
    ) -> Result<Vec<Selector>, KeyError> {
        if !self.is_of_all_variants() {
            return Ok(vec![self.resolve(context)?]);
        }
        let context = Context { allows_overshoot: true, ..*context };
        let resolve = |variant: &Variant| {
            let mut values = self.clone();
            values.0.insert("variant", variant.to_string());
            values.resolve(&context)
        };
        let selectors = Vec::from_iter(variants.iter().filter_map(|it| resolve(it).ok()));
        if selectors.is_empty() {
            return Ok(vec![resolve(variants.first().unwrap_or(&Variant::CLASSIC))?]);
        }
        Ok(selectors)
    }

    pub fn resolve(&self, context: &Context) -> Result<Selector, KeyError> {
        let mut selector = Selector::default();
        for key in SELECTOR_KEYS {
            if let Some(text) = self.0.get(key.name) {
                (key.read)(&mut selector, text, context)
                    .map_err(|cause| KeyError { key: key.name, cause })?;
            }
        }
        Ok(selector)
    }
}

/// The keys that a table of a TOML file has, and where in the file their values stand.
#[derive(Debug, Default)]
pub struct SelectorKeys {
    pub(crate) values: SelectorValues,
    pub(crate) spans: BTreeMap<&'static str, Range<usize>>,
}

impl SelectorKeys {
    pub fn resolve(&self, file: &ConfigFile, levels: &Levels) -> Result<Selector, ConfigError> {
        let context = Context { levels, folder: file.folder(), allows_overshoot: false };
        let at_its_line = |KeyError { key, cause }| file.error_at(self.spans[key].clone(), cause);
        self.values.resolve(&context).map_err(at_its_line)
    }
}

/// The name of only one case of a rung means `teaches`.
fn read_hardest(selector: &mut Selector, text: &str) -> Result<(), String> {
    match Technique::from_common_name(text) {
        Some(further) if further.rung().is_none() => {
            return Err(format!("{further} is no rung of the ladder: ask for it with `teaches`"));
        }
        Some(case) if case.as_rung().is_none() => selector.teaches = Some(case),
        _ => selector.hardest = Some(Named::parse(text)?),
    }
    Ok(())
}

fn is_word(text: &str, word: &str) -> bool {
    text.trim().eq_ignore_ascii_case(word)
}

fn read_flag(text: &str) -> Result<bool, String> {
    choose("value", text, [("true", true), ("false", false)])
}

/// The name as these levels spell it, or a refusal that suggests the nearest.
fn level_named(name: &str, variant: Variant, levels: &Levels) -> Result<String, String> {
    let own: Vec<&str> = levels.table(variant).names().collect();
    if !own.contains(&name) && levels.names().any(|other| other == name) {
        return Err(format!("{variant} has no level {name:?} (choices: {})", own.join(", ")));
    }
    choose("level", name, own.into_iter().map(|name| (name, name.to_owned())))
}

/// Reads a pattern that is written out, or kept in the file of that name in `folder`.
fn read_pattern(variant: Variant, text: &str, folder: &Path) -> Result<Pattern, String> {
    let path = folder.join(text);
    match Pattern::parse(variant, text) {
        Ok(pattern) => Ok(pattern),
        Err(_) if path.is_file() => {
            let file = ConfigFile::load(&path).map_err(|error| error.to_string())?;
            Pattern::parse(variant, &file.text).map_err(|error| file.error(error).to_string())
        }
        Err(error) => Err(format!("{error} (nor is there a file of that name)")),
    }
}
