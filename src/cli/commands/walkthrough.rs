//! `explain PUZZLE`, the command that needs no name.

use std::ffi::OsString;

use sudoku_explain::Puzzle;

use crate::arguments::Reading;
use crate::batch::{BadPuzzles, Batch};
use crate::console::Console;
use crate::exit::{Failure, Status};

#[derive(clap::Args)]
pub struct Args {
    /// A file, `-`, or the puzzle's text [default: piped input]
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<OsString>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let describe = |puzzle: Puzzle| {
        let title = puzzle.title().map(|title| format!("{title}\n")).unwrap_or_default();
        if puzzle.is_solved() {
            return title + console.pick("This puzzle is already solved.", "这道题已经解完。");
        }
        format!("{title}{}", puzzle.solution())
    };
    let batch = Batch::new(console, &args.puzzles, &args.reading)?;
    batch.run(BadPuzzles::LeftOut, describe, |text, _| console.print_line(&text))
}
