//! Any text is either chains that can be retold and verified, or has a fault that can be named.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use sudoku_explain::{Puzzle, Style, verify, verify_chains};

static PUZZLE: LazyLock<Puzzle> =
    LazyLock::new(|| include_str!("../../fixtures/puzzle.txt").parse().unwrap());

fuzz_target!(|text: &str| {
    let report = verify_chains(&PUZZLE, text);
    verify(&report.to_json(&Style::default())).unwrap();
    let shown = report.post(&Style::default()).to_string();
    assert!(shown.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{shown:?}");
});
