//! Predicts how long a person needs for a puzzle.
