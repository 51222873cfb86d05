//! Seeded mutations of every sample. `GRIDSMITH_FUZZ_CASES` makes the run longer.

use std::io::{self, Cursor, Read};

use gridsmith_board::Variant;
use gridsmith_formats::{Format, ReadOptions, Reader, looks_like_puzzle};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::round_trip::written_files;
use crate::samples::*;

/// Pieces that mean something to some reader, with a space between each and the next.
const TOKENS: &str = "\n \r \t , ; : | \" ' \\ [ ] { } < > </ /> & # - * . 0 9 z _ ~ = % é ７ \u{feff} \0 \
    null -1 99999999999999999999 1e999 4.3E+78 [Puzzle] 3x3k: 3x3::k: .Cage~9~R1C1 .~R1C1_5 \
    <<<<<^^^^^>>>>>v <!-- <![CDATA[ variant=killer |thermo:0,1 .Thermo~R1C1~R1C2 .Shape~6x6 anti-knight ;3:0,1 puzzle,variant,cages\n N4Ig";

fn mutate(file: &mut Vec<u8>, files: &[Vec<u8>], random: &mut Xoshiro256PlusPlus) {
    let start = random.random_range(0..=file.len());
    let reach = *[0, 1, 1, 10, 1000].choose(random).unwrap();
    let end = file.len().min(start + random.random_range(0..=reach));
    let other = files.choose(random).unwrap();
    let from = random.random_range(0..=other.len());
    let replacement = match random.random_range(0..6) {
        0 => Vec::new(),
        1 => vec![random.random()],
        2 => file[start..end].repeat(2),
        3 => other[from..].iter().copied().take(reach).collect(),
        _ => TOKENS.split(' ').collect::<Vec<_>>().choose(random).unwrap().as_bytes().to_vec(),
    };
    file.splice(start..end, replacement);
}

/// A pipe that never holds a whole puzzle, so that the fast path for plain lines cannot run.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn mutated_files_never_panic_and_read_the_same_from_a_slow_pipe() {
    let cases = std::env::var("GRIDSMITH_FUZZ_CASES").map_or(1500, |cases| cases.parse().unwrap());
    let mut files: Vec<Vec<u8>> = files().into_iter().map(String::into_bytes).collect();
    files.extend(written_files(2).into_iter().map(|(file, _)| file));
    files.extend(
        include_str!("../../../../tests/data/marks.jsonl").lines().step_by(3).map(Vec::from),
    );
    files
        .extend(["\n", "\r\n"].map(|end| [A, B, C, B_SOLVED, ""].join(end).repeat(3).into_bytes()));
    for seed in 0..cases {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut file = files.choose(random).unwrap().clone();
        (0..random.random_range(1..6)).for_each(|_| mutate(&mut file, &files, random));
        let mut options = ReadOptions::default();
        if random.random_bool(0.2) {
            options.format = Format::readable().choose(random);
            options.variant = Variant::traditional().get(random.random_range(0..40)).copied();
            options.is_typed = random.random();
        }
        let text = String::from_utf8_lossy(&file).into_owned();
        looks_like_puzzle(&text, None);
        let whole = read_with(&*file, options);
        let pipe = Trickle(Cursor::new(file), random.random_range(1..80));
        let slow: Vec<_> = Reader::new(pipe, options).unwrap().map(Result::unwrap).collect();
        assert_eq!(whole, slow, "seed {seed}:\n{text}");
        assert!(whole.is_sorted_by_key(|item| item.line), "seed {seed}: {whole:?}\n{text}");
    }
}
