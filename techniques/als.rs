//! Almost locked sets: n cells of a house with n + 1 digits between them. The cells need n different
//! digits, so if one digit leaves the set, all the others are in it.
//!
//! ```text
//! 12  123 | ...     without 3, the two cells are a pair that holds 1 and 2
//! ```

use arrayvec::ArrayVec;

use crate::board::{Board, Cell, Cells, Digit, Digits, House, Node, bits};

pub(super) struct Als {
    pub cells: Cells,
    pub digits: Digits,
}

impl Als {
    /// The statement that the set holds `digit`.
    pub fn node(&self, board: &Board, digit: Digit) -> Node {
        Node { digit, cells: self.cells & board.places(digit) }
    }
}

/// Every set, smallest first, except those with a naked subset inside, which adds nothing.
pub(super) fn all(board: &Board) -> Vec<Als> {
    let mut sets = Vec::new();
    for house in House::all() {
        let open: ArrayVec<Cell, 9> = (house.cells() & board.empty_cells()).iter().collect();
        let mut digits_of = [Digits::NONE; 512];
        let mut holds_subset = [false; 512];
        for choice in 1..1usize << open.len() {
            let lowest = open[choice.trailing_zeros() as usize];
            let digits = digits_of[choice & (choice - 1)] | board.digits(lowest);
            let members = bits(choice as u16);
            let size = choice.count_ones() as usize;
            digits_of[choice] = digits;
            holds_subset[choice] =
                digits.len() <= size || members.clone().any(|at| holds_subset[choice ^ 1 << at]);
            if digits.len() == size + 1 && !holds_subset[choice] {
                let cells: Cells = members.map(|at| open[at]).collect();
                if cells.common_houses().first() == Some(house) {
                    sets.push(Als { cells, digits });
                }
            }
        }
    }
    sets.sort_by_key(|set| set.cells.len());
    sets
}
