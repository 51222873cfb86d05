//! What a language calls a mark, or two cells that a rule speaks of without one.

use std::fmt::Display;

use gridsmith_board::{Cell, Layout, Mark, Rule};

use crate::Phrases;

impl Phrases {
    /// `the white dot between r1c1 and r1c2`, `the sandwich sum of 12 in row 3`.
    pub fn mark(&self, mark: &Mark, layout: &Layout) -> String {
        let [first, last] = [0, mark.cells.len() - 1].map(|at| self.cell(layout, mark.cells[at]));
        let house = layout.houses().iter().find(|house| *house.cells == *mark.cells);
        let house = house.map(|house| self.house(house)).unwrap_or_default();
        let sum = mark.sum.unwrap_or(0);
        let values: [(&str, &dyn Display); 4] =
            [("first", &first), ("last", &last), ("house", &house), ("sum", &sum)];
        self.fill_verbatim(&format!("mark.{}.name", mark.kind.name), &values)
    }

    /// `the lack of a dot between r1c1 and r1c2`, `the knight’s move between r1c1 and r2c3`.
    pub fn unmarked(&self, rule: Rule, cells: [Cell; 2], layout: &Layout) -> String {
        let [first, last] = cells.map(|cell| self.cell(layout, cell));
        self.fill_verbatim(&format!("unmarked.{rule}.name"), &[("first", &first), ("last", &last)])
    }
}

#[cfg(test)]
mod tests {
    use gridsmith_board::{MarkKind, Variant};

    use super::*;

    #[test]
    fn every_kind_of_mark_and_every_unmarked_rule_has_its_words() {
        let mut keys = Vec::new();
        for kind in MarkKind::all() {
            keys.extend(["name", "meaning", "heard"].map(|it| format!("mark.{}.{it}", kind.name)));
        }
        for rule in Rule::ALL {
            if rule.absence().is_some() || !rule.moves().is_empty() {
                keys.extend(["name", "meaning"].map(|it| format!("unmarked.{rule}.{it}")));
            }
        }
        keys.retain(|key| !Phrases::english().texts.contains_key(key));
        assert!(keys.is_empty(), "the phrase files lack {keys:?}");
    }

    #[test]
    fn a_mark_is_named_by_its_ends_or_its_line() {
        let (english, layout) = (Phrases::english(), Variant::CLASSIC.layout());
        let row = |kind, length| {
            let cells = (0..length).map(|column| layout.cell_at(2, column));
            Mark::new(MarkKind::from_name(kind).unwrap(), cells)
        };
        assert_eq!(english.mark(&row("thermo", 4), layout), "the thermometer from r3c1 to r3c4");
        let sandwich = Mark { sum: Some(12), ..row("sandwich", 9) };
        assert_eq!(english.mark(&sandwich, layout), "the sandwich sum of 12 in row 3");
    }
}
