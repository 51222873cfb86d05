//! What a section prints for its digits: other characters, numbers or pictures.

use std::path::{Path, PathBuf};

use gridsmith_board::{Symbols, Variant};
use gridsmith_config::{ConfigError, ConfigFile, Key, read_symbols};
use gridsmith_draw::stand_in;
use serde::Deserialize;

use super::pictures::{SymbolPicture, Use};
use super::sources::Sources;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected characters in quotes, \"numbers\" or a list of pictures")]
pub enum SymbolsKey {
    Text(String),
    Pictures(Vec<String>),
}

impl Sources<'_> {
    pub fn symbols(
        &mut self,
        file: &ConfigFile,
        key: &Key<SymbolsKey>,
        variant: Variant,
    ) -> Result<Option<Symbols>, ConfigError> {
        let Some(value) = key else { return Ok(None) };
        let symbols = match value.get_ref() {
            SymbolsKey::Text(text) if text.trim().eq_ignore_ascii_case("numbers") => {
                return Ok(numbers(variant));
            }
            SymbolsKey::Text(text) => {
                self.proofreader.read_over(file, value.span(), text);
                read_symbols(text, variant)
            }
            SymbolsKey::Pictures(names) => self.picture_symbols(file.folder(), names, variant),
        };
        symbols.map(Some).map_err(|cause| file.error_at(value.span(), cause))
    }

    fn picture_symbols(
        &mut self,
        folder: &Path,
        names: &[String],
        variant: Variant,
    ) -> Result<Symbols, String> {
        let (needed, given) = (variant.size(), names.len());
        if given != needed {
            return Err(format!("{variant} needs {needed} pictures, but this list has {given}"));
        }
        let mut stand_ins = String::new();
        for name in names {
            let stand_in = self.stand_in_for(folder.join(name))?;
            if stand_ins.contains(stand_in) {
                return Err(format!(
                    "the picture {name:?} comes twice, but each digit needs its own"
                ));
            }
            stand_ins.push(stand_in);
        }
        Ok(stand_ins.parse().expect("they are distinct, and as many as the digits"))
    }

    fn stand_in_for(&mut self, path: PathBuf) -> Result<char, String> {
        if let Some(index) = self.symbol_pictures.iter().position(|known| known.path == path) {
            return Ok(stand_in::for_picture(index));
        }
        let index = self.symbol_pictures.len();
        if index == stand_in::MOST_PICTURES {
            return Err(format!("a book's symbols can be at most {index} different pictures"));
        }
        let inside = self.pictures.read(&path, self.inside)?;
        let in_colour = self.pictures.read(&path, Use { in_colour: true, ..self.inside })?;
        self.symbol_pictures.push(SymbolPicture { path, inside, in_colour });
        Ok(stand_in::for_picture(index))
    }
}

/// 1 to 16. A board of up to nine digits has numbers already.
fn numbers(variant: Variant) -> Option<Symbols> {
    if variant.size() <= 9 {
        return None;
    }
    let beyond_nine = (10..=variant.size() as u8).map(stand_in::for_number);
    let all: String = ('1'..='9').chain(beyond_nine).collect();
    Some(all.parse().expect("they are distinct, and as many as the digits"))
}
