//! Writing a bank's puzzles out, and taking batches.

mod days;
mod fields;
pub mod pictures;
mod source;

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gridsmith_bank::{Access, Bank, Cause, Gap, Kind, Place, Places, Scope};
use gridsmith_board::{Symbols, Variant};
use gridsmith_formats::{Format, Heading, Writer};
use jiff::civil::Date;

pub use self::fields::Field;
use self::fields::FieldWriter;
use self::pictures::{PictureFormat, PrintSize, Renderer, SlotSize};
use self::source::Source;
use crate::Job;
use crate::batch::publish_batch;
pub use crate::batch::{Batch, Selection};
use crate::output::OutputFile;
use crate::profiles::OwnTargets;
use crate::publish::prove_places;
use crate::today::today_in;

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
    /// If there are any, records have only these.
    pub fields: Vec<Field>,
    pub symbols: Option<Symbols>,
    pub slot_sizes: Vec<SlotSize>,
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

#[derive(Debug, Default)]
pub struct Exported {
    pub count: usize,
    /// The publication's places whose puzzles must not reach readers, and are not yet replaced.
    pub unfit: Vec<(Place, Cause)>,
    /// Its released places whose puzzles have since been retired, each with its id.
    pub retired: Vec<(String, Place)>,
    /// Of a schedule's days that were asked for, the first that lacks a puzzle.
    pub gap: Option<Gap>,
}

/// Writes puzzles without taking any.
pub fn export(
    bank: &Path,
    origin: Origin,
    selection: &Selection,
    output: Output,
    job: &Job,
) -> Result<Exported> {
    output.check_fields()?;
    let bank = job.open(bank, Access::Read)?;
    let _frozen = bank.freeze()?;
    let (name, from, to) = match origin {
        Origin::Publication { name, from, to } => (name, from, to),
        Origin::Stock(scope) => {
            let source = Source::stock(&bank, scope, selection)?;
            let count = output.prepare(&bank, &source, false, job)?()?;
            return Ok(Exported { count, ..Exported::default() });
        }
    };
    let places = Places::all(&bank.existing(name)?).between(from, to);
    let kind = places.publication.kind;
    ensure!(
        from.or(to).is_none() || kind == Kind::Schedule,
        "{name:?} is a {kind}: it has no dates"
    );
    if let Some((from, to)) = from.zip(to) {
        ensure!(from <= to, "the dates run backwards, from {from} to {to}");
    }
    let source = Source::selected(&bank, &places, selection)?;
    prove_places(&bank, &places, job)?;
    let count = match output.folder_of_days(&places) {
        Some((renderer, folder)) => {
            days::write(&bank, &places, &source, renderer, &output.slot_sizes, folder, job)?
        }
        None => output.prepare(&bank, &source, false, job)?()?,
    };
    let mut retired = bank.retired_places(&places.publication)?;
    let days = from.unwrap_or(Date::MIN)..=to.unwrap_or(Date::MAX);
    retired.retain(|(_, place)| place.date.is_none_or(|date| days.contains(&date)));
    let unfit = bank.unfit_places(&places.publication)?;
    Ok(Exported { count, unfit, retired, gap: first_gap(&bank, &places)? })
}

/// The first slot without a puzzle in the dates asked for. A missing `from` or `to` means the
/// schedule's first or last day.
fn first_gap(bank: &Bank, Places { publication, from, to, .. }: &Places) -> Result<Option<Gap>> {
    if publication.kind != Kind::Schedule {
        return Ok(None);
    }
    let (schedule, calendar) = (publication.schedule()?, bank.calendar(publication)?);
    let Some((first, last)) = calendar.first.zip(calendar.last) else { return Ok(None) };
    let (from, to) = match (*from, *to) {
        (Some(from), Some(to)) => (from, to),
        (Some(from), None) => (from, last.max(from)),
        (None, Some(to)) => (first.min(to), to),
        (None, None) => (first, last),
    };
    Ok(calendar.first_gap(&schedule.slots, from, to, today_in(&schedule.time_zone)))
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
    output.check_fields()?;
    let prepare = |bank: &Bank, places: &Places| {
        let source = Source::taken(bank, places, selection)?;
        output.prepare(bank, &source, true, job)
    };
    let (bank, own_targets) = (&mut job.open(bank, Access::Write)?, &mut OwnTargets::default());
    Ok(publish_batch(bank, own_targets, name, appends, selection, job, prepare)?.0)
}

/// The last step of an export, which returns how many puzzles it has.
type Finish = Box<dyn FnOnce() -> Result<usize>>;

impl Output {
    fn check_fields(&self) -> Result<()> {
        let has_fields = match self.format {
            None => true,
            Some(ExportFormat::Text(format)) => ["jsonl", "csv"].contains(&format.name),
            Some(ExportFormat::Picture(..)) => false,
        };
        ensure!(has_fields || self.fields.is_empty(), "--fields is for --format jsonl or csv");
        Ok(())
    }

    /// How and where to write a schedule's pictures, if they are named by date. Those of a whole
    /// schedule for a screen are numbered instead.
    fn folder_of_days(&self, places: &Places) -> Option<(Renderer, &Path)> {
        let Some(ExportFormat::Picture(format, size)) = self.format else { return None };
        let is_for_a_desk = size.is_some() || places.from.is_some() || places.to.is_some();
        if places.publication.kind != Kind::Schedule || !is_for_a_desk {
            return None;
        }
        let renderer = Renderer { format, size, symbols: self.symbols };
        Some((renderer, renderer.folder(self.path.as_deref())?))
    }

    /// If `is_held`, nothing can be seen before the last step, and that has little left to fail.
    fn prepare(mut self, bank: &Bank, source: &Source, is_held: bool, job: &Job) -> Result<Finish> {
        if let Some(SlotSize { slot, .. }) = self.slot_sizes.first() {
            bail!("a width for the slot {slot:?} needs a schedule's --publication, and a folder");
        }
        let format = match self.format_for(&source.variants())? {
            ExportFormat::Text(format) => format,
            ExportFormat::Picture(format, size) => {
                let (renderer, mut entries) =
                    (Renderer { format, size, symbols: self.symbols }, Vec::new());
                source.each(bank, job, |entry, place, _| {
                    let symbols = source.symbols(entry, place);
                    renderer.or_symbols(symbols).check(entry.puzzle.variant())?;
                    entries.push((entry.clone(), symbols));
                    Ok(())
                })?;
                renderer.prepare(self.path.as_deref(), entries.len())?;
                let mut rejected = HashSet::from_iter(bank.retired_ids()?);
                for (entry, _) in &entries {
                    rejected.remove(&entry.canonical.id().to_string());
                }
                return Ok(Box::new(move || {
                    renderer.write(&entries, self.path.as_deref(), &mut self.stream)?;
                    if let Some(folder) = renderer.folder(self.path.as_deref()) {
                        renderer.remove_replaced(folder, &rejected, entries.len())?;
                    }
                    Ok(entries.len())
                }));
            }
        };
        let file =
            self.path.as_deref().map_or(Ok(OutputFile::stream(self.stream)), OutputFile::create)?;
        let mut file = if is_held { file.held() } else { file };
        let count = if self.fields.is_empty() {
            let heading = Heading { symbols: self.symbols, ..source.heading() };
            let mut writer = Writer::new(&mut file, format, &bank.levels()?, heading);
            let count = source.each(bank, job, |entry, place, teaches| {
                Ok(writer.write(entry, place, teaches)?)
            })?;
            writer.finish()?;
            count
        } else {
            FieldWriter::new(&self.fields, format, bank.levels()?, self.symbols)
                .write(bank, source, &mut file, job)?
        };
        file.sync()?;
        Ok(Box::new(move || file.keep().map(|()| count)))
    }

    /// Fails if the format cannot express one of the variants.
    fn format_for(&self, variants: &[Variant]) -> Result<ExportFormat> {
        let format = self.format.unwrap_or(ExportFormat::Text(match variants {
            [only] if self.fields.is_empty() => plainest_format(*only),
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
