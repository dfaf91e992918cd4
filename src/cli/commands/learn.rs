//! `explain learn`

use sudoku_explain::{Diagrams, Lesson, Outcome, Technique, learn};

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
    let technique = technique_named(name.as_deref(), console)?;
    if technique == Some(Technique::Guess) {
        console.note(console.pick(
            "a guess is not logic and has no lesson; these techniques make it needless",
            "试数不是推理，没有课程；学会下面的技巧就不必试数",
        ));
    }
    let lesson = learn(technique);
    let mut printer = args.presentation.printer(console, Diagrams::All)?;
    let words = args.presentation.word(&lesson, Lesson::to_json, Lesson::post, console);
    printer.print(words, Outcome::Stopped)?;
    printer.finish(Status::Done)
}
