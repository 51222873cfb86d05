//! A puzzle as a file describes it, before its rules are known to be those of one variant.

use gridsmith_board::{Cage, House, MarkKind, Puzzle, Regions, Rule, Shape, Variant};

use crate::cells::{self, quote};
use crate::item::Field;
use crate::marks;
use crate::outlines::CageDraft;
use crate::rules::{StatedRules, unsupported};

/// A draft, or why the text is not one.
pub type Parsed = Result<Draft, String>;

#[derive(Debug, Default)]
pub struct Draft {
    /// The cells in reading order, one character each.
    pub cells: String,
    /// The board's shape, if the file shows it, as a grid does by its rows. The length of a line is
    /// no such evidence, since a 9 by 9 that was cut short may look like a smaller board.
    pub shape: Option<Shape>,
    pub rules: StatedRules,
    /// The solution, spelt like `cells`, in a format that has a place for it.
    pub answer: Option<String>,
    /// The values of such a format that are not read, such as its title.
    pub unread: Vec<Field>,
}

impl Draft {
    pub fn of_line(cells: impl Into<String>) -> Self {
        Self { cells: cells.into(), ..Self::default() }
    }

    pub fn of_square(side: usize, cells: String) -> Self {
        Self { shape: cells::shape_of(side), ..Self::of_line(cells) }
    }

    /// The puzzle, of the `assumed` variant if the file names none.
    pub fn finish(self, assumed: Option<Variant>) -> Result<Puzzle, String> {
        let Self { cells, shape, mut rules, .. } = self;
        if let Some(fault) = rules.fault.take() {
            return Err(fault);
        }
        let mentioned = rules.side.filter(|&side| cells::side_of(cells.len()) == Some(side));
        let shape = match shape.or(mentioned.and_then(cells::shape_of)) {
            Some(shape) => shape,
            None if cells.len() == cells::SAMURAI_SIDE.pow(2) => Shape::Samurai,
            None => rules.named.or(assumed).unwrap_or_default().shape(),
        };
        let bare = Variant::new(shape, []).map_err(text)?;
        let givens = cells::parse(bare, &cells)?;
        check_shape(shape, &rules)?;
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
        add_rules_of_marks(&mut rules, assumed)?;
        let variant = variant_of(shape, &rules, assumed)?;
        if variant.has(Rule::Killer) && cages.is_empty() {
            return Err("a killer needs cages, and none are given".to_owned());
        }
        // Some files list the regions of every puzzle, even where they are only its boxes.
        let regions = if variant.has(Rule::Jigsaw) { regions } else { None };
        let puzzle = Puzzle::from_parts(variant, givens, regions, cages).map_err(text)?;
        let Some(marks) = rules.marks else {
            return if variant.has_marks() { Err(lacks_marks(variant)) } else { Ok(puzzle) };
        };
        // Where a missing mark is a clue, a puzzle may have none.
        let needs_some = |rule: Rule| !rule.marks().is_empty() && rule.absence().is_none();
        if marks.is_empty() && variant.rules().any(needs_some) {
            return Err(lacks_marks(variant));
        }
        puzzle.with_marks(marks.checked(variant)?).map_err(text)
    }
}

fn text(error: impl ToString) -> String {
    error.to_string()
}

fn lacks_marks(variant: Variant) -> String {
    format!("the variant {variant} needs its \"marks\", and none are given")
}

/// The refusal of a board whose boxes are not those of its size.
pub fn other_boxes(shape: Shape, high: usize, wide: usize) -> String {
    let (rows, columns) = shape.box_size();
    format!(
        "the boxes are {high} high and {wide} wide, but each box of a {shape} is {rows} high and \
         {columns} wide: exchange the rows and the columns"
    )
}

fn check_shape(shape: Shape, rules: &StatedRules) -> Result<(), String> {
    if rules.is_samurai && shape != Shape::Samurai {
        return Err("this is one grid, but is said to be a samurai: give all 21 rows".to_owned());
    }
    let size = shape.size();
    // Any other number is a length in pixels.
    let divides = |length: &usize| (2..size).contains(length) && size.is_multiple_of(*length);
    let high = rules.box_height.filter(divides);
    match high.or(rules.box_width.filter(divides).map(|wide| size / wide)) {
        Some(high) if high != shape.box_size().0 => Err(other_boxes(shape, high, size / high)),
        _ => Ok(()),
    }
}

/// Sees that each rule that was named has its cages or marks. Where no variant is named, the marks
/// give the rules themselves.
fn add_rules_of_marks(rules: &mut StatedRules, assumed: Option<Variant>) -> Result<(), String> {
    let StatedRules { named, flags, promised, marks, .. } = rules;
    let kinds: Vec<&MarkKind> = marks.iter().flat_map(|marks| marks.kinds()).collect();
    let is_spoken_of = |kind: &MarkKind, flags: &[Rule]| {
        let whole = named.or(assumed).into_iter().flat_map(Variant::rules);
        whole.chain(flags.iter().copied()).any(|rule| rule.kinds_spoken_of().contains(&kind))
    };
    for (rule, words) in promised {
        if flags.contains(rule) || rule.marks().iter().any(|kind| is_spoken_of(kind, flags)) {
            continue;
        }
        if !rule.marks().iter().any(|kind| kinds.contains(kind)) {
            let parts = if *rule == Rule::Killer { "cages" } else { "\"marks\"" };
            return Err(format!("the rule {} needs {parts}, and none are given", quote(words)));
        }
        flags.push(*rule);
    }
    for kind in kinds {
        if named.is_none() && !is_spoken_of(kind, flags) {
            flags.extend(marks::rule_of(kind));
        }
    }
    Ok(())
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
