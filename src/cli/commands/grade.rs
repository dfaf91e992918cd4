//! `explain grade`

use std::ffi::OsString;

use sudoku_explain::{Puzzle, se_rating};

use crate::arguments::Reading;
use crate::batch::{BadPuzzles, Batch, Origin};
use crate::console::Console;
use crate::exit::{Failure, Status};

/// Grade puzzles: one result for each, in input order
#[derive(clap::Args)]
#[command(after_help = "Example:\n  explain grade collection.sdm --format json")]
pub struct Args {
    /// A file, `-`, or the puzzle's text [default: piped input]
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<OsString>,
    /// The form of the output
    #[arg(long, default_value = "json")]
    format: Format,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Json,
    Serate,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let batch = Batch::new(console, &args.puzzles, &args.reading)?;
    let print = |line: String, _: Origin| console.print_line(&line);
    match args.format {
        Format::Json => batch.run(BadPuzzles::AsJson, json, print),
        Format::Serate => batch.run(BadPuzzles::LeftOut, serate, print),
    }
}

fn serate(puzzle: Puzzle) -> String {
    format!("{} ED={}", puzzle.filled(), se_rating(&puzzle))
}

fn json(puzzle: Puzzle) -> String {
    serde_json::json!({ "puzzle": puzzle.filled(), "solution": puzzle.solution() }).to_string()
}
