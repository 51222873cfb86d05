//! Writing a bank's puzzles out, and taking batches.

mod days;
pub mod pictures;
mod source;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridsmith_bank::{Access, Bank, Cause, Kind, Place, Places, Scope};
use gridsmith_board::{Symbols, Variant};
use gridsmith_catalog::Selector;
use gridsmith_formats::{Format, Heading, Writer};
use jiff::civil::Date;

use self::pictures::{PictureFormat, PrintSize, Renderer};
use self::source::Source;
use crate::Job;
use crate::batch::publish_batch;
pub use crate::batch::{Batch, Selection};
use crate::output::OutputFile;
use crate::publish::prove_places;

#[derive(Clone, Copy)]
pub enum ExportFormat {
    Text(&'static Format),
    /// Without a size, the pictures are for a screen.
    Picture(PictureFormat, Option<PrintSize>),
}

/// Where an export goes, and in what form.
pub struct Output {
    /// Without one, the plainest that can express the puzzles.
    pub format: Option<ExportFormat>,
    pub symbols: Option<Symbols>,
    /// A file, or for several pictures a folder.
    pub path: Option<PathBuf>,
    /// For when there is no path.
    pub stream: Box<dyn Write>,
}

#[derive(Clone, Copy, Debug)]
pub enum Origin<'a> {
    Stock(Scope),
    /// The dates are those of a schedule's first and last days to give.
    Publication {
        name: &'a str,
        from: Option<Date>,
        to: Option<Date>,
    },
}

#[derive(Debug)]
pub struct Exported {
    pub count: usize,
    /// The publication's places whose puzzles must not reach readers, and are not yet replaced.
    pub unfit: Vec<(Place, Cause)>,
}

/// Writes puzzles without taking any.
pub fn export(
    bank: &Path,
    origin: Origin,
    selection: &Selection,
    output: Output,
    job: &Job,
) -> Result<Exported> {
    let bank = job.open(bank, Access::Read)?;
    let _frozen = bank.freeze()?;
    let selector = (selection.selector)(&bank.levels()?)?;
    let mut unfit = Vec::new();
    let source = match origin {
        Origin::Stock(scope) => Source::stock(selector, scope, selection.limit),
        Origin::Publication { name, from, to } => {
            let places = Places::all(&bank.existing(name)?).between(from, to);
            let (kind, is_undated) = (places.publication.kind, from.or(to).is_none());
            ensure!(is_undated || kind == Kind::Schedule, "{name:?} is a {kind}: it has no dates");
            if let Some((from, to)) = from.zip(to) {
                ensure!(from <= to, "the dates run backwards, from {from} to {to}");
            }
            prove_places(&bank, &places, job)?;
            unfit = bank.unfit_places(&places.publication)?;
            let source =
                Source::publication(&bank, &places, &selector, selection.variant, selection.limit)?;
            // A whole schedule's pictures for a screen are numbered, as they always were.
            if let Some(ExportFormat::Picture(format, size)) = output.format
                && kind == Kind::Schedule
                && (size.is_some() || !is_undated)
                && let renderer = (Renderer { format, size, symbols: output.symbols })
                && let Some(folder) = renderer.folder(output.path.as_deref())
            {
                let count = days::write(&bank, &places, &source, renderer, folder, job)?;
                return Ok(Exported { count, unfit });
            }
            source
        }
    };
    Ok(Exported { count: output.prepare(&bank, &source, false, job)?()?, unfit })
}

/// Takes puzzles from stock under a name, and writes them. Asking again gives the same ones, unless
/// `appends` asks for more: then only those are written.
pub fn take_batch(
    bank: &Path,
    name: &str,
    appends: bool,
    selection: &Selection,
    output: Output,
    job: &Job,
) -> Result<Batch> {
    let prepare = |bank: &Bank, places: &Places| {
        let source = Source::publication(bank, places, &Selector::default(), None, None)?;
        output.prepare(bank, &source, true, job)
    };
    Ok(publish_batch(bank, name, appends, selection, job, prepare)?.0)
}

/// The last step of an export, which returns how many puzzles it has.
type Finish = Box<dyn FnOnce() -> Result<usize>>;

impl Output {
    /// If `is_held`, nothing can be seen before the last step, and that has little left to fail.
    fn prepare(mut self, bank: &Bank, source: &Source, is_held: bool, job: &Job) -> Result<Finish> {
        let format = match self.format_for(&source.variants())? {
            ExportFormat::Text(format) => format,
            ExportFormat::Picture(format, size) => {
                let mut entries = Vec::new();
                source.each(bank, job, |entry, _| {
                    entries.push(entry.clone());
                    Ok(())
                })?;
                let renderer = Renderer { format, size, symbols: self.symbols };
                renderer.prepare(self.path.as_deref(), entries.len())?;
                return Ok(Box::new(move || {
                    renderer.write(&entries, self.path.as_deref(), &mut self.stream)?;
                    Ok(entries.len())
                }));
            }
        };
        let file =
            self.path.as_deref().map_or(Ok(OutputFile::stream(self.stream)), OutputFile::create)?;
        let file = if is_held { file.held() } else { file };
        let heading = Heading { symbols: self.symbols, ..source.heading() };
        let mut writer = Writer::new(file, format, &bank.levels()?, heading);
        let count =
            source.each(bank, job, |entry, place| Ok(writer.write_placed(entry, place)?))?;
        let mut file = writer.finish()?;
        file.sync()?;
        Ok(Box::new(move || file.keep().map(|()| count)))
    }

    /// Fails if the format cannot express one of the variants.
    fn format_for(&self, variants: &[Variant]) -> Result<ExportFormat> {
        let format = self.format.unwrap_or(ExportFormat::Text(match variants {
            [only] => plainest_format(*only),
            _ => Format::JSONL,
        }));
        for &variant in variants {
            match format {
                ExportFormat::Text(format) => format.check_in(variant, self.symbols)?,
                ExportFormat::Picture(format, size) => {
                    Renderer { format, size, symbols: self.symbols }.check(variant)?
                }
            }
        }
        Ok(format)
    }
}

pub fn plainest_format(variant: Variant) -> &'static Format {
    if Format::LINE.check(variant).is_ok() { Format::LINE } else { Format::JSONL }
}
