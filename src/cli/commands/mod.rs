//! The commands. Each has one file, with its `Args` and a `run`.

mod grade;
pub mod walkthrough;

use crate::console::Console;
use crate::exit::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    Grade(grade::Args),
}

impl Command {
    pub fn run(&self, console: &Console) -> Result<Status, Failure> {
        match self {
            Self::Grade(args) => grade::run(args, console),
        }
    }
}
