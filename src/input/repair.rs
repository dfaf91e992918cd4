//! Where to look for the fault in a grid that has no solution, or several.

use crate::board::solutions::{GuessLimit, SolutionCount};
use crate::board::{Cell, Cells, Digit, FEWEST_GIVENS, Grid};

/// The search for repairs gives up after this many guesses, so that a verdict is never slow.
const GUESSES: usize = 100_000;

/// A digit whose removal takes more guesses to judge stays a suspect, which is always safe.
const GUESSES_FOR_A_SUSPECT: usize = 500;

/// A grid whose digits allow no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Impasse {
    pub grid: Grid,
    /// The digits that may be the player's own.
    pub doubtful: Cells,
    pub repairs: Vec<Repair>,
}

impl Impasse {
    /// A few doubtful digits that cannot all stand, so that at least one of them is wrong.
    ///
    /// A repair is no such proof. One wrong digit leads to others, and then the only change that
    /// leaves a solution may well be to a right one.
    pub fn suspects(&self) -> Cells {
        let in_order: Vec<_> = self.doubtful.iter().collect();
        let mut by_digit = in_order.clone();
        by_digit.sort_by_key(|&cell| self.grid.get(cell));
        let reversed = |cells: &[Cell]| cells.iter().rev().copied().collect();
        let orders: [Vec<_>; 4] = [reversed(&in_order), reversed(&by_digit), in_order, by_digit];
        let cores = orders.iter().map(|order| self.core(order));
        cores.min_by_key(|cells| cells.len()).unwrap_or(Cells::NONE)
    }

    /// What is left after clearing, in this order, each digit that the contradiction can do without.
    fn core(&self, order: &[Cell]) -> Cells {
        let mut grid = self.grid;
        for &cell in order {
            let mut fewer = grid;
            fewer.set(cell, None);
            let verdict = GuessLimit::of_guesses(GUESSES_FOR_A_SUSPECT).verdict(&fewer);
            if verdict == Some(SolutionCount::Unsolvable) {
                grid = fewer;
            }
        }
        grid.filled() & self.doubtful
    }
}

/// A change of one cell; `None` is an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Repair {
    pub cell: Cell,
    pub from: Option<Digit>,
    pub to: Option<Digit>,
}

/// The repairs of a grid that has no solution or several: changed givens, then added ones.
pub(super) fn repairs(grid: &Grid) -> Vec<Repair> {
    let filled = grid.filled();
    if filled.len() + 1 < FEWEST_GIVENS {
        return Vec::new();
    }
    let mut budget = GuessLimit::of_guesses(GUESSES);
    // A further given can only help where it tells two solutions apart.
    let telling = match budget.verdict(grid) {
        Some(SolutionCount::Several([first, second])) => first.differences(&second),
        Some(SolutionCount::Unsolvable | SolutionCount::Unique(_)) | None => Cells::NONE,
    };
    filled.iter().chain(telling).flat_map(|cell| repairs_of(cell, grid, &mut budget)).collect()
}

fn repairs_of(cell: Cell, grid: &Grid, budget: &mut GuessLimit) -> Vec<Repair> {
    let from = grid.get(cell);
    let mut verdict = |to| {
        let mut changed = *grid;
        changed.set(cell, to);
        budget.verdict(&changed)
    };
    match verdict(None) {
        Some(SolutionCount::Unsolvable) | None => Vec::new(),
        Some(SolutionCount::Unique(solution)) => {
            vec![Repair { cell, from, to: solution.get(cell) }, Repair { cell, from, to: None }]
        }
        Some(SolutionCount::Several(_)) => Digit::all()
            .map(Some)
            .filter(|&to| to != from && matches!(verdict(to), Some(SolutionCount::Unique(_))))
            .map(|to| Repair { cell, from, to })
            .collect(),
    }
}
