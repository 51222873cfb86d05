//! The `--format` of commands that print puzzles.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridsmith_board::Variant;
use gridsmith_formats::{Format, WriteError};

#[derive(clap::Args)]
pub struct FormatArg {
    /// How puzzles are written [default: line, or jsonl for killers]
    #[arg(long, value_parser = format_parser())]
    format: Option<&'static Format>,
}

impl FormatArg {
    pub fn resolve(&self, variant: Variant) -> Result<&'static Format, WriteError> {
        format_for(self.format, variant)
    }
}

/// The format that was asked for, unless it cannot express the variant; else the plainest that can.
pub fn format_for(
    asked: Option<&'static Format>,
    variant: Variant,
) -> Result<&'static Format, WriteError> {
    let plainest = if Format::LINE.check(variant).is_ok() { Format::LINE } else { Format::JSONL };
    let format = asked.unwrap_or(plainest);
    format.check(variant).map(|()| format)
}

/// Every format, as a value of `--format`.
pub fn format_values() -> impl Iterator<Item = PossibleValue> {
    Format::ALL.iter().map(|f| PossibleValue::new(f.name).aliases(f.aliases).help(f.summary))
}

fn format_parser() -> impl TypedValueParser<Value = &'static Format> {
    PossibleValuesParser::new(format_values())
        .try_map(|name| Format::from_name(&name).ok_or("unknown"))
}
