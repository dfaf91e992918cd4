//! Plans a whole solution that costs a reader little.
//!
//! A draft takes every medium step as it comes, and where they run out, the harder step that gets
//! furthest for its cost. The draft is pruned to the steps that it needs. Then each of those is
//! tried against the other steps available in its place. All bounds are on work, not time.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::Solver;
use super::plan::{Goal, Move, Plan, Singles};
use crate::board::Board;
use crate::technique::{Level, Technique};
use crate::techniques::Sketch;

/// How many of the most promising steps are followed through their medium steps too.
const SHORTLIST: usize = 8;
/// A medium step of a draft is charged a part of its cost, since most are pruned later.
const DRAFT_STEP_COST: usize = 4;
/// A step that costs this much more than the one that it replaces seldom pays for itself.
const SWAP_MARGIN: usize = 32;
/// Techniques after this one are slow to search, and are used only where they are needed.
const LAST_QUICK: Technique = Technique::GroupedAic;

/// `None` if the draft runs into a dead end, which uniqueness steps in another order can cause.
pub(super) fn plan(solver: &Solver, start: &Board, hardest: Technique) -> Option<Plan> {
    let mut solver = solver.clone();
    solver.allowed.retain(|&technique| {
        technique <= hardest.max(LAST_QUICK) || technique.level() > Level::Expert
    });
    let planner = Planner { solver: &solver, start };
    let mut plan = Plan::new(start, &planner.draft()?, Goal::SOLVE, Singles::Implied)?;
    plan.prune();
    planner.improve(&mut plan);
    Some(plan)
}

struct Planner<'a> {
    solver: &'a Solver<'a>,
    start: &'a Board,
}

/// A step, with the medium steps after it and the board that they leave.
struct Sequel {
    moves: Vec<Rc<Move>>,
    board: Board,
    score: usize,
}

impl Planner<'_> {
    fn draft(&self) -> Option<Vec<Rc<Move>>> {
        let mut board = self.start.clone();
        self.solver.settle(&mut board);
        let mut moves = Vec::new();
        self.take_medium_steps(&mut board, &mut moves);
        while !board.is_solved() {
            let sequel = self.best_sequel(&board)?;
            moves.extend(sequel.moves);
            board = sequel.board;
        }
        Some(moves)
    }

    fn take_medium_steps(&self, board: &mut Board, moves: &mut Vec<Rc<Move>>) {
        let medium = self.solver.allowed.iter().filter(|t| t.level() == Level::Medium);
        while !board.is_solved() {
            let scope = self.solver.scope(board);
            let Some(deduction) = medium.clone().find_map(|&t| scope.first(t)) else { break };
            let step = Move::new(deduction, board);
            step.deduction.apply(board);
            self.solver.settle(board);
            moves.push(step);
        }
    }

    fn best_sequel(&self, board: &Board) -> Option<Sequel> {
        let mut before = Sketch::new(board);
        before.settle().ok()?;
        let scope = self.solver.scope(board);
        let mut offers: Vec<(Rc<Move>, Sketch)> = Vec::new();
        let mut cheapest_finish = usize::MAX;
        for &technique in self.solver.allowed.iter().filter(|t| t.level() > Level::Medium) {
            let places = |(_, after): &(_, Sketch)| after.empty_cells() != before.empty_cells();
            let is_needless = technique == Technique::NestedForcingNet && offers.iter().any(places);
            if is_needless {
                continue;
            }
            for deduction in scope.cheaper_than(cheapest_finish, technique) {
                let (step, mut after) = (Move::new(deduction, board), before);
                step.play(&mut after, Singles::Implied);
                if after.empty_cells().is_empty() {
                    cheapest_finish = cheapest_finish.min(step.cost);
                }
                offers.push((step, after));
            }
        }
        offers.sort_by_cached_key(|(step, after)| Reverse(score(&before, after, step.cost)));
        let distinct = offers.into_iter().unique_by(|(_, after)| *after.candidates());
        let sequels = distinct.take(SHORTLIST).map(|(step, after)| {
            let mut next = board.clone();
            self.solver.fill_in(&mut next, &after);
            let (cost, mut moves) = (step.cost, vec![step]);
            self.take_medium_steps(&mut next, &mut moves);
            let cost = cost + DRAFT_STEP_COST * (moves.len() - 1);
            Sequel { score: score(&before, &Sketch::new(&next), cost), moves, board: next }
        });
        sequels.min_by_key(|sequel| Reverse(sequel.score))
    }

    fn improve(&self, plan: &mut Plan) {
        let mut index = 0;
        while index < plan.moves().len() {
            let before = plan.before(index);
            let mut board = self.start.clone();
            self.solver.fill_in(&mut board, &before);
            let scope = self.solver.scope(&board);
            let mut best = plan.clone();
            let is_nested = |t: &&Technique| **t == Technique::NestedForcingNet;
            for &technique in self.solver.allowed.iter().filter(|t| !t.is_single() && !is_nested(t))
            {
                let limit = best.cost().min(plan.moves()[index].cost + SWAP_MARGIN);
                for deduction in scope.cheaper_than(limit, technique) {
                    if deduction != plan.moves()[index].deduction
                        && let Some(mut other) =
                            plan.edited(index, before, Some(&Move::new(deduction, &board)))
                    {
                        other.prune();
                        best = std::cmp::min_by_key(best, other, Plan::cost);
                    }
                }
            }
            // A new step may make earlier ones needless, which moves the later ones up.
            let kept = best.moves().iter().zip(plan.moves()).take_while(|(a, b)| Rc::ptr_eq(a, b));
            index = kept.count().min(index) + 1;
            *plan = best;
        }
    }
}

/// Progress for its cost. A finish counts double, since it also spares the search for a next step.
fn score(before: &Sketch, after: &Sketch, cost: usize) -> usize {
    let progress = before.candidates().len() - after.candidates().len();
    let bonus = if after.empty_cells().is_empty() { 2 } else { 1 };
    (progress * bonus << 20) / cost
}
