//! Chooses which deductions to make, and in what order.

mod guess;
mod lookahead;
mod nearest;
mod plan;

pub(crate) use self::plan::Goal;
use self::plan::{Plan, Singles};
use crate::board::{Board, Candidate, Candidates};
use crate::deduction::Deduction;
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::technique::{Level, Technique};
use crate::techniques::{Naming, Scope, Sketch};

/// A puzzle, and the techniques that may be used on it.
#[derive(Clone)]
pub(crate) struct Solver<'a> {
    puzzle: &'a Puzzle,
    /// In teaching order.
    allowed: Vec<Technique>,
}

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

impl<'a> Solver<'a> {
    /// Ignores `options.max_level`; see [`Self::up_to`].
    pub fn new(puzzle: &'a Puzzle, options: &Options) -> Self {
        Self { puzzle, allowed: options.techniques().collect() }
    }

    pub fn up_to(mut self, level: Option<Level>) -> Self {
        self.allowed.retain(|technique| level.is_none_or(|most| technique.level() <= most));
        self
    }

    /// The same solver, kept to the level that `need` calls for.
    pub fn within(&self, need: Need) -> Self {
        self.clone().up_to(match need {
            Need::UpTo(hardest) => Some(hardest.level()),
            Need::Nothing | Need::More => None,
        })
    }

    /// Applies all that the easiest technique finds, again and again.
    pub fn need(&self, start: &Board) -> Need {
        let mut board = start.clone();
        let mut hardest = None;
        self.settle(&mut board);
        // Singles suffice, but which of them is still to be found.
        let is_basic = board.is_solved();
        if is_basic {
            board = start.clone();
        }
        let is_settled = self.follows_singles() && !is_basic;
        while !board.is_solved() {
            let scope = self.scope(&board);
            let mut found = Vec::new();
            for &technique in self.allowed.iter().filter(|t| !(is_settled && t.is_single())) {
                // A nested net refutes any false candidate, so there is no need to wait for it.
                if technique == Technique::NestedForcingNet && is_settled {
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
            found.iter().for_each(|deduction| deduction.apply(&mut board));
            if is_settled {
                self.settle(&mut board);
            }
        }
        hardest.map_or(Need::Nothing, Need::UpTo)
    }

    /// Takes the easiest step each time, up to the goal, a contradiction or a dead end.
    pub fn log(&self, board: &mut Board, goal: Goal) -> Vec<Deduction> {
        let mut log = Vec::new();
        let goal = goal.from(board);
        while !goal.is_met(board.candidates(), board.empty_cells())
            && board.broken().is_none()
            && let Some(deduction) = self.easiest(board)
        {
            deduction.apply(board);
            log.push(deduction);
        }
        log
    }

    /// A short way to the solution, or as far as the techniques go.
    pub fn short_way(&self, board: &mut Board, need: Need) -> Vec<Deduction> {
        if !self.follows_singles() {
            return self.log(board, Goal::SOLVE);
        }
        let plan = match need {
            Need::UpTo(hardest) => lookahead::plan(&self.within(need), board, hardest),
            Need::Nothing | Need::More => None,
        };
        let mut plan = plan.unwrap_or_else(|| {
            let mut end = board.clone();
            let log = self.within(need).log(&mut end, Goal::SOLVE);
            let goal = Goal::Clear(Candidates::ALL - *end.candidates());
            Plan::pruned(board, log, goal, Singles::Implied)
        });
        plan.postpone();
        self.spell_out(&plan, board)
    }

    /// The cheapest few steps to the goal, if the techniques reach it.
    pub fn nearest_way(&self, board: &mut Board, goal: Goal) -> Option<Vec<Deduction>> {
        nearest::plan(self, board, goal).map(|plan| self.spell_out(&plan, board))
    }

    /// The plan's deductions as they stand on the reader's board, with any singles that it implies.
    fn spell_out(&self, plan: &Plan, board: &mut Board) -> Vec<Deduction> {
        let singles = self.clone().up_to(Some(Level::Easy));
        let implied = |board: &mut Board| match plan.singles() {
            Singles::Implied => singles.all_steps(board),
            Singles::Listed => Vec::new(),
        };
        let mut deductions = implied(board);
        for step in plan.moves() {
            if let Some(deduction) = step.on(board) {
                deduction.apply(board);
                deductions.push(deduction);
                deductions.extend(implied(board));
            }
        }
        deductions
    }

    /// As `log`, on a board that is known to have a solution.
    fn all_steps(&self, board: &mut Board) -> Vec<Deduction> {
        std::iter::from_fn(|| self.easiest(board).inspect(|step| step.apply(board))).collect()
    }

    /// The first single, or else the cheapest find of the first technique that has any.
    pub fn easiest(&self, board: &Board) -> Option<Deduction> {
        let scope = self.scope(board);
        self.allowed.iter().find_map(|&technique| {
            if technique.level() <= Level::Medium {
                scope.first(technique)
            } else {
                scope.all(technique).into_iter().min_by_key(Deduction::cost)
            }
        })
    }

    fn scope<'b>(&'b self, board: &'b Board) -> Scope<'b> {
        Scope::new(board, &self.puzzle.clues, Naming::Specific)
    }

    fn follows_singles(&self) -> bool {
        [Technique::HiddenSingle, Technique::NakedSingle].iter().all(|t| self.allowed.contains(t))
    }

    /// Places every single at once. A sketch finds the cells; their digits are the solution's.
    fn settle(&self, board: &mut Board) {
        let mut sketch = Sketch::new(board);
        if self.follows_singles() && sketch.settle().is_ok() {
            self.fill_in(board, &sketch);
        }
    }

    /// Brings `board` up to a sketch that has followed it by sound steps.
    fn fill_in(&self, board: &mut Board, sketch: &Sketch) {
        for cell in board.empty_cells() - sketch.empty_cells() {
            let digit = self.puzzle.solution.get(cell);
            digit.into_iter().for_each(|digit| board.place(Candidate::new(cell, digit)));
        }
        (*board.candidates() - *sketch.candidates()).iter().for_each(|gone| board.eliminate(gone));
    }
}
