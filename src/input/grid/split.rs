//! Finds the grids in a block, and says what is wrong with the rows that make none.

use itertools::Itertools;

use super::layout::best_cut;
use super::sheet::nine_among;
use super::{Found, Row, Table};
use crate::input::entry::{BLANKS, Entry};
use crate::input::error::Fault;

/// A row with its cells.
#[derive(Clone, Copy)]
struct CutRow<'a> {
    row: &'a Row,
    cells: &'a [Entry],
}

/// Each thing in the block, after the last line that it takes up.
pub(super) fn split(rows: &[Row]) -> Vec<(usize, Found)> {
    let Some((first, last)) = rows.first().zip(rows.last()) else { return Vec::new() };
    let cut = match best_cut(&rows.iter().map(|row| row.text.as_str()).collect_vec()) {
        Ok(cut) => cut,
        Err(fault) => return vec![(last.line, Found::Error(fault.at(first.line)))],
    };
    let rows = rows.iter().zip(&cut).map(|(row, cells)| CutRow { row, cells }).collect_vec();
    if rows.len().is_multiple_of(9)
        && rows.iter().all(|row| row.is_nearly_full() && !row.row.is_void())
    {
        return rows.chunks(9).map(|rows| (last_line(rows), grid(rows))).collect();
    }
    let mut found = Vec::new();
    let mut rest = &rows[..];
    while !rest.is_empty() {
        let run_start = rest.windows(9).position(|run| run.iter().all(CutRow::is_full));
        let taken = match run_start {
            Some(0) => {
                let run = &rest[..rest.iter().take_while(|row| row.is_full()).count()];
                first_grid(run, &mut found)
            }
            _ => {
                let stray = &rest[..run_start.unwrap_or(rest.len())];
                found.push((last_line(stray), leftovers(stray)));
                stray.len()
            }
        };
        rest = &rest[taken..];
    }
    found
}

impl CutRow<'_> {
    fn is_full(&self) -> bool {
        self.cells.len() == 9 && self.bad_cells() <= 4
    }

    fn is_nearly_full(&self) -> bool {
        (6..=12).contains(&self.cells.len()) && self.bad_cells() <= 4
    }

    fn bad_cells(&self) -> usize {
        self.cells.iter().filter(|entry| entry.is_bad()).count()
    }

    /// Whether it has empty cells side by side, as no number, date or name does.
    fn is_plainly_cells(&self) -> bool {
        let text = self.row.text.replace(' ', "");
        let has_blanks = text.contains("..") || text.contains("__");
        has_blanks && self.bad_cells() == 0 && text.contains(char::is_numeric)
    }
}

fn last_line(rows: &[CutRow]) -> usize {
    rows.last().map_or(0, |last| last.row.line)
}

/// Reads the first grid of a run of nine or more full rows. Returns how many rows that took.
fn first_grid(run: &[CutRow], found: &mut Vec<(usize, Found)>) -> usize {
    let is_void = |index: usize| run.get(index).is_some_and(|it| it.row.is_void());
    let (taken, item) = match run.len() {
        9 => (9, grid(run)),
        10.. if is_title(run) => (1, Found::Heading(run[0].row.raw.clone())),
        18.. => {
            // The grids of a sheet are often parted by an empty row.
            let is_parted = is_void(9) && (run.len() == 19 || is_void(19));
            (9 + usize::from(is_parted), grid(&run[..9]))
        }
        count => {
            let error = |fault: Fault| Found::Error(fault.at(run[0].row.line));
            let item = match nine_among(&(0..count).map(|index| !is_void(index)).collect_vec()) {
                Ok(Some(chosen)) => grid(&chosen.map(|index| run[index])),
                Ok(None) => error(Fault::RowCount(count)),
                Err(fault) => error(fault),
            };
            (count, item)
        }
    };
    found.push((last_line(&run[..taken]), item));
    taken
}

/// A date such as `2024-3-15` has nine cells too, but not the blanks of the rows below it.
fn is_title(run: &[CutRow]) -> bool {
    let is_used_below = |blank| run[1..10].iter().any(|below| below.row.text.contains(blank));
    let mut blanks = BLANKS.into_iter().filter(|&blank| run[0].row.text.contains(blank));
    run.len() % 9 == 1 && blanks.any(|blank| !is_used_below(blank))
}

/// Nine rows as a table, or the first of them that is not nine cells.
fn grid(rows: &[CutRow]) -> Found {
    if let Some((index, CutRow { row, cells })) =
        rows.iter().find_position(|it| it.cells.len() != 9)
    {
        let fault = Fault::RowLength { row: index + 1, cells: cells.len() };
        return Found::Error(fault.at(row.line).showing(&row.raw));
    }
    Found::Table(Box::new(Table {
        entries: rows.iter().flat_map(|row| row.cells).cloned().collect(),
        lines: std::array::from_fn(|index| rows[index].row.line),
        rows: std::array::from_fn(|index| rows[index].row.raw.clone()),
    }))
}

/// Rows that make no grid are a broken one if they look the part, and otherwise just text.
fn leftovers(rows: &[CutRow]) -> Found {
    let is_cells =
        |row: &CutRow| !row.row.is_void() && (row.is_nearly_full() || row.is_plainly_cells());
    let heading = || Found::Heading(rows[rows.len() - 1].row.raw.clone());
    let cells = rows.iter().filter(|row| is_cells(row)).count();
    if rows.len() == 9 && cells >= 5 && rows.iter().all(|row| is_cells(row) || row.cells.len() > 2)
    {
        return grid(rows);
    }
    let Some((first, last)) = rows.iter().position(is_cells).zip(rows.iter().rposition(is_cells))
    else {
        return long_word(rows).unwrap_or_else(heading);
    };
    let is_void = |row: &&CutRow| row.row.is_void();
    let voids = rows[..first].iter().chain(&rows[last + 1..]).filter(is_void).count();
    let rows = &rows[first..=last];
    let error = |fault: Fault| Found::Error(fault.at(rows[0].row.line));
    let full = rows.iter().filter(|row| row.is_full()).count();
    match rows {
        [only] if only.is_plainly_cells() && only.is_full() => error(Fault::RowCount(1)),
        [_] => long_word(rows).unwrap_or_else(heading),
        _ if rows.len() == 9 && cells >= 5 => grid(rows),
        _ if full >= 2 || cells >= 4 || rows.iter().any(CutRow::is_plainly_cells) => {
            error(Fault::RowCount(rows.len() + if rows.len() + voids < 9 { voids } else { 0 }))
        }
        _ => heading(),
    }
}

/// A puzzle on one line that is cut too short to be known as one.
fn long_word(rows: &[CutRow]) -> Option<Found> {
    let is_cells = |it: &&CutRow| {
        let has_zeros = it.cells.len() >= 13 && it.bad_cells() == 0 && it.row.text.contains("00");
        it.is_plainly_cells() || (has_zeros && !it.row.text.trim().contains([' ', '-', ',']))
    };
    let CutRow { row, cells } = rows.iter().find(is_cells)?;
    let is_small = cells.len() == 16 && !row.text.contains(['5', '6', '7', '8', '9']);
    let fault = if is_small { Fault::OtherSize(4) } else { Fault::CellCount(cells.len()) };
    Some(Found::Error(fault.at(row.line).showing(&row.raw)))
}
