//! The search for a few masks whose union is small, which subsets, fish and their kin share.

use arrayvec::ArrayVec;

use super::search::{Flow, GO_ON, Naming};
use crate::board::bits;

/// Reports each choice of `size` masks whose union has `size` bits. Subsets and fish are this search
/// on different slices of the board. A choice with a smaller one inside has a simpler name.
pub(super) fn each_locked_set(
    masks: &[u16],
    size: usize,
    naming: Naming,
    found: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    each_choice(masks, size, size, &mut |chosen, union| {
        let members = bits(chosen).map(|index| masks[index]).collect::<ArrayVec<u16, 16>>();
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

pub(super) fn transposed(masks: [u16; 9]) -> [u16; 9] {
    std::array::from_fn(|column| (0..9).fold(0, |all, row| all | (masks[row] >> column & 1) << row))
}
