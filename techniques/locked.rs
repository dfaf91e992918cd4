//! Locked candidates. A house must hold the digit. If all its places lie in a second house, that
//! house gets its digit there, and nowhere else.
//!
//! ```text
//! x x . | - - - | - - -     box 1 has x only in row 1, so the rest of the row loses it
//! . . . |       |
//! . . . |       |
//! ```

use super::search::{Flow, GO_ON, Search};
use crate::board::{Digit, Houses};
use crate::deduction::{Locked, Pattern};

pub(super) fn pointing(search: &mut Search) -> Flow {
    find(search, Houses::BOXES)
}

pub(super) fn claiming(search: &mut Search) -> Flow {
    find(search, Houses::LINES)
}

fn find(search: &mut Search, bases: Houses) -> Flow {
    let board = search.board;
    for base in bases {
        for digit in Digit::all() {
            let cells = board.places_in(base, digit);
            let Some(first) = cells.first().filter(|_| cells.single().is_none()) else { continue };
            for cover in first.houses() - bases {
                if cells.is_subset(cover.cells()) && board.places_in(cover, digit) != cells {
                    search.offer(Pattern::Locked(Locked { digit, base, cover, cells }))?;
                }
            }
        }
    }
    GO_ON
}
