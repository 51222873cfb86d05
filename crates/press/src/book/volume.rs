//! A book's place in a series.

use gridsmith_config::{ConfigError, ConfigFile, Key};
use gridsmith_phrases::Phrases;

/// "Sudoku, Volume 2" in its three parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Volume {
    pub series: String,
    pub word: String,
    pub number: u16,
}

impl Volume {
    pub fn numbered(series: &str, number: u16, phrases: &Phrases) -> Self {
        Self { series: series.to_owned(), word: phrases.fill("volume", &[("number", &"")]), number }
    }

    /// A title's last number is a volume's after `#`, after a word for a volume, or after any one
    /// word that punctuation sets apart.
    pub fn in_title(title: &str) -> Option<Self> {
        const MARKS: [char; 6] = [',', ':', '-', '–', '—', '\n'];
        const WORDS: [&str; 8] =
            ["volume", "vol.", "vol", "book", "no.", "band", "volumen", "tome"];
        let (before, last) = title.rsplit_once(' ')?;
        let number = last.trim_start_matches('#').parse().ok().filter(|&it| it < 1000)?;
        let (series, word) = match last.starts_with('#') {
            true => (before, ""),
            false => before.split_at(before.rfind([' ', '\n'])? + 1),
        };
        let series = series.trim_end_matches(' ');
        let is_volume =
            word.is_empty() || series.ends_with(MARKS) || WORDS.contains(&&*word.to_lowercase());
        let series = series.trim_end_matches(MARKS).trim_end().to_owned();
        (is_volume && !series.is_empty()).then(|| Self { series, word: word.to_owned(), number })
    }
}

/// A title's two halves and the mark between them, if it is like "Sudoku, Volume 2".
pub fn split_title(title: &str) -> Option<(&str, char, &str)> {
    let marks = |mark| title.split_once(&format!("{mark} ")).map(|(a, b)| (a, mark, b));
    let is_single = title.matches([',', ':', '\n']).count() == 1;
    let is_volume =
        |&(_, mark, rest): &(_, char, &str)| mark == ':' || rest.ends_with(char::is_numeric);
    marks(',').or_else(|| marks(':')).filter(|halves| is_single && is_volume(halves))
}

/// The whole title, and its volume: one that the title ends with, or one that is then added to it.
pub fn read_volume(
    file: &ConfigFile,
    title: String,
    key: &Key<u16>,
    phrases: &Phrases,
) -> Result<(String, Option<Volume>), ConfigError> {
    let in_title = Volume::in_title(&title);
    let Some(number) = file.within(key, 1..=999)? else { return Ok((title, in_title)) };
    file.check(key, |_| match &in_title {
        Some(it) if it.number != number => {
            Err(format!("the title says that this is volume {}", it.number))
        }
        _ => Ok(()),
    })?;
    Ok(match in_title {
        Some(_) => (title, in_title),
        None => {
            let whole = format!("{title}, {}", phrases.fill("volume", &[("number", &number)]));
            (whole, Some(Volume::numbered(&title, number, phrases)))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_volumes_number_is_taken_for_one() {
        for (title, word) in [
            ("Big Sudoku, Volume 12", "Volume"),
            ("Big Sudoku – Deel 12", "Deel"),
            ("Big Sudoku Book 12", "Book"),
            ("Big Sudoku\nVol. 12", "Vol."),
            ("Big Sudoku #12", ""),
        ] {
            let volume = Volume { series: "Big Sudoku".into(), word: word.into(), number: 12 };
            assert_eq!(Volume::in_title(title), Some(volume));
        }
        for title in ["Sudoku 101", "Sudoku, Winter 2027", "Sudoku for Ages 6 to 9", "Volume 2"] {
            assert_eq!(Volume::in_title(title), None, "{title}");
        }
    }
}
