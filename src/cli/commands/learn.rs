//! `explain learn`

use sudoku_explain::{Diagrams, Lesson, Outcome, learn};

use crate::console::Console;
use crate::exit::{Failure, Status};
use crate::presentation::Presentation;
use crate::techniques::technique_named;

/// List the techniques, or teach one with a worked example
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  explain learn\n  explain learn xy-wing --format html -o xy-wing.html"
)]
pub struct Args {
    /// A technique's id, or any of its names [default: list them all]
    #[arg(value_name = "ID")]
    name: Vec<String>,
    #[command(flatten)]
    presentation: Presentation,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let name = (!args.name.is_empty()).then(|| args.name.join(" "));
    let lesson = learn(technique_named(name.as_deref(), console)?);
    let mut printer = args.presentation.printer(console, Diagrams::All)?;
    let words = args.presentation.word(&lesson, Lesson::to_json, Lesson::post, console);
    printer.print(words, Outcome::Stopped)?;
    printer.finish(Status::Done)
}
