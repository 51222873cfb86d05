//! The names that the player has in place of the grader's.

use gridsmith_board::{House, HouseKind, Layout};
use gridsmith_phrases::Phrases;

use super::Alphabet;

/// What to replace in a step's text.
pub struct Wording(Vec<(String, String)>);

impl Wording {
    pub fn new(layout: &Layout, alphabet: Alphabet, phrases: &Phrases) -> Self {
        let renamed = layout.houses().iter().filter(|house| house.grid.is_some());
        let houses = renamed.map(|it| (phrases.house(it), house_name(it, layout, phrases)));
        Self(houses.chain(alphabet.stand_ins()).collect())
    }

    pub fn apply(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
    }
}

/// A samurai's boxes are numbered within each grid, but its rows, columns and cells across the
/// board. So that a reader needs only the numbers at the board's edge, its houses are named by
/// their cells: `box r7c7–r9c9`, `row 13 (r13c1–r13c9)`.
pub fn house_name(house: &House, layout: &Layout, phrases: &Phrases) -> String {
    let (Some(_), [first, .., last]) = (house.grid, &house.cells[..]) else {
        return phrases.house(house);
    };
    let cells = format!("{}–{}", phrases.cell(layout, *first), phrases.cell(layout, *last));
    let number = match house.kind {
        HouseKind::Box => cells,
        _ => format!("{} ({cells})", house.number),
    };
    phrases.fill(&format!("house.{}", house.kind.name()), &[("number", &number)])
}
