use std::collections::HashSet;

use gridsmith_board::{Regions, Rule, Symmetry, Variant};

use crate::{GridBuilder, Kernel, stream};

fn layouts(variant: Variant, symmetry: Symmetry, count: usize) -> Vec<Regions> {
    let builder = GridBuilder::new(Kernel::new(variant).unwrap(), symmetry);
    let grids = (0..40).flat_map(|seed| builder.build(count, &mut stream(&[seed])));
    let layouts: Vec<_> = grids.filter_map(|grid| grid.regions).take(count).collect();
    assert_eq!(layouts.len(), count, "too few of {variant} with {symmetry}");
    layouts
}

fn jigsaws() -> impl Iterator<Item = Variant> {
    Variant::traditional().iter().copied().filter(|v| v.has(Rule::Jigsaw) && !v.has(Rule::Killer))
}

#[test]
fn no_region_is_a_box_or_a_long_snake() {
    for (variant, symmetry) in jigsaws().flat_map(|v| Symmetry::ALL.map(|symmetry| (v, symmetry))) {
        let side = variant.side();
        for layout in layouts(variant, symmetry, 10) {
            for region in 0..side as u8 {
                let is_in = |at: &usize| layout.numbers().get(*at) == Some(&region);
                let cells = || (0..side * side).filter(is_in);
                let rows: HashSet<_> = cells().map(|at| at / side).collect();
                let columns: HashSet<_> = cells().map(|at| at % side).collect();
                let starts_square = |at: usize| {
                    at % side < side - 1 && [at + 1, at + side, at + side + 1].iter().all(is_in)
                };
                assert!(rows.len() * columns.len() > side, "{layout}");
                assert!(rows.len().max(columns.len()) <= 5, "{layout}");
                assert!(side == 6 || cells().any(starts_square), "{layout}");
            }
        }
    }
}

#[test]
fn regions_follow_the_symmetry_and_seldom_repeat() {
    use Symmetry::{Mirror, None, Rot90, Rot180};
    for (name, asked, expected, distinct) in [
        ("jigsaw", None, None, 100),
        ("jigsaw", Rot180, Rot180, 98),
        ("jigsaw", Mirror, Mirror, 90),
        ("jigsaw", Rot90, Rot180, 98),
        ("8x8+jigsaw", Rot90, Rot90, 60),
        ("8x8+jigsaw", Rot180, Rot180, 95),
        ("6x6+jigsaw", Rot90, Rot180, 50),
    ] {
        let layouts = layouts(name.parse().unwrap(), asked, 100);
        assert!(layouts.iter().all(|layout| layout.has(expected)), "{name} with {asked}");
        let found = layouts.iter().collect::<HashSet<_>>().len();
        assert!(found >= distinct, "{found} of {name} with {asked}");
    }
}
