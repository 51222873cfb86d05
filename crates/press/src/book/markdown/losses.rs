//! Finds what a Markdown parser would drop in silence, or pass on as raw source.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// The place and the cause of the first such thing.
pub fn find(source: &str, parser: Parser) -> Option<(Range<usize>, &'static str)> {
    let mut definitions = Vec::new();
    for (label, definition) in parser.reference_definitions().iter() {
        // An address that nothing uses is no loss, and `[//]: # (words)` is a way to write a comment.
        let target = &definition.dest;
        if !target.contains("://") && !target.starts_with('#') && !target.is_empty() {
            definitions.push((label.to_lowercase(), definition.span.clone()));
        }
    }
    let (mut used, mut is_in_code, mut cell_end) = (HashSet::new(), false, 0);
    for (event, span) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) => {
                used.insert(id.to_lowercase());
            }
            // Single tildes are as likely to be an ornament.
            Event::Start(Tag::Strikethrough) if source[span.clone()].starts_with("~~") => {
                return Some((span, STRUCK_THROUGH));
            }
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            Event::End(TagEnd::CodeBlock) => is_in_code = false,
            Event::End(TagEnd::TableCell) => cell_end = span.end,
            Event::End(TagEnd::TableRow) => {
                let rest = source.get(cell_end..span.end).unwrap_or_default();
                if rest.contains(|it: char| it != '|' && !it.is_whitespace()) {
                    return Some((span, EXTRA_CELLS));
                }
            }
            Event::Text(_) if !is_in_code => {
                if is_table_rule(source, span.start) {
                    return Some((span, BROKEN_TABLE));
                }
                if let Some(cause) = unparsed(source, span.clone()) {
                    return Some((span, cause));
                }
            }
            _ => {}
        }
    }
    let unused = definitions.into_iter().filter(|(label, _)| !used.contains(label));
    let (_, first) = unused.min_by_key(|(_, span)| span.start)?;
    Some((first, UNUSED_DEFINITION))
}

const EXTRA_CELLS: &str =
    "this row has more cells than the table's heading: add a column, or write \\| for a bar";
const BROKEN_TABLE: &str = "this table cannot be read: its heading and this line of dashes need as many cells as each other";
const UNUSED_DEFINITION: &str = "this line defines a link that nothing uses, and would not print: \
    start it with \\[ to print it, or write a footnote as [^1]: words";
const STRUCK_THROUGH: &str =
    "words cannot be printed struck through: take them out, or write \\~ for a tilde";
const BROKEN_PICTURE: &str = "this picture cannot be read: write it as ![](name.png), or as \
    ![](<my name.png>) if its name has a space";
const BROKEN_FOOTNOTE: &str =
    "this footnote has no text: write [^1] here, and a line that starts with [^1]: below";

/// Why a bracket in this plain text was probably meant as more, unless it is escaped.
fn unparsed(source: &str, text: Range<usize>) -> Option<&'static str> {
    for (offset, _) in source[text.clone()].match_indices('[') {
        let (before, after) = source.split_at(text.start + offset);
        if before.ends_with('!') && !before.ends_with("\\!") {
            return Some(BROKEN_PICTURE);
        }
        if before.ends_with('^') || (after.starts_with("[^") && !before.ends_with('\\')) {
            return Some(BROKEN_FOOTNOTE);
        }
    }
    None
}

/// Whether the line with this offset is like `|--|--|`, which is plain text only if its table failed.
fn is_table_rule(source: &str, offset: usize) -> bool {
    let start = source[..offset].rfind('\n').map_or(0, |at| at + 1);
    let line = source[start..].lines().next().unwrap_or_default();
    line.contains('|') && line.contains('-') && line.chars().all(|it| "|-: \t".contains(it))
}
