//! Taking puzzles, and giving them back.

use gridsmith_bank::{BankError, Gap, Order, Request, Schedule, Scheduled, Slot, Weekdays};
use gridsmith_catalog::Selector;
use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::fixture::{Fixture, book, classics, insert, level};

const MONDAY: Date = date(2027, 1, 4);

pub fn schedule(fixture: &mut Fixture, days: usize) -> Scheduled {
    let slot =
        |name: &str, weekdays| Slot { name: name.into(), selector: Selector::default(), weekdays };
    let slots = vec![slot("main", Weekdays::ALL), slot("weekend", Weekdays(0b110_0000))];
    let schedule = Schedule { time_zone: "UTC".into(), slots };
    let mut transaction = fixture.bank.write().unwrap();
    let done = transaction.schedule("daily", &schedule, MONDAY.series(1.day()).take(days)).unwrap();
    transaction.commit().unwrap();
    done
}

#[test]
fn asking_again_gives_the_same_puzzles_even_with_the_parts_exchanged() {
    let mut fixture = Fixture::with(&classics(200, 1));
    let mut request = book("one", &[(level("easy"), 5), (level("hard"), 9)]);
    request.order = Order::ByEffort;
    let draft = fixture.bank.preview(&request).unwrap();
    assert_eq!(fixture.stock(), 200);
    assert!(draft[1].is_sorted_by_key(|entry| entry.grade.effort));
    for _ in 0..2 {
        assert_eq!(fixture.publish(&request).unwrap(), draft);
    }
    request.parts.reverse();
    assert_eq!(fixture.publish(&request).unwrap(), [draft[1].clone(), draft[0].clone()]);
    request.parts[0].count += 1;
    assert!(matches!(fixture.publish(&request), Err(BankError::OtherRequest { .. })));
    assert_eq!(fixture.stock(), 186);
}

#[test]
fn a_broad_part_leaves_the_rare_puzzles_to_a_narrow_one() {
    let mut fixture = Fixture::with(&classics(100, 2));
    let easy = fixture.bank.count_unpublished(&level("easy")).unwrap() as usize;
    let ask = |more: usize| {
        book("all", &[(Selector::default(), 100 - easy), (level("easy"), easy + more)])
    };
    let Err(BankError::Short(short)) = fixture.publish(&ask(2)) else { panic!("not short") };
    assert_eq!((short.len(), short[0].part, short[0].missing, fixture.stock()), (1, 1, 2, 100));
    fixture.publish(&ask(0)).unwrap();
    assert_eq!(fixture.stock(), 0);
}

#[test]
fn only_what_was_never_released_returns_to_stock() {
    let mut fixture = Fixture::with(&classics(30, 3));
    for name in ["kept", "dropped"] {
        fixture.publish(&book(name, &[(Selector::default(), 5)])).unwrap();
    }
    schedule(&mut fixture, 7);
    let mut transaction = fixture.bank.write().unwrap();
    assert_eq!(transaction.release("kept", None).unwrap(), 5);
    assert_eq!(transaction.release("daily", Some(date(2027, 1, 6))).unwrap(), 3);
    assert!(matches!(transaction.withdraw("kept"), Err(BankError::Released(_))));
    assert_eq!(transaction.withdraw("dropped").unwrap(), 5);
    assert_eq!(transaction.withdraw("daily").unwrap(), 6);
    transaction.commit().unwrap();
    let left = fixture.bank.publications().unwrap().into_iter().map(|it| (it.name, it.puzzles));
    assert_eq!(left.collect::<Vec<_>>(), [("kept".into(), 5), ("daily".into(), 3)]);
    assert_eq!(fixture.stock(), 22);
}

#[test]
fn a_schedule_takes_whole_days_and_never_changes_one() {
    let made = classics(12, 4);
    let mut fixture = Fixture::with(&made[..6]);
    let gap = Some(Gap { date: date(2027, 1, 9), slot: 1 });
    assert_eq!(schedule(&mut fixture, 7), Scheduled { added: 5, gap });
    let before = fixture.bank.placements("daily").unwrap();
    insert(&mut fixture.bank, &made[6..]);
    assert_eq!(schedule(&mut fixture, 7), Scheduled { added: 4, gap: None });
    assert_eq!(schedule(&mut fixture, 7), Scheduled { added: 0, gap: None });
    assert_eq!(fixture.bank.placements("daily").unwrap()[..5], before);
}

#[test]
fn a_name_belongs_to_one_kind_and_must_be_printable() {
    let mut fixture = Fixture::with(&classics(12, 5));
    schedule(&mut fixture, 1);
    let named = |name: &str| -> Request { book(name, &[(Selector::default(), 1)]) };
    assert!(matches!(fixture.publish(&named("daily")), Err(BankError::OtherKind { .. })));
    for name in ["", " ", "two\nlines", &"x".repeat(201)] {
        assert!(matches!(fixture.publish(&named(name)), Err(BankError::BadName(_))));
    }
    fixture.publish(&named("'); DROP TABLE puzzle; --")).unwrap();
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
