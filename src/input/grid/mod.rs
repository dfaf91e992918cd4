//! Grids that are drawn as nine rows, with or without borders, labels and pencil marks.
//!
//! A row cannot be read by itself: `---------` may be a border, and `123456789` a heading. So the
//! lines that might be rows are gathered into a block, which is read in the layout that fits best.

mod block;
mod labels;
mod layout;
mod shape;
mod sheet;
mod spaces;
mod split;
mod tidy;

pub(super) use block::Block;
pub(super) use shape::Shape;

use super::entry::Entry;
use super::error::InputError;
use super::fault::Fault;
use super::position::Position;
use super::record::{InputRecord, locator};
use crate::board::Cell;

/// The cells of each row of a block.
type Cut = Vec<Vec<Entry>>;

/// A line that may be a row of a grid.
#[derive(Clone, Debug, Default)]
struct Row {
    /// Its place in the block; the rows of a list may share one line.
    ordinal: usize,
    line: usize,
    /// The line as it was written.
    raw: String,
    /// Its plain text, without an outer frame or a comment.
    text: String,
    before: Gap,
}

impl Row {
    /// Whether nothing at all is written in it, not even a dot.
    fn is_void(&self) -> bool {
        self.text.chars().all(|symbol| " \t|,;\"".contains(symbol))
    }

    /// Whether its empty cells, if it has any, are written as spaces or tabs.
    fn is_bare(&self) -> bool {
        let is_spaced = self.text.chars().all(|symbol| matches!(symbol, '1'..='9' | ' ' | '\t'));
        is_spaced && self.digits() <= 9
    }

    /// Whether it has too few symbols to be a row in any layout.
    fn is_too_short(&self) -> bool {
        !self.is_bare() && !self.text.contains(['|', ',', ';']) && self.text.trim().len() < 9
    }

    fn digits(&self) -> usize {
        self.text.matches(char::is_numeric).count()
    }
}

/// What stands between two rows.
#[derive(Clone, Copy, Debug, Default)]
struct Gap {
    blank_lines: usize,
    borders: usize,
}

impl Gap {
    /// Whether one grid might end here and another begin.
    fn is_wide(self) -> bool {
        self.blank_lines > 0 || self.borders > 1
    }
}

/// What a block turns out to hold.
pub(super) enum Found {
    Table(Box<Table>),
    Heading(String),
    Error(InputError),
}

/// Nine rows of nine cells.
pub(super) struct Table {
    pub entries: Vec<Entry>,
    pub lines: [usize; 9],
    rows: [String; 9],
}

impl Table {
    pub fn record(&self) -> InputRecord {
        let position =
            self.stray_number().map_or_else(|| Position::from_entries(&self.entries), Err);
        let position = position.map_err(|fault| {
            let row = &self.rows[fault.cell().map_or(0, |cell| cell.row().offset())];
            locator(self.lines)(fault).showing(row)
        });
        InputRecord { lines: self.lines, title: None, position }
    }

    /// One or two cells like `23` among many empty ones are slips of the finger, not pencil marks.
    fn stray_number(&self) -> Option<Fault> {
        let mut marked = Cell::all().zip(&self.entries).filter(|(_, it)| it.digits().len() > 1);
        let (cell, entry) = marked.next()?;
        let is_stray = marked.count() < 2 && self.entries.iter().any(Entry::is_blank);
        let symbol = entry.digits().iter().map(|digit| digit.to_string()).collect();
        is_stray.then_some(Fault::Symbol { cell, symbol })
    }
}
