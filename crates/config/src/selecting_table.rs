//! TOML tables that have the selector's keys beside their own: targets, sections and slots.
//!
//! Serde's `flatten` would lose both the places of the values and the refusal of unknown keys. So
//! the selector's entries are set aside as the table is read, and the derived code sees the rest.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::range::WrittenRange;
use crate::{Form, SELECTOR_KEYS, SelectorKey, SelectorKeys, unknown_name};

/// Declares such a table, with a method `selector_keys` that gives its [`SelectorKeys`].
#[macro_export]
macro_rules! selecting_table {
    ($vis:vis struct $name:ident { $($(#[$meta:meta])* $key:ident: $type:ty,)* }) => {
        // With `remote`, serde derives a plain function, and leaves the trait to be written below.
        #[derive(serde::Deserialize)]
        #[serde(remote = "Self")]
        $vis struct $name {
            #[serde(skip)]
            selector: $crate::SelectorKeys,
            $($(#[$meta])* $key: $type,)*
        }

        impl $name {
            fn selector_keys(&self) -> &$crate::SelectorKeys {
                &self.selector
            }
        }

        impl $crate::SelectingTable for $name {
            const OWN_KEYS: &[&str] = &[$(stringify!($key)),*];

            fn read_own<'de, D: serde::Deserializer<'de>>(entries: D) -> Result<Self, D::Error> {
                Self::deserialize(entries)
            }

            fn with_selector(self, selector: $crate::SelectorKeys) -> Self {
                Self { selector, ..self }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(table: D) -> Result<Self, D::Error> {
                $crate::SelectingTable::read_table(table)
            }
        }
    };
}

/// What [`selecting_table!`] implements.
pub trait SelectingTable: Sized {
    const OWN_KEYS: &[&str];

    fn read_own<'de, D: Deserializer<'de>>(entries: D) -> Result<Self, D::Error>;

    fn with_selector(self, selector: SelectorKeys) -> Self;

    fn read_table<'de, D: Deserializer<'de>>(table: D) -> Result<Self, D::Error> {
        table.deserialize_map(TableVisitor(PhantomData))
    }
}

struct TableVisitor<T>(PhantomData<T>);

impl<'de, T: SelectingTable> Visitor<'de> for TableVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<T, A::Error> {
        let mut entries = OwnEntries { table, own_keys: T::OWN_KEYS, aside: Default::default() };
        let own = T::read_own(MapAccessDeserializer::new(&mut entries))?;
        Ok(own.with_selector(entries.aside))
    }
}

/// A table's entries, less those of the selector, which gather in `aside`.
struct OwnEntries<A> {
    table: A,
    own_keys: &'static [&'static str],
    aside: SelectorKeys,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for OwnEntries<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(name) = self.table.next_key_seed(KnownKey(self.own_keys))? {
            let Some(key) = SelectorKey::named(&name) else {
                return seed.deserialize(name.into_deserializer()).map(Some);
            };
            let (span, text) = match key.form {
                Form::Text { .. } => next_as_text::<String, _>(&mut self.table)?,
                Form::Range { .. } => next_as_text::<WrittenRange, _>(&mut self.table)?,
                Form::Flag => next_as_text::<bool, _>(&mut self.table)?,
            };
            self.aside.spans.insert(key.name, span);
            self.aside.values.set(key, text);
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.table.next_value_seed(seed)
    }
}

/// The place of the next value, which must be a `T`, and its text.
fn next_as_text<'de, T: Deserialize<'de> + ToString, A: MapAccess<'de>>(
    table: &mut A,
) -> Result<(std::ops::Range<usize>, String), A::Error> {
    let value: Spanned<T> = table.next_value()?;
    Ok((value.span(), value.get_ref().to_string()))
}

/// Reads a key that is the selector's or one of these. Only a refusal made here gets the key's line.
struct KnownKey(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for KnownKey {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, key: D) -> Result<String, D::Error> {
        let name = String::deserialize(key)?;
        let known = || SELECTOR_KEYS.iter().map(|key| key.name).chain(self.0.iter().copied());
        if !known().any(|known| known == name) {
            return Err(Error::custom(unknown_name("key", &name, known())));
        }
        Ok(name)
    }
}
