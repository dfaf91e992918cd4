//! The `explain` command. It parses arguments and prints; the library does the rest.

mod arguments;
mod batch;
mod commands;
mod console;
mod exit;
mod flags;
mod in_order;
mod interrupt;
mod output;
mod presentation;
mod progress;
mod source;
mod techniques;
mod telling;
mod workers;

use arguments::Arguments;
use clap::CommandFactory;
use console::Console;
use exit::Failure;
use workers::STACK_BYTES;

fn main() {
    let Arguments { command, walkthrough, shared } = Arguments::from_command_line();
    let console = Console::open(&shared, Arguments::command);
    let run = || {
        let result = match &command {
            Some(command) => command.run(&console),
            None => commands::walkthrough::run(&walkthrough, &console),
        };
        if let Err(Failure::NothingToRead) = result {
            console.show_help(&Arguments::help());
        }
        result
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        match thread.spawn_scoped(scope, || console.exit_after(run)) {
            Ok(_) => {}
            Err(_) => console.exit_after(run),
        }
    });
}
