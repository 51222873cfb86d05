//! A book's configuration.

mod cover;
mod faces;
pub mod isbn;
mod markdown;
mod page;
mod parts;
mod pictures;
mod section;
mod sources;
mod symbols;
mod text;
mod volume;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use gridsmith_board::Rule;
use gridsmith_catalog::Levels;
use gridsmith_config::{ConfigError, ConfigFile, Key, List, choose};
use gridsmith_draw::{Colour, Image, PdfInfo, Typeface};
use gridsmith_phrases::{Phrases, one_line};
use serde::Deserialize;
use serde::de::IgnoredAny;

pub use cover::Front;
use cover::{CoverKeys, CoverSettings};
pub use faces::Face;
pub use markdown::{Block, Figure};
pub use page::OwnPage;
use page::PageKeys;
pub use parts::Part;
use parts::read_parts;
use pictures::{Pictures, SymbolPicture, Use};
pub use section::Section;
use section::{Options, SectionKeys, seem_for_children};
use sources::Sources;
pub use text::Proofreader;
use text::{FontKeys, read_typeface};
pub use volume::split_title;
use volume::{Volume, read_volume};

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
    symbol_pictures: Vec<SymbolPicture>,
    parts: Vec<Part>,
    /// Whether the answers are a file of their own.
    pub(crate) has_answer_key: bool,
    /// At the top of each page of puzzles.
    pub(crate) header: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) printer: Printer,
    pub(crate) paper: Paper,
    pub(crate) trim: Trim,
    pub(crate) margin: Option<f32>,
    pub(crate) gutter: Option<f32>,
    pub(crate) large_print: bool,
    /// Whether the instructions are simpler, and in larger type.
    pub(crate) for_children: bool,
    pub(crate) expected_time: bool,
    pub(crate) max_notes_pages: Option<usize>,
    pub(crate) options: Options,
    pub(crate) cover: CoverSettings,
    pub(crate) typeface: Typeface,
    /// The same, with any pictures for digits in colour.
    pub(crate) cover_typeface: Typeface,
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
    parts: Option<List<String>>,
    header: Key<String>,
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
    children: Option<bool>,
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
        let printer = Printer::read(file, &keys.printer, &keys.printer_rules)?;
        let mut sources = Sources {
            proofreader: Proofreader::new(file, typeface),
            pictures: Pictures::default(),
            symbol_pictures: Vec::new(),
            inside: Use { backdrop: Colour::WHITE, in_colour: printer.colour_interior },
        };
        let phrases = file.phrases(keys.language.as_deref(), &levels)?;
        let mut has_own_rules = false;
        for (key, text) in file.texts("phrases")? {
            has_own_rules |= key == "rules";
            sources.proofreader.take(&Some(text))?;
        }
        let sections: Vec<_> = (keys.section.0.iter())
            .map(|table| Section::read(file, table, &levels, &phrases, &mut sources))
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
        let title = sources.proofreader.take(&keys.title)?.unwrap_or_default();
        let (title, volume) = read_volume(file, title, &keys.volume, &phrases)?;
        let papers = [("white", Paper::White), ("cream", Paper::Cream)];
        let pages = keys.page.0.iter().map(|table| OwnPage::read(file, table, &mut sources));
        let pages = pages.collect::<Result<_, _>>()?;
        let mut parts = read_parts(file, &keys.parts)?;
        if keys.how_to_play == Some(false) {
            parts.retain(|&part| part != Part::HowToPlay);
        }
        let Sources { mut proofreader, mut pictures, symbol_pictures, inside } = sources;
        let with_pictures = |image_of: fn(&SymbolPicture) -> &Arc<Image>| {
            typeface.with_pictures(&Vec::from_iter(symbol_pictures.iter().map(image_of).cloned()))
        };
        Ok(Self {
            pages,
            logo: pictures.read_key(file, &keys.logo, inside)?,
            parts,
            has_answer_key: false,
            header: proofreader.optional(&keys.header)?,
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
            // Whoever words the rules themselves means those words to be printed.
            for_children: keys.children.unwrap_or(!has_own_rules && seem_for_children(&sections)),
            expected_time: keys.expected_time,
            max_notes_pages: keys.max_notes_pages,
            options: Options { pencil_marks, hints, ..counts },
            cover: keys.cover.read(file, phrases.tag(), &mut proofreader, &mut pictures)?,
            pictures,
            language: keys.language,
            unprintable: proofreader.unprintable,
            sections,
            levels,
            typeface: with_pictures(|picture| &picture.inside),
            cover_typeface: with_pictures(|picture| &picture.in_colour),
            symbol_pictures,
            phrases,
        })
    }

    pub fn puzzle_count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }

    /// Each section, with the indices of its puzzles, counted from 0 through the book.
    pub(crate) fn sections_with_puzzles(&self) -> impl Iterator<Item = (&Section, Range<usize>)> {
        self.sections.iter().scan(0, |last, section| {
            *last += section.count;
            Some((section, *last - section.count..*last))
        })
    }

    /// The section of the puzzle at this index.
    pub(crate) fn section_at(&self, index: usize) -> &Section {
        let mut sections = self.sections_with_puzzles();
        sections.find(|(_, puzzles)| puzzles.contains(&index)).expect("a puzzle of this book").0
    }

    pub(crate) fn is_all_jigsaws(&self) -> bool {
        self.sections.iter().all(|section| section.selector.variant.has(Rule::Jigsaw))
    }

    /// Whether no puzzle is printed in digits.
    pub(crate) fn is_all_in_symbols(&self) -> bool {
        self.sections.iter().all(|section| !section.listed_symbols().is_empty())
    }

    pub(crate) fn has(&self, part: Part) -> bool {
        self.parts.contains(&part)
    }

    /// Takes the answers out of the book, for [`Interior::answer_key`](crate::Interior::answer_key).
    pub fn move_answers_to_key(&mut self) -> Result<(), &'static str> {
        if !self.has(Part::Puzzles) {
            return Err(
                "`parts` has no \"puzzles\", so the book would be empty without its answers",
            );
        }
        self.parts.retain(|&part| part != Part::Answers);
        self.has_answer_key = true;
        Ok(())
    }

    /// The subtitle, or else the number of puzzles.
    pub(crate) fn tagline(&self) -> String {
        let count = self.puzzle_count();
        let key = match (self.has(Part::Answers), count) {
            (true, 1) => "tagline_one",
            (true, _) => "tagline",
            (false, 1) => "short_tagline_one",
            (false, _) => "short_tagline",
        };
        self.subtitle.clone().unwrap_or_else(|| self.phrases.fill(key, &[("count", &count)]))
    }

    pub(crate) fn pdf_info(&self) -> PdfInfo {
        let (author, language) = (self.author.clone(), self.language.clone());
        PdfInfo { title: one_line(&self.title), author, language, ..PdfInfo::default() }
    }

    /// The Markdown and the pictures that it was made from.
    pub fn source_files(&self) -> impl Iterator<Item = &Path> {
        let pages = self.pages.iter().chain(self.sections.iter().flat_map(|it| &it.page));
        pages.map(|page| &*page.path).chain(self.pictures.files().map(|it| it.0))
    }

    /// The size below which no text is set.
    pub(crate) fn min_text(&self) -> f32 {
        let large = if self.large_print { self.printer.large_print_text } else { 0.0 };
        self.printer.min_text.max(large)
    }
}

fn read_inches(file: &ConfigFile, key: &Key<f32>, most: f32) -> Result<Option<f32>, ConfigError> {
    Ok(file.within(key, 0.0..=most)?.map(|inches| inches * INCH))
}
