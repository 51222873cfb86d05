//! JSudoku's killers: `3x3::k:` and a number for each cell. Equal numbers share a cage.

use gridsmith_board::Rule;

use super::{Code, Format, first_word};
use crate::cells::quote;
use crate::draft::{Draft, Parsed};

pub const FORMAT: Format = Format {
    input_aliases: &["killer-jsudoku"],
    code: Some(Code { recognises: |word| header(word).is_some(), read }),
    ..Format::named("jsudoku")
};

/// Whether the puzzle is diagonal too, and the text after the header.
fn header(text: &str) -> Option<(bool, &str)> {
    let plain = text.strip_prefix("3x3::k:").map(|rest| (false, rest));
    plain.or_else(|| text.strip_prefix("3x3:d:k:").map(|rest| (true, rest)))
}

fn read(text: &str) -> Parsed {
    let (is_diagonal, numbers) =
        header(first_word(text)).ok_or("a JSudoku killer starts with 3x3::k:")?;
    let number = |text: &str| text.parse().map_err(|_| format!("{} is not a number", quote(text)));
    let mut labels: Vec<usize> =
        numbers.split_terminator(':').map(number).collect::<Result<_, _>>()?;
    if labels.len() != 81 {
        return Err(format!("expected 81 numbers, found {}", labels.len()));
    }
    // A number is 256 times its cage's sum, plus a part that tells cages of equal sums apart.
    let sums: Vec<usize> = labels.iter().map(|label| label / 256).collect();
    // Zero is for cells in no cage, so each needs a label of its own.
    for (at, label) in labels.iter_mut().enumerate().filter(|(_, label)| **label == 0) {
        *label = usize::MAX - at;
    }
    let mut draft = Draft::of_square(9, ".".repeat(81));
    draft.rules.flags.extend(is_diagonal.then_some(Rule::Diagonal));
    draft.rules.add_labelled_cages(&labels, |cells| Ok(sums[cells[0].index()] as i64));
    Ok(draft)
}
