//! A book's fixed words are true of it.

use super::*;

fn words(keys: &str) -> String {
    text_of(set(&book(keys)).unwrap().pages())
}

#[test]
fn a_book_of_shapes_or_pictures_names_no_digits() {
    for symbols in ["symbols = '●■▲★'".to_owned(), pictures()] {
        for children in [true, false] {
            let keys = format!("children = {children}\n[[section]]\nvariant = '4x4'\ncount = 1");
            let text = words(&format!("{keys}\n{symbols}"));
            assert!(!text.contains("1 to 4") && !text.contains("Write a digit"), "{text}");
        }
    }
}

#[test]
fn givens_are_said_to_be_bold_only_where_some_are() {
    let book = book("[[section]]\nvariant = 'killer'\ncount = 1");
    let mut sections = entries(&book);
    let says_bold = |sections: &[Vec<Entry>]| {
        let interior = Interior::set(&book, sections, Edition::Final).unwrap();
        text_of(interior.pages()).contains("given are in bold")
    };
    assert!(says_bold(&sections));
    sections[0][0].puzzle = sections[0][0].puzzle.with_givens(Grid::blank(Variant::KILLER));
    assert!(!says_bold(&sections));
}

#[test]
fn a_killer_in_letters_gives_their_values_in_its_rules_and_by_each_grid() {
    let text = words("[[section]]\nvariant = '6x6+killer'\ncount = 1\nsymbols = 'PLANET'");
    assert!(text.contains("P = 1, L = 2") && text.contains("Use P=1 L=2 A=3 N=4 E=5 T=6"));
}

#[test]
fn a_book_of_jigsaws_has_no_box() {
    for variant in ["jigsaw", "6x6+jigsaw"] {
        let text = words(&format!("[[section]]\nvariant = '{variant}'\ncount = 1")).to_lowercase();
        let found = text.replace("take the place of the boxes", "").contains("box");
        assert!(!found && text.contains("region"), "{text}");
    }
}

#[test]
fn children_get_simpler_rules_in_larger_type_unless_the_book_has_its_own() {
    let first_rule = |keys: &str| {
        let keys = format!(
            "{keys}\nparts = ['how-to-play', 'puzzles']\n[[section]]\nvariant = '4x4'\ncount = 1"
        );
        let interior = set(&book(&keys)).unwrap();
        let line = interior.pages()[0].texts().nth(1).unwrap();
        (line.as_str().split(' ').next().unwrap().to_owned(), line.style.size >= 16.0)
    };
    assert_eq!(first_rule(""), ("Fill".to_owned(), true));
    assert_eq!(first_rule("children = false"), ("Write".to_owned(), false));
    assert_eq!(first_rule("phrases.rules = 'Vul in'"), ("Vul".to_owned(), false));
}

#[test]
fn a_book_says_so_if_its_diagrams_are_on_a_grid_that_it_lacks() {
    for (variant, is_said) in [("8x8", true), ("16x16", true), ("6x6", false), ("samurai", false)] {
        let text = words(&format!("[[section]]\nvariant = '{variant}'\ncount = 1"));
        assert_eq!(text.contains("part of a 9×9 grid"), is_said, "{variant}");
    }
}
