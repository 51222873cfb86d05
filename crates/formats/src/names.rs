//! The names of rules, and finding them in a key or a text.
//!
//! A rule's name counts wherever it stands beside a puzzle. But many names are also common words,
//! so the table says how much company a spelling needs before it is taken for a name.

use std::collections::HashMap;
use std::sync::LazyLock;

use gridsmith_board::{Rule, Shape};

/// Each rule, and its spellings of each [`Strength`], strongest first. A spelling is written
/// without its spaces and hyphens, and stands for its plural too. A rule that is no part of a
/// variant is one that gridsmith lacks. One that has no row goes by its own name.
#[rustfmt::skip]
const NAMES: &[(&str, [&str; 3])] = &[
    ("diagonal", ["sudokux xsudoku bothdiagonal twodiagonal maindiagonal", "diagonal diagonale diagonalen", "x"]),
    ("hyper", ["windoku hypersudoku", "hyper", "window"]),
    ("jigsaw", ["nonomino", "jigsaw irregular squiggly", ""]),
    ("killer", ["killercage sumdoku", "killer", "cage"]),
    ("samurai", ["gattai", "samurai", ""]),
    ("anti-king", ["antiking kingmove kingsmove", "touchless", "king"]),
    ("anti-knight", ["antiknight knightmove knightsmove", "", "knight"]),
    ("non-consecutive", ["nonconsecutive anticonsecutive", "", ""]),
    ("consecutive", ["", "consecutive", ""]),
    ("kropki", ["kropki kropkidot", "", ""]),
    ("kropki-pairs", ["kropkipair consecutivepair", "whitedot blackdot", "dot"]),
    ("xv", ["", "xv", ""]),
    ("xv-pairs", ["xvpair", "", ""]),
    ("greater-than", ["futoshiki", "greaterthan inequality inequalities", "comparison"]),
    ("odd-even", ["oddeven evenodd", "odddigit evendigit oddcell evencell", "odd even parity"]),
    ("thermo", ["thermo", "thermometer", ""]),
    ("arrow", ["", "arrow", ""]),
    ("sandwich", ["sandwichsum", "sandwich sandwiches", ""]),
    ("whispers", ["germanwhisper", "whisper", ""]),
    ("anti-queen", ["antiqueen", "", "queen"]),
    ("argyle", ["", "argyle", ""]),
    ("asterisk", ["", "", "asterisk"]),
    ("between line", ["betweenline", "", "between"]),
    ("centre dot", ["centredot centerdot", "", ""]),
    ("clone", ["", "clone", ""]),
    ("disjoint groups", ["disjointgroup disjointset", "disjoint", ""]),
    ("dutch whispers", ["dutchwhisper", "", ""]),
    ("entropic line", ["entropic", "", ""]),
    ("extra region", ["extraregion", "", ""]),
    ("fortress", ["", "fortress", ""]),
    ("frame", ["framesudoku outsidesudoku", "", ""]),
    ("girandola", ["girandola", "", ""]),
    ("little killer", ["littlekiller", "", ""]),
    ("lockout line", ["lockoutline", "lockout", ""]),
    ("magic square", ["", "magicsquare", ""]),
    ("modular line", ["modularline", "", ""]),
    ("one diagonal", ["", "onediagonal singlediagonal positivediagonal negativediagonal", ""]),
    ("palindrome", ["palindromeline", "palindrome palindromic", ""]),
    ("quadruple", ["", "quadruple", "quad"]),
    ("region sum line", ["regionsum", "", ""]),
    ("renban", ["renban", "", ""]),
    ("skyscrapers", ["skyscrapersudoku", "", "skyscraper"]),
    ("slow thermo", ["slowthermo slowthermometer", "", ""]),
    ("x-sums", ["xsum", "", ""]),
    ("zipper line", ["zipperline", "zipper", ""]),
];

/// Words that show a text to be about rules.
const OF_RULES: &str = "rule rules constraint constraints variant variants digit digits";
/// Words for what every Sudoku has.
const USUAL: &str = "sudoku sudokus classic standard normal regular row rows col cols column columns \
    box boxes block blocks";
/// Other words that may stand among names without making a sentence of them.
const JOINING: &str =
    "and with plus the a puzzle puzzles grid line lines no easy medium hard expert";
const DENYING: &str = "no not non without";
/// The most words in a spelling.
const LONGEST_NAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// It means nothing else, so it counts anywhere.
    Sure,
    /// It counts in a list of names, before "sudoku", or in a text about rules.
    Common,
    /// It counts only in a list of names that is about rules.
    Faint,
}

/// What is known of a text before it is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Unknown,
    /// It is prose in a format that has a place for each rule, so it seldom adds one.
    Commentary,
}

/// A name that was found.
#[derive(Clone, Debug)]
pub struct Mention {
    /// A part of a variant's name, or else a rule that gridsmith lacks.
    pub rule: &'static str,
    /// The words that named it.
    pub words: String,
    strength: Strength,
}

static SPELLINGS: LazyLock<HashMap<String, (&str, Strength)>> = LazyLock::new(|| {
    let own_name = |rule: Rule| (rule.name().replace('-', ""), (rule.name(), Strength::Sure));
    let mut spellings = HashMap::from(Rule::ALL.map(own_name));
    for &(rule, lists) in NAMES {
        let strengths = [Strength::Sure, Strength::Common, Strength::Faint];
        for (list, strength) in lists.into_iter().zip(strengths) {
            for spelling in list.split_whitespace() {
                spellings.insert(format!("{spelling}s"), (rule, strength));
                spellings.insert(spelling.to_owned(), (rule, strength));
            }
        }
    }
    spellings
});

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The words of a text in lower case, where `antiKnight` is two.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(text.len() + 4);
    let mut before = ' ';
    for letter in text.chars().filter(|letter| !matches!(letter, '\'' | '’')) {
        if letter.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        before = letter;
    }
    let words = spaced.split(|glyph: char| !glyph.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The longest name that these words start with, and how many of them it takes.
fn name_at(words: &[String]) -> Option<(Mention, usize)> {
    for length in (1..=LONGEST_NAME.min(words.len())).rev() {
        let name = &words[..length];
        // The X of `Sudoku X-Wing` belongs to the technique.
        let is_wing = words.get(length).is_some_and(|next| is_among(next, "wing wings"));
        if !is_wing && let Some(&(rule, strength)) = SPELLINGS.get(&name.concat()) {
            return Some((Mention { rule, words: name.join(" "), strength }, length));
        }
    }
    None
}

/// The names among some words, less those that are denied, as in `no thermos or arrows`.
struct Clause {
    mentions: Vec<Mention>,
    /// Whether it is only a list of names, and no sentence.
    is_list: bool,
}

impl Clause {
    fn of(words: &[String]) -> Self {
        let mut clause = Self { mentions: Vec::new(), is_list: true };
        let (mut rest, mut is_denied) = (words, false);
        while let [word, after @ ..] = rest {
            if let Some((mut mention, length)) = name_at(rest) {
                rest = &rest[length..];
                let is_before_sudoku = rest.first().is_some_and(|next| next.starts_with("sudoku"));
                if is_before_sudoku {
                    mention.strength = Strength::Sure;
                }
                if !is_denied {
                    clause.mentions.push(mention);
                }
                continue;
            }
            // What follows is a person, who may be called King.
            if word == "by" && clause.is_list && !clause.mentions.is_empty() {
                break;
            }
            is_denied = is_among(word, DENYING) || (is_denied && is_among(word, "a any or nor"));
            clause.is_list &= word.starts_with(|glyph: char| glyph.is_ascii_digit())
                || [OF_RULES, USUAL, JOINING].iter().any(|list| is_among(word, list));
            rest = after;
        }
        clause
    }
}

/// The rules that a text names.
pub fn in_text(text: &str, topic: Topic) -> Vec<Mention> {
    if !text.contains(char::is_alphabetic) {
        return Vec::new();
    }
    // A link's address is no statement, and its data can spell anything.
    let pieces = text.split_inclusive(char::is_whitespace).filter(|piece| !piece.contains("://"));
    let text = String::from_iter(pieces);
    let parts: Vec<_> = text.split([',', ';', ':', '.', '|', '(', ')', '\n']).map(words).collect();
    let speaks_of_rules = parts.iter().flatten().any(|word| is_among(word, OF_RULES));
    let mut mentions = Vec::new();
    // A pattern of givens may be symmetric about the diagonals.
    for part in parts.iter().filter(|part| !part.iter().any(|word| word.starts_with("symmetr"))) {
        let clause = Clause::of(part);
        let weakest = match (topic, clause.is_list) {
            (Topic::Rules, true) => Strength::Faint,
            (Topic::Rules, false) | (_, true) => Strength::Common,
            (Topic::Unknown, false) if speaks_of_rules => Strength::Common,
            _ => Strength::Sure,
        };
        mentions.extend(clause.mentions.into_iter().filter(|it| it.strength <= weakest));
    }
    mentions
}

/// The rules of a text that is nothing but their names, such as `Sudoku X`, or none for `Classic`.
pub fn listed(text: &str, topic: Topic) -> Option<Vec<Mention>> {
    let words = words(text);
    let mut clause = Clause::of(&words);
    clause.mentions.retain(|it| topic == Topic::Rules || it.strength < Strength::Faint);
    let says_any = !clause.mentions.is_empty() || words.iter().any(|word| is_among(word, USUAL));
    (clause.is_list && says_any).then_some(clause.mentions)
}

/// The rule that the words of a key name. By itself, `x` is a coordinate.
pub fn in_key(words: &[String]) -> Option<&'static str> {
    let clause = Clause::of(words);
    let counts = |it: &&Mention| {
        it.strength < Strength::Faint || (clause.is_list && !is_among(&it.words, "x window"))
    };
    clause.mentions.iter().find(counts).map(|mention| mention.rule)
}

/// The side of the board that a text gives, as in `Sudoku 6x6`.
pub fn side_in(text: &str) -> Option<usize> {
    let side = |word: &str| {
        let (rows, columns) = word.split_once(['x', 'X', '×'])?;
        let side = rows.parse().ok().filter(|_| rows == columns)?;
        Shape::of_size(side).map(|_| side)
    };
    text.split([' ', ',', '_', '-', '+']).find_map(side)
}
