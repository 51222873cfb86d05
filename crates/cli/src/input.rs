//! Where a command's puzzles come from.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser};
use gridsmith_board::{Symbols, Variant};
use gridsmith_formats::{Format, Item, ListedSkips, ReadOptions, Reader, looks_like_puzzle};

use crate::outcome::tell;
use crate::selection::named;

#[derive(clap::Args)]
pub struct InputArgs {
    /// A file of puzzles, - for standard input, or one puzzle
    #[arg(value_name = "INPUT", default_value = "-")]
    input: OsString,

    /// Read the input as this format, in place of recognising it
    #[arg(long, value_name = "FORMAT", default_value = "auto", value_parser = format_names())]
    input_format: String,

    /// The variant of puzzles that do not state their own, such as bare lines
    #[arg(long, value_parser = named::<Variant>())]
    variant: Option<Variant>,

    /// The characters that stand for the digits, in order, such as 0123456789abcdef
    #[arg(long, value_name = "TEXT")]
    pub symbols: Option<Symbols>,
}

fn format_names() -> PossibleValuesParser {
    let name = |f: &Format| PossibleValue::new(f.name).aliases(f.aliases).aliases(f.input_aliases);
    let auto = PossibleValue::new("auto").alias("qqwing");
    PossibleValuesParser::new([auto].into_iter().chain(Format::readable().map(name)))
}

impl InputArgs {
    /// The input's puzzles. A full grid is never one.
    pub fn open(&self) -> anyhow::Result<Input> {
        self.open_with(false)
    }

    /// The input's boards, among them any full grid that is not the answer to a puzzle in it.
    pub fn open_boards(&self) -> anyhow::Result<Input> {
        self.open_with(true)
    }

    /// The file that it reads, if it reads one.
    pub fn path(&self) -> &Path {
        Path::new(if self.input == "-" { "/dev/stdin".as_ref() } else { &*self.input })
    }

    fn open_with(&self, takes_full_grids: bool) -> anyhow::Result<Input> {
        if let (Some(symbols), Some(variant)) = (self.symbols, self.variant) {
            symbols.check(variant).context("--symbols")?;
        }
        let (name, source) = self.source()?;
        let is_typed = self.input == "-" && io::stdin().is_terminal();
        if is_typed {
            tell("Type or paste puzzles, and end with Ctrl-D.");
        }
        let (format, variant, symbols) =
            (Format::for_input(&self.input_format), self.variant, self.symbols);
        let is_file = self.path().is_file();
        let options = ReadOptions { format, variant, symbols, is_typed, is_file, takes_full_grids };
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
            Err(_) if looks_like_puzzle(&text, self.symbols) => {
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

    /// Makes items of these skipped things too.
    pub fn listing(mut self, listing: ListedSkips) -> Self {
        self.reader.list_skipped(listing);
        self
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
