//! Bringing in what was made or published elsewhere.

use gridsmith_bank::{Access, Merged, Run, Scope, Stream};
use gridsmith_catalog::{Entry, Selector};

use crate::fixture::{Fixture, classics, insert, open};
use crate::ledger::schedule;

fn merge(into: &mut Fixture, other: &Fixture) -> Merged {
    let other = open(other.bank.path(), Access::Read);
    let mut transaction = into.bank.write().unwrap();
    let merged = transaction.merge(&other, |_| true).unwrap();
    transaction.commit().unwrap();
    merged
}

fn take(fixture: &mut Fixture, name: &str, count: usize) -> Vec<Entry> {
    fixture.book(name, &[(Selector::default(), count)]).unwrap();
    fixture.entries(name)
}

fn puzzles_of(fixture: &Fixture, name: &str) -> Vec<String> {
    let placements = fixture.placements(name);
    placements.iter().map(|it| format!("{:?} {}", it.date, it.entry.puzzle.givens())).collect()
}

#[test]
fn merging_twice_adds_nothing_and_positions_only_advance() {
    let made = classics(30, 1);
    let (mut ours, mut theirs) = (Fixture::with(&made[..20]), Fixture::with(&made[10..]));
    let streams = [1, 2].map(|shard| Stream { seed: 7, shard });
    for (fixture, positions) in [(&mut ours, [5, 9]), (&mut theirs, [8, 3])] {
        let mut transaction = fixture.bank.write().unwrap();
        for (stream, next) in streams.into_iter().zip(positions) {
            transaction.advance(stream, next).unwrap();
        }
        transaction.record_run(&Run::start(streams[0])).unwrap();
        transaction.commit().unwrap();
    }
    for expected in [(10, 10), (0, 20)] {
        let merged = merge(&mut ours, &theirs);
        assert_eq!((merged.added, merged.duplicate), expected);
        assert_eq!(ours.select(&Selector::default(), Scope::All), made);
        assert_eq!(streams.map(|stream| ours.bank.position(stream).unwrap()), [8, 9]);
        assert_eq!(ours.bank.runs().unwrap().len(), 2);
    }
}

#[test]
fn a_merged_book_keeps_its_own_spelling_and_a_repeat_outlives_a_withdrawal() {
    let made = classics(4, 2);
    let disguised = Entry { canonical: made[0].canonical.clone(), ..made[3].clone() };
    let (mut ours, mut theirs) = (Fixture::with(&made[..2]), Fixture::with(&[disguised]));
    take(&mut ours, "ours", 2);
    take(&mut theirs, "theirs", 1);
    let merged = merge(&mut ours, &theirs).publications.remove(0);
    let repeats: Vec<_> = merged.repeats.iter().map(|it| (it.id, it.here.as_str())).collect();
    assert_eq!(repeats, [(made[0].canonical.id(), "ours")]);
    assert_eq!(take(&mut ours, "theirs", 1)[0].puzzle, made[3].puzzle);
    assert_eq!(ours.bank.recorded_repeats().unwrap(), 1);

    assert_eq!(ours.withdraw("ours").unwrap(), 1);
    assert_eq!(ours.select(&Selector::default(), Scope::Unpublished), made[1..2]);
}

#[test]
fn a_different_book_of_the_same_name_is_kept_under_another() {
    let (mut ours, mut theirs) = (Fixture::with(&classics(5, 3)), Fixture::with(&classics(5, 4)));
    let (our_book, their_book) = (take(&mut ours, "one", 3), take(&mut theirs, "one", 3));
    for added in [3, 0] {
        let merged = merge(&mut ours, &theirs).publications.remove(0);
        assert_eq!((merged.kept_as.as_str(), merged.added), ("one (2)", added));
    }
    assert_eq!(take(&mut ours, "one", 3), our_book);
    assert_eq!(take(&mut ours, "one (2)", 3)[0].puzzle, their_book[0].puzzle);
    assert_eq!(ours.stock(), 4);
}

#[test]
fn a_schedule_gains_the_other_sides_later_days_unless_they_disagree() {
    let made = classics(20, 5);
    let (mut ours, mut theirs) = (Fixture::with(&made), Fixture::with(&made));
    schedule(&mut ours, 2);
    schedule(&mut theirs, 4);
    let merged = merge(&mut ours, &theirs).publications.remove(0);
    assert_eq!((merged.kept_as.as_str(), merged.added, merged.repeats.len()), ("daily", 2, 0));
    assert_eq!(puzzles_of(&ours, "daily"), puzzles_of(&theirs, "daily"));

    let mut stranger = Fixture::with(&classics(5, 6));
    schedule(&mut stranger, 1);
    merge(&mut ours, &stranger);
    assert_eq!(puzzles_of(&ours, "daily (2)"), puzzles_of(&stranger, "daily"));
    assert_eq!(puzzles_of(&ours, "daily"), puzzles_of(&theirs, "daily"));
}

#[test]
fn a_back_catalogue_claims_new_stocked_and_published_puzzles_alike() {
    let made = classics(4, 7);
    let mut fixture = Fixture::with(&made[..2]);
    take(&mut fixture, "book", 1);
    for is_first in [true, false] {
        let mut transaction = fixture.bank.write().unwrap();
        let outcomes = transaction.catalogue("old", &made[..3]).unwrap();
        transaction.commit().unwrap();
        let outcomes: Vec<_> = outcomes.iter().map(|it| (it.is_new, it.also_in.len())).collect();
        assert_eq!(outcomes, [(false, 1), (false, 0), (is_first, 0)]);
    }
    insert(&mut fixture.bank, &made);
    assert_eq!(fixture.select(&Selector::default(), Scope::Unpublished), made[3..]);
    let old = fixture.bank.existing("old").unwrap();
    assert_eq!((old.puzzles, old.released), (3, 3));
}

#[test]
fn of_two_copies_of_a_book_or_batch_the_later_one_stands() {
    let made = classics(20, 8);
    let (mut early, mut late) = (Fixture::with(&made), Fixture::with(&made));
    for fixture in [&mut early, &mut late] {
        take(fixture, "book", 4);
        fixture.append("batch", 2);
    }
    let gone = late.entries("book")[1].canonical.id().to_string();
    late.change(|it| it.retire(&[gone], None)).unwrap();
    late.append("batch", 3);
    let state = |it: &Fixture| {
        (it.entries("book"), it.entries("batch"), it.stock(), it.bank.publications().unwrap().len())
    };
    let expected = state(&late);
    merge(&mut late, &early);
    merge(&mut early, &late);
    assert!(state(&late) == expected && state(&early) == expected);
    assert_eq!(early.bank.audit().unwrap(), []);
}

#[test]
fn extra_fields_come_through_a_merge_and_a_snapshot_and_are_never_overwritten() {
    let made = classics(4, 1);
    let (mut ours, mut theirs) = (Fixture::with(&made[..2]), Fixture::with(&made[1..]));
    let give = |fixture: &mut Fixture, at: usize, fields: &str| {
        let extra = serde_json::from_str(fields).unwrap();
        fixture.change(|it| it.keep_extras([(&made[at].canonical, &extra)])).unwrap();
    };
    give(&mut ours, 1, r#"{"sku":"A"}"#);
    give(&mut theirs, 1, r#"{"sku":"B","page":7}"#);
    give(&mut theirs, 3, r#"{"z":"'); --","a":[1]}"#);
    let lacks = |ours: &Fixture| ours.bank.lacks_of(&theirs.bank).unwrap();
    assert_eq!(lacks(&ours), ["2 of its 3 puzzles", "the extra fields of 1 of its puzzles"]);

    merge(&mut ours, &theirs);
    assert_eq!(lacks(&ours), [""; 0]);
    ours.bank.copy_into(&ours.path("snapshot")).unwrap();
    let snapshot = open(&ours.path("snapshot"), Access::Read);
    let extras = made.iter().map(|entry| {
        let history = snapshot.history(&entry.canonical.id().to_string()).unwrap();
        serde_json::to_string(&history.extra).unwrap()
    });
    assert_eq!(
        Vec::from_iter(extras),
        ["{}", r#"{"sku":"A","page":7}"#, "{}", r#"{"z":"'); --","a":[1]}"#]
    );

    ours.edit("UPDATE puzzle SET extra = '[' WHERE number = 1").unwrap();
    let faults = ours.bank.audit_rows(0, 10).unwrap().faults;
    assert!(matches!(&faults[..], [only] if only.0.ends_with("extra is not a JSON object")));
}
