//! The candidates left in every slot, and scans that look at a row of slots at once.

use std::ops::{Index, IndexMut};

use super::slot::{LANES, ROWS, Seat, Slot, View, seats};
use crate::board::{Board, Candidate};
use crate::rating::choose::bits;

type Lanes = [u16; LANES];

/// A mask for each slot. One that has its digit is empty.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Options([Lanes; ROWS]);

#[inline(always)]
pub(super) fn is_single(mask: u16) -> bool {
    (mask != 0) & (mask & mask.wrapping_sub(1) == 0)
}

#[inline(always)]
pub(super) fn is_pair(mask: u16) -> bool {
    is_single(mask & mask.wrapping_sub(1))
}

impl Options {
    pub const NONE: Self = Self([[0; LANES]; ROWS]);

    pub fn new(board: &Board) -> Self {
        let mut options = Self::NONE;
        for cell in board.empty_cells() {
            board.digits(cell).iter().for_each(|digit| options.insert(Candidate::new(cell, digit)));
        }
        options
    }

    #[inline(always)]
    pub fn insert(&mut self, candidate: Candidate) {
        seats(candidate).iter().for_each(|&Seat { slot, bit }| self[slot] |= bit);
    }

    #[inline(always)]
    pub fn remove(&mut self, candidate: Candidate) {
        seats(candidate).iter().for_each(|&Seat { slot, bit }| self[slot] &= !bit);
    }

    pub fn clear(&mut self, view: View) {
        self.0[view.first_row()..][..9].fill([0; LANES]);
    }

    /// The slots of a view whose masks pass a test.
    #[inline(always)]
    pub fn select(&self, view: View, test: impl Fn(u16) -> bool) -> Selection {
        let mut rows = [0; LANES];
        for (offset, masks) in self.0[view.first_row()..][..9].iter().enumerate() {
            for lane in 0..LANES {
                rows[lane] |= u16::from(test(masks[lane])) << offset;
            }
        }
        Selection { view, rows }
    }

    /// The slots of `source` whose candidates all lie in one slot of `target`, which has others
    /// too. One of the views is that of boxes and the other that of rows or columns.
    #[inline(always)]
    pub fn confined(&self, source: View, target: View) -> Selection {
        let mut rows = [0; LANES];
        for offset in 0..9 {
            let masks = &self.0[source.first_row() + offset];
            let mut is_confined = [0; LANES];
            for third in 0..3 {
                let (crossing, own_part, its_part) = crossing(source, target, offset, third);
                let crossing = &self.0[target.first_row() + crossing];
                for lane in 0..LANES {
                    let fits = (masks[lane] & !own_part == 0) & (crossing[lane] & !its_part != 0);
                    is_confined[lane] |= u16::from(fits) << offset;
                }
            }
            for lane in 0..LANES {
                rows[lane] |= if masks[lane] == 0 { 0 } else { is_confined[lane] };
            }
        }
        Selection { view: source, rows }
    }
}

/// One of the three houses that cross a house, and the bits of their shared cells in each.
#[inline(always)]
fn crossing(source: View, target: View, offset: usize, third: usize) -> (usize, u16, u16) {
    let (across, down) = (|nth: usize| 0o7_u16 << (3 * nth), |nth: usize| 0o111_u16 << nth);
    let (major, minor) = (offset / 3, offset % 3);
    match (source, target) {
        (View::Box, View::Column) => (minor * 3 + third, down(third), across(major)),
        (View::Column, _) => (third * 3 + major, across(third), down(minor)),
        _ => (major * 3 + third, across(third), across(minor)),
    }
}

impl Index<Slot> for Options {
    type Output = u16;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &u16 {
        &self.0.as_flattened()[slot.index()]
    }
}

impl IndexMut<Slot> for Options {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut u16 {
        &mut self.0.as_flattened_mut()[slot.index()]
    }
}

/// Some slots of one view.
#[derive(Clone, Copy)]
pub(super) struct Selection {
    view: View,
    /// For each lane, a bit for each of the view's nine rows.
    rows: Lanes,
}

impl Selection {
    #[inline(always)]
    pub fn without(mut self, other: &Self) -> Self {
        (0..LANES).for_each(|lane| self.rows[lane] &= !other.rows[lane]);
        self
    }

    #[inline(always)]
    pub fn in_lanes(mut self, lanes: u16) -> Self {
        for (lane, rows) in self.rows.iter_mut().enumerate() {
            *rows = if lanes & 1 << lane == 0 { 0 } else { *rows };
        }
        self
    }

    /// The slots, by lane and then by row.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Slot> + use<> {
        let first_row = self.view.first_row();
        let pack =
            |lanes: &[u16]| lanes.iter().rev().fold(0, |all, &rows| all << 9 | u128::from(rows));
        let mut rest = pack(&self.rows[..9]);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let index = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(Slot::new(first_row + index % 9, index / 9))
            },
        )
    }
}

/// The candidates that a mask of a slot stands for.
#[inline(always)]
pub(super) fn members(slot: Slot, mask: u16) -> impl Iterator<Item = Candidate> {
    bits(mask).map(move |offset| slot.member(offset))
}
