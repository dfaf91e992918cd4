//! A position that is known to have exactly one solution.

use crate::board::{Board, Grid};

/// A puzzle with exactly one solution, possibly part-solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) title: Option<String>,
    /// The givens as the input names them.
    pub(crate) givens: Grid,
    /// The position to solve: givens, placed digits and pencil marks.
    pub(crate) start: Board,
    /// What makes the solution unique, and so what uniqueness techniques may assume: the givens if
    /// they suffice, else every filled cell, else `start` with its marks.
    pub(crate) clues: Board,
    /// Whether the input listed candidates.
    pub(crate) has_marks: bool,
    pub(crate) solution: Grid,
}
