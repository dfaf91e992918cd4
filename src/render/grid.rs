//! Grids in text, with the borders that forums use. Each reads back as input.

use itertools::Itertools;
use owo_colors::Style;
use textwrap::core::display_width;

use super::Color;
use crate::board::Cell;
use crate::post::{Position, View};

pub(super) fn position(position: &Position, color: Color) -> Vec<String> {
    let Position { givens, board, view } = position;
    let token = |cell| match (board.grid().get(cell), view) {
        (Some(digit), _) if givens.get(cell).is_some() => {
            color.paint(&digit.to_string(), Style::new().bold())
        }
        (Some(digit), _) => color.paint(&digit.to_string(), Style::new().blue()),
        (None, View::Candidates) => board.digits(cell).iter().join(""),
        (None, View::Start | View::Digits | View::Solution) => ".".to_owned(),
    };
    let tokens = Cell::all().map(token).collect_vec();
    let widths = (0..9)
        .map(|column| tokens[column..].iter().step_by(9).map(|t| display_width(t)).max())
        .map(Option::unwrap_or_default)
        .collect_vec();
    let dashes = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4));
    let border = format!("+{}+", dashes.format("+"));
    let mut lines = vec![border.clone()];
    for band in tokens.chunks(27) {
        for row in band.chunks(9) {
            let padded = row.iter().zip(&widths);
            let padded = padded.map(|(t, width)| t.clone() + &" ".repeat(width - display_width(t)));
            let stacks = padded.collect_vec().chunks(3).map(|stack| stack.join(" ")).join(" | ");
            lines.push(format!("| {stacks} |"));
        }
        lines.push(border.clone());
    }
    lines
}
