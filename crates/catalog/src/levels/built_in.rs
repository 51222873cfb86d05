//! The levels that apply until others are configured.

use gridsmith_board::{PerVariant, Rule, Variant};
use gridsmith_logic::Tier;

use super::Level;

pub(super) fn general() -> Vec<Level> {
    let cuts = [
        ("easy", Tier::Singles.hardest()),
        ("medium", Tier::Basics.hardest()),
        ("hard", Tier::Patterns.hardest()),
        ("expert", Tier::Forcing.hardest()),
    ];
    cuts.map(|(name, up_to)| Level::new(name, up_to)).into()
}

/// A variant's own table. It is empty where the general one suits.
///
/// Singles finish every 4x4 and nearly every 6x6 that has only houses, so their levels go by time.
pub(super) fn of(variant: Variant) -> &'static [Level] {
    static TABLES: PerVariant<Vec<Level>> = PerVariant::new();
    TABLES.get(variant, || {
        let cuts: &[_] = match variant.size() {
            // Eight clues or more, six or seven, and four or five.
            4 => &[
                ("easy", Tier::Singles.hardest(), Some(19)),
                ("medium", Tier::Singles.hardest(), Some(23)),
                ("hard", Tier::Forcing.hardest(), None),
            ],
            // Sixteen clues or more; fewer, but with a single always to hand; and a hunt for one.
            6 if !variant.has(Rule::Killer) && !variant.is_modern() => &[
                ("easy", Tier::Singles.hardest(), Some(70)),
                ("medium", Tier::Singles.hardest(), Some(90)),
                ("hard", Tier::Basics.hardest(), None),
                ("expert", Tier::Forcing.hardest(), None),
            ],
            _ => &[],
        };
        let level = |&(name, up_to, effort_up_to)| Level {
            effort_up_to,
            variant: Some(variant),
            ..Level::new(name, up_to)
        };
        cuts.iter().map(level).collect()
    })
}
