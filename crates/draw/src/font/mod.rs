//! Fonts, and the shaping of text into glyphs.

mod collection;
mod pictures;
mod shaping;

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustybuzz::Face;
use rustybuzz::ttf_parser::{GlyphId, Permissions, Tag, name_id};

pub use self::collection::FaceChoice;
use self::collection::name_of;
use self::pictures::PictureGlyph;
pub(crate) use self::pictures::{PICTURE_ADVANCE, PICTURE_SIDE};
use self::shaping::Shaper;
pub use self::shaping::Unprintable;
pub(crate) use self::shaping::{Run, despite_damage};
use crate::{Image, stand_in};

/// The two weights that everything is set in.
#[derive(Clone, Copy, Debug)]
pub struct Typeface {
    pub regular: &'static Font,
    pub bold: &'static Font,
}

impl Typeface {
    /// The same, with these pictures as the glyphs of their [stand-ins](crate::stand_in).
    pub fn with_pictures(self, images: &[Arc<Image>]) -> Self {
        if images.is_empty() {
            return self;
        }
        let pictures: Arc<[PictureGlyph]> = images.iter().map(PictureGlyph::new).collect();
        let extended = |font: &Font| -> &'static Font {
            Box::leak(Box::new(Font {
                face: font.face.clone(),
                family: font.family.clone(),
                pictures: pictures.clone(),
                shaper: font.shaper.clone(),
                ..*font
            }))
        };
        Self { regular: extended(self.regular), bold: extended(self.bold) }
    }

    /// Whether bold text looks different at all.
    pub fn has_two_weights(self) -> bool {
        (self.regular.data, self.regular.index) != (self.bold.data, self.bold.index)
    }
}

impl Default for Typeface {
    /// Inter, which is built in.
    fn default() -> Self {
        static INTER: LazyLock<[Font; 2]> = LazyLock::new(|| {
            let regular = &include_bytes!("../../fonts/Inter-Regular.otf")[..];
            let bold = &include_bytes!("../../fonts/Inter-Bold.otf")[..];
            [regular, bold].map(|data| Font::parse(data, 0, None).expect("Inter is sound"))
        });
        Self { regular: &INTER[0], bold: &INTER[1] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    #[error("it is not a TrueType or OpenType font")]
    Unreadable,
    #[error("it has no outline for the digit {0}")]
    NoDigit(char),
    #[error("its licence flags forbid embedding it in a document")]
    Restricted,
    #[error("its licence flags allow embedding only its bitmaps, and a book needs its outlines")]
    BitmapsOnly,
    #[error("its licence flags forbid embedding a subset of it, which is what a book holds")]
    NoSubsetting,
    #[error("it has no face named {name:?}, only {}", faces.join(", "))]
    NoSuchFace { name: String, faces: Vec<String> },
}

/// One weight of a typeface. It lives as long as the process, so that text can point to it.
pub struct Font {
    pub(crate) data: &'static [u8],
    /// Which of the file's faces this is.
    pub(crate) index: u32,
    pub(crate) face: Face<'static>,
    pub(crate) family: String,
    /// The height of a digit, in ems.
    pub(crate) figure_height: f32,
    pictures: Arc<[PictureGlyph]>,
    shaper: Arc<Mutex<Shaper>>,
}

impl Font {
    /// Reads the contents of a TrueType or OpenType file, or of a collection of them.
    pub fn load(data: Vec<u8>, choice: FaceChoice) -> Result<&'static Self, FontError> {
        let data: &[u8] = data.leak();
        let read = || Self::parse(data, choice.index_in(data)?, choice.language);
        let font = despite_damage(read).ok_or(FontError::Unreadable)??;
        Ok(Box::leak(Box::new(font)))
    }

    fn parse(data: &'static [u8], index: u32, language: Option<&str>) -> Result<Self, FontError> {
        let face = Face::from_slice(data, index).ok_or(FontError::Unreadable)?;
        check_licence(&face)?;
        let mut shaper = Shaper::new(language);
        let mut outline_of = |digit: char| {
            let run = shaper.word(&face, &digit.to_string());
            let glyph = run.glyphs.first().filter(|_| run.unprintable.is_none());
            let bounds = glyph.and_then(|glyph| face.glyph_bounding_box(GlyphId(glyph.id)));
            bounds.ok_or(FontError::NoDigit(digit))
        };
        for digit in '0'..='9' {
            outline_of(digit)?;
        }
        // An 8 overshoots equally at the top and the bottom.
        let eight = outline_of('8')?;
        let height = f32::from(eight.y_max) + f32::from(eight.y_min);
        Ok(Self {
            data,
            index,
            family: name_of(&face, name_id::FAMILY),
            figure_height: height / face.units_per_em() as f32,
            face,
            pictures: Arc::default(),
            shaper: Arc::new(Mutex::new(shaper)),
        })
    }

    /// The first character of this line that cannot be set, if there is one.
    pub fn unprintable(&self, line: &str) -> Option<Unprintable> {
        self.run(line).unprintable
    }

    /// Shapes word by word, so that the widths of words add up to the width of their line.
    pub(crate) fn run(&self, text: &str) -> Arc<Run> {
        let text = stand_in::spelt_out(text);
        let mut shaper = self.shaper.lock().unwrap_or_else(PoisonError::into_inner);
        let is_apart = |character| character == ' ' || self.picture(character).is_some();
        if !text.contains(is_apart) {
            return shaper.word(&self.face, &text);
        }
        let mut line = Run::default();
        for piece in split_around(&text, is_apart) {
            if piece.starts_with(|character| self.picture(character).is_some()) {
                line.text.push_str(piece);
                line.width += PICTURE_ADVANCE;
            } else {
                line.append(&shaper.word(&self.face, piece));
            }
        }
        Arc::new(line)
    }

    pub(crate) fn picture(&self, character: char) -> Option<&PictureGlyph> {
        self.pictures.get(stand_in::picture(character)?)
    }
}

/// Each character that `is_apart`, and each stretch of text between two of them.
pub(crate) fn split_around(text: &str, is_apart: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, character) in text.match_indices(is_apart) {
        pieces.extend([&text[start..at], character]);
        start = at + character.len();
    }
    pieces.push(&text[start..]);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Refuses a font whose `fsType` flags forbid embedding a subset of its outlines.
fn check_licence(face: &Face) -> Result<(), FontError> {
    const NO_SUBSETTING: u16 = 0x100;
    const BITMAPS_ONLY: u16 = 0x200;
    // The parser hides these two flags in an old table, but whoever set them there meant them.
    let flags = match face.raw_face().table(Tag::from_bytes(b"OS/2")) {
        Some(&[_, _, _, _, _, _, _, _, high, low, ..]) => u16::from_be_bytes([high, low]),
        _ => 0,
    };
    if face.permissions() == Some(Permissions::Restricted) {
        Err(FontError::Restricted)
    } else if flags & BITMAPS_ONLY != 0 {
        Err(FontError::BitmapsOnly)
    } else if flags & NO_SUBSETTING != 0 {
        Err(FontError::NoSubsetting)
    } else {
        Ok(())
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.family)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_font_covers_latin_greek_and_cyrillic() {
        let Typeface { regular, bold } = Typeface::default();
        for line in ["Łatwe żółć, ğş, Việt, e\u{301} – © €", "Εύκολο σουντόκου", "Лёгкие їжак"]
        {
            assert_eq!([regular, bold].map(|font| font.unprintable(line)), [None; 2], "{line}");
        }
    }

    #[test]
    fn an_unprintable_character_is_named() {
        let font = Typeface::default().regular;
        let message = |line| font.unprintable(line).unwrap().to_string();
        assert_eq!(message("Big 数独"), "the font has no '数' (U+6570)");
        assert!(message("aא").contains("(U+05D0) is written from right to left"));
    }

    fn load(data: Vec<u8>) -> Result<&'static Font, FontError> {
        Font::load(data, FaceChoice::default())
    }

    #[test]
    fn each_flag_of_a_licence_is_obeyed() {
        let inter = Typeface::default().regular;
        let mut tables = inter.face.raw_face().table_records.into_iter();
        let table = tables.find(|table| table.tag == Tag::from_bytes(b"OS/2")).unwrap();
        for (flags, refusal) in [
            (0x002_u16, Some(FontError::Restricted)),
            (0x004, None),
            (0x104, Some(FontError::NoSubsetting)),
            (0x208, Some(FontError::BitmapsOnly)),
        ] {
            let mut data = inter.data.to_vec();
            data[table.offset as usize + 8..][..2].copy_from_slice(&flags.to_be_bytes());
            assert_eq!(load(data).err(), refusal);
        }
    }

    #[test]
    fn other_files_are_not_fonts() {
        assert_eq!(load(b"not a font".to_vec()).unwrap_err(), FontError::Unreadable);
    }
}
