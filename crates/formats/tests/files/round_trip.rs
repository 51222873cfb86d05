//! Whatever is written is read back, or refused.

use gridsmith_board::{
    Cage, Canonical, Cell, Digit, Grid, Puzzle, Regions, Rule, Symmetry, Variant,
};
use gridsmith_catalog::{Entry, Level, Levels};
use gridsmith_formats::{Format, Heading, Place, ReadOptions, WriteError, Writer};
use gridsmith_logic::{Grade, Rung, SeRating, Techniques};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use crate::samples::*;

pub fn entry(puzzle: Puzzle) -> Entry {
    let mut techniques = Techniques::default();
    techniques.add(Rung::NakedSingle, 2);
    Entry {
        solution: solution(puzzle.variant()),
        canonical: Canonical::from_stored(puzzle.clone()),
        puzzle,
        symmetry: Symmetry::None,
        grade: Grade { hardest: Rung::NakedSingle, techniques, effort: 300 },
        se: Some(SeRating { tenths: 23, exact: true }),
    }
}

/// No format needs it to be right.
fn solution(variant: Variant) -> Grid {
    let mut grid = Grid::blank(variant);
    for &cell in variant.layout().cells() {
        let usual = B_SOLVED.as_bytes()[cell.index() % 81] - b'0';
        grid.set(cell, Digit::new(usual.min(variant.size() as u8)));
    }
    grid
}

/// Any digits will do, since no format needs a puzzle to be sound.
fn random_entry(variant: Variant, random: &mut Xoshiro256PlusPlus) -> Entry {
    let (mut givens, size) = (Grid::blank(variant), variant.size());
    let density = random.random_range(0.0..0.5);
    for &cell in variant.layout().cells() {
        let digit = Digit::new(random.random_range(1..=size as u8));
        givens.set(cell, digit.filter(|_| random.random_bool(density)));
    }
    let regions = variant.has(Rule::Jigsaw).then(|| {
        // The first two boxes trade a cell.
        let (mut labels, wide) =
            (Regions::boxes(variant).numbers().to_vec(), variant.shape().box_size().1);
        labels.swap(wide - 1, size + wide);
        labels.swap(size + wide, (variant.shape().box_size().0 - 1) * size + wide);
        Regions::from_labels(variant, &labels).unwrap()
    });
    let is_upright = random.random_bool(0.5);
    let cell = |at: usize| Cell::new(if is_upright { at % size * size + at / size } else { at });
    let order: Vec<usize> = (0..size * size).filter(|_| variant.has(Rule::Killer)).collect();
    let runs = order.chunks(size).flat_map(|line| {
        let (one, other) = line.split_at(random.random_range(2..=size - 2));
        [one, other]
    });
    let cage = |run: &[usize]| Cage {
        cells: run.iter().copied().map(cell).collect(),
        sum: Some((run.len() * (size + 1) / 2) as u8),
    };
    entry(Puzzle::from_parts(variant, givens, regions, runs.map(cage).collect()).unwrap())
}

pub fn write(format: &'static Format, entries: &[Entry]) -> Result<Vec<u8>, WriteError> {
    let mut writer = Writer::new(Vec::new(), format, &Levels::default(), Heading::default());
    entries.iter().try_for_each(|entry| writer.write(entry, None, None))?;
    writer.finish()
}

/// A file of each variant in each format that can express it, with its entries.
pub fn written_files(count: usize) -> Vec<(Vec<u8>, Vec<Entry>)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut files = Vec::new();
    for variant in Variant::traditional().iter().copied() {
        let entries: Vec<_> = (0..count).map(|_| random_entry(variant, &mut random)).collect();
        for format in Format::writable() {
            let written = write(format, &entries);
            assert_eq!(written.is_ok(), count == 0 || format.check(variant).is_ok(), "{written:?}");
            files.extend(written.map(|file| (file, entries.clone())));
        }
    }
    files
}

#[test]
fn every_format_reads_back_alone_or_joined_to_the_others() {
    for count in [0, 1, 4] {
        let (mut joined, mut all) = (Vec::new(), Vec::new());
        for (file, entries) in written_files(count) {
            let expected: Vec<_> = entries.into_iter().map(|entry| Ok(entry.puzzle)).collect();
            assert_eq!(puzzles(&*file), expected, "{}", String::from_utf8_lossy(&file));
            // A table's header holds for the rest of the stream.
            if !file.starts_with(b"id,") {
                joined.extend(file);
                all.extend(expected);
            }
        }
        assert_eq!(puzzles(joined), all);
    }
}

#[test]
fn cages_with_gaps_and_no_sum_are_kept_or_refused() {
    let puzzle = puzzles(format!("{B};15:1,2,10;0:79,80")).remove(0).unwrap();
    let keeps = |format: &&'static Format| match write(format, &[entry(puzzle.clone())]) {
        Ok(file) => puzzles(file) == [Ok(puzzle.clone())] || panic!("{}", format.name),
        Err(_) => false,
    };
    let able: Vec<&str> = Format::writable().filter(keeps).map(|format| format.name).collect();
    assert_eq!(able, ["jsonl", "csv", "ipuz", "sudokupad"]);
}

#[test]
fn a_record_has_the_documented_fields() {
    let entry = entry(Puzzle::parse(Variant::CLASSIC, B).unwrap());
    let id = entry.canonical.id().to_string();
    let record: Value = serde_json::from_slice(&write(Format::JSONL, &[entry]).unwrap()).unwrap();
    let expected = json!({
        "puzzle": B, "variant": "classic", "solution": B_SOLVED, "canonical": B, "id": id,
        "clues": 24, "symmetry": "none", "level": "easy", "hardest": "naked-single",
        "techniques": {"naked-single": 2}, "effort": 300, "se": 2.3, "se_exact": true,
    });
    assert_eq!(record, expected);
}

#[test]
fn names_stay_text() {
    let name = "=1+\"2\",\n<game data='x'/>&\u{1}";
    let levels = Levels::new(vec![Level::new(name, Rung::Aic)]).unwrap();
    for format in Format::writable() {
        let heading =
            Heading { title: Some(name.to_owned()), numbered: true, dated: true, symbols: None };
        let mut writer = Writer::new(Vec::new(), format, &levels, heading);
        let place = Place { number: 1, date: Some("2030-01-01"), slot: Some("@slot") };
        writer
            .write(&entry(Puzzle::parse(Variant::CLASSIC, B).unwrap()), Some(place), None)
            .unwrap();
        let file = String::from_utf8(writer.finish().unwrap()).unwrap();
        assert_eq!(puzzles(&*file), classic(&[B]), "{file}");
        let shown = match format.name {
            "csv" => vec![",\"'=1+\"\"2\"\",\n", ",2030-01-01,'@slot,,,1\n"],
            "opensudoku" => vec!["&lt;game data=&apos;x&apos;/&gt;&amp; </name>"],
            _ => vec![],
        };
        assert!(shown.iter().all(|text| file.contains(text)), "{file}");
    }
}

#[test]
fn other_symbols_are_written_and_read_back() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for (variant, alphabet) in [
        ("classic", "WORDPLAYS"),
        ("16x16", "0123456789abcdef"),
        ("12x12", "ABCDEFGHIJKL"),
        ("6x6+jigsaw", "αβγδεζ"),
        ("jigsaw", "012345678"),
    ] {
        let (variant, symbols) = (variant.parse().unwrap(), alphabet.parse().ok());
        let entry = random_entry(variant, random);
        let able = Format::writable().filter(|format| format.check_in(variant, symbols).is_ok());
        let names: Vec<_> = able.map(|format| format.name).collect();
        assert_eq!(names, ["jsonl", "csv", "line", "grid", "ipuz"]);
        for format in names.into_iter().flat_map(Format::from_name) {
            let heading = Heading { symbols, ..Heading::default() };
            let mut writer = Writer::new(Vec::new(), format, &Levels::default(), heading);
            writer.write(&entry, None, None).unwrap();
            let file = String::from_utf8(writer.finish().unwrap()).unwrap();
            assert_ne!(file.as_bytes(), write(format, std::slice::from_ref(&entry)).unwrap());
            let items = read_with(&*file, ReadOptions { symbols, ..ReadOptions::default() });
            assert_eq!((items.len(), &items[0].puzzle), (1, &Ok(entry.puzzle.clone())), "{file}");
            if let Ok(document) = serde_json::from_str::<Value>(&file) {
                let indented = format!("{document:#}");
                let again =
                    read_with(&*indented, ReadOptions { symbols, ..ReadOptions::default() });
                assert_eq!(again, items, "{indented}");
            }
        }
    }
}

#[test]
fn a_links_solution_has_letters_above_nine() {
    let mut entry =
        random_entry("12x12".parse().unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(3));
    entry.solution.values_mut()[..3].copy_from_slice(&[9, 10, 12]);
    let link = write(Format::from_name("sudokupad").unwrap(), &[entry]).unwrap();
    let link = String::from_utf8(link).unwrap();
    let data =
        lz_str::decompress_from_base64(link.trim().split_once("fpuzzles").unwrap().1).unwrap();
    assert!(String::from_utf16_lossy(&data).contains(r#""solution":[9,"A","C","#));
}
