//! Reads puzzles as people save or paste them.
