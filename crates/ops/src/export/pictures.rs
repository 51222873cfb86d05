//! Puzzles, solutions and steps as picture files.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridsmith_board::{Symbols, Variant};
use gridsmith_catalog::Entry;
pub use gridsmith_draw::Length;
use gridsmith_draw::{Board, Picture, Typeface};
use gridsmith_logic::{CandidateGrid, Step};

use crate::output::{self, OutputFile, listing};

const ONLY_ONE: &str = "a picture holds one puzzle: name a folder with --out, or add --limit 1";
const MOST_PIXELS_ACROSS: f32 = 10_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
    Pdf,
}

impl PictureFormat {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    /// Also its name.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    fn encode(self, picture: &Picture, title: &str) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Svg => picture.svg().into_bytes(),
            Self::Png => picture.png()?,
            Self::Pdf => picture.pdf(title)?,
        })
    }
}

/// The size of pictures that are for a press.
#[derive(Clone, Copy, Debug)]
pub struct PrintSize {
    pub puzzle: Length,
    pub solution: Length,
    /// Of a PNG.
    pub dpi: u16,
}

/// The widths that one slot of a schedule has in place of the usual ones.
#[derive(Clone, Debug)]
pub struct SlotSize {
    pub slot: String,
    pub puzzle: Length,
    pub solution: Length,
}

/// How a puzzle and its solution become two files.
#[derive(Clone, Copy)]
pub(super) struct Renderer {
    pub format: PictureFormat,
    /// Without one, the pictures are for a screen.
    pub size: Option<PrintSize>,
    pub symbols: Option<Symbols>,
}

impl Renderer {
    /// With a slot's own symbols, unless the export names some.
    pub fn or_symbols(self, of_slot: Option<Symbols>) -> Self {
        Self { symbols: self.symbols.or(of_slot), ..self }
    }

    /// With a slot's own widths.
    pub fn sized(self, &SlotSize { puzzle, solution, .. }: &SlotSize) -> Self {
        Self { size: self.size.map(|size| PrintSize { puzzle, solution, ..size }), ..self }
    }

    /// Fails if a puzzle of this variant could not be drawn, or not be read.
    pub fn check(self, variant: Variant) -> Result<()> {
        let symbols = self.symbols.unwrap_or_default();
        symbols.check_shown(variant)?;
        if self.size.is_some() || self.format != PictureFormat::Svg {
            for symbol in symbols.chars() {
                if let Some(fault) = Typeface::default().bold.unprintable(&symbol.to_string()) {
                    return Err(fault).with_context(|| format!("the symbols {symbols}"));
                }
            }
        }
        let Some(PrintSize { puzzle, solution, dpi, .. }) = self.size else { return Ok(()) };
        let widths = [("puzzle", "--width", puzzle), ("solution", "--solution-width", solution)];
        for ((what, flag, width), least) in widths.into_iter().zip(Picture::least_widths(variant)) {
            ensure!(
                width >= least,
                "{variant:#} {what} cannot be read at {width}: {flag} must be at least {}",
                least.rounded_up()
            );
            ensure!(
                self.format != PictureFormat::Png
                    || width.0 / 72.0 * f32::from(dpi) <= MOST_PIXELS_ACROSS,
                "{width} at {dpi} dpi is over {MOST_PIXELS_ACROSS} pixels: lower {flag} or --dpi"
            );
        }
        Ok(())
    }

    pub fn puzzle(self, entry: &Entry) -> Result<Vec<u8>> {
        self.render(entry, Board::puzzle(&entry.puzzle), |size| size.puzzle)
    }

    pub fn solution(self, entry: &Entry) -> Result<Vec<u8>> {
        self.render(entry, Board::solved(&entry.puzzle, &entry.solution), |size| size.solution)
    }

    fn render(
        self,
        entry: &Entry,
        board: Board,
        width: fn(PrintSize) -> Length,
    ) -> Result<Vec<u8>> {
        let board = board.spelt(self.symbols);
        let picture = match self.size {
            Some(size) => Picture::for_print(board, width(size), size.dpi.into()),
            None => Picture::new(board, None),
        };
        self.format.encode(&picture, &entry.canonical.id().to_string())
    }

    /// `out` is a folder, unless it ends in the format's extension.
    pub fn folder(self, out: Option<&Path>) -> Option<&Path> {
        let is_picture = |end: &std::ffi::OsStr| end.eq_ignore_ascii_case(self.format.extension());
        out.filter(|out| out.is_dir() || !out.extension().is_some_and(is_picture))
    }

    /// Fails now, and writes no picture, if this many puzzles have nowhere to go.
    pub fn prepare(self, out: Option<&Path>, count: usize) -> Result<()> {
        match self.folder(out) {
            Some(folder) => make_folder(folder),
            None if count > 1 => bail!(ONLY_ONE),
            None => out.map_or(Ok(()), |file| OutputFile::create(file).map(drop)),
        }
    }

    /// Numbers the files of a folder. A stream gets the puzzle alone. Each comes with the symbols
    /// of its slot.
    pub fn write(
        self,
        entries: &[(Entry, Option<Symbols>)],
        out: Option<&Path>,
        stream: &mut dyn Write,
    ) -> Result<()> {
        let extension = self.format.extension();
        for (number, (entry, symbols)) in (1..).zip(entries) {
            let renderer = self.or_symbols(*symbols);
            let name = format!("{number:04}-{}.{extension}", entry.canonical.id());
            let numbered = self.folder(out).map(|folder| folder.join(name));
            let Some(file) = numbered.or(out.map(PathBuf::from)) else {
                stream.write_all(&renderer.puzzle(entry)?)?;
                return Ok(stream.flush()?);
            };
            let mut beside = file.file_stem().unwrap_or_default().to_owned();
            beside.push(format!("-solution.{extension}"));
            output::write(&file, &renderer.puzzle(entry)?)?;
            output::write(&file.with_file_name(beside), &renderer.solution(entry)?)?;
        }
        Ok(())
    }

    /// Removes what an earlier export drew of these puzzles, at the numbers up to `count`. A
    /// picture's name has its id, so the one that takes its number does not overwrite it.
    pub fn remove_replaced(self, folder: &Path, ids: &HashSet<String>, count: usize) -> Result<()> {
        let ending = format!(".{}", self.format.extension());
        for (name, path) in listing(folder)? {
            let Some(stem) = name.strip_suffix(&ending) else { continue };
            let Some((number, id)) = stem.trim_end_matches("-solution").split_once('-') else {
                continue;
            };
            if ids.contains(id) && number.parse().is_ok_and(|number: usize| number <= count) {
                fs::remove_file(&path).with_context(|| format!("cannot remove {name}"))?;
            }
        }
        Ok(())
    }
}

/// Draws each step on the board as it stood, as `{prefix}001.svg` and so on in `folder`.
pub fn write_steps(
    folder: &Path,
    prefix: &str,
    format: PictureFormat,
    scenes: &[(CandidateGrid, Step)],
    symbols: Option<Symbols>,
) -> Result<()> {
    make_folder(folder)?;
    for (number, (before, step)) in (1..).zip(scenes) {
        let caption = format!("{number}. {}", step.text);
        let board = Board::step(before.puzzle(), before, step).spelt(symbols);
        let picture = format.encode(&Picture::new(board, Some(&caption)), &caption)?;
        let name = format!("{prefix}{number:03}.{}", format.extension());
        output::write(&folder.join(name), &picture)?;
    }
    Ok(())
}

pub(super) fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}
