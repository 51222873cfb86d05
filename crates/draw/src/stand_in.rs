//! Characters that stand in for what is not one: a picture, or a number of two digits.
//!
//! An alphabet has one character for each digit, and hints are written in it. With these, pictures
//! and numbers travel through all of that as text, and become themselves only when they are set.

use std::borrow::Cow;

/// Both blocks are at the far end of Unicode's private use area, where no font has glyphs.
const FIRST_NUMBER: u32 = 0x10_e000;
const FIRST_PICTURE: u32 = 0x10_e100;
pub const MOST_PICTURES: usize = 0x1000;

/// How much more room than a digit a stand-in needs, to keep clear of its neighbours.
const CROWDING: f32 = 1.5;

pub fn for_number(number: u8) -> char {
    char::from_u32(FIRST_NUMBER + u32::from(number)).expect("the block is within Unicode")
}

/// For the picture at this place in [`Typeface::with_pictures`](crate::Typeface::with_pictures).
pub fn for_picture(index: usize) -> char {
    assert!(index < MOST_PICTURES, "too many pictures");
    char::from_u32(FIRST_PICTURE + index as u32).expect("the block is within Unicode")
}

pub fn number(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(FIRST_NUMBER)?).ok()
}

pub fn picture(character: char) -> Option<usize> {
    let index = u32::from(character).checked_sub(FIRST_PICTURE)? as usize;
    (index < MOST_PICTURES).then_some(index)
}

/// How many times the room of plain digits these symbols need.
pub fn crowding(symbols: &[char]) -> f32 {
    let is_stand_in = |&symbol: &char| number(symbol).is_some() || picture(symbol).is_some();
    if symbols.iter().any(is_stand_in) { CROWDING } else { 1.0 }
}

/// The text with each number written out.
pub fn spelt_out(text: &str) -> Cow<'_, str> {
    if !text.chars().any(|character| number(character).is_some()) {
        return text.into();
    }
    let spell = |character| number(character).map_or(character.to_string(), |it| it.to_string());
    text.chars().map(spell).collect()
}
