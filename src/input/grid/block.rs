//! Gathers neighbouring rows, until it is clear that no more belong to them.

use std::mem::take;

use super::shape::{Shape, nine_strokes};
use super::split::split;
use super::{Found, Gap, Row, labels, tidy};

/// A longer block is a collection without blank lines, and its first grids are handed on.
const MOST_ROWS: usize = 54;

#[derive(Default)]
pub(in crate::input) struct Block {
    rows: Vec<Row>,
    /// What has come since the last row.
    gap: Gap,
}

impl Block {
    /// Adds a line, and returns whatever that has completed.
    pub fn push(&mut self, shape: Shape, line: usize, raw: &str) -> Vec<Found> {
        match shape {
            Shape::Spaces if self.awaits_bare_row() => self.push_row(line, raw, String::new()),
            Shape::Blank | Shape::Spaces => self.gap.blank_lines += 1,
            Shape::Border => self.gap.borders += 1,
            Shape::Row(text) => self.push_row(line, raw, text),
        }
        if self.gap.is_wide() && self.is_complete() {
            let gap = self.gap;
            let found = self.finish();
            self.gap = gap;
            found
        } else if self.rows.len() >= MOST_ROWS {
            self.hand_on_first_grids()
        } else {
            Vec::new()
        }
    }

    /// Reads all the rows so far.
    pub fn finish(&mut self) -> Vec<Found> {
        let after = take(&mut self.gap);
        if self.rows.is_empty() {
            return Vec::new();
        }
        let mut rows = take(&mut self.rows);
        // Nine rows without a gap are a grid of their own, whatever came before the gap.
        let last = rows
            .split_off(last_paragraph(&rows).filter(|&start| rows.len() - start >= 9).unwrap_or(0));
        let read = |rows, after| split(&tidy::tidied(rows, after));
        read(rows, Gap::default()).into_iter().chain(read(last, after)).map(|(_, it)| it).collect()
    }

    fn push_row(&mut self, line: usize, raw: &str, text: String) {
        let mut row = Row { line, raw: raw.to_owned(), text, before: take(&mut self.gap) };
        // Before a row with dots or bars, lines of spaces were only blank lines.
        while !row.is_bare() && self.rows.pop_if(|last| last.text.is_empty()).is_some() {
            row.before.blank_lines += 1;
        }
        self.rows.push(row);
    }

    /// Whether this may be an unfinished grid with spaces for its empty cells, below a title.
    fn awaits_bare_row(&self) -> bool {
        let bare = self.rows.iter().rev().take_while(|row| row.is_bare()).count();
        bare < 9 && self.rows.len() - bare <= 2
    }

    /// Whether a blank line now ends a grid, rather than one of its bands or rows.
    fn is_complete(&self) -> bool {
        let is_counted = |(index, row): &(usize, &Row)| {
            let is_spaced_head =
                row.is_void() && self.rows.get(1).is_some_and(|it| it.before.is_wide());
            let is_axis = *index == 0 && (is_spaced_head || labels::is_numbered_axis(&row.text));
            !is_axis && (nine_strokes(&row.text).is_none() || !self.has_wide_gap_at(*index))
        };
        let rows = self.rows.iter().enumerate().filter(is_counted).count();
        let paragraphs = 1 + self.rows.iter().skip(1).filter(|row| row.before.is_wide()).count();
        let is_title = matches!(&self.rows[..], [only] if only.is_too_short());
        // Three bands that lack a row must not borrow one from the next grid.
        is_title || rows >= 9 || (rows == 8 && paragraphs == 3)
    }

    /// In double-spaced text a line of strokes is more likely a border than a row.
    fn has_wide_gap_at(&self, index: usize) -> bool {
        let is_wide = |index: usize| self.rows.get(index).is_some_and(|row| row.before.is_wide());
        is_wide(index) && is_wide(index + 1)
    }

    fn hand_on_first_grids(&mut self) -> Vec<Found> {
        let horizon = self.rows[MOST_ROWS - 18].line;
        let mut found = split(&tidy::tidied(self.rows.clone(), Gap::default()));
        let settled = found.iter().take_while(|(last_line, _)| *last_line < horizon).count();
        found.truncate(settled.max(1));
        let last_line = found.last().map_or(usize::MAX, |(last_line, _)| *last_line);
        self.rows.retain(|row| row.line > last_line);
        found.into_iter().map(|(_, found)| found).collect()
    }
}

fn last_paragraph(rows: &[Row]) -> Option<usize> {
    rows.iter().rposition(|row| row.before.is_wide())
}
