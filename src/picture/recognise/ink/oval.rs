//! The outline of a disc in a cell, or of the largest that would fit a box.

use std::f32::consts::TAU;

use itertools::iproduct;

use crate::picture::plane::Pixel;

/// In pixels of a patch: how wide the blurred rim of a plate is.
pub(super) const RIM: f32 = 3.5;

/// An ellipse with level axes.
pub(super) struct Oval {
    pub middle: [f32; 2],
    pub radii: [f32; 2],
}

impl Oval {
    /// The largest between these first and last columns, and rows.
    pub fn within(spans: [(usize, usize); 2]) -> Self {
        Self {
            middle: spans.map(|(first, last)| (first + last) as f32 / 2.0),
            radii: spans.map(|(first, last)| (last - first) as f32 / 2.0),
        }
    }

    /// The pixel at this share of a turn around it, and this share of the way out.
    pub fn point(&self, turn: f32, share: f32) -> Pixel {
        let (sine, cosine) = (turn * TAU).sin_cos();
        let at = |axis: usize, way: f32| self.middle[axis] + share * way * self.radii[axis];
        (at(0, cosine).round() as usize, at(1, sine).round() as usize)
    }

    /// Whether a pixel is inside it, and clear of its rim.
    pub fn holds(&self, (x, y): Pixel) -> bool {
        let share = |axis: usize, at: usize| {
            (at as f32 - self.middle[axis]) / (self.radii[axis] - RIM).max(1.0)
        };
        share(0, x).hypot(share(1, y)) < 1.0
    }

    pub fn inside(&self) -> impl Iterator<Item = Pixel> {
        let span = |axis: usize| {
            (self.middle[axis] - self.radii[axis]) as usize
                ..(self.middle[axis] + self.radii[axis]) as usize
        };
        iproduct!(span(0), span(1)).filter(|&at| self.holds(at))
    }
}
