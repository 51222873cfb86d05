//! A book's configuration.

mod cover;
pub mod isbn;
mod markdown;
mod page;
mod pictures;
mod section;
mod text;
mod volume;

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use gridsmith_board::Symbols;
use gridsmith_catalog::Levels;
use gridsmith_config::{ConfigError, ConfigFile, Key, List, choose};
use gridsmith_draw::{Colour, Image, PdfInfo, Typeface};
use gridsmith_phrases::{Phrases, one_line};
use serde::Deserialize;
use serde::de::IgnoredAny;

pub use cover::Front;
use cover::{CoverKeys, CoverSettings};
pub use markdown::{Block, Figure};
pub use page::OwnPage;
use page::PageKeys;
use pictures::{Pictures, Use};
pub use section::Section;
use section::{Options, SectionKeys};
pub use text::Proofreader;
use text::{FontKeys, read_typeface};
use volume::Volume;

use crate::INCH;
use crate::printer::{Paper, Printer, RuleKeys};
use crate::trim::Trim;

/// Everything about a book but its puzzles.
#[derive(Clone, Debug)]
pub struct Book {
    /// The publication's name in the ledger.
    pub name: String,
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub sections: Vec<Section>,
    pub levels: Levels,
    pub(crate) volume: Option<Volume>,
    pub(crate) imprint: Imprint,
    pub(crate) pages: Vec<OwnPage>,
    pub(crate) logo: Option<Arc<Image>>,
    pub(crate) pictures: Pictures,
    pub(crate) how_to_play: bool,
    pub(crate) language: Option<String>,
    pub(crate) printer: Printer,
    pub(crate) paper: Paper,
    pub(crate) trim: Trim,
    pub(crate) margin: Option<f32>,
    pub(crate) gutter: Option<f32>,
    pub(crate) large_print: bool,
    pub(crate) expected_time: bool,
    pub(crate) max_notes_pages: Option<usize>,
    pub(crate) options: Options,
    pub(crate) cover: CoverSettings,
    pub(crate) typeface: Typeface,
    pub phrases: Phrases,
    pub(crate) unprintable: Vec<ConfigError>,
}

/// What the copyright page says.
#[derive(Clone, Debug)]
pub struct Imprint {
    pub publisher: Option<String>,
    pub year: Option<u16>,
    pub isbn: Option<String>,
    /// In place of the usual notice.
    pub copyright: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct BookKeys {
    name: Key<String>,
    title: Key<String>,
    volume: Key<u16>,
    subtitle: Key<String>,
    logo: Key<String>,
    how_to_play: Option<bool>,
    page: List<PageKeys>,
    author: Key<String>,
    publisher: Key<String>,
    year: Key<u16>,
    isbn: Key<String>,
    copyright: Key<String>,
    language: Option<String>,
    printer: Key<String>,
    printer_rules: RuleKeys,
    paper: Key<String>,
    trim: Key<String>,
    margin: Key<f32>,
    gutter: Key<f32>,
    font: Key<String>,
    font_face: Key<String>,
    bold_font: Key<String>,
    bold_font_face: Key<String>,
    large_print: bool,
    expected_time: bool,
    max_notes_pages: Option<usize>,
    per_page: Key<i64>,
    solutions_per_page: Key<i64>,
    pencil_marks: Option<bool>,
    hints: Option<bool>,
    cover: CoverKeys,
    section: List<SectionKeys>,
    #[serde(rename = "phrases")]
    _phrases: IgnoredAny,
    #[serde(rename = "bank")]
    _bank: IgnoredAny,
}

impl Book {
    /// Sections may name any of these levels.
    pub fn read(file: &ConfigFile, levels: Levels) -> Result<Self, ConfigError> {
        let keys: BookKeys = file.read()?;
        let typeface = read_typeface(
            file,
            FontKeys { path: &keys.font, face: &keys.font_face },
            FontKeys { path: &keys.bold_font, face: &keys.bold_font_face },
            keys.language.as_deref(),
        )?;
        let mut proofreader = Proofreader::new(file, typeface);
        let phrases = file.phrases(keys.language.as_deref(), &levels)?;
        for (_, text) in file.texts("phrases")? {
            proofreader.take(&Some(text))?;
        }
        let sections: Vec<_> = (keys.section.0.iter())
            .map(|table| Section::read(file, table, &levels, &phrases, &mut proofreader))
            .collect::<Result<_, _>>()?;
        let required = |name: &str, key: &Key<String>| {
            let filled = |text: &String| match text.trim() {
                "" => Err(format!("the {name} is empty")),
                _ => Ok(text.clone()),
            };
            file.check(key, filled)?
                .ok_or_else(|| file.error(format!("the key {name:?} is missing")))
        };
        let name = required("name", &keys.name)?;
        required("title", &keys.title)?;
        if sections.is_empty() {
            return Err(file.error("a book needs at least one [[section]]"));
        }
        let (pencil_marks, hints) = (keys.pencil_marks, keys.hints);
        let counts = Options::counts(file, &keys.per_page, &keys.solutions_per_page)?;
        let title = proofreader.take(&keys.title)?.unwrap_or_default();
        let (title, volume) = read_volume(file, title, &keys.volume, &phrases)?;
        let printer = Printer::read(file, &keys.printer, &keys.printer_rules)?;
        let papers = [("white", Paper::White), ("cream", Paper::Cream)];
        let mut pictures = Pictures::default();
        let inside = Use { backdrop: Colour::WHITE, in_colour: printer.colour_interior };
        let read_page = |table| OwnPage::read(file, table, &mut proofreader, &mut pictures, inside);
        Ok(Self {
            pages: keys.page.0.iter().map(read_page).collect::<Result<_, _>>()?,
            logo: pictures.read_key(file, &keys.logo, inside)?,
            how_to_play: keys.how_to_play.unwrap_or(true),
            name,
            title,
            volume,
            subtitle: proofreader.optional(&keys.subtitle)?,
            author: proofreader.optional(&keys.author)?,
            imprint: Imprint {
                publisher: proofreader.optional(&keys.publisher)?,
                year: file.within(&keys.year, 1000..=9999)?,
                isbn: proofreader.optional(&keys.isbn)?,
                copyright: proofreader.optional(&keys.copyright)?,
            },
            printer,
            paper: file
                .check(&keys.paper, |name| choose("paper", name, papers))?
                .unwrap_or(Paper::White),
            trim: file.check(&keys.trim, |text| Trim::parse(text))?.unwrap_or(Trim::LETTER),
            margin: read_inches(file, &keys.margin, 3.0)?,
            gutter: read_inches(file, &keys.gutter, 3.0)?,
            large_print: keys.large_print,
            expected_time: keys.expected_time,
            max_notes_pages: keys.max_notes_pages,
            options: Options { pencil_marks, hints, ..counts },
            cover: keys.cover.read(file, &mut proofreader, &mut pictures)?,
            pictures,
            language: keys.language,
            unprintable: proofreader.unprintable,
            sections,
            levels,
            typeface,
            phrases,
        })
    }

    pub fn puzzle_count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }

    /// Each section, with the numbers of its puzzles.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (&Section, RangeInclusive<usize>)> {
        self.sections.iter().scan(0, |last, section| {
            *last += section.count;
            Some((section, *last + 1 - section.count..=*last))
        })
    }

    /// The symbols of the puzzle at this index, counted from 0.
    pub(crate) fn symbols_at(&self, index: usize) -> Option<Symbols> {
        self.numbered().find(|(_, numbers)| numbers.contains(&(index + 1)))?.0.symbols
    }

    /// The subtitle, or else the number of puzzles.
    pub(crate) fn tagline(&self) -> String {
        let counted = || match self.puzzle_count() {
            1 => self.phrases.get("tagline_one").to_owned(),
            count => self.phrases.fill("tagline", &[("count", &count)]),
        };
        self.subtitle.clone().unwrap_or_else(counted)
    }

    pub(crate) fn pdf_info(&self) -> PdfInfo {
        let (author, language) = (self.author.clone(), self.language.clone());
        PdfInfo { title: one_line(&self.title), author, language, ..PdfInfo::default() }
    }

    /// The Markdown and the pictures that it was made from.
    pub fn source_files(&self) -> impl Iterator<Item = &Path> {
        self.pages.iter().map(|page| &*page.path).chain(self.pictures.files().map(|it| it.0))
    }

    /// The size below which no text is set.
    pub(crate) fn min_text(&self) -> f32 {
        let large = if self.large_print { self.printer.large_print_text } else { 0.0 };
        self.printer.min_text.max(large)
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
fn read_volume(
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

fn read_inches(file: &ConfigFile, key: &Key<f32>, most: f32) -> Result<Option<f32>, ConfigError> {
    Ok(file.within(key, 0.0..=most)?.map(|inches| inches * INCH))
}
