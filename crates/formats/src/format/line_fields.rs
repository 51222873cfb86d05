//! The fields of one line: its boards, what it says of their rules, and the rest.

use gridsmith_board::MarkKind;

use super::code_for;
use super::record::{InputRecord, read_text};
use crate::item::{Field, UNNAMED};
use crate::names::{self, Topic};
use crate::role::Role;
use crate::{cells, prose};

/// Of a line with more fields beside its puzzle, only so many are kept.
const MOST_FIELDS: usize = 1000;

const MOST_LOOSE_WORDS: usize = 3;

/// Each word, with the line from there on.
pub fn words(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = line.split([' ', '\t', '"']).filter(|word| !word.is_empty());
    words.map(|word| (word, &line[cells::span(line, word).start..]))
}

/// A title may well mention a site or a size, so a later word must be long to be a code.
pub fn may_be_code(index: usize, word: &str) -> bool {
    (index == 0 || word.len() > cells::HALF_A_BOARD) && !cells::is_board(word)
}

/// What is left of a line as its boards and rules are taken out, with tabs in their places.
struct Remainder<'a> {
    line: &'a str,
    bytes: Vec<u8>,
}

impl Remainder<'_> {
    fn take_out(&mut self, slice: &str) {
        self.bytes[cells::span(self.line, slice)].fill(b'\t');
    }
}

pub fn read_fields(line: &str) -> InputRecord {
    let (mut record, mut open_key) = (InputRecord::default(), None);
    let mut remainder = Remainder { line, bytes: line.into() };
    for (at, (mut word, rest)) in words(line).enumerate() {
        if may_be_code(at, word)
            && code_for(word).is_some()
            && let Some((claim, parsed)) = read_text(rest, Role::Puzzle)
        {
            record.add_board("", Role::Other, claim, parsed);
            // Compressed data goes on past a space.
            let data = rest.split(['\t', '"']).next().filter(|_| word.contains("N4I"));
            remainder.take_out(data.unwrap_or(word));
            continue;
        }
        // A canonical form goes on with its cages, and then its marks.
        if let Some((board, marks)) = word.split_once('|')
            && is_mark_list(marks)
        {
            word = board;
            record.rules.state("marks", Role::Marks, &marks.into());
            remainder.take_out(marks);
        }
        if let Some((board, cages)) = word.split_once(';')
            && is_cage_list(cages)
        {
            (word, record.rules.cage_text) = (board, cages.to_owned());
            remainder.take_out(cages);
        }
        if word.contains("://") && prose::holds_cells(word) {
            read_link(word, &mut record);
            remainder.take_out(word);
            continue;
        }
        for field in prose::fields(word).filter(|field| !field.is_empty()) {
            if add_field(field, &mut open_key, &mut record) {
                remainder.take_out(field);
            }
        }
    }
    for field in other_fields(&String::from_utf8_lossy(&remainder.bytes)) {
        let role =
            if field.name.starts_with(UNNAMED) { Role::Other } else { Role::of(&field.name) };
        // A few words are as likely a field each as a phrase, unless they have a title's capitals.
        let words: Vec<&str> = field.value.as_str().unwrap_or_default().split(' ').collect();
        let is_phrase =
            words.iter().any(|word| names::is_among(word, "no not non without symmetry"));
        if role == Role::Other && words.len() <= MOST_LOOSE_WORDS && !is_phrase {
            for word in words.iter().filter(|word| !word.contains(char::is_uppercase)) {
                record.rules.state_text(word, Topic::Unknown);
            }
        }
        if !record.rules.state(&field.name, role, &field.value) {
            record.fields.push(field);
        }
    }
    record
}

/// Takes a field if it is a board, or states the variant or its regions. False if it is neither.
fn add_field(field: &str, open_key: &mut Option<Role>, record: &mut InputRecord) -> bool {
    let (key, value) = field.split_once('=').unwrap_or(("", field));
    let role = if key.is_empty() { *open_key } else { Some(Role::of(key)) };
    let is_key = field.eq_ignore_ascii_case("variant");
    // This takes `variant: diagonal` and `variant=diagonal,hyper`.
    *open_key = match role {
        _ if is_key => Some(Role::Variant),
        Some(Role::Variant) => Some(Role::Kind),
        _ => None,
    };
    let (role, value) = (role.unwrap_or(Role::Other), value.trim_matches(['"', '\'']));
    if is_key {
        return true;
    }
    if cells::is_board(value) {
        // Sixteen digits are more often an id than a board, so they are kept as a field too.
        return record.add_text(key, role, value) || value.len() > 16;
    }
    // A word is judged later, with the words around it.
    let is_word =
        role == Role::Other && !value.contains(|it: char| it.is_ascii_digit() || it == '.');
    !is_word && record.add_text(key, role, value)
}

fn read_link(link: &str, record: &mut InputRecord) {
    // The page that a link opens may be all that gives its rules.
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let path = address.split('?').next().unwrap_or_default().split('/').skip(1);
    for page in path.flat_map(|page| page.split('.').next()) {
        let name = page.to_lowercase().replace("sudoku", " ");
        if names::listed(&name, Topic::Rules).is_some() {
            record.rules.state_text(&name, Topic::Rules);
        }
    }
    // Where a link's blanks are zeros, its dots and dashes are punctuation.
    let has_digits =
        link.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() > cells::HALF_A_BOARD);
    let link = if has_digits { &link.replace(['.', '-'], "/") } else { link };
    let mut open_key = None;
    for field in prose::fields(link).filter(|field| !field.is_empty()) {
        add_field(field, &mut open_key, record);
    }
}

/// The fields of what is left of a line: `key=value`, `key: some words`, and other runs of words.
fn other_fields(text: &str) -> Vec<Field> {
    let mut is_quoted = false;
    let mut ends_word = |glyph: char| {
        is_quoted ^= glyph == '"';
        glyph == '\t' || (!is_quoted && matches!(glyph, ' ' | ',' | ';' | '|' | '#'))
    };
    let mut pairs: Vec<(Option<&str>, String)> = Vec::new();
    // Whether the next word goes on from the last.
    let mut is_open = false;
    for piece in text.split_inclusive(&mut ends_word) {
        let word =
            piece.trim_matches([' ', '\t', ',', ';', '|', '#', '"', '\'', '=', '`', '/', '<', '>']);
        if word.contains(char::is_alphanumeric) {
            let is_name =
                |key: &str| key.starts_with(char::is_alphabetic) && !key.contains(['/', ' ']);
            match (word.split_once('='), word.strip_suffix(':'), pairs.last_mut()) {
                (Some((key, value)), ..) if is_name(key) => {
                    pairs.push((Some(key), value.trim_matches('"').to_owned()));
                    is_open = false;
                    continue;
                }
                (_, Some(key), _) if is_name(key) => pairs.push((Some(key), String::new())),
                (.., Some((_, words))) if is_open => words.extend([" ", word]),
                _ => pairs.push((None, word.trim_matches(':').to_owned())),
            }
            is_open = true;
        }
        is_open &= piece.ends_with(' ');
    }
    let mut fields: Vec<Field> = Vec::new();
    for (key, value) in pairs.into_iter().filter(|(_, value)| !value.is_empty()).take(MOST_FIELDS) {
        let name = match key {
            Some(key) if fields.iter().all(|field| field.name != key) => key.to_owned(),
            _ => format!("{UNNAMED}{}", fields.len() + 1),
        };
        fields.push(Field::unread(&name, value.trim().into()));
    }
    fields
}

/// Whether the text is marks, written as `KIND:CELL,CELL;...`.
fn is_mark_list(text: &str) -> bool {
    let kind = text.split([':', '=']).next().unwrap_or_default();
    text.contains(':') && MarkKind::from_name(kind).is_some()
}

/// Whether the text is cages, written as `SUM:CELL,CELL;...`. A time such as `12:30` is not.
fn is_cage_list(text: &str) -> bool {
    let first = text.split(';').next().unwrap_or_default();
    first.contains(':')
        && (first.contains(',') || text.split(';').filter(|cage| cage.contains(':')).count() > 1)
        && first.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b':' | b','))
}
