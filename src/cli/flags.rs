//! The flags that commands share, for their output and for reading puzzles.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ColorChoice, ValueEnum};
use sudoku_explain::{Language, Marks, Notation};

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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NotationFlag {
    Rc,
    A1,
}

impl From<NotationFlag> for Notation {
    fn from(flag: NotationFlag) -> Self {
        match flag {
            NotationFlag::Rc => Self::RowColumn,
            NotationFlag::A1 => Self::A1,
        }
    }
}

/// What the output holds in the place of a bad puzzle. Standard error names it in any case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BadPuzzles {
    LeftOut,
    AsJson,
}

impl TextOrJson {
    pub fn bad_puzzles(self) -> BadPuzzles {
        if self == Self::Json { BadPuzzles::AsJson } else { BadPuzzles::LeftOut }
    }
}
