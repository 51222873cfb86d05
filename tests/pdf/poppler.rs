//! A PDF as other programs see it.

use std::path::Path;
use std::process::Command;

/// Runs a tool on a file, which stands for `FILE` among the arguments.
pub fn tool(line: &str, file: &Path) -> Vec<u8> {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words.map(|word| if word == "FILE" { file.as_os_str() } else { word.as_ref() }));
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {line}: {error}"));
    let complaints = String::from_utf8_lossy(&output.stderr);
    // That is what pdftotext says of a blank page.
    let is_quiet = complaints.lines().all(|complaint| complaint == "no word list");
    assert!(output.status.success() && is_quiet, "{line}: {complaints}");
    output.stdout
}

pub fn text_of(line: &str, file: &Path) -> String {
    String::from_utf8_lossy(&tool(line, file)).into_owned()
}

/// Asserts that the file is sound, and returns the names of its fonts, all embedded subsets.
pub fn checked_fonts(file: &Path) -> Vec<String> {
    tool("qpdf --check FILE", file);
    let table = text_of("pdffonts FILE", file);
    let name = |row: &str| {
        let columns: Vec<_> = row.split_whitespace().collect();
        assert_eq!(columns[columns.len() - 5..][..3], ["yes"; 3], "{row}");
        columns[0].split_once('+').unwrap().1.replace("-Identity-H", "")
    };
    let mut names: Vec<_> = table.lines().skip(2).map(name).collect();
    names.sort();
    names
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Word {
    pub fn centre(&self) -> (f32, f32) {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    /// Inter's ascent and descent come to 1.21 ems.
    pub fn size(&self) -> f32 {
        (self.bottom - self.top) / 1.21
    }
}

pub struct Page {
    pub width: f32,
    pub height: f32,
    pub words: Vec<Word>,
}

impl Page {
    pub fn text(&self) -> String {
        self.words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

pub fn pages(file: &Path) -> Vec<Page> {
    let mut pages = Vec::new();
    for line in text_of("pdftotext -bbox FILE -", file).lines().map(str::trim) {
        let numbers: Vec<f32> = line.split('"').filter_map(|part| part.parse().ok()).collect();
        if line.starts_with("<page ") {
            pages.push(Page { width: numbers[0], height: numbers[1], words: Vec::new() });
        } else if let Some(line) = line.strip_suffix("</word>") {
            let (text, [left, top, right, bottom]) =
                (line.split_once('>').unwrap().1.to_owned(), numbers.try_into().unwrap());
            pages.last_mut().unwrap().words.push(Word { text, left, top, right, bottom });
        }
    }
    pages
}

/// A page in grey, at one pixel to the point.
pub struct Raster {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Raster {
    pub fn of_pages(file: &Path) -> Vec<Self> {
        let mut rest = &tool("pdftoppm -gray -r 72 FILE", file)[..];
        let mut rasters = Vec::new();
        while let [_, size, _, data] = rest.splitn(4, |&b| b == b'\n').collect::<Vec<_>>()[..] {
            let (width, height) = std::str::from_utf8(size).unwrap().split_once(' ').unwrap();
            let width: usize = width.parse().unwrap();
            let pixels;
            (pixels, rest) = data.split_at(width * height.parse::<usize>().unwrap());
            rasters.push(Self { width, pixels: pixels.to_vec() });
        }
        rasters
    }

    pub fn is_inked(&self, x: usize, y: usize) -> bool {
        self.pixels[y * self.width + x] < 250
    }

    pub fn inked(&self) -> impl Iterator<Item = (usize, usize)> {
        let spots = (0..self.pixels.len()).map(|at| (at % self.width, at / self.width));
        spots.filter(|&(x, y)| self.is_inked(x, y))
    }
}
