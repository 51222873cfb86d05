//! Where an export goes, and in what form.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridsmith_bank::Bank;
use gridsmith_board::Variant;
use gridsmith_formats::{Format, Writer};

use super::source::Source;
use crate::output::{format_for, format_values};
use crate::output_file::{self, OutputFile};
use crate::pictures::{PictureExport, PictureFormat};

#[derive(Clone, Copy)]
pub enum ExportFormat {
    Text(&'static Format),
    Picture(PictureFormat),
}

impl ExportFormat {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let pictures =
            PictureFormat::value_variants().iter().filter_map(|it| it.to_possible_value());
        let pictures =
            pictures.map(|value| value.help("A picture of each puzzle and its solution"));
        PossibleValuesParser::new(format_values().chain(pictures)).try_map(|name| {
            let picture = || PictureFormat::from_str(&name, false).map(Self::Picture);
            Format::from_name(&name).map_or_else(picture, |format| Ok(Self::Text(format)))
        })
    }
}

pub struct Sink<'a> {
    format: ExportFormat,
    out: Option<&'a Path>,
}

impl<'a> Sink<'a> {
    /// Fails if the format cannot express one of the variants.
    pub fn new(
        format: Option<ExportFormat>,
        out: Option<&'a Path>,
        variants: &[Variant],
    ) -> Result<Self> {
        let format = match (format, variants) {
            (Some(format), _) => format,
            (None, [only]) => ExportFormat::Text(format_for(None, *only)?),
            (None, _) => ExportFormat::Text(Format::JSONL),
        };
        if let ExportFormat::Text(format) = format {
            variants.iter().try_for_each(|&variant| format.check(variant))?;
        }
        Ok(Self { format, out })
    }

    /// Returns how many puzzles it wrote.
    pub fn write(&self, bank: &Bank, source: &Source) -> Result<usize> {
        match (self.format, self.out) {
            (ExportFormat::Text(format), None) => {
                write_text(io::stdout().lock(), format, bank, source)
            }
            (ExportFormat::Text(format), Some(path)) => {
                let mut file = OutputFile::create(path)?;
                let count = write_text(&mut file, format, bank, source)?;
                file.keep().map(|()| count)
            }
            (ExportFormat::Picture(format), out) => {
                let mut pictures = PictureExport::new(format, out);
                let count = source.each(bank, |entry, _| pictures.write(entry))?;
                pictures.finish().map(|()| count)
            }
        }
    }

    /// Does all of [`Sink::write`] that nobody can see, to meet its failures early.
    ///
    /// If that leaves only a file to be given its name, this is the file.
    pub fn stage(&self, bank: &Bank, source: &Source) -> Result<Option<OutputFile>> {
        match (self.format, self.out) {
            (ExportFormat::Text(format), Some(path)) if !output_file::is_stream(path) => {
                let mut file = OutputFile::create(path)?;
                write_text(&mut file, format, bank, source)?;
                file.sync().map(|()| Some(file))
            }
            (ExportFormat::Text(format), _) => {
                write_text(io::sink(), format, bank, source).map(|_| None)
            }
            (ExportFormat::Picture(format), out) => {
                let count = source.each(bank, |_, _| Ok(()))?;
                PictureExport::new(format, out).prepare(count).map(|()| None)
            }
        }
    }
}

fn write_text(
    out: impl Write,
    format: &'static Format,
    bank: &Bank,
    source: &Source,
) -> Result<usize> {
    let mut writer = Writer::new(out, format, &bank.levels()?, source.heading());
    let count = source.each(bank, |entry, slot| Ok(writer.write_dated(entry, slot)?))?;
    writer.finish()?;
    Ok(count)
}
