//! Subsets. If n cells of a house have only n digits between them, they use those digits up. Dually,
//! if n digits have only n places in a house, they fill those cells.
//!
//! ```text
//! 12  12  | 123  1345 ...     the pair takes 1 and 2 from the other cells
//! ```

use super::masks::{each_locked_set, transposed};
use super::search::{Flow, GO_ON, Naming, Search};
use crate::board::{Cells, Digits, House, bits};
use crate::deduction::{Pattern, Subset, SubsetKind};

pub(super) fn find(search: &mut Search, kind: SubsetKind, size: usize) -> Flow {
    let (board, naming) = (search.board, search.naming);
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
            let cells: Cells = bits(offsets).map(|at| house.cell(at)).collect();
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
