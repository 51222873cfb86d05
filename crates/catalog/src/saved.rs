//! A selector as a bank records it. These fields are part of the file format.

use std::ops::RangeInclusive;

use gridsmith_board::{Symmetry, Variant};
use gridsmith_logic::{Rung, Technique};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Pattern, Selector};

#[derive(Serialize, Deserialize)]
struct SavedSelector {
    variant: String,
    level: Option<String>,
    hardest: Option<String>,
    clues: Option<RangeInclusive<usize>>,
    symmetry: Option<String>,
    se_tenths: Option<RangeInclusive<u8>>,
    effort: Option<RangeInclusive<u32>>,
    pattern: Option<String>,
    #[serde(default)]
    balanced: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    minimal: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rungs: Option<[String; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    teaches: Option<String>,
}

impl Serialize for Selector {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let saved = SavedSelector {
            variant: self.variant.to_string(),
            level: self.level.clone(),
            hardest: self.hardest.map(|rung| rung.to_string()),
            clues: self.clues.clone(),
            symmetry: self.symmetry.map(|symmetry| symmetry.to_string()),
            se_tenths: self.se.clone(),
            effort: self.effort.clone(),
            pattern: self.pattern.as_ref().map(Pattern::to_string),
            balanced: self.balanced,
            minimal: self.minimal,
            rungs: self.rungs.as_ref().map(|it| [it.start(), it.end()].map(Rung::to_string)),
            teaches: self.teaches.map(|technique| technique.to_string()),
        };
        saved.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Selector {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        fn named<T, E: Error>(name: &str, find: impl Fn(&str) -> Option<T>) -> Result<T, E> {
            find(name).ok_or_else(|| E::custom(format_args!("{name:?} is unknown")))
        }
        let saved = SavedSelector::deserialize(from)?;
        let variant = named(&saved.variant, Variant::from_name)?;
        let pattern = saved.pattern.map(|text| Pattern::parse(variant, &text));
        let rungs = match &saved.rungs {
            Some([first, last]) => {
                Some(named(first, Rung::from_name)?..=named(last, Rung::from_name)?)
            }
            None => None,
        };
        Ok(Self {
            variant,
            level: saved.level,
            hardest: saved.hardest.map(|name| named(&name, Rung::from_name)).transpose()?,
            teaches: saved.teaches.map(|name| named(&name, Technique::from_name)).transpose()?,
            clues: saved.clues,
            symmetry: saved.symmetry.map(|name| named(&name, Symmetry::from_name)).transpose()?,
            se: saved.se_tenths,
            effort: saved.effort,
            pattern: pattern.transpose().map_err(Error::custom)?,
            balanced: saved.balanced,
            minimal: saved.minimal,
            rungs,
        })
    }
}
