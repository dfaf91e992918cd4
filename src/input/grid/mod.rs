//! Grids that are drawn as nine rows, with or without borders, labels and pencil marks.
//!
//! A row cannot be read by itself: `---------` may be a border, and `123456789` a heading. So the
//! lines that might be rows are gathered into a block, which is read in the layout that fits best.

mod block;
mod labels;
mod layout;
mod row;
mod shape;
mod sheet;
mod spaces;
mod split;
mod table;
mod tidy;

pub(super) use block::Block;
pub(super) use shape::Shape;
pub(super) use table::{Found, Table};
