//! Storing puzzles and finding them again.

use gridsmith_bank::{Access, Part, Run, Scope, Stale, Stream};
use gridsmith_board::{Symmetry, Variant};
use gridsmith_catalog::{Level, Levels, Pattern, Selector};
use gridsmith_logic::Rung;

use crate::fixture::{Fixture, classics, entries, insert, level, open};

#[test]
fn every_variant_comes_back_as_it_was_stored_and_in_order() {
    let mix = "6x6+diagonal+killer+kropki+thermo+sandwich".parse().unwrap();
    let modern = Variant::with_one_modern_rule().chain([mix]);
    let variants = Vec::from_iter(Variant::traditional().iter().copied().chain(modern));
    let made = Vec::from_iter(variants.iter().map(|&variant| entries(variant, 35, 1)));
    let fixture = Fixture::with(&made.concat());
    for (variant, made) in variants.into_iter().zip(made) {
        assert_eq!(fixture.select(&Selector { variant, ..Selector::default() }, Scope::All), made);
    }
}

#[test]
fn a_repeated_form_is_left_out_whether_stored_or_in_the_same_batch() {
    let made = classics(3, 2);
    let mut fixture = Fixture::with(&made[..1]);
    let mut disguised = made[1].clone();
    disguised.puzzle = made[2].puzzle.clone();
    let offered = [made[1].clone(), made[0].clone(), disguised, made[1].clone(), made[2].clone()];
    assert_eq!(
        fixture.bank.known(&[&made[1].canonical, &made[0].canonical]).unwrap(),
        [false, true]
    );
    assert_eq!(insert(&mut fixture.bank, &offered), [true, false, false, false, true]);
    assert_eq!(fixture.select(&Selector::default(), Scope::All), made);
}

#[test]
fn selectors_choose_what_the_plain_test_chooses() {
    let made = classics(9000, 3);
    let mut fixture = Fixture::with(&made[..4000]);
    insert(&mut fixture.bank, &made[4000..]);
    fixture.append("first", 100);
    let any = Selector::default;
    let pattern = Pattern::parse(Variant::CLASSIC, &made[8191].puzzle.givens().to_string());
    let selectors = [
        Selector { clues: Some(22..=24), ..level("hard") },
        Selector { hardest: Some(Rung::Aic), symmetry: Some(Symmetry::Rot180), ..any() },
        Selector { se: Some(0..=12), ..any() },
        Selector { effort: Some(65_000..=67_000), ..any() },
        Selector { balanced: true, ..any() },
        Selector { pattern: Some(pattern.unwrap()), ..any() },
    ];
    for selector in selectors {
        let matches = |entry: &&_| selector.matches(entry, &Levels::default());
        let expected: Vec<_> = made[100..].iter().filter(matches).cloned().collect();
        assert!(!expected.is_empty());
        assert_eq!(fixture.select(&selector, Scope::Unpublished), expected, "{selector}");
        assert_eq!(fixture.count(&selector), expected.len() as u64);
    }
}

#[test]
fn the_view_the_census_and_selections_follow_the_stored_cuts() {
    let variants = [Variant::CLASSIC, Variant::HYPER, Variant::KILLER, "6x6".parse().unwrap()];
    let made = variants.map(|variant| entries(variant, 200, 4)).concat();
    let mut fixture = Fixture::with(&made);
    let timed = |name, up_to| Level { effort_up_to: Some(40_000), ..Level::new(name, up_to) };
    let killers = Level { variant: Some(Variant::KILLER), ..timed("short", Rung::Aic) };
    let cuts = vec![timed("O'Gentle", Rung::NakedPair), killers, Level::new("firm", Rung::XWing)];
    let levels = Levels::new(cuts).unwrap();
    let mut transaction = fixture.bank.write().unwrap();
    transaction.set_levels(&levels).unwrap();
    transaction.commit().unwrap();
    assert_eq!(fixture.bank.levels().unwrap(), levels);

    let client = rusqlite::Connection::open(fixture.path("bank.sqlite")).unwrap();
    let sql = "SELECT id, variant, puzzle, level, hardest, se FROM puzzles";
    let mut view = client.prepare(sql).unwrap();
    let rows: Vec<(String, String, String, String, String, Option<f64>)> =
        view.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    let expected = made.iter().map(|entry| {
        let (id, hardest) = (entry.canonical.id().to_string(), entry.grade.hardest);
        let (puzzle, level) = (entry.puzzle.givens().to_string(), levels.name_of(entry).into());
        (
            id,
            entry.puzzle.variant().to_string(),
            puzzle,
            level,
            hardest.to_string(),
            entry.se.map(|se| se.value()),
        )
    });
    assert_eq!(rows, expected.collect::<Vec<_>>());

    for census in fixture.bank.census().unwrap() {
        for (name, count) in census.by_level {
            let is_named = |row: &&(_, String, _, String, _, _)| {
                row.1 == census.variant.name() && row.3 == name
            };
            let selected =
                fixture.select(&Selector { variant: census.variant, ..level(&name) }, Scope::All);
            assert_eq!(
                [count.total as usize, selected.len()],
                [rows.iter().filter(is_named).count(); 2]
            );
        }
    }
}

#[test]
fn rows_position_and_run_stand_or_fall_together() {
    let (mut fixture, made) = (Fixture::with(&[]), classics(5, 5));
    let stream = Stream { seed: u64::MAX, shard: 3 };
    let run = Run { added: 5, ..Run::start(stream) };
    for commits in [false, true] {
        let mut transaction = fixture.bank.write().unwrap();
        assert_eq!(transaction.insert(&made).unwrap(), [true; 5]);
        transaction.advance(stream, 7).unwrap();
        transaction.record_run(&run).unwrap();
        if commits {
            transaction.commit().unwrap()
        } else {
            drop(transaction)
        }
        let state = (fixture.stock(), fixture.bank.position(stream).unwrap());
        assert_eq!(state, if commits { (5, 7) } else { (0, 0) });
        assert_eq!(fixture.bank.runs().unwrap().first(), commits.then_some(&run));
    }
}

#[test]
fn a_writer_hears_of_another_writers_puzzles() {
    let made = classics(3000, 6);
    let mut fixture = Fixture::with(&made[..2000]);
    assert!(!fixture.bank.changed_elsewhere().unwrap());
    insert(&mut open(&fixture.path("bank.sqlite"), Access::Write), &made[2000..2500]);
    assert!(fixture.bank.changed_elsewhere().unwrap());
    assert!(!fixture.bank.changed_elsewhere().unwrap());
    assert_eq!(insert(&mut fixture.bank, &made), [vec![false; 2500], vec![true; 500]].concat());
}

#[test]
fn blocks_that_were_found_empty_are_looked_at_again_once_they_may_have_stock() {
    let mut made = classics(2 * 4096 + 10, 1);
    for (at, entry) in made.iter_mut().enumerate() {
        entry.grade.effort = if at == 7 || at >= 2 * 4096 { 500 } else { 100 };
    }
    let mut fixture = Fixture::with(&made);
    let take = |fixture: &mut Fixture, name: &str| {
        let selector = Selector { effort: Some(500..=500), ..Selector::default() };
        fixture.change(|it| it.append_to_batch(name, &[Part { selector, count: 1 }])).unwrap();
        let taken = fixture.entries(name).remove(0);
        made.iter().position(|entry| entry.canonical == taken.canonical).unwrap()
    };
    assert_eq!([take(&mut fixture, "a"), take(&mut fixture, "b")], [7, 8192]);
    let client = rusqlite::Connection::open(fixture.bank.path()).unwrap();
    let noted = client.query_row("SELECT hex(blocks) FROM exhausted", [], |row| row.get(0));
    assert_eq!(noted.ok(), Some("03".to_owned()));

    fixture.withdraw("a").unwrap();
    assert_eq!([take(&mut fixture, "c"), take(&mut fixture, "d")], [7, 8193]);

    let mut regraded = fixture.bank.stale(Stale::Everything, 5001..5002).unwrap();
    regraded[0].entry.grade.effort = 500;
    fixture.change(|it| it.update_grades(&regraded)).unwrap();
    assert_eq!([take(&mut fixture, "e"), take(&mut fixture, "f")], [5000, 8194]);
}
