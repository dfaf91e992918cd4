//! `explain completions` and `explain man`, which are made from the same definitions as the help.

use clap_complete::Shell;
use clap_mangen::Man;

use crate::console::Console;
use crate::exit::{Failure, Status};

/// Print the script that makes a shell complete commands and flags
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  explain completions bash > ~/.local/share/bash-completion/completions/explain"
)]
pub struct Completions {
    shell: Shell,
}

/// Print the manual page, or that of one command
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  explain man > ~/.local/share/man/man1/explain.1\n  explain man grade | man -l -"
)]
pub struct Manual {
    command: Option<String>,
}

pub fn completions(args: &Completions, console: &Console) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut (console.definition)(), "explain", &mut script);
    print(&script, console)
}

pub fn manual(args: &Manual, console: &Console) -> Result<Status, Failure> {
    let mut root = (console.definition)().disable_help_subcommand(true);
    root.build();
    let command = match &args.command {
        None => &root,
        Some(name) => root.find_subcommand(name).ok_or_else(|| {
            let message = console
                .pick(format!("there is no command {name:?}"), format!("没有 {name:?} 这个命令"));
            Failure::Usage(message)
        })?,
    };
    let mut page = Vec::new();
    Man::new(command.clone()).render(&mut page).map_err(|e| Failure::Error(console.cause(&e)))?;
    print(&page, console)
}

fn print(bytes: &[u8], console: &Console) -> Result<Status, Failure> {
    console.print(&String::from_utf8_lossy(bytes)).map(|()| Status::Done)
}
