//! Choosing among the faces of a `.ttc` file.

use rustybuzz::ttf_parser::{self, Face, name_id};

use super::FontError;

/// Which face of a file is wanted. A file that is no collection has just one.
#[derive(Clone, Copy, Debug, Default)]
pub struct FaceChoice<'a> {
    /// Its full, family or PostScript name. Without one, the language and the weight decide.
    pub name: Option<&'a str>,
    /// A BCP 47 tag.
    pub language: Option<&'a str>,
    pub is_bold: bool,
}

/// Collections for East Asia have a face for each region, with one of these words in its name.
/// A tag gets the first row that has any of its subtags.
const REGIONS: [(&[&str], &[&str]); 6] = [
    (&["ja"], &["JP", "J"]),
    (&["ko"], &["KR", "K"]),
    (&["hans"], &["SC", "CN", "GB"]),
    (&["hk", "mo", "yue"], &["HK", "HC", "TC"]),
    (&["hant", "tw"], &["TC", "TW"]),
    (&["zh"], &["SC", "CN", "GB"]),
];

impl FaceChoice<'_> {
    pub(super) fn index_in(&self, file: &[u8]) -> Result<u32, FontError> {
        // A damaged header can claim billions.
        const MOST_FACES: u32 = 1000;
        let count = ttf_parser::fonts_in_collection(file).unwrap_or(1).min(MOST_FACES);
        let mut faces = Vec::new();
        for index in 0..count {
            faces.push((index, Face::parse(file, index).map_err(|_| FontError::Unreadable)?));
        }
        let named = faces.iter().filter(|(_, face)| self.name.is_none_or(|it| is_named(face, it)));
        match (named.min_by_key(|(_, face)| self.misfit(face)), self.name) {
            (Some((index, _)), _) => Ok(*index),
            (None, Some(name)) => Err(FontError::NoSuchFace {
                name: name.to_owned(),
                faces: faces.iter().map(|(_, face)| name_of(face, name_id::FULL_NAME)).collect(),
            }),
            (None, None) => Err(FontError::Unreadable),
        }
    }

    /// How far a face is from what is wanted. The region matters most, and the weight least.
    fn misfit(&self, face: &Face) -> (usize, bool, u16) {
        let family = name_of(face, name_id::FAMILY);
        let is_in_name = |region: &&str| family.split(' ').any(|word| word == *region);
        let region = regions_of(self.language.unwrap_or_default()).iter().position(is_in_name);
        let weight = if self.is_bold { 700 } else { 400 };
        (region.unwrap_or(usize::MAX), face.is_italic(), face.weight().to_number().abs_diff(weight))
    }
}

/// The words that mark a face for this language, best first.
fn regions_of(language: &str) -> &'static [&'static str] {
    let tag = language.to_lowercase();
    let is_in_tag = |subtag: &&str| tag.split(['-', '_']).any(|part| part == *subtag);
    match REGIONS.iter().find(|(subtags, _)| subtags.iter().any(is_in_tag)) {
        Some((_, words)) => words,
        None => &[],
    }
}

fn is_named(face: &Face, name: &str) -> bool {
    let kinds = [name_id::FULL_NAME, name_id::FAMILY, name_id::POST_SCRIPT_NAME];
    let names = face.names().into_iter().filter(|it| kinds.contains(&it.name_id));
    names.filter_map(|it| it.to_string()).any(|it| it.eq_ignore_ascii_case(name.trim()))
}

/// One of a face's names, or nothing.
pub(super) fn name_of(face: &Face, kind: u16) -> String {
    let mut names = face.names().into_iter().filter(|name| name.name_id == kind);
    names.find_map(|name| name.to_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Typeface;

    /// Inter's bold and then its regular, as one file.
    fn collection() -> Vec<u8> {
        let Typeface { regular, bold } = Typeface::default();
        let starts = [20, 20 + bold.data.len() as u32];
        let mut file = b"ttcf\0\x01\0\0\0\0\0\x02".to_vec();
        file.extend(starts.into_iter().flat_map(u32::to_be_bytes));
        for (font, start) in [bold, regular].into_iter().zip(starts) {
            let mut data = font.data.to_vec();
            // A table's place is counted from the start of the whole file.
            for (at, table) in font.face.raw_face().table_records.into_iter().enumerate() {
                data[20 + 16 * at..][..4].copy_from_slice(&(table.offset + start).to_be_bytes());
            }
            file.extend(data);
        }
        file
    }

    #[test]
    fn a_face_is_chosen_by_its_name_or_else_by_its_weight() {
        let file = collection();
        let index = |name, is_bold| FaceChoice { name, language: None, is_bold }.index_in(&file);
        assert_eq!([index(None, false), index(None, true)], [Ok(1), Ok(0)]);
        assert_eq!(index(Some("inter-bold"), false), Ok(0));
        let refusal = index(Some("Outer"), false).unwrap_err().to_string();
        assert!(refusal.contains("\"Outer\", only Inter Bold, Inter"), "{refusal}");
    }

    #[test]
    fn a_language_has_the_face_of_its_region() {
        let tags = ["ja", "zh", "zh-Hant", "zh_TW", "zh-Hant-HK", "zh-Hans-HK", "ko-KR"];
        assert_eq!(tags.map(|tag| regions_of(tag)[0]), ["JP", "SC", "TC", "TC", "HK", "SC", "KR"]);
        assert!(regions_of("de").is_empty());
    }
}
