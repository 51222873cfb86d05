//! What a configuration says of the cover.

use std::sync::Arc;

use gridsmith_config::{ConfigError, ConfigFile, Key, choose};
use gridsmith_draw::{Colour, Direction, Image};
use serde::Deserialize;

use super::pictures::{Pictures, Use};
use super::{Proofreader, read_inches};

#[derive(Clone, Debug)]
pub struct CoverSettings {
    pub front: Front,
    pub background: Colour,
    pub accent: Colour,
    pub blurb: Option<String>,
    /// In place of the computed width.
    pub spine: Option<f32>,
    pub spine_direction: Direction,
}

#[derive(Clone, Debug)]
pub enum Front {
    Card,
    Band,
    Tiles,
    /// The publisher's picture, behind the title.
    Art(Arc<Image>),
    /// The publisher's picture, and nothing else.
    Finished(Arc<Image>),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverKeys {
    design: Key<String>,
    image: Key<String>,
    image_only: Key<bool>,
    background: Key<String>,
    accent: Key<String>,
    blurb: Key<String>,
    spine: Key<f32>,
    spine_direction: Key<String>,
}

impl CoverKeys {
    pub fn read(
        &self,
        file: &ConfigFile,
        language: &str,
        proofreader: &mut Proofreader,
        pictures: &mut Pictures,
    ) -> Result<CoverSettings, ConfigError> {
        let colour = |text: &String| Colour::from_hex(text);
        let background = file.check(&self.background, colour)?.unwrap_or(Colour::Rgb(20, 55, 90));
        let image =
            pictures.read_key(file, &self.image, Use { backdrop: background, in_colour: true })?;
        let designs = [("card", Front::Card), ("band", Front::Band), ("tiles", Front::Tiles)];
        let design = file.check(&self.design, |name| match image {
            Some(_) => Err("the front is either a design or an image: leave one out".to_owned()),
            None => choose("design", name, designs),
        })?;
        let is_finished = file.check(&self.image_only, |&is_only| match image {
            None if is_only => Err("there is no `image` under [cover]"),
            _ => Ok(is_only),
        })?;
        let art = image.map(if is_finished == Some(true) { Front::Finished } else { Front::Art });
        let directions = [("down", Direction::Down), ("up", Direction::Up)];
        let direction =
            file.check(&self.spine_direction, |name| choose("direction", name, directions))?;
        Ok(CoverSettings {
            spine_direction: direction.unwrap_or_else(|| usual_spine_direction(language)),
            front: art.or(design).unwrap_or(Front::Card),
            background,
            accent: file.check(&self.accent, colour)?.unwrap_or(Colour::Rgb(255, 198, 61)),
            blurb: proofreader.take(&self.blurb)?,
            spine: read_inches(file, &self.spine, 6.0)?,
        })
    }
}

/// German and French spines mostly read from the foot up.
fn usual_spine_direction(tag: &str) -> Direction {
    match tag.to_lowercase().split('-').next() {
        Some("de" | "fr") => Direction::Up,
        _ => Direction::Down,
    }
}
