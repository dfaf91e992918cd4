//! The `explain` command. It parses arguments and prints; the library does the rest.

mod arguments;
mod batch;
mod commands;
mod console;
mod exit;
mod flags;
mod in_order;
mod output;
mod presentation;
mod progress;
mod source;
mod techniques;
mod workers;

use arguments::Arguments;
use console::Console;

/// The stack of every thread that works on puzzles; nested forcing nets recurse deeply.
const STACK_BYTES: usize = 64 << 20;

fn main() {
    let Arguments { command, walkthrough, shared } = Arguments::from_command_line();
    let console = Console::open(&shared);
    let run = || match &command {
        Some(command) => command.run(&console),
        None => commands::walkthrough::run(&walkthrough, &console),
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        match thread.spawn_scoped(scope, || console.exit_after(run)) {
            Ok(_) => {}
            Err(_) => console.exit_after(run),
        }
    });
}
