//! Lines of words: which are harmless, and which are damaged puzzles.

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

pub fn is_comment(line: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark))
}

/// Whether it is one of the things that qqwing prints between puzzles, or `board =` above one.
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
    is_numbered
        || (line.ends_with(" =") && is_words(line))
        || line.starts_with("Round: ")
        || QQWING_REMARKS.iter().any(|remark| line.starts_with(remark))
}

/// Whether it could be a title or a caption: words, none of them nearly as long as a puzzle.
pub fn is_words(line: &str) -> bool {
    let is_word = |word: &str| word.chars().count() < 60 || word.contains("://");
    line.contains(char::is_alphabetic)
        && !line.contains('\0')
        && crate::cells::count(line) <= 40
        && line.split([' ', '\t', ',', ';']).all(is_word)
}

/// A part of a `.sdk` file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    /// No heading, or one that may be only a caption.
    Unmarked,
    Puzzle,
    /// The player's progress, notes or colours.
    Other,
}

impl Section {
    /// Reads a heading such as `[Puzzle]`.
    pub fn headed_by(line: &str) -> Option<Self> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?;
        let is_name = name.len() > 1 && name.chars().all(|c| c.is_alphabetic() || c == ' ');
        is_name.then(|| match name.to_lowercase().as_str() {
            "puzzle" => Self::Puzzle,
            "state" | "pencilmarks" | "colours" => Self::Other,
            _ => Self::Unmarked,
        })
    }
}
