//! What a page tells the player: the Rust side of `player/src/types.js`.

mod alphabet;
mod layout;
mod step;
mod wording;

use std::collections::BTreeMap;

use gridsmith_board::{Cage, Cell, DigitSet, Symbols, cage_combinations};
use gridsmith_catalog::Entry;
use gridsmith_logic::{Rung, StatedRemainder, Step, explain_with_remainders};
use gridsmith_phrases::Phrases;
use serde::Serialize;

pub use self::alphabet::Face;
use self::alphabet::{Alphabet, AlphabetData};
use self::layout::{LayoutData, cage_outlines, layout_name};
use self::step::{StepData, steps_data};
use crate::labels::{Labels, percent_encoded};

/// What the player says besides the phrases of its own group.
const SHARED_PHRASES: &str = "cell step.and step.also step.from step.place step.remove \
    step.last_cell step.hidden_single step.hidden_blocked step.naked_single step.naked_sees";

/// And what it says only of cages.
const CAGE_PHRASES: &str = "step.cage step.cage_without_sum step.cage_last_cell step.hidden_cage \
    step.naked_cage_allows step.area_digits step.area_empty_cells step.innies step.innies_alone \
    step.outies step.innies_and_outies";

/// A puzzle with its hints, under the name by which a page offers it.
pub struct Playable<'a> {
    anchor: String,
    title: String,
    entry: &'a Entry,
    alphabet: Alphabet<'a>,
    labels: Labels<'a>,
    pub steps: Vec<Step>,
    /// Those that each step states.
    remainders: Vec<Vec<StatedRemainder>>,
}

/// A puzzle's place in the picker.
#[derive(Serialize)]
pub struct Tab<'a> {
    anchor: &'a str,
    title: &'a str,
    id: String,
}

impl<'a> Playable<'a> {
    pub fn new(
        name: &str,
        title: String,
        entry: &'a Entry,
        (symbols, faces): (Option<Symbols>, &'a [Face]),
        labels: Labels<'a>,
    ) -> Self {
        let (puzzle, solution) = (&entry.puzzle, &entry.solution);
        let (spelling, phrases) = (symbols.unwrap_or_default(), labels.phrases);
        let (steps, remainders) =
            explain_with_remainders(puzzle, solution, &spelling, phrases).into_iter().unzip();
        let alphabet = Alphabet { size: puzzle.variant().size(), symbols, faces };
        Self { anchor: percent_encoded(name), title, entry, alphabet, labels, steps, remainders }
    }

    pub fn tab(&self) -> Tab<'_> {
        Tab { anchor: &self.anchor, title: &self.title, id: self.entry.canonical.id().to_string() }
    }

    fn has_cages(&self) -> bool {
        !self.entry.puzzle.cages().is_empty()
    }

    /// Those of its steps, and those that the player finds by itself.
    fn techniques(&self) -> impl Iterator<Item = Rung> {
        let own =
            Rung::SINGLES.into_iter().chain(self.has_cages().then_some(Rung::CageCombination));
        self.steps.iter().filter_map(|step| step.technique.rung()).chain(own)
    }
}

/// JSON that is safe inside a `<script>` element.
pub fn script_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("plain data is valid JSON").replace('<', "\\u003c")
}

/// The puzzles and all that the player needs for them. What several share is there once.
pub fn page_json(playables: &[Playable], phrases: &Phrases) -> String {
    let mut page = PageData { phrases: spoken(playables, phrases), ..PageData::default() };
    let mut alphabets: Vec<Alphabet> = Vec::new();
    for playable in playables {
        let (puzzle, variant) = (&playable.entry.puzzle, playable.entry.puzzle.variant());
        let layout = page.layouts.entry(layout_name(puzzle));
        layout.or_insert_with(|| LayoutData::new(puzzle.layout(), phrases));
        let lessons = page.lessons.entry(variant.name()).or_default();
        for rung in playable.techniques() {
            let lesson = || (phrases.technique(rung), phrases.lesson_in(rung, variant));
            lessons.entry(rung.name()).or_insert_with(lesson);
        }
        let alphabet = alphabets.iter().position(|known| *known == playable.alphabet);
        page.puzzles.push(PuzzleData::new(playable, alphabet.unwrap_or(alphabets.len())));
        if alphabet.is_none() {
            alphabets.push(playable.alphabet);
        }
    }
    page.alphabets = alphabets.iter().map(Alphabet::data).collect();
    script_json(&page)
}

/// The phrases that the player may need for these puzzles.
fn spoken<'a>(playables: &[Playable], phrases: &'a Phrases) -> BTreeMap<&'a str, &'a str> {
    let of_cages = if playables.iter().any(Playable::has_cages) { CAGE_PHRASES } else { "" };
    let shared = SHARED_PHRASES.split_whitespace().chain(of_cages.split_whitespace());
    let mut spoken = phrases.group("player");
    spoken.extend(shared.map(|key| (key, phrases.get(key))));
    spoken
}

#[derive(Default, Serialize)]
struct PageData<'a> {
    phrases: BTreeMap<&'a str, &'a str>,
    layouts: BTreeMap<String, LayoutData>,
    alphabets: Vec<AlphabetData>,
    /// By variant and technique: its name, and how it works.
    lessons: BTreeMap<&'a str, BTreeMap<&'a str, (&'a str, String)>>,
    puzzles: Vec<PuzzleData<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PuzzleData<'a> {
    id: String,
    anchor: &'a str,
    caption: String,
    variant: &'static str,
    level: String,
    kind: String,
    rules: String,
    variant_rules: String,
    layout: String,
    alphabet: usize,
    puzzle: String,
    solution: String,
    cages: Vec<CageData>,
    outlines: String,
    steps: Vec<StepData>,
}

impl<'a> PuzzleData<'a> {
    fn new(playable: &'a Playable, alphabet: usize) -> Self {
        let Playable { anchor, entry, labels, .. } = playable;
        let (puzzle, variant, phrases) = (&entry.puzzle, entry.puzzle.variant(), labels.phrases);
        let symbols = playable.alphabet.own_names();
        Self {
            id: entry.canonical.id().to_string(),
            anchor,
            caption: labels.caption(entry),
            variant: variant.name(),
            level: format!("{} {variant}", labels.level_name(entry)),
            kind: labels.kind(entry),
            rules: phrases.basic_rules(variant, &symbols),
            variant_rules: phrases.added_rules(variant, &symbols),
            layout: layout_name(puzzle),
            alphabet,
            puzzle: puzzle.givens().to_string(),
            solution: entry.solution.to_string(),
            cages: puzzle.cages().iter().map(|cage| CageData::new(cage, variant.size())).collect(),
            outlines: cage_outlines(puzzle),
            steps: steps_data(playable),
        }
    }
}

#[derive(Serialize)]
struct CageData {
    sum: Option<u8>,
    cells: Vec<usize>,
    /// As masks, with bit 0 for the digit 1. A cage without a sum can hold any digits.
    combinations: Option<Vec<u16>>,
}

impl CageData {
    fn new(cage: &Cage, size: usize) -> Self {
        let combinations = cage.sum.map(|sum| {
            let sets = cage_combinations(cage.cells.len(), Some(sum.into())).iter();
            let on_board = sets.filter(|&&set| (set - DigitSet::up_to(size)).is_empty());
            on_board.map(|set| set.bits()).collect()
        });
        Self { sum: cage.sum, cells: indices(&cage.cells), combinations }
    }
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}
