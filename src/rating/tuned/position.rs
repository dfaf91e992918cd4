//! The position being solved, kept in step in two forms.

use super::options::{Options, members};
use super::slot::{Seat, Slot, Square, seats};
use crate::board::{Board, Candidate, Candidates, Digits, Grid, HouseKind, Houses};
use crate::rating::scale::Subset;
use crate::rating::step::Conclusion;

pub(super) struct Position {
    pub board: Board,
    pub options: Options,
    /// The solution, which only ever shows that a search would find nothing.
    pub truth: Candidates,
    true_options: Options,
    /// Where a subset or fish eliminates something, as of the last look.
    promising: (Houses, Digits),
    changed: (Houses, Digits),
}

impl Position {
    pub fn new(board: &Board, solution: &Grid) -> Self {
        let (mut truth, mut true_options) = (Candidates::NONE, Options::NONE);
        for entry in solution.entries() {
            truth.insert(entry);
            true_options.insert(entry);
        }
        Self {
            board: board.clone(),
            options: Options::new(board),
            truth,
            true_options,
            promising: (Houses::NONE, Digits::NONE),
            changed: (Houses::ALL, Digits::ALL),
        }
    }

    pub fn apply(&mut self, conclusion: &Conclusion) {
        match conclusion {
            Conclusion::Place(candidate) => self.place(*candidate),
            Conclusion::Eliminate(victims) => victims.iter().for_each(|c| self.eliminate(c)),
        }
    }

    #[inline(always)]
    pub fn place(&mut self, candidate: Candidate) {
        for &Seat { slot, .. } in seats(candidate) {
            self.eliminate_from(slot, u16::MAX);
        }
        self.board.place(candidate);
    }

    #[inline(always)]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.board.eliminate(candidate);
        self.options.remove(candidate);
        self.changed.0 |= candidate.cell.houses();
        self.changed.1.insert(candidate.digit);
    }

    /// Eliminates a slot's candidates that are in `mask`, and says whether there were any.
    #[inline(always)]
    pub fn eliminate_from(&mut self, slot: Slot, mask: u16) -> bool {
        let victims = self.options[slot] & mask;
        for victim in members(slot, victims) {
            self.eliminate(victim);
        }
        victims != 0
    }

    /// The houses where a subset eliminates something.
    #[inline(always)]
    pub fn promising_houses(&mut self) -> Houses {
        for house in std::mem::take(&mut self.changed.0) {
            self.promising.0.remove(house);
            if self.has_locked_set(&Square::of_house(house, Subset::Hidden)) {
                self.promising.0.insert(house);
            }
        }
        self.promising.0
    }

    /// The digits on which a fish eliminates something.
    #[inline(always)]
    pub fn promising_digits(&mut self) -> Digits {
        for digit in std::mem::take(&mut self.changed.1) {
            self.promising.1.remove(digit);
            if self.has_locked_set(&Square::of_digit(digit, HouseKind::Row)) {
                self.promising.1.insert(digit);
            }
        }
        self.promising.1
    }

    /// Whether a set of any size, in the square or its mirror image, eliminates something.
    ///
    /// Let each base's true cover point to its other covers. A candidate survives every such set
    /// just if its arrow lies on a cycle, so nothing can go just if reaching is mutual.
    #[inline(always)]
    fn has_locked_set(&self, square: &Square) -> bool {
        let mut reach = [0; 16];
        for &base in &square.bases {
            reach[self.true_options[base].trailing_zeros() as usize % 16] = self.options[base];
        }
        for via in 0..9 {
            let onward = reach[via];
            for row in &mut reach {
                *row |= if *row & 1 << via == 0 { 0 } else { onward };
            }
        }
        let mut differences = [0; 16];
        for via in 0..9 {
            for (difference, &row) in differences.iter_mut().zip(&reach) {
                *difference |= if row & 1 << via == 0 { 0 } else { row ^ reach[via] };
            }
        }
        differences != [0; 16]
    }
}
