//! The publisher's own pages.

use std::path::PathBuf;

use gridsmith_config::{ConfigError, ConfigFile, Key, Spanned, choose};
use serde::Deserialize;

use super::markdown::{self, Block};
use super::sources::Sources;
use super::text::read_bounded;

#[derive(Clone, Debug)]
pub struct OwnPage {
    pub path: PathBuf,
    pub is_front: bool,
    pub blocks: Vec<Block>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageKeys {
    file: Key<String>,
    place: Key<String>,
}

impl OwnPage {
    pub fn read(
        book: &ConfigFile,
        table: &Spanned<PageKeys>,
        sources: &mut Sources,
    ) -> Result<Self, ConfigError> {
        let keys = table.get_ref();
        let places = [("front", true), ("back", false)];
        let is_front =
            book.check(&keys.place, |name| choose("place", name, places))?.unwrap_or(true);
        match Self::read_key(book, &keys.file, sources)? {
            Some(page) => Ok(Self { is_front, ..page }),
            None => Err(book.error_at(table.span(), "the key \"file\" is missing")),
        }
    }

    /// The Markdown file that a key names, if it is set.
    pub fn read_key(
        book: &ConfigFile,
        key: &Key<String>,
        sources: &mut Sources,
    ) -> Result<Option<Self>, ConfigError> {
        let Some(path) = book.path(key)? else { return Ok(None) };
        let refuse = |cause| format!("cannot read {}: {cause}", path.display());
        let bytes =
            book.check(key, |_| read_bounded(&path, 1).map_err(refuse))?.unwrap_or_default();
        let mut text =
            encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        // Text pasted from a web page often has a no-break space after a heading's or an item's sign.
        for sign in ["#", "\n-", "\n*"] {
            text = text.replace(&format!("{sign}\u{a0}"), &format!("{sign} "));
        }
        let file = ConfigFile::new(&path.display().to_string(), &text);
        if let Some(at) = text.find([char::REPLACEMENT_CHARACTER, '\0']) {
            let cause = "the text is not UTF-8; save it as plain text in UTF-8";
            return Err(file.error_at(at..at, cause));
        }
        let Sources { proofreader, pictures, inside, .. } = sources;
        let mut picture = |name: &str| pictures.read(&path.with_file_name("").join(name), *inside);
        let blocks = markdown::read(&text, &file, proofreader, &mut picture)?;
        if blocks.is_empty() {
            return Err(file.error("it has nothing to print"));
        }
        Ok(Some(Self { path, is_front: true, blocks }))
    }

    pub fn has_heading(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Title(_)))
    }
}
