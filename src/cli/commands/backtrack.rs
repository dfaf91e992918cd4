//! `explain backtrack`

use std::ffi::OsString;

use sudoku_explain::{Backtracking, backtrack};

use crate::batch::Batch;
use crate::console::Console;
use crate::exit::{Failure, Status};
use crate::flags::{NotationFlag, Reading, TextOrJson};
use crate::presentation::layout;
use crate::telling::Telling;

/// Narrate plain backtracking: every try, rejection and undo
#[derive(clap::Args)]
#[command(after_help = "Example:\n  explain backtrack puzzle.txt --detail full | less")]
pub struct Args {
    /// A file, `-`, or the puzzle's text [default: piped input]
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<OsString>,
    /// Stop after this many tries, with exit code 3
    #[arg(long, value_name = "TRIES", default_value_t = Backtracking::DEFAULT_LIMIT)]
    limit: u64,
    /// How to name cells: r4c5 or D5
    #[arg(long, default_value = "rc", ignore_case = true)]
    notation: NotationFlag,
    #[command(flatten)]
    telling: Telling,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let (mut style, layout) = (args.telling.style(console), layout(console));
    style.notation = args.notation.into();
    let bad_puzzles = args.telling.format.bad_puzzles();
    let (mut outcome, mut divider) = (Status::Done, "");
    let print = |piece: String| console.print(&piece);
    let batch = Batch::new(console, &args.puzzles, &args.reading)?;
    let search = |puzzle| backtrack(&puzzle, args.limit);
    let status = batch.run(bad_puzzles, search, |search, _| {
        if search.solution().is_none() {
            outcome = Status::Stuck;
        }
        match args.telling.format {
            TextOrJson::Json => search.json(style.detail).try_for_each(print),
            TextOrJson::Text => {
                console.print(std::mem::replace(&mut divider, "\n\n"))?;
                search.text(&style, &layout).try_for_each(print)
            }
        }
    })?;
    Ok(status.max(outcome))
}
