//! The files that a book becomes.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use gridsmith_catalog::Entry;
use gridsmith_press::{Book, Cover, Edition, Interior, Section};
use gridsmith_site::{Face, HtmlBook, HtmlSection, html_book};

use crate::counted;
use crate::output::{self, OutputFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Html,
}

/// Where a book goes.
#[derive(Clone, Debug)]
pub struct BookFiles {
    pub out: PathBuf,
    /// One that ends in `.png` is the front alone.
    pub covers: Vec<PathBuf>,
    /// Where the answers go, if not in the book.
    pub answers: Option<PathBuf>,
    /// Without one, the ending of `out` decides.
    pub format: Option<Format>,
}

/// A file's ending in lower case, or nothing.
fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether an ending claims a format: it does not in `volume-1.2`, nor in a script's `book.tmp`.
fn is_format(ending: &str) -> bool {
    let is_staging = ["tmp", "temp", "new", "next", "part", "partial", "out"].contains(&ending);
    ending.starts_with(char::is_alphabetic) && !is_staging
}

impl BookFiles {
    fn format(&self) -> Format {
        let is_html = ["html", "htm"].contains(&&*ending(&self.out));
        self.format.unwrap_or(if is_html { Format::Html } else { Format::Pdf })
    }

    /// Refuses a name that promises what the file would not hold.
    fn check_endings(&self) -> Result<()> {
        for cover in &self.covers {
            ensure!(
                self.format() == Format::Pdf,
                "--cover is for a printed book, so it cannot go with --format html"
            );
            let end = ending(cover);
            ensure!(
                ["pdf", "png"].contains(&&*end) || !is_format(&end),
                "a cover cannot be .{end}: end {} in .pdf for the printer, or in .png for a picture \
                 of the front",
                cover.display()
            );
        }
        if let Some(answers) = &self.answers {
            ensure!(
                self.format() == Format::Pdf,
                "--answers is for a printed book, so it cannot go with --format html"
            );
            let end = ending(answers);
            let name = answers.display();
            ensure!(
                end == "pdf" || !is_format(&end),
                "answers cannot be .{end}: end {name} in .pdf"
            );
        }
        let (out, end) = (self.out.display(), ending(&self.out));
        ensure!(
            self.format.is_some() || ["pdf", "html", "htm"].contains(&&*end) || !is_format(&end),
            "a book is PDF or HTML, not .{end}: end {out} in .pdf or .html, or give --format"
        );
        Ok(())
    }

    /// Refuses outputs that would replace one of these inputs, a bank or each other.
    pub(super) fn check(&self, inputs: &[&Path]) -> Result<()> {
        let mut used: Vec<PathBuf> = inputs.iter().map(|input| resolved(input)).collect();
        for output in [&self.out].into_iter().chain(&self.covers).chain(&self.answers) {
            output::check(output)?;
            if used.contains(&resolved(output)) {
                bail!(
                    "{} is named twice: the book, its cover, its answers, its configuration, its \
                     bank and its pages and pictures each need a file of their own",
                    output.display()
                );
            }
            used.push(resolved(output));
        }
        self.check_endings()
    }

    /// Fits the book to these files, and checks both.
    pub(super) fn preflight(&self, book: &mut Book, edition: Edition) -> Result<()> {
        if self.answers.is_some() {
            book.move_answers_to_key().map_err(|cause| anyhow!("--answers: {cause}"))?;
        }
        self.check(&Vec::from_iter(book.source_files()))?;
        if self.format() == Format::Pdf {
            gridsmith_press::preflight(book, edition)?;
        }
        Ok(())
    }
}

/// One name for a file however it was spelt, even if it does not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.to_owned())
}

/// Written under temporary names. Dropping them leaves nothing behind.
#[derive(Default)]
pub(super) struct Files {
    files: Vec<OutputFile>,
    report: Vec<String>,
}

impl Files {
    pub fn write(
        args: &BookFiles,
        book: &Book,
        entries: Vec<Entry>,
        edition: Edition,
    ) -> Result<Self> {
        let mut entries = entries.into_iter();
        let section = |section: &Section| entries.by_ref().take(section.count).collect();
        let sections: &[Vec<Entry>] = &book.sections.iter().map(section).collect::<Vec<_>>();
        let mut files = Self::default();
        if args.format() == Format::Html {
            let summary = counted(book.puzzle_count(), "puzzle");
            files.add(&args.out, html(book, sections, edition)?.as_bytes(), &summary)?;
            return Ok(files);
        }
        let interior = Interior::set(book, sections, edition)?;
        let pages = interior.pages().len();
        let cover =
            args.covers.first().map(|_| Cover::set(book, pages, &sections[0][0])).transpose()?;

        files.report.extend(interior.faults.iter().map(|fault| format!("warning: {fault}")));
        files.report.extend_from_slice(&interior.remarks);
        files.add(&args.out, &interior.pdf()?, &summary(book, &interior))?;
        if let Some(path) = &args.answers {
            let key = Interior::answer_key(book, sections, edition)?;
            let summary = format!("the answers, on {}", counted(key.pages().len(), "page"));
            files.add(path, &key.pdf()?, &summary)?;
        }
        let Some(cover) = cover else { return Ok(files) };
        files.report.extend_from_slice(&cover.front_remarks);
        for path in &args.covers {
            if ending(path) == "png" {
                files.add(path, &cover.front_png()?, "the front cover, as a picture")?;
            } else {
                files.add(
                    path,
                    &cover.pdf()?,
                    &format!("a cover with a spine of {} in", cover.spine),
                )?;
                files.report.extend_from_slice(&cover.remarks);
            }
        }
        Ok(files)
    }

    fn add(&mut self, path: &Path, contents: &[u8], summary: &str) -> Result<()> {
        let mut file = OutputFile::create(path)?.held();
        file.write_all(contents)?;
        file.sync()?;
        self.files.push(file);
        self.report.push(format!("wrote {}: {summary}", path.display()));
        Ok(())
    }

    /// Gives the files their names, and says what they hold.
    pub fn keep(self) -> Result<Vec<String>> {
        self.files.into_iter().try_for_each(OutputFile::keep)?;
        Ok(self.report)
    }
}

fn summary(book: &Book, interior: &Interior) -> String {
    let mut summary = counted(book.puzzle_count(), "puzzle");
    if interior.hints > 0 {
        summary += &format!(", {} with hints,", interior.hints);
    }
    summary += &format!(" on {}", counted(interior.pages().len(), "page"));
    if interior.notes_pages > 0 {
        summary += &format!(", {} of them for notes", interior.notes_pages);
    }
    summary
}

fn html(book: &Book, entries: &[Vec<Entry>], edition: Edition) -> Result<String> {
    let mut sections = Vec::new();
    for (section, entries) in book.sections.iter().zip(entries) {
        let faces = book.faces(section)?.into_iter();
        sections.push(HtmlSection {
            title: section.title.clone(),
            label: section.label.as_deref(),
            symbols: section.symbols,
            faces: faces.map(|face| Face { name: face.name, png: face.png }).collect(),
            entries,
        });
    }
    let title = match edition {
        Edition::Final => book.title.clone(),
        Edition::Draft => format!("{} · {}", book.phrases.get("draft"), book.title),
    };
    let (subtitle, author) = (book.subtitle.as_deref(), book.author.as_deref());
    let contents = HtmlBook { title: &title, subtitle, author, sections };
    Ok(html_book(&contents, &book.levels, &book.phrases))
}
