//! Which pages a book has, and what stands in its cells.

use gridsmith_draw::Shape;

use super::*;

const TWO_SECTIONS: &str = "[[section]]\nvariant = '6x6'\ncount = 2\n[[section]]\ncount = 2";

#[test]
fn four_puzzles_make_one_sheet_and_one_key() {
    let keys = "parts = ['answers', 'puzzles']\nper_page = 4\nheader = 'Name ____   Date ____'";
    let mut book = book(&format!("{keys}\n{TWO_SECTIONS}"));
    let whole = set(&book).unwrap();
    assert_eq!(whole.pages().len(), 2);
    assert_eq!(text_of(&whole.pages()[..1]).matches("Answer: page 2").count(), 4);
    assert!(!text_of(&whole.pages()[1..]).contains("Name"));

    book.move_answers_to_key().unwrap();
    let sheet = set(&book).unwrap();
    let key = Interior::answer_key(&book, &entries(&book), Edition::Final).unwrap();
    assert_eq!([sheet.pages().len(), key.pages().len()], [1, 1]);
    let [sheet, key] = [sheet, key].map(|it| text_of(it.pages()));
    assert!(sheet.starts_with("Name ____   Date ____ Puzzle 1") && !sheet.contains("Answer"));
    assert!(
        key.starts_with("Answers Puzzle 1") && key.contains("Puzzle 4") && !key.contains("page")
    );
}

#[test]
fn any_parts_make_a_book_that_points_only_to_pages_that_it_has() {
    let names = ["title", "contents", "openers", "puzzles", "hints", "answers"];
    // Those with neither puzzles nor answers are refused.
    for chosen in (0..64).filter(|chosen| chosen & 0b101000 != 0) {
        let parts = Vec::from_iter((0..6).filter(|at| chosen >> at & 1 == 1).map(|at| names[at]));
        let keys =
            format!("parts = {parts:?}\n[[section]]\nvariant = '4x4'\ncount = 1\nhints = true");
        let interior = set(&book(&keys)).unwrap();
        let (text, has) = (text_of(interior.pages()), |part| parts.contains(&part));
        assert_eq!(text.contains("Answer: page"), has("puzzles") && has("answers"), "{parts:?}");
        assert_eq!(text.contains("Hint: page"), has("puzzles") && has("hints"), "{parts:?}");
        assert_eq!(text.contains("with its answer"), has("title") && has("answers"), "{parts:?}");
        let mut links = interior.pages().iter().flat_map(|page| &page.links);
        assert!(links.all(|link| link.page < interior.pages().len()), "{parts:?}");
    }
}

#[test]
fn a_sections_own_page_comes_between_its_opener_and_its_puzzles() {
    let page = example("book-own/introduction.md");
    let interior = set(&book(&format!("{TWO_SECTIONS}\npage = '{page}'"))).unwrap();
    let text = text_of(interior.pages());
    let places =
        ["Puzzles 3 to 4", "Welcome aboard", "Puzzle 3 Easy"].map(|it| text.rfind(it).unwrap());
    assert!(places.is_sorted(), "{places:?}");
}

#[test]
fn each_digit_has_its_own_picture_in_puzzles_and_answers() {
    let book = book(&format!(
        "parts = ['puzzles', 'answers']\n[[section]]\nvariant = '4x4'\ncount = 1\n{}",
        pictures()
    ));
    let (interior, entry) = (set(&book).unwrap(), entries(&book).remove(0).remove(0));
    let [puzzle, answer] = [0, 1].map(|page| {
        let shapes = interior.pages()[page].shapes.iter();
        Vec::from_iter(shapes.filter_map(|shape| match shape {
            Shape::Image(placed) => Some(std::sync::Arc::as_ptr(&placed.image)),
            _ => None,
        }))
    });
    // The list under the puzzle comes first, and has them in order.
    let (listed, givens) = puzzle.split_at(4);
    let expected = entry.puzzle.givens().filled().map(|(_, digit)| listed[digit.index()]);
    assert_eq!(givens, Vec::from_iter(expected));
    assert_eq!(answer.len(), 16);
    for (cell, digit) in entry.solution.filled() {
        // A given's picture is a shaded copy.
        let is_plain = answer[cell.index()] == listed[digit.index()];
        assert_eq!(is_plain, entry.puzzle.givens().get(cell).is_none());
    }
    let names = book.faces(&book.sections[0]).unwrap().into_iter().map(|face| face.name);
    assert_eq!(Vec::from_iter(names), ["star", "heart", "fish", "tree"]);
}

#[test]
fn numbers_take_the_place_of_letters_everywhere() {
    let keys = "[[section]]\nvariant = '16x16'\ncount = 1\nsymbols = 'numbers'\nhints = true";
    let interior = set(&book(keys)).unwrap();
    let (text, answer) = (text_of(interior.pages()), interior.pages().last().unwrap());
    assert!(text.contains("from 1 to 16") && !text.contains("A to G"));
    assert!(!text.contains(|it: char| it > '\u{ffff}'));
    let inks = Vec::from_iter(answer.texts().map(Text::bounds));
    assert!(inks.windows(2).all(|pair| !overlap(pair[0], pair[1])));
    assert_eq!(answer.texts().filter(|it| it.as_str() == "16").count(), 16);
}

#[test]
fn bad_parts_and_pictures_are_refused_with_their_line() {
    let twice = pictures().replace("tree", "star");
    for (keys, cause) in [
        ("\nparts = ['puzles']\n[[section]]\ncount = 1".to_owned(), "\"puzzles\""),
        ("\nparts = ['title']\n[[section]]\ncount = 1".to_owned(), "must have"),
        (format!("[[section]]\n{}\ncount = 1", pictures()), "needs 9 pictures"),
        (format!("[[section]]\n{twice}\nvariant = '4x4'\ncount = 1"), "comes twice"),
        ("[[section]]\nsymbols = 4\ncount = 1".to_owned(), "a list of pictures"),
        ("[[section]]\npage = 'none.md'\ncount = 1".to_owned(), "cannot read none.md"),
    ] {
        let file = ConfigFile::new("book.toml", &format!("name = 'b'\ntitle = 'B'\n{keys}"));
        let error = Book::read(&file, Levels::default()).unwrap_err().to_string();
        assert!(error.starts_with("book.toml:4:") && error.contains(cause), "{error}");
    }
}
