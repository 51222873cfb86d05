//! Chains, forcing chains and forcing nets.

use std::collections::{BTreeSet, HashMap};

use gridsmith_board::DigitSet;

use super::killer::Sum;
use super::{Found, Plain};
use crate::{Candidate, Rung};

/// Each candidate's weak and strong links, as indices into `nodes`.
struct Links {
    nodes: Vec<Candidate>,
    weak: Vec<Vec<usize>>,
    strong: Vec<Vec<usize>>,
}

impl Links {
    /// Which candidates chains exclude, if this one is true.
    fn excluded_by(&self, start: usize) -> Vec<bool> {
        let (mut excluded, mut asserted) = (vec![false; self.nodes.len()], vec![start]);
        while let Some(node) = asserted.pop() {
            for &next in &self.weak[node] {
                if !std::mem::replace(&mut excluded[next], true) {
                    asserted.extend(&self.strong[next]);
                }
            }
        }
        excluded
    }
}

impl Plain<'_> {
    fn links(&self, rung: Rung) -> Links {
        let nodes: Vec<_> = self.all().collect();
        let pairs: Vec<_> = self.alphabet().map(|digit| self.pairs(digit)).collect();
        // A net reads each mark whole, and needs no links for it.
        let by_marks = if rung == Rung::Aic { self.mark_links() } else { BTreeSet::new() };
        let weak = |a: Candidate, b: Candidate| match rung {
            Rung::XChain | Rung::XyChain => a.digit == b.digit && self.sees(a.cell, b.cell),
            _ => self.excludes(a, b) || by_marks.contains(&[a, b]),
        };
        let strong = |a: Candidate, b: Candidate| match a.digit == b.digit {
            true => rung != Rung::XyChain && pairs[a.digit.index()].contains(&[a.cell, b.cell]),
            false => rung != Rung::XChain && a.cell == b.cell && self.digits(a.cell).len() == 2,
        };
        let lists = |linked: &dyn Fn(Candidate, Candidate) -> bool| {
            let list = |&from| (0..nodes.len()).filter(|&to| linked(from, nodes[to])).collect();
            nodes.iter().map(list).collect()
        };
        Links { weak: lists(&weak), strong: lists(&strong), nodes }
    }

    pub(super) fn chains(&self, rung: Rung) -> Found {
        let links = self.links(rung);
        let doomed = (0..links.nodes.len()).filter(|&node| links.excluded_by(node)[node]);
        doomed.map(|node| links.nodes[node]).collect()
    }

    /// The sets of candidates of which one must be true.
    pub(super) fn choices(&self) -> Vec<Vec<Candidate>> {
        let in_cells = self.open(self.puzzle.layout().cells()).into_iter();
        let in_cells = in_cells.map(|cell| self.all().filter(|c| c.cell == cell).collect());
        let in_houses = self.needs().map(|(_, digit, places)| {
            places.into_iter().map(|cell| Candidate { cell, digit }).collect()
        });
        in_cells.chain(in_houses).collect()
    }

    fn numbered_choices(&self, links: &Links) -> Vec<Vec<usize>> {
        let number = |option| links.nodes.binary_search(option).unwrap();
        self.choices().iter().map(|options| options.iter().map(number).collect()).collect()
    }

    pub(super) fn forcing_chains(&self) -> Found {
        let links = self.links(Rung::Aic);
        let excluded: Vec<_> = (0..links.nodes.len()).map(|node| links.excluded_by(node)).collect();
        let choices = self.numbered_choices(&links);
        let doomed =
            |&node: &usize| choices.iter().any(|all| all.iter().all(|&one| excluded[one][node]));
        (0..links.nodes.len()).filter(doomed).map(|node| links.nodes[node]).collect()
    }

    pub(super) fn forcing_nets(&self) -> Found {
        let links = self.links(Rung::ForcingNet);
        let choices = self.numbered_choices(&links);
        let sums = self.numbered_ways(&links, self.sums());
        let (clues, mut known) = (self.clues(), HashMap::new());
        let mut read_marks = |excluded: &mut [bool]| {
            let node = |cell, digit| links.nodes.binary_search(&Candidate { cell, digit }).ok();
            for (number, clue) in clues.iter().enumerate() {
                let stands = |cell, digit| node(cell, digit).is_none_or(|node| !excluded[node]);
                let left = |&cell| self.held(cell).iter().filter(|&it| stands(cell, it)).collect();
                let options: Vec<DigitSet> = clue.cells.iter().map(left).collect();
                let kept = known.entry((number, options));
                let kept = kept.or_insert_with_key(|(_, options)| self.kept_within(clue, options));
                for (&cell, &kept) in clue.cells.iter().zip(&*kept) {
                    let lost = (self.digits(cell) - kept).iter();
                    lost.filter_map(|digit| node(cell, digit)).for_each(|it| excluded[it] = true);
                }
            }
        };
        let is_doomed = |&node: &usize| fails(&links, &choices, &sums, &mut read_marks, node);
        let doomed = (0..links.nodes.len()).filter(is_doomed);
        doomed.map(|node| links.nodes[node]).collect()
    }

    /// For each sum, the candidates of its cells and the ways to make it.
    fn numbered_ways(&self, links: &Links, sums: Vec<Sum>) -> Vec<Ways> {
        let number = |one: &Candidate| links.nodes.binary_search(one).unwrap();
        let numbered = |sum: &Sum| {
            let nodes = self.all().filter(|c| sum.cells().contains(&c.cell)).map(|c| number(&c));
            (
                nodes.collect(),
                self.ways(sum).iter().map(|way| way.iter().map(number).collect()).collect(),
            )
        };
        sums.iter().map(numbered).collect()
    }

    pub(super) fn sum_chains(&self) -> Found {
        let (links, mut pairs) = (self.links(Rung::Aic), self.sums());
        pairs.retain(|sum| sum.total.is_some() && sum.cells().len() == 2);
        let mut twins = vec![Vec::new(); links.nodes.len()];
        for way in self.numbered_ways(&links, pairs).into_iter().flat_map(|(_, ways)| ways) {
            twins[way[0]].push(way[1]);
            twins[way[1]].push(way[0]);
        }
        let denies_itself = |&start: &usize| {
            let (mut reached, mut next) = (BTreeSet::new(), vec![(start, true)]);
            while let Some((node, is_true)) = next.pop() {
                if reached.insert((node, is_true)) {
                    let flipped = if is_true { &links.weak[node] } else { &links.strong[node] };
                    next.extend(flipped.iter().map(|&other| (other, !is_true)));
                    next.extend(twins[node].iter().map(|&twin| (twin, is_true)));
                }
            }
            reached.contains(&(start, false))
        };
        (0..links.nodes.len()).filter(denies_itself).map(|node| links.nodes[node]).collect()
    }
}

type Ways = (Vec<usize>, Vec<Vec<usize>>);

fn fails(
    links: &Links,
    choices: &[Vec<usize>],
    sums: &[Ways],
    read_marks: &mut dyn FnMut(&mut [bool]),
    start: usize,
) -> bool {
    let mut excluded = vec![false; links.nodes.len()];
    links.weak[start].iter().for_each(|&node| excluded[node] = true);
    loop {
        let before = excluded.clone();
        for options in choices {
            let mut left = options.iter().filter(|&&option| !excluded[option]);
            match (left.next(), left.next()) {
                (None, _) => return true,
                (Some(&only), None) => links.weak[only].iter().for_each(|&n| excluded[n] = true),
                _ => {}
            }
        }
        for (nodes, ways) in sums {
            let mut unused = vec![true; excluded.len()];
            let open = ways.iter().filter(|way| way.iter().all(|&node| !excluded[node]));
            open.flatten().for_each(|&node| unused[node] = false);
            nodes.iter().for_each(|&node| excluded[node] |= unused[node]);
        }
        read_marks(&mut excluded);
        if excluded == before {
            return false;
        }
    }
}
