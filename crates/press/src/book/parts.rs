//! Which parts a book has.

use gridsmith_config::{ConfigError, ConfigFile, List, choose};

/// They print in this order, however they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Title,
    Copyright,
    Contents,
    HowToPlay,
    Openers,
    Puzzles,
    Hints,
    Answers,
}

const NAMES: [(&str, Part); 8] = [
    ("title", Part::Title),
    ("copyright", Part::Copyright),
    ("contents", Part::Contents),
    ("how-to-play", Part::HowToPlay),
    ("openers", Part::Openers),
    ("puzzles", Part::Puzzles),
    ("hints", Part::Hints),
    ("answers", Part::Answers),
];

/// The parts that are listed, or with no list all of them.
pub fn read_parts(
    file: &ConfigFile,
    list: &Option<List<String>>,
) -> Result<Vec<Part>, ConfigError> {
    let Some(List(names)) = list else { return Ok(NAMES.map(|(_, part)| part).into()) };
    let mut parts = Vec::new();
    for name in names {
        let part = choose("part", name.get_ref(), NAMES);
        parts.push(part.map_err(|cause| file.error_at(name.span(), cause))?);
    }
    if !parts.contains(&Part::Puzzles) && !parts.contains(&Part::Answers) {
        let cause = "`parts` must have \"puzzles\" or \"answers\"";
        return Err(match names.first() {
            Some(name) => file.error_at(name.span(), cause),
            None => file.error(cause),
        });
    }
    Ok(parts)
}
