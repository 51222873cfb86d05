//! What a page tells the player: the Rust side of `player/src/types.js`.

mod alphabet;
mod clues;
mod figures;
mod layout;
mod step;
mod wording;

use std::collections::BTreeMap;

use gridsmith_board::{Cell, Symbols};
use gridsmith_catalog::Entry;
use gridsmith_logic::{Rung, StatedRemainder, Step, explain_with_remainders};
use gridsmith_phrases::Phrases;
use serde::Serialize;

pub use self::alphabet::Face;
use self::alphabet::{Alphabet, AlphabetData};
use self::clues::{ClueData, Patterns};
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

/// And of each kind of mark, or each rule that speaks of unmarked cells.
const MARK_PHRASES: [&str; 4] = ["name", "meaning", "heard", "heard_first"];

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
    let mut page = PageData::default();
    let mut alphabets: Vec<Alphabet> = Vec::new();
    for playable in playables {
        let (puzzle, variant) = (&playable.entry.puzzle, playable.entry.puzzle.variant());
        let clues = page.patterns.clues_of(puzzle);
        let layout = page.layouts.entry(layout_name(puzzle));
        layout.or_insert_with(|| LayoutData::new(puzzle, clues.of_variant, phrases));
        let lessons = page.lessons.entry(variant.name()).or_default();
        for rung in playable.techniques() {
            let lesson = || (phrases.technique(rung), phrases.lesson_in(rung, variant));
            lessons.entry(rung.name()).or_insert_with(lesson);
        }
        let alphabet = alphabets.iter().position(|known| *known == playable.alphabet);
        let alphabet_number = alphabet.unwrap_or(alphabets.len());
        page.puzzles.push(PuzzleData::new(playable, alphabet_number, clues.own));
        if alphabet.is_none() {
            alphabets.push(playable.alphabet);
        }
    }
    page.alphabets = alphabets.iter().map(Alphabet::data).collect();
    page.phrases = spoken(playables, &page.patterns, phrases);
    script_json(&page)
}

/// The phrases that the player may need for these puzzles.
fn spoken<'a>(
    playables: &[Playable],
    patterns: &Patterns,
    phrases: &'a Phrases,
) -> BTreeMap<&'a str, &'a str> {
    let of_cages = if playables.iter().any(Playable::has_cages) { CAGE_PHRASES } else { "" };
    let shared = SHARED_PHRASES.split_whitespace().chain(of_cages.split_whitespace());
    let mut spoken = phrases.group("player");
    spoken.extend(shared.map(|key| (key, phrases.get(key))));
    if !patterns.phrase_groups.is_empty() {
        let is_wanted = |(group, name)| {
            group == "marked"
                || patterns.phrase_groups.contains(group) && MARK_PHRASES.contains(&name)
        };
        let keys = phrases.keys().filter(|key| key.rsplit_once('.').is_some_and(is_wanted));
        spoken.extend(keys.map(|key| (key, phrases.get(key))));
    }
    spoken
}

#[derive(Default, Serialize)]
struct PageData<'a> {
    phrases: BTreeMap<&'a str, &'a str>,
    layouts: BTreeMap<String, LayoutData>,
    alphabets: Vec<AlphabetData>,
    #[serde(flatten)]
    patterns: Patterns,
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
    clues: Vec<ClueData>,
    outlines: String,
    steps: Vec<StepData>,
}

impl<'a> PuzzleData<'a> {
    fn new(playable: &'a Playable, alphabet: usize, clues: Vec<ClueData>) -> Self {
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
            clues,
            outlines: cage_outlines(puzzle),
            steps: steps_data(playable),
        }
    }
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}
