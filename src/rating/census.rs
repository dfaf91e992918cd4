//! Cells grouped by how many candidates they have, counted for all cells at once.

use crate::board::{Board, Cells, Digit};

/// The cells that lie in at least one, two, ... `N` of the sets.
#[inline(always)]
pub(super) fn overlaps<const N: usize>(sets: impl IntoIterator<Item = Cells>) -> [Cells; N] {
    let mut at_least = [Cells::NONE; N];
    for set in sets {
        for count in (1..N).rev() {
            at_least[count] |= at_least[count - 1] & set;
        }
        at_least[0] |= set;
    }
    at_least
}

/// The cells with exactly two candidates, and those with exactly three.
#[inline]
pub(super) fn small_cells(board: &Board) -> [Cells; 2] {
    let [_, two, three, four] = overlaps(Digit::all().map(|digit| board.places(digit)));
    [two - three, three - four]
}
