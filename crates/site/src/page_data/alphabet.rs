//! What stands for each digit: its own character, another, a number or a picture.

use base64::prelude::{BASE64_STANDARD, Engine};
use gridsmith_board::Symbols;
use serde::Serialize;

/// What a book shows for a digit, where one character will not do.
#[derive(Clone, PartialEq, Eq)]
pub struct Face {
    /// For sentences and screen readers, and shown if there is no picture.
    pub name: String,
    pub png: Option<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Alphabet<'a> {
    pub size: usize,
    /// With faces, these only stand in for their names while hints are worded.
    pub symbols: Option<Symbols>,
    /// One for each digit, or none.
    pub faces: &'a [Face],
}

#[derive(Serialize)]
pub struct AlphabetData {
    symbols: Vec<String>,
    keys: Vec<char>,
    pictures: Vec<Option<String>>,
}

impl Alphabet<'_> {
    fn characters(&self, symbols: Symbols) -> Vec<char> {
        symbols.chars()[..self.size].to_vec()
    }

    /// What each digit is called.
    fn names(&self) -> Vec<String> {
        if self.faces.is_empty() {
            self.characters(self.symbols.unwrap_or_default()).iter().map(char::to_string).collect()
        } else {
            self.faces.iter().map(|face| face.name.clone()).collect()
        }
    }

    /// The same for the rules, which take none to mean plain digits.
    pub fn own_names(&self) -> Vec<String> {
        if self.symbols.is_some() { self.names() } else { Vec::new() }
    }

    /// Each character that stands in for a face in a hint, and the name of that face.
    pub fn stand_ins(&self) -> Vec<(String, String)> {
        let faces = self.characters(self.symbols.unwrap_or_default()).into_iter().zip(self.faces);
        // A plain digit or letter stands for itself, and is also part of other words.
        let stand_ins = faces.filter(|(character, _)| !character.is_ascii());
        stand_ins.map(|(character, face)| (character.to_string(), face.name.clone())).collect()
    }

    pub fn data(&self) -> AlphabetData {
        let typed = self.symbols.filter(|_| self.faces.is_empty()).unwrap_or_default();
        let address = |png| format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        AlphabetData {
            symbols: self.names(),
            keys: self.characters(typed),
            pictures: self.faces.iter().map(|face| face.png.as_ref().map(address)).collect(),
        }
    }
}
