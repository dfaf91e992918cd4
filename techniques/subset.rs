//! Subsets. If n cells of a house have only n digits between them, they use those digits up. Dually,
//! if n digits have only n places in a house, they fill those cells.
//!
//! ```text
//! 12  12  | 123  1345 ...     the pair takes 1 and 2 from the other cells
//! ```

use arrayvec::ArrayVec;

use super::{Flow, GO_ON, Naming, Search};
use crate::board::{Cells, Digits, House};
use crate::deduction::{Pattern, Subset, SubsetKind};

pub(super) fn find(search: &mut Search, kind: SubsetKind, size: usize) -> Flow {
    let (board, naming) = (search.board, search.scope.naming);
    for house in House::all() {
        // With one cell or none beside the subset, it would show no more than a single does.
        let room = if naming == Naming::Specific { 2 } else { 1 };
        if (house.cells() & board.empty_cells()).len() < size + room {
            continue;
        }
        let by_cell: [u16; 9] = std::array::from_fn(|at| board.digits(house.cell(at)).bits());
        let masks = match kind {
            SubsetKind::Naked => by_cell,
            SubsetKind::Hidden => transposed(by_cell),
        };
        each_locked_set(&masks, size, naming, &mut |chosen, union| {
            let (offsets, digits) = match kind {
                SubsetKind::Naked => (chosen, union),
                SubsetKind::Hidden => (union, chosen),
            };
            let cells: Cells = bits_of(offsets).map(|at| house.cell(at)).collect();
            let is_repeat =
                kind == SubsetKind::Naked && cells.common_houses().first() != Some(house);
            if is_repeat {
                return GO_ON;
            }
            let digits = Digits::from_bits(digits);
            search.offer(Pattern::Subset(Subset { kind, house, cells, digits }))
        })?;
    }
    GO_ON
}

/// Reports each choice of `size` masks whose union has `size` bits. Subsets and fish are this search
/// on different slices of the board. A choice with a smaller one inside has a simpler name.
pub(super) fn each_locked_set(
    masks: &[u16],
    size: usize,
    naming: Naming,
    found: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    each_choice(masks, size, size, &mut |chosen, union| {
        let members = bits_of(chosen).map(|index| masks[index]).collect::<ArrayVec<u16, 16>>();
        let holds_smaller = (1..size)
            .any(|part| each_choice(&members, part, part, &mut |_, _| Flow::Break(())).is_break());
        if BIT_COUNTS[usize::from(union)] == size as u8
            && !(holds_smaller && naming == Naming::Specific)
        {
            found(chosen, union)?;
        }
        GO_ON
    })
}

/// The number of bits in each mask of nine. Baseline x86-64 has no instruction for it.
static BIT_COUNTS: [u8; 512] = {
    let mut counts = [0; 512];
    let mut mask = 0usize;
    while mask < 512 {
        counts[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    counts
};

/// Reports the indexes and the union of each choice of `size` masks whose union has at most `limit`
/// bits. Empty masks are passed over.
pub(super) fn each_choice(
    masks: &[u16],
    size: usize,
    limit: usize,
    found: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let (mut usable, mut count) = ([(0, 0); 16], 0);
    for (index, &mask) in masks.iter().enumerate() {
        usable[count] = (1 << index, mask);
        count += usize::from(mask != 0 && usize::from(BIT_COUNTS[usize::from(mask)]) <= limit);
    }
    extend(&usable[..count], size, limit, (0, 0), found)
}

fn extend(
    rest: &[(u16, u16)],
    missing: usize,
    limit: usize,
    (chosen, union): (u16, u16),
    found: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    if missing == 0 {
        return found(chosen, union);
    }
    for at in 0..(rest.len() + 1).saturating_sub(missing) {
        let (bit, mask) = rest[at];
        if usize::from(BIT_COUNTS[usize::from(union | mask)]) <= limit {
            extend(&rest[at + 1..], missing - 1, limit, (chosen | bit, union | mask), found)?;
        }
    }
    GO_ON
}

/// The indexes of the set bits.
pub(super) fn bits_of(mut mask: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

pub(super) fn transposed(masks: [u16; 9]) -> [u16; 9] {
    std::array::from_fn(|column| (0..9).fold(0, |all, row| all | (masks[row] >> column & 1) << row))
}
