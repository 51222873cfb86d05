//! A puzzle's rules and lessons, in words that are true of its board and its symbols.

use std::fmt::Display;

use gridsmith_board::{HouseKind, Rule, Shape, Variant};

use crate::Phrases;

/// The kinds of house that the usual lessons name.
const CLASSIC_HOUSES: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

impl Phrases {
    /// What every Sudoku asks. `symbols` is what stands for each digit, or empty if nothing does.
    pub fn basic_rules(&self, variant: Variant, symbols: &[String]) -> String {
        if symbols.iter().any(|symbol| symbol.parse::<u8>().is_err()) {
            return self.get("rules_in_symbols").to_owned();
        }
        let digit = if symbols.is_empty() {
            self.fill("a_digit_from", &[("digits", &self.digits(variant.size()))])
        } else {
            self.get("a_digit").to_owned()
        };
        let key = if variant.has(Rule::Jigsaw) { "jigsaw_rules" } else { "rules" };
        self.fill(key, &[("digit", &digit)])
    }

    /// What a variant and its symbols add to [`Phrases::basic_rules`]. It may be nothing.
    pub fn added_rules(&self, variant: Variant, symbols: &[String]) -> String {
        let parts = self.parts_in(variant, !symbols.is_empty());
        let mut sentences: Vec<String> = parts.into_iter().map(|(_, rules)| rules).collect();
        if !symbols.is_empty() {
            sentences.push(self.fill("symbols", &[("symbols", &symbols.join(" "))]) + ".");
            sentences.extend(self.symbol_values(variant, symbols));
        }
        sentences.join(" ")
    }

    /// `In sums, A = 1, B = 2, …`, unless the variant's rules only tell digits apart.
    pub fn symbol_values(&self, variant: Variant, symbols: &[String]) -> Option<String> {
        if !variant.counts_with_digits() {
            return None;
        }
        let equation = |(symbol, value): (&String, usize)| format!("{symbol}\u{a0}=\u{a0}{value}");
        let values: Vec<String> = symbols.iter().zip(1..).map(equation).collect();
        let key = if variant.is_modern() { "symbol_numbers" } else { "symbol_values" };
        Some(self.fill(key, &[("values", &values.join(", "))]))
    }

    /// [`Phrases::added_rules`] for a puzzle in digits.
    pub fn variant_rules(&self, variant: Variant) -> String {
        self.added_rules(variant, &[])
    }

    /// The name and the rules of each way in which a variant differs from the classic one.
    pub fn parts(&self, variant: Variant) -> Vec<(String, String)> {
        self.parts_in(variant, false)
    }

    /// As [`Phrases::parts`]. Rules for a puzzle that has symbols do not list its digits.
    pub fn parts_in(&self, variant: Variant, has_symbols: bool) -> Vec<(String, String)> {
        let of = |name: &str| {
            let [name, rules] = ["variant", "variant_rules"].map(|group| format!("{group}.{name}"));
            (self.get(&name).to_owned(), self.get(&rules).to_owned())
        };
        let shape = match variant.shape() {
            Shape::Samurai => Some(of("samurai")),
            shape if shape == Variant::CLASSIC.shape() => None,
            Shape::Square { box_rows, box_columns } => {
                let (size, digits) = (variant.size(), self.digits(variant.size()));
                let key = if has_symbols { "size_without_digits" } else { "size_rules" };
                let mut rules = self.fill(key, &[("size", &size), ("digits", &digits)]);
                if !variant.has(Rule::Jigsaw) {
                    rules.push(' ');
                    rules +=
                        &self.fill("box_rules", &[("rows", &box_rows), ("columns", &box_columns)]);
                }
                Some((self.fill("size", &[("size", &size)]), rules))
            }
        };
        shape.into_iter().chain(variant.rules().map(|rule| of(rule.name()))).collect()
    }

    /// How a technique works, on a board of rows, columns and boxes.
    pub fn lesson(&self, rung: impl Display) -> &str {
        self.get(&format!("lesson.{rung}"))
    }

    /// How a technique works in a variant. One with other houses than the classic three gets a
    /// lesson that speaks of houses, and says which those are.
    pub fn lesson_in(&self, rung: impl Display, variant: Variant) -> String {
        let mut kinds: Vec<HouseKind> = Vec::new();
        for house in variant.layout().houses() {
            if !kinds.contains(&house.kind) {
                kinds.push(house.kind);
            }
        }
        let key = format!("house_lesson.{rung}");
        if kinds == CLASSIC_HOUSES || !self.texts.contains_key(&key) {
            return self.lesson(rung).to_owned();
        }
        let name = |kind: &HouseKind| self.get(&format!("house_kind.{}", kind.name()));
        let mut names: Vec<&str> = kinds.iter().map(name).collect();
        let last = names.pop().expect("every board has houses");
        let kinds = self.fill("step.or", &[("first", &names.join(", ")), ("last", &last)]);
        format!("{} {}", self.get(&key), self.fill("house_kind.houses", &[("kinds", &kinds)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn variant(name: &str) -> Variant {
        Variant::from_name(name).unwrap()
    }

    #[test]
    fn a_jigsaws_rules_and_lessons_have_no_box_in_any_language() {
        for phrases in Phrases::languages().map(Phrases::of) {
            let word = phrases.get("box").to_lowercase();
            let mut texts = vec![phrases.basic_rules(variant("jigsaw"), &[])];
            // Those that assume one solution are for classic puzzles alone.
            let rungs = phrases.group("lesson").into_keys();
            let rungs = rungs.filter(|name| !["unique-rectangle", "bug"].contains(name));
            texts.extend(rungs.map(|rung| phrases.lesson_in(rung, variant("jigsaw"))));
            for text in texts {
                assert!(!text.to_lowercase().replace('ö', "o").contains(&word), "{text}");
            }
        }
    }

    #[test]
    fn a_lesson_names_the_houses_of_its_board() {
        let lesson = |name| Phrases::english().lesson_in("hidden-single-line", variant(name));
        assert!(lesson("diagonal").ends_with("is a row, a column, a box or a diagonal."));
        assert!(lesson("jigsaw").ends_with("is a row, a column or a region."));
        for classic in ["classic", "samurai", "killer", "6x6"] {
            assert_eq!(lesson(classic), Phrases::english().lesson("hidden-single-line"));
        }
    }

    #[test]
    fn symbols_replace_the_range_of_digits_and_a_killer_gives_their_values() {
        let letters = Vec::from_iter("PLANET".chars().map(String::from));
        let rules = |name| Phrases::english().added_rules(variant(name), &letters);
        assert!(!rules("6x6").contains("1 to 6") && rules("6x6").ends_with("Use P L A N E T."));
        assert!(!Phrases::english().basic_rules(variant("6x6"), &letters).contains("digit"));
        assert!(rules("6x6+killer").replace('\u{a0}', " ").ends_with("E = 5, T = 6."));
        assert!(rules("6x6+thermo").replace('\u{a0}', " ").ends_with("E = 5, T = 6."));
        assert!(rules("6x6+anti-king").ends_with("Use P L A N E T."));
    }
}
