//! TOML values as Rust values, with refusals that a user can act on.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::{Named, Value};

/// A type that a key can hold.
pub trait FromValue: Sized {
    /// The value, or why it will not do.
    fn from_value(value: &Value) -> Result<Self, String>;
}

pub(crate) fn mismatch(expected: &str, found: &Value) -> String {
    let found = match found {
        Value::String(text) => format!("the text {:?}", text.chars().take(40).collect::<String>()),
        Value::Integer(number) => format!("the number {number}"),
        Value::Float(number) => format!("the number {number}"),
        Value::Boolean(flag) => flag.to_string(),
        Value::Datetime(date) => format!("the date {date}"),
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Table(_) => "a table".to_owned(),
    };
    format!("expected {expected}, found {found}")
}

pub(crate) fn within<T: PartialOrd + Display>(
    number: T,
    allowed: &RangeInclusive<T>,
) -> Result<T, String> {
    if allowed.contains(&number) {
        Ok(number)
    } else if number < *allowed.start() {
        Err(format!("{number} is too small: the least is {}", allowed.start()))
    } else {
        Err(format!("{number} is too large: the most is {}", allowed.end()))
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl FromValue for $type {
            fn from_value(value: &Value) -> Result<Self, String> {
                let &Value::Integer(number) = value else {
                    return Err(mismatch("a whole number", value));
                };
                within(number, &(Self::MIN as i128..=Self::MAX as i128)).map(|number| number as Self)
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, usize, i32, i64);

impl FromValue for f64 {
    fn from_value(value: &Value) -> Result<Self, String> {
        match *value {
            Value::Integer(number) => Ok(number as Self),
            Value::Float(number) if number.is_finite() => Ok(number),
            _ => Err(mismatch("a finite number", value)),
        }
    }
}

impl FromValue for f32 {
    fn from_value(value: &Value) -> Result<Self, String> {
        let number = f64::from_value(value)? as Self;
        if number.is_finite() { Ok(number) } else { Err("the number is far too large".to_owned()) }
    }
}

impl FromValue for bool {
    fn from_value(value: &Value) -> Result<Self, String> {
        match value {
            Value::Boolean(flag) => Ok(*flag),
            _ => Err(mismatch("true or false, without quotes", value)),
        }
    }
}

/// A date counts as its text, so that it may be written with or without quotes.
impl FromValue for String {
    fn from_value(value: &Value) -> Result<Self, String> {
        match value {
            Value::String(text) | Value::Datetime(text) => Ok(text.clone()),
            _ => Err(mismatch("text in quotes", value)),
        }
    }
}

/// A lone value counts as a list of one.
impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Result<Self, String> {
        match value {
            Value::Array(items) => items.iter().map(|(_, item)| T::from_value(item)).collect(),
            _ => Ok(vec![T::from_value(value)?]),
        }
    }
}

impl<T: Named> FromValue for T {
    fn from_value(value: &Value) -> Result<Self, String> {
        T::parse(&String::from_value(value)?)
    }
}
