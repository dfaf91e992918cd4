//! Reads the cells of a screenshot: digits, who put them there, and pencil marks.

use itertools::Itertools;

use super::glyph::Glyph;
use super::ink::glyphs;
use super::net::{Content, Likelihoods};
use super::patch::{Patch, distance_from_blend};
use super::style::{self, Lettering};
use super::typeface::{Specimen, Typeface};
use super::{Sighting, marks};
use crate::board::{Cell, FEWEST_GIVENS};
use crate::picture::plane::quantile;

/// In grey levels: paler shapes are decoration.
const LEAST_CONTRAST: f32 = 40.0;
/// In grey levels from flat paper: more than JPEG's ripples, and less than the palest marks.
const FAINTEST_INK: f32 = 20.0;
/// On paper of one exact color, even this shows a digit, if it has plainly the shape of one.
const FAINTEST_TRACE: f32 = 7.0;
/// On a texture, ink must have this share of the digits' contrast.
const FAINTEST_ON_TEXTURE: f32 = 0.45;
/// In pixels of the picture.
const LOWEST_LEGIBLE: f32 = 4.5;
/// Marks are lower than this share of the digits' height, unless the picture shows taller ones.
const TALLEST_MARK: f32 = 0.68;
/// Within one size of type, heights differ by less than this.
const SAME_SIZE: f32 = 1.12;
/// As a share of its height. A 1 that is a plain bar is wider.
const WIDEST_CARET: f32 = 0.085;

pub(super) fn read(patches: &[Patch], is_flat: bool) -> Vec<Sighting> {
    let on_texture = FAINTEST_ON_TEXTURE * quantile(patches.iter().map(Patch::contrast), 0.86);
    let faintest = if is_flat { FAINTEST_INK } else { on_texture.max(FAINTEST_INK) };
    let mut shapes = patches.iter().map(|patch| shapes(patch, faintest)).collect_vec();
    let lowest_digit = lowest_digit(&shapes);

    let fills_cell = |it: &&Glyph| it.height() > lowest_digit && it.is_central() && !is_caret(it);
    let large = shapes.iter().map(|glyphs| glyphs.iter().find(fills_cell));
    let large = large.map(|glyph| glyph.map(|it| (it.clone(), Specimen::of(it)))).collect_vec();
    let typeface = Typeface(large.iter().flatten().map(|it| &it.1).collect());

    let (mut sightings, mut letterings) = (Vec::new(), Vec::new());
    for (cell, (patch, glyphs)) in Cell::all().zip(patches.iter().zip(&mut shapes)) {
        let is_ink_lost = glyphs.is_empty() && patch.contrast() > faintest;
        glyphs.retain(|glyph| !is_caret(glyph));
        let digit = large[cell.index()].as_ref().and_then(|(glyph, specimen)| {
            let second_look = || second_look(patch, glyph, specimen, glyphs.len() > 1);
            Some((glyph, typeface.recognises(specimen).or_else(second_look)?))
        });
        let likelihoods = match digit {
            Some((glyph, likelihoods)) => {
                let (digit, color, weight) =
                    (likelihoods.best_digit().0, glyph.color, glyph.weight());
                letterings.push(Lettering { cell, digit, color, weight });
                glyphs.clear();
                likelihoods
            }
            // A digit that touches a line is lost with it, and only the whole cell shows it.
            None if is_ink_lost => Likelihoods::of(patch.for_net(LEAST_CONTRAST)),
            None => Likelihoods::certainly(Content::Empty),
        };
        // As tall as a digit, but not where one stands.
        let is_stray = |it: &Glyph| it.height() > lowest_digit && it.likelihoods().is_plain();
        let is_unclear = patch.is_cut_off || glyphs.iter().any(is_stray);
        sightings.push(Sighting { is_unclear, ..Sighting::of(likelihoods) });
    }
    for (sighting, (digits, is_unclear)) in sightings.iter_mut().zip(marks::read(&shapes)) {
        sighting.marks = digits;
        sighting.is_unclear |= is_unclear;
    }
    let papers = patches.iter().map(Patch::backdrop).collect_vec();
    for cell in style::entries(&letterings, &papers) {
        sightings[cell.index()].is_entry = true;
    }
    sightings
}

/// The digits and marks of a cell, even if its highlight has nearly their color.
fn shapes(patch: &Patch, faintest: f32) -> Vec<Glyph> {
    let is_plain = |it: &Glyph| it.aspect() > 0.3 && it.likelihoods().is_plain();
    let mut found = glyphs(patch, faintest);
    // JPEG ripples beside the lines.
    found.retain(|it| {
        let is_speck = it.height() * patch.resolution < LOWEST_LEGIBLE || it.aspect() < 0.25;
        !is_speck || it.strength > 2.5 * FAINTEST_INK
    });
    if found.is_empty() && patch.grain() < 0.1 {
        found = glyphs(patch, FAINTEST_TRACE);
        found.retain(is_plain);
    } else if found.is_empty() && faintest > FAINTEST_INK {
        // Faint grey on a texture may show through from the back of a page, but not a color.
        let is_colored = |it: &Glyph| {
            let off_grey = |end| distance_from_blend(it.color, patch.paper, end);
            off_grey([0.0; 3]).min(off_grey([255.0; 3])) > FAINTEST_INK
        };
        found = glyphs(patch, FAINTEST_INK.max(faintest / 2.5));
        found.retain(|it| is_colored(it) && is_plain(it));
    }
    found
}

fn is_caret(glyph: &Glyph) -> bool {
    glyph.aspect() <= WIDEST_CARET
}

/// Which digit an unclear glyph may be, by the whole of its cell. None if it is marks.
fn second_look(
    patch: &Patch,
    glyph: &Glyph,
    specimen: &Specimen,
    has_company: bool,
) -> Option<Likelihoods> {
    let whole = Likelihoods::of(patch.for_net(LEAST_CONTRAST));
    // Marks that touch, one above the other, are tall too, but narrow or in company.
    let may_be_marks = glyph.aspect() < 0.5 || has_company;
    (!may_be_marks || whole.get(Content::Marks) < 0.9).then(|| whole.and(&specimen.likelihoods))
}

/// The height that parts digits from marks. In some apps it is a fifth of the cell.
fn lowest_digit(cells: &[Vec<Glyph>]) -> f32 {
    let may_be_digit =
        |glyphs: &[Glyph]| matches!(glyphs, [it] if it.is_central() && it.aspect() < 1.1);
    let heights = |of_digits: bool| {
        let cells = cells.iter().filter(|glyphs| may_be_digit(glyphs) == of_digits);
        cells.flatten().map(Glyph::height).collect_vec()
    };
    let (digits, marks) = (heights(true), heights(false));
    // Fewer may be scraps.
    let mark = if marks.len() < 3 { 0.0 } else { quantile(marks, 0.5) };
    let (is_sparse, digit) = (digits.len() < FEWEST_GIVENS, quantile(digits, 0.7));
    if is_sparse && digit < SAME_SIZE * mark {
        // The cells hold marks alone.
        return SAME_SIZE * SAME_SIZE * mark;
    }
    let between = if mark > 0.55 * digit { (digit + mark) / 2.0 } else { TALLEST_MARK * digit };
    between.min(digit / SAME_SIZE)
}
