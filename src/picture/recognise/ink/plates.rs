//! Lifts plates of color from under the ink: discs, tiles, highlights and rounded corners.

use itertools::Itertools;

use super::oval::{Oval, RIM};
use super::{Ink, LOWEST};
use crate::picture::plane::{Pixel, Plane, bounds, quantile};
use crate::picture::recognise::glyph::Glyph;
use crate::picture::recognise::patch::{Color, distance, distance_from_blend, median};

/// Ink on a pale plate is at least so many times as strong as the plate.
const ABOVE_PLATE: f32 = 1.6;

impl Ink<'_> {
    fn color_of<'p>(&self, pixels: impl Iterator<Item = &'p Pixel>) -> Color {
        median(&pixels.map(|&at| self.patch[at]).collect_vec())
    }

    /// Those pixels of a shape that have nearly this color.
    fn colored(&self, shape: &[Pixel], color: Color) -> Vec<Pixel> {
        let slack = 0.3 * distance(color, self.patch.paper);
        shape.iter().copied().filter(|&at| distance(self.patch[at], color) < slack).collect()
    }

    /// If a shape is a plate of color, leaves only the ink that is on it or touches it.
    pub fn lift_plate(&mut self, shape: &[Pixel]) {
        let (color, solid) = match self.disc(shape) {
            Some((color, oval)) => (color, Some(oval)),
            None => {
                let plate = || self.pale_plate(shape).or_else(|| self.tight_plate(shape));
                let Some(color) = self.corner(shape).or_else(plate) else {
                    return self.cut_off_corner(shape);
                };
                (color, None)
            }
        };
        let mut is_near = Plane::from_fn(self.patch.side, self.patch.side, |_, _| 0.0);
        self.colored(shape, color).into_iter().for_each(|at| is_near[at] = 1.0);
        let is_near = (0..RIM as usize).fold(is_near, |plane, _| plane.blurred());
        for &at in shape.iter().filter(|&&at| is_near[at] > 0.0) {
            self.strength[at] = distance_from_blend(self.patch[at], self.patch.paper, color);
        }
        // Ink of the paper's own color shows only where there is surely plate behind it.
        for at in solid.iter().flat_map(Oval::inside) {
            self.strength[at] = distance(self.patch[at], color);
        }
    }

    /// A disc or a square tile, behind a digit or a mark.
    fn disc(&self, shape: &[Pixel]) -> Option<(Color, Oval)> {
        let color = self.color_of(shape.iter());
        let parts = self.connected(self.colored(shape, color).into_iter());
        let oval = Oval::within(bounds(&parts.into_iter().max_by_key(Vec::len)?)?);
        let [across, down] = oval.radii;
        let is_plate =
            |at: &Pixel| distance(self.patch[*at], color) < 0.4 * distance(color, self.patch.paper);
        // Its digit may reach the rim above and below, but leaves room on both sides.
        let rim = (0..30).map(|step| oval.point(step as f32 / 30.0, 0.9)).filter(is_plate).count();
        let is_solid =
            rim >= 24 && [0.0, 0.5].iter().all(|&turn| is_plate(&oval.point(turn, 0.68)));
        // A bold 9 is nearly an oval too, but a narrow one.
        let is_digit = || {
            let glyph = Glyph::of(self.patch, &self.strength, shape);
            across < 0.96 * down && glyph.is_some_and(|it| it.likelihoods().is_plain())
        };
        let is_round = is_solid && (0.88..1.2).contains(&(across / down)) && !is_digit();
        (is_round && down > LOWEST * self.patch.side as f32).then_some((color, oval))
    }

    /// What shows in a corner of a rounded tile or frame, or beyond a disc that fills the cell.
    fn corner(&self, shape: &[Pixel]) -> Option<Color> {
        if !self.touches_both_ways(shape) {
            return None;
        }
        let color = self
            .color_of(shape.iter().filter(|&&at| self.touches(&[at], 0) || self.touches(&[at], 1)));
        self.hugs_corner(&self.colored(shape, color)).then_some(color)
    }

    /// Whether some pixels keep to the outer half of their own box, and to a corner of the room, as
    /// an arc does. Even a 7 reaches further in.
    pub fn hugs_corner(&self, pixels: &[Pixel]) -> bool {
        let Some(spans) = bounds(pixels) else { return false };
        let inward = |axis: usize, at: usize| {
            let (first, last) = spans[axis];
            let share = (at - first) as f32 / (last - first).max(1) as f32;
            if first + last < self.patch.side { share } else { 1.0 - share }
        };
        let reach = quantile(pixels.iter().map(|&(x, y)| inward(0, x) + inward(1, y)), 0.9);
        reach < 1.15
            && 10 * pixels.iter().filter(|&&at| self.oval.holds(at)).count() <= pixels.len()
    }

    /// Takes out a rounded corner that has the color of the mark beside it, and only blurs into it.
    fn cut_off_corner(&mut self, shape: &[Pixel]) {
        if !self.touches_both_ways(shape) {
            return;
        }
        let level = 0.6 * quantile(shape.iter().map(|&at| self.strength[at]), 0.7);
        let parts = self.connected(shape.iter().copied().filter(|&at| self.strength[at] > level));
        let (arcs, marks): (Vec<_>, Vec<_>) = parts
            .into_iter()
            .partition(|part| self.touches_both_ways(part) && self.hugs_corner(part));
        let gap = |parts: &[Vec<Pixel>], (x, y): Pixel| {
            let gaps = parts.iter().flatten().map(|at| at.0.abs_diff(x) + at.1.abs_diff(y));
            gaps.min().unwrap_or(usize::MAX)
        };
        if !arcs.is_empty() {
            for &at in shape.iter().filter(|&&at| gap(&arcs, at) <= gap(&marks, at)) {
                self.strength[at] = 0.0;
            }
        }
    }

    /// A colored one that is hardly larger than its mark, and so is nowhere flat.
    fn tight_plate(&self, shape: &[Pixel]) -> Option<Color> {
        let strongest = quantile(shape.iter().map(|&at| self.strength[at]), 0.95);
        let ink = self.color_of(shape.iter().filter(|&&at| self.strength[at] >= strongest));
        let tint = |at: Pixel| distance_from_blend(self.patch[at], self.patch.paper, ink);
        let tinted = shape.iter().copied().filter(|&at| tint(at) > self.faintest).collect_vec();
        let color = self.color_of(tinted.iter());
        let plate = self.colored(&tinted, color);
        let [(left, right), (top, bottom)] = bounds(&plate)?;
        let [width, height] = [right + 1 - left, bottom + 1 - top];
        let area = width * height;
        // With its mark it fills its box, as the colored fringes of small type do not.
        let filled = shape.iter().filter(|at| (left..=right).contains(&at.0));
        let is_solid = 5 * filled.count() > 4 * area && 4 * plate.len() > area;
        let [_, (first, last)] = bounds(shape)?;
        let is_behind = height + 2 > last - first && 2 * width > height;
        (is_solid && is_behind && distance(color, self.patch.paper) < strongest).then_some(color)
    }

    /// A flat area of any outline, under much stronger ink.
    fn pale_plate(&self, shape: &[Pixel]) -> Option<Color> {
        let is_flat = |&&(x, y): &&Pixel| {
            let last = self.patch.side - 1;
            let near = [
                (x.saturating_sub(2), y),
                (last.min(x + 2), y),
                (x, y.saturating_sub(2)),
                (x, last.min(y + 2)),
            ];
            near.iter().all(|&at| (self.strength[at] / self.strength[(x, y)] - 1.0).abs() < 0.15)
        };
        let strongest = quantile(shape.iter().map(|&at| self.strength[at]), 0.98);
        let pale = shape.iter().filter(|&&at| ABOVE_PLATE * self.strength[at] < strongest);
        let flat = pale.filter(is_flat).collect_vec();
        (8 * flat.len() > shape.len()).then(|| self.color_of(flat.into_iter()))
    }
}
