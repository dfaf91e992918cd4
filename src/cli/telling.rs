//! The flags that say how a backtracking search is told.

use clap::ValueEnum;
use sudoku_explain::{DetailLevel, Style};

use crate::console::Console;
use crate::flags::TextOrJson;

#[derive(clap::Args)]
pub struct Telling {
    /// The form of the output
    #[arg(long, default_value = "text")]
    pub format: TextOrJson,
    /// Which moves to show
    #[arg(long, default_value = "normal")]
    detail: Moves,
}

#[derive(Clone, Copy, ValueEnum)]
enum Moves {
    /// None, only the totals
    Brief,
    /// The opening moves
    Normal,
    /// Every move, which may be millions
    Full,
}

impl Telling {
    pub fn style(&self, console: &Console) -> Style {
        let mut style = Style::default();
        style.language = console.language;
        style.detail = match self.detail {
            Moves::Brief => DetailLevel::Brief,
            Moves::Normal => DetailLevel::Normal,
            Moves::Full => DetailLevel::Full,
        };
        style
    }
}
