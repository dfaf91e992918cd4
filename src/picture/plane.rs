//! Rectangles of numbers, and the maps between them.
//!
//! Decoding, scaling, turning and interpolation come from `image`, which has no projection and no
//! connected components. `imageproc` has both, but it brings `nalgebra`, which is slow to build, and
//! on WebAssembly a `getrandom` that needs `wasm-bindgen`'s glue.

use std::array;
use std::ops::{Index, IndexMut};

use image::imageops::{interpolate_bilinear, rotate90};
use image::{ImageBuffer, Luma};
use itertools::Itertools;

/// A column and a row.
pub(super) type Pixel = (usize, usize);

/// The first and the last column of some pixels, and their first and last row.
pub(super) fn bounds(pixels: &[Pixel]) -> Option<[(usize, usize); 2]> {
    let columns = pixels.iter().map(|at| at.0).minmax().into_option()?;
    Some([columns, pixels.iter().map(|at| at.1).minmax().into_option()?])
}

/// One number for each pixel.
#[derive(Clone)]
pub(super) struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn from_fn(
        width: usize,
        height: usize,
        mut value: impl FnMut(usize, usize) -> f32,
    ) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            for x in 0..width {
                values.push(value(x, y));
            }
        }
        Self { width, height, values }
    }

    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.width..][..self.width]
    }

    fn as_image(&self) -> ImageBuffer<Luma<f32>, Vec<f32>> {
        let value = |x, y| Luma([self[(x as usize, y as usize)]]);
        ImageBuffer::from_fn(self.width as u32, self.height as u32, value)
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let values = rotate90(&self.as_image()).into_raw();
        Self { width: self.height, height: self.width, values }
    }

    /// Each pixel takes the value at the point that the map gives it, or at the nearest edge.
    pub fn warped(&self, to_source: &Projection) -> Self {
        let (image, last) = (self.as_image(), [self.width, self.height].map(|it| it as f32 - 1.0));
        Self::from_fn(self.width, self.height, |x, y| {
            let [x, y] = to_source.apply(x as f32, y as f32);
            interpolate_bilinear(&image, x.clamp(0.0, last[0]), y.clamp(0.0, last[1]))
                .map_or(0.0, |it| it[0])
        })
    }

    /// Each value mixed with its eight neighbours. The filters of `image` would cut off what is
    /// below 0 or above 1.
    pub fn blurred(&self) -> Self {
        let mut values = self.values.clone();
        for step in [1, self.width] {
            let sharp = values.clone();
            for at in step..sharp.len().saturating_sub(step) {
                values[at] = (sharp[at - step] + sharp[at] + sharp[at + step]) / 3.0;
            }
        }
        Self { values, ..*self }
    }
}

impl Index<Pixel> for Plane {
    type Output = f32;

    fn index(&self, (x, y): Pixel) -> &f32 {
        &self.values[y * self.width + x]
    }
}

impl IndexMut<Pixel> for Plane {
    fn index_mut(&mut self, (x, y): Pixel) -> &mut f32 {
        &mut self.values[y * self.width + x]
    }
}

/// A perspective map, as a matrix on homogeneous coordinates.
#[derive(Clone, Copy, Debug)]
pub(super) struct Projection(pub [[f32; 3]; 3]);

impl Projection {
    /// Scales, and then moves the origin to `corner`.
    pub fn frame(corner: [f32; 2], scale: [f32; 2]) -> Self {
        Self([[scale[0], 0.0, corner[0]], [0.0, scale[1], corner[1]], [0.0, 0.0, 1.0]])
    }

    /// Applies `inner` first.
    pub fn after(&self, inner: &Self) -> Self {
        let entry = |row: usize, column| (0..3).map(|k| self.0[row][k] * inner.0[k][column]).sum();
        Self(array::from_fn(|row| array::from_fn(|column| entry(row, column))))
    }

    pub fn apply(&self, x: f32, y: f32) -> [f32; 2] {
        let [a, b, c] = &self.0;
        let depth = c[0] * x + c[1] * y + c[2];
        [(a[0] * x + a[1] * y + a[2]) / depth, (b[0] * x + b[1] * y + b[2]) / depth]
    }

    /// How long a unit step becomes near a point.
    pub fn scale_at(&self, x: f32, y: f32) -> f32 {
        let ([x0, y0], [x1, y1]) = (self.apply(x, y), self.apply(x + 1.0, y + 1.0));
        (x1 - x0).hypot(y1 - y0) / std::f32::consts::SQRT_2
    }
}

/// The value below which this share of the values lies; 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    fn select(mut values: Vec<f32>, share: f32) -> f32 {
        let Some(last) = values.len().checked_sub(1) else { return 0.0 };
        let rank = last.min((values.len() as f32 * share) as usize);
        *values.select_nth_unstable_by(rank, f32::total_cmp).1
    }
    select(values.into_iter().collect(), share)
}

/// The index of the greatest value.
pub(super) fn best(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}
