//! Each example book, read back by position and compared with what the ledger says it holds.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::poppler::{Page, Raster, Word, checked_fonts, pages, text_of};
use crate::support::{Folder, Ran, in_repository};

/// A printer's limits for one example, in points, written out again so that they check the presets.
struct Limits {
    outer: f32,
    inside: f32,
    min_text: f32,
    has_links: bool,
}

#[test]
fn large_print() {
    check("large-print", Limits { outer: 18.0, inside: 36.0, min_text: 18.0, has_links: false });
}

#[test]
fn pocket() {
    check("pocket", Limits { outer: 18.0, inside: 36.0, min_text: 7.0, has_links: false });
}

#[test]
fn home() {
    check("home", Limits { outer: 28.8, inside: 28.8, min_text: 6.0, has_links: true });
}

#[test]
fn variety() {
    check("variety", Limits { outer: 36.0, inside: 45.0, min_text: 6.0, has_links: false });
}

#[test]
fn kids() {
    check("kids", Limits { outer: 18.0, inside: 27.0, min_text: 7.0, has_links: false });
}

#[test]
fn giant() {
    check("giant", Limits { outer: 18.0, inside: 27.0, min_text: 7.0, has_links: false });
}

#[test]
fn modern() {
    let limits = Limits { outer: 18.0, inside: 27.0, min_text: 7.0, has_links: false };
    let (folder, ..) = built("modern", &limits);
    let export = "export --publication modern-1 --variant sandwich --limit 1";
    let record = folder.run(&format!("{export} --format jsonl")).exits(0).records().remove(0);
    folder.run(&format!("{export} --format pdf --width 60mm --out one.pdf")).exits(0);
    for name in ["one.pdf", "one-solution.pdf"] {
        let page = pages(&folder.path(name)).remove(0);
        assert!((page.width * 25.4 / 72.0 - 60.0).abs() < 0.01);
        // The sums take about a tenth row and column, before the grid's own.
        let place =
            |word: &Word| <[f32; 2]>::from(word.centre()).map(|it| (10.0 * it / page.width) as u64);
        let outside = page.words.iter().filter(|word| place(word).contains(&0));
        let printed = BTreeSet::from_iter(outside.map(|word| (place(word), word.text.clone())));
        let stated = record["marks"].as_array().unwrap().iter().map(|mark| {
            let [first, second] = [0, 1].map(|at| mark["cells"][at].as_u64().unwrap());
            let place = if second == first + 1 { [0, first / 9 + 1] } else { [first + 1, 0] };
            (place, mark["sum"].to_string())
        });
        assert!(!printed.is_empty());
        assert_eq!(printed, stated.collect());
    }
}

#[test]
fn own() {
    check("own", Limits { outer: 36.0, inside: 45.0, min_text: 6.0, has_links: false });
}

#[test]
fn workbook() {
    let limits = Limits { outer: 18.0, inside: 27.0, min_text: 7.0, has_links: false };
    let folder = check_in(["Puzzle", "Answer: page", "page"], "workbook", limits);
    let text = text_of("pdftotext FILE -", &folder.path("book.pdf"));
    assert_eq!(text.matches("\nExample\n").count(), 12);
    // Each chapter's step is worked once on its opener, and once in each of its four hints.
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    for words in ["which makes a skyscraper", "which makes a two-string kite", "would have a twin"]
    {
        assert_eq!(text.matches(words).count(), 5, "{words}");
    }
}

#[test]
fn german() {
    let limits = Limits { outer: 36.0, inside: 36.0, min_text: 6.0, has_links: false };
    let folder = check_in(["Rätsel", "Lösung: Seite", "Seite"], "german", limits);
    let config = in_repository("config/book-german.toml");
    let draft = ["book", "--config", config.to_str().unwrap(), "--draft", "--out", "draft.pdf"];
    Ran::of(folder.command(&draft), "").exits(0);
    let texts = ["book.pdf", "cover.pdf", "draft.pdf"]
        .map(|it| text_of("pdftotext FILE -", &folder.path(it)));
    assert!(texts[2].contains("Entwurf"));
    let words = |text: &str| -> BTreeSet<String> {
        text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect()
    };
    // The words of a language's phrases, without their keys and placeholders.
    let spoken = |language: &str| {
        let file = in_repository(&format!("crates/phrases/data/{language}.toml"));
        let text = std::fs::read_to_string(file).unwrap();
        let lines = text.lines().filter(|line| !line.starts_with(['#', '[']));
        let values = lines.map(|line| line.split_once(" = \"").map_or(line, |it| it.1));
        words(&Vec::from_iter(values.flat_map(|it| it.split(['{', '}']).step_by(2))).join(" "))
    };
    let english = &spoken("en") - &spoken("de");
    assert!(english.contains("page") && english.contains("column"));
    let left = &words(&texts.concat()) & &english;
    assert!(left.is_empty(), "{left:?}");
    assert!(text_of("qpdf --json FILE", &folder.path("book.pdf")).contains(r#""/Lang": "u:de""#));
}

fn check(example: &str, limits: Limits) {
    check_in(["Puzzle", "Answer: page", "page"], example, limits);
}

/// Builds an example, and checks it against its printer's limits.
fn built(example: &str, limits: &Limits) -> (Folder, Vec<Page>, Vec<Raster>) {
    let folder = Folder::default();
    let config = in_repository(&format!("config/book-{example}.toml"));
    let build = [
        "book",
        "--out",
        "book.pdf",
        "--cover",
        "cover.pdf",
        "--fill",
        "--seed=1",
        "--config",
        config.to_str().unwrap(),
    ];
    let report = Ran::of(folder.command(&build), "").exits(0).stderr;
    assert!(!report.contains("warning") && !report.contains("English"), "{report}");
    let file = folder.path("book.pdf");
    for file in [&file, &folder.path("cover.pdf")] {
        assert_eq!(checked_fonts(file), ["Inter-Bold", "Inter-Regular"]);
    }
    let objects = text_of("qpdf --json --json-key=qpdf FILE", &file);
    assert_eq!(["/Outlines", "/Link"].map(|key| objects.contains(key)), [limits.has_links; 2]);
    assert!(["/ICCBased", "/SMask", "/Transparency"].iter().all(|key| !objects.contains(key)));

    let (pages, rasters) = (pages(&file), Raster::of_pages(&file));
    assert_eq!(pages.len(), rasters.len());
    for (number, (page, raster)) in (1..).zip(pages.iter().zip(&rasters)) {
        check_margins(number, page, raster, limits);
    }
    (folder, pages, rasters)
}

/// `words` come before the number of a puzzle, of its answer's page and of its own page.
fn check_in(words: [&str; 3], example: &str, limits: Limits) -> Folder {
    let (folder, pages, rasters) = built(example, &limits);
    let export = format!("export --publication {example}-1 --format jsonl");
    let records = folder.run(&export).exits(0).records();
    let across = |record: &Value| record["puzzle"].as_str().unwrap().len().isqrt();
    let figures =
        figures(words[0], &pages, &rasters, &records.iter().map(across).collect::<Vec<_>>());
    assert_eq!(figures.len(), 2 * records.len());
    for (number, record) in (1..).zip(&records) {
        let found: Vec<_> = figures.iter().filter(|figure| figure.number == number).collect();
        let [puzzle, answer] = found[..] else { panic!("puzzle {number} is not there twice") };
        check_puzzle(record, puzzle, answer);
        assert!(
            puzzle.under.ends_with(&format!("{} {}", words[1], answer.page)),
            "{}",
            puzzle.under
        );
        assert!(answer.over.ends_with(&format!("{} {}", words[2], puzzle.page)), "{}", answer.over);
        let name = match (example, record["level"].as_str().unwrap()) {
            ("own", "easy") => "calm",
            ("own", "medium") => "choppy",
            ("own", "hard") => "gale",
            ("german", "easy") => "leicht",
            ("german", "medium") => "mittel",
            ("german", "hard") => "schwer",
            ("german", "expert") => "teuflisch",
            (_, level) => level,
        };
        assert!(puzzle.over.to_lowercase().contains(name), "{}", puzzle.over);
    }
    folder
}

fn check_margins(number: usize, page: &Page, raster: &Raster, limits: &Limits) {
    let (left, right) =
        if number % 2 == 1 { (limits.inside, limits.outer) } else { (limits.outer, limits.inside) };
    let (across, down) = (left..page.width - right, limits.outer..page.height - limits.outer);
    let is_inside =
        |(x, y): (usize, usize)| across.contains(&(x as f32)) && down.contains(&(y as f32));
    assert!(raster.inked().all(is_inside), "page {number} has ink in its margins");
    let small = page.words.iter().find(|word| word.size() < limits.min_text - 0.05);
    assert!(small.is_none(), "page {number} has small text: {small:?}");
}

fn check_puzzle(record: &Value, puzzle: &Figure, answer: &Figure) {
    let field = |name: &str| record[name].as_str().unwrap().replace('-', ".");
    // A puzzle in other symbols lists them.
    let listed = puzzle.under.strip_prefix("Use ").map(|rest| rest.replace(' ', ""));
    let symbol = |mark: char| {
        let index = mark.to_digit(10).zip(listed.as_ref());
        index.and_then(|(digit, listed)| listed.chars().nth(digit as usize - 1)).unwrap_or(mark)
    };
    let cells = |name: &str| field(name).chars().map(symbol).collect::<String>();
    assert_eq!(puzzle.digits(), cells("puzzle"), "puzzle {}", puzzle.number);
    assert_eq!(answer.digits(), cells("solution"), "answer {}", answer.number);
    for cage in record["cages"].as_array().into_iter().flatten() {
        let first = cage["cells"].as_array().unwrap().iter().filter_map(Value::as_u64).min();
        let in_first = |word: &&Word| Some(puzzle.cell_of(word) as u64) == first;
        let sums: Vec<_> = puzzle.words.iter().filter(in_first).map(|word| &word.text).collect();
        assert_eq!(sums, [&cage["sum"].to_string()], "puzzle {}", puzzle.number);
    }
}

/// A grid under the words "Puzzle N".
struct Figure {
    number: usize,
    page: usize,
    across: usize,
    left: f32,
    top: f32,
    side: f32,
    words: Vec<Word>,
    /// The lines of text just over and under it.
    over: String,
    under: String,
}

/// Finds each grid by its ink. `across` gives the number of cells in a row of each puzzle.
fn figures(word: &str, pages: &[Page], rasters: &[Raster], across: &[usize]) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (page_number, (page, ink)) in (1..).zip(pages.iter().zip(rasters)) {
        for pair in page.words.windows(2).filter(|pair| pair[0].text == word) {
            // A hint's number is followed by a comma.
            let Ok(number) = pair[1].text.parse::<usize>() else { continue };
            // In German, a range of puzzles starts with the same word.
            let is_range = |next: &Word| next.text == "bis" && next.top == pair[0].top;
            if page.words.iter().any(is_range) {
                continue;
            }
            let (title, across) = (&pair[0], across[number - 1]);
            // The left border starts under the title, and a samurai's runs for nine cells.
            let is_border = |&y: &usize| (0..2).any(|x| ink.is_inked(title.left as usize + x, y));
            let top = (title.bottom as usize..).find(is_border).unwrap();
            let border = (top..).take_while(is_border).count() as f32 - 1.0;
            let side = if across == 21 { border * 21.0 / 9.0 } else { border };
            let (left, top) = (title.left, top as f32);
            let words = |from: f32, to: f32| {
                let is_in =
                    move |(x, y)| (left..left + side).contains(&x) && (from..to).contains(&y);
                page.words.iter().filter(move |word| is_in(word.centre()))
            };
            let line = |from, to| {
                let mut line: Vec<_> = words(from, to).collect();
                line.sort_by(|a, b| a.left.total_cmp(&b.left));
                line.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
            };
            figures.push(Figure {
                words: words(top, top + side).cloned().collect(),
                over: line(title.top, top),
                under: line(top + side, top + side + 1.5 * title.size()),
                page: page_number,
                number,
                across,
                left,
                top,
                side,
            });
        }
    }
    figures
}

impl Figure {
    fn cell(&self) -> f32 {
        self.side / self.across as f32
    }

    fn cell_of(&self, word: &Word) -> usize {
        let (x, y) = word.centre();
        let [column, row] =
            [x - self.left, y - self.top].map(|offset| (offset / self.cell()) as usize);
        row * self.across + column
    }

    /// The large digits, row by row. Sums are small, and so are pencil marks, unless Poppler
    /// has joined two into one word.
    fn digits(&self) -> String {
        let mut cells = vec!["."; self.across * self.across];
        let is_large = |word: &&Word| word.text.len() == 1 && word.size() > 0.45 * self.cell();
        for word in self.words.iter().filter(is_large) {
            assert_eq!(std::mem::replace(&mut cells[self.cell_of(word)], &word.text), ".");
        }
        cells.concat()
    }
}
