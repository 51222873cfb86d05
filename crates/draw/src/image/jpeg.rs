//! Reading a JPEG, the right way up.

use img_parts::jpeg::Jpeg;
use img_parts::{ImageEXIF, ImageICC};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Channels, Image, ImageError, check_size, damaged};

pub fn decode(file: Vec<u8>) -> Result<Image, ImageError> {
    // A lenient decoder would paint the missing half of a cut file grey.
    let options = (DecoderOptions::default().set_strict_mode(true))
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height)?;
    let stored = decoder.input_colorspace();
    let (wanted, channels) = match stored {
        Some(ColorSpace::Luma) => (ColorSpace::Luma, Channels::Grey),
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (ColorSpace::CMYK, Channels::Cmyk),
        _ => (ColorSpace::RGB, Channels::Rgb),
    };
    decoder.set_options(options.jpeg_set_out_colorspace(wanted));
    let mut pixels = decoder.decode().map_err(damaged)?;
    if channels == Channels::Cmyk {
        // Photoshop stores 0 for full ink, and other programs follow it.
        pixels.iter_mut().for_each(|sample| *sample = u8::MAX - *sample);
    }
    let image = Image { width, height, channels, pixels, jpeg: None };
    Ok(match decoder.exif().and_then(|exif| orientation(exif)) {
        Some(turn @ 2..=8) => upright(&image, turn),
        // PDF readers disagree on the colours of a JPEG that stores plain RGB.
        _ if stored == Some(ColorSpace::RGB) => image,
        _ => Image { jpeg: without_metadata(file), ..image },
    })
}

/// The file without its colour profile, which some printers refuse, and its camera's notes.
fn without_metadata(file: Vec<u8>) -> Option<Vec<u8>> {
    let mut jpeg = Jpeg::from_bytes(file.into()).ok()?;
    jpeg.set_icc_profile(None);
    jpeg.set_exif(None);
    Some(jpeg.encoder().bytes().into())
}

/// How the camera was held. Exif data starts with its byte order and the place of a directory,
/// which is a count and then fields of 12 bytes: a tag, a type, a length and a value.
fn orientation(exif: &[u8]) -> Option<usize> {
    const TAG: usize = 0x112;
    let number = |at: usize, length: usize| {
        let bytes = exif.get(at..)?.get(..length)?.iter();
        let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if exif.starts_with(b"II") { bytes.rfold(0, push) } else { bytes.fold(0, push) })
    };
    let directory = number(4, 4)?;
    let mut fields = (0..number(directory, 2)?).map(|at| directory + 2 + 12 * at);
    let field = fields.find(|&field| number(field, 2) == Some(TAG))?;
    number(field + 8, 2)
}

/// Orientations 5 to 8 swap rows and columns, and each then mirrors neither, one or both.
fn upright(image: &Image, orientation: usize) -> Image {
    let &Image { width, height, channels, .. } = image;
    let swap = |pair: (usize, usize)| if orientation > 4 { (pair.1, pair.0) } else { pair };
    let (new_width, new_height) = swap((width, height));
    let pixels = (0..width * height).flat_map(|at| {
        let (x, y) = swap((at % new_width, at / new_width));
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { height - 1 - y } else { y };
        image.pixel(x, y)
    });
    let pixels = pixels.copied().collect();
    Image { width: new_width, height: new_height, channels, pixels, jpeg: None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photograph_is_turned_as_its_camera_says() {
        let little = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0";
        let big = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x08\0\0";
        assert_eq!([little, big, &big[..15]].map(orientation), [Some(6), Some(8), None]);
        let pixels = vec![1, 2, 3, 4, 5, 6];
        let image = Image { width: 3, height: 2, channels: Channels::Grey, pixels, jpeg: None };
        assert_eq!(upright(&image, 3).pixels, [6, 5, 4, 3, 2, 1]);
        assert_eq!(upright(&image, 6).pixels, [4, 1, 5, 2, 6, 3]);
        assert_eq!(upright(&image, 8).pixels, [3, 6, 2, 5, 1, 4]);
    }
}
