//! Any text is either a valid trace, or has a fault that can be named.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku_explain::{Language, verify};

fuzz_target!(|text: &str| {
    if let Err(error) = verify(text) {
        let shown = error.message(Language::English) + &error.message(Language::Chinese);
        assert!(shown.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{shown:?}");
    }
});
