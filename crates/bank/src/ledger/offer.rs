//! The puzzles that stock can offer to each of some selectors.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use gridsmith_catalog::Selector;

use super::Publication;
use super::allocate::Candidate;
use super::few_grids::{GridUse, has_few_grids};
use super::solutions::{Solution, Twin};
use crate::store::Number;
use crate::{Bank, Result};

/// So many more puzzles of one kind.
pub(super) struct Want<'a> {
    pub selector: &'a Selector,
    pub count: usize,
}

pub(super) struct Offer {
    /// For each want, the best first. There are enough to meet it even if the others take theirs.
    pub lists: Vec<Vec<Candidate>>,
    /// What was passed over for its solution.
    pub twins: Vec<Twin>,
}

impl Bank {
    /// `chosen` are puzzles that the publication is about to take, so they and their twins are not
    /// on offer.
    pub(super) fn offer(
        &self,
        wants: &[Want],
        chosen: &[Number],
        publication: Option<&Publication>,
    ) -> Result<Offer> {
        let total = wants.iter().map(|want| want.count).fold(0, usize::saturating_add);
        let mut grid_use = GridUse::new(self, publication, wants.iter().map(|it| it.selector));
        let mut screen = Screen::new(self, chosen)?;
        let mut lists = Vec::new();
        for want in wants {
            lists.push(if want.count == 0 {
                Vec::new()
            } else if has_few_grids(want.selector.variant) {
                grid_use.candidates(want, chosen, total)?
            } else {
                screen.candidates(want.selector, total)?
            });
        }
        Ok(Offer { lists, twins: screen.twins })
    }
}

/// Keeps from a publication the stock whose solutions are taken.
pub(super) struct Screen<'a> {
    bank: &'a Bank,
    chosen_keys: HashSet<u64>,
    twins: Vec<Twin>,
}

impl<'a> Screen<'a> {
    pub(super) fn new(bank: &'a Bank, chosen: &[Number]) -> Result<Self> {
        let key = |&number| Ok(candidate(number, &bank.solution_of(number)?).key);
        let chosen_keys = chosen.iter().map(key).collect::<Result<_>>()?;
        Ok(Self { bank, chosen_keys, twins: Vec::new() })
    }

    /// The puzzle as a candidate, unless its solution is published or chosen.
    pub(super) fn admit(&mut self, number: Number) -> Result<Option<Candidate>> {
        let solution = self.bank.solution_of(number)?;
        if let Some(first) = self.bank.published_twin(number, &solution)? {
            self.twins.push(Twin { puzzle: number, first });
            return Ok(None);
        }
        let candidate = candidate(number, &solution);
        Ok((!self.chosen_keys.contains(&candidate.key)).then_some(candidate))
    }

    /// Up to `limit` of the stock that matches, no two with one solution.
    fn candidates(&mut self, selector: &Selector, limit: usize) -> Result<Vec<Candidate>> {
        let (bank, mut list, mut first_with_key) = (self.bank, Vec::new(), HashMap::new());
        bank.each_in_stock(selector, |number| {
            if let Some(candidate) = self.admit(number)? {
                let first = *first_with_key.entry(candidate.key).or_insert(number);
                if first == number {
                    list.push(candidate);
                } else {
                    self.twins.push(Twin { puzzle: number, first });
                }
            }
            Ok(if list.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        Ok(list)
    }
}

fn candidate(number: Number, solution: &Solution) -> Candidate {
    if has_few_grids(solution.variant) {
        Candidate::alone(number)
    } else {
        Candidate { number, key: solution.key() }
    }
}
