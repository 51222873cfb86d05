//! The pictures that a book's files name.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridsmith_config::{ConfigError, ConfigFile, Key};
use gridsmith_draw::{Colour, Image};

use super::text::read_bounded;

const MOST_MEGABYTES: u64 = 64;

/// Every picture that was read, so that messages can name its file.
#[derive(Clone, Debug, Default)]
pub struct Pictures(Vec<(PathBuf, Use, Arc<Image>)>);

/// Where a picture is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    /// What shows through it.
    pub backdrop: Colour,
    pub in_colour: bool,
}

/// A picture that is printed for a digit. Its place in the book's list gives its stand-in.
#[derive(Clone, Debug)]
pub struct SymbolPicture {
    pub path: PathBuf,
    /// As the inside of the book prints it.
    pub inside: Arc<Image>,
    /// For the cover and for screens.
    pub in_colour: Arc<Image>,
}

impl Pictures {
    pub fn read(&mut self, path: &Path, usage: Use) -> Result<Arc<Image>, String> {
        if let Some((.., image)) = self.0.iter().find(|it| it.0 == path && it.1 == usage) {
            return Ok(image.clone());
        }
        let refuse = |cause: String| format!("cannot use the picture {}: {cause}", path.display());
        let file = read_bounded(path, MOST_MEGABYTES).map_err(|it| refuse(it.to_string()))?;
        let image = Image::read(file, usage.backdrop).map_err(|it| refuse(it.to_string()))?;
        let image = Arc::new(if usage.in_colour { image } else { image.into_grey() });
        self.0.push((path.to_owned(), usage, image.clone()));
        Ok(image)
    }

    pub fn read_key(
        &mut self,
        file: &ConfigFile,
        key: &Key<String>,
        usage: Use,
    ) -> Result<Option<Arc<Image>>, ConfigError> {
        let Some(path) = file.path(key)? else { return Ok(None) };
        file.check(key, |_| self.read(&path, usage))
    }

    pub fn files(&self) -> impl Iterator<Item = (&Path, &Arc<Image>)> {
        self.0.iter().map(|(path, _, image)| (path.as_path(), image))
    }
}
