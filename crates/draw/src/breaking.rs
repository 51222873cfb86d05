//! Where lines end, by Unicode's rules, so that text without spaces wraps too.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

const SOFT_HYPHEN: char = '\u{ad}';

/// The stretches of text that no line may end inside, each with the spaces after it, and whether a
/// line must end there.
pub fn pieces(text: &str) -> impl Iterator<Item = (Range<usize>, bool)> {
    let mut start = 0;
    linebreaks(text).filter_map(move |(end, kind)| {
        let (piece, is_forced) = (&text[start..end], kind == BreakOpportunity::Mandatory);
        // "XY-wing" stays whole. A soft hyphen is never shown, so no word breaks at one.
        let is_in_word = (piece.ends_with('-') && piece.len() <= 4) || piece.ends_with(SOFT_HYPHEN);
        if !is_forced && (is_in_word || is_inside_guillemet(&text[..end], &text[end..])) {
            return None;
        }
        Some((std::mem::replace(&mut start, end)..end, is_forced))
    })
}

/// Whether a break here would part a French guillemet from its words, as in `« mot »` typed with
/// ordinary spaces. The German `»Wort«` points the other way, and touches its word.
fn is_inside_guillemet(before: &str, after: &str) -> bool {
    if let Some(earlier) = before.trim_end().strip_suffix(['«', '‹']) {
        return earlier.chars().last().is_none_or(|it| it.is_whitespace() || "'’([".contains(it));
    }
    after.strip_prefix(['»', '›']).is_some_and(|later| !later.starts_with(char::is_alphanumeric))
}

/// A stretch of text without the spaces and the line break that end it.
pub fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    range.start..range.start + text[range].trim_end().len()
}

/// Breaks text into lines no wider than `width`, and inside a word only if no line can hold it.
/// `measure` gives the width of a stretch of the text, which may be in several styles.
pub fn break_lines(
    text: &str,
    width: f32,
    measure: impl Fn(Range<usize>) -> f32,
) -> Vec<Range<usize>> {
    let (mut lines, mut start, mut used) = (Vec::new(), 0, 0.0);
    // The last places where the line could have ended.
    let mut chances: Vec<usize> = Vec::new();
    for (piece, is_forced) in pieces(text) {
        let word = trimmed(text, piece.clone());
        let mut length = measure(word.clone());
        if used + length > width && word.start > start {
            // A paragraph of long lines does not end on a line of one word.
            let lent = chances.last().filter(|_| is_forced && chances.len() > 4);
            let lent = lent.map(|&from| (from, measure(from..word.start)));
            let (end, carried) =
                lent.filter(|(_, more)| more + length <= width).unwrap_or((word.start, 0.0));
            lines.push(trimmed(text, start..end));
            (start, used) = (end, carried);
            chances.clear();
        }
        if length > width {
            length = 0.0;
            for (at, character) in text[word.clone()].char_indices() {
                let at = word.start + at;
                let advance = measure(at..at + character.len_utf8());
                if length + advance > width && advance > 0.0 && at > start {
                    lines.push(start..at);
                    (start, length) = (at, 0.0);
                }
                length += advance;
            }
        }
        chances.push(word.start.max(start));
        if is_forced {
            lines.push(trimmed(text, start..piece.end));
            (start, used) = (piece.end, 0.0);
            chances.clear();
        } else {
            used += length + measure(word.end..piece.end);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, width: usize) -> Vec<&str> {
        let measure = |range: Range<usize>| text[range].chars().count() as f32;
        break_lines(text, width as f32, measure).into_iter().map(|line| &text[line]).collect()
    }

    #[test]
    fn japanese_wraps_but_never_before_its_punctuation() {
        assert_eq!(lines("数字を入れます。「行」と列", 7), ["数字を入れま", "す。「行」と列"]);
    }

    #[test]
    fn a_guillemet_stays_with_its_word() {
        assert_eq!(lines("un « mot » dit", 7), ["un", "« mot »", "dit"]);
        assert_eq!(lines("le « grand mot », dit", 14), ["le « grand", "mot », dit"]);
        assert_eq!(lines("ein »Wort« hier", 6), ["ein", "»Wort«", "hier"]);
    }

    #[test]
    fn spaces_hyphens_and_newlines_break_as_a_reader_expects() {
        assert_eq!(lines("an XY-wing", 7), ["an", "XY-wing"]);
        assert_eq!(lines("a cross-hatch", 9), ["a cross-", "hatch"]);
        assert_eq!(lines("voir page : 12", 10), ["voir", "page : 12"]);
        assert_eq!(lines("one\n\ntwo", 9), ["one", "", "two"]);
        assert_eq!(lines("a b c d e f g", 11), ["a b c d e", "f g"]);
        assert_eq!(lines("a abcdefghij k", 4), ["a", "abcd", "efgh", "ij k"]);
        assert!(lines("", 4).is_empty());
    }
}
