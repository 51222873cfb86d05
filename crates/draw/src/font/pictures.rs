//! Pictures that are set like letters.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Colour, Image};

/// The side of the square that a picture fits, and the width that it takes in a line, in ems.
pub(crate) const PICTURE_SIDE: f32 = 1.15;
pub(crate) const PICTURE_ADVANCE: f32 = 1.25;

pub(crate) struct PictureGlyph {
    image: Arc<Image>,
    /// Kept so that a document holds each only once.
    shaded: Mutex<HashMap<Colour, Arc<Image>>>,
}

impl PictureGlyph {
    pub fn new(image: &Arc<Image>) -> Self {
        Self { image: image.clone(), shaded: Mutex::default() }
    }

    /// The picture as if printed on this colour. It is opaque, so it would hide a cell's shading.
    pub fn on(&self, ground: Colour) -> Arc<Image> {
        if ground == Colour::WHITE {
            return self.image.clone();
        }
        let mut shaded = self.shaded.lock().unwrap_or_else(PoisonError::into_inner);
        shaded.entry(ground).or_insert_with(|| Arc::new(self.image.shaded(ground))).clone()
    }
}
