//! Reads puzzles as people save or paste them.

use std::str::FromStr;

use crate::board::{Board, Candidate, Candidates, Cell, Digit, Grid};
use crate::exact;
use crate::puzzle::Puzzle;

/// Why an input is not a puzzle with one solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(&'static str);

impl Puzzle {
    /// The puzzle with these givens, if it has exactly one solution.
    pub(crate) fn from_givens(givens: Grid) -> Result<Self, InputError> {
        check(givens, Board::new(&givens))
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (givens, start) = read(text.trim()).ok_or(InputError("no puzzle found"))?;
        check(givens, start)
    }
}

fn read(text: &str) -> Option<(Grid, Board)> {
    let (mut givens, mut filled, mut struck) = (Grid::EMPTY, Grid::EMPTY, Candidates::NONE);
    if text.len() == 729 {
        for (index, _) in text.bytes().enumerate().filter(|(_, byte)| b".0".contains(byte)) {
            struck
                .insert(Candidate::new(Cell::from_index(index / 9), Digit::from_index(index % 9)));
        }
    } else {
        let mut fields = text.split(':').skip(if text.starts_with(':') { 3 } else { 0 });
        let cells = fields.next()?;
        filled = cells.replace('+', "").parse().ok()?;
        let marked = cells.char_indices().filter(|&(_, symbol)| symbol != '+');
        for (cell, (offset, _)) in Cell::all().zip(marked) {
            givens.set(cell, filled.get(cell).filter(|_| !cells[..offset].ends_with('+')));
        }
        for code in fields.next().unwrap_or("").split_whitespace() {
            let &[digit, row, column] = code.as_bytes() else { return None };
            let cell = Cell::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))?;
            struck.insert(Candidate::new(cell, Digit::from_char(digit.into())?));
        }
    }
    let mut start = Board::new(&filled);
    struck.iter().for_each(|candidate| start.eliminate(candidate));
    Some((givens, start))
}

fn check(givens: Grid, start: Board) -> Result<Puzzle, InputError> {
    let solution = exact::verdict(&start).unique().ok_or(InputError("not exactly one solution"))?;
    let unmarked = Board::new(start.grid());
    let has_marks = unmarked != start;
    let clues = [Board::new(&givens), unmarked]
        .into_iter()
        .find(|clues| *clues == start || exact::verdict(clues).unique().is_some())
        .unwrap_or_else(|| start.clone());
    Ok(Puzzle { title: None, givens, start, clues, has_marks, solution })
}
