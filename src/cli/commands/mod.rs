//! The commands. Each has one file, with its `Args` and a `run`.

mod backtrack;
mod generate;
mod grade;
mod hint;
mod learn;
mod queens;
mod reference;
mod steps;
mod verify;
pub mod walkthrough;
mod why;

use crate::console::Console;
use crate::exit::{Failure, Status};
use crate::flags::Reading;
use crate::presentation::Presentation;
use crate::techniques::Allowed;

#[derive(clap::Subcommand)]
pub enum Command {
    Hint(hint::Args),
    Why(why::Args),
    Steps(steps::Args),
    Grade(grade::Args),
    Verify(verify::Args),
    Learn(learn::Args),
    Generate(generate::Args),
    Backtrack(backtrack::Args),
    Queens(queens::Args),
    Completions(reference::Completions),
    Man(reference::Manual),
}

impl Command {
    pub fn run(&self, console: &Console) -> Result<Status, Failure> {
        match self {
            Self::Hint(args) => hint::run(args, console),
            Self::Why(args) => why::run(args, console),
            Self::Steps(args) => steps::run(args, console),
            Self::Grade(args) => grade::run(args, console),
            Self::Verify(args) => verify::run(args, console),
            Self::Learn(args) => learn::run(args, console),
            Self::Generate(args) => generate::run(args, console),
            Self::Backtrack(args) => backtrack::run(args, console),
            Self::Queens(args) => queens::run(args, console),
            Self::Completions(args) => reference::completions(args, console),
            Self::Man(args) => reference::manual(args, console),
        }
    }
}

/// The flags of the commands that answer with steps.
#[derive(clap::Args)]
struct Tutoring {
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    allowed: Allowed,
    #[command(flatten)]
    shown: Presentation,
}
