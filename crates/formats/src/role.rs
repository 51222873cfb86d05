//! What a key, a column or a `key=` field is for, going by its words.

use crate::names::{self, is_among};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    /// The puzzle's solution. Like `Working`, it is a board to read only where there is no puzzle.
    Answer,
    /// A player's progress.
    Working,
    /// It may be shaped like a board or list cells, but is no puzzle and no rule.
    Ignored,
    /// It describes the puzzle, so no word in it is a rule. It may hold puzzles, as `levels` does.
    Label,
    Variant,
    /// It may name a variant or hold rules, but is as often about something else.
    Kind,
    /// Like `Kind`, but each item of its list is a rule, so one that is not known is refused.
    Constraints,
    /// The key is this rule's name.
    Rule(&'static str),
    Regions,
    Cages,
    Marks,
    Size,
    BoxWidth,
    BoxHeight,
    Other,
}

/// Keys, without their spaces and the words of `PADDING`, `PUZZLE` and `RULES`.
const KEYS: &[(Role, &str)] = &[
    (Role::Puzzle, "quiz quizzes question questions given givens input initial original problem"),
    (
        Role::Answer,
        "solution solutions answer answers answerkey solved lösung loesung solución solucion \
         soluzione solução oplossing",
    ),
    (Role::Working, "current state progress user entries"),
    (
        Role::Ignored,
        "canonical minlex candidate candidates pencilmark pencilmarks history clashes steps moves \
         mistakes practice",
    ),
    (Role::Variant, "variant variants"),
    (Role::Kind, "mode meta metadata option options setting settings ruleset instructions"),
    (Role::Regions, "region regions jigsawregion jigsawregions area areas"),
    (Role::Cages, "cage cages killercage killercages"),
    (Role::Marks, "marks"),
    (Role::Size, "size side dimension dimensions width height"),
    (Role::BoxWidth, "boxwidth boxw boxcols boxcolumns blockwidth blockcols patternx"),
    (Role::BoxHeight, "boxheight boxh boxrows blockheight blockrows patterny"),
];

const PADDING: &str = "is has use game games string data list map cell cells";
const PUZZLE: &str = "puzzle puzzles board boards grid grids sudoku sudokus";
const RULES: &str = "rule rules constraint constraints";
/// A key with one of these words is a `Kind`.
const KINDS: &str = "type types kind variant variante variation typ tipo";
/// A key with one of these words is a `Label`, as is its plural.
const LABELS: &str = "id uid uuid sku isbn ref no nr num number count key hash seed version \
    title titel titre titulo título name caption label heading headline subtitle file filename book volume issue page collection series newspaper magazine \
    author autor auteur setter creator editor by publisher publication copyright source url link \
    date datum fecha day week month year time created updated published \
    difficulty diff level grade rank tier rating score star stufe schwierigkeit niveau difficulté nivel dificultad \
    technique strategy strategies hardest hint clue symmetry stat statistic \
    digit symbol value color colour style theme slot selected selection";

/// The fields that gridsmith works out, which are nothing to keep when it reads its own records.
pub const COMPUTED: &str = "id canonical clues symmetry level hardest techniques effort se se_exact \
    valid clashes solutions count steps moves practice mistakes line error warning skipped";

impl Role {
    /// Knows `isDiagonal`, `killer_cages` and `Puzzle 2`.
    pub fn of(key: &str) -> Self {
        // These are in each of gridsmith's own records, so they are not split into words.
        match key {
            "puzzle" => return Self::Puzzle,
            "variant" => return Self::Variant,
            "solution" => return Self::Answer,
            "cages" => return Self::Cages,
            "marks" => return Self::Marks,
            "canonical" => return Self::Ignored,
            "id" | "clues" | "symmetry" | "level" | "hardest" | "techniques" | "effort" | "se"
            | "se_exact" | "error" | "warning" => return Self::Label,
            _ if !key.contains(char::is_alphabetic) => return Self::Other,
            _ => {}
        }
        let mut words = names::words(&key.replace(|glyph: char| glyph.is_ascii_digit(), " "));
        words.retain(|word| !is_among(word, PADDING));
        let has = |list| words.iter().any(|word| is_among(word, list));
        let is_general = |word: &str| is_among(word, PUZZLE) || is_among(word, RULES);
        let core: String = words.iter().map(String::as_str).filter(|it| !is_general(it)).collect();
        let is_label = |word: &String| {
            is_among(word, LABELS) || word.strip_suffix('s').is_some_and(|it| is_among(it, LABELS))
        };
        if let Some(&(role, _)) = KEYS.iter().find(|(_, keys)| is_among(&core, keys)) {
            return role;
        }
        if words.iter().any(is_label) {
            let is_name_of_rule = has("name names") && (has(KINDS) || has(RULES));
            return if is_name_of_rule { Self::Kind } else { Self::Label };
        }
        match names::in_key(&words) {
            Some(rule) => Self::Rule(rule),
            None if has(RULES) => Self::Constraints,
            None if has(KINDS) => Self::Kind,
            None if has(PUZZLE) && core.is_empty() => Self::Puzzle,
            None => Self::Other,
        }
    }

    /// Whether its value is no puzzle, whatever its shape.
    pub fn is_never_puzzle(self) -> bool {
        matches!(self, Self::Ignored | Self::Regions | Self::Cages | Self::Marks)
    }

    pub fn is_aside(self) -> bool {
        matches!(self, Self::Answer | Self::Working)
    }

    pub fn is_about_rules(self) -> bool {
        use Role::{Cages, Constraints, Kind, Marks, Regions, Rule, Variant};
        matches!(self, Variant | Kind | Constraints | Rule(_) | Regions | Cages | Marks)
    }
}
