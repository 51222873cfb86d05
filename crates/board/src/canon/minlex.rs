//! The min-lex form of a classic board, found one row at a time.
//!
//! The search keeps every *reading* of the board that gives the least rows so far. It does not
//! try the 1,296 column orders: columns that have been blank in every row read are left
//! unordered, and are sorted by the first row that tells them apart. Readings multiply only where
//! a row has new digits in several such columns, as they then look alike in any order. So a
//! puzzle needs few readings, but a full grid ties on every first row and takes several hundred
//! times longer.

use super::labels::Labels;

/// The nine rows and then the nine columns, each padded so that a masked index is in bounds.
type Lines = [[u8; 16]; 18];

/// A row as four bits a cell, first cell highest, with [`Labels::UNMET`] for each new digit.
type Key = u64;

/// One way to have read the rows so far.
#[derive(Clone, Copy)]
struct Reading {
    labels: Labels,
    columns: [[u8; 3]; 3],
    /// The index in [`Lines`] of the row read last.
    line: u8,
    /// A bit for each line still to read.
    unread: u32,
}

/// What has been blank in every row so far, and so is not yet in order. Blanks sort first, so
/// these are always the leading stacks, and the leading columns of each stack. All the readings
/// give the same rows, so they share this.
#[derive(Clone, Copy)]
struct Unordered {
    stacks: usize,
    columns: [usize; 3],
}

/// The least equivalent, or nothing if a digit repeats in a row or column: keys take every new
/// digit in a row to be a different one.
pub(super) fn least(values: &[u8; 81]) -> Option<[u8; 81]> {
    let lines = lines_of(values);
    let openings = emptiest_lines(&lines)?;
    let mut readings = Vec::with_capacity(32);
    let mut extended = Vec::with_capacity(32);
    let mut unordered = Unordered { stacks: 3, columns: [3; 3] };
    let (mut least, mut named) = ([0; 81], 0);
    readings.extend([0x1ff, 0x1ff << 9].map(Reading::unstarted));
    for (row, spelling) in least.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        let allowed = |reading: &Reading| match row {
            0 => openings,
            3 | 6 => u32::MAX,
            _ => 7 << (reading.line / 3 * 3),
        };
        let key = extend(&lines, &readings, unordered, allowed, &mut extended);
        if unordered.columns.iter().any(|&count| count > 1) {
            unordered.branch_on_ties(key, &mut extended);
            unordered.settle(key);
        }
        *spelling = spelt(key, &mut named);
        extended.iter_mut().for_each(|reading| reading.learn(&lines, spelling));
        std::mem::swap(&mut readings, &mut extended);
    }
    Some(least)
}

fn lines_of(values: &[u8; 81]) -> Lines {
    let mut lines = [[0; 16]; 18];
    for (row, cells) in values.as_chunks::<9>().0.iter().enumerate() {
        lines[row][..9].copy_from_slice(cells);
        for (column, &value) in cells.iter().enumerate() {
            lines[9 + column][row] = value;
        }
    }
    lines
}

/// The lines that can come first, judged by their clue counts; nothing if one repeats a digit.
fn emptiest_lines(lines: &Lines) -> Option<u32> {
    /// Adding these up counts each digit in four bits of its own, and all clues above them.
    const TALLY: [u64; 16] = {
        let (mut tally, mut digit) = ([0; 16], 1);
        while digit <= 9 {
            tally[digit] = 1 << 36 | 1 << (4 * (digit - 1));
            digit += 1;
        }
        tally
    };
    let mut tallies = 0;
    let mut ranks = [0; 18];
    for (line, rank) in lines.iter().zip(&mut ranks) {
        let tally = |at: usize| TALLY[usize::from(line[at] & 15)];
        let thirds = [0, 3, 6].map(|at| tally(at) + tally(at + 1) + tally(at + 2));
        tallies |= thirds.iter().sum::<u64>();
        let [fewest, middle, most] = sorted_prefix(thirds.map(|third| third >> 36), 3);
        *rank = fewest << 4 | middle << 2 | most;
    }
    let best = ranks.into_iter().min()?;
    let emptiest = ranks.iter().rev().fold(0, |bits, &rank| bits << 1 | u32::from(rank == best));
    // Any bit of a digit's four but the lowest means that some line has it twice.
    (tallies & 0xe_eeee_eeee == 0).then_some(emptiest)
}

/// Fills `extended` with the ways to read one more row that give the least key.
#[inline]
fn extend(
    lines: &Lines,
    readings: &[Reading],
    unordered: Unordered,
    allowed: impl Fn(&Reading) -> u32,
    extended: &mut Vec<Reading>,
) -> Key {
    let mut best = Key::MAX;
    for reading in readings {
        let mut choices = reading.unread & allowed(reading);
        while choices != 0 {
            let line = choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let (key, columns) = reading.sort_by_line(&lines[line], unordered);
            if key <= best {
                extended.truncate(if key < best { 0 } else { usize::MAX });
                best = key;
                let unread = reading.unread & !(1 << line);
                extended.push(Reading { columns, line: line as u8, unread, ..*reading });
            }
        }
    }
    best
}

impl Reading {
    fn unstarted(unread: u32) -> Self {
        Self { labels: Labels::NONE, columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]], line: 0, unread }
    }

    /// The least key that the line can give next, and a column order that gives it.
    #[inline]
    fn sort_by_line(&self, line: &[u8; 16], unordered: Unordered) -> (Key, [[u8; 3]; 3]) {
        // Names sit above the columns that they came from, so that sorting moves both.
        let cell = |column: u8| {
            u64::from(self.labels.peek(line[usize::from(column & 15)])) << 32 | u64::from(column)
        };
        let stack = |at: usize| {
            let cells = sorted_prefix(self.columns[at].map(cell), unordered.columns[at]);
            let names = (cells[0] >> 32) << 8 | (cells[1] >> 32) << 4 | cells[2] >> 32;
            names << 32 | (cells[0] | cells[1] << 8 | cells[2] << 16) & 0xff_ffff
        };
        let stacks = sorted_prefix([stack(0), stack(1), stack(2)], unordered.stacks);
        let key = (stacks[0] >> 32) << 24 | (stacks[1] >> 32) << 12 | stacks[2] >> 32;
        (key, stacks.map(|stack| [stack as u8, (stack >> 8) as u8, (stack >> 16) as u8]))
    }

    /// Names the digits of the row read last.
    #[inline]
    fn learn(&mut self, lines: &Lines, spelling: &[u8; 9]) {
        let line = &lines[usize::from(self.line)];
        for (column, &name) in self.columns.as_flattened().iter().zip(spelling) {
            self.labels.set(line[usize::from(column & 15)], name);
        }
    }
}

/// The row that a key stands for. Each new digit takes the name after the last of those `named`.
#[inline]
fn spelt(key: Key, named: &mut u8) -> [u8; 9] {
    std::array::from_fn(|at| {
        let name = (key >> (32 - 4 * at) & 15) as u8;
        *named += u8::from(name == <Labels>::UNMET);
        name.min(*named)
    })
}

impl Unordered {
    /// Adds every other order of the columns, and of the stacks, that the key cannot tell apart.
    fn branch_on_ties(self, key: Key, readings: &mut Vec<Reading>) {
        let stacks = stacks_of(key);
        for (at, stack) in stacks.into_iter().enumerate() {
            let cells = [stack >> 8, stack >> 4 & 15, stack & 15];
            permute_ties(cells, self.columns[at], readings, |reading, a, b| {
                reading.columns[at].swap(a, b);
            });
        }
        permute_ties(stacks, self.stacks, readings, |reading, a, b| reading.columns.swap(a, b));
    }

    /// Leaves unordered only what is blank in this row too.
    fn settle(&mut self, key: Key) {
        let blanks = stacks_of(key).map(|stack| (stack.leading_zeros() as usize - 52) / 4);
        self.columns = std::array::from_fn(|at| self.columns[at].min(blanks[at]));
        self.stacks = self.columns.iter().filter(|&&count| count == 3).count();
    }
}

fn stacks_of(key: Key) -> [Key; 3] {
    [key >> 24, key >> 12 & 0xfff, key & 0xfff]
}

/// Multiplies the readings by every order of the equal, non-blank keys among the first `count`.
#[inline]
fn permute_ties(
    keys: [Key; 3],
    count: usize,
    readings: &mut Vec<Reading>,
    swap: impl Fn(&mut Reading, usize, usize),
) {
    let tied = |a: usize, b: usize| (b < count) & (keys[a] == keys[b]) & (keys[a] != 0);
    for last in [1, 2].into_iter().filter(|&last| tied(last - 1, last)) {
        let before = readings.len();
        for other in (0..last).filter(|&other| tied(other, last)) {
            for at in 0..before {
                let mut reading = readings[at];
                swap(&mut reading, other, last);
                readings.push(reading);
            }
        }
    }
}

/// The values with the first `count` in rising order.
#[inline]
fn sorted_prefix([a, b, c]: [u64; 3], count: usize) -> [u64; 3] {
    let (low, high) = (a.min(b), a.max(b));
    match count {
        3 => [low.min(c), low.max(c).min(high), high.max(c)],
        2 => [low, high, c],
        _ => [a, b, c],
    }
}
