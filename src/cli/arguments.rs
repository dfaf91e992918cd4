//! The command line as a whole.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};

use crate::commands::{Command, walkthrough};
use crate::flags::Shared;

/// The examples are part of the template, where no terminal's width can break them in two.
const HELP: &str = "\
{about-with-newline}
{usage-heading} {usage}

{all-args}

Examples:
  explain .......742...6138.....8.2.6.59...1..8..5..7.9.....3.....79............2..6.82.5..
  explain puzzle.txt --lang zh
  explain grade collection.sdm --format json";

/// A Sudoku tutor: prints the short walkthrough that a strong player would post.
#[derive(clap::Parser)]
#[command(name = "explain", version, help_template = HELP)]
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
    /// Parses the process's arguments, or exits with the help or a usage error.
    pub fn from_command_line() -> Self {
        let matches = Self::command().get_matches_from(std::env::args_os().map(shield_puzzle));
        if let (Some(name), Some(stray)) = (matches.subcommand_name(), stray_argument(&matches)) {
            let message = format!("'{stray}' cannot come before the command '{name}'");
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    /// The help of the command that is running.
    pub fn help() -> String {
        let mut root = Self::command();
        root.build();
        let matches = root.clone().get_matches_from(std::env::args_os().map(shield_puzzle));
        let named = matches.subcommand_name().and_then(|name| root.find_subcommand(name));
        named.unwrap_or(&root).clone().render_help().ansi().to_string()
    }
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
fn stray_argument(matches: &ArgMatches) -> Option<String> {
    let mut root = Arguments::command();
    root.build();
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
        Arguments::command().debug_assert();
    }
}
