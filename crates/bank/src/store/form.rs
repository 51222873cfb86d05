//! The canonical form as bytes that lose nothing.
//!
//! The five original variants have a packed form: the variant's code, one bit for each position
//! that holds a given, the givens as half-bytes, and then each cage as its sum, its size and its
//! cells. Every other variant has the text of its `canonical` field, which suits any size and rule.

use gridsmith_board::{Cage, Canonical, Cell, Grid, Puzzle, Variant};

use super::spelling;

pub(super) fn pack(canonical: &Canonical, form: &mut Vec<u8>) {
    form.clear();
    match Variant::ORIGINAL.iter().position(|&variant| variant == canonical.variant()) {
        Some(code) => pack_original(canonical.puzzle(), code as u8, form),
        None => canonical.push_text(form),
    }
}

pub(super) fn unpack(variant: Variant, form: &[u8]) -> Option<Canonical> {
    if Variant::ORIGINAL.contains(&variant) {
        return unpack_original(form).map(Canonical::from_stored);
    }
    let text = str::from_utf8(form).ok()?;
    let (text, marks) = text.split_once('|').unwrap_or((text, ""));
    let (cells, cages) = text.split_once(';').unwrap_or((text, ""));
    let (givens, regions) = cells.split_once('/').unwrap_or((cells, ""));
    spelling::parse(variant, givens, regions, cages, marks).ok().map(Canonical::from_stored)
}

/// One bit for each of eight positions, the first highest.
fn given_bits(values: &[u8]) -> u8 {
    let word = values.iter().rfold(0, |word, &value| word << 8 | u64::from(value));
    // Adding 15 carries into bit 4 of each byte that is not 0. The multiplier gathers those bits.
    let given = (word + 0x0f0f_0f0f_0f0f_0f0f) >> 4 & 0x0101_0101_0101_0101;
    (given.wrapping_mul(0x8040_2010_0804_0201) >> 56) as u8
}

fn pack_original(puzzle: &Puzzle, code: u8, key: &mut Vec<u8>) {
    let values = puzzle.givens().values();
    key.push(code);
    let (eights, rest) = values.as_chunks::<8>();
    key.extend(eights.iter().map(|eight| given_bits(eight)));
    key.push(given_bits(rest));

    // Without a branch: a blank is written too, and then overwritten.
    let (mut digits, mut count) = ([0; 512], 0);
    for &value in values {
        digits[count % 512] = value;
        count += usize::from(value != 0);
    }
    let pairs = &digits.as_chunks::<2>().0[..count.div_ceil(2)];
    key.extend(pairs.iter().map(|[high, low]| high << 4 | low));

    for cage in puzzle.cages() {
        key.extend([cage.sum.unwrap_or(0), cage.cells.len() as u8]);
        key.extend(cage.cells.iter().map(|cell| cell.index() as u8));
    }
}

fn unpack_original(key: &[u8]) -> Option<Puzzle> {
    let (&code, rest) = key.split_first()?;
    let variant = *Variant::ORIGINAL.get(usize::from(code))?;
    let positions = variant.side().pow(2);
    let (bits, rest) = rest.split_at_checked(positions.div_ceil(8))?;
    let clues = bits.iter().map(|byte| byte.count_ones() as usize).sum::<usize>();
    let (digits, cages) = rest.split_at_checked(clues.div_ceil(2))?;

    let mut values = [0; 448];
    let mut digits = digits.iter().flat_map(|pair| [pair >> 4, pair & 15]);
    for (eight, mut byte) in values.chunks_exact_mut(8).zip(bits.iter().copied()) {
        while byte != 0 {
            let at = byte.leading_zeros();
            eight[at as usize] = digits.next()?;
            byte ^= 0x80 >> at;
        }
    }
    let givens = Grid::from_values(variant, &values[..positions]).ok()?;
    Puzzle::from_parts(variant, givens, None, unpack_cages(cages)?).ok()
}

fn unpack_cages(mut bytes: &[u8]) -> Option<Vec<Cage>> {
    let mut cages = Vec::new();
    while let [sum, size, rest @ ..] = bytes {
        let (cells, rest) = rest.split_at_checked((*size).into())?;
        let cells = cells.iter().map(|&cell| Cell::new(cell.into())).collect();
        cages.push(Cage { cells, sum: (*sum > 0).then_some(*sum) });
        bytes = rest;
    }
    bytes.is_empty().then_some(cages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packed_layout_never_changes() {
        let puzzle = Puzzle::parse(Variant::HYPER, &format!(".1.2{}3", ".".repeat(76))).unwrap();
        let mut form = Vec::new();
        pack(&Canonical::from_stored(puzzle), &mut form);
        assert_eq!(form, [2, 0x50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0x12, 0x30]);
        assert_eq!(unpack(Variant::HYPER, &form[..13]), None);
    }
}
