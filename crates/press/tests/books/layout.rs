//! Over many configurations, a book is either refused or set within its printer's rules.

use gridsmith_draw::{Colour, Shape};

use super::*;

/// KDP's rules for a book of up to 150 pages, and no text on other text.
pub fn assert_printable(pages: &[Canvas], min_text: f32, context: &str) {
    assert!(pages.len() >= 24 && pages.len().is_multiple_of(2), "{context}");
    assert!(!pages.windows(2).any(|two| two.iter().all(|page| page.shapes.is_empty())));
    for (number, page) in (1..).zip(pages) {
        let (left, right) = if number % 2 == 1 { (27.0, 18.0) } else { (18.0, 27.0) };
        let inks: Vec<Rect> = page.texts().map(Text::bounds).collect();
        for (at, text) in page.texts().enumerate() {
            let (area, place) = (inks[at], (context, number, text.as_str()));
            assert!(text.style.size >= min_text, "{place:?} is {} pt", text.style.size);
            assert!(area.left >= left && area.right() <= page.width - right, "{place:?}");
            assert!(area.top >= 18.0 && area.bottom() <= page.height - 18.0, "{place:?}");
            let mut near = inks[at + 1..].iter().take(40);
            assert!(!near.any(|&other| overlap(area, other)), "{place:?} is overprinted");
        }
        for shape in &page.shapes {
            match shape {
                Shape::Stroke(_, pen) => assert!(pen.width >= 0.75, "{context}"),
                Shape::Fill(_, colour) => assert!(matches!(colour, Colour::Grey(..=229 | 255))),
                Shape::Text(_) | Shape::Image(_) => {}
            }
        }
        assert!(page.links.is_empty());
    }
}

#[test]
fn every_arrangement_is_printable_or_refused_for_its_text_size() {
    let mut made = 0;
    for (at, trim) in ["4x6", "5x8", "6x9", "8.5x6", "a4", "8.5x11"].iter().enumerate() {
        for case in 0..20 {
            let (per_page, solutions) =
                ([1, 2, 4, 6, 9][(case + at) % 5], 1 + (case + 5 * at) % 12);
            let variant = Variant::traditional()[(20 * at + case) % Variant::traditional().len()];
            let large = (case + at) % 3 == 0;
            let keys = format!(
                "printer = 'kdp'\ntrim = '{trim}'\nmax_notes_pages = 24\nlarge_print = {large}\n\
                 per_page = {per_page}\nsolutions_per_page = {solutions}\nexpected_time = true\n\
                 [[section]]\nvariant = '{variant}'\ncount = 2\nhints = true\npencil_marks = {}",
                case % 7 == at
            );
            match set(&book(&keys)) {
                Ok(interior) => {
                    assert_printable(interior.pages(), if large { 16.0 } else { 7.0 }, &keys);
                    made += 1;
                }
                Err(Faults(faults)) => {
                    let rule = if large { "large print" } else { "smallest text" };
                    assert!(faults.iter().all(|fault| fault.rule == rule), "{keys}\n{faults:?}");
                }
            }
        }
    }
    assert!(made >= 60, "only {made} of 120 were made");
}

#[test]
fn ordinary_trims_take_every_number_to_a_page() {
    for trim in ["5x8", "6x9", "7x10", "a4", "letter"] {
        for solutions in 1..=12 {
            let per_page = [1, 2, 4, 6][solutions % 4];
            let keys = format!(
                "printer = 'kdp'\ntrim = '{trim}'\nper_page = {per_page}\n\
                 solutions_per_page = {solutions}\n[[section]]\nlevel = 'medium'\ncount = 200"
            );
            assert_eq!(preflight(&book(&keys), Edition::Final), Ok(()), "{keys}");
        }
    }
}

#[test]
fn the_gutter_grows_with_the_page_count_and_is_mirrored() {
    let edges = |count: usize| {
        let keys =
            format!("printer = 'lulu'\nsolutions_per_page = 12\n[[section]]\ncount = {count}");
        let interior = set(&book(&keys)).unwrap();
        let (odd, even) = (&interior.pages()[20], &interior.pages()[21]);
        let left = odd.texts().map(|text| text.bounds().left).fold(f32::MAX, f32::min);
        let right = even.texts().map(|text| text.bounds().right()).fold(0.0, f32::max);
        assert!((left - (even.width - right)).abs() < 0.01);
        left
    };
    assert!((36.0..72.0).contains(&edges(30)));
    assert!(edges(150) >= 72.0);
}

#[test]
fn a_short_book_gets_a_few_pages_for_notes_but_not_many_unasked() {
    let kdp =
        |keys: &str, count: usize| format!("printer = 'kdp'\n{keys}\n[[section]]\ncount = {count}");
    let padded = set(&book(&kdp("", 10))).unwrap();
    assert!(padded.pages().len() == 24 && (1..=8).contains(&padded.notes_pages));
    assert_eq!(broken_rules(&kdp("", 2)), ["minimum page count"]);
    assert_eq!(set(&book(&kdp("max_notes_pages = 24", 2))).unwrap().pages().len(), 24);
}

#[test]
fn ingramspark_ends_on_one_blank_even_page() {
    for count in [20, 21] {
        let keys = format!(
            "printer = 'ingramspark'\nsolutions_per_page = 2\n[[section]]\ncount = {count}"
        );
        let interior = set(&book(&keys)).unwrap();
        let [.., last_used, last] = interior.pages() else { panic!("no pages") };
        assert!(interior.pages().len().is_multiple_of(2));
        assert!(last.shapes.is_empty() && !last_used.shapes.is_empty());
    }
}

#[test]
fn preflight_names_every_broken_rule_at_once() {
    let keys = "title = '数独'\nprinter = 'kdp'\ntrim = '9x12'\nmargin = 0.2\ngutter = 0.5\n\
                [[section]]\ncount = 600";
    let rules = [
        "printable characters",
        "trim size",
        "maximum page count",
        "outer margin",
        "inside margin",
    ];
    assert_eq!(broken_rules(keys), rules);
}

#[test]
fn a_guide_never_ends_on_a_few_stranded_lines_and_can_be_left_out() {
    let guide_pages = |keys: &str| -> Vec<Canvas> {
        let interior = set(&book(keys)).unwrap();
        let is_guide = |page: &&Canvas| page.texts().any(|text| text.as_str() == "How to play");
        interior.pages().iter().filter(is_guide).skip(1).cloned().collect()
    };
    for height in (0..30).map(|step| 6.0 + 0.2 * step as f32) {
        let sections =
            "[[section]]\ncount = 1\nvariant = 'hyper'\n[[section]]\ncount = 1\nvariant = '6x6'";
        let last = guide_pages(&format!("trim = '6x{height}'\n{sections}")).pop().unwrap();
        let above_foot =
            last.texts().map(|it| it.bounds().bottom()).filter(|&it| it < last.height - 50.0);
        assert!(above_foot.fold(0.0, f32::max) > 0.2 * last.height, "{height}");
    }
    assert!(guide_pages("how_to_play = false\n[[section]]\ncount = 1").is_empty());
}

#[test]
fn a_long_title_wraps_in_full_and_a_hopeless_one_is_refused() {
    let titled = |words: usize| {
        let title = "Wonderful ".repeat(words);
        format!("title = '{title}'\nprinter = 'kdp'\ntrim = '5x8'\n[[section]]\ncount = 20")
    };
    let interior = set(&book(&titled(30))).unwrap();
    let words = interior.pages()[0].texts().map(|line| line.as_str().matches("Wonderful").count());
    assert_eq!(words.sum::<usize>(), 30);
    assert_printable(interior.pages(), 7.0, "a long title");
    assert_eq!(broken_rules(&titled(400)), ["text must fit"]);
}

#[test]
fn dense_pages_are_printable_and_six_grids_use_the_room_at_their_sides() {
    for (per_page, solutions, least_inches) in [(6, 20, 2.75), (9, 30, 2.15)] {
        let keys = format!(
            "printer = 'kdp'\nper_page = {per_page}\nsolutions_per_page = {solutions}\n\
             max_notes_pages = 24\n[[section]]\nlevel = 'easy'\ncount = 30"
        );
        let interior = set(&book(&keys)).unwrap();
        assert_printable(interior.pages(), 7.0, &keys);
        let page_of =
            |words| interior.pages().iter().find(|it| text_of(&[(*it).clone()]).contains(words));
        let titles =
            |page: &Canvas| page.texts().filter(|it| it.as_str().starts_with("Puzzle ")).count();
        assert_eq!(titles(page_of("Puzzle 1 page").unwrap()), solutions);
        let page = page_of("Puzzle 1 Easy").unwrap();
        assert_eq!(titles(page), per_page);
        // The made-up puzzle's first two digits are in neighbouring cells.
        let digits = Vec::from_iter(page.texts().filter(|it| it.as_str().len() == 1).take(2));
        let cell = digits[1].bounds().centre().x - digits[0].bounds().centre().x;
        assert!(9.0 * cell / 72.0 >= least_inches, "{per_page}: {cell}");
    }
    let crowded = "printer = 'kdp'\ntrim = '6x9'\nsolutions_per_page = 48\n[[section]]\ncount = 99";
    assert_eq!(broken_rules(crowded), ["smallest text"]);
}

#[test]
fn ingramspark_limits_cream_paper_and_the_height_of_a_custom_trim() {
    let keys = |more: &str, count: usize| {
        format!("printer = 'ingramspark'\n{more}\n[[section]]\ncount = {count}")
    };
    assert_eq!(broken_rules(&keys("paper = 'cream'\ntrim = '7x10'", 20)), ["paper"]);
    assert_eq!(broken_rules(&keys("trim = '8x11.5'", 20)), ["trim size"]);
    assert_eq!(broken_rules(&keys("paper = 'cream'\ntrim = '6x9'", 950)), ["maximum page count"]);
    for (fine, count) in [("trim = 'a4'", 20), ("trim = '6x9'", 950)] {
        assert_eq!(preflight(&book(&keys(fine, count)), Edition::Final), Ok(()), "{fine}");
    }
}
