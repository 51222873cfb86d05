//! Names from a fixed list, and advice when one is misspelt.

use gridsmith_board::{Symmetry, Variant, VariantError};
use gridsmith_logic::{Rung, Technique};

/// Longer words are not slips of the finger, and would be slow to compare.
const COMPARED_CHARACTERS: usize = 64;

/// A value that users write by its name.
pub trait Named: Copy + 'static {
    /// What messages call it.
    const KIND: &'static str;

    fn choices() -> impl Iterator<Item = (&'static str, Self)>;

    fn names() -> Vec<&'static str> {
        Self::choices().map(|(name, _)| name).collect()
    }

    /// The value with this name, or a message that suggests the nearest.
    fn parse(word: &str) -> Result<Self, String> {
        choose(Self::KIND, word, Self::choices())
    }
}

impl Named for Rung {
    const KIND: &'static str = "rung";

    fn choices() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.into_iter().map(|rung| (rung.name(), rung))
    }

    fn parse(word: &str) -> Result<Self, String> {
        match Self::from_common_name(word) {
            Some(rung) => Ok(rung),
            None => choose(Self::KIND, word, Self::choices()),
        }
    }
}

impl Named for Technique {
    const KIND: &'static str = "technique";

    fn choices() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.into_iter().map(|technique| (technique.name(), technique))
    }

    fn parse(word: &str) -> Result<Self, String> {
        match Self::from_common_name(word) {
            Some(technique) => Ok(technique),
            None => choose(Self::KIND, word, Self::choices()),
        }
    }
}

impl Named for Symmetry {
    const KIND: &'static str = "symmetry";

    fn choices() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.into_iter().map(|symmetry| (symmetry.name(), symmetry))
    }
}

impl Named for Variant {
    const KIND: &'static str = "variant";

    fn choices() -> impl Iterator<Item = (&'static str, Self)> {
        let modern = Self::with_one_modern_rule().filter(|variant| variant.size() == 9);
        Self::traditional().iter().copied().chain(modern).map(|variant| (variant.name(), variant))
    }

    fn parse(word: &str) -> Result<Self, String> {
        match word.parse() {
            Err(VariantError::Unknown(part)) => Err(unknown_name(Self::KIND, &part, Self::names())),
            mix => mix.map_err(|refusal| refusal.to_string()),
        }
    }
}

/// What the word stands for, in whatever case, or a refusal that suggests the nearest name.
pub fn choose<'a, T>(
    kind: &str,
    word: &str,
    choices: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T, String> {
    let (names, mut values): (Vec<&str>, Vec<T>) = choices.into_iter().unzip();
    let exact = names.iter().position(|&name| name == word);
    let lower_case = word.trim().to_lowercase();
    let in_any_case = names.iter().position(|name| name.to_lowercase() == lower_case);
    match exact.or(in_any_case) {
        Some(at) => Ok(values.swap_remove(at)),
        None => Err(unknown_name(kind, word, names)),
    }
}

/// The word in lower case, without its spaces and punctuation.
fn letters(word: &str) -> String {
    let letters = word.chars().filter(|c| c.is_alphanumeric()).take(COMPARED_CHARACTERS);
    letters.flat_map(char::to_lowercase).collect()
}

/// Whether someone who wrote one word may have meant the other: at most one letter in three is
/// wrong, or one word is the other cut short.
pub(crate) fn is_near(one: &str, other: &str) -> bool {
    const SHORTEST_ABBREVIATION: usize = 3;
    let mut words = [letters(one), letters(other)];
    words.sort_by_key(|word| word.chars().count());
    let [shorter, longer] = &words;
    let is_cut_short =
        shorter.chars().count() >= SHORTEST_ABBREVIATION && longer.starts_with(shorter);
    is_cut_short || 3 * strsim::damerau_levenshtein(shorter, longer) <= longer.chars().count()
}

/// The choice most like the word, if any is near it. Of equals, it is the first.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let near = choices.into_iter().filter(|choice| is_near(word, choice));
    near.min_by_key(|choice| strsim::damerau_levenshtein(&letters(word), &letters(choice)))
}

/// `unknown level "haard"; did you mean "hard"? (choices: easy, medium, hard)`
pub fn unknown_name<'a>(
    kind: &str,
    word: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> String {
    let choices: Vec<&str> = choices.into_iter().collect();
    let word: String = word.chars().take(COMPARED_CHARACTERS).collect();
    let mut message = format!("unknown {kind} {word:?}");
    if let Some(meant) = nearest(&word, choices.iter().copied()) {
        message += &format!("; did you mean {meant:?}?");
    }
    if !choices.is_empty() {
        message += &format!(" (choices: {})", choices.join(", "));
    }
    message
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_offered_only_when_it_is_near() {
        let choices = ["easy", "medium", "hard", "expert", "extreme", "se", "per_page"];
        for (word, meant) in [
            ("hrad", Some("hard")),
            ("esy", Some("easy")),
            ("meduim", Some("medium")),
            ("med", Some("medium")),
            ("hardest", Some("hard")),
            ("Per Page", Some("per_page")),
            ("evil", None),
            ("master", None),
            ("beginner", None),
            ("e", None),
            ("?", None),
        ] {
            assert_eq!(nearest(word, choices), meant, "{word}");
        }
        let refusal = unknown_name("level", "evil", ["easy", "hard"]);
        assert_eq!(refusal, "unknown level \"evil\" (choices: easy, hard)");
    }
}
