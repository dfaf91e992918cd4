//! `explain steps`

use std::ffi::OsString;

use sudoku_explain::{Choices, Diagrams, Outcome, Puzzle, steps};

use super::Tutoring;
use crate::batch::{Batch, Origin};
use crate::console::Console;
use crate::exit::{Failure, Status};
use crate::techniques::technique_named;

/// List the steps available in a position, easiest first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  explain steps position.txt --technique xy-wing --diagrams")]
pub struct Args {
    /// A file, `-`, or the position's text [default: piped input]
    #[arg(value_name = "PUZZLE")]
    puzzle: Option<OsString>,
    /// List all that this technique finds, even where a simpler name fits too
    #[arg(long, value_name = "ID")]
    technique: Option<String>,
    #[command(flatten)]
    tutoring: Tutoring,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let Tutoring { reading, allowed, shown } = &args.tutoring;
    let options = allowed.options(console)?;
    let only = technique_named(args.technique.as_deref(), console)?;
    if let Some(technique) = only.filter(|&technique| !options.allows(technique)) {
        return Err(Failure::Usage(console.pick(
            format!("--technique asks for {technique}, which another flag rules out"),
            format!("--technique 指定了 {technique}，但其他选项又排除了它"),
        )));
    }
    let mut printer = shown.printer(console, Diagrams::None)?;
    let list = |puzzle: Puzzle| {
        let choices = steps(&puzzle, only, &options);
        shown.word(&choices, Choices::to_json, Choices::post, console)
    };
    let batch = Batch::new(console, &args.puzzle, reading)?;
    let print = |words, _: Origin| printer.print(words, Outcome::Stopped);
    let status = batch.run(shown.bad_puzzles(), list, print)?;
    printer.finish(status)
}
