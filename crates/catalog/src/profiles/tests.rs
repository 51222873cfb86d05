use super::*;
use crate::Level;

fn order(variant: Variant, level: &str) -> Selector {
    Selector { variant, level: Some(level.to_owned()), ..Selector::default() }
}

fn by_time(cuts: [(&str, u32); 3]) -> Levels {
    let cut =
        |(name, most)| Level { effort_up_to: Some(most), ..Level::new(name, Rung::ForcingNet) };
    Levels::new(cuts.map(cut).into()).unwrap()
}

#[test]
fn every_built_in_level_has_a_row_and_the_bands_rise_without_overlap() {
    let levels = Levels::default();
    let modern = Variant::with_one_modern_rule().chain("killer+thermo".parse());
    for variant in Variant::traditional().iter().copied().chain(modern) {
        let rows = Profile::all_of(variant);
        let names = rows.iter().map(|row| row.level.as_str()).chain([EXTREME]);
        assert!(names.eq(levels.table(variant).names()), "{variant}");
        assert!(rows.is_sorted_by(|a, b| a.effort.end() < b.effort.start()), "{variant}");
        for row in rows {
            let made = profile(&order(variant, &row.level), &levels, &[]).unwrap();
            assert_eq!(made.effort.as_ref(), Some(&row.effort));
            let is_scarce = variant.name() == "6x6+diagonal" && row.level == "expert";
            let has_few_givens = variant.is_modern() && *row.clues.start() < 20;
            assert_eq!(made.balanced, !variant.has(Rule::Killer) && !is_scarce && !has_few_givens);
            assert!(!made.admits_rung(Rung::ForcingNet, &levels), "{made}");
        }
    }
}

#[test]
fn only_a_bare_level_has_a_profile() {
    let hard = || order(Variant::CLASSIC, "hard");
    let has_one = |order: Selector| profile(&order, &Levels::default(), &[]).is_some();
    assert!(has_one(Selector { symmetry: Some(Symmetry::Flip), balanced: true, ..hard() }));
    for other in [
        Selector::default(),
        order(Variant::CLASSIC, EXTREME),
        Selector { hardest: Some(Rung::XWing), ..hard() },
        Selector { clues: Some(22..=30), ..hard() },
        Selector { minimal: true, ..hard() },
        Selector { effort: Some(0..=900), ..hard() },
        Selector { se: Some(30..=50), ..hard() },
    ] {
        assert!(!has_one(other.clone()), "{other}");
    }
}

#[test]
fn a_projects_own_target_stands_in_for_its_variant_and_level_alone() {
    let levels = Levels::default();
    let hard = || order(Variant::CLASSIC, "hard");
    let own = [Selector { clues: Some(28..=30), symmetry: Some(Symmetry::Rot180), ..hard() }];
    assert_eq!(profile(&hard(), &levels, &own).as_ref(), Some(&own[0]));

    let flipped = Selector { symmetry: Some(Symmetry::Flip), ..hard() };
    let expected = Selector { clues: Some(28..=30), ..flipped.clone() };
    assert_eq!(profile(&flipped, &levels, &own), Some(expected));

    for other in [order(Variant::CLASSIC, "easy"), order(Variant::HYPER, "hard")] {
        assert_eq!(profile(&other, &levels, &own), profile(&other, &levels, &[]));
    }
    assert_eq!(profile(&hard(), &levels, &[hard()]), profile(&hard(), &levels, &[]));
}

#[test]
fn levels_cut_by_other_rungs_share_out_the_bands() {
    let cuts = [
        ("a", Rung::HiddenSingleBox),
        ("b", Rung::NakedSingle),
        ("c", Rung::XyWing),
        ("d", Rung::ForcingChain),
        ("e", Rung::ForcingNet),
    ];
    let levels = Levels::new(cuts.map(|(name, rung)| Level::new(name, rung)).into()).unwrap();
    let made = cuts.map(|(name, _)| profile(&order(Variant::CLASSIC, name), &levels, &[]).unwrap());
    let expected = [
        (Some(180..=239), None),
        (Some(240..=299), None),
        (Some(300..=1274), Some(22..=35)),
        (Some(1275..=OPEN), Some(22..=26)),
        (None, None),
    ];
    assert!(made[4].admits_rung(Rung::ForcingNet, &levels));
    assert_eq!(made.map(|it| (it.effort, it.clues)), expected);
}

#[test]
fn general_cuts_at_the_classic_bands_fall_at_each_variants_own() {
    let levels = by_time([("a", 299), ("b", 849), ("c", 1699)]);
    for variant in [Variant::CLASSIC, Variant::DIAGONAL, Variant::KILLER, Variant::SAMURAI] {
        let cuts = levels.table(variant).limits().map(|(.., most)| most);
        assert!(cuts.eq(Profile::all_of(variant).iter().map(|row| *row.effort.end())), "{variant}");
        let times = [0, 1, 179, 180, 1000, 1700, 9000, u32::MAX];
        assert!(times.map(|seconds| scaled_time(seconds, variant)).is_sorted());
    }
    assert!((0..5000).all(|seconds| scaled_time(seconds, Variant::CLASSIC) == seconds));
}

#[test]
fn a_level_cut_by_time_takes_the_rungs_of_the_rows_that_it_overlaps() {
    let levels = by_time([("a", 250), ("b", 500), ("c", 1000)]);
    let rungs = |name| profile(&order(Variant::KILLER, name), &levels, &[]).unwrap().rungs.unwrap();
    assert_eq!(rungs("a"), Rung::ALL[0]..=Rung::NakedSingle);
    assert_eq!(rungs("b"), Rung::ALL[0]..=Rung::HiddenTriple);
    assert_eq!(rungs("c"), Rung::Pointing..=Rung::Jellyfish);
}

#[test]
fn with_no_level_a_variant_is_medium_unless_that_is_too_long_for_one_sitting() {
    let levels = Levels::default();
    let order = |name: &str| Selector { variant: name.parse().unwrap(), ..Selector::default() };
    let usual = ["diagonal", "6x6+killer", "12x12", "killer", "samurai", "16x16"]
        .map(|name| usual_level(&order(name), &levels).unwrap());
    assert_eq!(usual, ["medium", "medium", "medium", "easy", "easy", "easy"]);
    let lone = Levels::new(vec![Level::new("only", Rung::Pointing)]).unwrap();
    assert_eq!(usual_level(&order("hyper"), &lone), Some("only"));
}

#[test]
fn a_row_without_balance_gives_a_balanced_order_no_level_clues_or_band() {
    let levels = Levels::default();
    for (name, is_served) in [("diagonal", true), ("kropki", false)] {
        let mut order =
            Selector { variant: name.parse().unwrap(), balanced: true, ..Selector::default() };
        assert_eq!(usual_level(&order, &levels).is_some(), is_served);
        assert_eq!(Profile::usual_clues(&order, Rung::Pointing).is_some(), is_served);
        order.level = Some("medium".to_owned());
        let made = profile(&order, &levels, &[]).unwrap();
        assert_eq!([made.clues.is_some(), made.effort.is_some()], [is_served; 2]);
    }
}
