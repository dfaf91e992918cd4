//! The command line, and the flags that commands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches, ValueEnum};
use sudoku_explain::{Language, Marks};

use crate::commands::{Command, walkthrough};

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

/// The flags that every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Shared {
    /// The language of the output [default: from the locale]
    #[arg(long, global = true, value_name = "LANG", ignore_case = true)]
    lang: Option<LanguageFlag>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", alias = "colour")]
    pub color: ColorChoice,
    /// Write to this file instead of standard output
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(short, long, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

impl Shared {
    pub fn language(&self) -> Language {
        let locale_is_chinese =
            || sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
        match self.lang {
            Some(LanguageFlag::Zh) => Language::Chinese,
            None if locale_is_chinese() => Language::Chinese,
            Some(LanguageFlag::En) | None => Language::English,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageFlag {
    #[value(alias = "english")]
    En,
    #[value(aliases = ["chinese", "zh-cn", "zh_cn", "中文"])]
    Zh,
}

/// The flags of every command that reads puzzles.
#[derive(clap::Args, Default)]
pub struct Reading {
    /// Whether pencil marks list every candidate, or are incomplete notes to be filled in
    #[arg(long, value_name = "MARKS", default_value = "full")]
    marks: MarksFlag,
    /// The puzzle as it was set, to tell its givens from your own digits
    #[arg(long, value_name = "PUZZLE")]
    pub givens: Option<OsString>,
}

impl Reading {
    pub fn marks(&self) -> Marks {
        match self.marks {
            MarksFlag::Full => Marks::Full,
            MarksFlag::Partial => Marks::Partial,
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum MarksFlag {
    #[default]
    Full,
    Partial,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definitions_are_consistent() {
        Arguments::command().debug_assert();
    }
}
