//! Reading a PNG of any depth, with or without transparency.

use std::io::Cursor;

use png::{Decoder, Transformations};

use super::{Channels, Image, ImageError, check_size, damaged};
use crate::Colour;

pub fn decode(file: &[u8], backdrop: Colour) -> Result<Image, ImageError> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = (header.width as usize, header.height as usize);
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    if frame.buffer_size() != pixels.len() {
        return Err(damaged("its first frame does not fill it"));
    }
    let (samples, backdrop) = (frame.color_type.samples(), backdrop.rgb());
    // Grey has one sample and colour three. Alpha comes last, and makes the count even.
    if samples % 2 == 1 {
        let channels = if samples == 1 { Channels::Grey } else { Channels::Rgb };
        return Ok(Image { width, height, channels, pixels, jpeg: None });
    }
    let flattened = pixels.chunks_exact(samples).flat_map(|pixel| {
        let alpha = u32::from(pixel[samples - 1]);
        [0, 1, 2].map(|channel| {
            let [over, under] = [pixel[channel.min(samples - 2)], backdrop[channel]].map(u32::from);
            ((over * alpha + under * (255 - alpha)) / 255) as u8
        })
    });
    Ok(Image { width, height, channels: Channels::Rgb, pixels: flattened.collect(), jpeg: None })
}

#[cfg(test)]
mod tests {
    use png::{BitDepth, ColorType, Encoder};

    use super::*;

    fn file(kind: ColorType, depth: BitDepth, row: &[u8]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, 2, 1);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        encoder.write_header().unwrap().write_image_data(row).unwrap();
        file
    }

    #[test]
    fn every_kind_becomes_opaque_and_eight_bits_deep() {
        let read = |kind, depth, row| decode(&file(kind, depth, row), Colour::Rgb(0, 0, 200));
        for (kind, depth, row, pixels) in [
            (ColorType::Grayscale, BitDepth::One, &[0b0100_0000][..], &[0, 255][..]),
            (ColorType::Grayscale, BitDepth::Sixteen, &[9, 0, 200, 0], &[9, 200]),
            (ColorType::GrayscaleAlpha, BitDepth::Eight, &[7, 255, 7, 0], &[7, 7, 7, 0, 0, 200]),
            (
                ColorType::Rgba,
                BitDepth::Eight,
                &[255, 0, 0, 51, 1, 2, 3, 255],
                &[51, 0, 160, 1, 2, 3],
            ),
        ] {
            assert_eq!(read(kind, depth, row).unwrap().pixels, pixels);
        }
    }

    #[test]
    fn a_cut_file_is_damaged_and_a_huge_one_is_refused_by_its_header() {
        let whole = file(ColorType::Grayscale, BitDepth::Eight, &[1, 2]);
        assert!(matches!(decode(&whole[..45], Colour::WHITE), Err(ImageError::Damaged(_))));
        let mut huge = Vec::new();
        drop(Encoder::new(&mut huge, 90_000, 90_000).write_header());
        assert_eq!(decode(&huge, Colour::WHITE).unwrap_err(), ImageError::TooLarge(90_000, 90_000));
    }
}
