//! Covers.

use gridsmith_draw::Direction;

use super::*;

fn cover(keys: &str, pages: usize) -> Cover {
    Cover::set(&book(keys), pages, &entry(Variant::CLASSIC)).unwrap()
}

/// The lines to the right of the spine.
fn on_the_front(cover: &Cover) -> Vec<&Text> {
    let middle = cover.sheet().width / 2.0;
    cover.sheet().texts().filter(|text| text.start().x > middle + 20.0).collect()
}

#[test]
fn every_design_keeps_its_words_apart_and_inside_the_trim() {
    let long =
        "title = 'The Very Big Book of Sudoku for Long Evenings'\nvolume = 120\nauthor = 'A Desk'";
    for design in ["card", "band", "tiles"] {
        for (trim, keys) in ["4x6", "6x9", "8.5x11", "8.5x8.5", "11x8.5", "9x7"]
            .into_iter()
            .flat_map(|it| [(it, ""), (it, long)])
        {
            let keys = format!(
                "{keys}\ntrim = '{trim}'\ncover.design = '{design}'\n[[section]]\nlevel = 'easy'\ncount = 9"
            );
            let cover = Cover::set(&book(&keys), 50, &entry(Variant::CLASSIC)).unwrap();
            let sheet = cover.sheet();
            let safe = Rect::new(0.0, 0.0, sheet.width, sheet.height).inset(9.0 + 18.0);
            let inks: Vec<Rect> = sheet.texts().map(Text::bounds).collect();
            for (at, (area, text)) in inks.iter().zip(sheet.texts()).enumerate() {
                let place = (&keys, text.as_str());
                assert!(area.left >= safe.left && area.right() <= safe.right(), "{place:?}");
                assert!(area.top >= safe.top && area.bottom() <= safe.bottom(), "{place:?}");
                assert!(!inks[at + 1..].iter().any(|&other| overlap(*area, other)), "{place:?}");
            }
        }
    }
}

#[test]
fn a_cover_has_its_spine_and_bleed_and_leaves_the_barcode_clear() {
    for (trim, width, height) in [("4x6", 288.0, 432.0), ("8.5x11", 612.0, 792.0)] {
        let sections = "[[section]]\ncount = 9\n".repeat(5);
        let book =
            book(&format!("printer = 'kdp'\ntrim = '{trim}'\npublisher = 'A Press'\n{sections}"));
        for (pages, has_spine_text) in [(78, false), (200, true)] {
            let cover = Cover::set(&book, pages, &entry(Variant::CLASSIC)).unwrap();
            let (sheet, spine) = (cover.sheet(), pages as f32 * 0.002252 * 72.0);
            assert!((sheet.width - (2.0 * width + spine + 18.0)).abs() < 0.01);
            assert_eq!(sheet.height, height + 18.0);
            let barcode = Rect::new(9.0 + width - 162.0, 9.0 + height - 104.4, 144.0, 86.4);
            assert!(!sheet.texts().any(|text| overlap(text.bounds(), barcode)));
            let is_on_spine =
                |text: &Text| (text.start().x - sheet.width / 2.0).abs() < spine / 2.0;
            assert_eq!(sheet.texts().any(is_on_spine), has_spine_text);
        }
    }
}

#[test]
fn a_spine_reads_as_its_language_expects_and_keeps_to_its_printers_margin() {
    let spine = |keys: &str, pages| {
        let cover = cover(&format!("trim = '6x9'\n{keys}\n[[section]]\ncount = 9"), pages);
        let text = cover.sheet().texts().find(|text| text.direction != Direction::Across);
        text.map(|text| text.direction)
    };
    assert_eq!(spine("printer = 'kdp'", 200), Some(Direction::Down));
    assert_eq!(spine("printer = 'kdp'\nlanguage = 'de-CH'", 200), Some(Direction::Up));
    assert_eq!(
        spine("language = 'fr'\ncover.spine_direction = 'down'", 200),
        Some(Direction::Down)
    );
    assert_eq!(spine("printer = 'lulu'", 110), None);
    assert_eq!(spine("printer = 'ingramspark'", 76), Some(Direction::Down));
}

#[test]
fn the_pill_of_a_volume_is_centred() {
    let art = format!("cover.image = '{}'", example("book-own/front.png"));
    for (trim, width, front) in [("6x9", 432.0, ""), ("9x7", 648.0, ""), ("6x9", 432.0, &art)] {
        let cover =
            cover(&format!("trim = '{trim}'\n{front}\n[[section]]\nlevel = 'easy'\ncount = 9"), 50);
        let pill = on_the_front(&cover).into_iter().find(|it| it.as_str() == "Easy").unwrap();
        let centre = cover.sheet().width - 9.0 - width / 2.0;
        assert!((pill.bounds().centre().x - centre).abs() < 0.1, "{trim} {front}");
    }
}

#[test]
fn a_variety_books_front_names_its_variants_once() {
    let sections = "[[section]]\ncount = 1\n[[section]]\nvariant = 'diagonal+hyper'\ncount = 1";
    let has_list = |keys: &str| {
        let cover = cover(&format!("{keys}\n{sections}"), 50);
        on_the_front(&cover).iter().any(|it| it.as_str() == "Classic, Diagonal, Hyper")
    };
    assert!(has_list("") && !has_list("subtitle = 'With hyper and diagonal grids'"));
}

#[test]
fn the_back_lists_many_sections_or_says_that_it_cannot() {
    for (count, is_listed) in [(12, true), (24, true), (150, false)] {
        let section = |number| format!("[[section]]\ntitle = 'Week {number}'\ncount = 1\n");
        let sections: String = (1..=count).map(section).collect();
        let cover = cover(&format!("printer = 'kdp'\ntrim = '6x9'\n{sections}"), 200);
        let lines = cover.sheet().texts().filter(|it| it.as_str().starts_with("Week"));
        assert_eq!(lines.count(), if is_listed { count } else { 0 });
        assert_eq!(cover.remarks.concat().contains("no room to list"), !is_listed);
    }
}

#[test]
fn the_front_names_no_level_unless_every_section_has_one() {
    let says_easy = |more: &str| {
        let cover = cover(&format!("[[section]]\nlevel = 'easy'\ncount = 9\n{more}"), 50);
        on_the_front(&cover).iter().any(|text| text.as_str() == "Easy")
    };
    assert!(says_easy("") && !says_easy("[[section]]\nhardest = 'xy-chain'\ncount = 9"));
}
