//! `explain why`

use std::ffi::OsString;

use sudoku_explain::{Claim, Diagrams, Proof, why};

use super::Tutoring;
use crate::batch::Batch;
use crate::console::Console;
use crate::exit::{Failure, Status};

/// Prove that a cell holds a digit, or cannot; or show that the claim is false
#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
#[command(
    after_help = "Examples:\n  explain why puzzle.txt r1c9=5\n  explain why puzzle.txt 'r1c9<>3'"
)]
pub struct Args {
    /// A file, `-`, or the puzzle's text [default: piped input]
    #[arg(value_name = "PUZZLE")]
    puzzle: Option<OsString>,
    /// Such as r6c4=3, 'r6c4<>1' or 'r6c4!=1'
    claim: Claim,
    #[command(flatten)]
    tutoring: Tutoring,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let Tutoring { reading, allowed, shown } = &args.tutoring;
    let mut printer = shown.printer(console, Diagrams::None)?;
    let puzzle = Batch::new(console, &args.puzzle, reading)?.only_puzzle(shown.bad_puzzles())?;
    let proof = why(&puzzle, args.claim, &allowed.options(console)?);
    printer.print(shown.word(&proof, Proof::to_json, Proof::post, console), proof.outcome())?;
    printer.finish(if proof.holds() { Status::Done } else { Status::Flawed })
}
