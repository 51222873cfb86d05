//! A puzzle as a file describes it, before its rules are known to be those of one variant.

use gridsmith_board::{Cage, House, Puzzle, Regions, Rule, Shape, Variant};

use crate::cells;
use crate::rules::{CageDraft, StatedRules, unsupported};

/// A draft, or why the text is not one.
pub type Parsed = Result<Draft, String>;

#[derive(Debug)]
pub struct Draft {
    /// The cells in reading order, one character each.
    pub cells: String,
    /// The board's shape, if the file shows it, as a grid does by its rows. The length of a line is
    /// no such evidence, since a 9 by 9 that was cut short may look like a smaller board.
    pub shape: Option<Shape>,
    pub rules: StatedRules,
}

impl Draft {
    pub fn of_line(cells: impl Into<String>) -> Self {
        Self { cells: cells.into(), shape: None, rules: StatedRules::default() }
    }

    pub fn of_square(side: usize, cells: String) -> Self {
        Self { shape: cells::shape_of(side), ..Self::of_line(cells) }
    }

    /// The puzzle, of the `assumed` variant if the file names none.
    pub fn finish(self, assumed: Option<Variant>) -> Result<Puzzle, String> {
        let Self { cells, shape, mut rules } = self;
        if let Some(fault) = rules.fault.take() {
            return Err(fault);
        }
        let shape = match shape {
            Some(shape) => shape,
            None if cells.len() == cells::SAMURAI_SIDE.pow(2) => Shape::Samurai,
            None => rules.named.or(assumed).unwrap_or_default().shape(),
        };
        let bare = Variant::new(shape, []).map_err(text)?;
        let givens = cells::parse(bare, &cells)?;
        let regions = match &rules.regions {
            Some(labels) => Some(Regions::from_labels(bare, labels).map_err(text)?),
            None => None,
        };
        let mut cages = Cage::parse_list(bare, &rules.cage_text).map_err(text)?;
        for (number, cage) in (1..).zip(rules.cages.drain(..)) {
            cages.push(checked_cage(number, cage)?);
        }
        if !cages.is_empty() {
            rules.flags.push(Rule::Killer);
        }
        if regions.as_ref().is_some_and(|regions| *regions != Regions::boxes(bare)) {
            rules.flags.push(Rule::Jigsaw);
        }
        add_rules_of_houses(bare, &mut rules)?;
        if rules.named.or(assumed).is_none() {
            let kinds = rules.marks.iter().flat_map(|marks| marks.kinds());
            rules.flags.extend(kinds.filter_map(crate::marks::rule_of));
        }
        let variant = variant_of(shape, &rules, assumed)?;
        if variant.has(Rule::Killer) && cages.is_empty() {
            return Err("a killer needs cages, and none are given".to_owned());
        }
        // Some files list the regions of every puzzle, even where they are only its boxes.
        let regions = if variant.has(Rule::Jigsaw) { regions } else { None };
        let puzzle = Puzzle::from_parts(variant, givens, regions, cages).map_err(text)?;
        match rules.marks {
            Some(marks) => puzzle.with_marks(marks.checked(variant)?).map_err(text),
            None if variant.has_marks() => Err(format!("a {variant} puzzle needs its marks")),
            None => Ok(puzzle),
        }
    }
}

fn text(error: impl ToString) -> String {
    error.to_string()
}

fn checked_cage(number: usize, cage: CageDraft) -> Result<Cage, String> {
    let (cells, sum) = cage.map_err(|cause| format!("cage {number}: {cause}"))?;
    let sum =
        u8::try_from(sum).map_err(|_| format!("cage {number} has the impossible sum {sum}"))?;
    Ok(Cage { cells, sum: (sum > 0).then_some(sum) })
}

/// The variant that the file's statements add up to. The `assumed` one may add rules where the file
/// names no variant, but it may never contradict the file.
fn variant_of(
    shape: Shape,
    rules: &StatedRules,
    assumed: Option<Variant>,
) -> Result<Variant, String> {
    let stated =
        rules.named.into_iter().flat_map(Variant::rules).chain(rules.flags.iter().copied());
    let stated = Variant::new(shape, stated).map_err(text)?;
    let is_part_of =
        |whole: Variant| whole.shape() == shape && stated.rules().all(|r| whole.has(r));
    match (rules.named, assumed) {
        (Some(named), _)
            if named != stated && (named == Variant::CLASSIC || named.shape() != shape) =>
        {
            Err(format!("the puzzle is said to be {named}, but is {stated}"))
        }
        (None, Some(assumed)) if is_part_of(assumed) => Ok(assumed),
        (_, Some(assumed)) if stated != assumed => {
            Err(format!("the puzzle is {stated}, but {assumed} was asked for"))
        }
        _ => Ok(stated),
    }
}

/// Finds the rules that the listed houses amount to, and refuses any house that is left over.
fn add_rules_of_houses(bare: Variant, rules: &mut StatedRules) -> Result<(), String> {
    let StatedRules { houses, flags, .. } = rules;
    if houses.is_empty() {
        return Ok(());
    }
    houses.iter_mut().for_each(|cells| cells.sort_unstable());
    // Strikes a house off the list, and says whether it was there.
    let mut take = |house: &House| houses.extract_if(.., |c| **c == *house.cells).count() > 0;
    // The houses are the rows, the columns and then the boxes. Any of them may be listed without
    // adding a rule, except a box in a jigsaw, where it would be an extra house.
    let usual = if flags.contains(&Rule::Jigsaw) { 2 } else { 3 } * bare.size();
    bare.layout().houses()[..usual].iter().for_each(|house| _ = take(house));
    for rule in Rule::OUTLINED {
        let Ok(variant) = bare.with(rule) else { continue };
        let extra = variant.layout().extra_houses().iter();
        let (present, absent): (Vec<&House>, Vec<&House>) = extra.partition(|house| take(house));
        if let (Some(one), Some(other)) = (present.first(), absent.first()) {
            let (one, other) = (one.name, other.name);
            return Err(format!("{one} without {other} is not a supported {rule} puzzle"));
        }
        if !present.is_empty() {
            flags.push(rule);
        }
    }
    if houses.is_empty() { Ok(()) } else { Err(unsupported("extra region")) }
}
