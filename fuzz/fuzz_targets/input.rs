//! Any bytes give puzzles, or errors that are safe to print.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku_explain::{Language, ReadOptions, Reader};

fuzz_target!(|bytes: &[u8]| {
    for record in Reader::new(bytes).take(4) {
        let shown = match record.check(&ReadOptions::default()) {
            Ok(puzzle) => puzzle.title().unwrap_or_default().to_owned(),
            Err(error) => error.message(Language::English) + &error.message(Language::Chinese),
        };
        assert!(shown.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{shown:?}");
    }
});
