//! Turning words into glyphs.

use std::collections::HashMap;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Face, Feature, Language, Script, ShapePlan, UnicodeBuffer};

/// Why some text cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unprintable {
    #[error("the font has no {0:?} (U+{code:04X})", code = u32::from(*.0))]
    Missing(char),
    #[error("{0:?} (U+{code:04X}) is written from right to left, which is not supported",
        code = u32::from(*.0))]
    RightToLeft(char),
    #[error("the font is damaged")]
    Damaged,
}

/// Shaping is slow, and a book repeats a few hundred words.
#[derive(Default)]
pub(super) struct Shaper {
    /// Chinese and Japanese, or Russian and Serbian, draw some of the same characters differently.
    language: Option<Language>,
    plans: HashMap<Script, ShapePlan>,
    words: HashMap<String, Arc<Run>>,
}

/// Shaped text, measured in ems.
#[derive(Debug, Default)]
pub(crate) struct Run {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    pub unprintable: Option<Unprintable>,
}

#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    pub id: u16,
    pub advance: f32,
    /// To the right and upwards.
    pub offset: (f32, f32),
    /// The bytes of the text that it stands for.
    pub source: Range<usize>,
}

impl Shaper {
    pub fn new(language: Option<&str>) -> Self {
        Self {
            language: language.and_then(|tag| tag.replace('_', "-").parse().ok()),
            ..Self::default()
        }
    }

    pub fn word(&mut self, face: &Face, word: &str) -> Arc<Run> {
        if let Some(run) = self.words.get(word) {
            return Arc::clone(run);
        }
        let shaped = despite_damage(|| self.shape(face, word));
        let run = Arc::new(shaped.unwrap_or_else(|| Run::refused(word, Unprintable::Damaged)));
        self.words.insert(word.to_owned(), Arc::clone(&run));
        run
    }

    fn shape(&mut self, face: &Face, word: &str) -> Run {
        if let Some(character) = word.chars().find(|&character| is_right_to_left(character)) {
            return Run::refused(word, Unprintable::RightToLeft(character));
        }
        let mut run = Run { text: word.to_owned(), ..Run::default() };
        let mut buffer = buffer_of(word);
        // Digits and punctuation belong to no script.
        if buffer.script() == rustybuzz::script::UNKNOWN {
            buffer.set_script(rustybuzz::script::LATIN);
        }
        let plan = self.plans.entry(buffer.script()).or_insert_with_key(|&script| {
            let features = [
                // Contextual alternates would turn a user's "9x9" or "->" into other characters.
                Feature::new(Tag::from_bytes(b"calt"), 0, ..),
                // Lining figures all have one height. Old-style ones would look uneven in a grid.
                Feature::new(Tag::from_bytes(b"lnum"), 1, ..),
            ];
            let language = self.language.as_ref();
            ShapePlan::new(face, Direction::LeftToRight, Some(script), language, &features)
        });
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);
        let ems = |units: i32| units as f32 / face.units_per_em() as f32;
        let infos = shaped.glyph_infos();
        for (at, (info, position)) in infos.iter().zip(shaped.glyph_positions()).enumerate() {
            // A glyph's cluster is the first byte of the characters that it stands for.
            let next = infos[at..].iter().find(|next| next.cluster > info.cluster);
            let source = info.cluster as usize..next.map_or(word.len(), |n| n.cluster as usize);
            if info.glyph_id == 0 && run.unprintable.is_none() {
                let mut cluster = word[source.clone()].chars();
                let missing = cluster.clone().find(|&c| face.glyph_index(c).is_none());
                run.unprintable = missing.or(cluster.next()).map(Unprintable::Missing);
            }
            run.width += ems(position.x_advance);
            run.glyphs.push(Glyph {
                id: info.glyph_id as u16,
                advance: ems(position.x_advance),
                offset: (ems(position.x_offset), ems(position.y_offset)),
                source,
            });
        }
        run
    }
}

/// The shaper trusts a font's tables, and can panic on a file whose tables are corrupt.
pub(crate) fn despite_damage<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

fn buffer_of(text: &str) -> UnicodeBuffer {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    buffer
}

fn is_right_to_left(character: char) -> bool {
    !character.is_ascii()
        && buffer_of(character.encode_utf8(&mut [0; 4])).direction() == Direction::RightToLeft
}

impl Run {
    fn refused(text: &str, cause: Unprintable) -> Self {
        Self { text: text.to_owned(), unprintable: Some(cause), ..Self::default() }
    }

    pub(super) fn append(&mut self, other: &Self) {
        let start = self.text.len();
        self.glyphs.extend(other.glyphs.iter().map(|glyph| Glyph {
            source: start + glyph.source.start..start + glyph.source.end,
            ..glyph.clone()
        }));
        self.text.push_str(&other.text);
        self.width += other.width;
        self.unprintable = self.unprintable.or(other.unprintable);
    }
}
