//! Pictures as krilla takes them.

use krilla::image::{BitsPerComponent, CustomImage, ImageColorspace};

use crate::image::Channels;
use crate::{Image, Inks};

/// With `inks`, an RGB picture is separated into them. Grey and CMYK ones stay as they are.
pub fn convert(image: &Image, inks: Option<Inks>) -> Result<krilla::image::Image, String> {
    const INTERPOLATE: bool = false;
    let (space, bytes) = match (image.channels, inks, &image.jpeg) {
        (Channels::Rgb, Some(inks), _) => {
            let pixels = image.pixels.as_chunks().0.iter();
            (ImageColorspace::Cmyk, pixels.flat_map(|&rgb| inks.mix(rgb)).collect())
        }
        (_, _, Some(jpeg)) => {
            return krilla::image::Image::from_jpeg(jpeg.clone().into(), INTERPOLATE);
        }
        (Channels::Grey, ..) => (ImageColorspace::Luma, image.pixels.clone()),
        (Channels::Rgb, ..) => (ImageColorspace::Rgb, image.pixels.clone()),
        (Channels::Cmyk, ..) => (ImageColorspace::Cmyk, image.pixels.clone()),
    };
    let samples = Samples { size: (image.width as u32, image.height as u32), space, bytes };
    krilla::image::Image::from_custom(samples, INTERPOLATE)
}

#[derive(Clone, Hash)]
struct Samples {
    size: (u32, u32),
    space: ImageColorspace,
    bytes: Vec<u8>,
}

impl CustomImage for Samples {
    fn color_channel(&self) -> &[u8] {
        &self.bytes
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        self.space
    }
}
