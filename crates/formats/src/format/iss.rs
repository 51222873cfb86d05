//! The Interactive Sudoku Solver's constraint strings: `.Cage~15~R1C3~R1C4.Windoku.~R1C3_1`.

use gridsmith_board::Rule;

use super::{Code, Format, first_word};
use crate::cells::{self, quote};
use crate::draft::{Draft, Parsed};
use crate::rules::{CageDraft, StatedRules, unsupported};

pub const FORMAT: Format = Format { code: Some(Code { recognises, read }), ..Format::named("iss") };

fn recognises(word: &str) -> bool {
    matches!(word.as_bytes(), [b'.', b'~', b'R', ..] | [b'.', b'A'..=b'Z', ..])
        && word.contains("~R")
}

fn read(text: &str) -> Parsed {
    let word = first_word(text);
    let (mut glyphs, mut rules) = (['.'; 81], StatedRules::default());
    // A jigsaw's regions come on top of the boxes, unless it says that there are none.
    let is_jigsaw = word.contains(".NoBoxes") && word.contains(".Jigsaw");
    for constraint in word.split('.').filter(|constraint| !constraint.is_empty()) {
        match constraint.split('~').collect::<Vec<_>>()[..] {
            ["" | "Given", ref givens @ ..] => {
                givens.iter().try_for_each(|given| add_given(given, &mut glyphs))?;
            }
            ["Cage", sum, ref cells @ ..] => rules.cages.push(read_cage(sum, cells)),
            ["Diagonal", slope @ ("1" | "-1")] => rules.add_diagonal(9, slope == "-1"),
            ["Windoku"] => rules.flags.push(Rule::Hyper),
            ["Shape", "9x9"] => {}
            ["NoBoxes"] if is_jigsaw => {}
            ["Jigsaw", map] if is_jigsaw => {
                rules.regions = Some(map.chars().map(String::from).collect());
            }
            ["Jigsaw", _] => return Err(unsupported("Jigsaw as well as boxes")),
            _ => return Err(unsupported(constraint.split('~').next().unwrap_or_default())),
        }
    }
    Ok(Draft { rules, ..Draft::of_square(9, String::from_iter(glyphs)) })
}

fn add_given(text: &str, glyphs: &mut [char; 81]) -> Result<(), String> {
    let refusal = || format!("expected a given such as R1C3_1, found {}", quote(text));
    let (name, digit) = text.split_once('_').ok_or_else(refusal)?;
    let glyph = &mut glyphs[cells::named(name, 9)?.index()];
    let digit =
        digit.parse().ok().filter(|digit| matches!(digit, '1'..='9')).ok_or_else(refusal)?;
    match std::mem::replace(glyph, digit) {
        earlier if earlier == '.' || earlier == digit => Ok(()),
        _ => Err(format!("{name} is given twice")),
    }
}

fn read_cage(sum: &str, names: &[&str]) -> CageDraft {
    let sum = sum.parse().map_err(|_| format!("{} is not a sum", quote(sum)))?;
    Ok((names.iter().map(|name| cells::named(name, 9)).collect::<Result<_, _>>()?, sum))
}
