//! Pictures and numbers that stand for digits, as a book on a screen needs them.

use gridsmith_draw::{WriteError, stand_in, thumbnail};

use super::pictures::SymbolPicture;
use super::{Book, Section};

pub struct Face {
    /// A number, or the name of a picture's file without its ending.
    pub name: String,
    pub png: Option<Vec<u8>>,
}

impl Book {
    /// One for each digit, or none for a section in plain characters.
    pub fn faces(&self, section: &Section) -> Result<Vec<Face>, WriteError> {
        let mut faces = Vec::new();
        if !section.has_pictures() && !section.has_numbers() {
            return Ok(faces);
        }
        for &symbol in section.symbols.unwrap_or_default().chars() {
            faces.push(match stand_in::picture(symbol) {
                Some(index) => {
                    let SymbolPicture { path, in_colour, .. } = &self.symbol_pictures[index];
                    let name = path.file_stem().unwrap_or_default().to_string_lossy();
                    Face { name: name.into_owned(), png: Some(thumbnail(in_colour)?) }
                }
                None => {
                    Face { name: stand_in::spelt_out(&symbol.to_string()).into_owned(), png: None }
                }
            });
        }
        Ok(faces)
    }
}
