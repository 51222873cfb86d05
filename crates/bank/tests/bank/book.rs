//! A book's puzzles, through changes to its sections.

use gridsmith_bank::{BankError, BookRequest, Scope};
use gridsmith_board::Variant;
use gridsmith_catalog::{Entry, Selector};
use gridsmith_logic::Rung;

use crate::fixture::{Fixture, classics, entries, level, parts};

fn is_in_order(section: &[Entry]) -> bool {
    section.is_sorted_by_key(|entry| entry.grade.effort)
}

#[test]
fn asking_again_gives_the_same_puzzles_even_with_the_sections_exchanged() {
    let mut fixture = Fixture::with(&classics(200, 1));
    let mut sections = [(level("easy"), 5), (level("hard"), 9)];
    let draft = fixture.bank.preview_book("one", &parts(&sections)).unwrap();
    assert!(fixture.stock() == 200 && is_in_order(&draft[5..]));
    for taken in [14, 0] {
        assert_eq!(fixture.book("one", &sections).unwrap().taken, taken);
        assert_eq!(fixture.entries("one"), draft);
    }
    sections.reverse();
    fixture.book("one", &sections).unwrap();
    assert_eq!(fixture.entries("one"), [&draft[5..], &draft[..5]].concat());
    assert_eq!(fixture.stock(), 186);
}

#[test]
fn a_broad_section_leaves_the_rare_puzzles_to_a_narrow_one() {
    let mut fixture = Fixture::with(&classics(100, 2));
    let easy = fixture.count(&level("easy")) as usize;
    let ask = |more: usize| [(Selector::default(), 100 - easy), (level("easy"), easy + more)];
    let Err(BankError::Short(short)) = fixture.book("all", &ask(2)) else { panic!("not short") };
    assert_eq!((short.len(), &short[0].selector, short[0].missing), (1, &level("easy"), 2));
    fixture.book("all", &ask(0)).unwrap();
    assert_eq!(fixture.stock(), 0);
}

#[test]
fn editing_keeps_the_puzzles_and_a_released_book_only_grows_at_its_end() {
    let mut fixture = Fixture::with(&classics(200, 3));
    let small = [(level("hard"), 6)];
    fixture.book("one", &small).unwrap();
    let first = fixture.entries("one");
    for sections in
        [&[(level("easy"), 3), (level("hard"), 9)], &[(Selector::default(), 4), (level("hard"), 8)]]
    {
        fixture.book("one", sections).unwrap();
        let grown = fixture.entries("one");
        assert!(first.iter().all(|entry| grown.contains(entry)) && is_in_order(&grown[4..]));
        assert_eq!(fixture.stock(), 188);
    }
    assert_eq!(fixture.book("one", &small).unwrap().returned, 6);
    assert_eq!((fixture.entries("one"), fixture.stock()), (first.clone(), 194));

    fixture.release("one");
    let shrunk = fixture.book("one", &[(level("hard"), 5)]);
    assert!(matches!(shrunk, Err(BankError::Shrinks { dropped: 1, .. })));
    let moved = fixture.book("one", &[(level("easy"), 2), (level("hard"), 9)]);
    assert!(matches!(moved, Err(BankError::Renumbers { number: 1, .. })));
    fixture.book("one", &[(level("hard"), 9), (level("easy"), 2)]).unwrap();
    let grown = fixture.entries("one");
    assert!(grown[..6] == first && is_in_order(&grown[6..9]));
    assert_eq!(fixture.withdraw("one").unwrap(), 5);
    assert_eq!(fixture.book("one", &small).unwrap().taken, 0);
    assert_eq!((fixture.entries("one"), fixture.bank.audit().unwrap()), (first, vec![]));
}

#[test]
fn a_withdrawn_volume_gets_its_own_puzzles_back() {
    let (mut fixture, sections) = (Fixture::with(&classics(30, 4)), [(Selector::default(), 10)]);
    ["one", "two"].iter().for_each(|name| drop(fixture.book(name, &sections).unwrap()));
    let second = fixture.entries("two");
    ["one", "two"].iter().for_each(|name| assert_eq!(fixture.withdraw(name).unwrap(), 10));
    assert_eq!(fixture.book("two", &sections).unwrap().regained, 10);
    assert_eq!(fixture.entries("two"), second);
}

#[test]
fn retiring_replaces_one_puzzle_with_the_nearest_and_moves_no_other() {
    let mut fixture = Fixture::with(&classics(120, 5));
    fixture.book("one", &[(level("easy"), 4), (level("hard"), 8)]).unwrap();
    for at in [4, 7, 11] {
        let mut expected = fixture.entries("one");
        let gone = expected[at].clone();
        let stock = fixture.select(&level("hard"), Scope::Unpublished).into_iter();
        expected[at] = stock.min_by_key(|it| it.grade.effort.abs_diff(gone.grade.effort)).unwrap();
        fixture.change(|it| it.retire(&[gone.canonical.id().to_string()], None)).unwrap();
        assert_eq!(fixture.entries("one"), expected);
    }
}

#[test]
fn another_title_is_refused_until_it_is_confirmed() {
    let (mut fixture, sections) =
        (Fixture::with(&classics(5, 6)), &parts(&[(Selector::default(), 2)]));
    let mut is_made = |title, may_retitle| {
        let request = BookRequest { name: "one", title, sections, may_retitle };
        match fixture.change(|it| it.take_book(request)) {
            Err(BankError::Retitled { .. }) => false,
            other => other.map(|_| true).unwrap(),
        }
    };
    assert!(is_made("Volume 1", false) && !is_made("Volume 2", false));
    assert!(is_made("Volume 2", true) && is_made("Volume 2", false) && !is_made("Volume 1", false));
}

#[test]
fn two_twins_that_sections_meet_in_opposite_orders_are_not_both_set_aside() {
    let mut made = classics(5, 1);
    for (entry, effort) in made.iter_mut().zip([100, 100, 200, 200, 100]) {
        (entry.grade.hardest, entry.grade.effort) = (Rung::HiddenSingleBox, effort);
    }
    made[3].solution = made[1].solution.clone();
    let mut fixture = Fixture::with(&[made, entries(Variant::DIAGONAL, 2, 1)].concat());
    // The easy section takes what fits its profile first, and so meets the later twin first.
    fixture.bank.taking.own_targets = vec![Selector { effort: Some(200..=200), ..level("easy") }];
    let diagonal = Selector { variant: Variant::DIAGONAL, ..Selector::default() };
    fixture.book("one", &[(Selector::default(), 1), (level("easy"), 1), (diagonal, 2)]).unwrap();
    assert_eq!((fixture.stock(), fixture.bank.count_set_aside(None).unwrap()), (2, 1));
}
