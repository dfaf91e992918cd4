//! A Sudoku tutor: walkthroughs that a person can follow and a program can check.

mod board;
mod effort;
mod exact;
mod input;
mod language;
mod puzzle;
mod rating;
#[cfg(test)]
mod testing;

pub use board::{Candidate, Cell, Digit, Grid, NotationError};
pub use effort::*;
pub use input::*;
pub use language::Language;
pub use puzzle::Puzzle;
pub use rating::*;
