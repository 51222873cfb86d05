//! A book's fonts, and the text that its configuration supplies.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gridsmith_config::{ConfigError, Table};
use gridsmith_draw::{Font, Typeface};

const MOST_CHARACTERS: usize = 5_000;
const MOST_FONT_BYTES: u64 = 64 << 20;

/// Takes `font` and `bold_font`. With no bold of its own, a font serves for both weights.
pub fn read_typeface(table: &mut Table) -> Result<Typeface, ConfigError> {
    let (regular, bold) = (read_font(table, "font")?, read_font(table, "bold_font")?);
    let built_in = Typeface::default();
    Ok(Typeface {
        regular: regular.unwrap_or(built_in.regular),
        bold: bold.or(regular).unwrap_or(built_in.bold),
    })
}

fn read_font(table: &mut Table, key: &str) -> Result<Option<&'static Font>, ConfigError> {
    let Some(path) = table.path(key)? else { return Ok(None) };
    let refuse = |cause: &dyn std::fmt::Display| {
        table.error(key, format_args!("cannot use the font file {}: {cause}", path.display()))
    };
    let data = read_bounded(&path).map_err(|cause| refuse(&cause))?;
    Font::load(data).map(Some).map_err(|cause| refuse(&cause))
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut data = Vec::new();
    match File::open(path)?.take(MOST_FONT_BYTES).read_to_end(&mut data)? as u64 {
        MOST_FONT_BYTES => Err(io::Error::other("it is 64 MB or more")),
        _ => Ok(data),
    }
}

/// Takes text and notes what the fonts cannot print. That is no error yet: HTML has no such limit.
pub struct Proofreader {
    typeface: Typeface,
    pub unprintable: Vec<ConfigError>,
}

impl Proofreader {
    pub fn new(typeface: Typeface) -> Self {
        Self { typeface, unprintable: Vec::new() }
    }

    pub fn take(&mut self, table: &mut Table, key: &str) -> Result<Option<String>, ConfigError> {
        let text = table.take_with(key, |text: String| match text.chars().count() {
            ..=MOST_CHARACTERS => Ok(text.trim().to_owned()),
            _ => Err(format!("the text is too long: the most is {MOST_CHARACTERS} characters")),
        })?;
        let fonts = [self.typeface.regular, self.typeface.bold];
        let mut words = text.iter().flat_map(|text| text.split_ascii_whitespace());
        if let Some(cause) = words.find_map(|word| fonts.iter().find_map(|f| f.unprintable(word))) {
            self.unprintable.push(table.error(key, format_args!("{key}: {cause}")));
        }
        Ok(text)
    }

    /// As [`Proofreader::take`], where empty text is the same as none.
    pub fn optional(
        &mut self,
        table: &mut Table,
        key: &str,
    ) -> Result<Option<String>, ConfigError> {
        Ok(self.take(table, key)?.filter(|text| !text.is_empty()))
    }
}
