//! A book's fonts, and the text that its configuration supplies.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use gridsmith_config::{ConfigError, ConfigFile, Key};
use gridsmith_draw::{FaceChoice, Font, Typeface};

const MOST_CHARACTERS: usize = 5_000;
const MOST_FONT_MEGABYTES: u64 = 256;

/// A font's file, and its face if the file is a collection.
pub struct FontKeys<'a> {
    pub path: &'a Key<String>,
    pub face: &'a Key<String>,
}

/// With no bold of its own, a font serves for both weights.
pub fn read_typeface(
    file: &ConfigFile,
    regular: FontKeys,
    bold: FontKeys,
    language: Option<&str>,
) -> Result<Typeface, ConfigError> {
    let choice = FaceChoice { language, ..FaceChoice::default() };
    let regular = read_font(file, regular, choice)?;
    let bold = read_font(file, bold, FaceChoice { is_bold: true, ..choice })?;
    let built_in = Typeface::default();
    Ok(Typeface {
        regular: regular.unwrap_or(built_in.regular),
        bold: bold.or(regular).unwrap_or(built_in.bold),
    })
}

fn read_font(
    file: &ConfigFile,
    keys: FontKeys,
    choice: FaceChoice,
) -> Result<Option<&'static Font>, ConfigError> {
    let Some(path) = file.path(keys.path)? else {
        return file.check(keys.face, |_| Err("name the font's file too"));
    };
    let name = keys.face.as_ref().map(|name| name.get_ref().as_str());
    let refuse = |cause: &dyn std::fmt::Display| {
        format!("cannot use the font file {}: {cause}", path.display())
    };
    file.check(keys.path, |_| {
        let data = read_bounded(&path, MOST_FONT_MEGABYTES).map_err(|cause| refuse(&cause))?;
        Font::load(data, FaceChoice { name, ..choice }).map_err(|cause| refuse(&cause))
    })
}

pub fn read_bounded(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    let mut data = Vec::new();
    if File::open(path)?.take(megabytes << 20).read_to_end(&mut data)? as u64 == megabytes << 20 {
        return Err(io::Error::other(format!("it is {megabytes} MB or more")));
    }
    Ok(data)
}

/// Takes text and notes what the fonts cannot print. That is no error yet: HTML has no such limit.
pub struct Proofreader<'a> {
    file: &'a ConfigFile,
    typeface: Typeface,
    pub unprintable: Vec<ConfigError>,
}

impl<'a> Proofreader<'a> {
    pub fn new(file: &'a ConfigFile, typeface: Typeface) -> Self {
        Self { file, typeface, unprintable: Vec::new() }
    }

    pub fn take(&mut self, key: &Key<String>) -> Result<Option<String>, ConfigError> {
        let text = self.file.check(key, |text| match text.chars().count() {
            ..=MOST_CHARACTERS => Ok(text.trim().to_owned()),
            _ => Err(format!("the text is too long: the most is {MOST_CHARACTERS} characters")),
        })?;
        if let Some(value) = key {
            self.read_over(self.file, value.span(), value.get_ref());
        }
        Ok(text)
    }

    /// Checks text from this place in any file. A few faults are enough to show what is wrong.
    pub fn read_over(&mut self, file: &ConfigFile, span: Range<usize>, text: &str) {
        let fonts = [self.typeface.regular, self.typeface.bold];
        let mut words = text.split_ascii_whitespace().take_while(|_| self.unprintable.len() < 10);
        let fault = words.find_map(|word| fonts.iter().find_map(|font| font.unprintable(word)));
        self.unprintable.extend(fault.map(|fault| file.error_at(span, fault)));
    }

    /// As [`Proofreader::take`], where empty text is the same as none.
    pub fn optional(&mut self, key: &Key<String>) -> Result<Option<String>, ConfigError> {
        Ok(self.take(key)?.filter(|text| !text.is_empty()))
    }
}
