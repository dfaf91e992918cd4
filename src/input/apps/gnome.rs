//! GNOME Sudoku: its saved games, and the line that it copies.

use serde_json::Value;

use super::{Game, broken, content_of, listed};
use crate::board::{Cell, Digit, FEWEST_GIVENS, Grid};
use crate::input::cell_text::CellText;
use crate::input::transcript::Transcript;

pub(super) const NAME: &str = "GNOME Sudoku";

pub(super) fn saved_game(game: &Value) -> Option<Game> {
    let mut cells = vec![CellText::Blank; 81];
    for cell in game["cells"].as_array()? {
        let axis = |index: usize| cell["position"][index].as_u64().filter(|&offset| offset < 9);
        let (digit, notes) = (content_of(&cell["value"])?, listed(&cell["earmarks"])?);
        cells[(9 * axis(0)? + axis(1)?) as usize] =
            CellText::of_game(digit, cell["fixed"] == true, notes);
    }
    Some(Transcript::from_cells(&cells))
}

/// After `#`, each character is a pair of numbers below 9. The first five count the givens of each
/// digit, and the others are their rows and columns. Any other such line is a comment.
pub(in crate::input) fn shared_line(line: &str) -> Option<Game> {
    let pair = |byte: u8| {
        let code = usize::from(byte.checked_sub(b'!').filter(|&code| code < 81)?);
        Some([code % 9, code / 9])
    };
    let pairs: Vec<_> = line.strip_prefix('#')?.bytes().map(pair).collect::<Option<_>>()?;
    let (head, places) = pairs.split_at_checked(5)?;
    let counts = head.as_flattened();
    let total: usize = counts.iter().sum();
    // A rule of `#` or `=` signs is no code.
    let is_varied = places.windows(2).filter(|pair| pair[0] != pair[1]).count() >= 9;
    if counts[9] != 0 || total < FEWEST_GIVENS || !is_varied {
        return None;
    }
    let digits =
        Digit::all().zip(counts).flat_map(|(digit, &count)| std::iter::repeat_n(digit, count));
    let mut givens = Grid::EMPTY;
    for (digit, [row, column]) in digits.zip(places) {
        givens.set(Cell::from_index(9 * row + column), Some(digit));
    }
    let is_whole = places.len() == total && givens.filled().len() == total;
    Some(is_whole.then(|| Transcript::of(givens)).ok_or(broken(NAME)))
}
