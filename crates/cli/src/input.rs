//! Where a command's puzzles come from.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridsmith_board::Variant;
use gridsmith_formats::{InputFormat, Item, ReadOptions, Reader, looks_like_puzzle};

use crate::outcome::tell;
use crate::selection::named;

#[derive(clap::Args)]
pub struct InputArgs {
    /// A file of puzzles, - for standard input, or one puzzle
    #[arg(value_name = "INPUT", default_value = "-")]
    input: OsString,

    /// Read the input as this format, in place of recognising it
    #[arg(long, value_name = "FORMAT", default_value = "auto", value_parser = input_format())]
    input_format: &'static InputFormat,

    /// The variant of puzzles that do not state their own, such as bare lines
    #[arg(long, value_parser = named::<Variant>())]
    variant: Option<Variant>,
}

fn input_format() -> impl TypedValueParser<Value = &'static InputFormat> {
    let names = InputFormat::ALL.iter().map(|f| PossibleValue::new(f.name).aliases(f.aliases));
    PossibleValuesParser::new(names).try_map(|name| InputFormat::from_name(&name).ok_or("unknown"))
}

impl InputArgs {
    pub fn open(&self) -> anyhow::Result<Input> {
        let (name, source) = self.source()?;
        let is_typed = self.input == "-" && io::stdin().is_terminal();
        if is_typed {
            tell("Type or paste puzzles, and end with Ctrl-D.");
        }
        let options = ReadOptions { format: self.input_format, variant: self.variant, is_typed };
        let reader = Reader::new(source, options).with_context(|| format!("cannot read {name}"))?;
        Ok(Input { name, reader, is_empty: true })
    }

    fn source(&self) -> anyhow::Result<(String, Box<dyn Read + Send>)> {
        let text = self.input.to_string_lossy().into_owned();
        if text == "-" {
            return Ok(("standard input".to_owned(), Box::new(io::stdin())));
        }
        match File::open(&self.input) {
            Ok(file) => Ok((text, Box::new(file))),
            Err(_) if looks_like_puzzle(&text) => {
                Ok(("the argument".to_owned(), Box::new(Cursor::new(text))))
            }
            Err(error) => Err(error).with_context(|| format!("cannot read {text}")),
        }
    }
}

pub struct Input {
    name: String,
    reader: Reader,
    is_empty: bool,
}

impl Input {
    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Up to `most` items, and none at the end. It gives fewer rather than wait for a slow source.
    pub fn next_batch(&mut self, most: usize) -> anyhow::Result<Vec<Item>> {
        let batch = self.reader.next_batch(most);
        let batch = batch.with_context(|| format!("cannot read {}", self.name))?;
        self.is_empty &= batch.is_empty();
        Ok(batch)
    }

    /// Tells the user of anything that was passed over.
    pub fn finish(self) {
        let empty = self.is_empty.then(|| "there are no puzzles in it".to_owned());
        for note in self.reader.notes().into_iter().chain(empty) {
            tell(format_args!("note: {}: {note}", self.name));
        }
    }
}
