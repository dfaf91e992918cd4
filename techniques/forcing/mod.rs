//! Proofs by cases. Suppose that a candidate is true, and follow the singles that this forces. If
//! they break a rule, the candidate is false. And since one option of a cell or house is true,
//! whatever follows from each of them is true as well.
//!
//! ```text
//! r1c1 = 1 -> r1c5 = 2 -> r4c5 = 3
//!          -> r4c1 = 4              r4c9 {3,4} is left empty, so r1c1 is not 1
//! ```

mod chains;
mod left;
mod nested;
mod net;
mod trim;

pub(super) use chains::find as chains;
pub(super) use nested::find as nested_nets;

use self::net::{Net, Rules};
use super::search::{Flow, GO_ON, Search};
use crate::board::Constraint;
use crate::deduction::{Case, Forcing, Inference, Pattern};
use crate::technique::Technique;

/// Nishio, which follows one digit, and forcing nets, which follow all.
pub(super) fn nets(search: &mut Search) -> Flow {
    let board = search.board;
    let rules = if search.technique == Technique::Nishio { Rules::OneDigit } else { Rules::All };
    for assume in board.candidates().iter() {
        let mut net = Net::new(board, rules);
        let contradiction = net.assume(assume);
        if contradiction.is_some() {
            let case = Case { assume, inferences: net.inferences, contradiction };
            let case = trim::to_what_it_needs(case, board);
            if !(search.is_specific() && rules == Rules::All && is_nishio(&case)) {
                search.offer(Pattern::Forcing(Forcing::Refutation { case }))?;
            }
        }
    }
    GO_ON
}

fn is_nishio(case: &Case) -> bool {
    let is_own = |constraint: Constraint| matches!(constraint, Constraint::House { digit, .. } if digit == case.assume.digit);
    let stays = |inference: &Inference| matches!(inference, Inference::Forced { constraint, .. } if is_own(*constraint));
    case.inferences.iter().all(stays) && case.contradiction.is_some_and(is_own)
}
