//! Taking puzzles, and giving them back.

use gridsmith_bank::{BankError, Gap, Scheduled};
use gridsmith_catalog::{Schedule, Selector, Slot, Weekdays};
use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::fixture::{Fixture, classics, insert};

const MONDAY: Date = date(2027, 1, 4);

pub fn schedule(fixture: &mut Fixture, days: usize) -> Scheduled {
    let slot = |name: &str, weekdays| Slot {
        name: name.into(),
        selector: Selector::default(),
        weekdays,
        symbols: None,
    };
    let slots = vec![slot("main", Weekdays::ALL), slot("weekend", Weekdays(0b110_0000))];
    let schedule = Schedule { time_zone: "UTC".into(), slots, level_names: Default::default() };
    let mut transaction = fixture.bank.write().unwrap();
    let dates = Vec::from_iter(MONDAY.series(1.day()).take(days));
    let done = transaction.schedule("daily", &schedule, &dates).unwrap();
    transaction.commit().unwrap();
    done
}

#[test]
fn only_what_was_never_released_returns_to_stock() {
    let mut fixture = Fixture::with(&classics(30, 3));
    for name in ["kept", "dropped"] {
        fixture.append(name, 5);
    }
    schedule(&mut fixture, 7);
    fixture.release("kept");
    let release = fixture.change(|it| it.release(&it.existing("daily")?, Some(date(2027, 1, 6))));
    assert_eq!(release.unwrap(), 3);
    assert!(matches!(fixture.withdraw("kept"), Err(BankError::Released(_))));
    fixture.append("kept", 2);
    assert_eq!(["kept", "dropped", "daily"].map(|name| fixture.withdraw(name).unwrap()), [2, 5, 6]);
    assert_eq!(fixture.bank.audit().unwrap(), []);
    let left = fixture.bank.publications().unwrap().into_iter().map(|it| (it.name, it.puzzles));
    assert_eq!(left.collect::<Vec<_>>(), [("kept".into(), 5), ("daily".into(), 3)]);
    assert_eq!(fixture.stock(), 22);
}

#[test]
fn a_schedule_takes_whole_days_and_never_changes_one() {
    let made = classics(12, 4);
    let mut fixture = Fixture::with(&made[..6]);
    let gap = Some(Gap { date: date(2027, 1, 9), slot: "weekend".into() });
    let short = schedule(&mut fixture, 7);
    assert_eq!((short.added, short.gap), (5, gap));
    assert_eq!(Vec::from_iter(short.shortfalls.iter().map(|it| it.missing)), [1, 2]);
    let before = fixture.placements("daily");
    insert(&mut fixture.bank, &made[6..]);
    assert_eq!(
        schedule(&mut fixture, 7),
        Scheduled { added: 4, gap: None, shortfalls: vec![], off_profile: vec![] }
    );
    assert_eq!(
        schedule(&mut fixture, 7),
        Scheduled { added: 0, gap: None, shortfalls: vec![], off_profile: vec![] }
    );
    assert_eq!(fixture.placements("daily")[..5], before);
}

#[test]
fn a_name_belongs_to_one_kind_and_must_be_printable() {
    let mut fixture = Fixture::with(&classics(12, 5));
    schedule(&mut fixture, 1);
    let mut named = |name: &str| fixture.book(name, &[(Selector::default(), 1)]);
    assert!(matches!(named("daily"), Err(BankError::OtherKind { .. })));
    for name in ["", " ", "two\nlines", &"x".repeat(201)] {
        assert!(matches!(named(name), Err(BankError::BadName(_))));
    }
    for name in ["Daily", "daily ", "\u{a0}daily"] {
        assert!(matches!(named(name), Err(BankError::SimilarName { .. })));
    }
    named("'); DROP TABLE puzzle; --").unwrap();
    assert_eq!(fixture.stock(), 10);
}

#[test]
fn days_of_stock_is_how_far_the_schedule_then_goes() {
    let mut fixture = Fixture::with(&classics(40, 6));
    schedule(&mut fixture, 3);
    let days = fixture.bank.days_of_stock(&fixture.bank.existing("daily").unwrap()).unwrap();
    assert_eq!(days, 29);
    assert_eq!(schedule(&mut fixture, 99).gap.unwrap().date, MONDAY + (3 + 29).days());
}
