//! The command line as a whole.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use sudoku_explain::i18n::say;

use crate::commands::{Command, walkthrough};
use crate::flags::Shared;
use crate::language::help;
use crate::usage::examples;
use crate::{messages, usage};

const EXAMPLES: &[&str] = &[
    "explain .......742...6138.....8.2.6.59...1..8..5..7.9.....3.....79............2..6.82.5..",
    "explain puzzle.txt --lang zh",
    "explain grade collection.sdm --format json",
];

#[derive(clap::Parser)]
#[command(name = "explain", version, about = help!(about), after_help = examples(EXAMPLES))]
#[command(override_usage = "explain [OPTIONS] [PUZZLE]...\n       explain <COMMAND> [OPTIONS]")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub walkthrough: walkthrough::Args,
    #[command(flatten)]
    pub shared: Shared,
}

impl Arguments {
    /// The whole command line, with its help in the user's language.
    pub fn definition() -> clap::Command {
        usage::translated(Self::command())
    }

    /// Parses the process's arguments, or exits with the help or a usage error.
    pub fn from_command_line() -> Self {
        let mut root = Self::definition();
        let matches = matches(&mut root);
        if let Some((name, stray)) = matches.subcommand_name().zip(stray_argument(&root, &matches))
        {
            usage::exit_with(say!(before_the_command, stray, name));
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| usage::exit(&error))
    }

    /// The help of the command that is running.
    pub fn help() -> String {
        let root = Self::definition();
        let matches = matches(&mut root.clone());
        let named = matches.subcommand_name().and_then(|name| root.find_subcommand(name));
        named.unwrap_or(&root).clone().render_help().ansi().to_string()
    }
}

fn matches(root: &mut clap::Command) -> ArgMatches {
    let parsed = root.try_get_matches_from_mut(std::env::args_os().map(shield_puzzle));
    parsed.unwrap_or_else(|error| usage::exit(&error))
}

/// Keeps a puzzle that starts with a dash for an empty cell from being taken for a flag, by
/// putting a byte-order mark before it, which the reader drops.
fn shield_puzzle(argument: OsString) -> OsString {
    let is_puzzle = |text: &str| {
        let opening = text.as_bytes().get(..9).unwrap_or_default();
        opening.starts_with(b"-") && !opening.iter().any(u8::is_ascii_alphabetic)
    };
    match argument.to_str() {
        Some(text) if is_puzzle(text) => format!("\u{feff}{text}").into(),
        _ => argument,
    }
}

/// An argument of the walkthrough that was typed, and that a subcommand would silently ignore.
fn stray_argument(root: &clap::Command, matches: &ArgMatches) -> Option<String> {
    let mut own = root.get_arguments().filter(|argument| {
        !argument.is_global_set() && matches.ids().any(|id| id == argument.get_id())
    });
    let typed = Some(ValueSource::CommandLine);
    own.find(|argument| matches.value_source(argument.get_id().as_str()) == typed)
        .map(ToString::to_string)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definitions_are_consistent() {
        Arguments::definition().debug_assert();
    }
}
