//! The flags that say which techniques may be used.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_explain::{Level, Options, Technique, UnknownName};

use crate::console::Console;
use crate::exit::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Techniques")]
pub struct Exclusions {
    /// Do not use these techniques (`explain learn` lists them)
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    without: Vec<String>,
    /// Do not use techniques that rely on the puzzle having one solution
    #[arg(long)]
    no_uniqueness: bool,
}

impl Exclusions {
    pub fn options(&self, console: &Console) -> Result<Options, Failure> {
        let mut options = Options::default();
        for name in &self.without {
            options.without.extend(technique_named(Some(name), console)?);
        }
        options.no_uniqueness = self.no_uniqueness;
        Ok(options)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Techniques")]
pub struct Allowed {
    /// Use no technique above this level
    #[arg(long, value_name = "LEVEL", value_parser = level_parser(), ignore_case = true)]
    max_level: Option<Level>,
    #[command(flatten)]
    exclusions: Exclusions,
}

impl Allowed {
    pub fn options(&self, console: &Console) -> Result<Options, Failure> {
        let mut options = self.exclusions.options(console)?;
        options.max_level = self.max_level;
        Ok(options)
    }
}

/// Lists the levels in the help and in shell completions.
pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::all().map(Level::id)).try_map(|id| id.parse::<Level>())
}

/// Reads a name here rather than in the parser, whose complaints are only in English.
pub fn technique_named(
    name: Option<&str>,
    console: &Console,
) -> Result<Option<Technique>, Failure> {
    name.map(str::parse).transpose().map_err(|error: UnknownName| {
        let advice = console.pick(" `explain learn` lists them all", "全部技巧见 explain learn");
        Failure::Usage(error.message(console.language) + advice)
    })
}
