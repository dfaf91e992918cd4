//! Reads the cells of a printed grid.

use itertools::{Itertools, iproduct};

use super::Sighting;
use super::net::{Content, Likelihoods, SIDE};
use super::patch::{Patch, brightness, distance, median};
use crate::picture::plane::{Plane, Projection, bounds, quantile};

/// Print that shows through from the back has far less than this share of a digit's contrast.
const FAINTEST_PRINT: f32 = 0.6;
/// With so many cells that are plainly neither print nor empty, someone has been writing.
const WRITTEN_ON: usize = 4;
/// On a clean page, the net's marks are nearly always stains, and its handwriting in the very ink
/// of the print is nearly always blurred print. Tuned on photos of newspapers.
const MARKS_ON_CLEAN_PAGE: f32 = 0.003;
const WRITING_IN_PRINTERS_INK: f32 = 0.03;

/// A cell, ready for the net.
struct Look<'a> {
    ink: Plane,
    patch: &'a Patch,
    likelihoods: Likelihoods,
}

pub(super) fn read(patches: &[Patch]) -> Vec<Sighting> {
    // A shadow dims paper and ink alike. At least 17 cells hold a digit.
    let light = |patch: &Patch| brightness(patch.paper) + 20.0;
    let typical = quantile(patches.iter().map(|patch| patch.contrast() / light(patch)), 0.86);
    let look =
        |patch| Look::at(patch, patch.for_net((FAINTEST_PRINT * typical * light(patch)).max(4.0)));
    let mut looks = upright(patches.iter().map(look).collect());
    looks.iter_mut().for_each(Look::again);

    let is_written = |look: &&Look| {
        look.likelihoods.get(Content::Marks) + look.likelihoods.get(Content::Other) > 0.98
    };
    let is_clean = looks.iter().filter(is_written).count() < WRITTEN_ON;
    let print = median(
        &looks.iter().filter(|look| look.is_digit()).map(|look| look.patch.tint()).collect_vec(),
    );
    let sighting = |look: &Look| {
        let mut likelihoods = look.likelihoods;
        if is_clean {
            likelihoods = likelihoods.weighted(Content::Marks, MARKS_ON_CLEAN_PAGE);
            if distance(look.patch.tint(), print) < 0.3 * distance([255.0; 3], print) {
                likelihoods = likelihoods.weighted(Content::Other, WRITING_IN_PRINTERS_INK);
            }
        }
        Sighting { is_unclear: look.patch.is_cut_off, ..Sighting::of(likelihoods) }
    };
    looks.iter().map(sighting).collect()
}

/// The grid turned so that most digits are legible: a camera that points down knows no "up".
fn upright(mut best: Vec<Look>) -> Vec<Look> {
    let digits = |looks: &[Look]| looks.iter().filter(|look| look.is_digit()).count();
    let inked = best.iter().filter(|look| look.likelihoods.best() != Content::Empty).count();
    let mut cells = best.iter().map(|look| (look.patch, look.ink.clone())).collect_vec();
    for _ in 0..3 {
        if 4 * digits(&best) > 3 * inked {
            break;
        }
        let turn = |(row, column): (usize, usize)| {
            let (patch, ink) = &cells[(8 - column) * 9 + row];
            (*patch, ink.turned())
        };
        cells = iproduct!(0..9, 0..9).map(turn).collect();
        let turned = cells.iter().map(|(patch, ink)| Look::at(patch, ink.clone())).collect_vec();
        if 4 * digits(&turned) > 5 * digits(&best) {
            best = turned;
        }
    }
    best
}

impl<'a> Look<'a> {
    fn at(patch: &'a Patch, ink: Plane) -> Self {
        Self { likelihoods: Likelihoods::of(ink.clone()), ink, patch }
    }

    fn is_digit(&self) -> bool {
        self.likelihoods.best_digit().1 > 0.9
    }

    /// Takes a second look at an unclear cell: without the streaks of a fold, and closer.
    fn again(&mut self) {
        if self.likelihoods.best() == Content::Empty || self.likelihoods.best_digit().1 > 0.999 {
            return;
        }
        let flat = without_streaks(&self.ink);
        let unfolded = Likelihoods::of(flat.clone());
        self.likelihoods = match self.likelihoods.best() {
            Content::Marks => unfolded,
            _ if unfolded.best() == Content::Empty => unfolded.and(&self.likelihoods),
            _ => self.likelihoods.and(&Likelihoods::of(enlarged(&flat))),
        };
    }
}

/// Takes out what runs right across or right down the cell.
fn without_streaks(ink: &Plane) -> Plane {
    let transposed_and_level = |ink: &Plane| {
        let level = |y| {
            let [low, high] = [0.25, 0.75].map(|share| quantile(ink.row(y).iter().copied(), share));
            0.0_f32.clamp(low, high)
        };
        let levels = (0..SIDE).map(level).collect_vec();
        Plane::from_fn(SIDE, SIDE, |y, x| ink[(x, y)] - levels[y])
    };
    transposed_and_level(&transposed_and_level(ink))
}

/// A quarter larger, about the middle of its ink: some papers set digits small, or off center.
fn enlarged(ink: &Plane) -> Plane {
    let inked = iproduct!(5..SIDE - 5, 5..SIDE - 5).filter(|&at| ink[at] > 0.5).collect_vec();
    let middle = bounds(&inked).map_or([15.5; 2], |spans| spans.map(|(a, b)| (a + b) as f32 / 2.0));
    ink.warped(&Projection::frame(middle.map(|at| at - 15.5 * 0.8), [0.8; 2]))
}
