//! The kinds of Sudoku: a shape and a set of rules.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use crate::{DigitSet, Layout, PerVariant, Rule, Site, set_bits};

/// The outline of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// One grid, whose boxes have this many rows and columns.
    Square { box_rows: u8, box_columns: u8 },
    /// Five 9 by 9 grids that share their corner boxes.
    Samurai,
}

/// Which rules a puzzle follows, and on what board. Only mixes that exist can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    shape: Shape,
    rules: u32,
}

/// Why a name or a mix is not a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariantError {
    #[error("unknown variant {0:?}: expected {parts}, alone or joined by +", parts = known_parts())]
    Unknown(String),
    #[error("{0} and {1} cannot be combined")]
    Mix(String, String),
    #[error("{shape}+{one}+{other} does not exist: {shape} takes only one of {one} and {other}")]
    TooManyRules { shape: Shape, one: Rule, other: Rule },
}

const NINE: Shape = Shape::boxed(3, 3);

/// Every shape, the rules of houses and cages that it takes, and how many of them at once.
const SHAPES: &[(Shape, &[Rule], usize)] = {
    use Rule::{Diagonal, Jigsaw, Killer};
    &[
        (NINE, &Rule::OUTLINED, 3),
        (Shape::Samurai, &[], 0),
        (Shape::boxed(2, 2), &[], 0),
        (Shape::boxed(2, 3), &[Diagonal, Jigsaw, Killer], 1),
        (Shape::boxed(2, 4), &[Diagonal, Jigsaw, Killer], 1),
        (Shape::boxed(3, 4), &[Diagonal], 1),
        (Shape::boxed(4, 4), &[Diagonal], 1),
    ]
};

pub(crate) const SHAPE_COUNT: usize = SHAPES.len();

/// The least mixes that no grid obeys, by the size of the board. Exhaustive search shows it.
const WITHOUT_GRIDS: &[(usize, &[Rule])] = {
    use Rule::{AntiKing, AntiKnight, Diagonal, NonConsecutive};
    &[
        (6, &[Diagonal, AntiKing]),
        (6, &[Diagonal, AntiKnight]),
        (6, &[Diagonal, NonConsecutive]),
        (6, &[AntiKing, AntiKnight]),
        (6, &[AntiKing, NonConsecutive]),
        (6, &[AntiKnight, NonConsecutive]),
        (9, &[Diagonal, AntiKing, AntiKnight]),
        (9, &[Diagonal, AntiKing, NonConsecutive]),
        (9, &[Diagonal, AntiKnight, NonConsecutive]),
    ]
};

impl Shape {
    const fn boxed(box_rows: u8, box_columns: u8) -> Self {
        Self::Square { box_rows, box_columns }
    }

    /// The single grid with this many digits, if there is one.
    pub fn of_size(size: usize) -> Option<Self> {
        Self::all().find(|shape| *shape != Self::Samurai && shape.size() == size)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        SHAPES.iter().map(|&(shape, ..)| shape)
    }

    /// The rows and columns of a box.
    #[inline]
    pub const fn box_size(self) -> (usize, usize) {
        match self {
            Self::Square { box_rows, box_columns } => (box_rows as usize, box_columns as usize),
            Self::Samurai => (3, 3),
        }
    }

    /// How many digits there are, and so how many cells a house has.
    #[inline]
    pub const fn size(self) -> usize {
        self.box_size().0 * self.box_size().1
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square { .. } => write!(f, "{0}x{0}", self.size()),
            Self::Samurai => f.write_str("samurai"),
        }
    }
}

impl Variant {
    pub const CLASSIC: Self = Self { shape: NINE, rules: 0 };
    pub const DIAGONAL: Self = Self { shape: NINE, rules: Rule::Diagonal.bit() };
    pub const HYPER: Self = Self { shape: NINE, rules: Rule::Hyper.bit() };
    pub const JIGSAW: Self = Self { shape: NINE, rules: Rule::Jigsaw.bit() };
    pub const KILLER: Self = Self { shape: NINE, rules: Rule::Killer.bit() };
    pub const SAMURAI: Self = Self { shape: Shape::Samurai, rules: 0 };

    /// The variants of the first release, in the order of the codes that its banks gave them.
    pub const ORIGINAL: [Self; 5] =
        [Self::CLASSIC, Self::DIAGONAL, Self::HYPER, Self::KILLER, Self::SAMURAI];

    /// The one judge of which mixes exist. Rules may come in any order, and more than once.
    pub fn new(shape: Shape, rules: impl IntoIterator<Item = Rule>) -> Result<Self, VariantError> {
        let variant = Self { shape, rules: rules.into_iter().fold(0, |all, r| all | r.bit()) };
        let known = SHAPES.iter().find(|(known, ..)| *known == shape);
        let &(_, takes, at_once) = known.ok_or_else(|| VariantError::Unknown(shape.to_string()))?;
        for rule in variant.rules() {
            let is_taken = if rule.is_modern() {
                shape != Shape::Samurai && rule.suits_size(shape.size())
            } else {
                takes.contains(&rule)
            };
            if !is_taken {
                return Err(VariantError::Mix(shape.to_string(), rule.to_string()));
            }
            if let Some(other) = variant.rules().find(|&other| rule.excludes(other)) {
                return Err(VariantError::Mix(rule.to_string(), other.to_string()));
            }
        }
        match (variant.rules().next(), variant.rules().nth(at_once)) {
            (Some(one), Some(other)) if !variant.is_modern() => {
                Err(VariantError::TooManyRules { shape, one, other })
            }
            _ => Ok(variant),
        }
    }

    /// Every variant that has no modern rule, starting with [`Variant::ORIGINAL`]. With those
    /// rules there are thousands.
    pub fn traditional() -> &'static [Self] {
        static ALL: OnceLock<Vec<Variant>> = OnceLock::new();
        ALL.get_or_init(|| {
            let mixes = Shape::all().flat_map(|shape| {
                (0..1 << Rule::OUTLINED.len())
                    .flat_map(move |rules| Self::new(shape, Self { shape, rules }.rules()))
            });
            let others = mixes.filter(|variant| !Self::ORIGINAL.contains(variant));
            Self::ORIGINAL.into_iter().chain(others).collect()
        })
    }

    /// Each modern rule by itself, on each board that takes it.
    pub fn with_one_modern_rule() -> impl Iterator<Item = Self> {
        let rules = || Rule::ALL.into_iter().filter(|rule| rule.is_modern());
        Shape::all().flat_map(move |shape| rules().flat_map(move |rule| Self::new(shape, [rule])))
    }

    /// The same variant with one more rule.
    pub fn with(self, rule: Rule) -> Result<Self, VariantError> {
        Self::new(self.shape, self.rules().chain([rule]))
    }

    /// The same variant less a rule.
    pub const fn without(self, rule: Rule) -> Self {
        Self { rules: self.rules & !rule.bit(), ..self }
    }

    /// Only the rules that limit its grids. True cages and marks can be drawn on any of those.
    pub fn without_cages_and_marks(self) -> Self {
        self.rules().filter(|rule| rule.has_cages_or_marks()).fold(self, Self::without)
    }

    #[inline]
    pub const fn shape(self) -> Shape {
        self.shape
    }

    #[inline]
    pub const fn has(self, rule: Rule) -> bool {
        self.rules & rule.bit() != 0
    }

    #[inline]
    pub fn rules(self) -> impl Iterator<Item = Rule> + Clone {
        set_bits(self.rules).map(|at| Rule::ALL[at])
    }

    /// Whether it has a rule other than those of houses and cages.
    #[inline]
    pub const fn is_modern(self) -> bool {
        self.rules >> Rule::OUTLINED.len() != 0
    }

    /// Whether its puzzles may have marks.
    pub fn has_marks(self) -> bool {
        self.rules().any(|rule| !rule.marks().is_empty())
    }

    /// Whether its puzzles need room above the grid and to its left, which is 0.8 of a cell.
    pub fn has_marks_outside(self) -> bool {
        self.rules().flat_map(Rule::marks).any(|kind| matches!(kind.site, Site::Outside(_)))
    }

    /// The part of it that no grid obeys, if there is one. Its boards can be read, but not made.
    pub fn impossible_part(self) -> Option<Self> {
        let is_part = |&&(size, rules): &&(usize, &[Rule])| {
            size == self.size() && rules.iter().all(|&rule| self.has(rule))
        };
        let (_, rules) = WITHOUT_GRIDS.iter().find(is_part)?;
        Self::new(self.shape, rules.iter().copied()).ok()
    }

    /// Its size unless that is 9 by 9, and its rules, joined by `+`; or `classic`.
    pub fn name(self) -> &'static str {
        static NAMES: PerVariant<String> = PerVariant::new();
        NAMES.get(self, || {
            let size = (self.shape != NINE).then(|| self.shape.to_string());
            let parts = size.into_iter().chain(self.rules().map(|rule| rule.to_string()));
            parts.reduce(|name, part| format!("{name}+{part}")).unwrap_or("classic".into())
        })
    }

    /// As `str::parse`, without the reason.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// How many digits there are, and so how many cells a house has.
    #[inline]
    pub const fn size(self) -> usize {
        self.shape.size()
    }

    /// The digits from 1 to its size.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// The width and height of the square that the board fits in.
    #[inline]
    pub const fn side(self) -> usize {
        match self.shape {
            Shape::Square { .. } => self.size(),
            Shape::Samurai => 21,
        }
    }

    /// The cells and houses that all its puzzles share. A jigsaw's regions are plain boxes here:
    /// ask [`crate::Puzzle::layout`] for the real ones.
    #[inline]
    pub fn layout(self) -> &'static Layout {
        static LAYOUTS: PerVariant<Layout> = PerVariant::new();
        LAYOUTS.get(self, || Layout::of(self))
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// Its name. `{:#}` puts `a` or `an` in front.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            // By the sound: "an eight", "an ex-vee".
            let takes_an = self.name().starts_with(['a', 'e', 'i', 'o', 'x', '8']);
            f.write_str(if takes_an { "an " } else { "a " })?;
        }
        f.pad(self.name())
    }
}

/// Reads the parts of a name in any order and case. `classic` and `9x9` both name the usual shape.
impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<Self, VariantError> {
        // Nearly every name that is read was written by `name`, and this way allocates nothing.
        if let Some(&variant) = Self::traditional().iter().find(|variant| variant.name() == name) {
            return Ok(variant);
        }
        let (mut shape, mut rules) = (None, Vec::new());
        for part in name.split('+').map(str::trim) {
            let plain = part.to_lowercase().replace('×', "x");
            if let Some(rule) = Rule::from_name(&plain) {
                rules.push(rule);
                continue;
            }
            let named = Shape::all().find(|shape| shape.to_string() == plain);
            let named = named.or((plain == "classic").then_some(NINE));
            let named =
                named.ok_or_else(|| VariantError::Unknown(part.chars().take(40).collect()))?;
            if let Some(other) = shape.replace(named).filter(|&other| other != named) {
                return Err(VariantError::Mix(other.to_string(), named.to_string()));
            }
        }
        Self::new(shape.unwrap_or(NINE), rules)
    }
}

fn known_parts() -> String {
    let shapes = Shape::all().filter(|&shape| shape != NINE).map(|shape| shape.to_string());
    let parts: Vec<_> = Rule::ALL.iter().map(Rule::to_string).chain(shapes).collect();
    format!("classic, {}", parts.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mixes_that_exist_are_these() {
        let names: Vec<_> = Variant::traditional().iter().map(|variant| variant.name()).collect();
        let expected = "classic diagonal hyper killer samurai diagonal+hyper jigsaw diagonal+jigsaw \
            diagonal+killer hyper+killer diagonal+hyper+killer jigsaw+killer diagonal+jigsaw+killer \
            4x4 6x6 6x6+diagonal 6x6+jigsaw 6x6+killer 8x8 8x8+diagonal 8x8+jigsaw 8x8+killer \
            12x12 12x12+diagonal 16x16 16x16+diagonal";
        assert_eq!(names.join(" "), expected);
    }

    #[test]
    fn a_name_is_read_in_any_order_and_case() {
        for &variant in Variant::traditional() {
            let backwards: Vec<_> = variant.name().rsplit('+').collect();
            assert_eq!(backwards.join(" + ").to_uppercase().parse(), Ok(variant));
        }
        assert_eq!("9x9+killer".parse(), Ok(Variant::KILLER));
        let mix: Variant = "thermo+killer+XV+6x6+diagonal".parse().unwrap();
        assert_eq!(mix.name(), "6x6+diagonal+killer+xv+thermo");
    }

    #[test]
    fn other_mixes_are_refused_by_name() {
        for (name, cause) in [
            ("jigsaw+hyper", "hyper and jigsaw cannot be combined"),
            ("killer+16x16", "16x16 and killer cannot be combined"),
            ("samurai+diagonal", "samurai and diagonal cannot be combined"),
            ("6x6+8x8", "6x6 and 8x8 cannot be combined"),
            ("killer+6x6+jigsaw", "6x6+jigsaw+killer does not exist"),
            ("kropki+non-consecutive", "non-consecutive and kropki cannot be combined"),
            ("xv-pairs+xv", "xv and xv-pairs cannot be combined"),
            ("thermo+jigsaw", "jigsaw and thermo cannot be combined"),
            ("8x8+arrow", "8x8 and arrow cannot be combined"),
            ("samurai+anti-king", "samurai and anti-king cannot be combined"),
            ("5x5", "unknown variant \"5x5\""),
            ("killer+", "unknown variant \"\""),
        ] {
            let error = name.parse::<Variant>().unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }
}
