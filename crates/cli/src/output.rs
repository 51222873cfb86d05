//! The `--format` of commands that print puzzles.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridsmith_board::Variant;
use gridsmith_formats::{Format, WriteError};
use gridsmith_ops::export::pictures::PictureFormat;
use gridsmith_ops::export::plainest_format;

#[derive(clap::Args)]
pub struct FormatArg {
    /// How puzzles are written [default: line, or jsonl with cages or marks]
    #[arg(long, value_parser = format_parser())]
    format: Option<&'static Format>,
}

impl FormatArg {
    pub fn resolve(&self, variant: Variant) -> Result<&'static Format, WriteError> {
        let format = self.format.unwrap_or(plainest_format(variant));
        format.check(variant).map(|()| format)
    }
}

pub fn picture_named(name: &str) -> Result<PictureFormat, &'static str> {
    PictureFormat::ALL.into_iter().find(|format| format.extension() == name).ok_or("unknown")
}

/// Every format, as a value of `--format`.
pub fn format_values() -> impl Iterator<Item = PossibleValue> {
    Format::writable().map(|f| PossibleValue::new(f.name).aliases(f.aliases).help(f.summary))
}

fn format_parser() -> impl TypedValueParser<Value = &'static Format> {
    PossibleValuesParser::new(format_values())
        .try_map(|name| Format::from_name(&name).ok_or("unknown"))
}
