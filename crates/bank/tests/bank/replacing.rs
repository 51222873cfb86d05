//! Which puzzle takes a place.

use gridsmith_bank::{Access, BankError, Part, PlaceName};
use gridsmith_catalog::{Entry, Schedule, Selector, Slot, Weekdays};
use gridsmith_logic::Rung::{self, Aic, NakedSingle, XWing};
use jiff::civil::date;

use crate::fixture::{Fixture, classics, insert, level, open};

/// Made-up puzzles with these hardest rungs and efforts.
fn graded(grades: &[(Rung, u32)], seed: u64) -> Vec<Entry> {
    let mut entries = classics(grades.len(), seed);
    for (entry, &grade) in entries.iter_mut().zip(grades) {
        (entry.grade.hardest, entry.grade.effort) = grade;
    }
    entries
}

/// The effort of the puzzle that then stands at this index of the publication "one".
fn correct(fixture: &mut Fixture, place: PlaceName, at: usize) -> Result<u32, BankError> {
    fixture.change(|it| it.correct("one", place))?;
    Ok(fixture.entries("one")[at].grade.effort)
}

fn correct_first(fixture: &mut Fixture) -> Result<u32, BankError> {
    correct(fixture, PlaceName::Number(1), 0)
}

#[test]
fn it_has_the_old_puzzles_level_and_the_nearest_effort_even_if_any_would_do() {
    let made =
        graded(&[(XWing, 900), (NakedSingle, 900), (XWing, 700), (XWing, 990), (Aic, 901)], 1);
    let mut fixture = Fixture::with(&made);
    fixture.append("one", 1);
    assert_eq!([(); 2].map(|()| correct_first(&mut fixture).unwrap()), [990, 700]);
    let Err(BankError::Short(short)) = correct_first(&mut fixture) else { panic!("not short") };
    assert_eq!(short[0].selector, level("hard"));
}

#[test]
fn it_suits_the_section_or_the_part_that_has_the_place() {
    let made = graded(&[(XWing, 100), (XWing, 600), (XWing, 499), (XWing, 800)], 2);
    let long = Selector { effort: Some(500..=999), ..Selector::default() };
    let short = Selector { effort: Some(0..=200), ..Selector::default() };
    let (mut book, mut batch) = (Fixture::with(&made), Fixture::with(&made));
    book.book("one", &[(short.clone(), 1), (long.clone(), 1)]).unwrap();
    for selector in [short, long] {
        batch.change(|it| it.append_to_batch("one", &[Part { selector, count: 1 }])).unwrap();
    }
    for fixture in [&mut book, &mut batch] {
        assert_eq!(correct(fixture, PlaceName::Number(2), 1).unwrap(), 800);
    }
}

#[test]
fn it_suits_the_slot_of_that_weekday() {
    let made = graded(&[(XWing, 100), (XWing, 600), (XWing, 499), (XWing, 800)], 3);
    let slot = |weekdays, effort| Slot {
        name: "main".into(),
        selector: Selector { effort: Some(effort), ..Selector::default() },
        weekdays: Weekdays(weekdays),
        symbols: None,
    };
    let schedule = Schedule {
        time_zone: "UTC".into(),
        slots: vec![slot(1, 0..=499), slot(2, 500..=999)],
        level_names: Default::default(),
    };
    let [monday, tuesday] = [4, 5].map(|day| date(2027, 1, day));
    let mut fixture = Fixture::with(&made);
    fixture.change(|it| it.schedule("one", &schedule, &[monday, tuesday])).unwrap();
    assert_eq!(
        correct(&mut fixture, PlaceName::Day { date: tuesday, slot: None }, 1).unwrap(),
        800
    );
}

#[test]
fn it_never_has_the_old_puzzles_solution() {
    let mut made = graded(&[(XWing, 900), (XWing, 900), (XWing, 500), (XWing, 100)], 4);
    made[1].solution = made[0].solution.clone();
    let mut fixture = Fixture::with(&made);
    fixture.append("one", 1);
    assert_eq!([(); 2].map(|()| correct_first(&mut fixture).unwrap()), [500, 100]);
}

#[test]
fn a_restored_bank_prefers_what_it_has_made_since() {
    let mut fixture = Fixture::with(&graded(&[(XWing, 900), (XWing, 901)], 5));
    fixture.append("one", 1);
    fixture.bank.copy_into(&fixture.path("snapshot")).unwrap();
    fixture.bank = open(&fixture.path("snapshot"), Access::Write);
    insert(&mut fixture.bank, &graded(&[(XWing, 300)], 6));
    assert_eq!([(); 2].map(|()| correct_first(&mut fixture).unwrap()), [300, 901]);
}
