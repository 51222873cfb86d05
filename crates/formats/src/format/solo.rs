//! Game IDs of Solo, from Simon Tatham's puzzle collection.
//!
//! An ID is the size and rules, a colon, and then lists with commas between: the givens, a jigsaw's
//! walls, and a killer's walls and sums. In a list of numbers, a letter is a run of blanks, with
//! `a` for one. In a list of walls, a letter is a run of open edges and then a wall, with `_` for a
//! run of none. An edge is *open* if the cells on both sides of it are in one region or cage.

use gridsmith_board::{Cell, Puzzle, Rule, Shape};

use super::{Code, Format, Row, first_word, has_only};
use crate::cells::{self, quote};
use crate::draft::{Draft, Parsed};

pub const FORMAT: Format = Format {
    summary: "One Solo game ID a line",
    code: Some(Code { recognises, read }),
    expresses: |variant| {
        variant.shape() != Shape::Samurai && has_only(variant, &["diagonal", "jigsaw", "killer"])
    },
    refuses,
    write,
    ..Format::named("solo")
};

/// From here up, Solo's letters for open edges stop meaning a plain count.
const LONG_OPENING: usize = 25;

/// The cells on either side of each inner edge: upright edges by row, then level ones by column.
fn edges(side: usize) -> impl Iterator<Item = (usize, usize)> {
    let places = move || (0..side).flat_map(move |line| (1..side).map(move |at| (line, at)));
    let upright = places().map(move |(row, at)| (row * side + at - 1, row * side + at));
    upright.chain(places().map(move |(column, at)| ((at - 1) * side + column, at * side + column)))
}

/// Labels each cell with the first cell that it can reach through open edges.
fn blocks(side: usize, is_open: &[bool]) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..side * side);
    for ((one, other), _) in edges(side).zip(is_open).filter(|&(_, &is_open)| is_open) {
        let (kept, lost) = (labels[one].min(labels[other]), labels[one].max(labels[other]));
        labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    }
    labels
}

fn open_edges<T: PartialEq>(labels: &[T]) -> Vec<bool> {
    edges(labels.len().isqrt()).map(|(one, other)| labels[one] == labels[other]).collect()
}

fn edges_in_regions(puzzle: &Puzzle) -> Option<Vec<bool>> {
    puzzle.regions().map(|regions| open_edges(regions.numbers()))
}

fn edges_in_cages(puzzle: &Puzzle) -> Option<Vec<bool>> {
    let mut labels = Vec::from_iter(0..puzzle.layout().positions());
    for cage in puzzle.cages() {
        cage.cells.iter().for_each(|cell| labels[cell.index()] = cage.cells[0].index());
    }
    puzzle.variant().has(Rule::Killer).then(|| open_edges(&labels))
}

fn refuses(puzzle: &Puzzle) -> Option<&'static str> {
    let (regions, is_open) = (edges_in_regions(puzzle), edges_in_cages(puzzle));
    let mut runs = regions.iter().chain(&is_open).flat_map(|edges| edges.split(|&open| !open));
    if runs.any(|run| run.len() >= LONG_OPENING) {
        return Some("its cages or regions fill too many whole lines");
    }
    let (cages, blocks) = (puzzle.cages(), blocks(puzzle.layout().side(), &is_open?));
    let is_split = |cells: &[Cell]| cells.iter().any(|c| blocks[c.index()] != cells[0].index());
    if cages.iter().map(|cage| cage.cells.len()).sum::<usize>() < blocks.len() {
        Some("its cages leave gaps")
    } else if cages.iter().any(|cage| cage.sum.is_none()) {
        Some("a cage has no sum")
    } else if cages.iter().any(|cage| cage.cells.len() == 1) {
        Some("Solo has no cages of one cell")
    } else if cages.iter().any(|cage| is_split(&cage.cells)) {
        Some("a cage is not connected")
    } else {
        None
    }
}

fn write(row: &Row<'_>, out: &mut Vec<u8>) {
    let (puzzle, variant) = (&row.entry.puzzle, row.entry.puzzle.variant());
    let (high, wide) = variant.shape().box_size();
    let size = puzzle.regions().map_or(format!("{high}x{wide}"), |_| format!("{}j", high * wide));
    out.extend(size.bytes());
    out.extend(variant.has(Rule::Diagonal).then_some(b'x'));
    out.extend(variant.has(Rule::Killer).then_some(b'k'));
    out.push(b':');
    push_numbers(puzzle.givens().values(), out);
    for is_open in edges_in_regions(puzzle).into_iter().chain(edges_in_cages(puzzle)) {
        out.push(b',');
        // One more wall, after the last edge, ends the last run.
        let letter = |run: &[bool]| if run.is_empty() { b'_' } else { b'a' - 1 + run.len() as u8 };
        out.extend(is_open.split(|&is_open| !is_open).map(letter));
    }
    if variant.has(Rule::Killer) {
        out.push(b',');
        let mut sums = vec![0; puzzle.layout().positions()];
        puzzle.cages().iter().for_each(|cage| sums[cage.cells[0].index()] = cage.sum.unwrap_or(0));
        push_numbers(&sums, out);
    }
    out.push(b'\n');
}

fn push_numbers(values: &[u8], out: &mut Vec<u8>) {
    for run in values.chunk_by(|&one, &other| one == 0 && other == 0) {
        if run[0] == 0 {
            out.extend(run.chunks(26).map(|blanks| b'a' - 1 + blanks.len() as u8));
        } else {
            out.extend(out.last().is_some_and(u8::is_ascii_digit).then_some(b'_'));
            out.extend(run[0].to_string().bytes());
        }
    }
}

/// The side that parameters such as `2x3db` or a jigsaw's `9j` give, and the height of a box.
fn size(parameters: &str) -> Option<(usize, Option<usize>)> {
    let (first, rest) = parameters.split_at(parameters.find(['x', 'j'])?);
    let first = usize::from(first.parse::<u8>().ok()?);
    let second = rest[1..].split(|glyph: char| !glyph.is_ascii_digit()).next()?.parse::<u8>();
    match second.map(usize::from) {
        _ if rest.starts_with('j') => Some((first, None)),
        Ok(second) if rest.contains('j') => Some((first * second, None)),
        Ok(second) => Some((first * second, Some(first))),
        Err(_) => None,
    }
}

fn recognises(word: &str) -> bool {
    word.split_once([':', '#']).is_some_and(|(parameters, rest)| {
        let is_plain =
            parameters.len() < 16 && parameters.bytes().all(|b| b.is_ascii_alphanumeric());
        is_plain && !rest.is_empty() && size(parameters).is_some()
    })
}

fn read(text: &str) -> Parsed {
    let (parameters, description) = first_word(text).split_once(':').ok_or(
        "expected a Solo game ID such as 3x3:a7b3...; only Solo can expand a random seed (3x3#...)",
    )?;
    let is_ours = |&(side, high): &(usize, Option<usize>)| {
        Shape::of_size(side).is_some_and(|shape| high.is_none_or(|high| high == shape.box_size().0))
    };
    let (side, box_height) = size(parameters).filter(is_ours).ok_or_else(|| {
        format!(
            "the size {} is not 2x2, 2x3, 2x4, 3x3, 3x4, 4x4 or a jigsaw of one",
            quote(parameters)
        )
    })?;
    let mut parts = description.split(',');
    let mut next = |what| parts.next().ok_or_else(|| format!("the Solo ID has no {what}"));
    let glyph = |(at, number): (usize, u8)| match cells::glyph_of(number.into()) {
        Some(glyph) if usize::from(number) <= side => Ok(glyph),
        _ => Err(format!("{number} at r{}c{} is too large", at / side + 1, at % side + 1)),
    };
    let givens = read_numbers(side, next("givens")?, "givens")?.into_iter().enumerate().map(glyph);
    let mut draft = Draft::of_square(side, givens.collect::<Result<_, _>>()?);
    // An `x` before a digit belongs to a size such as `3x3`, and any other means diagonals.
    let mut after_each_x = parameters.split('x').skip(1);
    let is_diagonal = after_each_x.any(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()));
    draft.rules.flags.extend(is_diagonal.then_some(Rule::Diagonal));
    if box_height.is_none() {
        let name = |first: usize| format!("at r{}c{}", first / side + 1, first % side + 1);
        draft.rules.regions =
            Some(read_walls(side, next("regions")?)?.into_iter().map(name).collect());
        draft.rules.flags.push(Rule::Jigsaw);
    }
    if parameters.contains('k') {
        let labels = read_walls(side, next("walls")?)?;
        let sums = read_numbers(side, next("sums")?, "sums")?;
        draft.rules.add_labelled_cages(&labels, |cells| {
            let mut written = cells.iter().map(|cell| sums[cell.index()]).filter(|&sum| sum > 0);
            match (written.next(), written.next()) {
                (Some(sum), None) => Ok(sum.into()),
                (None, _) => Err("it has no sum".to_owned()),
                _ => Err("it has two sums".to_owned()),
            }
        });
    }
    match parts.next() {
        Some(_) => Err(format!("the Solo ID has more parts than {} calls for", quote(parameters))),
        None => Ok(draft),
    }
}

fn read_numbers(side: usize, text: &str, what: &str) -> Result<Vec<u8>, String> {
    let mut values = Vec::new();
    for run in text.as_bytes().chunk_by(|one, other| one.is_ascii_digit() && other.is_ascii_digit())
    {
        let word = String::from_utf8_lossy(run);
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => values.resize(values.len() + usize::from(letter - b'a' + 1), 0),
            _ => values.push(
                word.parse().map_err(|_| format!("{} has no place in the {what}", quote(&word)))?,
            ),
        }
    }
    match (values.len(), side * side) {
        (found, expected) if found == expected => Ok(values),
        (found, expected) => Err(format!("the {what} cover {found} cells, not {expected}")),
    }
}

/// Labels each cell with the first cell of its block.
fn read_walls(side: usize, walls: &str) -> Result<Vec<usize>, String> {
    let mut is_open = Vec::new();
    for letter in walls.chars() {
        let run = match letter {
            '_' => 0,
            'a'..='z' => letter as usize - 'a' as usize + 1,
            _ => return Err(format!("{letter:?} has no place in the walls")),
        };
        is_open.extend((0..=run).map(|at| at < run));
    }
    match (is_open.len().saturating_sub(1), edges(side).count()) {
        (found, expected) if found == expected => Ok(blocks(side, &is_open)),
        (found, expected) => Err(format!("the walls cover {found} edges, not {expected}")),
    }
}
