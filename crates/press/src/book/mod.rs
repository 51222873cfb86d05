//! A book's configuration.

mod section;
mod text;
mod trim;

use std::ops::RangeInclusive;

use gridsmith_catalog::Levels;
use gridsmith_config::{ConfigError, Table};
use gridsmith_draw::{Colour, PdfInfo, Typeface};

use section::Options;
pub use section::Section;
pub use text::Proofreader;
pub use trim::{Trim, inches};

use crate::INCH;
use crate::phrases::{Phrases, one_line};
use crate::printer::{Paper, Printer};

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
    pub(crate) imprint: Imprint,
    pub(crate) language: Option<String>,
    pub(crate) printer: Printer,
    pub(crate) trim: Trim,
    pub(crate) margin: Option<f32>,
    pub(crate) gutter: Option<f32>,
    pub(crate) large_print: bool,
    pub(crate) expected_time: bool,
    pub(crate) max_notes_pages: Option<usize>,
    pub(crate) options: Options,
    pub(crate) cover: CoverSettings,
    pub(crate) typeface: Typeface,
    pub(crate) phrases: Phrases,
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

#[derive(Clone, Debug)]
pub struct CoverSettings {
    pub background: Colour,
    pub accent: Colour,
    pub blurb: Option<String>,
    pub paper: Paper,
    /// In place of the computed width.
    pub spine: Option<f32>,
}

impl Book {
    /// Reads the rest of a file's keys. Sections may name any of these levels.
    pub fn read(mut table: Table, levels: Levels) -> Result<Self, ConfigError> {
        let table = &mut table;
        let typeface = text::read_typeface(table)?;
        let mut proofreader = Proofreader::new(typeface);
        let phrases = Phrases::read(table, &levels, &mut proofreader)?;
        let sections = (table.tables("section")?.iter_mut())
            .map(|section| Section::read(section, &levels, &phrases, &mut proofreader))
            .collect::<Result<_, _>>()?;
        let (name, title) = (table.take("name")?, proofreader.take(table, "title")?);
        let book = Self {
            name: name.unwrap_or_default(),
            title: title.unwrap_or_default(),
            subtitle: proofreader.optional(table, "subtitle")?,
            author: proofreader.optional(table, "author")?,
            imprint: Imprint::read(table, &mut proofreader)?,
            language: table.take("language")?,
            printer: Printer::read(table)?,
            trim: (table.take_with("trim", |text: String| Trim::parse(&text))?)
                .unwrap_or(Trim::LETTER),
            margin: take_inches(table, "margin", 0.0..=3.0)?,
            gutter: take_inches(table, "gutter", 0.0..=3.0)?,
            large_print: table.take("large_print")?.unwrap_or(false),
            expected_time: table.take("expected_time")?.unwrap_or(false),
            max_notes_pages: table.take("max_notes_pages")?,
            options: Options::read(table)?,
            cover: CoverSettings::read(table, &mut proofreader)?,
            unprintable: proofreader.unprintable,
            sections,
            levels,
            typeface,
            phrases,
        };
        table.finish()?;
        book.check_complete(table).map(|()| book)
    }

    fn check_complete(&self, table: &Table) -> Result<(), ConfigError> {
        for (key, text) in [("name", &self.name), ("title", &self.title)] {
            if !table.has(key) {
                return Err(table.missing(&[key]));
            } else if text.trim().is_empty() {
                return Err(table.error(key, format_args!("the {key} is empty")));
            }
        }
        if self.sections.is_empty() {
            return Err(table.error("section", "a book needs at least one [[section]]"));
        }
        Ok(())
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

    /// The subtitle, or else the number of puzzles.
    pub(crate) fn tagline(&self) -> String {
        let counted = || self.phrases.fill("tagline", &[("count", &self.puzzle_count())]);
        self.subtitle.clone().unwrap_or_else(counted)
    }

    pub(crate) fn pdf_info(&self) -> PdfInfo {
        let (author, language) = (self.author.clone(), self.language.clone());
        PdfInfo { title: one_line(&self.title), author, language, ..PdfInfo::default() }
    }

    /// The title's two halves and the mark between them, if it is like "Sudoku, Volume 2".
    pub(crate) fn split_title(&self) -> Option<(&str, char, &str)> {
        let marks = |mark| self.title.split_once(&format!("{mark} ")).map(|(a, b)| (a, mark, b));
        let is_single = self.title.matches([',', ':', '\n']).count() == 1;
        let is_volume =
            |&(_, mark, rest): &(_, char, &str)| mark == ':' || rest.ends_with(char::is_numeric);
        marks(',').or_else(|| marks(':')).filter(|halves| is_single && is_volume(halves))
    }

    /// The size below which no text is set.
    pub(crate) fn min_text(&self) -> f32 {
        let large = if self.large_print { self.printer.large_print_text } else { 0.0 };
        self.printer.min_text.max(large)
    }
}

impl Imprint {
    fn read(table: &mut Table, proofreader: &mut Proofreader) -> Result<Self, ConfigError> {
        Ok(Self {
            publisher: proofreader.optional(table, "publisher")?,
            year: table.take_within("year", 1000..=9999)?,
            isbn: proofreader.optional(table, "isbn")?,
            copyright: proofreader.optional(table, "copyright")?,
        })
    }
}

impl CoverSettings {
    fn read(book: &mut Table, proofreader: &mut Proofreader) -> Result<Self, ConfigError> {
        let table = &mut book.table("cover")?.map_or_else(|| Table::parse("", ""), Ok)?;
        let colour =
            |text: String| Colour::from_hex(&text).ok_or("expected a colour such as \"#14375a\"");
        let papers = [("white", Paper::White), ("cream", Paper::Cream)];
        let settings = Self {
            background: table.take_with("background", colour)?.unwrap_or(Colour::Rgb(20, 55, 90)),
            accent: table.take_with("accent", colour)?.unwrap_or(Colour::Rgb(255, 198, 61)),
            blurb: proofreader.take(table, "blurb")?,
            spine: take_inches(table, "spine", 0.0..=6.0)?,
            paper: book.choice("paper", &papers)?.unwrap_or(Paper::White),
        };
        table.finish().map(|()| settings)
    }
}

fn take_inches(
    table: &mut Table,
    key: &str,
    allowed: RangeInclusive<f32>,
) -> Result<Option<f32>, ConfigError> {
    Ok(table.take_within(key, allowed)?.map(|inches| inches * INCH))
}
