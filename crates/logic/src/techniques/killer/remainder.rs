//! The argument for a remainder of the rule of 45.

use crate::StatedRemainder;
use crate::position::Position;
use crate::proof::Proof;
use crate::sums::Remainder;
use crate::words::say;

impl<const W: usize> Remainder<W> {
    /// The argument for it, in whole sentences.
    pub fn prove<const D: usize>(&self, at: &Position<W, D>) -> Proof<W, D> {
        let (area, houses) = (self.area.cells, self.houses(at));
        let [total, innies, outies] =
            [area & at.open(), self.innies, self.outies].map(|cells| at.total(cells));
        let area = match (area - at.open()).is_empty() {
            true => say!(at, "area_digits", houses, total),
            false => say!(at, "area_empty_cells", houses, total),
        };
        let (counted, [inside, outside]) =
            (total + outies - innies, [self.innies, self.outies].map(|cells| at.names(cells)));
        let mut proof = Proof::new(match (self.innies.is_empty(), self.outies.is_empty()) {
            (_, true) if counted == 0 => say!(at, "innies_alone", area, inside),
            (_, true) => say!(at, "innies", area, counted, left = innies, inside),
            (true, _) => say!(at, "outies", area, counted, left = outies, outside),
            _ => say!(
                at,
                "innies_and_outies",
                area,
                counted,
                inside,
                outside,
                claim = self.claim(at)
            ),
        });
        self.area.houses().for_each(|house| proof.about(house));
        let [area, innies, outies] =
            [self.area.cells, self.innies, self.outies].map(|cells| cells.iter().collect());
        let stated = StatedRemainder { text: proof.reason.clone(), houses, area, innies, outies };
        Proof { cells: self.cells(), remainders: vec![stated], ..proof }
    }

    /// `r1c1 + r1c2 = 9`, `r1c1 = r2c1 + 3`.
    pub fn claim<const D: usize>(&self, at: &Position<W, D>) -> String {
        let mut sides = [self.innies, self.outies];
        sides.sort_by_key(|&cells| at.total(cells));
        let [mut less, more] =
            sides.map(|cells| Vec::from_iter(cells.iter().map(|cell| at.name(cell))));
        let gap = at.total(sides[1]) - at.total(sides[0]);
        less.extend((gap > 0).then(|| gap.to_string()));
        format!("{} = {}", more.join(" + "), less.join(" + "))
    }

    /// `box 1 and box 2`, `row 1 to row 4`.
    pub fn houses<const D: usize>(&self, at: &Position<W, D>) -> String {
        match &Vec::from_iter(self.area.houses().map(|house| at.house_name(house)))[..] {
            [first, _, .., last] => say!(at, "house_range", first, last),
            names => at.all_of(names),
        }
    }
}
