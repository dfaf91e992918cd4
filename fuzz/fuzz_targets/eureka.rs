//! Any text is either chains that can be retold, or has a fault that can be named.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use sudoku_explain::{Puzzle, Style, verify_chains};

static PUZZLE: LazyLock<Puzzle> =
    LazyLock::new(|| include_str!("../../fixtures/puzzle.txt").parse().unwrap());

fuzz_target!(|text: &str| {
    let shown = verify_chains(&PUZZLE, text).post(&Style::default()).to_string();
    assert!(shown.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{shown:?}");
});
