//! What a daily feed needs on each day.

use std::collections::BTreeMap;

use gridsmith_board::{Symbols, Variant};
use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

use crate::Selector;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// The name of the time zone in which its days change.
    pub time_zone: String,
    pub slots: Vec<Slot>,
    /// What readers see each level called.
    #[serde(default)]
    pub level_names: BTreeMap<String, String>,
}

/// One puzzle on each of some weekdays. Slots with no weekday in common may share a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub name: String,
    pub selector: Selector,
    pub weekdays: Weekdays,
    /// What readers see in place of the digits.
    #[serde(default, with = "symbols_as_text")]
    pub symbols: Option<Symbols>,
}

impl Schedule {
    /// The slot that is due under this name on this date.
    pub fn slot(&self, name: &str, date: Date) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.name == name && slot.weekdays.contains(date.weekday()))
    }

    /// An old day's puzzle may be of another size than its slot's are now, and then has digits.
    pub fn symbols(&self, name: &str, date: Date, variant: Variant) -> Option<Symbols> {
        let symbols = self.slot(name, date)?.symbols?;
        symbols.check(variant).is_ok().then_some(symbols)
    }
}

mod symbols_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Symbols;

    pub fn serialize<S: Serializer>(symbols: &Option<Symbols>, to: S) -> Result<S::Ok, S::Error> {
        symbols.map(|symbols| symbols.to_string()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Symbols>, D::Error> {
        let text = Option::<String>::deserialize(from)?;
        text.map(|text| text.parse().map_err(Error::custom)).transpose()
    }
}

/// A set of days of the week: bit 0 is Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekdays(pub u8);

impl Weekdays {
    pub const ALL: Self = Self(0x7f);

    pub fn contains(self, weekday: Weekday) -> bool {
        self.0 >> weekday.to_monday_zero_offset() & 1 != 0
    }
}
