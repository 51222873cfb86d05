//! The rungs that read marks, by listing every way to fill them from their definitions.

use std::collections::{BTreeMap, BTreeSet};

use gridsmith_board::{Cell, CellOrder, Constraint, Digit, DigitSet, MarkKind, Site};

use super::{Found, Plain};
use crate::Candidate;

/// What each cell may hold. Only a sandwich's way leaves a cell more than one digit.
pub(super) type Way = Vec<DigitSet>;

/// A mark, three cells of a line that has no direction, or two neighbours with no mark.
pub(super) struct Clue {
    pub cells: Vec<Cell>,
    sum: Option<u8>,
    /// The kind that is true of them, or if not `is_drawn` the kinds that are not.
    kinds: Vec<&'static MarkKind>,
    is_drawn: bool,
}

impl Clue {
    fn is_sandwich(&self) -> bool {
        self.sum.is_some()
    }

    fn has(&self, way: &Way, Candidate { cell, digit }: Candidate) -> bool {
        self.cells.iter().zip(way).any(|(&own, digits)| own == cell && digits.contains(digit))
    }
}

fn values(way: &[DigitSet]) -> Vec<u8> {
    way.iter().map(|digit| digit.sum()).collect()
}

fn union(sets: &[DigitSet]) -> DigitSet {
    sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set)
}

fn each_cell(ways: &[Way], count: usize) -> Way {
    (0..count).map(|at| ways.iter().fold(DigitSet::EMPTY, |all, way| all | way[at])).collect()
}

impl Plain<'_> {
    pub(super) fn clues(&self) -> Vec<Clue> {
        let mut clues = Vec::new();
        for mark in self.puzzle.marks() {
            let is_split = mark.kind.order == CellOrder::Reversible && mark.cells.len() > 3;
            for cells in mark.cells.windows(if is_split { 3 } else { mark.cells.len() }) {
                let (cells, kinds) = (cells.to_vec(), vec![mark.kind]);
                clues.push(Clue { cells, sum: mark.sum, kinds, is_drawn: true });
            }
        }
        for absence in self.puzzle.variant().rules().filter_map(|rule| rule.absence()) {
            for edge in self.puzzle.layout().edges() {
                let mut marks = self.puzzle.marks().iter();
                if !marks.any(|it| absence.kinds.contains(&it.kind) && *it.cells == *edge) {
                    let (cells, kinds) = (edge.to_vec(), absence.kinds.to_vec());
                    clues.push(Clue { cells, sum: None, kinds, is_drawn: false });
                }
            }
        }
        clues
    }

    pub fn held(&self, cell: Cell) -> DigitSet {
        self.pencilled.grid().get(cell).map_or(self.digits(cell), DigitSet::only)
    }

    /// The ways to give cells one of their options each, so that peers differ.
    fn fillings(
        &self,
        cells: &[Cell],
        options: &[DigitSet],
        goes_on: &dyn Fn(&[u8]) -> bool,
    ) -> Vec<Way> {
        let mut ways = Vec::new();
        self.fill_rest(cells, options, goes_on, &mut Vec::new(), &mut ways);
        ways
    }

    fn fill_rest(
        &self,
        cells: &[Cell],
        options: &[DigitSet],
        goes_on: &dyn Fn(&[u8]) -> bool,
        way: &mut Vec<u8>,
        ways: &mut Vec<Way>,
    ) {
        let Some(&cell) = cells.get(way.len()) else {
            return ways
                .push(way.iter().map(|&it| DigitSet::only(Digit::new(it).unwrap())).collect());
        };
        for digit in options[way.len()].iter().map(Digit::value) {
            if !cells.iter().zip(&*way).any(|(&other, &own)| own == digit && self.sees(cell, other))
            {
                way.push(digit);
                if goes_on(way) {
                    self.fill_rest(cells, options, goes_on, way, ways);
                }
                way.pop();
            }
        }
    }

    fn ways_within(&self, clue: &Clue, options: &[DigitSet]) -> Vec<Way> {
        if let Some(sum) = clue.sum {
            return self.sandwiches(&clue.cells, options, sum);
        }
        let goes_on = |digits: &[u8]| match &clue.kinds[0].site {
            Site::Line(line) => (line.can_start)(digits),
            _ => true,
        };
        let mut ways = self.fillings(&clue.cells, options, &goes_on);
        ways.retain(|way| {
            clue.kinds.iter().any(|it| (it.holds)(&values(way), None)) == clue.is_drawn
        });
        ways
    }

    fn sandwiches(&self, cells: &[Cell], options: &[DigitSet], sum: u8) -> Vec<Way> {
        let size = cells.len();
        let crusts: DigitSet = [0, size - 1].map(Digit::from_index).into_iter().collect();
        let sets = (0..1 << (size - 2)).map(|bits| DigitSet::from_bits(bits << 1));
        let mut ways = Vec::new();
        for filling in sets.filter(|set| set.sum() == sum) {
            let rest = self.puzzle.variant().digits() - crusts - filling;
            for (left, right) in (0..size).zip(filling.len() + 1..size) {
                let mut way = Vec::from_iter(options.iter().map(|&digits| digits & rest));
                let mut is_whole = true;
                for (places, digits) in
                    [(vec![left, right], crusts), ((left + 1..right).collect(), filling)]
                {
                    let cells = Vec::from_iter(places.iter().map(|&at| cells[at]));
                    let options = Vec::from_iter(places.iter().map(|&at| options[at] & digits));
                    let found = self.fillings(&cells, &options, &|_| true);
                    is_whole &= !found.is_empty();
                    places
                        .iter()
                        .zip(each_cell(&found, cells.len()))
                        .for_each(|(&at, it)| way[at] = it);
                }
                if is_whole && union(&way).len() == size && !way.contains(&DigitSet::EMPTY) {
                    ways.push(way);
                }
            }
        }
        ways
    }

    fn options_of(&self, clue: &Clue) -> Way {
        clue.cells.iter().map(|&cell| self.held(cell)).collect()
    }

    fn ways_of(&self, clue: &Clue) -> Vec<Way> {
        self.ways_within(clue, &self.options_of(clue))
    }

    pub(super) fn kept_within(&self, clue: &Clue, options: &[DigitSet]) -> Way {
        each_cell(&self.ways_within(clue, options), options.len())
    }

    fn candidates_of(&self, cells: &[Cell]) -> Vec<Candidate> {
        let own =
            |&cell: &Cell| self.digits(cell).iter().map(move |digit| Candidate { cell, digit });
        cells.iter().flat_map(own).collect()
    }

    /// What one look at each clue among these cells removes.
    pub fn each_mark_once(&self, cells: &[Cell]) -> Found {
        let mut found = Found::new();
        for clue in self.clues().into_iter().filter(|it| it.cells.iter().all(|c| cells.contains(c)))
        {
            let kept = self.kept_within(&clue, &self.options_of(&clue));
            found
                .extend(self.candidates_of(&clue.cells).iter().filter(|&&it| !clue.has(&kept, it)));
        }
        found
    }

    pub(super) fn marks(&self) -> Found {
        let mut found = self.each_mark_once(self.puzzle.layout().cells());
        if !found.is_empty() {
            let mut after = Self::new(self.puzzle, self.pencilled.clone());
            found.iter().for_each(|&candidate| after.pencilled.remove(candidate));
            found.extend(after.marks());
        }
        found
    }

    /// The candidates of other cells that cannot be true together with a way.
    fn seen_by(&self, clue: &Clue, way: &Way) -> Found {
        let is_seen = |target: &Candidate| {
            let places = clue.cells.iter().zip(way).filter(|(_, it)| it.contains(target.digit));
            let mut sees = places.map(|(&place, _)| self.sees(place, target.cell));
            if clue.is_sandwich() { sees.all(|it| it) } else { sees.any(|it| it) }
        };
        self.all().filter(|it| !clue.cells.contains(&it.cell)).filter(is_seen).collect()
    }

    pub(super) fn mark_locked(&self) -> Found {
        let clues = self.clues().into_iter().filter(|clue| !clue.is_sandwich());
        let locked = clues.filter(|clue| self.open(&clue.cells).len() > 1).filter_map(|clue| {
            let ways = self.ways_of(&clue);
            ways.iter().map(|way| self.seen_by(&clue, way)).reduce(|all, seen| &all & &seen)
        });
        locked.flatten().collect()
    }

    /// The pairs of candidates in different cells of a clue that no way has both of.
    pub(super) fn mark_links(&self) -> BTreeSet<[Candidate; 2]> {
        let mut links = BTreeSet::new();
        for clue in self.clues() {
            let (ways, candidates) = (self.ways_of(&clue), self.candidates_of(&clue.cells));
            for &one in &candidates {
                let own = Vec::from_iter(ways.iter().filter(|way| clue.has(way, one)).cloned());
                let shared = each_cell(&own, clue.cells.len());
                let parted =
                    candidates.iter().filter(|&&it| it.cell != one.cell && !clue.has(&shared, it));
                links.extend(parted.map(|&other| [one, other]));
            }
        }
        links
    }

    pub(super) fn mark_conflicts(&self) -> Found {
        let (choices, links, mut drawn) = (self.choices(), self.mark_links(), self.clues());
        drawn.retain(|clue| clue.is_drawn);
        let leaves_nothing = |is_lost: &dyn Fn(&Candidate) -> bool| {
            choices.iter().any(|all| all.iter().all(is_lost))
        };
        let mut found = Found::new();
        for one in Found::from_iter(links.iter().map(|link| link[0])) {
            if leaves_nothing(&|&other| self.excludes(one, other) || links.contains(&[one, other]))
            {
                found.insert(one);
            }
        }
        for clue in drawn.iter().filter(|clue| self.open(&clue.cells).len() > 1) {
            let (ways, own) = (self.ways_of(clue), self.candidates_of(&clue.cells));
            let fails = |way: &&Way| {
                let mut lost = self.seen_by(clue, way);
                lost.extend(own.iter().filter(|&&it| !clue.has(way, it)));
                let left = |&cell: &Cell| -> DigitSet {
                    self.held(cell)
                        .iter()
                        .filter(|&digit| !lost.contains(&Candidate { cell, digit }))
                        .collect()
                };
                let is_broken = |rival: &Clue| {
                    rival.cells.iter().any(|cell| left(cell) != self.held(*cell))
                        && self
                            .ways_within(rival, &Vec::from_iter(rival.cells.iter().map(left)))
                            .is_empty()
                };
                leaves_nothing(&|it| lost.contains(it)) || drawn.iter().any(is_broken)
            };
            for &candidate in &own {
                let ways = Vec::from_iter(ways.iter().filter(|way| clue.has(way, candidate)));
                if ways.len() <= 6 && ways.iter().all(fails) {
                    found.insert(candidate);
                }
            }
        }
        found
    }

    /// The sums of marks and then, if there are any, those of cages.
    fn terms(&self) -> Vec<Term> {
        let (mut terms, size) = (Vec::new(), self.puzzle.variant().size());
        for (source, constraint) in self.puzzle.constraints() {
            let is_mark = matches!(source, gridsmith_board::Source::Mark(_));
            match constraint {
                Constraint::Sum { plus, minus, total, .. } => {
                    terms.push(Term { added: plus.to_vec(), head: minus, total, is_mark });
                }
                Constraint::Sandwich { line, total } => {
                    let values = self.pencilled.grid().values();
                    let is_crust =
                        |&at: &usize| [1, size].contains(&values[line[at].index()].into());
                    if let [left, right] = Vec::from_iter((0..size).filter(is_crust))[..] {
                        let added = line[left + 1..right].to_vec();
                        terms.push(Term { added, head: None, total, is_mark });
                    }
                }
                _ => {}
            }
        }
        terms
    }

    pub(super) fn mark_sums(&self) -> Found {
        let (mut found, size, terms) = (Found::new(), self.puzzle.variant().size(), self.terms());
        for area in self.regions().into_iter().filter(|area| area.len() <= 2 * size) {
            let inside = |term: &Term| {
                Vec::from_iter(term.added.iter().copied().filter(|it| area.contains(it)))
            };
            // Every choice of sums that share no empty cell of the area.
            let mut choices: Vec<Vec<&Term>> = vec![Vec::new()];
            for term in terms.iter().filter(|it| inside(it).len() > 1) {
                let open = self.open(&inside(term));
                let is_apart = |other: &&Term| !other.added.iter().any(|cell| open.contains(cell));
                let apart =
                    choices.iter().filter(|choice| !open.is_empty() && choice.iter().all(is_apart));
                choices.extend(Vec::from_iter(apart.map(|choice| [&choice[..], &[term]].concat())));
            }
            for choice in choices.iter().filter(|choice| choice.iter().any(|term| term.is_mark)) {
                found.extend(self.against_total(&area, choice));
            }
        }
        found
    }

    fn against_total(&self, area: &[Cell], terms: &[&Term]) -> Vec<Candidate> {
        let mut weights = BTreeMap::from_iter(area.iter().map(|&cell| (cell, 1)));
        let mut total = (area.len() * (self.puzzle.variant().size() + 1) / 2) as i32;
        let is_added = |cell: &Cell| terms.iter().any(|term| term.added.contains(cell));
        let mut left = BTreeSet::from_iter(area.iter().copied().filter(|cell| !is_added(cell)));
        for term in terms {
            term.added.iter().for_each(|&cell| *weights.entry(cell).or_default() -= 1);
            term.head.iter().for_each(|&cell| *weights.entry(cell).or_default() += 1);
            left.extend(term.added.iter().filter(|cell| !area.contains(cell)).chain(&term.head));
            total -= i32::from(term.total);
        }
        if self.open(&Vec::from_iter(left)).len() > 4 {
            return Vec::new();
        }
        weights.retain(|_, weight| *weight != 0);
        let cells = Vec::from_iter(weights.keys().copied());
        let options = Vec::from_iter(cells.iter().map(|&cell| self.held(cell)));
        let mut ways = self.fillings(&cells, &options, &|_| true);
        let made = |way: &Way| {
            weights.values().zip(values(way)).map(|(w, d)| w * i32::from(d)).sum::<i32>()
        };
        ways.retain(|way| made(way) == total);
        let kept = each_cell(&ways, cells.len());
        let is_kept =
            |it: &Candidate| kept[cells.binary_search(&it.cell).unwrap()].contains(it.digit);
        self.candidates_of(&cells).into_iter().filter(|it| !is_kept(it)).collect()
    }
}

/// Cells that add up to a total, and to the digit in the `head` if there is one.
struct Term {
    added: Vec<Cell>,
    head: Option<Cell>,
    total: u8,
    is_mark: bool,
}
