//! What a block of rows holds once it has been read.

use crate::board::Cell;
use crate::input::entry::Entry;
use crate::input::error::InputError;
use crate::input::fault::Fault;
use crate::input::position::Position;
use crate::input::record::{InputRecord, locator};

/// What a block turns out to hold.
pub(in crate::input) enum Found {
    Table(Box<Table>),
    Heading(String),
    Error(InputError),
}

/// Nine rows of nine cells.
pub(in crate::input) struct Table {
    pub entries: Vec<Entry>,
    pub lines: [usize; 9],
    pub(super) rows: [String; 9],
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
