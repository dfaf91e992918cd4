//! A Sudoku tutor: walkthroughs that a person can follow and a program can check.

mod answer;
mod board;
mod deduction;
mod effort;
mod eureka;
mod exact;
mod example;
mod figure;
mod generate;
mod grade;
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
mod technique;
#[path = "../techniques/mod.rs"]
mod techniques;
#[cfg(test)]
mod testing;
mod trace;
mod tutor;
mod verify;

pub use answer::{Choices, Claim, Hint, Proof, Reveal, Walkthrough};
pub use board::{Candidate, Cell, Digit, Grid, NotationError};
pub use deduction::Deduction;
pub use eureka::{ChainFault, ChainFaultKind, ChainReport, verify_chains};
pub use effort::*;
pub use generate::{GenerateError, Generated, Generator, Request, Symmetry, generate};
pub use grade::{Grade, Kind, grade};
pub use input::{InputError, Marks, Mistake, Note, ReadOptions, Reader, Record};
pub use language::Language;
pub use lesson::{Lesson, learn};
pub use narrate::{DetailLevel, Style};
pub use options::Options;
pub use post::{Notation, Post};
pub use puzzle::Puzzle;
pub use rating::{Rating, SeRating, se_rating};
pub use render::{Collection, Color, Diagrams, Format, Layout};
pub use search::{Backtracking, Queens, QueensError, Solutions, backtrack, queens};
pub use technique::{Level, Technique, UnknownName};
pub use trace::Outcome;
pub use tutor::{hint, steps, walkthrough, why};
pub use verify::{Verified, VerifyError, VerifyErrorKind, verify};
