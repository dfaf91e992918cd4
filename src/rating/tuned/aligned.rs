//! Finds the base cells of an aligned exclusion without trying them all.

use super::cpu::accelerated;
use super::position::Position;
use crate::board::{Board, Cell, Cells, Digit, Digits};
use crate::rating::census::{overlaps, small_cells};
use crate::rating::exclusion;
use crate::rating::step::Step;

pub(super) fn pair(position: &Position) -> Option<Step> {
    let mut bases = accelerated(
        #[inline(always)]
        || likely_pairs(position),
    );
    bases.sort_unstable_by_key(|&[first, second]| (second, first));
    bases.into_iter().find_map(|base| exclusion::pair(&position.board, base))
}

/// The pairs in which a false digit in one cell leaves the other nothing.
#[inline(always)]
fn likely_pairs(Position { board, truth, .. }: &Position) -> Vec<[Cell; 2]> {
    let [bivalue, _] = small_cells(board);
    let mut bases = Vec::new();
    for digit in Digit::all() {
        let excluders = bivalue & board.places(digit);
        let [_, seen_twice] = overlaps(excluders.iter().map(Cell::peers));
        for cell in (seen_twice & board.places(digit)) - truth[digit] {
            let mut left = *board.candidates();
            left[digit] -= cell.peers();
            for excluder in excluders & cell.peers() {
                if let Some(other) = board.digits(excluder).without(digit).first() {
                    left[other] -= excluder.peers();
                }
            }
            for emptied in board.empty_cells() - left.cells() {
                bases.push([cell.min(emptied), cell.max(emptied)]);
            }
        }
    }
    bases
}

/// The first triplet exclusion, given that each must involve one of the `changed` cells.
pub(super) fn triplet(board: &Board, changed: Cells) -> Option<Step> {
    accelerated(
        #[inline(always)]
        || {
            let [bivalue, trivalue] = small_cells(board);
            let (empty, small) = (board.empty_cells(), bivalue | trivalue);
            let seeing_changed = (changed & small).iter().map(Cell::peers).collect::<Cells>();
            for second in empty {
                let excluders = small & second.peers();
                let [_, partners] = overlaps(excluders.iter().map(Cell::peers));
                for first in ((empty & partners) - empty.after(second)).without(second) {
                    let base = Cells::of(first).with(second);
                    let excluders = excluders & first.peers();
                    let mut thirds = (small & (first.peers() | second.peers())) - base;
                    if !base.meets(changed) {
                        let is_watched = excluders.meets(changed);
                        thirds &= if is_watched { changed | seeing_changed } else { changed };
                    }
                    if thirds.is_empty() {
                        continue;
                    }
                    let [_, seen_twice] = overlaps(excluders.iter().map(Cell::peers));
                    let mut fruitful = Cells::NONE;
                    for third in thirds & seen_twice {
                        if excludes(board, [first, second, third], excluders & third.peers()) {
                            fruitful.insert(third);
                        }
                    }
                    if !fruitful.is_empty() {
                        return exclusion::triplet(board, [first, second], fruitful);
                    }
                }
            }
            None
        },
    )
}

/// Whether some candidate of the base cells is in no possible combination.
#[inline(always)]
fn excludes(board: &Board, base: [Cell; 3], excluders: Cells) -> bool {
    let [first, second, third] = base;
    // Within a single house an exclusion is a subset, and there is none.
    let houses = first.houses() & second.houses() & third.houses();
    if houses.len() == 1 {
        return false;
    }
    // A base cell with a digit that concerns no other cell is never in the way, and two such cells
    // leave nothing to exclude.
    let held = excluders.iter().fold(Digits::NONE, |held, cell| held | board.digits(cell));
    let seen = |from: Cell, to| if from.sees(to) { board.digits(to) } else { Digits::NONE };
    let is_free = |cell, one, other| {
        !board.digits(cell).is_subset(held | seen(cell, one) | seen(cell, other))
    };
    let free = [
        is_free(first, second, third),
        is_free(second, first, third),
        is_free(third, first, second),
    ];
    if free.into_iter().map(u8::from).sum::<u8>() > 1 {
        return false;
    }
    let barred =
        |digit, from: Cell, to| if from.sees(to) { Digits::of(digit) } else { Digits::NONE };
    let mut possible = [Digits::NONE; 3];
    for one in board.digits(first) {
        for two in board.digits(second) - barred(one, first, second) {
            let mut left =
                board.digits(third) - barred(one, first, third) - barred(two, second, third);
            for excluder in excluders {
                let rest = board.digits(excluder).without(one).without(two);
                match rest.len() {
                    0 => left = Digits::NONE,
                    1 => left -= rest,
                    _ => {}
                }
            }
            if !left.is_empty() {
                possible = [possible[0].with(one), possible[1].with(two), possible[2] | left];
            }
        }
    }
    possible != base.map(|cell| board.digits(cell))
}
