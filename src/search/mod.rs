//! Backtracking, told move by move. One engine serves Sudoku and the N queens.
//!
//! A search is first run in silence, for its totals. To tell it, it is run again, lazily, so that
//! a story of a hundred million moves needs no memory and can be broken off at any point.

mod engine;
mod queens;
mod stream;
mod sudoku;

pub use queens::{Queens, QueensError, QueensListing, queens};
pub use sudoku::{Backtracking, backtrack};

use itertools::Itertools;

use crate::narrate::{DetailLevel, Wording};

/// The moves shown at normal detail: enough to meet a few dead ends.
const OPENING_MOVES: u64 = 20;

/// How many of `all` moves are told, when at most `opening` belong to the opening.
fn moves_shown(detail: DetailLevel, opening: u64, all: u64) -> u64 {
    match detail {
        DetailLevel::Brief => 0,
        DetailLevel::Normal => opening.min(OPENING_MOVES),
        DetailLevel::Full => all,
    }
}

/// `1,234,567`.
fn grouped(number: u64) -> String {
    let figures = number.to_string().chars().collect_vec();
    figures.rchunks(3).rev().map(String::from_iter).join(",")
}

/// `1 try`, `1,234 tries`.
fn counted(number: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(number), if number == 1 { one } else { many })
}

/// Says how many moves were left out.
struct Untold(u64);

impl Wording for Untold {
    fn english(&self) -> String {
        let moves = counted(self.0, "more move", "more moves");
        format!("The search makes `{moves}`; `--detail full` shows every one.")
    }

    fn chinese(&self) -> String {
        format!("后面还有`{}`步，用`--detail full`可以看到每一步。", grouped(self.0))
    }
}
