//! Books of the modern rules.

use gridsmith_board::{Mark, MarkKind, Site};
use gridsmith_phrases::Phrases;

use super::layout::assert_printable;
use super::*;

/// Marks of this kind that are true of a solution: every one in a cell, on an edge or outside, and
/// short lines along the rows.
pub fn true_marks(kind: &'static MarkKind, variant: Variant, solution: &Grid) -> Vec<Mark> {
    let (layout, size) = (variant.layout(), variant.size());
    let rows = (0..size).map(|row| Vec::from_iter((0..size).map(|at| layout.cell_at(row, at))));
    let columns = (0..size).map(|at| Vec::from_iter((0..size).map(|row| layout.cell_at(row, at))));
    let length = match kind.site {
        Site::Cell => 1,
        Site::Edge => 2,
        Site::Line(_) => 3,
        Site::Outside(_) => size,
    };
    let mut marks = Vec::new();
    for line in rows.chain(columns) {
        for cells in line.windows(length) {
            let mut mark = Mark::new(kind, cells.iter().copied());
            if let Site::Outside(site) = &kind.site {
                let digits = Vec::from_iter(cells.iter().map(|it| solution.values()[it.index()]));
                mark.sum = (site.sum_of)(&digits);
            }
            marks.push(mark);
        }
    }
    marks.retain(|mark| mark.holds(solution) == Some(true));
    marks
}

#[test]
fn every_rule_is_printable_at_six_to_a_page_and_keeps_its_marks_in_the_answers() {
    let mixes = ["killer+xv-pairs+sandwich", "diagonal+kropki+odd-even+thermo+arrow"];
    let mixes = mixes.map(|name| name.parse::<Variant>().unwrap());
    for variant in Variant::with_one_modern_rule().chain(mixes) {
        let keys = format!(
            "printer = 'kdp'\nmax_notes_pages = 24\nper_page = 6\n\
             [[section]]\nvariant = '{variant}'\ncount = 6\nhints = true"
        );
        let interior = set(&book(&keys)).unwrap();
        assert_printable(interior.pages(), 7.0, &keys);
        let has = |page: &Canvas, text: &str| page.texts().any(|it| it.as_str() == text);
        let is_full = |page: &&Canvas| has(page, "Puzzle 1") && has(page, "Puzzle 6");
        let full_pages = Vec::from_iter(interior.pages().iter().filter(is_full));
        if !mixes.contains(&variant) {
            assert_eq!(full_pages.len(), 2, "{variant}");
        }
        if entry(variant).puzzle.marks().iter().any(|mark| mark.kind.name == "x") {
            assert!(has(full_pages.last().unwrap(), "X"), "{variant}");
        }
    }
}

#[test]
fn a_small_page_takes_fewer_puzzles_and_small_answers_lose_their_marks() {
    let keys = "printer = 'kdp'\ntrim = '4x6'\nmax_notes_pages = 24\nper_page = 6\n\
                solutions_per_page = 6\nhow_to_play = false\n[[section]]\nvariant = 'xv'\ncount = 6";
    let interior = set(&book(keys)).unwrap();
    assert_printable(interior.pages(), 7.0, keys);
    let letters =
        |page: &Canvas| page.texts().filter(|it| ["X", "V"].contains(&it.as_str())).count();
    let counts = Vec::from_iter(interior.pages().iter().map(letters).filter(|&count| count > 0));
    let in_one = entry("xv".parse().unwrap()).puzzle.marks().len();
    assert!(counts.len() > 1);
    assert_eq!(counts.iter().sum::<usize>(), 6 * in_one);
}

#[test]
fn every_language_says_how_to_play_every_rule() {
    let variants = Vec::from_iter(Variant::with_one_modern_rule().filter(|it| it.size() == 9));
    let sections: String =
        variants.iter().map(|it| format!("[[section]]\nvariant = '{it}'\ncount = 1\n")).collect();
    for language in Phrases::languages() {
        let book = book(&format!(
            "language = '{language}'\nparts = ['how-to-play', 'puzzles']\n{sections}"
        ));
        let text = text_of(set(&book).unwrap().pages()).replace(' ', "");
        for &variant in &variants {
            let rules = book.phrases.variant_rules(variant).replace([' ', '\u{a0}'], "");
            assert!(text.contains(&rules), "{language}: {variant}");
        }
    }
}

#[test]
fn symbols_have_their_values_stated_where_a_rule_counts() {
    let text = |variant: &str| {
        let keys = format!("[[section]]\nvariant = '{variant}'\ncount = 1\nsymbols = 'PLANET'");
        text_of(set(&book(&keys)).unwrap().pages())
    };
    let (thermo, king) = (text("6x6+thermo"), text("6x6+anti-king"));
    assert!(thermo.contains("Use P=1 L=2") && thermo.contains("as numbers: P = 1,"));
    assert!(!king.contains('=') && king.contains("no shaded cell can hold A."));
}
