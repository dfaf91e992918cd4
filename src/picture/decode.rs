//! Bytes to pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, Pixel, RgbImage, Rgba};

use crate::board::Cells;

/// The largest phone cameras take 200 megapixels.
pub(super) const MOST_PIXELS: u64 = 250_000_000;
/// Larger pictures are scaled down. The screenshot of a phone is not, and so keeps its small marks.
const WORKING_PIXELS: f64 = 4.5e6;

/// Why a picture gave no reading that can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFault {
    TooManyBytes,
    TooManyPixels { width: u32, height: u32 },
    Damaged,
    NoGrid,
    NoDigits,
    OtherSize,
    Doubt { doubtful: Cells, handwritten: Cells },
}

pub(super) fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Jpeg, Png, WebP};
    image::guess_format(bytes).ok().filter(|format| [Png, Jpeg, WebP].contains(format))
}

/// The picture as a viewer shows it: turned as the camera says, and on white where it is clear.
pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage, PictureFault> {
    let format = format_of(bytes).ok_or(PictureFault::Damaged)?;
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(|_| PictureFault::Damaged)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS {
        return Err(PictureFault::TooManyPixels { width, height });
    }
    decoder.set_limits(Limits::no_limits()).map_err(|_| PictureFault::Damaged)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(|_| PictureFault::Damaged)?;

    let mut image = opaque(image);
    let factor = (pixels as f64 / WORKING_PIXELS).sqrt().ceil() as u32;
    if factor > 1 {
        image = shrunk(&image, factor);
    }
    let mut image = DynamicImage::from(image);
    image.apply_orientation(orientation);
    Ok(image.into_rgb8())
}

/// The mean of each square of `factor` pixels a side. `imageops::thumbnail` does the same, but took
/// 40% of all the time for a photo of 12 megapixels.
fn shrunk(image: &RgbImage, factor: u32) -> RgbImage {
    let mut small =
        RgbImage::new((image.width() / factor).max(1), (image.height() / factor).max(1));
    let (row_bytes, small_row_bytes) = (3 * image.width() as usize, 3 * small.width() as usize);
    let factor = factor as usize;
    for (rows, small_row) in image.chunks(factor * row_bytes).zip(small.chunks_mut(small_row_bytes))
    {
        let mut sums = vec![0_u16; row_bytes];
        for row in rows.chunks(row_bytes) {
            sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u16::from(value));
        }
        for (square, pixel) in sums.chunks(3 * factor).zip(small_row.chunks_mut(3)) {
            for (channel, value) in pixel.iter_mut().enumerate() {
                let sum: u16 = square[channel..].iter().step_by(3).sum();
                *value = (sum / (factor * factor) as u16) as u8;
            }
        }
    }
    small
}

fn opaque(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let mut white = Rgba([255; 4]);
        white.blend(&image[(x, y)]);
        white.to_rgb()
    })
}
