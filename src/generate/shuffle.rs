//! Changes how a grid looks, but not its logic.

use std::array;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::board::{Cell, Digit, Grid};

/// Gives the same numbers on every machine.
pub(super) type Random = rand_chacha::ChaCha8Rng;

/// `grid` with its digits renamed, its bands, stacks and lines reordered, and perhaps transposed.
pub(super) fn shuffled(grid: &Grid, random: &mut Random) -> Grid {
    let digits: [usize; 9] = permutation(random);
    let (rows, columns) = (line_order(random), line_order(random));
    let (row_stride, column_stride) = if random.random() { (9, 1) } else { (1, 9) };
    let mut image = Grid::EMPTY;
    for entry in grid.entries() {
        let (row, column) = (rows[entry.cell.index() / 9], columns[entry.cell.index() % 9]);
        let cell = Cell::from_index(row * row_stride + column * column_stride);
        image.set(cell, Some(Digit::from_index(digits[entry.digit.index()])));
    }
    image
}

pub(super) fn permutation<const N: usize>(random: &mut Random) -> [usize; N] {
    let mut order = array::from_fn(|index| index);
    order.shuffle(random);
    order
}

fn line_order(random: &mut Random) -> [usize; 9] {
    let bands: [usize; 3] = permutation(random);
    let within: [[usize; 3]; 3] = array::from_fn(|_| permutation(random));
    array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
}
