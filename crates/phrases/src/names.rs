//! What a language calls levels, variants, techniques, cells and houses.

use std::fmt::Display;

use gridsmith_board::{Cell, Digit, House, HouseKind, Layout, Symbols, Variant};

use crate::Phrases;

impl Phrases {
    pub fn puzzle(&self, number: impl Display) -> String {
        self.fill("puzzle", &[("number", &number)])
    }

    pub fn variant(&self, variant: Variant) -> String {
        let mut names = Vec::from_iter(self.parts(variant).into_iter().map(|(name, _)| name));
        if names.is_empty() {
            return self.get("variant.classic").to_owned();
        }
        // Modern rules come last. Their names may have several words, which would run together.
        let modern = variant.rules().filter(|rule| rule.is_modern()).count();
        if modern > 1 {
            let mix = names.split_off(names.len() - modern).join(" + ");
            names.push(mix);
        }
        names.join(" ")
    }

    /// `1 to 6`, or `1 to 9 and A to G`.
    pub fn digits(&self, size: usize) -> String {
        let key = if size > 9 { "digits_and_letters" } else { "digits" };
        self.fill(key, &[("last", &Digit::from_index(size - 1))])
    }

    pub fn symbols(&self, symbols: Symbols) -> String {
        let spaced = Vec::from_iter(symbols.chars().iter().map(char::to_string)).join(" ");
        self.fill("symbols", &[("symbols", &spaced)])
    }

    pub fn level(&self, level: &str) -> &str {
        self.get(&format!("level.{level}"))
    }

    pub fn technique(&self, rung: impl Display) -> &str {
        self.get(&format!("technique.{rung}"))
    }

    /// `r2c5`.
    pub fn cell(&self, layout: &Layout, cell: Cell) -> String {
        let (row, column) = layout.position(cell);
        self.fill_verbatim("cell", &[("row", &(row + 1)), ("column", &(column + 1))])
    }

    /// `row 3`, `box 9 of the top-left grid`.
    pub fn house(&self, house: &House) -> String {
        let kind = match (house.kind, house.number) {
            (HouseKind::Diagonal, 1) => "falling",
            (HouseKind::Diagonal, _) => "rising",
            (kind, _) => kind.name(),
        };
        let name = self.fill_verbatim(&format!("house.{kind}"), &[("number", &house.number)]);
        match house.grid {
            Some(grid) => self.fill(&format!("house.{grid}"), &[("house", &name)]),
            None => name,
        }
    }

    /// A level's name, with the variant's unless that is classic.
    pub fn label(&self, level: &str, variant: Variant) -> String {
        self.with_variant(self.level(level), variant)
    }

    /// As [`Phrases::label`], for words that stand in place of a level's name.
    pub fn with_variant(&self, words: &str, variant: Variant) -> String {
        match variant {
            Variant::CLASSIC => words.to_owned(),
            _ => self.fill("label", &[("level", &words), ("variant", &self.variant(variant))]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variant_is_named_and_taught_and_its_english_is_the_layouts_own() {
        let english = Phrases::english();
        for variant in Variant::traditional().iter().copied().chain(Variant::with_one_modern_rule())
        {
            let (parts, layout) = (english.parts(variant), variant.layout());
            assert_eq!(parts.is_empty(), variant == Variant::CLASSIC);
            assert!(parts.iter().all(|(name, rules)| !name.is_empty() && !rules.is_empty()));
            layout.houses().iter().for_each(|house| assert_eq!(english.house(house), house.name));
            assert!(
                layout.cells().iter().all(|&it| english.cell(layout, it) == layout.cell_name(it))
            );
        }
    }
}
