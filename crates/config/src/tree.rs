//! A parsed document that owns its text and remembers where each key stands.

use toml::de::{DeTable, DeValue};

#[derive(Clone, Debug)]
pub enum Value {
    String(String),
    /// Wider than any setting, so that a refusal can say what is out of range.
    Integer(i128),
    Float(f64),
    Boolean(bool),
    Datetime(String),
    /// Each element with its offset in the file.
    Array(Vec<(usize, Value)>),
    Table(Vec<Item>),
}

#[derive(Clone, Debug)]
pub struct Item {
    pub key: String,
    pub offset: usize,
    pub value: Value,
}

impl Item {
    /// The keys of the top level, in the order of the file.
    pub(crate) fn parse_all(text: &str) -> Result<Vec<Self>, toml::de::Error> {
        Ok(items(DeTable::parse(text)?.get_ref()))
    }
}

fn items(table: &DeTable<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    for (key, held) in table {
        let (offset, value) = (key.span().start, value(held.get_ref()));
        items.push(Item { key: key.get_ref().to_string(), offset, value });
    }
    items.sort_by_key(|item| item.offset);
    items
}

fn value(parsed: &DeValue<'_>) -> Value {
    match parsed {
        DeValue::String(text) => Value::String(text.to_string()),
        DeValue::Integer(number) => {
            let overflow = if number.as_str().starts_with('-') { i128::MIN } else { i128::MAX };
            Value::Integer(
                i128::from_str_radix(number.as_str(), number.radix()).unwrap_or(overflow),
            )
        }
        DeValue::Float(number) => Value::Float(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Boolean(*flag),
        DeValue::Datetime(date) => Value::Datetime(date.to_string()),
        DeValue::Array(elements) => {
            Value::Array(elements.iter().map(|e| (e.span().start, value(e.get_ref()))).collect())
        }
        DeValue::Table(table) => Value::Table(items(table)),
    }
}
