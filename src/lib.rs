//! A Sudoku tutor: walkthroughs that a person can follow and a program can check.
//!
//! Parse a [`Puzzle`], or read many with a [`Reader`]. Each command of the `explain` binary is then
//! one function, whose answer becomes JSON, or a [`Post`] to render in any [`Format`].
//!
//! ```
//! use sudoku_explain::{Language, Options, Puzzle, Style, verify, walkthrough};
//!
//! let puzzle: Puzzle =
//!     "1..64.....64.52.....8.....2.9....72.5....48......37........5....8...95.77.......8".parse()?;
//! let answer = walkthrough(&puzzle, &Options::default());
//!
//! let mut style = Style::default();
//! assert!(answer.post(&style).to_string().contains("Skyscraper"));
//! style.language = Language::Chinese;
//! assert!(answer.post(&style).to_string().contains("摩天楼"));
//!
//! verify(&answer.to_json(&style))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Call |
//! |---|---|
//! | Explain | [`walkthrough`], [`hint`], [`why`], [`steps`] |
//! | Grade | [`grade`], [`se_rating`] |
//! | Check | [`verify()`], [`verify_chains`] |
//! | Teach | [`learn`], [`generate()`], [`backtrack`], [`queens`] |
//!
//! The library does no file, clock or thread work, and its results are the same on every machine.

mod answer;
mod board;
mod claim;
mod complaint;
mod deduction;
mod effort;
mod eureka;
mod exact;
mod example;
mod figure;
mod generate;
mod grade;
mod grader;
mod input;
mod json;
mod language;
mod lesson;
mod narrate;
mod options;
mod post;
mod puzzle;
mod rating;
mod record;
mod render;
mod search;
mod solve;
mod spelling;
mod technique;
#[path = "../techniques/mod.rs"]
mod techniques;
#[cfg(test)]
mod testing;
mod trace;
mod tutor;
mod verify;

pub use answer::{Choices, Hint, Proof, Reveal, Walkthrough};
pub use board::{Candidate, Cell, Digit, Grid, NotationError};
pub use claim::Claim;
pub use deduction::Deduction;
pub use eureka::{ChainFault, ChainFaultKind, ChainReport, verify_chains};
pub use generate::{GenerateError, GenerateOptions, Generated, Generator, Symmetry, generate};
pub use grade::{Grade, PuzzleKind};
pub use grader::grade;
pub use input::{
    InputError, InputErrorKind, InputNote, InputRecord, Marks, Mistake, ReadOptions, Reader,
};
pub use language::Language;
pub use lesson::{Lesson, learn};
pub use narrate::{DetailLevel, Style};
pub use options::Options;
pub use post::{Notation, Post};
pub use puzzle::Puzzle;
pub use rating::{Rating, SeRating, se_rating};
pub use render::{Color, Diagrams, Document, Format, Layout};
pub use search::{Backtracking, Queens, QueensError, QueensListing, backtrack, queens};
pub use spelling::UnknownName;
pub use technique::{Level, Technique};
pub use trace::Outcome;
pub use tutor::{hint, steps, walkthrough, why};
pub use verify::{Verified, VerifyError, VerifyErrorKind, verify};
