//! A user's picture, as opaque pixels.

mod jpeg;
mod png;

use std::fmt;
use std::sync::Arc;

use crate::{Colour, Point, Rect};

const MOST_PIXELS: usize = 50_000_000;

pub struct Image {
    pub width: usize,
    pub height: usize,
    pub(crate) channels: Channels,
    pub(crate) pixels: Vec<u8>,
    /// A file that holds just these pixels, and can go into a PDF as it is.
    pub(crate) jpeg: Option<Vec<u8>>,
}

/// What a pixel is made of. Each stands for its number of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channels {
    Grey = 1,
    Rgb = 3,
    /// Amounts of ink, so 0 is white.
    Cmyk = 4,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImageError {
    #[error("it is not a PNG or a JPEG")]
    Unknown,
    #[error("it is damaged or cut short ({0})")]
    Damaged(String),
    #[error("it has {0} x {1} pixels, and the most is {most} million", most = MOST_PIXELS / 1_000_000)]
    TooLarge(usize, usize),
}

/// An image on a canvas.
#[derive(Clone, Debug)]
pub struct Placed {
    pub image: Arc<Image>,
    pub(crate) area: Rect,
    /// The part of the canvas in which it shows.
    pub(crate) window: Rect,
}

impl Image {
    /// Reads a PNG or a JPEG. Printers refuse transparency, so `backdrop` shows through any.
    pub fn read(file: Vec<u8>, backdrop: Colour) -> Result<Self, ImageError> {
        match file[..] {
            [0x89, b'P', b'N', b'G', ..] => png::decode(&file, backdrop),
            [0xff, 0xd8, ..] => jpeg::decode(file),
            _ => Err(ImageError::Unknown),
        }
    }

    /// For black ink alone.
    pub fn into_grey(self) -> Self {
        if self.channels == Channels::Grey {
            return self;
        }
        let pixels = self.pixels.chunks_exact(self.channels as usize);
        let pixels = pixels.map(|pixel| colour_of(pixel).lightness()).collect();
        Self { channels: Channels::Grey, pixels, jpeg: None, ..self }
    }

    /// As if printed on paper of this colour.
    pub(crate) fn shaded(&self, paper: Colour) -> Self {
        let is_grey = self.channels == Channels::Grey && matches!(paper, Colour::Grey(_));
        let channels = if is_grey { Channels::Grey } else { Channels::Rgb };
        let mut pixels = Vec::new();
        for pixel in self.pixels.chunks_exact(self.channels as usize) {
            let pairs = colour_of(pixel).rgb().into_iter().zip(paper.rgb());
            let darkened =
                pairs.map(|(ink, paper)| (u32::from(ink) * u32::from(paper) / 255) as u8);
            pixels.extend(darkened.take(channels as usize));
        }
        Self { channels, pixels, jpeg: None, ..*self }
    }

    /// The most ink on any pixel, in percent, if the picture is in CMYK.
    pub fn most_ink(&self) -> Option<f32> {
        if self.channels != Channels::Cmyk {
            return None;
        }
        let total = |inks: &[u8; 4]| inks.map(u32::from).iter().sum::<u32>();
        let most = self.pixels.as_chunks().0.iter().map(total).max()?;
        Some(most as f32 * 100.0 / 255.0)
    }

    pub(crate) fn colour_at(&self, x: usize, y: usize) -> Colour {
        colour_of(self.pixel(x, y))
    }

    fn pixel(&self, x: usize, y: usize) -> &[u8] {
        let bytes = self.channels as usize;
        &self.pixels[(y * self.width + x) * bytes..][..bytes]
    }
}

fn colour_of(pixel: &[u8]) -> Colour {
    match *pixel {
        [red, green, blue] => Colour::Rgb(red, green, blue),
        [cyan, magenta, yellow, black] => {
            let light = |ink: u8| (u32::from(255 - ink) * u32::from(255 - black) / 255) as u8;
            Colour::Rgb(light(cyan), light(magenta), light(yellow))
        }
        _ => Colour::Grey(pixel[0]),
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {} pixels", self.width, self.height)
    }
}

/// Refuses a picture by its header, before any memory is set aside for it.
fn check_size(width: usize, height: usize) -> Result<(), ImageError> {
    match width.saturating_mul(height) {
        0 => Err(damaged("it has no pixels")),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(ImageError::TooLarge(width, height)),
    }
}

fn damaged(cause: impl ToString) -> ImageError {
    ImageError::Damaged(cause.to_string().trim().trim_matches('"').to_owned())
}

impl Placed {
    /// Centred, and just large enough to fill the window. What does not fit is cut off.
    pub fn filling(image: &Arc<Image>, window: Rect) -> Self {
        let (width, height) = (image.width as f32, image.height as f32);
        let size = Point::new(width, height) * (window.width / width).max(window.height / height);
        Self { image: image.clone(), area: Rect::around(window.centre(), size), window }
    }

    /// Centred, and as large as it can be with all of it in the box.
    pub fn within(image: &Arc<Image>, bounds: Rect) -> Self {
        let (width, height) = (image.width as f32, image.height as f32);
        let size = Point::new(width, height) * (bounds.width / width).min(bounds.height / height);
        let area = Rect::around(bounds.centre(), size);
        Self { image: image.clone(), area, window: area }
    }

    pub fn dpi(&self) -> f32 {
        72.0 * self.image.width as f32 / self.area.width
    }

    /// Colours from all over this part of the canvas.
    pub fn samples(&self, part: Rect) -> impl Iterator<Item = Colour> {
        const ACROSS: usize = 40;
        (0..ACROSS * ACROSS).map(move |at| {
            let [right, down] = [at % ACROSS, at / ACROSS].map(|n| n as f32 / ACROSS as f32);
            let spot = part.top_left() + Point::new(right * part.width, down * part.height);
            let Point { x, y } = (spot - self.area.top_left()) * (self.dpi() / 72.0);
            let image = &self.image;
            image.colour_at((x as usize).min(image.width - 1), (y as usize).min(image.height - 1))
        })
    }
}
