//! `explain steps`

use std::ffi::OsString;

use sudoku_explain::{Choices, Diagrams, Outcome, Puzzle, Technique, steps};

use crate::arguments::Reading;
use crate::batch::{Batch, Origin};
use crate::console::Console;
use crate::exit::{Failure, Status};
use crate::presentation::Presentation;
use crate::techniques::Allowed;

/// List the steps available in a position, easiest first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  explain steps position.txt --technique xy-wing --diagrams")]
pub struct Args {
    /// A file, `-`, or the position's text [default: piped input]
    #[arg(value_name = "PUZZLE")]
    puzzle: Option<OsString>,
    /// List all that this technique finds, even where a simpler name fits too
    #[arg(long, value_name = "ID")]
    technique: Option<Technique>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    allowed: Allowed,
    #[command(flatten)]
    presentation: Presentation,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let (options, shown) = (args.allowed.options(), &args.presentation);
    let mut printer = shown.printer(console, Diagrams::None)?;
    let list = |puzzle: Puzzle| {
        let choices = steps(&puzzle, args.technique, &options);
        shown.word(&choices, Choices::to_json, Choices::post, console)
    };
    let batch = Batch::new(console, &args.puzzle, &args.reading)?;
    let print = |words, _: Origin| printer.print(words, Outcome::Stopped);
    let status = batch.run(shown.bad_puzzles(), list, print)?;
    printer.finish(status)
}
