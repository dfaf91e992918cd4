//! `explain queens`

use sudoku_explain::{Queens, QueensListing, queens};

use crate::console::Console;
use crate::exit::{Failure, Status};
use crate::flags::TextOrJson;
use crate::presentation::layout;
use crate::telling::Telling;

/// Narrate the backtracking search for N queens, and count the solutions
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  explain queens 8\n  explain queens 6 --all --format json")]
pub struct Args {
    #[arg(value_name = "N", help = format!("The size of the board, 1 to {}", Queens::LARGEST))]
    size: usize,
    /// List every solution
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    telling: Telling,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let search =
        queens(args.size).map_err(|error| Failure::Usage(error.message(console.language)))?;
    let listed = if args.all { QueensListing::All } else { QueensListing::First };
    let style = args.telling.style(console);
    let print = |piece: String| console.print(&piece);
    match args.telling.format {
        TextOrJson::Text => search.text(listed, &style, &layout(console)).try_for_each(print)?,
        TextOrJson::Json => search.json(listed, style.detail).try_for_each(print)?,
    }
    Ok(Status::Done)
}
