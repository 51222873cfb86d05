//! Lines of words: which are harmless, and which are damaged puzzles.

use crate::cells;
use crate::role::Role;

/// How qqwing's statistics and verdicts start.
const QQWING_REMARKS: [&str; 8] = [
    "Number of ",
    "Difficulty: ",
    "Time: ",
    "The solution to the puzzle is unique",
    "There are ",
    "Puzzle has no solution",
    "Puzzle is not possible",
    "No solve instructions",
];

/// Text of more bytes than this is taken for a sentence, and not for a key or a heading.
const LONGEST_KEY: usize = 19;

/// How a spreadsheet writes a row of nine empty cells.
const EMPTY_ROW: &str = "\t\t\t\t\t\t\t\t";

/// Whether the line is blank, and no row of a grid.
pub fn is_gap(line: &str) -> bool {
    line.trim_start().is_empty() && line != EMPTY_ROW
}

/// Whether the line starts with `#`, `//` or a Markdown fence. But a puzzle's line may start with a
/// number such as `#12` or a spreadsheet's `#N/A`, so that is no comment if a later field holds the
/// cells.
pub fn is_comment(line: &str) -> bool {
    match line.trim_start().as_bytes() {
        [b'#', b'0'..=b'9', ..] | [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', ..] => {
            let mut fields = fields(line).filter(|field| !field.is_empty());
            fields.next().is_some_and(cells::is_long_run) || !fields.any(cells::is_long_run)
        }
        [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        _ => false,
    }
}

/// The pieces of a line, or of a link, that may each be a puzzle or a `key=value`.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c| matches!(c, ',' | ';' | ':' | '|' | '#' | '/' | '?' | '&' | '(' | ')');
    let is_wrapping = |c| matches!(c, '"' | '\'' | '“' | '”' | '`' | '=' | '[' | ']' | '<' | '>');
    line.split(move |c: char| is_separator(c) || c.is_whitespace())
        .map(move |f| f.trim_matches(is_wrapping))
}

/// Whether some field is a puzzle's cells, however damaged.
pub fn holds_cells(line: &str) -> bool {
    fields(line).any(|field| cells::is_long_run(field) || cells::is_scientific(field))
}

/// The key, its role and its value, if the line states rules as `# variant: diagonal` does.
pub fn statement(line: &str) -> Option<(&str, Role, &str)> {
    let (key, value) = line.trim_start_matches(['#', '/', ' ']).split_once([':', '='])?;
    if key.len() > LONGEST_KEY {
        return None;
    }
    let role = Role::of(key);
    if !role.is_about_rules() {
        return None;
    }
    // `Killer: by the editors` is a title, and `# variant=hyper 12..` a puzzle in a comment.
    let is_flag = ["true", "yes", "1"].contains(&value.trim());
    let is_statement = match role {
        Role::Rule(_) => is_flag,
        Role::Cages | Role::Marks => value.contains(':'),
        _ => role == Role::Regions || !holds_cells(value),
    };
    is_statement.then_some((key, role, value.trim()))
}

/// Whether the line can be passed over in silence: the statistics that the generator qqwing prints
/// between puzzles, `board =`, a heading such as `Answers`, or a ruled line.
pub fn is_remark(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = [
        ". Round: ",
        " puzzle generated",
        " puzzles generated",
        " puzzle solved",
        " puzzles solved",
    ]
    .iter()
    .any(|words| after_number.starts_with(words));
    let is_rule =
        line.chars().all(|glyph| "-=+|*_,;\" \t".contains(glyph) || matches!(glyph, '─'..='╿'));
    is_numbered
        || (is_rule && cells::count(line) != 81)
        || (line.len() <= LONGEST_KEY && Role::of(line).is_aside())
        || (line.ends_with(" =") && is_words(line))
        || line.starts_with("Round: ")
        || QQWING_REMARKS.iter().any(|remark| line.starts_with(remark))
}

/// Whether it is like `Easy:` or `Clues: 27`, and so no damaged puzzle.
pub fn is_label(line: &str) -> bool {
    let is_detail = |(key, value)| {
        let role = Role::of(key);
        !(role.is_about_rules() || role.is_aside() || role == Role::Puzzle)
            && cells::count(value) < 16
    };
    line.ends_with(':') || line.split_once(": ").is_some_and(is_detail)
}

/// Whether it could be a title or a caption: words, none of them nearly as long as a puzzle.
pub fn is_words(line: &str) -> bool {
    let is_word = |word: &str| word.chars().count() < 60 || word.contains("://");
    // A table may have a column for each cell.
    let is_name = |name: &str| name.len() < 16 && name.contains(char::is_alphabetic);
    line.contains(char::is_alphabetic)
        && !line.contains('\0')
        && (cells::count(line) <= cells::HALF_A_BOARD || line.split([',', ';', '\t']).all(is_name))
        && line.split([' ', '\t', ',', ';']).all(is_word)
}
