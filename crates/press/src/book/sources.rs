//! What is gathered while a book's configuration, and the files that it names, are read.

use super::pictures::{Pictures, SymbolPicture, Use};
use super::text::Proofreader;

pub struct Sources<'a> {
    pub proofreader: Proofreader<'a>,
    pub pictures: Pictures,
    pub symbol_pictures: Vec<SymbolPicture>,
    /// How pictures print inside the book.
    pub inside: Use,
}
