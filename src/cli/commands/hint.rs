//! `explain hint`

use std::ffi::OsString;

use sudoku_explain::{Diagrams, Hint, InputErrorKind, Puzzle, Reveal, hint};

use super::Tutoring;
use crate::batch::Batch;
use crate::console::Console;
use crate::exit::{Failure, Status};

/// Name any mistake in your position, or else the next step that leads somewhere
#[derive(clap::Args)]
#[command(after_help = "Example:\n  explain hint my-game.sdk --reveal 2")]
pub struct Args {
    /// A file, `-`, or the position's text [default: piped input]
    #[arg(value_name = "PUZZLE")]
    puzzle: Option<OsString>,
    /// How much to tell: 1 the technique, 2 where to look, 3 the pattern's cells, 4 the whole step
    #[arg(long, value_name = "1..4", default_value = "4")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=4))]
    reveal: u8,
    #[command(flatten)]
    tutoring: Tutoring,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let Tutoring { reading, allowed, shown } = &args.tutoring;
    let reveal = match args.reveal {
        1 => Reveal::Technique,
        2 => Reveal::Place,
        3 => Reveal::Pattern,
        _ => Reveal::Step,
    };
    let options = allowed.options(console)?;
    let diagrams = if reveal >= Reveal::Pattern { Diagrams::All } else { Diagrams::None };
    let mut printer = shown.printer(console, diagrams)?;
    let advise = |puzzle: Puzzle| {
        let answer = hint(&puzzle, reveal, &options);
        (shown.word(&answer, Hint::to_json, Hint::post, console), answer.outcome())
    };
    let batch = Batch::new(console, &args.puzzle, reading)?;
    let status = batch.run_with_errors(advise, |result, origin| match result {
        Ok((words, end)) => printer.print(words, end),
        Err(error) => {
            let mut message = match reveal {
                Reveal::Step => error.message(console.language),
                _ => error.message_without_answers(console.language),
            };
            if reading.givens.is_none() && error.kind() == InputErrorKind::NoSolution {
                message += console.pick(
                    "\nIf some digits are your own, add --givens PUZZLE to learn which are wrong.",
                    "\n如果其中有你自己填的数字，加上 --givens 和原题，就能知道哪些填错了。",
                );
            }
            batch.reject(&error, &message, origin, shown.bad_puzzles())
        }
    })?;
    printer.finish(status)
}
