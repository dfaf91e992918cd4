//! Everything from the full house to the XYZ-wing, and quads.
//!
//! Up to the XYZ-wing the techniques are tried in order of rating, and no step spoils another: what
//! is left of a pattern still gives its result, by the same technique or an easier one. So their
//! order within a technique changes no rating, and all the finds of a technique are applied at once.

use std::ops::RangeInclusive;

use super::cpu::accelerated;
use super::options::{is_single, members};
use super::position::Position;
use super::slot::{Slot, Square, View, seats};
use crate::board::{Candidate, Cell, Cells, House, HouseKind, Houses};
use crate::rating::census::small_cells;
use crate::rating::choose::bits;
use crate::rating::scale::{Rating, Subset};
use crate::rating::step::{Record, Step};

/// Applies the techniques up to the XYZ-wing until none makes progress.
pub(super) fn exhaust(position: &mut Position, record: &mut Record) {
    accelerated(
        #[inline(always)]
        || {
            while !position.board.is_solved() {
                if let Some(rating) = place(position, record.highest()) {
                    record.note_placement(rating);
                } else if let Some(rating) = eliminate(position) {
                    record.note_elimination(rating);
                } else {
                    break;
                }
            }
        },
    );
}

/// A technique is skipped once the rating so far covers another that does the same work.
#[inline(always)]
fn place(position: &mut Position, so_far: Rating) -> Option<Rating> {
    let is_direct = |size| so_far < Subset::Hidden.rating(size);
    if so_far < Rating::HIDDEN_SINGLE_IN_LINE && full_houses(position) {
        Some(Rating::FULL_HOUSE)
    } else if singles(position, View::Box) {
        Some(Rating::HIDDEN_SINGLE_IN_BOX)
    } else if singles(position, View::Row) | singles(position, View::Column) {
        Some(Rating::HIDDEN_SINGLE_IN_LINE)
    } else if so_far < Rating::POINTING && direct_pointing(position) {
        Some(Rating::DIRECT_POINTING)
    } else if so_far < Rating::NAKED_SINGLE && direct_hidden_sets(position, 2) {
        Some(Rating::DIRECT_HIDDEN_PAIR)
    } else if singles(position, View::Cell) {
        Some(Rating::NAKED_SINGLE)
    } else if is_direct(2) && direct_hidden_sets(position, 2) {
        Some(Rating::DIRECT_HIDDEN_PAIR)
    } else if is_direct(3) && direct_hidden_sets(position, 3) {
        Some(Rating::DIRECT_HIDDEN_TRIPLET)
    } else {
        None
    }
}

#[inline(always)]
fn eliminate(position: &mut Position) -> Option<Rating> {
    if locked(position, View::Box, View::Column) | locked(position, View::Box, View::Row) {
        return Some(Rating::POINTING);
    }
    if locked(position, View::Column, View::Box) | locked(position, View::Row, View::Box) {
        return Some(Rating::CLAIMING);
    }
    if let Some(step) = subset(position, 2..=3) {
        position.apply(&step.conclusion);
        return Some(step.rating);
    }
    let [bivalue, trivalue] = small_cells(&position.board);
    if wings(position, bivalue, bivalue) {
        return Some(Rating::XY_WING);
    }
    wings(position, trivalue, bivalue).then_some(Rating::XYZ_WING)
}

/// Places the candidate of a slot that is alone in `mask`, and says whether there was one.
#[inline(always)]
fn place_single(position: &mut Position, slot: Slot, mask: u16) -> bool {
    let left = position.options[slot] & mask;
    if is_single(left) {
        position.place(slot.member(left.trailing_zeros() as usize));
    }
    is_single(left)
}

#[inline(always)]
fn full_houses(position: &mut Position) -> bool {
    let mut progress = false;
    for house in House::all() {
        if let Some(cell) = (position.board.empty_cells() & house.cells()).single() {
            progress |= place_single(position, Slot::of_cell(cell), u16::MAX);
        }
    }
    progress
}

#[inline(always)]
fn singles(position: &mut Position, view: View) -> bool {
    let mut progress = false;
    for slot in position.options.select(view, is_single) {
        progress |= place_single(position, slot, u16::MAX);
    }
    progress
}

/// The candidates that a confined slot takes from the slot of `target` that holds it.
#[inline(always)]
fn locked_victims(position: &Position, source: Slot, views: [View; 2]) -> Option<(Slot, u16)> {
    let [own, target] = views.map(View::link_rank);
    let slot = seats(members(source, position.options[source]).next()?)[target].slot;
    let outside =
        members(slot, position.options[slot]).map(seats).filter(|s| s[own].slot != source);
    Some((slot, outside.map(|seats| seats[target].bit).sum()))
}

#[inline(always)]
fn locked(position: &mut Position, source: View, target: View) -> bool {
    let mut progress = false;
    for slot in position.options.confined(source, target) {
        if let Some((slot, victims)) = locked_victims(position, slot, [source, target]) {
            progress |= position.eliminate_from(slot, victims);
        }
    }
    progress
}

#[inline(always)]
fn direct_pointing(position: &mut Position) -> bool {
    let (rows, columns) = (
        position.options.confined(View::Box, View::Row),
        position.options.confined(View::Box, View::Column),
    );
    for (sources, view) in [(rows, View::Row), (columns, View::Column)] {
        for source in sources {
            let Some((line, victims)) = locked_victims(position, source, [View::Box, view]) else {
                continue;
            };
            for third in [0o7, 0o70, 0o700] {
                let mut in_box = members(line, victims & third).map(|victim| seats(victim)[1]);
                if let Some(seat) = in_box.next() {
                    let lost = in_box.fold(seat.bit, |lost, seat| lost | seat.bit);
                    if place_single(position, seat.slot, !lost) {
                        return true;
                    }
                }
            }
        }
    }
    false
}

#[inline(always)]
fn direct_hidden_sets(position: &mut Position, size: usize) -> bool {
    for house in position.promising().0 {
        let square = Square::of_house(house, Subset::Hidden);
        let masks = square.bases.map(|base| position.options[base]);
        let leaves_single = |_, covers: u16| masks.iter().any(|mask| is_single(mask & !covers));
        if let Some((_, covers)) = locked_set(&masks, size, leaves_single) {
            return square.bases.iter().any(|&base| place_single(position, base, !covers));
        }
    }
    false
}

pub(super) fn quad(position: &mut Position) -> Option<Step> {
    accelerated(
        #[inline(always)]
        || subset(position, 4..=4),
    )
}

/// The first subset or fish in the order of the scale, which matters for quads.
#[inline(always)]
fn subset(position: &mut Position, sizes: RangeInclusive<usize>) -> Option<Step> {
    let (houses, digits) = position.promising();
    if houses.is_empty() && digits.is_empty() {
        return None;
    }
    for size in sizes {
        for kind in Subset::ALL {
            let find = |square: Square| {
                let masks = square.bases.map(|base| position.options[base]);
                let open = masks.iter().filter(|&&mask| mask != 0).count();
                let is_useful = |bases: u16, covers| {
                    bits(!bases & 0x1ff).any(|other| masks[other] & covers != 0)
                };
                Some((square, kind.fits(size, open).then(|| locked_set(&masks, size, is_useful))??))
            };
            let found = match kind {
                Subset::Fish => [HouseKind::Column, HouseKind::Row].into_iter().find_map(|lines| {
                    let finds =
                        digits.iter().filter_map(|digit| find(Square::of_digit(digit, lines)));
                    finds.min_by_key(|&(_, (bases, _))| bases)
                }),
                Subset::Naked | Subset::Hidden => [Houses::BOXES, Houses::COLUMNS, Houses::ROWS]
                    .into_iter()
                    .flat_map(|group| group & houses)
                    .find_map(|house| find(Square::of_house(house, kind))),
            };
            if let Some((square, (bases, covers))) = found {
                let slots = bits(covers).map(|cover| square.covers[cover]);
                let victims = slots.flat_map(|slot| members(slot, position.options[slot] & !bases));
                return Step::eliminating(kind.rating(size), victims.collect());
            }
        }
    }
    None
}

/// The first `size` masks of two or more bits that have only `size` bits between them and pass
/// `accept`: which they are, and their union.
#[inline(always)]
fn locked_set(
    masks: &[u16; 9],
    size: usize,
    accept: impl Fn(u16, u16) -> bool,
) -> Option<(u16, u16)> {
    let is_small = |index: &usize| (2..=size).contains(&(masks[*index].count_ones() as usize));
    let pool = (0..9).filter(is_small).map(|index| 1 << index).sum();
    for bases in crate::rating::choose::masks(pool, size) {
        let covers = bits(bases).fold(0, |covers, base| covers | masks[base]);
        if covers.count_ones() as usize == size && accept(bases, covers) {
            return Some((bases, covers));
        }
    }
    None
}

/// Applies the first wing on one of `pivots`.
#[inline(always)]
fn wings(position: &mut Position, pivots: Cells, bivalue: Cells) -> bool {
    let board = &position.board;
    for pivot in pivots {
        let (own, pincers) = (board.digits(pivot), bivalue & pivot.peers());
        for first in pincers {
            let all = own | board.digits(first);
            if all.len() != 3 {
                continue;
            }
            let Some(missing) = (all - board.digits(first)).single() else { continue };
            for second in pincers.after(first) & board.places(missing) {
                let Some(shared) = (board.digits(first) & board.digits(second)).single() else {
                    continue;
                };
                let holders: [Cell; 3] =
                    [first, second, if own.contains(shared) { pivot } else { first }];
                let victims =
                    holders.iter().fold(board.places(shared), |seen, cell| seen & cell.peers());
                if own.with(shared) == all && !victims.is_empty() {
                    victims
                        .iter()
                        .for_each(|cell| position.eliminate(Candidate::new(cell, shared)));
                    return true;
                }
            }
        }
    }
    false
}
