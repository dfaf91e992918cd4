//! `explain PUZZLE`, the command that needs no name.

use std::ffi::OsString;

use sudoku_explain::{Diagrams, Puzzle, Walkthrough, walkthrough};

use super::Tutoring;
use crate::batch::Batch;
use crate::console::Console;
use crate::exit::{Failure, Status};

#[derive(clap::Args)]
pub struct Args {
    /// A file, `-`, or the puzzle's text [default: piped input]
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<OsString>,
    /// Stop at the first placement, by the cheapest way to it
    #[arg(long)]
    first: bool,
    /// Show the easiest step each time, whether or not it leads anywhere
    #[arg(long)]
    unshortened: bool,
    /// Go on by trial and error when the allowed techniques run out
    #[arg(long)]
    guess: bool,
    /// Wait for the exact rating of a very hard puzzle
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    tutoring: Tutoring,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let Tutoring { reading, allowed, shown } = &args.tutoring;
    let mut options = allowed.options(console)?;
    options.first = args.first;
    options.unshortened = args.unshortened;
    options.guess = args.guess;
    options.exact = args.exact;
    let mut printer = shown.printer(console, Diagrams::None)?;
    let explain = |puzzle: Puzzle| {
        let answer = walkthrough(&puzzle, &options);
        (shown.word(&answer, Walkthrough::to_json, Walkthrough::post, console), answer.outcome())
    };
    let batch = Batch::new(console, &args.puzzles, reading)?;
    let status =
        batch.run(shown.bad_puzzles(), explain, |(words, end), _| printer.print(words, end))?;
    printer.finish(status)
}
