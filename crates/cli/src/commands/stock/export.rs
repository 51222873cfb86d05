//! `gridsmith export`

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridsmith_bank::{Scope, Sort};
use gridsmith_board::Symbols;
use gridsmith_formats::Format;
use gridsmith_ops::export::pictures::{Length, PictureFormat, PrintSize, SlotSize};
use gridsmith_ops::export::{ExportFormat, Field, Origin, Output, Selection, export, take_batch};
use jiff::civil::Date;

use crate::bank_arg::ProjectArgs;
use crate::commands::daily::parse_date;
use crate::job::{job, tell_off_profile, tell_replacements, tell_retired};
use crate::outcome::{Outcome, counted, tell};
use crate::output::{format_values, picture_named};
use crate::selection::SelectorArgs;

const USUAL_WIDTH: Length = Length(80.0 * 72.0 / 25.4);

/// Write puzzles from the bank, oldest first, or take a batch of them as a publication
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith export --level hard --unpublished --limit 10
  gridsmith export --effort 300..600 --se ..4 --format csv --out puzzles.csv
  gridsmith export --publish acme-may --level easy --limit 30 --format jsonl
  gridsmith export --publish app --append --level easy --limit 1 --format jsonl
  gridsmith export --publish pack-1 --sort random --limit 500 --fields id,puzzle,level,moves
  gridsmith export --publication daily --from 2027-03-01 --to 2027-03-31 --format csv
  gridsmith export --publication acme-may --format svg --out pictures
  gridsmith export --publication daily --from 2027-03-01 --format pdf --width 50mm --out march")]
pub struct Export {
    /// How puzzles are written [default: line, or jsonl where that cannot say it all]
    #[arg(long, value_parser = export_format())]
    format: Option<ExportFormat>,

    /// Write only these fields, in jsonl or csv: any of a record's, steps, moves, extra, or one of
    /// your own as extra.sku
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    fields: Vec<Field>,

    /// Put all that match in this order, before any --limit; a new batch keeps it
    #[arg(long, value_enum, value_name = "ORDER")]
    sort: Option<SortOrder>,

    /// Makes --sort random the same each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The characters to write for the digits, in order, such as WORDPLAYS
    #[arg(long, value_name = "TEXT")]
    symbols: Option<Symbols>,

    /// Write to this file, whole or not at all; for several pictures, to this folder
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Draw pictures for print, exactly this wide, such as 50mm or 2in; as sunday=120mm, only those
    /// of that slot [default for pdf: 80mm]
    #[arg(long, value_name = "[SLOT=]LENGTH", value_parser = parse_width)]
    width: Vec<Width>,

    /// The same for solutions [default: that of their puzzles]
    #[arg(long, value_name = "[SLOT=]LENGTH", requires = "width", value_parser = parse_width)]
    solution_width: Vec<Width>,

    /// The resolution of a PNG for print
    #[arg(long, value_name = "N", requires = "width", default_value_t = 600)]
    #[arg(value_parser = clap::value_parser!(u16).range(150..=2400))]
    dpi: u16,

    /// At most this many puzzles; with --publish, exactly this many
    #[arg(long, value_name = "N")]
    limit: Option<usize>,

    /// Only puzzles that no publication has
    #[arg(long)]
    unpublished: bool,

    /// Only this publication's puzzles, in its order, of any variant unless one is named
    #[arg(long, value_name = "NAME", conflicts_with_all = ["unpublished", "publish"])]
    publication: Option<String>,

    /// Of a schedule, only the days from this one
    #[arg(long, value_name = "DATE", requires = "publication", value_parser = parse_date)]
    from: Option<Date>,

    /// Of a schedule, only the days up to and including this one
    #[arg(long, value_name = "DATE", requires = "publication", value_parser = parse_date)]
    to: Option<Date>,

    /// Take the puzzles from stock as a batch with this name; asking again gives the same ones
    #[arg(long, value_name = "NAME")]
    publish: Option<String>,

    /// Take --limit more puzzles into the batch, and write only those
    #[arg(long, requires_all = ["publish", "limit"])]
    append: bool,

    #[command(flatten)]
    selection: SelectorArgs,
    #[command(flatten)]
    project: ProjectArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SortOrder {
    /// The quickest to solve first
    Effort,
    /// Shuffled
    Random,
}

/// For one slot of a schedule, or for all pictures that have none of their own.
#[derive(Clone)]
struct Width {
    slot: Option<String>,
    length: Length,
}

/// Where one is given twice, the last counts.
fn width_for(slot: Option<&str>, widths: &[Width]) -> Option<Length> {
    widths.iter().rfind(|width| width.slot.as_deref() == slot).map(|width| width.length)
}

fn parse_width(text: &str) -> Result<Width> {
    Ok(match text.rsplit_once('=') {
        Some((slot, length)) => {
            Width { slot: Some(slot.trim().to_lowercase()), length: length.parse()? }
        }
        None => Width { slot: None, length: text.parse()? },
    })
}

fn export_format() -> impl TypedValueParser<Value = ExportFormat> {
    let pictures = PictureFormat::ALL.map(|format| {
        PossibleValue::new(format.extension()).help("A picture of each puzzle and its solution")
    });
    PossibleValuesParser::new(format_values().chain(pictures)).try_map(|name| {
        let picture = || picture_named(&name).map(|format| ExportFormat::Picture(format, None));
        Format::from_name(&name).map_or_else(picture, |format| Ok(ExportFormat::Text(format)))
    })
}

impl Export {
    fn sized_format(&self) -> Result<Option<ExportFormat>> {
        let Some(ExportFormat::Picture(format, _)) = self.format else {
            if !self.width.is_empty() {
                bail!("--width is for pictures: add --format pdf, svg or png");
            }
            return Ok(self.format);
        };
        if self.width.is_empty() && format != PictureFormat::Pdf {
            return Ok(self.format);
        }
        Ok(Some(ExportFormat::Picture(format, Some(self.print_size()))))
    }

    fn print_size(&self) -> PrintSize {
        let puzzle = width_for(None, &self.width).unwrap_or(USUAL_WIDTH);
        let solution = width_for(None, &self.solution_width).unwrap_or(puzzle);
        PrintSize { puzzle, solution, dpi: self.dpi }
    }

    fn slot_sizes(&self) -> Vec<SlotSize> {
        let usual_solution = width_for(None, &self.solution_width);
        let mut sizes = Vec::new();
        for slot in self.width.iter().chain(&self.solution_width).flat_map(|width| &width.slot) {
            let puzzle = width_for(Some(slot), &self.width).unwrap_or(self.print_size().puzzle);
            let solution = width_for(Some(slot), &self.solution_width).or(usual_solution);
            let solution = solution.unwrap_or(puzzle);
            sizes.push(SlotSize { slot: slot.clone(), puzzle, solution });
        }
        sizes
    }

    fn sort(&self) -> Result<Option<Sort>> {
        Ok(match (self.sort, self.seed) {
            (None, None) => None,
            (Some(SortOrder::Effort), None) => Some(Sort::Effort),
            (Some(SortOrder::Random), seed) => {
                Some(Sort::Random { seed: seed.unwrap_or_else(|| RandomState::new().hash_one(())) })
            }
            (_, Some(_)) => bail!("--seed is for --sort random"),
        })
    }

    pub fn run(mut self) -> Result<Outcome> {
        if self.publication.is_some() {
            self.selection.default_to_all_variants();
        }
        let (bank, Self { limit, from, to, .. }) = (self.project.bank()?, &self);
        let output = Output {
            format: self.sized_format()?,
            fields: self.fields.clone(),
            symbols: self.symbols,
            slot_sizes: self.slot_sizes(),
            path: self.out.clone(),
            stream: Box::new(std::io::stdout()),
        };
        let selectors = &|levels: &_, variants: &_| self.selection.resolve_among(levels, variants);
        let project = self.project.project();
        let selection = Selection {
            config: project.config.as_deref(),
            selectors,
            sort: self.sort()?,
            limit: *limit,
        };
        if let Some(name) = &self.publish {
            let batch = take_batch(&bank, name, self.append, &selection, output, &job())?;
            tell_replacements(&batch.replacements);
            tell_retired(&batch.retired);
            tell_off_profile(&batch.off_profile);
            if batch.taken > 0 {
                let taken = counted(batch.taken, "puzzle");
                tell(format_args!(
                    "took {taken} for {name:?}; `gridsmith release` makes that final"
                ));
            } else if self.sort.is_some() {
                tell(format_args!("note: {name:?} was taken before, and keeps the order it has"));
            }
            return Ok(Outcome::Done);
        }
        let origin = match &self.publication {
            Some(name) => Origin::Publication { name, from: *from, to: *to },
            None => Origin::Stock(if self.unpublished { Scope::Unpublished } else { Scope::All }),
        };
        let exported = export(&bank, origin, &selection, output, &job())?;
        for (place, cause) in &exported.unfit {
            tell(format_args!("warning: {place} has a puzzle that {cause}: make it again first"));
        }
        tell_retired(&exported.retired);
        if let Some(gap) = &exported.gap {
            let date = gap.date;
            tell(format_args!(
                "nothing is scheduled for {gap}, so the export is short: run `gridsmith schedule \
                 --start {date}`, or ask for other days"
            ));
            return Ok(Outcome::FellShort);
        }
        if exported.count == 0 && *limit != Some(0) {
            tell(format_args!("note: no puzzle in {} matches", bank.display()));
        }
        Ok(Outcome::Done)
    }
}
