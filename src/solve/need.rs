//! Finds how far down the teaching order a puzzle makes a player go.

use std::rc::Rc;

use itertools::Itertools;

use super::Solver;
use super::plan::{Goal, Move, Plan, Singles};
use crate::board::Board;
use crate::technique::Technique;
use crate::techniques::Sketch;

/// Where the allowed techniques lead from some board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// The board is full.
    Nothing,
    /// The techniques up to this one solve it, and no fewer do.
    UpTo(Technique),
    /// They run out.
    More,
}

impl Solver<'_> {
    pub fn need(&self, start: &Board) -> Need {
        self.survey(start, self.singles_of(start), &mut Vec::new())
    }

    /// The moves that `need` makes, if they solve the board.
    pub(super) fn plan_of_survey(&self, start: &Board) -> Option<Plan> {
        let (singles, mut moves) = (self.singles_of(start), Vec::new());
        self.survey(start, singles, &mut moves);
        Plan::new(start, &moves, Goal::SOLVE, singles)
    }

    /// Where singles suffice they are listed, to learn which kinds are needed.
    fn singles_of(&self, start: &Board) -> Singles {
        let mut sketch = Sketch::new(start);
        let is_basic = sketch.settle().is_ok() && sketch.empty_cells().is_empty();
        if self.follows_singles() && !is_basic { Singles::Implied } else { Singles::Listed }
    }

    /// Makes every move of the easiest technique that still holds in its turn, again and again.
    fn survey(&self, start: &Board, singles: Singles, made: &mut Vec<Rc<Move>>) -> Need {
        let is_implied = singles == Singles::Implied;
        let mut board = start.clone();
        if is_implied {
            self.settle(&mut board);
        }
        let mut sketch = Sketch::new(&board);
        let mut hardest = None;
        while !board.is_solved() {
            let scope = self.scope(&board);
            let mut found = Vec::new();
            for &technique in self.allowed.iter().filter(|t| !(is_implied && t.is_single())) {
                // A nested net refutes any false candidate, so there is no need to wait for it.
                if technique == Technique::NestedForcingNet && is_implied {
                    return Need::UpTo(technique);
                }
                found = scope.all(technique);
                if !found.is_empty() {
                    hardest = hardest.max(Some(technique));
                    break;
                }
            }
            if found.is_empty() {
                return Need::More;
            }
            let moves =
                found.into_iter().map(|deduction| Move::new(deduction, &board)).collect_vec();
            made.extend(moves.into_iter().filter(|step| step.play(&mut sketch, singles)));
            self.fill_in(&mut board, &sketch);
        }
        hardest.map_or(Need::Nothing, Need::UpTo)
    }
}
